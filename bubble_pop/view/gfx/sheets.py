"""The baked sheets of one theme and of the cast, and sprites cut from them at a given size."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from bubble_pop import assets

MENU_SHEET = "sheet-widgets-half"
CAST = "cast"  # the folder of what all themes share: the rivals, the map and the wardrobe


class Cut(NamedTuple):
    surface: Surface
    anchor: tuple[float, float]


class Frame(NamedTuple):
    folder: str
    sheet: str
    rect: Rect
    scale: float
    anchor: tuple[float, float]

    @classmethod
    def of(cls, folder: str, entry: dict[str, Any]) -> "Frame":
        x, y = entry["anchor"]
        return cls(folder, entry["sheet"], Rect(entry["rect"]), float(entry["scale"]), (x, y))


def _frames(folder: str, manifest: dict[str, Any]) -> dict[str, tuple[Frame, Frame]]:
    """Each sprite at half size and at full size."""
    return {
        name: (Frame.of(folder, entry.get("half", entry)), Frame.of(folder, entry))
        for name, entry in manifest["sprites"].items()
    }


def load(folder: str, file: str) -> Surface:
    with assets.opening("sprites", folder, file) as path:
        return pygame.image.load(path)


class Sheets:
    def __init__(self, theme: str) -> None:
        self._theme = theme
        self._images: dict[str, Surface] = {}
        with assets.opening("sprites", theme, "manifest.json") as path:
            manifest = json.loads(path.read_bytes())
            self.colors = [pygame.Color(color) for color in manifest["colors"]]
            self._backdrops = dict(manifest["backdrops"])
            self._frames = _frames(theme, manifest)

    def load(self, file: str) -> Surface:
        return load(self._theme, file)

    def backdrop(self, shape: str) -> Surface:
        with assets.opening("sprites", self._theme, "manifest.json"):
            file = self._backdrops[shape]
        return self.load(file)

    def _original(self, name: str, unit: float) -> tuple[Surface, Frame]:
        if name not in self._frames:  # start-up does without the cast
            with assets.opening("sprites", CAST, "manifest.json") as path:
                self._frames |= _frames(CAST, json.loads(path.read_bytes()))
        with assets.opening("sprites", self._theme, "manifest.json"):
            half, full = self._frames[name]
        frame = half if unit <= half.scale else full
        if frame.sheet not in self._images:
            self._images[frame.sheet] = load(frame.folder, frame.sheet)
        with assets.opening("sprites", frame.folder, frame.sheet):
            return self._images[frame.sheet].subsurface(frame.rect), frame

    def cut(self, name: str, unit: float) -> Cut:
        """A sprite at `unit` pixels a bubble diameter."""
        source, frame = self._original(name, unit)
        whole = self._frames[name][1]  # its size is exact, which keeps tiles from showing seams
        width, height = (max(1, round(side * unit / whole.scale)) for side in whole.rect.size)
        anchor = frame.anchor[0] * width / source.width, frame.anchor[1] * height / source.height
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
        """Drop the sheets, but for the one that nearly every change of screen needs."""
        self._images = {file: i for file, i in self._images.items() if file.startswith(MENU_SHEET)}
