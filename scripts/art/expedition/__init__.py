"""Expedition's charms, the signs on its map, what its pack holds and its happenings."""

from collections.abc import Callable

import numpy as np

from art import toys
from art.expedition import curios, happenings, playthings, signs, tools
from art.expedition.stock import INK
from art.goals import icon
from art.march import Model, Part, pixel_grid, render
from art.sprite import Sprite

# Pixels a diameter. Charms and happenings are shown large, on cards.
SCALES = {"charm": 220, "happening": 300, "stop": 160, "pack": 160}
TOYS: dict[str, Callable[[], list[Part]]] = {
    **{f"charm/{toy.__name__}": toy for toy in (*tools.TOYS, *playthings.TOYS, *curios.TOYS)},
    **{f"happening/{toy.__name__}": toy for toy in happenings.TOYS},
    **signs.TOYS,
}


def _fitted(parts: list[Part]) -> list[Part]:
    """Centred, and one diameter on the longer side."""
    box, scale = (-0.9, -0.9, 0.9, 0.9), 40
    seen = render(Model(parts, box), scale)[3] > 0
    x, y = (side[seen] for side in pixel_grid(box, scale))
    size = 1 / float(max(np.ptp(x), np.ptp(y)))
    left, up = (size * float(side.min() + side.max()) / 2 for side in (x, y))
    return toys.put(parts, (-left, -up, 0), size)


def picture(name: str) -> Sprite:
    return icon(_fitted(TOYS[name]()), INK, scale=SCALES[name.partition("/")[0]])
