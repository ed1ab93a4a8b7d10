"""Where each charm has acted, told from the events around it, so that no charm needs a row here."""

from collections.abc import Iterator
from itertools import groupby

from bubble_pop.rules import events
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.shot import Point
from bubble_pop.view.field.frame import GAUGE_X, GAUGE_Y, SLOT_AT

MIDDLE, GAUGE = (WIDTH / 2, 7.0), (GAUGE_X, GAUGE_Y - 0.4)


def _deed(event: events.Event, field: Field) -> Point | None:
    """The place of something that a charm can do."""
    match event:
        case events.Painted():
            return field.bubble(event.cells[0])[:2]
        case events.Fell():
            return event.bubbles[-1][:2]
        case events.Raised():
            return WIDTH / 2, max(0.5, field.descents * ROW_HEIGHT)
        case events.Earned():
            return SLOT_AT
    return None


def charm_spots(happened: list[events.Event], field: Field) -> Iterator[tuple[str, Point]]:
    landing = next((one.bubble[:2] for one in happened if isinstance(one, events.Landed)), MIDDLE)
    # What a charm adds to a pop is mostly the farthest from the shot.
    reach = next((one.matched[-1][:2] for one in happened if isinstance(one, events.Popped)), None)
    deeds: list[Point] = []
    for _kind, group in groupby(happened, type):
        alike = list(group)
        if isinstance(alike[0], events.Landed):
            deeds = []  # any before it were the shot's
        deeds += filter(None, (_deed(event, field) for event in alike))
        keys = [event.key for event in alike if isinstance(event, events.Charmed)]
        doers = [key for key in keys if not _acts_on_the_shot(key)]
        # Deeds come in the order of their charms, but some leave no event, and then none is sure.
        done_at = dict(zip(doers, deeds, strict=True)) if len(doers) == len(deeds) else {}
        for key in keys:
            charm = EVERY_CHARM[key]
            usual = GAUGE if charm.forgives else reach if charm.hits else None
            yield key, done_at.get(key) or usual or landing
        deeds = [] if keys else deeds


def _acts_on_the_shot(key: str) -> bool:
    charm = EVERY_CHARM[key]
    return bool(charm.flies or charm.hits or charm.forgives)
