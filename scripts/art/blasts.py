"""What the bomb and the lightning let loose."""

import math

import numpy as np

from art import sdf
from art.color import WHITE, ramp, rgb
from art.light import Material
from art.march import Model, Part, pixel_grid, render
from art.maths import Array, bell, clamp, length, smooth
from art.sprite import Sprite, finish, flat, over
from art.themes import Theme

BLAST_FRAMES, BLAST_SCALE = 6, 100
BOLT_FRAMES, BOLT_SCALE = 2, 110
FLAME = ((0.3, "#e82c18"), (0.48, "#ff7a08"), (0.7, "#ffd820"), (0.9, "#fffac0"), (1.1, "#ffffff"))


def _puffs(age: float, radius: float) -> list[list[float]]:
    """The x, y, z and size of billows that swell, then shrink outwards from the middle."""
    rng = np.random.default_rng(3)
    puffs = []
    for count, orbit, z, size, life in ((11, 0.7, 0, 0.27, 1.2), (6, 0.36, 0.25, 0.33, 0.95)):
        for i in range(count):
            angle = math.tau * (i + rng.uniform(-0.2, 0.2)) / count
            reach = radius * (orbit + 0.14 * age**2) * rng.uniform(0.92, 1.05)
            girth = radius * size * rng.uniform(0.8, 1.15) * (1 - (age / life) ** 4)
            puffs.append([reach * math.cos(angle), reach * math.sin(angle), z * radius, girth])
    puffs.append([0, 0, 0.35 * radius, 0.4 * radius * (1 - (age / 0.75) ** 4)])
    return [puff for puff in puffs if puff[3] > 0]


def blast(theme: Theme, frame: int) -> Sprite:
    """A flash, then a fireball that cools from the outside in and breaks up as smoke."""
    age = frame / (BLAST_FRAMES - 1)
    radius = 0.55 + 0.9 * (1 - (1 - age) ** 2.4)
    puffs = _puffs(age, radius)

    def billows(p: Array) -> Array:
        q = p + 0.022 * radius * np.sin(13 / radius * p[[1, 2, 0]] + frame)
        d = np.full_like(p[0], 9)
        for x, y, z, size in puffs:
            d = sdf.blend(d, length(q[0] - x, q[1] - y, q[2] - z) - size, 0.04)
        return np.asarray(0.8 * d)

    def fire(p: Array) -> Array:
        heat = 0.9 - 0.57 * age**2 + (0.42 * p[2] - 0.4 * length(p[0], p[1])) / radius
        return ramp(heat, ((0.12, theme.smoke), *FLAME))

    box = (-1.6, -1.6, 1.6, 1.6)
    flame = Material(fire, gloss=0, glow=0.6 - 0.3 * age, shade="#ff9860")
    image = render(Model([Part(billows, flame)], box, 1.3), BLAST_SCALE)
    x, y = pixel_grid(box, BLAST_SCALE)
    r = length(x, y) / min(1.55, 1.9 * radius)
    spikes = np.abs(np.arctan2(y, x) * 9 / math.pi % 2 - 1)
    rays = smooth(0.02, -0.02, r - 0.5 - 0.5 * spikes**2) * clamp(1.3 - 2.4 * age)
    glow = smooth(1, 0.4, r) * 0.8 * (1 - age)
    light = over(flat(rgb("#ffd830"), rays), flat(rgb("#ff8a20"), glow))
    return finish(over(image, light) * (1 - 0.4 * age**4), box, BLAST_SCALE)


def bolt(theme: Theme, frame: int) -> Sprite:
    """A jagged white core in a coloured sheath, which shows on a pale field, and two strays."""
    box = (-4.5, -0.45, 4.5, 0.45)
    x, y = pixel_grid(box, BOLT_SCALE)
    rng = np.random.default_rng(frame)

    def strand(kinks: int, swing: float, weight: float) -> Array:
        along = np.linspace(-4.4, 4.4, kinks) + rng.uniform(-3, 3, kinks) / kinks
        across = swing * rng.uniform(0.1, 1, kinks) * (-1) ** (np.arange(kinks) + frame)
        fine = np.linspace(-4.4, 4.4, 64)
        jitter = np.interp(fine, along, across) + rng.uniform(-0.075, 0.075, fine.size)
        line = sdf.stroke(x, y, list(zip(fine.tolist(), jitter.tolist(), strict=True)))
        return np.asarray(line - weight * (1 + 0.3 * np.sin(3 * x + kinks)))

    d = sdf.union(strand(14, 0.2, 0.05), strand(9, 0.33, 0.006), strand(19, 0.3, 0))
    sheath, aura = theme.arc
    image = flat(rgb(aura), 0.75 * bell(np.maximum(d, 0), 0.16) * smooth(0.45, 0.3, np.abs(y)))
    image = over(flat(rgb(sheath), smooth(0.05, 0.015, d)), image)
    image = over(flat(WHITE, smooth(0.014, -0.006, d)), image)
    return finish(image * smooth(4.5, 4.3, np.abs(x)), box, BOLT_SCALE, crop=False)
