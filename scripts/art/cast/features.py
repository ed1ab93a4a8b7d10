"""The mascot's eyes, brows and mouths, moved and resized to suit another head."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art import face, sdf
from art.color import paint, rgb
from art.light import Material
from art.march import Part, Shape
from art.maths import Array, Point, Triple, bell, clamp, length, mix, smooth
from art.poses import Pose

MASCOT_MOUTH = 0.175
Mouth = Callable[[Array, Array, Array, Pose, Array], Array]


@dataclass(frozen=True)
class Face:
    skin: str
    belly: str
    shade: str
    line: str
    iris: str
    lids: str
    eye: Point  # the middle of the one on the right
    cheek: Point
    mouth_y: float
    eye_size: float = 1  # these sizes are shares of the mascot's
    mouth_size: Point = (1, 1)
    droop: float = 0  # how much of an open eye its lid covers
    slant: float = 0  # of the lids: positive is sly, negative is mild
    brows: bool = True
    lashes: bool = False
    blush: str = "#ff7490"
    mouth: Mouth = face.mouth

    def flesh(self, color: Shape | None = None) -> Material:
        return Material(color or self.skin, gloss=0.16, glow=0.08, shade=self.shade)

    def about_eye(self, q: Array) -> tuple[Array, Array]:
        """Outwards and down from the middle of the nearer eye, in the mascot's sizes."""
        return (np.abs(q[0]) - self.eye[0]) / self.eye_size, (q[1] - self.eye[1]) / self.eye_size


def _skin(q: Array, color: Array, look: Face, pose: Pose) -> Array:
    line, (out, down) = rgb(look.line), look.about_eye(q)
    cheek = length((np.abs(q[0]) - look.cheek[0]) * 0.7, q[1] - look.cheek[1])
    color = mix(color, rgb(look.blush), 0.9 * bell(cheek, 0.075))
    color = face.closed_eyes(color, out, down + face.EYE_Y, pose, line)
    if look.brows:
        color = face.brows(color, out, down + face.EYE_Y, pose, line)
    if look.lashes and pose.eyes not in ("shut", "happy"):
        flicks = (sdf.segment(out, down, (0, 0), tip) for tip in ((0.21, -0.08), (0.17, -0.16)))
        color = paint(color, 0.5 * line, sdf.union(*flicks) - 0.016)
    wide, tall = look.mouth_size
    return look.mouth(color, q[0] / wide, (q[1] - look.mouth_y) / tall + MASCOT_MOUTH, pose, line)


def _eye(q: Array, look: Face, pose: Pose) -> Array:
    line, side, (out, down) = rgb(look.line), np.sign(q[0]), look.about_eye(q)
    droop = {"wide": 0, "bored": max(0.45, look.droop + 0.1)}.get(pose.eyes, look.droop)
    # A lowered lid would hide a pupil that looks up.
    color = face.eyeball(side * out, down - 0.11 * droop, side, pose, rgb(look.iris), line)
    if droop:
        lid = down - face.EYE_SIZE[1] * (2 * droop - 1) + look.slant * out - 0.9 * out * out
        color = paint(paint(color, rgb(look.lids), lid), 0.5 * line, np.abs(lid) - 0.015)
    return paint(color, 0.5 * line, 0.87 - face.lens(out, down - 0.012), 0.02)


def _drop(skull: Shape, look: Face, drop: Triple) -> Part:
    """Sweat or a tear, as far from the eye as the mascot's, and clear of any whiskers."""
    x = float(np.sign(drop[0]) * (look.eye[0] + (abs(drop[0]) - face.EYE_X) * look.eye_size))
    y = look.eye[1] + (drop[1] - face.EYE_Y) * look.eye_size
    depths = np.linspace(1, 0, 50)
    gaps = skull(np.array([np.full(50, x), np.full(50, y), depths]))
    z = float(depths[np.argmax(gaps <= max(0, gaps.min()))]) + 0.14
    water = Material("#58ccff", "glass", glow=0.5)
    return Part(lambda q: 0.9 * sdf.limb(q, (x, y, z), (x, y - 0.11, z), 0.06, 0.012), water)


def bib(q: Array, look: Face, top: float, bend: float = 0.4) -> Array:
    """Skin that pales below `top`."""
    pale = smooth(top - 0.08, top + 0.14, q[1] + bend * q[0] * q[0])
    return mix(rgb(look.skin), rgb(look.belly), pale)


def head(skull: Shape, markings: Shape, look: Face, pose: Pose) -> list[Part]:
    def eyes(q: Array) -> Array:
        r = face.lens(*look.about_eye(q))
        bulge = skull(q) - 0.03 * clamp(1 - r * r) - 0.004
        return sdf.both(sdf.both(bulge, (r - 0.97) * face.EYE_SIZE[0] * look.eye_size), -q[2])

    skin = Material(
        lambda q: _skin(q, markings(q), look, pose), gloss=0.08, glow=0.1, shade=look.shade
    )
    parts = [Part(skull, skin)]
    if pose.eyes not in ("shut", "happy"):
        parts.append(Part(eyes, Material(lambda q: _eye(q, look, pose), gloss=0.02, glow=0.7)))
    if pose.drop:
        parts.append(_drop(skull, look, pose.drop))
    return parts
