"""Symmetrical outlines: ornaments on stems, hung from the ceiling. Sets of cells are bits."""

from collections.abc import Iterator
from random import Random

from bubble_pop.bot.bitboards import bit_grid
from bubble_pop.rules.grid import grid

GRID = grid(True)
LAYOUT = bit_grid(GRID)
MOST_ROWS = 7
# By half-diameters from the middle, and row.
CELL_AT = {
    (round(2 * GRID.xs[cell]) - 9, row): cell
    for cell, (row, _) in enumerate(GRID.places)
    if row < MOST_ROWS
}
MIRROR = [GRID.cell(row, GRID.widths[row] - 1 - col) for row, col in GRID.places]
# A column of these is half a diameter. Each letter is a part, which gets one colour.
ORNAMENTS = (
    " a a/a b a/ a a",
    " a a/b b b/ c c",
    " a a/a   a/ b b",
    "  a/ a a/b b b",
    "  a/ a a/b b b/ c c/  c",
    "  a/ a a/b   b/ b b/  b",
    " a/a a/ a",
    "a a a/ b b/  b",
    "a a a a/ b b b/  c c",
    "a b b a/ a b a/  a a/   a",
    "a a a/ b b",
    "a a a a/ b b b",
    " a a a/b b b b",
    " a a a/a b b a/ c c c",
    "  a a/ b b b/c c c c",
    "  a a/ a   a/b     b",
    "   a/  a a/ b   b/b     b",
    "a     a/ a   a/  b b",
    " a a a/b     b/ b   b",
    "a a a a a/ b b b b",
    "a a a a a/ b     b",
    "a a/ a/b b/ b",
    "a a/ a a/  b b/   b b",
    "a a a/ b b b/  c c c",
    "a a/ a",
    "a b/ a b/  a b",
    "a a a a/ b   b/b b b b",
)


def each(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def mirrored(cells: int) -> int:
    return sum(1 << MIRROR[cell] for cell in each(cells))


def patches(cells: int) -> Iterator[int]:
    while cells:
        patch = LAYOUT.flood(cells & -cells, cells)
        yield patch
        cells ^= patch


def _pendant(chance: Random) -> list[list[tuple[int, int]]]:
    x, lean = chance.choice((0, 0, 2, 4, 4, 6, 6, 8)), chance.choice((-1, 1))
    stem, zigzag = [], chance.random() < 0.4
    length = chance.choice((0, 0, 1, 1, 2, 2, 3))
    for row in range(length):
        stem.append((x, row))
        x += lean
        lean = -lean if zigzag else lean
    drawing, way = chance.choice(ORNAMENTS).split("/"), chance.choice((-1, 1))
    hook = chance.choice([at for at, letter in enumerate(drawing[0]) if letter != " "])
    parts: dict[str, list[tuple[int, int]]] = {"stem": stem}
    for row, text in enumerate(drawing, length):
        for at, letter in enumerate(text):
            if letter != " ":
                parts.setdefault(letter, []).append((x + way * (at - hook), row))
    return list(parts.values())


def outline(chance: Random, sizes: range) -> list[int]:
    """Its parts, each with its own mirror image."""
    while True:
        drawn = [part for _ in range(chance.choice((1, 1, 2))) for part in _pendant(chance)]
        if chance.random() < 0.25:
            first = chance.choice((0, 2, 4, 6))
            drawn.append([(x, 0) for x in range(first, chance.randrange(first, 9, 2) + 3, 2)])
        filled, parts = 0, []
        for places in drawn:
            part = sum({1 << CELL_AT[place] for place in places if place in CELL_AT})
            if part := (part | mirrored(part)) & ~filled:
                parts.append(part)
                filled |= part
        if filled.bit_count() in sizes and _is_tidy(filled):
            return parts


def _is_tidy(filled: int) -> bool:
    """It all hangs, is no mere strip, and is more solid than stringy."""
    touching = [(LAYOUT.around[cell] & filled).bit_count() for cell in each(filled & ~LAYOUT.top)]
    hangs = LAYOUT.flood(LAYOUT.top, filled) == filled
    solid = touching.count(1) <= 2 and sum(touching) >= 3 * len(touching)
    return hangs and solid and LAYOUT.depth(filled) >= 3
