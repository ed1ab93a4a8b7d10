"""The one studio every solid is lit in, and how each kind of surface answers it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from art import sdf
from art.color import WHITE, deepen, luminance, overexposed, ramp, rgb
from art.maths import Array, bell, clamp, dot, mix, smooth, unit, vec

KEY = unit(vec(-0.48, -0.66, 0.58))
VIEW = vec(0, 0, 1)
HALFWAY = unit(KEY + VIEW)
BOUNCE = unit(vec(0.5, 0.85, -0.05))
WINDOW_ACROSS = unit(vec(0.66, -0.48, 0))
WINDOW_UP = np.cross(KEY, WINDOW_ACROSS, axis=0)
ZENITH = unit(vec(-0.4, -0.92, 0))
SKY = vec(0.85, 0.9, 1.0)

# What a mirror sees from the floor up to the zenith. The hard horizon is what reads as chrome.
SURROUNDINGS = (
    (-1.0, "#d0ecff"),
    (-0.7, "#7880d0"),
    (-0.3, "#22245e"),
    (-0.2, "#3c4390"),
    (-0.1, "#ffffff"),
    (0.25, "#8fa8e8"),
    (0.6, "#ffffff"),
    (1.0, "#e6eeff"),
)


@dataclass(frozen=True)
class Material:
    """`color` is "#rrggbb", or a function from points to linear colours."""

    color: str | Callable[[Array], Array]
    kind: Literal["coated", "glass", "metal"] = "coated"
    gloss: float = 1.0  # strength of the clear coat's reflections
    glow: float = 0.0  # share of the colour that ignores shade: lamps, skin, thin sugar
    grain: float = 0.0  # roughness of the body under the coat
    shade: str | None = None  # tint of the light that scatters into shadows, in skin or cream

    def albedo(self, p: Array) -> Array:
        return rgb(self.color) if isinstance(self.color, str) else self.color(p)


@dataclass(frozen=True)
class Surface:
    """What the marcher found where its rays landed."""

    point: Array
    normal: Array
    sunlit: Array  # 0 in the key light's shadow
    exposed: Array  # 0 in a crevice that ambient light cannot reach

    @property
    def mirror(self) -> Array:
        return np.asarray(2 * self.normal[2] * self.normal - VIEW)

    @property
    def grazing(self) -> Array:
        return clamp(1 - self.normal[2])


def window(direction: Array, panes: bool) -> Array:
    """How much of the key light, a rounded window, lies in this direction."""
    facing = np.maximum(dot(direction, KEY), 0.05)
    u, v = dot(direction, WINDOW_ACROSS) / facing, dot(direction, WINDOW_UP) / facing
    if not panes:
        return smooth(0.07, -0.07, sdf.rect(u, v, 0.55, 0.36, 0.35))
    bars = smooth(0.012, 0.032, np.minimum(np.abs(u), np.abs(v)))
    return np.asarray(smooth(0.025, -0.025, sdf.rect(u, v, 0.52, 0.46, 0.24)) * (0.6 + 0.4 * bars))


def skylight(direction: Array) -> Array:
    """The bright wall around the window, which fades downwards and ends in a crisp edge."""
    dome = smooth(0.4, 0.45, dot(direction, unit(vec(-0.36, -0.76, 0.54))))
    return np.asarray(dome * (0.04 + 0.6 * smooth(0.1, 1.25, dot(direction, ZENITH)) ** 2))


def coated(material: Material, at: Surface) -> Array:
    """A diffuse body under a clear coat."""
    color, body = material.albedo(at.point), at.normal
    if material.grain:
        waves = np.sin(at.point * 83 + 2.5 * np.sin(at.point[[1, 2, 0]] * 61))
        body = unit(body + material.grain * waves)
    direct = smooth(-0.2, 1.0, dot(body, KEY)) * (0.3 + 0.7 * at.sunlit)
    bounce = 0.75 * smooth(0.55, 1.0, dot(body, BOUNCE))
    limb = 1 - 0.8 * smooth(0.6, 0.95, at.grazing)  # a dark edge parts neighbours of one colour
    lit = (0.02 + 1.08 * direct + bounce) * limb * (0.35 + 0.65 * at.exposed)
    shade = color * rgb(material.shade) if material.shade else deepen(color)
    out = mix(shade * (0.55 + 0.45 * at.exposed), color, mix(lit, 1.0, material.glow))
    bright = np.sqrt(color)  # lighter without going grey
    sheen = 0.75 * clamp(dot(body, HALFWAY)) ** 12 * at.sunlit
    rim = smooth(0.6, 0.95, dot(at.normal, BOUNCE)) * bell(at.grazing - 0.6, 0.1) * at.exposed
    out = mix(out, bright, (sheen + rim) * (0.08 + 0.92 * material.gloss))
    coat = 0.95 * window(at.mirror, False) * at.sunlit + 0.55 * skylight(at.mirror)
    return mix(out, mix(bright, WHITE, smooth(0, 0.6, coat)), material.gloss * clamp(coat))


def metal(material: Material, at: Surface) -> Array:
    tint = material.albedo(at.point)
    seen = ramp(dot(at.mirror, ZENITH), SURROUNDINGS)
    warmth = smooth(0.1, 0.4, tint[0] - tint[2])  # gold must not pick up the blue surroundings
    out = mix(seen * tint, mix(0.6 * deepen(tint), tint, luminance(seen)), warmth)
    out = out * (0.35 + 0.65 * at.exposed) * (0.65 + 0.35 * at.sunlit)
    return mix(out, WHITE, window(at.mirror, False) * at.sunlit)


def glass(material: Material, at: Surface, leaving: Array) -> Array:
    """Tinted glass. `leaving` is each ray's direction after refraction in and out again."""
    color = material.albedo(at.point)
    # Rays that enter low down are bent up towards the light, and pool there as the caustic.
    towards_light = dot(leaving, ZENITH)
    through = smooth(0.75, 0.25, at.grazing)
    lit = smooth(-0.7, 0.3, towards_light) * through
    out = mix(0.85 * deepen(color), color, mix(lit, 1.0, material.glow))
    pool = clamp(towards_light / 0.62) ** 2.4 * smooth(0.6, 0.3, at.grazing)
    out = mix(out, overexposed(color), pool)
    # The far wall mirrors the window back, upside down, as a thin arc.
    arc = smooth(0.62, 0.8, towards_light) * bell(at.grazing - 0.53, 0.055)
    out = mix(out, WHITE, 0.45 * pool**3 + 0.6 * arc)
    out = out * (0.5 + 0.5 * at.exposed) * (0.8 + 0.2 * at.sunlit)
    fresnel = 0.6 * smooth(0.5, 0.7, at.grazing) * smooth(0.82, 0.7, at.grazing)
    out = mix(out, mix(color, SKY, 0.1), material.gloss * fresnel)
    sky = skylight(at.mirror)
    out = mix(out, mix(overexposed(color), WHITE, sky), material.gloss * clamp(1.5 * sky))
    highlight = mix(overexposed(color), WHITE, material.gloss)
    return mix(out, highlight, 0.97 * window(at.mirror, True) * at.sunlit)
