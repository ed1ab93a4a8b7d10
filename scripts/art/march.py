"""Sphere tracing: turns a model made of distance fields into an anti-aliased picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from art import light, sdf
from art.light import KEY, VIEW, Material, Surface
from art.maths import Array, clamp, dot, smooth, unit, vec

Shape = Callable[[Array], Array]
Box = tuple[float, float, float, float]  # left, top, right, bottom

TOUCH = 0.0008
MAX_STEPS = 72
BATCH = 16384  # rays at a time: small enough to stay in the processor's cache
REFRACTIVE_INDEX = 1.45
TETRAHEDRON = (vec(1, -1, -1), vec(-1, -1, 1), vec(-1, 1, -1), vec(1, 1, 1))
# Eight samples of a pixel, no two in one row or column.
SUBPIXELS = np.array([(1, -3), (-1, 3), (5, 1), (-3, -5), (-5, 5), (-7, -1), (3, 7), (7, -7)]) / 16


@dataclass(frozen=True)
class Part:
    shape: Shape
    material: Material


@dataclass(frozen=True)
class Model:
    """Parts seen straight on, through `box`. They must lie within `depth` of z = 0."""

    parts: Sequence[Part]
    box: Box
    depth: float = 1.0

    def distance(self, p: Array) -> Array:
        return sdf.union(*(part.shape(p) for part in self.parts))


def pixel_grid(box: Box, scale: float) -> tuple[Array, Array]:
    """Pixel centres that divide the box exactly, so that tiles meet without a seam."""
    left, top, right, bottom = box
    width, height = round((right - left) * scale), round((bottom - top) * scale)
    x, y = np.meshgrid(
        left + (np.arange(width) + 0.5) * (right - left) / width,
        top + (np.arange(height) + 0.5) * (bottom - top) / height,
    )
    return x.astype(np.float32), y.astype(np.float32)


def render(model: Model, scale: float) -> Array:
    """A (4, height, width) picture in linear light with premultiplied alpha."""
    x, y = pixel_grid(model.box, scale)
    image = _sample(model, x.ravel(), y.ravel()).reshape(4, *x.shape)
    # Only pixels that break the gradient around them are worth more rays.
    seen = np.sqrt(image)
    edges = np.abs(seen - ndimage.uniform_filter(seen, (1, 3, 3))).max(axis=0) > 0.025
    offsets = (SUBPIXELS / scale).astype(np.float32)
    xs, ys = x[edges][:, None] + offsets[:, 0], y[edges][:, None] + offsets[:, 1]
    image[:, edges] = _sample(model, xs.ravel(), ys.ravel()).reshape(4, *xs.shape).mean(axis=2)
    return image


def _sample(model: Model, x: Array, y: Array) -> Array:
    out = np.zeros((4, x.size), np.float32)
    for start in range(0, x.size, BATCH):
        batch = slice(start, start + BATCH)
        points, hit = _trace(model, x[batch], y[batch])
        if hit.any():
            where = start + np.flatnonzero(hit)
            out[:3, where] = clamp(_shade(model, points.compress(hit, axis=1)))
            out[3, where] = 1
    return out


def _trace(model: Model, x: Array, y: Array) -> tuple[Array, Array]:
    z = np.full_like(x, model.depth)
    flying = np.arange(x.size)
    for step in range(MAX_STEPS):
        gap = model.distance(np.array([x[flying], y[flying], z[flying]]))
        # Rays that skim a surface would crawl for ever; the least step grows to move them on.
        z[flying] -= np.where(gap > TOUCH, np.maximum(gap, 1.5e-5 * step * step), gap)
        flying = flying[(gap > TOUCH) & (z[flying] > -model.depth)]
        if not flying.size:
            break
    hit = z > -model.depth
    hit[flying] = False
    return np.array([x, y, z]), hit


def _normal(shape: Shape, p: Array) -> Array:
    return unit(np.sum([corner * shape(p + 0.002 * corner) for corner in TETRAHEDRON], axis=0))


def _sunlit(model: Model, p: Array, normal: Array) -> Array:
    """A soft shadow, from how narrowly a ray to the key light misses everything."""
    start = p + 0.02 * normal
    clear = np.ones_like(p[0])
    for reach in (0.025, 0.05, 0.08, 0.12, 0.17, 0.24, 0.33, 0.45):
        clear = np.minimum(clear, model.distance(start + reach * KEY) / reach)
    return smooth(-0.25, 0.35, clear)


def _exposed(model: Model, p: Array, normal: Array) -> Array:
    hidden = [clamp(1 - model.distance(p + r * normal) / r) for r in (0.03, 0.08, 0.16)]
    return clamp(1 - 0.45 * np.sum(hidden, axis=0))


def _refract(ray: Array, normal: Array, ratio: float) -> Array:
    cosine = -dot(ray, normal)
    root = np.sqrt(clamp(1 - ratio * ratio * (1 - cosine * cosine)))
    return unit(ratio * ray + (ratio * cosine - root) * normal)


def _pass_through(shape: Shape, at: Surface) -> Array:
    """Follow rays into glass and out of its far side; return their last direction."""
    ray = _refract(-VIEW, at.normal, 1 / REFRACTIVE_INDEX)
    p = at.point + 0.02 * ray
    for _ in range(14):
        p = p - shape(p) * ray
    return _refract(ray, -_normal(shape, p), REFRACTIVE_INDEX)


def _shade(model: Model, points: Array) -> Array:
    nearest = np.argmin([part.shape(points) for part in model.parts], axis=0)
    owned = [(part, nearest == i) for i, part in enumerate(model.parts) if (nearest == i).any()]
    normals = np.empty_like(points)
    for part, mine in owned:
        normals[:, mine] = _normal(part.shape, points.compress(mine, axis=1))
    sunlit, exposed = _sunlit(model, points, normals), _exposed(model, points, normals)
    out = np.empty_like(points)
    for part, mine in owned:
        at = Surface(*(a.compress(mine, axis=-1) for a in (points, normals, sunlit, exposed)))
        if part.material.kind == "glass":
            out[:, mine] = light.glass(part.material, at, _pass_through(part.shape, at))
        elif part.material.kind == "metal":
            out[:, mine] = light.metal(part.material, at)
        else:
            out[:, mine] = light.coated(part.material, at)
    return out
