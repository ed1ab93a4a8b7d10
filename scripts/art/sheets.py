"""Packing sprites into sheets, and the manifest that says where each one is."""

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
from art.poses import CHORES
from art.sprite import Sprite
from art.themes import Theme

MAX_SIDE = 2048
PADDING = 4
BLEED = 8
CAST_SCALE = 128  # a rival beside the launcher; close-ups have twice that
# The game decodes a whole sheet to get one sprite, so what is not always needed is kept apart.
OWN_SHEETS = (
    "launcher",
    "logo",
    "mascot",
    "special",
    "prize",
    "blast",
    "bolt",
    "wheel",
    "face",
    "goal",
)
# Families in the cast's folder besides the rivals, each on one lossy sheet.
REWARDS = (*(f"hat-{key}" for key in HATS), *(f"launcher-{key}" for key in LAUNCHERS))
EXTRAS = (*(f"map{chapter}" for chapter in range(1, 7)), *REWARDS)
MOODS = ("mascot/cheer", "mascot/worry", "mascot/slump")
WIDGETS = ("button", "button_primary", "panel", "plaque", "badge")
# Lossy WebP halves the resolution of colour, which would show on small, saturated things.
LOSSY = (
    "launcher",
    "logo",
    "mascot",
    "moods",
    "blast",
    "bolt",
    "mascot-chores",
    "goal",
    *CAST,
    *EXTRAS,
)
# These also get a half-size copy, which is sharp up to 1080p and quick to decode at launch.
HALVED = (
    "field",
    "frames",
    "launcher",
    "mascot",
    "moods",
    "wheel",
    "widgets",
    "mascot-chores",
    *CAST,
)
BACKDROPS = {
    "wide": (2048, 1152),
    "tall": (1152, 2048),
    **{f"wide{chapter}": (1280, 720) for chapter in range(1, 7)},
    **{f"tall{chapter}": (720, 1280) for chapter in range(1, 7)},
}

Page = dict[str, tuple[int, int]]


def backdrop_file(shape: str) -> str:
    """JPEG decodes faster at start-up; WebP halves the size of the chapters' two dozen."""
    return f"backdrop-{shape}.{'webp' if shape[-1].isdigit() else 'jpg'}"


def pack(sprites: dict[str, Sprite]) -> list[Page]:
    """Shelves, tallest first. Each page maps names to their top-left corners."""
    pages: list[Page] = [{}]
    x = y = next_shelf = PADDING
    for name in sorted(sprites, key=lambda name: (-len(sprites[name].pixels), name)):
        height, width = sprites[name].pixels.shape[:2]
        if max(width, height) + 2 * PADDING > MAX_SIDE:
            raise ValueError(f"{name} is {width}×{height} pixels: too large for a sheet")
        if x + width + PADDING > MAX_SIDE:
            x, y = PADDING, next_shelf
        if y + height + PADDING > MAX_SIDE:
            pages.append({})
            x = y = next_shelf = PADDING
        pages[-1][name] = (x, y)
        x += width + PADDING
        next_shelf = max(next_shelf, y + height + PADDING)
    return pages


def bleed(pixels: Array) -> Array:
    """Give clear pixels the nearest visible colour, or filtering would darken the edges."""
    distance, (rows, columns) = ndimage.distance_transform_edt(
        pixels[..., 3] == 0, return_indices=True
    )
    out = pixels.copy()
    out[..., :3] = pixels[rows, columns, :3] * (distance <= BLEED)[..., None]
    return out


def _compose(page: Page, sprites: dict[str, Sprite]) -> Image.Image:
    width = max(x + sprites[name].pixels.shape[1] for name, (x, _) in page.items())
    height = max(y + sprites[name].pixels.shape[0] for name, (_, y) in page.items())
    sheet = np.zeros((height + PADDING, width + PADDING, 4), np.uint8)
    for name, (x, y) in page.items():
        pixels = sprites[name].pixels
        sheet[y : y + pixels.shape[0], x : x + pixels.shape[1]] = pixels
    return Image.fromarray(bleed(sheet))


def group_of(name: str) -> str:
    """Which set of sheets a sprite is packed on."""
    family, _, member = name.partition("/")
    if family in CAST or family in EXTRAS:
        return family
    if member in CHORES:
        return f"{family}-chores"
    if name.startswith(MOODS):
        return "moods"
    if family.startswith("frame"):
        return "frames"
    if family in WIDGETS:
        return "widgets"
    return family if family in OWN_SHEETS else "field"


def _entries(folder: Path) -> dict[str, dict[str, Any]]:
    path = folder / "manifest.json"
    return json.loads(path.read_text())["sprites"] if path.exists() else {}


def _quality(group: str) -> int:
    """Rewards are nearly always drawn much smaller than they are baked, which hides the loss."""
    if group in REWARDS:
        return 82
    return 95 if "half" in group else 90


def _write(folder: Path, group: str, sprites: dict[str, Sprite]) -> dict[str, dict[str, Any]]:
    lossy = group.removesuffix("-half") in LOSSY
    entries = {}
    for number, page in enumerate(pack(sprites)):
        file = f"sheet-{group}{number}.webp"
        _compose(page, sprites).save(
            folder / file,
            lossless=not lossy,
            exact=True,
            quality=_quality(group) if lossy else 80,
        )
        for name, (x, y) in page.items():
            sprite = sprites[name]
            entries[name] = {
                "sheet": file,
                "rect": [x, y, sprite.pixels.shape[1], sprite.pixels.shape[0]],
                "scale": sprite.scale,
                "anchor": sprite.anchor,
            }
    return entries


def halve(sprite: Sprite) -> Sprite:
    picture = Image.fromarray(sprite.pixels)
    size = (-(-picture.width // 2), -(-picture.height // 2))
    pixels = np.array(picture.resize(size, Image.Resampling.LANCZOS))  # Pillow premultiplies
    pixels[..., :3] |= 1
    x, y = sprite.anchor
    anchor = round(x * size[0] / picture.width, 2), round(y * size[1] / picture.height, 2)
    return Sprite(pixels, sprite.scale / 2, anchor)


def _write_group(folder: Path, group: str, members: dict[str, Sprite]) -> dict[str, dict[str, Any]]:
    """A rival's poses that are baked small have no full size, and join the halves as they are."""
    small = {name: s for name, s in members.items() if group in CAST and s.scale == CAST_SCALE}
    full = {name: sprite for name, sprite in members.items() if name not in small}
    entries = _write(folder, group, full)
    if group in HALVED:
        halves = small | {name: halve(sprite) for name, sprite in full.items()}
        for name, entry in _write(folder, f"{group}-half", halves).items():
            entries[name] = entries[name] | {"half": entry} if name in full else entry
    return entries


def save(
    folder: Path, theme: Theme | None, fresh: dict[str, Sprite], known: Container[str]
) -> None:
    """Rewrite the sheets that hold a fresh sprite, and forget sprites that are not `known`."""
    entries = {name: entry for name, entry in _entries(folder).items() if name in known}
    sprites = {name: sprite for name, sprite in load(folder).items() if name in known} | fresh
    for group in {group_of(name) for name in fresh}:
        members = {name: sprite for name, sprite in sprites.items() if group_of(name) == group}
        entries |= _write_group(folder, group, members)
    manifest: dict[str, Any] = {"format": 1}
    if theme:
        manifest["colors"] = theme.colors
        manifest["backdrops"] = {shape: backdrop_file(shape) for shape in BACKDROPS}
    manifest["sprites"] = dict(sorted(entries.items()))
    (folder / "manifest.json").write_text(json.dumps(manifest) + "\n")
    used = {
        size["sheet"] for entry in entries.values() for size in (entry, entry.get("half", entry))
    }
    for path in folder.glob("sheet-*.webp"):
        if path.name not in used:
            path.unlink()


def load(folder: Path) -> dict[str, Sprite]:
    """The sprites already baked into a folder."""
    entries = _entries(folder)
    files = {entry["sheet"] for entry in entries.values()}
    sheets = {file: np.asarray(Image.open(folder / file).convert("RGBA")) for file in files}
    sprites = {}
    for name, entry in entries.items():
        x, y, width, height = entry["rect"]
        pixels = sheets[entry["sheet"]][y : y + height, x : x + width]
        sprites[name] = Sprite(pixels, entry["scale"], tuple(entry["anchor"]))
    return sprites
