"""The typefaces, and which of them draws what. Only the loop's thread may use them."""

import itertools
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Protocol

import pygame
import pygame.freetype
from pygame import Surface

from bubble_pop import words
from bubble_pop.view.gfx import scripts
from bubble_pop.view.gfx.theme import Color

# In order: the first that has all of a language's letters is that language's.
FREDOKA, NUNITO, NOTO, PYGAME = FACES = ("Fredoka One", "Nunito", "Noto Sans CJK JP", "pygame's")
NUNITO_WEIGHT = 900  # as heavy as Fredoka One
ASCENT, HEIGHT = 0.974, 1.21  # Fredoka One's, in ems, so that every face sits on the same line
# Fonts lack these, and once a line is broken they are only spaces.
SPACES = str.maketrans("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", "  ")
FONTS_KEPT = 16
TALL_MARKS = 0.25  # ems more above and below, for the scripts of the system's fonts
STAND_IN = "★"  # for a picture that no font has, such as an emoji
FIRST_CJK = "\u2e80"

Run = tuple[str, str]  # text, and its face: one of ours, or the file of a font of the system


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
    return None if face == PYGAME else face  # pygame's own adds Greek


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


@lru_cache(1024)
def _drawable(letter: str) -> Run:
    """It, or something in its place; with its face, unless any of ours will do."""
    # pygame's font has a few letters of Arabic, which would not join the rest.
    if any(has(face, letter) for face in FACES) and not scripts.code(letter):
        return letter, ""
    kind = unicodedata.category(letter)
    if kind[0] == "Z" or letter.isspace():
        return " ", ""
    if kind in ("Cc", "Cf", "Sk", "Me") or "VARIATION" in unicodedata.name(letter, ""):
        return "", ""  # it only steers its neighbours, as a skin tone does
    for face in scripts.fonts_for(letter):
        with suppress(OSError, RuntimeError):  # a damaged font
            if has(face, letter):
                return letter, face
    from anyascii import anyascii

    return (anyascii(letter), "") if kind[0] in "LMNP" else (STAND_IN, NOTO)


def runs(text: str) -> list[Run]:
    """One face for the whole line if there is one."""
    text = text.translate(SPACES)
    if text.isascii() and text.isprintable():
        return [(text, usual())]
    letters = [*map(_drawable, unicodedata.normalize("NFC", text))]
    for at in range(1, len(letters) - 1):  # words that run leftward must stay in one run
        if letters[at][0] in ("", " ") and letters[at - 1][1] == letters[at + 1][1]:
            letters[at] = letters[at][0], letters[at - 1][1]
    found: list[Run] = []
    for face, alike in itertools.groupby(letters, lambda letter: letter[1]):
        part = "".join(letter for letter, _face in alike)
        found += [(part, face)] if face else _own_runs(part)
    return [run for run in found if run[0]] or [("", usual())]


def _own_runs(text: str) -> list[Run]:
    """Where no face has it all, its Japanese and the rest go apart, and else its two halves."""
    if whole := next((face for face in (usual(), *FACES) if _covers(face, text)), None):
        return [(text, whole)]
    parts = ["".join(part) for _is_cjk, part in itertools.groupby(text, FIRST_CJK.__le__)]
    if len(parts) == 1:
        parts = [text[: len(text) // 2], text[len(text) // 2 :]]
    return [run for part in parts for run in _own_runs(part)]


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
        scripts.shape(self._font, text)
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


def font(size: int, face: str, outline: int = 0) -> Font:
    """It is good until the next call."""
    size = max(4, size)
    if face == NUNITO:
        return _Variable(size, outline)
    opened = _opened(face)
    if (opened.point_size, opened.outline) != (size, outline):  # or it forgets its letters
        opened.point_size, opened.outline = size, outline
    return opened if face == FREDOKA else _Aligned(opened, 0 if face in FACES else TALL_MARKS)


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
