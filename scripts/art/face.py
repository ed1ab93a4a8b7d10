"""The mascot's face, painted in the head's own frame."""

import numpy as np

from art import sdf
from art.color import WHITE, paint, rgb
from art.maths import Array, bell, clamp, length, mix, smooth
from art.poses import Pose
from art.themes import Coat

EYE_X, EYE_Y = 0.295, -0.015
EYE_SIZE = (0.165, 0.19)


def arc(x: Array, y: Array, half_width: float, bend: float, weight: float) -> Array:
    """A line with round ends that smiles when `bend` is positive."""
    on = clamp(x, -half_width, half_width)
    return length(x - on, (y + bend * on * on) / np.sqrt(1 + (2 * bend * on) ** 2)) - weight


def mouth(color: Array, x: Array, y: Array, pose: Pose, line: Array) -> Array:
    if pose.mouth == "frown":
        return paint(color, line, arc(x, y - 0.19, 0.1, -5, 0.015))
    if pose.mouth == "wobble":
        return paint(color, line, arc(x, y - 0.225 - 0.016 * np.cos(x * 52), 0.14, -1, 0.015))
    if pose.mouth == "flat":
        return paint(color, line, arc(x, y - 0.2 + 0.12 * x, 0.085, -0.6, 0.015))
    if pose.mouth == "yawn":
        gape = (length(x / 0.115, (y - 0.25) / 0.125) - 1) * 0.115
        throat = paint(rgb("#7a1440"), rgb("#ff6f8e"), length(x * 0.8, y - 0.38) - 0.09)
        return paint(paint(color, throat, gape), line, np.abs(gape) - 0.009)
    width, depth = (0.19, 0.21) if pose.mouth == "laugh" else (0.105, 0.125)
    lip = y - 0.175 + 1.5 * x * x
    hollow = sdf.trim((length(x / width, (y - 0.16) / depth) - 1) * width, -lip, 0.02)
    tongue = length(x * 0.8, y - 0.16 - depth) - 0.5 * depth
    color = paint(color, paint(rgb("#7a1440"), rgb("#ff6f8e"), tongue), hollow)
    edge = sdf.union(np.abs(hollow) - 0.008, arc(x, y - 0.175, width + 0.05, 1.5, 0.013))
    return paint(color, line, edge)


def closed_eyes(color: Array, side: Array, y: Array, pose: Pose, line: Array) -> Array:
    """`side` runs outwards from the middle of each eye."""
    if pose.eyes == "happy":
        return paint(color, line, arc(side, y + 0.06, 0.115, -7, 0.026))
    if pose.eyes == "shut":
        return paint(color, line, arc(side, y - 0.05, 0.125, 4, 0.022))
    return color


def brows(color: Array, side: Array, y: Array, pose: Pose, line: Array) -> Array:
    height = 0.16 if pose.eyes == "shut" and pose.brows else 0.275
    brow = arc(side + 0.02, y + height - (0.08 + 0.4 * pose.brows) * side, 0.06, -2, 0.014)
    return paint(color, mix(color, line, 0.92), brow)


def skin(q: Array, coat: Coat, pose: Pose) -> Array:
    x, y, line = q[0], q[1], rgb(coat.line)
    side = np.abs(x) - EYE_X
    color = mix(rgb(coat.skin), rgb(coat.belly), 0.75 * smooth(0.08, 0.36, y + 0.4 * x * x))
    color = mix(color, rgb(coat.cheeks), 0.9 * bell(length((side - 0.14) * 0.7, y - 0.2), 0.085))
    freckles = [(-0.075, -0.27, 0.022), (0.02, -0.31, 0.03), (0.085, -0.24, 0.018)]
    spots = sdf.union(*(length(x - a, y - b) - r for a, b, r in freckles))
    color = paint(color, mix(rgb(coat.skin), rgb(coat.gills), 0.4), spots)
    color = paint(color, mix(color, line, 0.7), length(np.abs(x) - 0.04, y - 0.095) - 0.01)
    color = brows(closed_eyes(color, side, y, pose, line), side, y, pose, line)
    return mouth(color, x, y, pose, line)


def eyeball(x: Array, y: Array, side: Array, pose: Pose, tint: Array, line: Array) -> Array:
    """The catchlights are painted so that no pose loses its sparkle. `side` is -1 or 1."""
    size = 0.088 if pose.eyes == "wide" else 0.126
    u, v = x - 0.042 * pose.gaze[0] + 0.014 * side, y - 0.05 * pose.gaze[1]
    r = length(u, v / 1.12) / size
    iris = mix(0.25 * line, 1.3 * tint, smooth(-0.4, 0.9, v / size))
    iris = paint(iris, 0.12 * line, sdf.union(length(u, v + 0.01) / size - 0.6, 0.92 - r), 0.04)
    color = paint(WHITE, iris, r - 1, 0.02)
    glints = sdf.union(
        length(u / size + 0.34, v / size + 0.42) - 0.33,
        length(u / size - 0.42, v / size - 0.36) - 0.15,
    )
    return paint(color, 1.3 * WHITE, glints, 0.02)


def lens(x: Array, y: Array) -> Array:
    """0 in the middle of an eye and 1 at its edge."""
    return length(x / EYE_SIZE[0], y / EYE_SIZE[1])


def eye(q: Array, coat: Coat, pose: Pose) -> Array:
    side, line = np.sign(q[0]), rgb(coat.line)
    x, y = q[0] - side * EYE_X, q[1] - EYE_Y
    color = eyeball(x, y, side, pose, rgb(coat.iris), line)
    if pose.eyes == "bored":
        color = paint(color, mix(rgb(coat.skin), rgb(coat.gills), 0.15), y + 0.02)
        color = paint(color, 0.5 * line, np.abs(y + 0.02) - 0.016)
    lid = 0.87 - lens(x, y - 0.012)
    return paint(color, 0.5 * line, lid, 0.02)
