"""Prickle, a pufferfish, who swells with fright or with joy."""

from dataclasses import replace

import numpy as np

from art import sdf
from art.cast import features
from art.cast.rig import Character, fins, posed
from art.cast.shapes import directions, fin, mirrored, spots
from art.color import paint, rgb
from art.light import Material
from art.march import Part
from art.maths import Array, clamp, dot, length, mix, smooth
from art.poses import Pose

FACE = features.Face(
    skin="#ffc420",
    belly="#fffff0",
    shade="#f8c8a0",
    line="#5c2410",
    iris="#10b0c8",
    lids="#ffa418",
    eye=(0.25, -0.07),
    cheek=(0.38, 0.17),
    mouth_y=0.15,
    mouth_size=(0.85, 1),
    blush="#ff7060",
)
FINS = ("#0c98c8", "#70f0e0")
MIDDLE, RADIUS = 0.04, 0.58
# None grow on the face, the crest or the tail.
QUILLS = np.array([way for way in directions(52).T if way[2] < 0.62 and -0.9 < way[1] < 0.75]).T


def _swell(pose: Pose) -> float:
    if pose.eyes in ("wide", "happy"):
        return 1.2 + pose.roll / 250
    return 0.94 if pose.mouth == "frown" else 1


def head(pose: Pose) -> list[Part]:
    swell = _swell(pose)
    radius, quill = RADIUS * swell, 0.15 + 0.35 * (swell - 1)
    look = replace(
        FACE,
        eye=(0.25 * swell, -0.07 * swell),
        cheek=(0.38 * swell, 0.17 * swell),
        eye_size=swell**0.5,
    )

    def skull(q: Array) -> Array:
        cheeks = length(np.abs(q[0]) - 0.52 * radius, q[1] - 0.3 * radius, q[2] - 0.5 * radius)
        return sdf.blend(length(*q) - radius, cheeks - 0.28 * radius, 0.06)

    def quills(q: Array) -> Array:
        way = QUILLS[:, (QUILLS.T @ q).argmax(axis=0)]
        t = clamp((dot(q, way) - radius) / quill)
        return 0.85 * (length(*(q - way * (radius + t * quill))) - 0.075 + 0.057 * t)

    def quill_color(q: Array) -> Array:
        return mix(rgb("#f08010"), rgb("#fff8e8"), smooth(radius, radius + 0.6 * quill, length(*q)))

    def markings(q: Array) -> Array:
        color = mix(
            features.bib(q, look, 0.1, 0.1), rgb("#f08010"), smooth(-0.25, -0.6, q[1] / swell)
        )
        freckles = spots(
            mirrored(q / swell), [(0, -0.4, 0.035), (0.1, -0.45, 0.025), (0.06, -0.32, 0.018)]
        )
        return paint(color, rgb("#b04c10"), freckles)

    spines = Part(quills, Material(quill_color, gloss=0.3, glow=0.2, shade=FACE.shade))
    crest = fin((0, 0.08 - radius, 0.1), (0.1 - pose.gills / 250, -0.26 - radius, 0.1), 32, *FINS)
    return [*features.head(skull, markings, look, pose), spines, crest]


def figure(pose: Pose) -> list[Part]:
    """She stands on her tail."""
    radius = RADIUS * _swell(pose)
    height, middle = -0.32 - radius, MIDDLE + 0.1 * pose.cranking
    parts = posed(head(pose), (middle, height, 0), pose, 0.8)
    parts += fins(pose, middle, (0.88 * radius, height + 0.22, 0.3), FINS)
    for side in (-1, 1):
        lift = (side < 0) * pose.toe / 300
        parts.append(
            fin((MIDDLE, -0.27, 0.05), (MIDDLE + side * 0.33, -0.105 - lift, 0.15), 21, *FINS)
        )
    stem = Part(
        lambda p: sdf.limb(p, (middle, -0.6, 0), (MIDDLE, -0.28, 0.05), 0.24, 0.09),
        FACE.flesh(lambda p: rgb(FACE.belly)),
    )
    return [*parts, stem]


def bust(pose: Pose) -> list[Part]:
    """Without fins she would be the sun."""
    pair = [fin((0.5 * side, 0.22, 0.3), (0.84 * side, 0.2, 0.4), 26, *FINS) for side in (-1, 1)]
    return head(pose) + pair


PRICKLE = Character(bust, figure, FACE.line)
