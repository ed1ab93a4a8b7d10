"""The figures of a run, as blocks that are stacked. Times are in ticks, and heights in rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bubble_pop.backend.drawing import Color, Tint
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, number
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.menu_layout import row_height
from bubble_pop.view.widgets.plaque import Figure, inside
from bubble_pop.view.widgets.results_picture import COUNT_FROM, COUNT_UNTIL, FINISHED, STAMPS

STAMP_SIZES = (2.0, 1.7, 1.4, 1.15, 0.9)  # in the ticks up to a stamp
GREEN = (72, 224, 112)
GAP, ROUND = 0.12, 0.2  # between the cells of the card, and their corners
STRIP, UNDER, LONG = 1.55, 1.0, 8.5  # the score's height, its facts' under it, and a width for all


def row_of(art: Art) -> int:
    return row_height(art.screen.size, art.screen.point)


def draw_cell(art: Art, box: Rect, color: Color | Tint | None = None) -> None:
    """Flat, so that nobody takes it for a button."""
    radius = min(ROUND * row_of(art), min(box.size) / 2)
    art.draw_rounded(box, color or (*art.theme.accent, 26), radius)


def counted(shown: int) -> float:
    """How much of a figure the reveal has counted."""
    return 1 - (1 - min(1, max(0, (shown - COUNT_FROM) / (COUNT_UNTIL - COUNT_FROM)))) ** 2


class Block:
    height = 1.0
    grows = True  # where the card has room to spare

    def height_at(self, width: float) -> float:
        return self.height

    def place(self, art: Art, box: Rect) -> None:
        self.art, self.box = art, box

    def draw(self, shown: int, now: float) -> None:
        """`shown` is how far the reveal has come; `now` runs on."""
        raise NotImplementedError


class Fact(NamedTuple):
    label: str
    value: str
    urgent: bool = False

    def draw(self, art: Art, box: Rect) -> None:
        """The label stands over the value, or before it in a long cell."""
        row, theme = row_of(art), art.theme
        draw_cell(art, box, theme.danger if self.urgent else None)
        soft, strong = (WHITE, WHITE) if self.urgent else (theme.soft_ink, theme.ink)
        if box.width > 3.5 * box.height:
            head, body = split(box.inflate(-row * 0.6, 0), [3, 1])
            tall: float = min(box.height, row)
            art.pen.write(self.label, head, tall * 0.52, soft, -1)
            art.pen.write(self.value, body, tall * 0.66, strong, 1, exact=True)
        else:
            tall = min(box.height * 0.82, row * 1.25, box.width * 0.62)
            head, body = split(box.inflate(-row * 0.14, tall - box.height), [2, 3], down=True)
            art.pen.write(self.label, head, head.height * 0.78, soft, exact=True)
            art.pen.write(self.value, body, body.height * 0.92, strong, exact=True)
        art.pen.read_together(self.label, self.value, saying=f"{self.label}: {self.value}")


@dataclass
class Score(Block):
    """A plaque in a strip of facts, or over them if they are too many. A record has a badge."""

    label: str
    score: int
    record: bool
    beside: Sequence[Fact]
    grows = False

    def _in_line(self, width: float) -> bool:
        return len(self.beside) <= 2 or width >= LONG

    def height_at(self, width: float) -> float:
        return STRIP if self._in_line(width) else STRIP + GAP + UNDER

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        row, count = row_of(art), len(self.beside)
        self._between = count == 2
        if self._between:
            left, self._plaque, right = split(box, [1, 2.1, 1], GAP * row)
            self._sides = [left, right]
        elif box.height < (STRIP + UNDER / 4) * row:
            shares = [3.2 if self.record else 2.4, *[1] * count]
            self._plaque, *self._sides = split(box, shares, GAP * row)
        else:
            self._plaque, under = split(box, [STRIP, UNDER], GAP * row, down=True)
            self._sides = split(under, [1] * count, GAP * row)
        size, room = self._plaque.height * 1.1, inside(self._plaque)
        self._badge = Rect(0, 0, size, size).move_to(midright=self._plaque.midright)
        if self._between:  # where the badge takes the place of the second fact
            self._badge.center = self._sides[1].center
        elif self.record:
            room = room.move_to(width=self._badge.left - row * 0.12 - room.left)
        self._figure = Figure(art, self.label, room, head=0.35)

    def draw(self, shown: int, now: float) -> None:
        art, badged = self.art, self.record and shown >= FINISHED
        art.draw_plaque(self._plaque, self._plaque.height * 0.4)
        self._figure.draw_still()
        self._figure.draw(number(round(self.score * counted(shown))))
        facts = self.beside[:1] if badged and self._between else self.beside
        for fact, box in zip(facts, self._sides, strict=False):
            fact.draw(art, box)
        if badged:
            badge = self._badge.move(0, self._badge.height * 0.03 * math.sin(now / 10))
            art.sprite("badge", badge.height / 2).draw(*badge.center)
            words = badge.inflate(-badge.width * 0.38, -badge.height * 0.48)
            art.pen.paragraph(_("New best!"), words, badge.height * 0.18, outlined=True)


@dataclass
class Stars(Block):
    """Each over what it takes."""

    earned: int
    terms: Sequence[str]
    height = 2.2

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        row = row_of(art)
        caption = min(box.height * 0.3, row * 0.8)
        size = min(box.height - caption - row * 0.2, box.width / 3.3)
        room = box.inflate(-row * 0.2, size + caption - box.height)
        above, under = split(room, [size, caption], down=True)
        self._spots = [part.center for part in split(above, [1] * len(self.terms))]
        self._captions = split(under, [1] * len(self.terms), under.height * 0.2)
        self._socket = art.sprite("prize/empty", above.height)
        sizes = (*STAMP_SIZES, 1) if self.earned else ()
        self._stars = [art.sprite("prize/star", above.height * size) for size in sizes]

    def draw(self, shown: int, now: float) -> None:
        art = self.art
        draw_cell(art, self.box)
        for at, (words, box) in enumerate(zip(self.terms, self._captions, strict=True)):
            lit = at < self.earned and shown >= STAMPS[at]
            self._socket.draw(*self._spots[at])
            size = min(box.height * 0.5, row_of(art) * 0.34)
            art.pen.paragraph(words, box, size, None if lit else art.theme.soft_ink)
        for spot, stamped in zip(self._spots[: self.earned], STAMPS, strict=False):
            if (step := min(len(STAMP_SIZES), shown - stamped + len(STAMP_SIZES) - 1)) >= 0:
                self._stars[step].draw(*spot)
        if art.pen.describing:
            art.pen.read_together(*self.terms, saying=names.stars(self.earned, len(self.terms)))
            for stars, terms in enumerate(self.terms, 1):
                art.pen.read_together(saying=f"{names.for_stars(stars)}: {terms}")


@dataclass
class Gauge(Block):
    """A bar that fills towards the flag of the best, or past it."""

    value: int
    best: int
    words: str
    height, grows = 0.62, False

    def draw(self, shown: int, now: float) -> None:
        art, tall = self.art, self.box.height
        draw_cell(art, self.box)
        words, track = split(self.box.inflate(-tall * 0.6, 0), [1, 1.15], tall * 0.2)
        art.pen.write(self.words, words, tall * 0.52)
        track = track.inflate(0, -tall * 0.46)
        art.draw_rounded(track, art.theme.ink, track.height / 2)
        step = track.width / max(self.value, self.best)
        color = GOLD if self.value > self.best else GREEN
        filled = track.move_to(width=self.value * step * counted(shown))
        art.rounded(track.size, color, track.height / 2).draw_within(*track.center, filled)
        flag = min(track.x + self.best * step, track.right - tall * 0.2)
        art.sprite("goal/flag", tall).draw(flag, track.bottom)


@dataclass
class Week(Block):
    """The streak, over the seven days that end with this one."""

    streak: str
    days: Sequence[tuple[str, bool]]  # each one's name, and whether its Daily was played
    height = 2.0

    def draw(self, shown: int, now: float) -> None:
        art, box, color = self.art, self.box, self.art.theme.ink
        draw_cell(art, box)
        box = box.inflate(0, min(0, box.width * 0.33 - box.height))
        face = box.inflate(-box.height * 0.2, -box.height * 0.16).move(0, -box.height * 0.01)
        head, marks, foot = split(face, [1.25, 1.6, 0.85], down=True)
        art.pen.write(self.streak, head, head.height * 0.8, color)
        size = min(marks.height * 0.95, marks.width / 7.6)
        cells = zip(self.days, split(marks, [1] * 7), split(foot, [1] * 7), strict=True)
        for at, ((name, played), mark, label) in enumerate(cells):
            art.disc(size, WHITE, color, size * 0.05).draw(*mark.center)
            if played and (at < 6 or shown >= COUNT_UNTIL):
                art.sprite("bubble/4" if at == 6 else "bubble/3", size).draw(*mark.center)
                art.icon("tick", size * 0.5, art.theme.ink).draw(*mark.center)
            art.pen.write(name, label, label.height * 0.78, color, exact=True)
            said = _("{day}: played", day=name) if played else _("{day}: not played", day=name)
            art.pen.read_together(name, saying=said)


class Line(Block):
    grows = False

    def __init__(self, words: str) -> None:
        self._words, self.height = words, 0.46 * bool(words)

    def draw(self, shown: int, now: float) -> None:
        self.art.pen.write(self._words, self.box, self.box.height * 0.7, self.art.theme.soft_ink)
