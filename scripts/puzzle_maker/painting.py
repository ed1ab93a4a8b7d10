"""Colours for a plan: its groups first, then the rest as neatly and symmetrically as may be."""

from functools import lru_cache
from random import Random

from bubble_pop.bot.bubbles import KINDS, Bubbles
from bubble_pop.bot.puzzle_proof import spots
from bubble_pop.rules.specials import BOMB, BOSS, LIGHTNING, RAINBOW, STAR, STONE
from puzzle_maker.outlines import LAYOUT, each, mirrored, patches
from puzzle_maker.plans import MATCH, SETUP, THROWN_BOMB, Step

ON_THE_FIELD = {"bomb": BOMB, "lightning": LIGHTNING, "star": STAR}


def paint(chance: Random, parts: list[int], steps: list[Step]) -> tuple[Bubbles, list[int]] | None:
    """The field and the hand."""
    filled = sum(parts)
    colors = range(1, 1 + chance.choice((3, 3, 4) if len(steps) < 4 else (4, 4, 5)))
    kinds = [0] * len(KINDS)
    barred = [0] * (BOSS + 1)  # where each colour would join a group that it must not
    barred[STONE] = LAYOUT.top
    placed = sum(1 << step.cell for step in steps if step.kind == SETUP)

    def put(cells: int, color: int, bars: int) -> None:
        kinds[color] |= cells & ~placed
        barred[color] |= bars

    def fitting(cells: int, bars: int) -> list[int]:
        return [color for color in colors if not (cells & barred[color] or bars & kinds[color])]

    hand, there = [], filled
    for step in steps:
        if step.kind in ON_THE_FIELD:
            kinds[ON_THE_FIELD[step.kind]] |= step.target
        group = step.popped & ~step.target if step.kind in (MATCH, "star") else 0
        beside = there if step.kind == "star" else LAYOUT.spread(group | 1 << step.cell) & there
        if step.kind in (SETUP, THROWN_BOMB):
            hand.append(BOMB)  # a set-up gets its colour below, from the match that uses it
        elif step.kind == "rainbow":
            hand.append(RAINBOW)
            for side in _halves(chance, step):
                bars = LAYOUT.spread(side) & there & ~side
                if not (choices := fitting(side, bars)):
                    return None
                put(side, chance.choice(choices), bars)
        elif choices := fitting(group, beside & ~group):
            fresh = [color for color in choices if color not in hand]
            hand.append(chance.choice(fresh if fresh and chance.random() < 0.7 else choices))
            put(group, hand[-1], beside & ~group)
        else:
            return None
        barred[STONE] |= step.popped
        there |= 1 << step.cell if step.kind == SETUP else 0
        there = LAYOUT.flood(LAYOUT.top, there & ~step.popped)
    for at, step in enumerate(steps):
        if step.kind == SETUP:
            hand[at] = hand[at + 1]

    if len(steps) > 1 and hand[0] in colors:
        free = filled & ~(sum(kinds) | barred[hand[0]])
        if decoys := _decoys(tuple(parts), free, steps[0].popped):
            kinds[hand[0]] |= chance.choice(decoys)
    for color in colors:
        kinds[color] |= mirrored(kinds[color]) & ~(sum(kinds) | barred[color])
    stony = chance.random() < 0.15
    for part in chance.sample(parts, len(parts)):
        while rest := part & ~sum(kinds):
            patch = next(patches(rest))
            patch |= mirrored(patch) & rest
            choices = fitting(patch, 0)
            if stony and patch.bit_count() > 2 and not patch & barred[STONE]:
                choices, stony = [STONE], False
            if not choices:
                return None
            if patch.bit_count() <= 2:  # too small to stand alone
                choices = [c for c in choices if kinds[c] & LAYOUT.spread(patch)] or choices
            kinds[chance.choice(choices)] |= patch
    return Bubbles(LAYOUT, filled, tuple(kinds)), hand


@lru_cache(64)
def _decoys(parts: tuple[int, ...], free: int, right: int) -> list[int]:
    """Patches within reach that would take more than the right first shot."""
    filled = sum(parts)
    exposed = LAYOUT.spread(sum(1 << cell for cell in spots(LAYOUT, filled)))

    def left(popped: int) -> int:
        return LAYOUT.flood(LAYOUT.top, filled & ~popped).bit_count()

    some = [patch for part in parts for patch in patches(part & free) if patch & exposed]
    return [patch for patch in some if patch.bit_count() > 1 and left(patch) < left(right)]


def _halves(chance: Random, step: Step) -> list[int]:
    """What a rainbow pops, as groups that each touch it."""
    seed = 1 << chance.choice(list(each(LAYOUT.around[step.cell] & step.popped)))
    half = LAYOUT.flood(seed, step.popped & ~LAYOUT.around[step.cell] | seed)
    return [side for side in (half, step.popped ^ half) if side]


def mess(bubbles: Bubbles) -> float:
    """Lone bubbles, small patches and lopsided colours, for each bubble. Less is neater."""
    lone = count = lopsided = 0
    for cells in bubbles.kinds[1 : STONE + 1]:
        if cells:
            lone += (cells & ~LAYOUT.spread(cells)).bit_count()
            count += len(list(patches(cells)))
            lopsided += (cells & ~mirrored(cells)).bit_count()
    return (1.5 * lone + count + 0.4 * lopsided) / bubbles.filled.bit_count()
