"""The mascot's poses, as numbers."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from art.maths import Point, Triple

HUB = (-0.67, -0.47)  # of the hand-wheel
THROW = 0.15  # from the hub to the handle


@dataclass(frozen=True)
class Pose:
    yaw: float = 0  # degrees: the head faces right,
    pitch: float = 8  # faces up,
    roll: float = 0  # and tips clockwise
    gaze: Point = (0, 0)  # each from -1 to 1
    eyes: Literal["open", "wide", "shut", "happy", "bored"] = "open"
    mouth: Literal["smile", "laugh", "wobble", "frown", "yawn", "flat"] = "smile"
    brows: float = 0  # 1 is anxious
    gills: float = 0  # degrees of perk; negative droops
    sink: float = 0  # how far the head drops into the shoulders
    hop: float = 0
    twist: float = 0  # degrees: the body faces right
    lean: float = 0  # how far the shoulders and head move right
    toe: float = 0  # degrees that the foot on the left is raised
    hands: tuple[Triple, Triple] = ((-0.43, -0.42, 0.16), (0.41, -0.42, 0.18))
    cranking: bool = False  # the hands are on the wheel's handle, whatever the arms' length
    drop: Triple | None = None  # sweat or a tear, in the head's frame


def _look(step: int) -> Pose:
    """It stands to the right of the launcher, so a shot straight up is already to its left."""
    t = step / 6
    return Pose(
        yaw=-27 + 42 * t, pitch=11, roll=5 - 8 * t, gaze=(-1 + 1.7 * t, -0.45 - t * (1 - t))
    )


def handle(quarter: int) -> Point:
    """Where the wheel's handle is: at the top, then clockwise."""
    angle = quarter * math.pi / 2
    return HUB[0] + THROW * math.sin(angle), HUB[1] - THROW * math.cos(angle)


def _crank(quarter: int) -> Pose:
    """The whole body follows the handle, since the arms are short."""
    x, y = handle(quarter)
    reach, dip = (HUB[0] - x) / THROW, (y - HUB[1]) / THROW
    return Pose(
        yaw=-34,
        pitch=6 - 2 * dip,
        roll=3 - 1.5 * reach,
        gaze=(-1, -0.2),
        gills=3 + 5 * dip,
        sink=0.02 + 0.02 * dip,
        twist=-48,
        lean=-0.15 - 0.05 * reach,
        hands=((x - 0.01, y - 0.06, 0.22), (x + 0.07, y + 0.04, 0.42)),
        cranking=True,
    )


_CHEER = Pose(eyes="happy", mouth="laugh", gills=8)
_WORRY = Pose(
    yaw=-10,
    eyes="wide",
    mouth="wobble",
    brows=1,
    gills=-14,
    gaze=(-0.4, -0.7),
    sink=0.03,
    hands=((-0.2, -0.7, 0.46), (0.13, -0.7, 0.48)),
)

POSES = {
    **{f"look{step}": _look(step) for step in range(7)},
    "blink": replace(_look(3), eyes="shut"),
    "cheer0": replace(_CHEER, roll=-6, hands=((-0.56, -0.62, 0.25), (0.6, -0.76, 0.36))),
    "cheer1": replace(_CHEER, roll=6, hop=0.1, hands=((-0.6, -0.76, 0.36), (0.56, -0.62, 0.25))),
    "worry0": replace(_WORRY, roll=-2, drop=(0.47, -0.24, 0.33)),
    "worry1": replace(
        _WORRY, roll=2, yaw=-5, gills=-19, gaze=(0.1, -0.7), drop=(0.52, -0.14, 0.34)
    ),
    "slump": Pose(
        pitch=-9,
        roll=7,
        eyes="shut",
        mouth="frown",
        brows=1,
        gills=-42,
        sink=0.14,
        hands=((-0.37, -0.26, 0.2), (0.37, -0.26, 0.2)),
        drop=(-0.37, 0.17, 0.42),
    ),
}

# What it does at the launcher. These are only ever seen at the size of the field.
CHORES = {
    **{f"crank{quarter}": _crank(quarter) for quarter in range(4)},
    "load0": Pose(
        yaw=-22,
        roll=7,
        gaze=(-1, 0),
        mouth="flat",
        brows=-1,
        gills=-6,
        sink=0.03,
        twist=18,
        lean=0.04,
        toe=48,
        hands=((-0.36, -0.66, 0.44), (0.58, -0.7, 0.3)),
    ),
    "load1": Pose(
        yaw=-30,
        roll=-6,
        gaze=(-1, -0.1),
        mouth="laugh",
        gills=12,
        twist=-20,
        lean=-0.09,
        hands=((-0.8, -0.76, 0.34), (0.45, -0.4, 0.2)),
    ),
    "fidget0": Pose(
        pitch=15,
        roll=-6,
        eyes="shut",
        mouth="yawn",
        brows=0.6,
        gills=-16,
        hands=((-0.22, -0.76, 0.52), (0.62, -0.78, 0.34)),
    ),
    "fidget1": Pose(
        pitch=2,
        roll=4,
        eyes="bored",
        mouth="flat",
        gaze=(0, 0.3),
        gills=-20,
        sink=0.02,
        toe=32,
        hands=((-0.4, -0.4, 0.22), (0.42, -0.33, 0.16)),
    ),
}
