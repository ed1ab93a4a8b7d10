"""Text, drawn by SDL_ttf or Pillow."""

from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Protocol

import pygame
import pygame.freetype
from pygame import Surface

from bubble_pop.backend.drawing import (
    ASCENT,
    FACES,
    FREDOKA,
    HEIGHT,
    NOTO,
    NUNITO,
    NUNITO_WEIGHT,
    PLAIN,
    TALL_MARKS,
    Color,
)
from bubble_pop.backend.pygame import system_fonts

FONTS_KEPT = 16


class Font(Protocol):
    def size(self, text: str, /) -> tuple[int, int]: ...
    def render(self, text: str, antialias: bool, color: Color, /) -> Surface: ...


@cache
def file(face: str) -> str | None:
    if face == NUNITO:
        return str(files("fontpkg_nunito") / "files" / "Nunito[wght].ttf")
    if face == NOTO:
        return str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf")
    if face == FREDOKA:  # not from the package's own list, which is empty under `Games [new]`
        return str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf")
    return None if face == PLAIN else face  # pygame's own, or the file of one of the system's


@cache
def _checker(face: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file(face), 12)


@lru_cache(8192)
def has(face: str, letter: str) -> bool:
    if face == PLAIN and system_fonts.code(letter):  # its few of Arabic would not join the rest
        return False
    drawable = letter.isprintable() or letter == "\N{IDEOGRAPHIC SPACE}"
    return drawable and any(_checker(face).get_metrics(letter))


def system_face(letter: str) -> str | None:
    for face in system_fonts.fonts_for(letter):
        with suppress(OSError, RuntimeError):  # a damaged font
            if has(face, letter):
                return face
    return None


@lru_cache(FONTS_KEPT)
class _Variable:
    """Nunito, by Pillow, since pygame opens a variable font only at its thinnest."""

    def __init__(self, size: int, outline: int) -> None:
        from PIL import ImageFont  # slow to import, and English does without

        basic = ImageFont.Layout.BASIC  # the other depends on what the system has installed
        self._font = ImageFont.truetype(file(NUNITO) or "", size, layout_engine=basic)
        self._font.set_variation_by_axes([NUNITO_WEIGHT])
        self._size, self._outline = size, outline

    def size(self, text: str) -> tuple[int, int]:
        rims = 2 * self._outline
        return round(self._font.getlength(text)) + rims, round(self._size * HEIGHT) + rims

    def render(self, text: str, antialias: bool, color: Color) -> Surface:
        from PIL import Image, ImageDraw

        rim, (width, height) = self._outline, self.size(text)
        mask = Image.new("L", (max(1, width), height))
        style: dict[str, Any] = {"font": self._font, "anchor": "ls", "stroke_width": rim}
        ImageDraw.Draw(mask).text((rim, rim + round(self._size * ASCENT)), text, 255, **style)
        image = Image.new("RGB", mask.size, color)
        image.putalpha(mask)
        return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


class _Aligned:
    """A font with other proportions, moved to sit on Fredoka One's line."""

    def __init__(self, font: pygame.Font, spare: float) -> None:
        self._font = font
        self._spare = round(font.point_size * spare) + font.outline

    def size(self, text: str) -> tuple[int, int]:
        system_fonts.shape(self._font, text)
        return self._font.size(text)[0], round(self._font.point_size * HEIGHT) + 2 * self._spare

    def render(self, text: str, antialias: bool, color: Color) -> Surface:
        font, (width, height) = self._font, self.size(text)
        line = Surface((max(1, width), height), pygame.SRCALPHA)
        line.fill((*color, 0))
        if width:
            top = self._spare + round(font.point_size * ASCENT) + font.outline - font.get_ascent()
            line.blit(font.render(text, antialias, color), (0, top))
        return line


@cache
def _opened(face: str) -> pygame.Font:
    """One of each, resized: a font that is opened takes a millisecond over its first letter."""
    pygame.font.init()
    return pygame.Font(file(face))


def _font(size: int, face: str, outline: int = 0) -> Font:
    """It is good until the next call."""
    size = max(4, size)
    if face == NUNITO:
        return _Variable(size, outline)
    opened = _opened(face)
    if (opened.point_size, opened.outline) != (size, outline):  # or it forgets its letters
        opened.point_size, opened.outline = size, outline
    return opened if face == FREDOKA else _Aligned(opened, 0 if face in FACES else TALL_MARKS)


def width(text: str, face: str, size: int) -> int:
    return _font(size, face).size(text)[0]


def write(text: str, face: str, size: int, color: Color, outline: int = 0) -> Surface:
    return _font(size, face, outline).render(text, True, color)
