"""Colour in linear light, and its conversion to and from sRGB."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from art.maths import Array, clamp, mix, smooth, vec

WHITE = vec(1, 1, 1)


def to_linear(srgb: Array) -> Array:
    return np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: Array) -> Array:
    c = clamp(linear)
    return np.where(c <= 0.0031308, c * 12.92, 1.055 * c ** (1 / 2.4) - 0.055)


@cache
def rgb(code: str) -> Array:
    """The linear colour of "#rrggbb"."""
    return to_linear(vec(*(byte / 255 for byte in bytes.fromhex(code[1:]))))


def luminance(color: Array) -> Array:
    return np.asarray(0.2126 * color[0] + 0.7152 * color[1] + 0.0722 * color[2])


def deepen(color: Array) -> Array:
    """A colour as it looks in shadow: darker, richer, and never grey.

    Darkened yellow reads as olive, so yellows lose green faster than red and turn golden.
    """
    r, g, b = color
    peak = color.max(axis=0) + 1e-6
    yellowness = smooth(0.15, 0.6, (np.minimum(r, g) - b) / peak)
    richer = color * (0.45 + 0.55 * color / peak)
    return np.asarray(richer * mix(vec(0.27, 0.19, 0.3), vec(0.8, 0.33, 0.1), yellowness))


def overexposed(color: Array) -> Array:
    """Very bright light spills into neighbouring hues: red to orange, blue to cyan."""
    r, g, b = color
    return clamp(color + 0.04 + np.array([0.4 * g * (1 - b), 0.24 * r + 0.42 * b, 0.14 * g]))


def ramp(t: Array, stops: Sequence[tuple[float, str]]) -> Array:
    """A gradient through (position, colour) stops, in ascending order."""
    places = [place for place, _ in stops]
    colors = np.hstack([rgb(code) for _, code in stops])
    return np.array([np.interp(t, places, channel) for channel in colors], np.float32)


def paint(under: Array, over: Array, distance: Array, soft: float = 0.003) -> Array:
    """Lay `over` on `under` wherever a signed distance is negative."""
    return mix(under, over, smooth(soft, -soft, distance))
