"""Fits the mascot's poses to bodies of other shapes."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from art.cast.shapes import fin
from art.march import Part, Shape
from art.maths import Array, Triple, orient, vec
from art.poses import Pose

MASCOT_SHOULDER = (0.24, -0.58, 0.08)


@dataclass(frozen=True)
class Character:
    head: Callable[[Pose], list[Part]]  # for its portrait, facing the viewer
    figure: Callable[[Pose], list[Part]]  # all of it, standing on the origin
    line: str


def placed(
    parts: Sequence[Part], at: Triple, roll: float = 0, yaw: float = 0, pitch: float = 0
) -> list[Part]:
    """Parts turned about their origin and moved, with their markings."""
    centre, rotation = vec(*at), orient(np.eye(3, dtype=np.float32), roll, yaw, pitch)

    def move(local: Shape) -> Shape:
        def moved(p: Array) -> Array:
            return local(rotation @ (p - centre))

        return moved

    return [Part(move(a.shape), replace(a.material, color=move(a.material.albedo))) for a in parts]


def posed(parts: Sequence[Part], at: Triple, pose: Pose, turning: float = 1) -> list[Part]:
    """A head that leans, sinks and turns. One that is the whole body has less `turning`."""
    x, y, z = at
    centre = (x + 0.5 * turning * pose.lean, y + pose.sink, z)
    return placed(parts, centre, pose.roll, turning * pose.yaw, turning * pose.pitch)


def fins(pose: Pose, middle: float, shoulder: Triple, colors: tuple[str, str]) -> list[Part]:
    """A fish's two arms, which tilt as the mascot's do but keep their length."""
    parts = []
    for side, root, hand in arms(pose, middle, shoulder, both_crank=False):
        tilt = math.atan2(1.2 * (hand[1] - root[1]) - 0.08, 0.3)
        tip = (root[0] + side * 0.35 * math.cos(tilt), root[1] + 0.35 * math.sin(tilt), 0.42)
        if pose.cranking and side < 0:
            root, tip = (root[0] + 0.06, -0.68, 0.36), (hand[0] - 0.05, hand[1] + 0.11, 0.45)
        parts.append(fin(root, tip, 27, *colors))
    return parts


def arms(
    pose: Pose, middle: float, shoulder: Triple, reach: float = 1, both_crank: bool = True
) -> Iterator[tuple[int, Triple, Triple]]:
    """Each side, shoulder and hand. `shoulder` is the right one, measured from x = `middle`."""
    for side, hand in zip((-1, 1), pose.hands, strict=True):
        root = (middle + side * shoulder[0], shoulder[1] + pose.sink, shoulder[2])
        if pose.cranking and (side < 0 or both_crank):
            yield side, (root[0] + 0.4 * pose.lean, root[1], root[2] + 0.06 * side), hand
            continue
        swing = np.subtract(
            Pose.hands[1] if pose.cranking else hand, np.multiply(MASCOT_SHOULDER, (side, 1, 1))
        )
        if pose.eyes == "happy":  # a big head keeps the mascot's own arms from going so high
            swing += (0.06 * side, -0.2, 0)
        x, y, z = (root + reach * swing).tolist()
        yield side, root, (x, y - pose.sink, z)
