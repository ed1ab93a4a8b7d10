"""What a pop leaves behind: the burst, shards and a glint."""

import math

import numpy as np

from art import sdf
from art.color import WHITE
from art.light import Material
from art.march import Model, Part, pixel_grid, render
from art.maths import Array, bell, clamp, length, orient, repeat, scatter, smooth
from art.sprite import SCALE, Sprite, finish, flat, over, shoot
from art.themes import Theme

BURST_FRAMES = 6
SHARD_FRAMES = 4


def burst(frame: int) -> Sprite:
    """A film that draws back into a ring, which beads and flies apart."""
    age = frame / (BURST_FRAMES - 1)
    radius = 0.46 + 0.35 * (1 - (1 - age) ** 1.6)

    def beads(p: Array, count: int, phase: float, orbit: float, size: float) -> Array:
        step = math.tau / count
        angle = np.arctan2(p[1], p[0]) + phase
        chance = scatter(np.rint(angle / step) % count, count)
        r = length(p[0], p[1])
        outward = r - orbit + 0.09 * age * chance
        return length(outward * 0.75, r * repeat(angle, step), p[2]) - size * (1 - 0.4 * chance)

    def spray(p: Array) -> Array:
        ring = length(length(p[0], p[1]) - radius + 0.1 * age, p[2]) - (0.036 - 0.075 * age)
        large = beads(p, 11, 0.2, radius, 0.035 + 0.035 * math.sin(0.85 * math.pi * age))
        small = beads(p, 13, 0.5, radius * (1 - 0.3 * age), 0.032 - 0.014 * age)
        return sdf.blend(ring, sdf.union(large, small), 0.05)

    box = (-0.9, -0.9, 0.9, 0.9)
    image = render(Model([Part(spray, Material("#ffffff", glow=0.7))], box, 0.15), SCALE)
    r = length(*pixel_grid(box, SCALE)) / (radius - 0.1 * age)
    film = smooth(1.02, 0.98, r) * (0.7 * r**5 + 0.5 * (frame == 0)) * clamp(1 - 1.5 * age)
    return finish(over(image, flat(WHITE, clamp(film))) * (1 - 0.6 * age**2), box, SCALE)


def shard(theme: Theme, index: int, frame: int) -> Sprite:
    """A droplet of glass or a chip of sugar shell, a quarter turn further on in each frame."""

    def droplet(p: Array) -> Array:
        q = orient(p, roll=30 + 90 * frame, pitch=12 * frame)
        return 0.9 * sdf.limb(q, (0, 0.045, 0), (0, -0.115, 0), 0.088, 0.022)

    def chip(p: Array) -> Array:
        x, y, z = orient(p, roll=20 + 90 * frame, yaw=(-20, 35, 15, -45)[frame], pitch=20)
        outline = sdf.polygon(x, y, [(-0.1, -0.06), (0.03, -0.115), (0.11, 0.04), (-0.04, 0.1)])
        return sdf.trim(np.abs(length(x, y, z + 0.2) - 0.22) - 0.03, outline - 0.018, 0.03)

    part = Part(droplet if theme.body == "glass" else chip, theme.solid(theme.colors[index]))
    return shoot(Model([part], (-0.2, -0.2, 0.2, 0.2), 0.2))


def spark() -> Sprite:
    box = (-0.35, -0.35, 0.35, 0.35)
    x, y = pixel_grid(box, SCALE)
    rays = smooth(1.04, 0.88, np.sqrt(np.abs(x) / 0.36) + np.sqrt(np.abs(y) / 0.36))
    return finish(flat(WHITE, clamp(rays + 0.6 * bell(length(x, y), 0.13))), box, SCALE)
