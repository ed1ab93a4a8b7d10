"""Writing each sprite to a file of its own, and the manifest that gives its scale and anchor."""

import json
from collections.abc import Container
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from scipy import ndimage

from art.cast import CAST
from art.hats import HATS
from art.launchers import LAUNCHERS
from art.maths import Array
from art.sprite import Sprite
from art.themes import Theme

BLEED = 8
CAST_SCALE = 128  # a rival beside the launcher; close-ups have twice that
# A family is the first part of a sprite's name.
REWARDS = ("award", *(f"hat-{key}" for key in HATS), *(f"launcher-{key}" for key in LAUNCHERS))
MAPS = tuple(f"map{chapter}" for chapter in range(1, 7))
GROUND = ("coast", "landmark", "patch", "trim")  # members of those that stay in the background
EXPEDITION = ("charm", "stop", "pack", "happening")
PICTURES = ("goal", "emblem", *MAPS, *REWARDS, *EXPEDITION)
# Lossy WebP halves the resolution of colour, which would show on small, saturated things.
LOSSY = ("launcher", "logo", "mascot", "blast", "bolt", *PICTURES, *CAST)
# The others also get a half-size copy, which is sharp up to 1080p and quicker to decode.
ONE_SIZE = ("logo", "special", "prize", "blast", "bolt", "face", "tile", *PICTURES)
BACKDROPS = {
    "wide": (2048, 1152),
    "tall": (1152, 2048),
    **{f"wide{chapter}": (1280, 720) for chapter in range(1, 7)},
    **{f"tall{chapter}": (720, 1280) for chapter in range(1, 7)},
}

Entry = dict[str, Any]


def backdrop_file(shape: str) -> str:
    """JPEG decodes faster at start-up; WebP halves the size of the chapters' two dozen."""
    return f"backdrop-{shape}.{'webp' if shape[-1].isdigit() else 'jpg'}"


def bleed(pixels: Array) -> Array:
    """Give clear pixels the nearest visible colour, or filtering would darken the edges."""
    distance, (rows, columns) = ndimage.distance_transform_edt(
        pixels[..., 3] == 0, return_indices=True
    )
    out = pixels.copy()
    out[..., :3] = pixels[rows, columns, :3] * (distance <= BLEED)[..., None]
    return out


def halve(sprite: Sprite) -> Sprite:
    picture = Image.fromarray(sprite.pixels)
    size = (-(-picture.width // 2), -(-picture.height // 2))
    pixels = np.array(picture.resize(size, Image.Resampling.LANCZOS))  # Pillow premultiplies
    pixels[..., :3] |= 1
    x, y = sprite.anchor
    anchor = round(x * size[0] / picture.width, 2), round(y * size[1] / picture.height, 2)
    return Sprite(pixels, sprite.scale / 2, anchor)


def _write(path: Path, sprite: Sprite, lossy: int | None, alpha: int = 100) -> Entry:
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = Image.fromarray(bleed(sprite.pixels))
    picture.save(path, lossless=not lossy, exact=True, quality=lossy or 80, alpha_quality=alpha)
    return {"size": picture.size, "scale": sprite.scale, "anchor": sprite.anchor}


def write(folder: Path, name: str, sprite: Sprite) -> Entry:
    """Gives its entry for the manifest."""
    family = name.partition("/")[0]
    small = family in CAST and sprite.scale == CAST_SCALE
    # Rewards are nearly always drawn much smaller than they are baked, which hides the loss.
    quality = 82 if family in REWARDS + EXPEDITION else 95 if small else 90
    if family in MAPS and name.partition("/")[2].startswith(GROUND):
        return _write(folder / f"{name}.webp", sprite, 76, alpha=30)
    entry = _write(folder / f"{name}.webp", sprite, quality if family in LOSSY else None)
    if not (small or family in ONE_SIZE):
        half = folder / f"{name}-half.webp"
        entry["half"] = _write(half, halve(sprite), 95 if family in LOSSY else None)
    return entry


def _entries(folder: Path) -> dict[str, Entry]:
    path = folder / "manifest.json"
    return json.loads(path.read_text())["sprites"] if path.exists() else {}


def list_sprites(
    folder: Path, theme: Theme | None, fresh: dict[str, Entry], known: Container[str]
) -> None:
    """Add these to the manifest, and delete the sprites that are not `known`."""
    entries = _entries(folder) | fresh
    for name in [name for name in entries if name not in known]:
        del entries[name]
        for file in (f"{name}.webp", f"{name}-half.webp"):
            (folder / file).unlink(missing_ok=True)
    manifest: dict[str, Any] = {"format": 1}
    if theme:
        manifest["colors"] = theme.colors
        manifest["backdrops"] = {shape: backdrop_file(shape) for shape in BACKDROPS}
    manifest["sprites"] = dict(sorted(entries.items()))
    (folder / "manifest.json").write_text(json.dumps(manifest) + "\n")


def load(folder: Path) -> dict[str, Sprite]:
    """The sprites already baked into a folder."""
    return {
        name: Sprite(
            np.asarray(Image.open(folder / f"{name}.webp").convert("RGBA")),
            entry["scale"],
            tuple(entry["anchor"]),
        )
        for name, entry in _entries(folder).items()
    }
