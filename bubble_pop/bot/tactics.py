"""A shot chosen for Versus: in a character's style, and with an eye to chain reactions."""

from collections.abc import Generator
from typing import NamedTuple

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import WIDE, landings, windows
from bubble_pop.bot.player import DROPPED, EASY_WIDTH, FATAL, taken, worth
from bubble_pop.bot.rivals import Style
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import NOWHERE
from bubble_pop.rules.modes.versus.side import HARMLESS
from bubble_pop.rules.shot import trace

A_LINK = 40  # the worth of each bubble that a link adds to its attack
CONSIDERED = 8  # shots that are followed up, one a tick
A_SHOT_LATER = 0.5  # of the worth; with much more it keeps putting its chains off, and loses
SAFE = 3  # rows and misses to spare


class Aftermath(NamedTuple):
    left: Bubbles
    links: int


def aftermath(bubbles: Bubbles, cell: int, shot: int) -> Aftermath:
    """A landing and its whole chain reaction: `rules.modes.versus.chains`, for trying out."""
    popped, dropped = bubbles.strike(cell, shot)
    return (
        _chain(bubbles, popped, dropped) if popped else Aftermath(bubbles.after(cell, shot)[0], 0)
    )


def _chain(bubbles: Bubbles, popped: int, dropped: int) -> Aftermath:
    layout, left, waiting, links = bubbles.layout, bubbles.without(popped | dropped), [dropped], 0
    stranded = 0  # the colours that have nowhere to land, until the next link
    for dropped in waiting:
        while dropped:
            first = dropped & -dropped
            dropped ^= first
            if first & stranded:
                continue
            color = next(kind for kind, cells in enumerate(bubbles.kinds) if cells & first)
            own = left.kinds[color]
            if free := layout.spread(own & layout.spread(own)) & ~left.filled:
                popped, fallen = left.strike(free.bit_length() - 1, color)
                waiting.append(fallen)
                left, links, stranded = left.without(popped | fallen), links + 1, 0
            else:
                stranded |= bubbles.kinds[color]
    return Aftermath(left, links)


def _chain_worth(bubbles: Bubbles, popped: int, dropped: int) -> int:
    """Of what the links take beyond the shot's own pop, and of their harder attacks."""
    if not dropped:
        return 0
    left, links = _chain(bubbles, popped, dropped)
    further = bubbles.filled & ~(popped | dropped | left.filled)
    return DROPPED * further.bit_count() + A_LINK * links * (links + 1) // 2


def _flair(field: Field, bubbles: Bubbles, cell: int, aim: int, style: Style, chains: bool) -> int:
    """What a pop is worth in Versus, beyond its bubbles."""
    popped, dropped = (0, 0) if cell == NOWHERE else bubbles.strike(cell, field.launcher.in_hand)
    if not popped:
        return 0
    safe = field.rows_to_spare() >= SAFE and field.misses_left >= min(SAFE, field.allowance)
    return (
        style.low * bubbles.layout.row[cell]
        + style.harmless * (safe and (popped | dropped).bit_count() <= HARMLESS)
        + (style.rebound and style.rebound * bool(trace(field.board, aim, field.descents).rebounds))
        + (_chain_worth(bubbles, popped, dropped) if chains else 0)
    )


def _follow_up(field: Field, bubbles: Bubbles, cell: int) -> int:
    """The worth of the best pop, with its chain, that the next bubble could then make."""
    left = aftermath(bubbles, cell, field.launcher.in_hand).left
    cells = windows(landings(left.filled, field.board.grid, field.descents), WIDE)
    strikes = {left.strike(following, field.launcher.next) for following in cells}
    return max(taken(*strike) + _chain_worth(left, *strike) for strike in strikes)


def swap_helps(field: Field) -> bool:
    """Whether the next bubble can take more than the one in hand."""
    bubbles = Bubbles.of(field.board)
    cells = windows(landings(bubbles.filled, field.board.grid, field.descents), WIDE)
    now, later = (
        max(taken(*bubbles.strike(cell, color)) if cell != NOWHERE else 0 for cell in cells)
        for color in (field.launcher.in_hand, field.launcher.next)
    )
    return later > now


def plan(
    field: Field, style: Style, chains: bool, prepares: bool
) -> Generator[None, None, list[int]]:
    """One aim for each landing, best first. It yields between slices, so that no frame waits."""
    bubbles = Bubbles.of(field.board)
    shots = windows(landings(bubbles.filled, field.board.grid, field.descents))
    worths: dict[int, float] = {
        cell: worth(field, bubbles, cell)
        + min(width, EASY_WIDTH)
        + _flair(field, bubbles, cell, aim, style, chains)
        for cell, (aim, width) in shots.items()
    }

    def ranked() -> list[int]:
        return sorted(worths, key=worths.__getitem__, reverse=True)

    for cell in ranked()[:CONSIDERED] if chains and prepares else ():
        if worths[cell] > -FATAL / 2:
            yield
            worths[cell] += A_SHOT_LATER * _follow_up(field, bubbles, cell)
    return [shots[cell][0] for cell in ranked()]
