"""Runs the recipes on every core and writes each theme's folder."""

from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
from PIL import Image
from tqdm import tqdm

from art import mascot, sheets
from art.catalog import SCENERY, recipes
from art.color import to_srgb
from art.maths import Array
from art.sprite import Sprite
from art.themes import THEMES, Theme


def select(theme: Theme, pattern: str) -> list[str]:
    names = [*(f"backdrop/{shape}" for shape in sheets.BACKDROPS), "icon", *recipes(theme)]
    return [name for name in names if fnmatchcase(name, pattern)]


def _save_backdrop(image: Array, path: Path) -> None:
    # Dither, and JPEG fine enough to keep some of it, stop the long gradients banding.
    noise = np.random.default_rng(0).uniform(-1, 1, image.shape[1:])
    pixels = np.rint(to_srgb(image) * 255 + noise).clip(0, 255).astype(np.uint8)
    Image.fromarray(pixels.transpose(1, 2, 0)).save(path, quality=92, subsampling=0, optimize=True)


def _make(theme_name: str, name: str, folder: Path) -> Sprite | None:
    """Return a sprite for packing, or write a picture that is a file of its own."""
    theme = THEMES[theme_name]
    if name == "icon":
        Image.fromarray(sheets.bleed(mascot.icon(theme.coat).pixels)).save(folder / "icon.png")
    elif name.startswith("backdrop/"):
        shape = name.removeprefix("backdrop/")
        image = SCENERY[theme_name](*sheets.BACKDROPS[shape])
        _save_backdrop(image, folder / sheets.backdrop_file(shape))
    else:
        return recipes(theme)[name]()
    return None


def bake(theme: Theme, names: list[str], folder: Path) -> None:
    """Bake `names` into `folder`, keeping the other sprites that are there."""
    folder.mkdir(parents=True, exist_ok=True)
    known = recipes(theme)
    sprites = {} if set(known) <= set(names) else sheets.load(folder)
    with ProcessPoolExecutor() as pool:
        jobs = {name: pool.submit(_make, theme.name, name, folder) for name in names}
        for name, job in tqdm(jobs.items(), desc=theme.name, unit="sprite"):
            if sprite := job.result():
                sprites[name] = sprite
    sheets.save(folder, theme, {name: sprites[name] for name in known if name in sprites})
