"""Aero's backdrop: light, not solids, so it is painted rather than marched."""

from collections.abc import Sequence

import numpy as np

from art.color import WHITE, ramp, rgb
from art.march import pixel_grid
from art.maths import Array, bell, clamp, length, mix, smooth

SKY = ((0, "#e2e0ff"), (0.14, "#d0d0ff"), (0.4, "#aab2ff"), (0.66, "#9cd2ff"), (0.8, "#dcf6ff"))
# Height, swing, frequency, phase, colour at the crest, colour in the depths.
Wave = tuple[float, float, float, float, str, str]
WAVES = (
    (0.73, 0.028, 4.6, 0.4, "#b4e4ff", "#8fa4ff"),
    (0.79, 0.04, 3.4, 2.6, "#8fd8ff", "#6f82f5"),
    (0.86, 0.045, 2.9, 4.9, "#8fb4ff", "#6660e8"),
    (0.94, 0.04, 3.7, 1.2, "#7cd0ff", "#4c58dc"),
)
# Height, slope, swing, phase, width, colour.
RIBBONS = (
    (0.44, -0.16, 0.1, 0.6, 0.1, "#ffffff"),
    (0.5, -0.08, 0.09, 2.0, 0.07, "#a0f4ff"),
    (0.38, 0.1, 0.07, 4.1, 0.06, "#f4d4ff"),
)


def _rays(color: Array, x: Array, y: Array, left: float) -> Array:
    dx, dy = x - left - 0.05, y + 0.18
    angle = np.arctan2(dy, dx)
    beams = smooth(-0.4, 1.8, np.sin(angle * 21) + 0.7 * np.sin(angle * 37 + 1))
    return mix(
        color, WHITE, 0.7 * bell(length(dx, dy), 0.45) + 0.3 * beams * bell(length(dx, dy), 0.95)
    )


def ribbons(color: Array, x: Array, y: Array) -> Array:
    """Twisting sheets of glass, brightest where they are seen edge on."""
    for height, slope, swing, phase, width, tint in RIBBONS:
        middle = y - height - slope * x - swing * np.sin(3.1 * x + phase)
        half = width * np.sin(2.3 * x + 1.7 * phase)
        across = np.abs(middle) / (np.abs(half) + 0.002)
        sheet = smooth(0.001, -0.001, np.abs(middle) - np.abs(half))
        sheet = sheet * (0.1 + 0.32 * clamp(across) ** 3)
        edges = bell(middle - half, 0.0013) + 0.6 * bell(middle + half, 0.001)
        threads = sum(bell(middle - half * k, 0.0008) for k in (1.25, 1.45, 1.6))
        glow = 0.25 * bell(middle - half, 0.018)
        color = mix(color, rgb(tint), clamp(sheet + 0.7 * edges + 0.25 * threads + glow))
    return color


def waves(color: Array, x: Array, y: Array, swell: Sequence[Wave], foam: str) -> Array:
    for height, swing, frequency, phase, crest, depths in swell:
        angle = frequency * x + phase
        below = y - height - swing * (np.sin(angle) + 0.25 * np.sin(2.1 * angle + 1))
        water = mix(rgb(crest), rgb(depths), smooth(0, 0.13, below))
        facing = smooth(0.8, -1, np.cos(angle))  # slopes that rise to the right face the light
        gloss = smooth(0.002, -0.002, below - 0.006 - 0.03 * facing) * smooth(0.06, -0.02, below)
        water = mix(water, rgb(foam), 0.45 * gloss * facing)
        color = mix(color, water, 0.8 * smooth(-0.0008, 0.0008, below))
        color = mix(color, rgb(foam), bell(below, 0.0014) * (0.4 + 0.55 * facing))
        color = mix(color, rgb(foam), 0.16 * bell(below, 0.014))
    return color


def _glints(color: Array, x: Array, y: Array, half_width: float) -> Array:
    rng = np.random.default_rng(7)
    for u, v, size in rng.uniform((-1, 0.16, 0.004), (1, 0.92, 0.016), (46, 3)).tolist():
        near = (np.abs(x - u * half_width) < 0.04) & (np.abs(y - v) < 0.04)
        dx, dy = x[near] - u * half_width, y[near] - v
        cross = bell(dx, size) * bell(dy, 0.0009) + bell(dy, size) * bell(dx, 0.0009)
        glint = clamp(0.8 * cross + 0.45 * bell(length(dx, dy), 0.45 * size))
        color[:, near] = mix(color[:, near], WHITE, glint)
    return color


def backdrop(width: int, height: int) -> Array:
    """A (3, height, width) picture in linear light."""
    half_width = width / height / 2
    x, y = (axis.ravel() for axis in pixel_grid((-half_width, 0, half_width, 1), height))
    color = _rays(ramp(y, SKY), x, y, -half_width)
    # A tall picture squeezes the curves, or it would show too little of each.
    along = x * max(1, 0.5 / half_width)
    color = waves(ribbons(color, along, y), along, y, WAVES, "#ffffff")
    return _glints(color, x, y, half_width).reshape(3, height, width)
