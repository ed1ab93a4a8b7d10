"""Runs the recipes on every core and writes each theme's folder, and the cast's."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from PIL import Image
from tqdm import tqdm

from art import files, mascot
from art.catalog import backdrop, cast_recipes, recipes
from art.color import to_srgb
from art.maths import Array
from art.sprite import Sprite
from art.themes import THEMES

FOLDERS = (*THEMES, "cast")


def _book(folder: str) -> dict[str, Callable[[], Sprite]]:
    return recipes(THEMES[folder]) if folder in THEMES else cast_recipes()


def select(folder: str, patterns: list[str]) -> list[str]:
    pictures = [*(f"backdrop/{shape}" for shape in files.BACKDROPS), "icon"]
    names = [*(pictures if folder in THEMES else ()), *_book(folder)]
    return [name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns)]


def _save_backdrop(image: Array, path: Path) -> None:
    # Dither, and compression fine enough to keep some of it, stop the long gradients banding.
    noise = np.random.default_rng(0).uniform(-1, 1, image.shape[1:])
    pixels = np.rint(to_srgb(image) * 255 + noise).clip(0, 255).astype(np.uint8)
    Image.fromarray(pixels.transpose(1, 2, 0)).save(path, quality=92, subsampling=0, optimize=True)


def _make(name: str, folder: Path) -> files.Entry | None:
    """Write one picture. A sprite has an entry in the manifest."""
    if recipe := _book(folder.name).get(name):
        return files.write(folder, name, recipe())
    theme = THEMES[folder.name]
    if name == "icon":
        Image.fromarray(files.bleed(mascot.icon(theme.coat).pixels)).save(folder / "icon.png")
    else:
        shape = name.removeprefix("backdrop/")
        _save_backdrop(backdrop(theme, shape), folder / files.backdrop_file(shape))
    return None


def bake(names: list[str], folder: Path) -> None:
    """Bake `names` into one of the `FOLDERS`, keeping the other sprites that are there."""
    folder.mkdir(parents=True, exist_ok=True)
    entries = {}
    # Not concurrent.futures, whose empty messages hang under Wine. Not forked: a worker that
    # inherits SDL's handler ignores the signal that ends it.
    with get_context("spawn").Pool() as pool:
        jobs = {name: pool.apply_async(_make, (name, folder)) for name in names}
        for name, job in tqdm(jobs.items(), desc=folder.name, unit="sprite"):
            if entry := job.get():
                entries[name] = entry
    files.list_sprites(folder, THEMES.get(folder.name), entries, _book(folder.name))
