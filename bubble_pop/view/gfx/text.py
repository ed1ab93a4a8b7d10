"""Words that fit their box, and numbers that change without being rendered again."""

from functools import cache, lru_cache

import pygame
import pygame.freetype
from font_fredoka_one import font_files
from pygame import Rect, Surface

from bubble_pop.view.gfx.made import Made
from bubble_pop.view.gfx.screen import Screen
from bubble_pop.view.gfx.sprite import Sprite
from bubble_pop.view.gfx.theme import WHITE, Color

FACES = (font_files["FredokaOne"], None)  # pygame's own font adds Greek and Cyrillic
SHRINK_TO = 0.62  # of the size asked for; after that the text is cut short
SMALLEST = 10  # points
LINE = 1.25
FONTS_KEPT, LINES_KEPT = 16, 150


@cache
def _checker(face: str | None) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(face, 12)


def legible(text: str) -> tuple[str, str | None]:
    """The text with a code for each character that cannot be drawn, and the face to draw it in."""
    if text.isascii() and text.isprintable():
        return text, FACES[0]

    def spelled(face: str | None) -> str:
        return "".join(
            c if c.isprintable() and any(_checker(face).get_metrics(c)) else f"<{ord(c):X}>"
            for c in text
        )

    return min(((spelled(face), face) for face in FACES), key=lambda pair: len(pair[0]))


def _font(size: int, face: str | None, outline: int = 0) -> pygame.Font:
    """One for each outline, because changing it makes a font forget the letters it has drawn."""
    font = pygame.Font(face, max(4, size))
    font.outline = outline
    return font


class Pen:
    def __init__(self, screen: Screen, ink: Color, made: Made) -> None:
        pygame.font.init()
        self._screen, self._ink, self._made = screen, ink, made
        self._font = lru_cache(FONTS_KEPT)(_font)
        self._fitted = lru_cache(LINES_KEPT)(self._fit)

    def width(self, text: str, size: float) -> int:
        text, face = legible(text)
        return self._font(round(size), face).size(text)[0]

    def _least(self, size: int) -> int:
        return round(max(size * SHRINK_TO, min(size * 0.85, SMALLEST * self._screen.point)))

    def fits(self, text: str, room: int, size: float) -> bool:
        """Whether it can be written, if need be smaller, without being cut short."""
        return self.width(text, self._least(round(size))) <= room

    def _render(self, text: str, font: pygame.Font, color: Color) -> Surface:
        return font.render(text or " ", True, color)

    def _fit(self, text: str, room: int, size: int, color: Color, outlined: bool) -> Sprite:
        text, face = legible(text)
        rim = max(1, round(size * 0.1)) * outlined
        room -= 2 * rim
        least = self._least(size)
        while size > least and (wide := self._font(size, face).size(text)[0]) > room:
            size = max(least, int(size * room / wide))
        font = self._font(size, face)
        while font.size(text)[0] > room and len(text) > 4:
            text = text[: min(-4, (room - font.size(text)[0]) // size)] + "..."
        surface = self._render(text, font, color)
        if outlined:
            letters, surface = surface, self._render(text, self._font(size, face, rim), self._ink)
            surface.blit(letters, (rim, rim))
        return self._screen.sprite(surface)

    def sprite(
        self, text: str, room: int, size: float, color: Color | None = None, outlined: bool = False
    ) -> Sprite:
        color = color or (WHITE if outlined else self._ink)
        return self._fitted(text, room, round(size), color, outlined)

    def write(
        self,
        text: str,
        box: Rect,
        size: float,
        color: Color | None = None,
        align: int = 0,
        outlined: bool = False,
    ) -> Rect:
        """One line in the box: `align` is −1 for left, 0 for centre, 1 for right."""
        sprite = self.sprite(text, box.width, size, color, outlined)
        x = box.centerx + align * (box.width - sprite.width) / 2
        sprite.draw(x, box.centery)
        return sprite.box(x, box.centery)

    def wrap(self, text: str, room: int, size: float) -> list[str]:
        lines: list[str] = []
        for phrase in text.split("\n"):
            lines.append("")
            for word in phrase.split():
                longer = f"{lines[-1]} {word}".strip()
                if lines[-1] and self.width(longer, size) > room:
                    lines.append(word)
                else:
                    lines[-1] = longer
        return lines

    def paragraph(
        self, text: str, box: Rect, size: float, color: Color | None = None, outlined: bool = False
    ) -> None:
        """Wrapped, in the middle of the box, and smaller if that is what it takes."""
        while (
            len(lines := self.wrap(text, box.width, size)) * size * LINE > box.height and size > 6
        ):
            size *= 0.92
        top = box.centery - len(lines) * size * LINE / 2
        for index, line in enumerate(lines):
            row = Rect(box.x, top + index * size * LINE, box.width, size * LINE)
            self.write(line, row, size, color, outlined=outlined)

    def digits(self, size: int, color: Color | None = None) -> "Digits":
        """In the given colour, or else white with an outline."""
        return self._made.get(("digits", size, color), lambda: self._digits(size, color))

    def _digits(self, size: int, color: Color | None) -> "Digits":
        font = self._font(size, FACES[0])

        def glyphs(font: pygame.Font, shade: Color) -> dict[str, Sprite]:
            return {c: self._screen.sprite(self._render(c, font, shade)) for c in GLYPHS}

        layers = [glyphs(font, color or WHITE)]
        if not color:
            rim = max(1, round(size * 0.11))
            layers.insert(0, glyphs(self._font(size, FACES[0], rim), self._ink))
        # Digits get one width, so that a counting score does not wobble.
        widths = {c: font.size("0" if c.isdigit() else c)[0] for c in GLYPHS}
        return Digits(layers, widths)


GLYPHS = "0123456789,+×:/"


class Digits:
    def __init__(self, layers: list[dict[str, Sprite]], widths: dict[str, int]) -> None:
        self._layers, self._widths = layers, widths

    def width(self, text: str) -> int:
        return sum(self._widths[c] for c in text)

    def draw(self, text: str, x: float, y: float, opacity: float = 1) -> None:
        start = x - self.width(text) / 2
        for glyphs in self._layers:
            left = start
            for c in text:
                width = self._widths[c]
                if opacity < 1:
                    glyphs[c].draw_faded(left + width / 2, y, opacity)
                else:
                    glyphs[c].draw(left + width / 2, y)
                left += width
