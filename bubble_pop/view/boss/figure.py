"""A boss's poses at one size, and what goes with each boss's look."""

from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import WHITE

LARGE = 3.4  # times life size
MIDDLE = 1.06  # diameters above its feet, at life size
# The cast's poses, by what they mean in a fight.
AT_EASE, ASLEEP, GLARING, ROARING = "look3", "blink", "fidget1", "fidget0"
WINDING_UP, STRIKING, GLOATING, HURT, BEATEN = "load0", "load1", "cheer0", "worry0", "slump"
POSES = (AT_EASE, ASLEEP, GLARING, ROARING, WINDING_UP, STRIKING, GLOATING, HURT, BEATEN)
IN_SHADOW = "shadow"  # an act has this one too: little more than an outline
RAGE: Color = (250, 36, 30)


class Look(NamedTuple):
    sky: Color
    glow: Color
    island: int  # the chapter whose land it stands on
    brow: Point  # from its feet, at life size


LOOKS = {
    "dawdle": Look((84, 40, 160), (255, 190, 230), 1, (0.0, -1.3)),
    "skip": Look((0, 76, 84), (200, 255, 120), 2, (0.58, -1.72)),
    "pinch": Look((0, 44, 84), (255, 220, 120), 3, (-0.42, -1.4)),
    "tuck": Look((24, 44, 110), (190, 240, 255), 4, (0.14, -1.8)),
    "prickle": Look((70, 10, 60), (255, 190, 60), 5, (0.48, -1.56)),
    "inka": Look((16, 8, 60), (120, 255, 230), 6, (-0.5, -1.68)),
    "gulp": Look((6, 4, 40), (255, 230, 90), 6, (0.68, -1.56)),
}


def poses(art: Art, who: str, unit: float) -> dict[str, Sprite]:
    return {pose: art.sprite(f"{who}/{pose}", unit) for pose in POSES}


class Temper:
    """The throbbing vein of a comic, which grows with each phase."""

    def __init__(self, art: Art, who: str, unit: float, size: float) -> None:
        self._brow = [unit * length for length in LOOKS[who].brow]
        self._layers: list[tuple[Sprite, ...]] = [()]
        for side in (size, size * 1.45):
            self._layers.append((art.icon("vein_rim", side, WHITE), art.icon("vein", side, RAGE)))

    def draw(self, phase: int, x: float, y: float) -> None:
        """For a figure whose feet are there."""
        for layer in self._layers[phase]:
            layer.draw(x + self._brow[0], y + self._brow[1])
