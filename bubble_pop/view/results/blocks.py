"""The figures of a run, as blocks that are stacked. Times are in ticks, and heights in rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, number
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.plaque import SHADE, Figure, Notes, inside
from bubble_pop.view.widgets.results_picture import COUNT_FROM, COUNT_UNTIL, FINISHED, STAMPS

STAMP_SIZES = (2.0, 1.7, 1.4, 1.15, 0.9)  # in the ticks up to a stamp
GREEN = (72, 224, 112)


def counted(shown: int) -> float:
    """How much of a figure the reveal has counted."""
    return 1 - (1 - min(1, max(0, (shown - COUNT_FROM) / (COUNT_UNTIL - COUNT_FROM)))) ** 2


class Block:
    height = 1.0

    def place(self, art: Art, box: Rect) -> None:
        self.art, self.box = art, box

    def draw(self, shown: int, now: float) -> None:
        """`shown` is how far the reveal has come; `now` runs on."""
        raise NotImplementedError


class Fact(NamedTuple):
    label: str
    value: str
    hue: str = "blue"

    def draw(self, art: Art, box: Rect) -> None:
        art.draw_tile(box, self.hue, box.height * 0.5)  # so that the words lie under its gloss
        face = box.inflate(-box.height * 0.2, -box.height * 0.24).move(0, box.height * 0.02)
        head, body = split(face, [2, 3], down=True)
        color = art.theme.on_tile(self.hue)
        art.pen.write(self.label, head, head.height * 0.84, color, exact=True)
        art.pen.write(self.value, body, body.height * 0.92, color, exact=True)
        art.pen.read_together(self.label, self.value, saying=f"{self.label}: {self.value}")


@dataclass
class Facts(Block):
    facts: Sequence[Fact]
    height = 1.25

    def draw(self, shown: int, now: float) -> None:
        boxes = split(self.box, [1] * len(self.facts), self.box.height * 0.1)
        for fact, box in zip(self.facts, boxes, strict=True):
            fact.draw(self.art, box)


@dataclass
class Score(Block):
    """On a plaque. A record's badge takes the place of the fact on its right."""

    label: str
    score: int
    record: bool
    beside: Sequence[Fact] = ()
    height = 1.65

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        left, self._plaque, right = split(box, [1, 2.1 if self.beside else 2.9, 1], box.width / 70)
        self._sides = [side.inflate(0, -box.height * 0.26) for side in (left, right)]
        self._figure = Figure(art, self.label, inside(self._plaque))
        size = min(box.height * 1.2, right.width * 1.3)
        self._badge = Rect(0, 0, size, size).move_to(midright=right.midright)

    def draw(self, shown: int, now: float) -> None:
        art, badged = self.art, self.record and shown >= FINISHED
        art.draw_plaque(self._plaque, self._plaque.height * 0.55)
        self._figure.draw_still()
        self._figure.draw(number(round(self.score * counted(shown))))
        for fact, box in zip(self.beside[: 2 - badged], self._sides, strict=False):
            fact.draw(art, box)
        if badged:
            badge = self._badge.move(0, self._badge.height * 0.03 * math.sin(now / 10))
            art.sprite("badge", badge.height / 2).draw(*badge.center)
            words = badge.inflate(-badge.width * 0.34, -badge.height * 0.34)
            art.pen.paragraph(_("New best!"), words, badge.height * 0.22, outlined=True)


@dataclass
class Stars(Block):
    """Each over what it takes."""

    earned: int
    terms: Sequence[str]
    height = 2.2

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        span = min(box.width, box.height * 1.15 * len(self.terms))
        above, under = split(box.inflate(span - box.width, 0), [3.3, 1], down=True)
        self._spots = [part.center for part in split(above, [1] * len(self.terms))]
        self._captions = split(under, [1] * len(self.terms), under.height * 0.2)
        self._socket = art.sprite("prize/empty", above.height)
        sizes = (*STAMP_SIZES, 1) if self.earned else ()
        self._stars = [art.sprite("prize/star", above.height * size) for size in sizes]

    def draw(self, shown: int, now: float) -> None:
        art = self.art
        for at, (words, box) in enumerate(zip(self.terms, self._captions, strict=True)):
            lit = at < self.earned and shown >= STAMPS[at]
            self._socket.draw(*self._spots[at])
            art.draw_rounded(box, GOLD if lit else (*art.theme.ink, SHADE), box.height / 2)
            line = box.inflate(-box.height * 0.4, 0)
            art.pen.write(words, line, box.height * 0.62, art.theme.ink if lit else WHITE)
        for spot, stamped in zip(self._spots[: self.earned], STAMPS, strict=False):
            if (step := min(len(STAMP_SIZES), shown - stamped + len(STAMP_SIZES) - 1)) >= 0:
                self._stars[step].draw(*spot)
        if art.pen.describing:
            said = f"{names.stars(self.earned, len(self.terms))}: {', '.join(self.terms)}"
            art.pen.read_together(*self.terms, saying=said)


@dataclass
class Gauge(Block):
    """A bar that fills towards the flag of the best, or past it."""

    value: int
    best: int
    words: str
    height = 0.62

    def draw(self, shown: int, now: float) -> None:
        art, tall = self.art, self.box.height
        art.draw_rounded(self.box, art.theme.ink, tall / 2)
        words, track = split(self.box.inflate(-tall * 0.6, 0), [1, 1.15], tall * 0.2)
        art.pen.write(self.words, words, tall * 0.52, WHITE)
        track = track.inflate(0, -tall * 0.46)
        art.draw_rounded(track, (*WHITE, 70), track.height / 2)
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
        art, box, color = self.art, self.box, self.art.theme.on_tile("violet")
        art.draw_tile(box, "violet", box.height * 0.45)
        face = box.inflate(-box.height * 0.2, -box.height * 0.16).move(0, -box.height * 0.01)
        head, marks, foot = split(face, [1.25, 1.6, 0.85], down=True)
        art.pen.write(self.streak, head, head.height * 0.8, color)
        size = min(marks.height * 0.95, marks.width / 7.6)
        cells = zip(self.days, split(marks, [1] * 7), split(foot, [1] * 7), strict=True)
        for at, ((name, played), mark, label) in enumerate(cells):
            art.disc(size, (*art.theme.ink, 110), color, size * 0.05).draw(*mark.center)
            if played and (at < 6 or shown >= COUNT_UNTIL):
                art.sprite("bubble/4" if at == 6 else "bubble/3", size).draw(*mark.center)
                art.icon("tick", size * 0.5, art.theme.ink).draw(*mark.center)
            art.pen.write(name, label, label.height * 0.78, color, exact=True)
            said = _("{day}: played", day=name) if played else _("{day}: not played", day=name)
            art.pen.read_together(name, saying=said)


class Line(Block):
    def __init__(self, words: str) -> None:
        self._words, self.height = words, 0.52 * bool(words)

    def place(self, art: Art, box: Rect) -> None:
        self._notes = Notes(art, [box])

    def draw(self, shown: int, now: float) -> None:
        self._notes.draw(self._words)
