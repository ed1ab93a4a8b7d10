"""The typefaces, and which of them draws what."""

import itertools
import threading
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Protocol

import pygame
import pygame.freetype
from font_fredoka_one import font_files
from pygame import Surface

from bubble_pop import words
from bubble_pop.view.gfx.theme import Color

# In order: the first that has all of a language's letters is that language's.
FREDOKA, NUNITO, NOTO, PYGAME = FACES = ("Fredoka One", "Nunito", "Noto Sans CJK JP", "pygame's")
NUNITO_WEIGHT = 900  # as heavy as Fredoka One
ASCENT, HEIGHT = 0.974, 1.21  # Fredoka One's, in ems, so that every face sits on the same line
# Fonts lack these, and once a line is broken they are only spaces.
SPACES = str.maketrans("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", "  ")
FONTS_KEPT = 16
FIRST_CJK = "\u2e80"

Run = tuple[str, str]  # text, and its face


class Font(Protocol):
    def size(self, text: str, /) -> tuple[int, int]: ...
    def render(self, text: str, antialias: bool, color: Color, /) -> Surface: ...


@cache
def file(face: str) -> str | None:
    if face == NUNITO:
        return str(files("fontpkg_nunito") / "files" / "Nunito[wght].ttf")
    if face == NOTO:
        return str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf")
    return font_files["FredokaOne"] if face == FREDOKA else None  # which adds Greek


@cache
def _checker(face: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file(face), 12)


@lru_cache(8192)
def has(face: str, letter: str) -> bool:
    drawable = letter.isprintable() or letter == "\N{IDEOGRAPHIC SPACE}"
    return drawable and any(_checker(face).get_metrics(letter))


def _covers(face: str, text: str) -> bool:
    return all(has(face, letter) for letter in text)


@lru_cache(1)
def _face_for(letters: str) -> str:
    letters = letters.translate(SPACES).replace("\n", "")
    return next((face for face in FACES if _covers(face, letters)), FREDOKA)


def usual() -> str:
    """The language's."""
    return _face_for(words.letters())


def runs(text: str) -> list[Run]:
    """One face for the whole line if there is one. A letter that none has becomes its code."""
    order, text = (usual(), *FACES), text.translate(SPACES)
    if text.isascii() and text.isprintable():
        return [(text, order[0])]
    text = "".join(c if any(has(face, c) for face in order) else f"<{ord(c):X}>" for c in text)
    if whole := next((face for face in order if _covers(face, text)), None):
        return [(text, whole)]
    found = []
    for _is_cjk, letters in itertools.groupby(text, lambda letter: letter >= FIRST_CJK):
        part = "".join(letters)
        face = min(order, key=lambda one: sum(not has(one, letter) for letter in part))
        found.append(("".join(c if has(face, c) else f"<{ord(c):X}>" for c in part), face))
    return found


class _Drawn:
    """By Pillow, since pygame opens a variable font only at its thinnest."""

    def __init__(self, face: str, size: int, outline: int) -> None:
        from PIL import ImageFont  # slow to import, and English does without

        basic = ImageFont.Layout.BASIC  # the other depends on what the system has installed
        self._font = ImageFont.truetype(file(face) or "", size, layout_engine=basic)
        if face == NUNITO:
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


class Fonts(threading.local):
    """What `get` returns is good until it is called again, so each thread has its own."""

    def __init__(self) -> None:
        pygame.font.init()
        self._drawn = lru_cache(FONTS_KEPT)(_Drawn)
        # One of each, resized: a font that is opened takes a millisecond over its first letter.
        self._opened = cache(lambda face: pygame.Font(file(face)))

    def get(self, size: int, face: str, outline: int = 0) -> Font:
        size = max(4, size)
        if face in (NUNITO, NOTO):
            return self._drawn(face, size, outline)
        font = self._opened(face)
        if (font.point_size, font.outline) != (size, outline):  # or it forgets its letters
            font.point_size, font.outline = size, outline
        return font


@cache
def _japanese() -> Any:
    import budoux

    return budoux.load_default_japanese_parser()


@lru_cache(200)
def pieces(phrase: str) -> list[str]:
    """Where a line may break: after a space, or between Japanese phrases, which have none."""
    found: list[str] = []
    for word in filter(None, phrase.split(" ")):
        *first, last = _japanese().parse(word) if max(word) >= FIRST_CJK else [word]
        found += [*first, last + " "]
    return found
