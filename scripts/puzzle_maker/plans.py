"""A solution before there are colours: where each shot lands, and which bubbles it pops.

Each group is chosen so that only one landing pops all of it, which chance would seldom give.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bubble_pop.bot.bubbles import reach
from bubble_pop.bot.paths import WIDE
from bubble_pop.bot.puzzle_proof import spots
from bubble_pop.rules.specials import BOMB, LIGHTNING
from puzzle_maker.outlines import GRID, LAYOUT, each, mirrored, patches

MATCH, SETUP, THROWN_BOMB = "match", "setup", "thrown bomb"
LARGEST_GROUP = 6
LEAST_FINALE = 6  # bubbles that the last shot takes
MODEST_OPENING = 7  # and the most that the first does, so that a decoy can take more
BRANCHES = 3


class Step(NamedTuple):
    kind: str  # one of the three above, or a special's name
    cell: int
    popped: int
    target: int = 0  # as a bit: the special that it sets off, or the lone bubble that it joins


def plan(
    chance: Random,
    filled: int,
    kinds: list[str],
    earlier: int = 0,
    setup: Step | None = None,
    first: bool = False,
) -> list[Step] | None:
    """A shot that takes nothing from the top row could be thrown away, unless it opens the way.

    So the group after it must be safe from the `earlier` landings too.
    """
    last, tried = len(kinds) == 1, 0
    least_left = LEAST_FINALE + 2 * (len(kinds) - 2)
    if first:
        least_left = max(least_left, filled.bit_count() - MODEST_OPENING)
    landings = sum(1 << cell for cell in spots(LAYOUT, filled))
    steps = (
        _follow_ups(chance, filled, landings, setup)
        if setup
        else _steps(chance, filled, kinds[0], last, landings, earlier)
    )
    for step in steps:
        grown = filled | (step.kind == SETUP) << step.cell
        left = LAYOUT.flood(LAYOUT.top, grown & ~step.popped)
        if last:
            if not left:
                return [step]
        elif left.bit_count() >= least_left:
            closed = 0 if step.popped & LAYOUT.top else landings
            if rest := plan(chance, left, kinds[1:], closed, step if step.kind == SETUP else None):
                return [step, *rest]
            if (tried := tried + 1) == BRANCHES and step.kind != SETUP:
                break
    return None


def has_a_spare_shot(filled: int, steps: list[Step]) -> bool:
    """Whether the others would clear the field without it. A set-up is seen to already."""
    for spare in steps[:-1]:
        left = filled
        for step in steps:
            if step is not spare and step.cell in spots(LAYOUT, left):
                grown = left | (step.kind == SETUP) << step.cell
                left = LAYOUT.flood(LAYOUT.top, grown & ~step.popped)
        if not left and spare.kind != SETUP:
            return True
    return False


def _wide(chance: Random, filled: int) -> list[int]:
    found = spots(LAYOUT, filled)
    cells = [cell for cell in found if found[cell][1] >= WIDE and LAYOUT.around[cell] & filled]
    return chance.sample(cells, len(cells))


def _steps(
    chance: Random, filled: int, kind: str, last: bool, landings: int, earlier: int
) -> Iterator[Step]:
    top = filled & LAYOUT.top
    if last and kind == MATCH and top.bit_count() > LARGEST_GROUP:
        return
    for cell in _wide(chance, filled):
        if earlier >> cell & 1:
            continue
        around, rivals = LAYOUT.around[cell] & filled, landings ^ 1 << cell | earlier
        hidden = filled & ~LAYOUT.spread(rivals)  # from every other landing
        if kind == THROWN_BOMB:
            yield Step(kind, cell, reach(BOMB, GRID, cell) & filled)
        elif kind == SETUP:
            yield from (Step(kind, cell, 0, 1 << lone) for lone in each(around & hidden))
        elif kind in ("bomb", "lightning", "star"):
            if around & hidden:
                at = chance.choice(list(each(around & hidden)))
                yield Step(kind, cell, _set_off(chance, filled, kind, at, last) | 1 << at, 1 << at)
        elif not last or LAYOUT.spread(LAYOUT.spread(around)) & top:
            seeds = (top if last else 0) | (around if kind == "rainbow" else 0)
            for _ in range(3 if around & hidden or len(list(patches(around))) > 1 else 0):
                group = _group(chance, filled, hidden, cell, seeds)
                if group and (kind == "rainbow" or _only_from(rivals, group)):
                    yield Step(kind, cell, group)
                    break


def _follow_ups(chance: Random, filled: int, landings: int, setup: Step) -> Iterator[Step]:
    """The pair that a set-up has made is joined to a group beyond it, or else popped alone.

    Alone, the two shots could mostly come in either order.
    """
    pair, before = 1 << setup.cell | setup.target, filled ^ 1 << setup.cell
    apart = filled & ~(pair | LAYOUT.spread(pair))
    held = LAYOUT.flood(LAYOUT.top, filled & ~pair)
    beside = [cell for cell in spots(LAYOUT, before) if LAYOUT.around[setup.cell] >> cell & 1]
    in_order = not any(setup.cell in spots(LAYOUT, before | 1 << cell) for cell in beside)
    for cell in _wide(chance, filled):
        if LAYOUT.around[cell] & pair:
            near = LAYOUT.around[cell] & apart
            choices = LAYOUT.flood(near, near | apart & LAYOUT.top), LAYOUT.spread(near) & apart
            groups = [pair | near | more for more in choices if (near | more).bit_count() > 1]
            for group in [one for one in groups if one & held] + [pair] * in_order:
                needed = setup.target & LAYOUT.flood(LAYOUT.top, before & ~(group ^ pair))
                if needed and _only_from(landings ^ 1 << cell, group):
                    yield Step(MATCH, cell, group)


def _set_off(chance: Random, filled: int, kind: str, at: int, last: bool) -> int:
    if kind != "star":
        return reach(BOMB if kind == "bomb" else LIGHTNING, GRID, at) & filled
    if last:
        return filled & LAYOUT.top
    some = 1 << chance.choice(list(each(filled)))
    some |= LAYOUT.spread(some) & chance.getrandbits(64)
    return (some | mirrored(some)) & filled


def _group(chance: Random, filled: int, hidden: int, cell: int, group: int) -> int:
    """Grown from the landing, mostly through bubbles that no other landing touches."""
    landed, around = 1 << cell, LAYOUT.around[cell] & filled
    if chance.random() < 0.4 and len(sides := list(patches(around))) > 1:
        group |= sum(1 << chance.choice(list(each(side))) for side in sides[:2])
        hidden = filled
    size = chance.choice((2, 3, 3, 4, 4, 5))
    while True:
        joined = LAYOUT.flood(landed, group | landed)
        if group.bit_count() > LARGEST_GROUP:
            return 0
        whole = joined == group | landed
        edge = LAYOUT.spread(joined) & hidden & ~group
        if not edge or (whole and group.bit_count() >= size):
            return group if whole and group.bit_count() >= 2 else 0
        ceiling = edge & LAYOUT.top if chance.random() < 0.7 else 0
        group |= 1 << chance.choice(list(each(ceiling or edge)))


def _only_from(rivals: int, group: int) -> bool:
    for patch in patches(group):
        rivals &= LAYOUT.spread(patch)
    return not rivals
