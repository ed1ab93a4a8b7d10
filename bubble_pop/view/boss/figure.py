"""A boss's poses at one size, and the colours that go with each boss."""

from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite

LARGE = 3.4  # times life size
MIDDLE = 1.06  # diameters above its feet, at life size
# The cast's poses, by what they mean in a fight.
AT_EASE, ASLEEP, GLARING, ROARING = "look3", "blink", "fidget1", "fidget0"
WINDING_UP, STRIKING, GLOATING, HURT, BEATEN = "load0", "load1", "cheer0", "worry0", "slump"
POSES = (AT_EASE, ASLEEP, GLARING, ROARING, WINDING_UP, STRIKING, GLOATING, HURT, BEATEN)
IN_SHADOW = "shadow"  # an act has this one too: little more than an outline
RAGE: Color = (255, 60, 30)


class Lair(NamedTuple):
    sky: Color
    glow: Color
    island: int  # the chapter whose land it stands on


LAIRS = {
    "dawdle": Lair((84, 40, 160), (255, 190, 230), 1),
    "skip": Lair((0, 76, 84), (200, 255, 120), 2),
    "pinch": Lair((0, 44, 84), (255, 220, 120), 3),
    "tuck": Lair((24, 44, 110), (190, 240, 255), 4),
    "prickle": Lair((70, 10, 60), (255, 190, 60), 5),
    "inka": Lair((16, 8, 60), (120, 255, 230), 6),
    "gulp": Lair((6, 4, 40), (255, 230, 90), 6),
}


def poses(art: Art, who: str, unit: float) -> dict[str, Sprite]:
    return {pose: art.sprite(f"{who}/{pose}", unit) for pose in POSES}


def anger_mark(art: Art, size: float) -> tuple[Sprite, ...]:
    """The throbbing vein of a comic, in layers."""
    return art.icon("vein_rim", size, (255, 255, 255)), art.icon("vein", size, (240, 20, 40))
