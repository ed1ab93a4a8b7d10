"""The baked sprites of one theme and of the cast, and pictures cut from them at a given size."""

import json
import math
from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Any

from bubble_pop.backend.drawing import Color, Image, Images
from bubble_pop.backend.rect import Rect
from bubble_pop.content import assets
from bubble_pop.view.drawing.sprite import Cut

CAST = "cast"  # the folder of what all themes share: the rivals, the map and the wardrobe
# A bubble or a button is cut at several sizes in a row, so the latest small originals are kept.
SMALL_KEPT = 6
LARGE = 70_000  # pixels

Entries = dict[str, tuple[str, dict[str, Any]]]  # each sprite's folder, and its manifest's entry


def _color(code: str) -> Color:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def _entries(folder: str, manifest: dict[str, Any]) -> Entries:
    return {name: (folder, entry) for name, entry in manifest["sprites"].items()}


class Baked:
    def __init__(self, images: Images, theme: str) -> None:
        self._images, self._theme = images, theme
        self._small = lru_cache(SMALL_KEPT)(images.load)
        with assets.opening("sprites", theme, "manifest.json") as path:
            manifest = json.loads(path.read_bytes())
            self.colors = [*map(_color, manifest["colors"])]
            self._backdrops = dict(manifest["backdrops"])
            self._entries = _entries(theme, manifest)

    def load(self, file: str) -> Image:
        return self._images.load(self._theme, file)

    def backdrop(self, shape: str) -> Image:
        with assets.opening("sprites", self._theme, "manifest.json"):
            file = self._backdrops[shape]
        return self.load(file)

    def cut(self, name: str, unit: float) -> Cut:
        """A sprite at `unit` pixels a bubble diameter."""
        if name not in self._entries:  # start-up does without the cast
            with assets.opening("sprites", CAST, "manifest.json") as path:
                self._entries |= _entries(CAST, json.loads(path.read_bytes()))
        with assets.opening("sprites", self._theme, "manifest.json"):
            folder, whole = self._entries[name]
            halved = "half" in whole and unit <= whole["half"]["scale"]
            x, y = (whole["half"] if halved else whole)["anchor"]
            # From the whole one, whose size is exact, which keeps tiles from showing seams.
            width, height = (max(1, round(side * unit / whole["scale"])) for side in whole["size"])
            is_large = math.prod(whole["size"]) / (4 if halved else 1) > LARGE
        load = self._images.load if is_large else self._small
        source = load(folder, f"{name}-half.webp" if halved else f"{name}.webp")
        anchor = x * width / source.size[0], y * height / source.size[1]
        return Cut(self._images.scaled(source, (width, height)), anchor)

    def layered(self, names: Iterable[str], unit: float) -> Cut:
        """Sprites over one another, anchor on anchor."""
        cuts = [self.cut(name, unit) for name in names]
        boxes = [Rect((-round(x), -round(y)), image.size) for image, (x, y) in cuts]
        whole = reduce(Rect.union, boxes)
        image = self._images.blank(whole.size, (0, 0, 0, 0))
        for cut, box in zip(cuts, boxes, strict=True):
            self._images.paste(image, cut.image, (box.x - whole.x, box.y - whole.y))
        return Cut(image, (-whole.x, -whole.y))

    def stretched(self, name: str, size: tuple[int, int], corner: float, unit: float) -> Image:
        """A button or panel of any size: `corner` diameters at each edge keep their shape."""
        size = max(1, size[0]), max(1, size[1])  # a layout may have run out of room
        edge = max(0, min(round(corner * unit), size[0] // 2, size[1] // 2))
        return self._images.stretched(self.cut(name, unit).image, size, edge, name == "panel")

    def release(self) -> None:
        self._small.cache_clear()
