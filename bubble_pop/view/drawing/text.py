"""Words that fit their box, and numbers that change without being rendered again."""

from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import Any

from bubble_pop.backend.drawing import FREDOKA, Color, Image, Style
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing import typefaces
from bubble_pop.view.drawing.screen import Screen
from bubble_pop.view.drawing.sprite import DrawList, Row, Sprite
from bubble_pop.view.drawing.sprite_cache import SpriteCache
from bubble_pop.view.drawing.theme import WHITE

SHRINK_TO = 0.62  # of the size asked for; after that the text is cut short
SMALLEST = 10  # points
LINE = 1.25
LINES_KEPT, NUMBERS_KEPT = 150, 16


def without(words: list[str], others: Iterable[str]) -> list[str]:
    """Each of the others is taken out once, where it comes last."""
    left = words[::-1]
    for other in others:
        if other in left:
            left.remove(other)
    return left[::-1]


def _trimmed(line: str) -> str:
    """A break separates phrases well enough without their dot."""
    return line.rstrip(" ").removesuffix(" ·")


class Words(Sprite):
    __slots__ = ("text",)
    text: str

    def draw(self, x: float, y: float, style: Style | None = None) -> None:
        if self._frame.words is not None:
            self._frame.words.append(self.text)
        Sprite.draw(self, x, y, style)


class Pen:
    def __init__(self, screen: Screen, ink: Color, made: SpriteCache, scale: float = 1) -> None:
        self._screen, self._ink, self._made = screen, ink, made
        self._fonts, self._images = screen.backend.fonts, screen.backend.images
        self._frame, self._jobs = screen.frame, screen.backend.work.between_frames
        self.scale = scale  # by which text is larger, where its box has the room
        self.width = lru_cache(4 * LINES_KEPT)(self._width)
        self._fitted = lru_cache(LINES_KEPT)(self._words)

    def _words(self, text: str, *how: Any) -> Words:
        words = Words(partial(self._fit, text, *how), self._frame, self._jobs)
        words.text = text
        return words

    @property
    def describing(self) -> bool:
        return self._frame.words is not None

    def read_together(self, *written: str, saying: str = "") -> None:
        """Describe these as one line. `saying` words it otherwise, or tells what a picture does."""
        if (frame := self._frame).words is not None:
            line = saying or " ".join(filter(None, written))
            frame.words = [*without(frame.words, written), line]

    def _width(self, text: str, size: float) -> int:
        runs = typefaces.runs(self._fonts, text)
        return sum(self._fonts.width(*run, max(1, round(size))) for run in runs)

    def _least(self, size: int) -> int:
        return round(max(size * SHRINK_TO, min(size * 0.85, SMALLEST * self._screen.point)))

    def fits(self, text: str, room: int, size: float) -> bool:
        """Whether it can be written, if need be smaller, without being cut short."""
        return self.width(text, self._least(round(size))) <= room

    def _render(self, text: str, size: int, color: Color, rim: int = 0) -> Image:
        parts = [
            self._fonts.write(part or " ", face, max(1, size), color, rim)
            for part, face in typefaces.runs(self._fonts, text)
        ]
        if len(parts) == 1:
            return parts[0]
        height, left = max(part.size[1] for part in parts), 0
        line = self._images.blank((self.width(text, size) + 2 * rim, height), (*color, 0))
        for part in parts:
            self._images.paste(line, part, (left, (height - part.size[1]) // 2))
            left += part.size[0] - 2 * rim
        return line

    def _fit(
        self, text: str, room: int, size: int, most: int, color: Color, outlined: bool
    ) -> Image:
        rim = max(1, round(size * 0.1)) * outlined
        room -= 2 * rim
        least, size = self._least(size), most
        while size > least and (wide := self.width(text, size)) > room:
            size = max(least, int(size * room / wide))
        while (over := self.width(text, size) - room) > 0 and len(text) > 4:
            text = text[: min(-4, -over // (4 * size))] + "..."
        image = self._render(text, size, color)
        if outlined:
            letters, image = image, self._render(text, size, self._ink, rim)
            self._images.paste(image, letters, (rim, rim))
        return image

    def sprite(
        self,
        text: str,
        room: int,
        size: float,
        color: Color | None = None,
        outlined: bool = False,
        height: float = 0,
    ) -> Sprite:
        """It is enlarged only as far as `height` has room."""
        color = color or (WHITE if outlined else self._ink)
        most = max(size, min(size * self.scale, height * (0.8 if outlined else 0.95)))
        return self._fitted(text, room, round(size), round(most), color, outlined)

    def write(
        self,
        text: str,
        box: Rect,
        size: float,
        color: Color | None = None,
        align: int = 0,
        outlined: bool = False,
        exact: bool = False,
    ) -> Rect:
        """One line in the box: `align` is −1 for left, 0 for centre, 1 for right."""
        sprite = self.sprite(text, box.width, size, color, outlined, 0 if exact else box.height)
        x = box.centerx + align * (box.width - sprite.width) / 2
        sprite.draw(x, box.centery)
        return sprite.box(x, box.centery)

    def wrap(self, text: str, room: int, size: float) -> list[str]:
        lines: list[str] = []
        for phrase in text.split("\n"):
            lines.append("")
            for piece in self._unbroken(phrase, room, size):
                longer = _trimmed(lines[-1] + piece)
                if lines[-1] and longer != _trimmed(lines[-1]) and self.width(longer, size) > room:
                    lines.append("")
                lines[-1] += piece
        return [_trimmed(line) for line in lines]

    def _unbroken(self, text: str, room: int, size: float) -> Iterable[str]:
        """A phrase between dots, such as a date, stays whole if a line can hold it."""
        *firsts, last = text.split(" · ")
        for phrase in [*(f"{first} · " for first in firsts), last]:
            whole = firsts and self.width(_trimmed(phrase), size) <= room
            yield from [phrase] if whole else typefaces.pieces(phrase)

    def balanced(self, text: str, room: int, size: float) -> list[str]:
        """As many lines as `wrap` gives, but as even as they can be."""
        lines = self.wrap(text, room, size)
        while len(lines) > 1:
            widest = max(self.width(line, size) for line in lines)
            tighter = self.wrap(text, widest - 1, size)
            if len(tighter) > len(lines) or max(self.width(t, size) for t in tighter) >= widest:
                break
            lines = tighter
        return lines

    def paragraph(
        self, text: str, box: Rect, size: float, color: Color | None = None, outlined: bool = False
    ) -> None:
        """Wrapped, in the middle of the box, and smaller if that is what it takes."""
        least, size = self._least(round(size)), size * self.scale
        while size > 6:
            lines = self.wrap(text, box.width, size)
            too_wide = size > least and any(self.width(line, size) > box.width for line in lines)
            if len(lines) * size * LINE <= box.height and not too_wide:
                break
            size *= 0.92
        else:
            lines = self.wrap(text, box.width, size)
        top = box.centery - len(lines) * size * LINE / 2
        for index, line in enumerate(lines):
            row = Rect(box.x, top + index * size * LINE, box.width, size * LINE)
            self.write(line, row, size, color, outlined=outlined, exact=True)
        self.read_together(*lines, saying=text.replace("\n", " · "))

    def digits(self, size: int, color: Color | None = None) -> "Digits":
        """In the given colour, or else white with an outline."""
        return self._made.get(("digits", size, color), lambda: self._digits(size, color))

    def _digits(self, size: int, color: Color | None) -> "Digits":
        def glyph(c: str, shade: Color, rim: int) -> Sprite:
            write = partial(self._fonts.write, c, FREDOKA, size, shade, rim)
            return Sprite(write, self._frame, self._jobs)

        def glyphs(shade: Color, rim: int = 0) -> dict[str, Sprite]:
            return {c: glyph(c, shade, rim) for c in GLYPHS}

        # Digits get one width, so that a counting score does not wobble.
        widths = {c: self._fonts.width("0" if c.isdigit() else c, FREDOKA, size) for c in GLYPHS}
        layers = [glyphs(color or WHITE)]
        if not color:
            rim = max(1, round(size * 0.11))
            layers.insert(0, glyphs(self._ink, rim))
        return Digits(layers, widths, self._frame)


GLYPHS = "0123456789,.+×:/"


class Digits:
    def __init__(
        self, layers: list[dict[str, Sprite]], widths: dict[str, int], frame: DrawList
    ) -> None:
        self._frame = frame
        self._typeset = lru_cache(NUMBERS_KEPT)(partial(_typeset, frame, layers, widths))

    def width(self, text: str) -> int:
        return self._typeset(text)[0]

    def draw(self, text: str, x: float, y: float, opacity: float = 1) -> None:
        if self._frame.words is not None:
            self._frame.words.append(text)
        self._typeset(text)[1].draw(x, y, Style(None, int(255 * opacity)) if opacity < 1 else None)


def _typeset(
    frame: DrawList, layers: list[dict[str, Sprite]], widths: dict[str, int], text: str
) -> tuple[int, Row]:
    """Its width, and its glyphs about its middle."""
    space = widths["."]  # for whatever else a language groups its digits with
    edges = [0, *accumulate(widths.get(c, space) for c in text)]
    middles = [(left + right - edges[-1]) / 2 for left, right in pairwise(edges)]
    placed = list(zip(text, middles, strict=True))
    glyphs = [(layer[c], aside) for layer in layers for c, aside in placed if c in layer]
    return edges[-1], Row(frame, glyphs)
