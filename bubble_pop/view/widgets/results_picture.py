"""The picture of the results: stars, the score on its plaque, and the mascots."""

import math
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, number
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field import mascot
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.plaque import Figure, Notes, inside
from bubble_pop.view.widgets.title_logo import Drifters

# In ticks.
STAMPS = (22, 40, 58)
COUNT_FROM, COUNT_UNTIL, FINISHED = 14, 70, 80
STAMP_SIZES = (2.0, 1.7, 1.4, 1.15, 0.9)  # in the ticks up to a stamp
POSES = {"cheer": ("cheer0", "cheer1"), "slump": ("slump",), "look": ("look3", "blink")}
LINE_HEIGHT = 0.54  # in rows


class Showing(NamedTuple):
    label: str
    score: int
    moods: tuple[str, ...]  # of each mascot: cheer, slump or look
    happy: bool
    record: bool
    lines: tuple[str, ...]
    stars: int | None = None
    tally: str = ""  # in place of the score
    pets: tuple[str, ...] = ("mascot",)


class Podium:
    def __init__(
        self, art: Art, box: Rect, row: int, showing: Showing, wide: bool, calm: bool
    ) -> None:
        self._art, self._row, self._showing = art, row, showing
        lines = [line for line in showing.lines if line]
        words = Rect(box.x, 0, box.width, len(lines) * LINE_HEIGHT * row).move_to(bottom=box.bottom)
        self._lines, self._notes = lines, Notes(art, split(words, [1] * len(lines), down=True))
        box = box.move_to(height=box.height - words.height - row * 0.15)
        if wide:
            crowd = len(showing.pets) > 2
            pet, middle, other = split(box, [1, 0.9 if crowd else 1.5, 1])
            self._pets = [part for side in (pet, other) for part in split(side, [1] * (1 + crowd))]
        else:
            above, middle = split(box, [1, 1 if showing.stars is None else 1.5], down=True)
            self._pets = split(above, [1] * len(showing.moods))
            other = Rect(0, 0, row * 2.3, row * 2.3).move_to(bottomright=above.bottomright)
            other.top = max(other.top, above.top)  # clear of the heading
        tall = min(row * 2.1, middle.height * (0.95 if showing.stars is None else 0.53))
        self._plaque = Rect(0, 0, min(middle.width, row * 5.6), tall).move_to(center=middle.center)
        star = min(row * 1.7, middle.height - tall)
        if showing.stars is not None:
            self._plaque.y += round(star / 2)
            self._stars = [art.sprite("prize/star", star * size) for size in (*STAMP_SIZES, 1)]
        self._star = star
        self._badge = Rect(0, 0, *[min(*other.size, row * 3)] * 2).move_to(center=other.center)
        self._figure = Figure(art, showing.label, inside(self._plaque))
        self._unit = min(self._pets[0].height / 2.4, self._pets[0].width / 2.1, row * 1.9)
        self._poses = [
            {pose: art.sprite(f"{pet}/{pose}", self._unit) for pose in POSES[mood]}
            for pet, mood in zip(showing.pets, showing.moods, strict=True)
        ]
        self._drifters = Drifters(art, 16 if showing.happy and not calm else 0)

    def draw(self, heading: str, top: Rect, shown: int, now: float) -> None:
        """`shown` is how far the reveal has come; `now` runs on, for the mascots."""
        art, showing = self._art, self._showing
        self._drifters.draw(now * 3)
        art.pen.write(
            heading, top, self._row * 0.95, GOLD if showing.happy else WHITE, outlined=True
        )
        self._draw_pets(now)
        art.draw_plaque(self._plaque, min(self._row * 1.1, self._plaque.height * 0.6))
        self._figure.draw_still()
        part = min(1, max(0, (shown - COUNT_FROM) / (COUNT_UNTIL - COUNT_FROM)))
        self._figure.draw(showing.tally or number(round(showing.score * (1 - (1 - part) ** 2))))
        self._notes.draw(*self._lines)
        if showing.stars is not None:
            self._draw_stars(showing.stars, shown)
        if showing.record and shown >= FINISHED:
            badge = self._badge.move(0, self._row * 0.08 * math.sin(now / 10))
            art.sprite("badge", badge.height / 2).draw(*badge.center)
            art.pen.paragraph(
                _("New best!"),
                badge.inflate(-badge.width * 0.4, -badge.height * 0.3),
                badge.height * 0.21,
                outlined=True,
            )

    def _draw_pets(self, now: float) -> None:
        for index, (mood, poses) in enumerate(zip(self._showing.moods, self._poses, strict=True)):
            if mood == "cheer":
                pose, hop = mascot.cheering(now + 12 * index)
            else:  # a slump heaves a sigh
                pose = mascot.idle(now, 0)[0] if mood == "look" else "slump"
                hop = 0.03 * math.sin(now / 25) if mood == "slump" else 0
            box = self._pets[index]
            poses[pose].draw(box.centerx, box.centery + self._unit * (1.15 - hop))

    def _draw_stars(self, earned: int, shown: int) -> None:
        if self._art.pen.describing:
            self._art.pen.read_together(names.stars(earned, len(STAMPS)))
        size, socket = self._star, self._art.sprite("prize/empty", self._star)
        for index, stamped in enumerate(STAMPS):
            x = self._plaque.centerx + (index - 1) * size * 1.05
            y = self._plaque.top - size * (0.6 if index == 1 else 0.46)
            socket.draw(x, y)
            step = min(len(STAMP_SIZES), shown - stamped + len(STAMP_SIZES) - 1)
            if index < earned and step >= 0:
                self._stars[step].draw(x, y)
