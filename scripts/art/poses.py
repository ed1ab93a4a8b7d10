"""The mascot's poses, as numbers."""

from dataclasses import dataclass, replace
from typing import Literal

from art.maths import Point, Triple


@dataclass(frozen=True)
class Pose:
    yaw: float = 0  # degrees: the head faces right,
    pitch: float = 8  # faces up,
    roll: float = 0  # and tips clockwise
    gaze: Point = (0, 0)  # each from -1 to 1
    eyes: Literal["open", "wide", "shut", "happy"] = "open"
    mouth: Literal["smile", "laugh", "wobble", "frown"] = "smile"
    brows: float = 0  # 1 is anxious
    gills: float = 0  # degrees of perk; negative droops
    sink: float = 0  # how far the head drops into the shoulders
    hop: float = 0
    hands: tuple[Triple, Triple] = ((-0.43, -0.42, 0.16), (0.41, -0.42, 0.18))
    drop: Triple | None = None  # sweat or a tear, in the head's frame


def _look(step: int) -> Pose:
    """It stands to the right of the launcher, so a shot straight up is already to its left."""
    t = step / 6
    return Pose(
        yaw=-27 + 42 * t, pitch=11, roll=5 - 8 * t, gaze=(-1 + 1.7 * t, -0.45 - t * (1 - t))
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
