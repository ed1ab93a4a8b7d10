"""The world map: each chapter's island, and the three sights beside its path."""

from art.journey import dunes, frost, gardens, night, sea, storm

REGIONS = (sea.REGION, gardens.REGION, dunes.REGION, frost.REGION, storm.REGION, night.REGION)
