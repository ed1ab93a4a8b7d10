"""The ground under a chapter's road: a flat fill in a tiled coast, and what grows on it."""

from itertools import product
from typing import NamedTuple, Protocol

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite

CORNER, PERIOD, DEEPEST = 1.25, 2.5, 0.8  # of the coast, in diameters
FILL_FROM, CLIFF = 0.42, 0.42  # the fill's edge is under the coast's turf
COAST, LANDMARK, TRIM, PATCH = 0.72, 0.52, 0.62, 0.6  # strides a diameter


class Land(Protocol):
    """Where the ground lies, and what is scattered on it."""

    ground: Rect
    stride: float
    patches: list[Point]
    trims: list[Point]
    sights: list[Point]


class Soil(NamedTuple):
    turf: Color
    kerb: Color
    stone: Color


SOILS = (
    Soil((255, 234, 178), (214, 156, 92), (255, 248, 228)),
    Soil((140, 218, 84), (74, 150, 56), (226, 246, 190)),
    Soil((255, 210, 134), (206, 122, 72), (255, 236, 200)),
    Soil((232, 244, 255), (120, 160, 226), (255, 255, 255)),
    Soil((196, 176, 210), (116, 88, 138), (226, 214, 234)),
    Soil((184, 166, 252), (104, 84, 200), (224, 216, 255)),
)


def _tiles(start: int, length: int, edge: int, period: float) -> list[tuple[int, int, int]]:
    """Along one side: where each piece goes, how long it is, and where it is in the sprite."""
    count = max(1, round((length - 2 * edge) / period))
    step = max(1, (length - 2 * edge) // count)
    middle = [(start + edge + at * step, step, edge) for at in range(count)]
    return [(start, edge, 0), *middle, (start + edge + count * step, edge, edge + step)]


class Ground:
    """No sprite is as large as the land, which would be slow to make and to blend."""

    def __init__(self, art: Art, chapter: int, land: Land) -> None:
        self.soil, family, box = SOILS[chapter], f"map{chapter + 1}", land.ground
        unit = max(4, int(land.stride * COAST))
        edge = round(CORNER * unit)
        columns = _tiles(box.x, box.width, edge, PERIOD * unit)
        rows = _tiles(box.y, box.height, edge, PERIOD * unit)
        size = 2 * edge + columns[1][1], 2 * edge + rows[1][1]
        self._coast = art.stretched(f"{family}/coast", size, CORNER, unit)
        deep = round(DEEPEST * unit)
        self._pieces = []
        for (x, width, left), (y, height, top) in product(columns, rows):
            piece = Rect(x, y, width, height)
            # Only as far in as there is something to blend.
            if top == edge:
                piece = Rect(x + (edge - deep) * bool(left), y, deep, height)
            elif (left, top) == (edge, 0):
                piece.height = deep
            if not left == top == edge:
                self._pieces.append((x - left + size[0] / 2, y - top + size[1] / 2, piece))
        inset = round(FILL_FROM * unit)
        self._fill = box.inflate(-2 * inset, -2 * inset)
        self._fill.height -= round(CLIFF * unit)

        def scattered(name: str, part: float) -> Sprite:
            return art.sprite(f"{family}/{name}", int(land.stride) * part)

        self._patch, self._patches = scattered("patch", PATCH), land.patches
        self._things = [
            *((scattered(f"trim{at % 2}", TRIM), spot) for at, spot in enumerate(land.trims)),
            *((scattered(f"landmark{at}", LANDMARK), spot) for at, spot in enumerate(land.sights)),
        ]

    def draw_turf(self, art: Art) -> None:
        art.screen.fill(self._fill, self.soil.turf)
        for x, y, piece in self._pieces:
            self._coast.draw_within(x, y, piece)
        self._patch.draw_each(self._patches)

    def draw_things(self) -> None:
        for sprite, spot in self._things:
            sprite.draw(*spot)
