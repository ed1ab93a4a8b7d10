"""The machinery a theme must supply, and the sizes the game relies on."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from art.march import Model, Part
from art.maths import Array, orient
from art.sprite import Sprite, shoot, shoot_tile

AIMS = (-70, -50, -30, -10, 10, 30, 50, 70)
ROW = math.sqrt(3) / 2


@dataclass(frozen=True)
class FieldSprites:
    launcher: Callable[[Callable[[Array], Array]], list[Part]]  # given the turn to its own frame
    hub: list[Part]  # drawn over the launcher's root. Turning a sprite is slow, so it stays still
    base: list[Part]
    cup: list[Part]
    ceiling: list[Part]
    shutter: list[Part]
    bar: Callable[[int], list[Part]]  # wall or rail, given the axis that it runs along
    corner: list[Part]


def launcher(kit: FieldSprites, aim: int, ink: str) -> Sprite:
    parts = kit.launcher(lambda p: orient(p, roll=aim))
    left, right = (-1.8, 1.0) if aim < 0 else (-1.0, 1.8)
    return shoot(Model(parts, (left, -1.8, right, 1.0), 0.7), outline=ink)


def hub(kit: FieldSprites, ink: str) -> Sprite:
    return shoot(Model(kit.hub, (-0.9, -0.9, 0.9, 0.9), 0.7), outline=ink)


def base(kit: FieldSprites, ink: str) -> Sprite:
    return shoot(Model(kit.base, (-1.1, -1.1, 1.1, 0.9), 0.7), outline=ink)


def cup(kit: FieldSprites, ink: str) -> Sprite:
    return shoot(Model(kit.cup, (-0.6, -0.2, 0.6, 0.7), 0.6), outline=ink)


def corner(kit: FieldSprites, ink: str) -> Sprite:
    return shoot(Model(kit.corner, (-0.25, -0.25, 0.25, 0.25), 0.3), outline=ink)


def tile(parts: list[Part], width: float, height: float) -> Sprite:
    return shoot_tile(Model(parts, (0, 0, width, height), 0.4))
