"""Which typeface draws what, and where a line may break."""

import itertools
import unicodedata
from functools import cache, lru_cache
from typing import Any

from bubble_pop.backend.drawing import FACES, FREDOKA, NOTO, Fonts
from bubble_pop.language import words

# Fonts lack these, and once a line is broken they are only spaces.
SPACES = str.maketrans("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", "  ")
STAND_IN = "★"  # for a picture that no font has, such as an emoji
FIRST_CJK = "\u2e80"

Run = tuple[str, str]  # text, and its face


def _covering(fonts: Fonts, faces: tuple[str, ...], text: str) -> str | None:
    return next((face for face in faces if all(fonts.has(face, letter) for letter in text)), None)


@lru_cache(1)
def _face_for(fonts: Fonts, letters: str) -> str:
    return _covering(fonts, FACES, letters.translate(SPACES).replace("\n", "")) or FREDOKA


def usual(fonts: Fonts) -> str:
    """The language's: the first that has all its letters."""
    return _face_for(fonts, words.letters())


@lru_cache(1024)
def _drawable(fonts: Fonts, letter: str) -> Run:
    """It, or something in its place; with its face, unless any of ours will do."""
    if _covering(fonts, FACES, letter):
        return letter, ""
    kind = unicodedata.category(letter)
    if kind[0] == "Z" or letter.isspace():
        return " ", ""
    if kind in ("Cc", "Cf", "Sk", "Me") or "VARIATION" in unicodedata.name(letter, ""):
        return "", ""  # it only steers its neighbours, as a skin tone does
    if face := fonts.system_face(letter):
        return letter, face
    if kind[0] not in "LMNP":
        return STAND_IN, NOTO
    from anyascii import anyascii

    return anyascii(letter), ""


def runs(fonts: Fonts, text: str) -> list[Run]:
    """One face for the whole line if there is one."""
    text = text.translate(SPACES)
    if text.isascii() and text.isprintable():
        return [(text, usual(fonts))]
    letters = [_drawable(fonts, letter) for letter in unicodedata.normalize("NFC", text)]
    for at in range(1, len(letters) - 1):  # words that run leftward must stay in one run
        if letters[at][0] in ("", " ") and letters[at - 1][1] == letters[at + 1][1]:
            letters[at] = letters[at][0], letters[at - 1][1]
    found: list[Run] = []
    for face, alike in itertools.groupby(letters, lambda letter: letter[1]):
        part = "".join(letter for letter, _face in alike)
        found += [(part, face)] if face else _own_runs(fonts, part)
    return [run for run in found if run[0]] or [("", usual(fonts))]


def _own_runs(fonts: Fonts, text: str) -> list[Run]:
    """Where no face has it all, its Japanese and the rest go apart, and else its two halves."""
    if whole := _covering(fonts, (usual(fonts), *FACES), text):
        return [(text, whole)]
    parts = ["".join(part) for _is_cjk, part in itertools.groupby(text, FIRST_CJK.__le__)]
    if len(parts) == 1:
        parts = [text[: len(text) // 2], text[len(text) // 2 :]]
    return [run for part in parts for run in _own_runs(fonts, part)]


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
