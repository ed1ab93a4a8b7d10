"""Entering three initials by stick, dial or touch."""

import string
from typing import TYPE_CHECKING

from pygame import Rect

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Turn
from bubble_pop.scenes.cabinet.attract import HighScores
from bubble_pop.scenes.cabinet.countdown import Countdown
from bubble_pop.scenes.menu import Rows
from bubble_pop.storage.cabinet import Score
from bubble_pop.storage.profile import Run
from bubble_pop.view.widgets import scores

if TYPE_CHECKING:
    from bubble_pop.scenes.cabinet.stage import Cabinet

LETTERS = string.ascii_uppercase + string.digits + "!-"


class Initials(Countdown):
    heading = "Your initials"
    seconds = 30
    picture = (4, 4)

    def __init__(self, stage: "Cabinet", run: Run, score: int, place: int) -> None:
        super().__init__(stage)
        self._run, self._score, self._place = run, score, place
        self.letters, self.at = [0, 0, 0], 0
        self._enter()  # now, so that a power cut loses only the letters

    def _enter(self) -> None:
        initials = "".join(LETTERS[letter] for letter in self.letters)
        self.stage.till.enter(
            *self._run.match.setup.table, Score(initials, self._score, self._run.name)
        )

    def rows(self) -> Rows:
        return []

    def time_up(self) -> None:
        self._enter()
        self.stage.close_session()
        self.stage.show(HighScores(self.stage, 0, (self._run.match.setup.table[0], self._place)))

    def turn(self, way: int) -> None:
        self.letters[self.at] = (self.letters[self.at] + way) % len(LETTERS)
        self.stage.speaker.play("menu")

    def _accept(self) -> None:
        self.stage.speaker.play("select")
        if self.at == len(self.letters) - 1:
            self.time_up()
        else:
            self.at += 1

    def handle(self, item: Input) -> None:
        action = item.action if isinstance(item, Press) and item.down else ""
        if isinstance(item, Turn) and item.steps:
            self.turn(1 if item.steps > 0 else -1)
        elif action in (inputs.UP, inputs.DOWN):
            self.turn(1 if action == inputs.UP else -1)
        elif action in (inputs.LEFT, inputs.RIGHT):
            self.at = max(0, min(2, self.at + (1 if action == inputs.RIGHT else -1)))
        elif action in (inputs.FIRE, inputs.START) and self.age >= self.deaf_for:
            self._accept()
        elif isinstance(item, Pointer) and item.phase == inputs.PRESS:
            tile = scores.initials_boxes(self._letters_box)[self.at]
            if tile.top <= item.y <= tile.bottom:
                self._accept()
            else:
                self.turn(1 if item.y < tile.top else -1)

    @property
    def _letters_box(self) -> Rect:
        box, row = self.card.picture, self.card.row
        return Rect(box.x, box.y + row * 0.7, box.width, box.height - row * 0.7)

    def draw_picture(self, box: Rect) -> None:
        line = box.move_to(height=self.card.row * 0.6)
        self.stage.art.pen.write(
            f"No. {self._place + 1} · {self._score:,}", line, line.height * 0.75
        )

    def draw(self, blend: float) -> None:
        letters = "".join(LETTERS[letter] for letter in self.letters)
        scores.draw_initials(self.stage.art, self._letters_box, letters, self.at)
        super().draw(blend)
