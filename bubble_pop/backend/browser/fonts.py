"""Text, measured and drawn by the browser. The site has only the letters that the game uses."""

import unicodedata
from typing import Any

from bubble_pop.backend.browser import baked
from bubble_pop.backend.browser.images import Image
from bubble_pop.backend.drawing import ASCENT, HEIGHT, PLAIN, TALL_MARKS, Color

SYSTEM = "system"
AFTER_CYRILLIC = "\u0530"  # every system's plain face gets that far


def _css(face: str, size: int) -> str:
    return f"bold {size}px sans-serif" if face in (PLAIN, SYSTEM) else f'{size}px "{face} Pop"'


class Fonts:
    def __init__(self, page: Any) -> None:
        self._measure = page.measure

    def has(self, face: str, letter: str) -> bool:
        if face == PLAIN:
            return letter.isprintable() and letter < AFTER_CYRILLIC
        return letter in baked.table("typefaces")[face]

    def system_face(self, letter: str) -> str | None:
        """A browser looks through the system's fonts by itself, and will not say what it found."""
        return None if unicodedata.category(letter)[0] == "C" else SYSTEM

    def width(self, text: str, face: str, size: int) -> int:
        return round(float(self._measure(text, _css(face, max(4, size)))))

    def write(self, text: str, face: str, size: int, color: Color, outline: int = 0) -> Image:
        size = max(4, size)
        above = outline + round(size * TALL_MARKS) * (face == SYSTEM)
        box = max(1, self.width(text, face, size) + 2 * outline), round(size * HEIGHT) + 2 * above
        baseline = above + round(size * ASCENT)
        return Image(box, "text", text, _css(face, size), color, outline, baseline)
