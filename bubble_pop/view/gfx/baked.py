"""The baked sprites of one theme and of the cast, and pictures cut from them at a given size."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import pygame
from pygame import Surface

from bubble_pop import assets
from bubble_pop.view.gfx.sprite import Cut

CAST = "cast"  # the folder of what all themes share: the rivals, the map and the wardrobe
ORIGINALS_KEPT = 16  # a bubble or a button is cut at several sizes in a row

Entries = dict[str, tuple[str, dict[str, Any]]]  # each sprite's folder, and its manifest's entry


def load(folder: str, file: str) -> Surface:
    with assets.opening("sprites", folder, file) as path:
        return pygame.image.load(path)


def _entries(folder: str, manifest: dict[str, Any]) -> Entries:
    return {name: (folder, entry) for name, entry in manifest["sprites"].items()}


class Baked:
    def __init__(self, theme: str) -> None:
        self._theme = theme
        self._original = lru_cache(ORIGINALS_KEPT)(load)
        with assets.opening("sprites", theme, "manifest.json") as path:
            manifest = json.loads(path.read_bytes())
            self.colors = [pygame.Color(color) for color in manifest["colors"]]
            self._backdrops = dict(manifest["backdrops"])
            self._entries = _entries(theme, manifest)

    def load(self, file: str) -> Surface:
        return load(self._theme, file)

    def backdrop(self, shape: str) -> Surface:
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
        source = self._original(folder, f"{name}-half.webp" if halved else f"{name}.webp")
        anchor = x * width / source.width, y * height / source.height
        return Cut(pygame.transform.smoothscale(source, (width, height)), anchor)

    def layered(self, names: Iterable[str], unit: float) -> Cut:
        """Sprites over one another, anchor on anchor."""
        cuts = [self.cut(name, unit) for name in names]
        boxes = [image.get_rect(x=-round(x), y=-round(y)) for image, (x, y) in cuts]
        whole = boxes[0].unionall(boxes)
        surface = Surface(whole.size, pygame.SRCALPHA)
        for cut, box in zip(cuts, boxes, strict=True):
            surface.blit(cut.surface, box.move(-whole.x, -whole.y))
        return Cut(surface, (-whole.x, -whole.y))

    def stretched(self, name: str, size: tuple[int, int], corner: float, unit: float) -> Surface:
        """A button or panel of any size: `corner` diameters at each edge keep their shape."""
        source = self.cut(name, unit).surface
        edge = min(round(corner * unit), size[0] // 2, size[1] // 2)

        def thirds(length: int) -> list[tuple[int, int]]:
            return [(0, edge), (edge, length - 2 * edge), (length - edge, edge)]

        plate = Surface(size, pygame.SRCALPHA, 32, source.get_masks())
        for (sx, sw), (x, w) in zip(thirds(source.width), thirds(size[0]), strict=True):
            for (sy, sh), (y, h) in zip(thirds(source.height), thirds(size[1]), strict=True):
                if (x, y) == (edge, edge) and name == "panel":  # its middle is one colour
                    plate.fill(source.get_at(source.get_rect().center), (x, y, w, h))
                elif w and h:
                    part = source.subsurface(sx, sy, max(1, sw), max(1, sh))
                    pygame.transform.smoothscale(part, (w, h), plate.subsurface(x, y, w, h))
        return plate

    def release(self) -> None:
        self._original.cache_clear()
