"""The mascot: an axolotl in a neckerchief, whose gills show its mood."""

from collections.abc import Callable

import numpy as np

from art import face, sdf
from art.color import paint, rgb
from art.light import Material
from art.march import Model, Part, Shape, render
from art.maths import Array, Triple, clamp, length, mix, orient, smooth, turn, vec
from art.poses import Pose
from art.sprite import Sprite, finish, outlined, shoot
from art.themes import Coat

MASCOT_SCALE = 300
ICON_SIZE = 256
HEAD_HEIGHT = 1.16
# Each gill: its root on the head, its angle above level, and its length.
GILLS = (((0.42, -0.27), 50, 0.43), ((0.54, -0.1), 19, 0.39), ((0.56, 0.08), -14, 0.33))


def _skull(q: Array) -> Array:
    crown = sdf.ellipsoid(q, (0, -0.03, 0), (0.56, 0.45, 0.46))
    return sdf.blend(crown, sdf.ellipsoid(q, (0, 0.13, 0.02), (0.62, 0.32, 0.44)), 0.08)


def _eyes(q: Array) -> Array:
    """Lenses that follow the skull, so that they stay put when the head turns."""
    rx, ry = face.EYE_SIZE
    r = length((np.abs(q[0]) - face.EYE_X) / rx, (q[1] - face.EYE_Y) / ry)
    lens = _skull(q) - 0.035 * clamp(1 - r * r) - 0.004
    return sdf.both(sdf.both(lens, (r - 0.97) * rx), -q[2])


def _gill_frames(q: Array, pose: Pose) -> list[tuple[Array, Array, float]]:
    """Distance along and across each gill, which curls upwards, with its length."""
    side, frames = np.abs(q[0]), []
    for (x, y), angle, size in GILLS:
        along, across = turn(side - x, q[1] - y, -angle - pose.gills)
        frames.append((along, across + (0.45 + pose.gills / 45) * clamp(along, 0, 0.5) ** 2, size))
    return frames


def _gills(q: Array, pose: Pose) -> Array:
    plumes, z = [], q[2] + 0.03
    for along, across, size in _gill_frames(q, pose):
        t = clamp(along / size)
        reach = length(along - t * (size - 0.05), across)
        ruffle = np.abs(np.sin(38 * (along - 0.8 * np.abs(across))))
        vane = reach - (0.035 + 0.2 * t * (1.15 - t) + 0.022 * ruffle)
        stalk = length(reach, z - 0.02) - (0.062 - 0.025 * t)
        plumes.append(sdf.union(0.75 * sdf.slab(vane, z, 0.035, 0.035), stalk))
    return sdf.union(*plumes)


def _gill_color(q: Array, coat: Coat, pose: Pose) -> Array:
    off_stalk = sdf.union(*(np.abs(across) for _, across, _ in _gill_frames(q, pose)))
    return mix(rgb(coat.frills), rgb(coat.gills), smooth(0.015, 0.06, off_stalk))


def _sailor_cap(coat: Coat, head: Callable[[Array], Array]) -> list[Part]:
    def frame(p: Array) -> Array:
        return orient(head(p) - vec(0.06, -0.47, 0.06), roll=11, pitch=-12)

    def cap(p: Array) -> Array:
        x, y, z = frame(p)
        brim = sdf.slab(length(x, z) - 0.22 + 0.3 * y, y + 0.02, 0.07, 0.03)
        return sdf.union(0.9 * brim, length(x, y + 0.02, z) - 0.19)

    def band(p: Array) -> Array:
        return paint(rgb("#ffffff"), rgb(coat.scarf), np.abs(frame(p)[1] + 0.015) - 0.022)

    return [Part(cap, Material(band, gloss=0.2, glow=0.3))]


def _cream_hat(coat: Coat, head: Callable[[Array], Array]) -> list[Part]:
    def cream(p: Array) -> Array:
        x, y, z = head(p)
        r = length(x - 0.03, z - 0.06) - 0.008 * np.cos(9 * np.arctan2(x, z) + 30 * y)
        lower, upper = length(r - 0.15, y + 0.48) - 0.08, length(r - 0.07, y + 0.57) - 0.075
        return 0.9 * sdf.blend(lower, upper, 0.02)

    return [
        Part(cream, Material("#fffaf0", gloss=0.3, glow=0.2, shade="#e8b8b8")),
        Part(lambda p: length(*(head(p) - vec(0.05, -0.68, 0.1))) - 0.07, Material("#f5204f")),
    ]


HATS = {"sailor": _sailor_cap, "cream": _cream_hat}


def head_centre(pose: Pose) -> Triple:
    return pose.lean, pose.sink - pose.hop - HEAD_HEIGHT, 0.04


def bare_head(pose: Pose) -> Shape:
    """All that can hide part of a hat, in the head's own frame."""
    return lambda q: sdf.union(_skull(q), _gills(q, pose))


def _head(coat: Coat, pose: Pose) -> list[Part]:
    centre = vec(*head_centre(pose))
    rotation = orient(np.eye(3, dtype=np.float32), pose.roll, pose.yaw, pose.pitch)

    def head(p: Array) -> Array:
        return np.asarray(rotation @ (p - centre))

    def place(shape: Shape) -> Shape:
        return lambda p: shape(head(p))

    skin = Material(
        place(lambda q: face.skin(q, coat, pose)), gloss=0.04, glow=0.08, shade=coat.shade
    )
    frill = Material(place(lambda q: _gill_color(q, coat, pose)), gloss=0.25, glow=0.45)
    parts = [Part(place(_skull), skin), Part(place(lambda q: _gills(q, pose)), frill)]
    if pose.eyes in ("open", "wide", "bored"):
        wet = Material(place(lambda q: face.eye(q, coat, pose)), gloss=0.02, glow=0.7)
        parts.append(Part(place(_eyes), wet))
    if drop := pose.drop:
        tip = (drop[0], drop[1] - 0.11, drop[2])
        water = Material("#58ccff", "glass", glow=0.5)
        parts.append(Part(place(lambda q: 0.9 * sdf.limb(q, drop, tip, 0.06, 0.012)), water))
    return parts + HATS[coat.hat](coat, head)


def _body(coat: Coat, pose: Pose) -> list[Part]:
    lift = vec(0, pose.hop, 0)
    neck = -0.71 + pose.sink
    facing = orient(np.eye(3, dtype=np.float32), yaw=pose.twist)

    def chest(p: Array) -> Array:
        """The trunk's frame, which twists, and leans from the feet up."""
        x, y, z = p + lift
        return np.asarray(facing @ np.array([x - pose.lean * clamp(y / neck), y, z]))

    def trunk(p: Array) -> Array:
        return sdf.ellipsoid(chest(p), (0, -0.42, 0), (0.35, 0.38, 0.3))

    def feet(p: Array) -> Array:
        x, y, z = p + lift
        across, up = turn(x + 0.08 + pose.toe / 300, y + 0.085, pose.toe)
        left = sdf.ellipsoid(
            np.array([across, up, z - pose.toe / 300]), (-0.12, 0, 0.12), (0.16, 0.085, 0.2)
        )
        return sdf.union(left, sdf.ellipsoid(p + lift, (0.2, -0.085, 0.12), (0.16, 0.085, 0.2)))

    def torso(p: Array) -> Array:
        shape = sdf.blend(trunk(p), feet(p), 0.07)
        for side, hand in zip((-0.24, 0.24), pose.hands, strict=True):
            x, y, z = (facing.T @ vec(side, neck + 0.13, 0.08)).ravel().tolist()
            arm = sdf.limb(p + lift, (x + 0.8 * pose.lean, y, z), hand, 0.082, 0.095)
            shape = sdf.blend(shape, arm, 0.035)
        return shape

    def torso_color(p: Array) -> Array:
        x, y, z = chest(p)
        belly = sdf.both(length(x + 0.01, (y + 0.35) * 0.95) - 0.21, 0.2 - z)
        return paint(rgb(coat.skin), rgb(coat.belly), sdf.both(belly, trunk(p) - 0.04), 0.02)

    def tail_spine(p: Array) -> tuple[Array, Array]:
        """Distance from an arc that sweeps out and up, and the share of it gone by."""
        x, y = p[0] - 0.3, p[1] + pose.hop + 0.62 - pose.sink
        radius = 0.42 - pose.sink * 0.8
        t = clamp(np.arctan2(x, y) / 1.55)
        return length(x - radius * np.sin(1.55 * t), y - radius * np.cos(1.55 * t)), t

    def tail(p: Array) -> Array:
        off, t = tail_spine(p)
        flesh = length(off, p[2] + 0.18) - (0.12 - 0.1 * t)
        fin = sdf.slab(off - 0.13 - 0.24 * t + 0.33 * t**3, p[2] + 0.18, 0.025, 0.025)
        return 0.8 * sdf.blend(flesh, fin, 0.03)

    def tail_color(p: Array) -> Array:
        off, t = tail_spine(p)
        return paint(rgb(coat.frills), rgb(coat.skin), off - (0.12 - 0.1 * t), 0.015)

    def scarf(p: Array) -> Array:
        x, y, z = chest(p)
        y = y - neck
        band = length(length(x, z) - 0.24, y - 0.12 * z) - 0.065
        ends = length(np.abs(x) - 0.09, y - 0.07 - 0.6 * np.abs(x), (z - 0.3) * 1.5) - 0.075
        return sdf.union(band, 0.65 * ends, length(x, y - 0.06, z - 0.33) - 0.052)

    return [
        Part(torso, Material(torso_color, gloss=0.15, shade=coat.shade)),
        Part(tail, Material(tail_color, gloss=0.15, glow=0.2, shade=coat.shade)),
        Part(scarf, Material(coat.scarf, gloss=0.4, glow=0.2)),
    ]


def mascot(coat: Coat, pose: Pose, scale: float) -> Sprite:
    model = Model(_head(coat, pose) + _body(coat, pose), (-1.05, -2.1, 1.05, 0.02), 0.7)
    return shoot(model, scale, coat.line)


def icon(coat: Coat) -> Sprite:
    """The head alone, as the window's icon."""
    box, scale = (-0.95, -2.3, 0.95, -0.4), ICON_SIZE / 1.9
    image = render(Model(_head(coat, Pose(roll=-6, pitch=3, gills=8)), box, 0.7), scale)
    return finish(outlined(image, coat.line, 4), box, scale, crop=False)
