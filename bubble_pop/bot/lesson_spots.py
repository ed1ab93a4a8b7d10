"""Which of the game's ideas matter on a field just now, and where; and what shows one learned."""

from collections.abc import Iterator
from typing import NamedTuple

from bubble_pop import lazy
from bubble_pop.bot.paths import WIDE, windows
from bubble_pop.rules import events
from bubble_pop.rules.field import Field
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import LAUNCH_Y, MAX_AIM, Point, Shot, trace
from bubble_pop.rules.specials import CREATURE, ON_THE_FIELD, SPECIALS, STONE

with lazy.imports():
    from bubble_pop.bot.outcomes import outcomes

WORTH_DROPPING = 2  # bubbles
FEW_MISSES = 2


class Pop(NamedTuple):
    dropped: int
    matched: int
    shot: Shot
    spot: Point


def _pops(field: Field, color: int) -> list[Pop]:
    """Those that a beginner can hit, the best first."""
    board, x = field.board, field.launcher.x
    found = outcomes(board, color, field.descents, x)
    pops = [
        Pop(
            int(found.dropped[aim + MAX_AIM]),
            int(found.matched[aim + MAX_AIM]),
            trace(board, aim, field.descents, x),
            board.grid.centre(cell, field.descents),
        )
        for cell, (aim, width) in windows(found.cells, WIDE).items()
        if width >= WIDE and found.matched[aim + MAX_AIM]
    ]
    return sorted(pops, key=lambda pop: (pop.shot.rebounds, -pop.dropped, -pop.matched))


def chances(field: Field, may_swap: bool) -> Iterator[tuple[str, Point | None]]:
    """Lessons in the order of teaching, each with its place on the field, if it has one."""
    pops = _pops(field, field.launcher.in_hand)
    straight = [pop for pop in pops if not pop.shot.rebounds]
    if straight:
        yield "match", straight[0].spot
    if field.launcher.saved and not field.launcher.loaded:
        yield "load", None
    if field.launcher.in_hand in SPECIALS:
        yield SPECIALS[field.launcher.in_hand].name, (field.launcher.x, LAUNCH_Y)
    for value in ON_THE_FIELD:
        if cells := (field.board.cells == value).nonzero()[0].tolist():
            yield SPECIALS[value].name, field.board.grid.centre(cells[-1], field.descents)
    if 0 < field.misses_left <= FEW_MISSES and field.misses_left < field.allowance:
        yield "ceiling", None
    if straight and straight[0].dropped >= WORTH_DROPPING:
        yield "drop", straight[0].spot
    if may_swap and not pops and not field.launcher.loaded and _pops(field, field.launcher.next):
        yield "swap", None
    if pops and not straight and pops[0].shot.rebounds == 1:
        yield "rebound", pops[0].shot.path[1]


def goal_chances(match: Match) -> Iterator[tuple[str, Point | None]]:
    """A level's goal is taught before anything else on its field."""
    field = match.field
    if cells := (field.board.cells == CREATURE).nonzero()[0].tolist():
        yield "creature", field.board.grid.centre(cells[-1], field.descents)
    yield "undo" if match.goal.can_undo() else match.goal.name, None


def shown_by(event: events.Event, field: Field) -> list[str]:
    """The lessons that a player who has caused this no longer needs."""
    match event:
        case events.Fired():
            return ["fire"]
        case events.Swapped():
            return ["load" if field.launcher.loaded else "swap"]
        case events.Targeted():
            return ["target" if field.allowance else "knock-out"]  # a race has a ceiling
        case events.Popped() if event.link:
            return ["chain"]
        case events.Passed():
            return ["pass"]
        case events.TeamDropped():
            return ["anchor"]
        case events.SetUp():
            return ["set-up"]
        case events.Freed():
            return ["creature"]
        case events.Undone():
            return ["puzzle", "undo"]
        case events.Lowered() if not field.allowance:
            return ["tower"]
        case events.Hurt():
            return ["boss"]
        case events.Descended():
            return ["ceiling"]
        case events.Popped():
            stones = [bubble for bubble in event.dropped if bubble.color == STONE]
            specials = [SPECIALS[bubble.color].name for bubble in (*event.set_off, *stones)]
            return ["match", *specials, *(["drop"] if len(event.dropped) >= WORTH_DROPPING else [])]
    return []
