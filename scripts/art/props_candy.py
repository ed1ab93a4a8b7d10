"""What grows in Candy's chapters. Each prop is given its head's place and size, and a colour."""

from dataclasses import replace

import numpy as np

from art import sdf
from art.backdrop_candy import SHADE, lollipop, sugar
from art.color import paint, rgb
from art.light import Material
from art.march import Model, Part, Shape
from art.maths import Array, length, orient, repeat, turn, vec
from art.specials import cut_star


def _planted(x: float, y: float, size: float, *parts: tuple[Shape, Material]) -> Model:
    """Place parts that were modelled a unit in radius round the origin."""

    def place(shape: Shape, material: Material) -> Part:
        def local(p: Array) -> Array:
            return np.asarray((p - vec(x, y, 0)) / size)

        moved = replace(material, color=lambda p: material.albedo(local(p)))
        return Part(lambda p: size * shape(local(p)), moved)

    box = (x - 1.3 * size, y - 1.5 * size, x + 1.3 * size, 10)
    return Model([place(*part) for part in parts], box, 1.3 * size)


def _stick(q: Array) -> Array:
    return length(q[0], np.minimum(q[1], 0), q[2] + 0.1) - 0.075


def swirl(x: float, y: float, size: float, color: str) -> Model:
    return lollipop(x, y, size, 4 if x > 0 else -4, (color, "#fff8f4"))


def flower(x: float, y: float, size: float, color: str) -> Model:
    def petals(q: Array) -> Array:
        r, angle = length(q[0], q[1]), repeat(np.arctan2(q[1], q[0]) + x, np.pi / 4)
        petal = np.array([r * np.cos(angle), r * np.sin(angle), q[2]])
        return sdf.ellipsoid(petal, (0.6, 0, 0), (0.42, 0.23, 0.14))

    def stem(q: Array) -> Array:
        u, v = turn(np.abs(q[0]), q[1] - 1.9, -40)
        leaf = sdf.ellipsoid(np.array([u, v, q[2]]), (0.45, 0, -0.1), (0.45, 0.17, 0.08))
        return sdf.union(_stick(q), leaf)

    return _planted(
        x,
        y,
        size,
        (petals, Material(color, gloss=0.5, glow=0.2, shade=SHADE)),
        (lambda q: length(*q) - 0.3, Material("#ffd21f", glow=0.2)),
        (stem, Material("#38cc78", glow=0.2)),
    )


def cornet(x: float, y: float, size: float, color: str) -> Model:
    """Soft ice cream."""

    def whip(q: Array) -> Array:
        r, v = length(q[0], q[2]), q[1] + 0.14 * q[0]
        tiers = ((0.55, 0.35, 0.33), (0.38, -0.1, 0.31), (0.17, -0.52, 0.28))
        coils = (length(r - ring, v - height) - girth for ring, height, girth in tiers)
        return 0.9 * sdf.union(sdf.limb(q, (0, -0.7, 0), (0.14, -1.15, 0), 0.24, 0.04), *coils)

    def waffle(q: Array) -> Array:
        grid = sdf.union(*(np.abs(repeat(q[1] + way * q[0], 0.4)) for way in (-1.3, 1.3)))
        return paint(rgb("#f8c478"), rgb("#c88038"), grid - 0.04, 0.03)

    def cone(q: Array) -> Array:
        return 0.9 * sdf.both(length(q[0], q[2]) - 0.82 + 0.17 * q[1], 0.5 - q[1])

    return _planted(x, y, size, (whip, sugar(color)), (cone, Material(waffle, gloss=0.05)))


def fir(x: float, y: float, size: float, color: str) -> Model:
    """Tiers of mint under icing."""

    def tiers(q: Array) -> list[Array]:
        r, frill = length(q[0], q[2]), 0.05 * np.cos(9 * np.arctan2(q[0], q[2]))
        return [
            0.8 * sdf.trim(0.8 * r - 0.55 * (q[1] - tip), q[1] - hem - frill, 0.12)
            for tip, hem in ((-1.4, -0.3), (-0.95, 0.5), (-0.45, 1.35))
        ]

    def iced(q: Array) -> Array:
        down = (q[1] + 1.13 + 0.05 * np.cos(9 * np.arctan2(q[0], q[2]))) / 0.83 % 1
        return paint(rgb(color), rgb("#ffffff"), np.abs(down - 0.85) - 0.2, 0.03)

    boughs = Material(iced, gloss=0.2, glow=0.15, shade="#a0b8e8")
    return _planted(
        x,
        y,
        size,
        (lambda q: sdf.union(*tiers(q)), boughs),
        (lambda q: _stick(q) - 0.1, sugar("#a86848")),
    )


def crystal(x: float, y: float, size: float, color: str) -> Model:
    """Rock candy, lit from within."""

    def spires(q: Array) -> Array:
        shards = []
        for lean, tip in ((-13, 3.3), (2, 4.7), (15, 3.8)):
            u, v = turn(q[0], q[1] - 3.3, lean)
            prism = sdf.both(np.abs(u), 0.5 * np.abs(u + 0.08) + 0.87 * np.abs(q[2] - 0.004 * tip))
            shards.append(sdf.both(prism - 0.33, 0.85 * prism - 0.5 * (v + tip)))
        return sdf.union(*shards)

    return _planted(x, y, size, (spires, Material(color, gloss=0.6, glow=0.3)))


def wand(x: float, y: float, size: float, color: str) -> Model:
    """A star on a stick."""
    shape = cut_star(0.95, 0.5, 0.35, 0.08)
    head = Material(color, gloss=0.6, glow=0.4)
    return _planted(
        x, y, size, (lambda q: shape(orient(q, roll=2 * x)), head), (_stick, sugar("#e0d8ff"))
    )
