"""Where each charm has acted, told from the events around it, so that no charm needs a row here."""

from collections.abc import Iterator
from itertools import pairwise

from bubble_pop.rules import events
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.shot import Point
from bubble_pop.view.field.frame import GAUGE_X, GAUGE_Y, SLOT_AT
from bubble_pop.view.field.playfield import painted

MIDDLE, GAUGE = (WIDTH / 2, 7.0), (GAUGE_X, GAUGE_Y - 0.4)


def _deed(event: events.Event | None, happened: list[events.Event], field: Field) -> Point | None:
    """The place of something that a charm can do."""
    match event:
        case events.Painted():
            return painted(event, happened, field)[0][:2]
        case events.Fell():
            return event.bubbles[-1][:2]
        case events.Raised():
            return WIDTH / 2, max(0.5, field.descents * ROW_HEIGHT)
        case events.Earned():
            return SLOT_AT
    return None


def charm_spots(happened: list[events.Event], field: Field) -> Iterator[tuple[str, Point]]:
    """What a charm does after a shot comes just before its own event."""
    landing = next((one.bubble[:2] for one in happened if isinstance(one, events.Landed)), MIDDLE)
    # What a charm adds to a pop is mostly the farthest from the shot.
    far = next((one.matched[-1][:2] for one in happened if isinstance(one, events.Popped)), landing)
    for before, event in pairwise([None, *happened]):
        if isinstance(event, events.Charmed):
            charm = EVERY_CHARM[event.key]
            on_the_shot = (charm.flies or charm.pops, landing), (charm.hits, far)
            spots = (spot for acts, spot in (*on_the_shot, (charm.forgives, GAUGE)) if acts)
            yield event.key, next(spots, None) or _deed(before, happened, field) or landing
