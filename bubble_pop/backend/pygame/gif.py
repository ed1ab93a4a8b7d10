"""Frames into an animated GIF."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

FRAME_MS = 50
UNCHANGED = 255  # the transparent palette entry
SCENERY = 0.4  # of the picture, if it all changes at once
Pixels = NDArray[np.uint8]


def _patch(picture: Pixels, changed: NDArray[np.bool_], is_scenery: bool) -> Image.Image:
    """The whole palette goes to what has changed. The quick way would put bands in a sky."""
    indices, palette = np.full(changed.shape, UNCHANGED, np.uint8), [0]
    if changed.any():
        method = Image.Quantize.MEDIANCUT if is_scenery else Image.Quantize.FASTOCTREE
        few = Image.fromarray(picture[changed][None]).quantize(UNCHANGED, method)
        indices[changed], palette = np.asarray(few)[0], few.getpalette() or palette
    patch = Image.fromarray(indices)
    patch.putpalette([*palette, *[0] * 768][:768])
    return patch


def encode(pictures: Iterator[Pixels]) -> bytes:
    """Frame by frame and only what changed: Pillow's own saver holds every frame in memory."""
    parts: list[bytes] = []
    last = None
    for picture in pictures:
        if last is None:
            blank = Image.new("P", picture.shape[1::-1])
            parts += GifImagePlugin.getheader(blank, info={"loop": 0})[0]
            last = ~picture
        differs = picture != last
        changed = differs[..., 0] | differs[..., 1] | differs[..., 2]  # far quicker than `any`
        rows, columns = (np.flatnonzero(changed.any(axis=axis)).tolist() or [0] for axis in (1, 0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        patch = _patch(picture[box], changed[box], changed.mean() > SCENERY)
        settings = {"duration": FRAME_MS, "transparency": UNCHANGED, "include_color_table": True}
        parts += GifImagePlugin.getdata(patch, (columns[0], rows[0]), disposal=1, **settings)
        last = picture
    return b"".join(parts) + b";"
