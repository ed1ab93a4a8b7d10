"""The special bubbles. Each differs from the coloured ones in outline or pattern, not just hue."""

import math

import numpy as np

from art import sdf
from art.bubbles import BUBBLE_SCALE, sphere
from art.color import WHITE, paint, ramp, rgb
from art.light import Material
from art.march import Model, Part, Shape, pixel_grid, render
from art.maths import Array, clamp, dot, length, mix, orient, smooth, turn, unit, vec
from art.sprite import Sprite, finish, flat, outlined, over
from art.themes import GOLD, Theme

BOX = (-0.5, -0.5, 0.5, 0.5)
FILM = ((0.25, "#ffffff"), (0.4, "#d4f4ff"), (0.462, "#a4dcff"), (0.49, "#4870e0"))
FACETS = 34
CRACKS = (
    [(0.02, -0.5), (0.08, -0.26), (-0.03, -0.12), (0.07, 0.02)],
    [(0.08, -0.26), (0.22, -0.2)],
    [(-0.5, 0.14), (-0.27, 0.1), (-0.17, 0.22), (-0.04, 0.24)],
    [(0.45, 0.24), (0.27, 0.17)],
)
ZIGZAG = [
    *((-0.06, -0.41), (0.21, -0.36), (0.08, -0.11), (0.3, -0.11)),
    *((-0.13, 0.41), (-0.04, 0.08), (-0.27, 0.08)),
]
HEXAGON = [(0, -0.445), (0.41, -0.23), (0.41, 0.23), (0, 0.445), (-0.41, 0.23), (-0.41, -0.23)]
ANCHOR_LINES = (  # its right half: the shank, the stock and an arm
    [(0, -0.2), (0, 0.3)],
    [(0, -0.11), (0.14, -0.11)],
    [(0, 0.3), (0.1, 0.265), (0.19, 0.195), (0.24, 0.11)],
)
FLUKE = [(0.28, 0.0), (0.31, 0.16), (0.16, 0.1)]
SPECTRUM = ("#ff1838", "#ff8a00", "#ffee00", "#10e040", "#00b4ff", "#8a2cff")


def _outlined(parts: list[Part], ink: str, size: float = 1) -> Array:
    """The parts drawn at `size`, in a picture one diameter across."""
    half = 0.5 / size
    image = render(Model(parts, (-half, -half, half, half), 0.6), BUBBLE_SCALE * size)
    return outlined(image, ink, 0.02 * BUBBLE_SCALE)


def in_glass(charm: Array, shine: float = 0.92) -> Sprite:
    """Lay a charm between the far and near walls of a clear bubble."""

    def ball(material: Material) -> Array:
        return render(Model([Part(lambda p: length(*p) - 0.5, material)], BOX, 0.6), BUBBLE_SCALE)

    def film(p: Array) -> Array:
        return ramp(length(p[0], p[1]), FILM)

    r = length(*pixel_grid(BOX, BUBBLE_SCALE))
    # A thin wall shows most where it is seen edge on.
    far = ball(Material(film, "glass", glow=0.9)) * (0.55 + 0.45 * smooth(0.3, 0.47, r))
    # A black ball shows nothing but its reflections, which the near wall lays over the charm.
    near = flat(WHITE, shine * smooth(0.08, 1, ball(Material("#000000"))[0]))
    return finish(over(near, over(charm, far)), BOX, BUBBLE_SCALE, crop=False)


def cut_star(outer: float, inner: float, height: float, rounding: float) -> Shape:
    """A five-pointed star with a ridge running down each arm."""
    valley = (inner * math.sin(math.pi / 5), inner * math.cos(math.pi / 5))
    face = unit(vec((1 - valley[1] / outer) / valley[0], 1 / outer, 1 / height))

    def shape(p: Array) -> Array:
        angle = np.abs((np.arctan2(p[0], -p[1]) + math.pi / 5) % (math.tau / 5) - math.pi / 5)
        r = length(p[0], p[1])
        q = np.array([r * np.sin(angle), r * np.cos(angle), np.abs(p[2])])
        edge = sdf.star(p[0], p[1], 5, outer, inner) - rounding
        return sdf.trim(dot(q, face) - face[2, 0] * height - 1.3 * rounding, edge, 0.04)

    return shape


def stone(theme: Theme) -> Sprite:
    """Granite or chocolate: a ball with flats knocked off it, and cracked."""
    rng = np.random.default_rng(5)
    n = np.arange(FACETS)
    z = 1 - (2 * n + 1) / FACETS
    spiral = np.array(
        [np.sqrt(1 - z * z) * np.cos(2.4 * n), np.sqrt(1 - z * z) * np.sin(2.4 * n), z]
    )
    normals = unit(spiral + rng.normal(0, 0.13, spiral.shape)).T.astype(np.float32)
    depths = rng.uniform(0.385, 0.435, (FACETS, 1)).astype(np.float32)
    light, dark, crack = theme.rock

    def cracks(p: Array) -> Array:
        return sdf.union(*(sdf.stroke(p[0], p[1], line) for line in CRACKS))

    def shape(p: Array) -> Array:
        rock = sdf.both((normals @ p - depths).max(axis=0), length(*p) - 0.478)
        return 0.7 * (rock + 0.02 * smooth(0.035, 0, cracks(p)))

    def color(p: Array) -> Array:
        faces = normals @ p - depths
        second, first = np.partition(faces, -2, axis=0)[-2:]
        tone = mix(rgb(dark), rgb(light), (faces.argmax(axis=0) * 0.618 % 1).astype(np.float32))
        worn = mix(tone, np.sqrt(rgb(light)), 0.7 * smooth(0.012, 0, first - second))
        return paint(worn, rgb(crack), cracks(p) - 0.011, 0.005)

    rough = Material(color, gloss=0.06, grain=0.07, shade="#908898")
    return finish(_outlined([Part(shape, rough)], crack), BOX, BUBBLE_SCALE, crop=False)


def bomb(theme: Theme) -> Sprite:
    centre = vec(-0.03, 0.085, 0)

    def frame(p: Array) -> Array:
        return orient(p - centre, roll=-8, pitch=-14)

    def collar(p: Array) -> Array:
        x, y, z = frame(p)
        return sdf.slab(length(x, z) - 0.125, y + 0.385, 0.05, 0.02)

    def fuse(p: Array) -> Array:
        rope = sdf.stroke(p[0], p[1], [(-0.09, -0.34), (-0.06, -0.42), (0.03, -0.44), (0.2, -0.3)])
        return length(rope, p[2] - 0.12) - 0.03

    def shell(p: Array) -> Array:
        """A skull: nothing else says danger in so few pixels."""
        x, y = turn(p[0] - centre[0], p[1] - centre[1] - 0.03, 12)
        bone = sdf.blend(length(x, y + 0.03) - 0.175, sdf.rect(x, y - 0.13, 0.1, 0.07, 0.03), 0.03)
        eyes = length(np.abs(x) - 0.074, y + 0.005) - 0.052
        teeth = sdf.rect(np.abs(x) - 0.034, y - 0.19, 0.009, 0.05)
        holes = sdf.union(eyes, teeth, length(x, y - 0.075) - 0.02)
        return paint(rgb(theme.iron), WHITE, sdf.both(bone, -holes))

    def spark(p: Array) -> Array:
        return sdf.slab(sdf.star(p[0] - 0.22, p[1] + 0.24, 7, 0.16, 0.09), p[2] - 0.45, 0.01, 0.005)

    def heat(p: Array) -> Array:
        stops = ((0.03, "#ffffff"), (0.07, "#ffee30"), (0.15, "#ff5a00"))
        return ramp(length(p[0] - 0.22, p[1] + 0.24), stops)

    parts = [
        Part(lambda p: length(*(p - centre)) - 0.385, Material(shell, gloss=0.4, glow=0.2)),
        Part(collar, GOLD),
        Part(fuse, Material("#f4d8a0", gloss=0, grain=0.3)),
        Part(spark, Material(heat, gloss=0, glow=1)),
    ]
    return in_glass(_outlined(parts, "#1a0818", 0.88))


def star(theme: Theme) -> Sprite:
    def color(p: Array) -> Array:
        return ramp(length(p[0], p[1]), ((0.03, "#ffffff"), (0.2, "#fff060"), (0.45, "#ffb400")))

    shape = cut_star(0.44, 0.245, 0.2, 0.035)
    gold = Part(shape, Material(color, gloss=0.7, glow=0.2, shade="#ffb030"))
    return in_glass(_outlined([gold], theme.ink, 0.86))


def lightning(theme: Theme) -> Sprite:
    def shape(p: Array) -> Array:
        outline = sdf.polygon(p[0], p[1], ZIGZAG) - 0.04
        return 0.7 * sdf.trim(np.abs(p[2]) - 0.04 + clamp(outline, -0.07, 0), outline, 0.02)

    def color(p: Array) -> Array:
        stops = ((-0.06, "#ffffff"), (-0.025, "#fffbb0"), (0.01, "#ffe000"))
        return ramp(sdf.polygon(p[0], p[1], ZIGZAG), stops)

    flash = Part(shape, Material(color, gloss=0.5, glow=0.45, shade="#ffd870"))
    return in_glass(_outlined([flash], "#141060", 0.84))


def rainbow(theme: Theme) -> Sprite:
    palette = np.hstack([rgb(code) for code in SPECTRUM])

    def swirl(p: Array) -> Array:
        r = length(p[0], p[1])
        band = (np.arctan2(p[1], p[0]) / math.tau + 0.95 * r) * len(SPECTRUM)
        color = palette[:, np.floor(band).astype(int) % len(SPECTRUM)]
        seam = (0.5 - np.abs(band % 1 - 0.5)) * r - 0.004
        return paint(color, WHITE, sdf.union(seam, r - 0.045))

    return sphere(Material(swirl, theme.body, glow=0.3))


def anchor(theme: Theme) -> Sprite:
    """Brass on a six-sided plate: the one thing on a field that has corners."""

    def plate(p: Array) -> Array:
        return sdf.slab(sdf.polygon(p[0], p[1], HEXAGON) - 0.03, p[2], 0.08, 0.04)

    def enamel(p: Array) -> Array:
        return paint(WHITE, rgb(theme.ink), sdf.polygon(p[0], p[1], HEXAGON) + 0.025)

    def brass(p: Array) -> Array:
        x, y = np.abs(p[0]), p[1]
        eye = np.abs(length(x, y + 0.27) - 0.06)
        lines = sdf.union(eye, *(sdf.stroke(x, y, line) for line in ANCHOR_LINES))
        fluke = sdf.slab(sdf.polygon(x, y, FLUKE) - 0.015, p[2] - 0.1, 0.04, 0.02)
        return sdf.blend(length(lines, p[2] - 0.1) - 0.043, fluke, 0.02)

    gold = Material("#ffd23c", gloss=0.7, glow=0.35, shade="#ffa020")
    parts = [Part(plate, Material(enamel, gloss=0.25)), Part(brass, gold)]
    return finish(_outlined(parts, theme.ink), BOX, BUBBLE_SCALE, crop=False)


SPECIALS = {make.__name__: make for make in (stone, bomb, star, lightning, rainbow, anchor)}
