"""Expedition: three acts on a branching map, with hearts, a bag of specials and charms."""
