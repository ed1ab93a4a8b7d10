"""Entering three initials by stick, dial or touch."""

import string
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Turn
from bubble_pop.language.words import _, joined, number
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view.field import mascot
from bubble_pop.view.widgets import high_scores

LETTERS = string.ascii_uppercase + string.digits + "!-"


@dataclass(eq=False)
class Initials(Menu):
    score: int
    place: int
    on_done: Action

    picture, loose = (4, 4), 1
    hides_game, veiled = True, False

    def __post_init__(self) -> None:
        self.letters = [0, 0, 0]

    @property
    def at(self) -> int:
        return self.widgets.index(self.focused)

    @property
    def text(self) -> str:
        return "".join(LETTERS[letter] for letter in self.letters)

    def rows(self) -> Rows:
        self.heading = _("Top ten! Your initials")
        return [[high_scores.Initial(at, lambda: self.text) for at in range(len(self.letters))]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return high_scores.initials_boxes(self._letters_box)

    def tick(self) -> None:
        if self.age == 0:
            self.stage.speaker.play("record")
        super().tick()

    def turn(self, way: int) -> None:
        self.letters[self.at] = (self.letters[self.at] + way) % len(LETTERS)
        self.stage.speaker.play("menu")

    def scan(self) -> None:
        self.turn(1)
        self.stage.dirty = True

    def _accept(self) -> None:
        self.stage.speaker.play("select")
        if self.at == len(self.letters) - 1:
            self.on_done()
        else:
            self.focus_on(self.widgets[self.at + 1])

    def handle(self, item: Input) -> None:
        action = item.action if isinstance(item, Press) and item.down else ""
        if isinstance(item, Turn) and item.steps:
            self.turn(1 if item.steps > 0 else -1)
        elif action in (inputs.UP, inputs.DOWN):
            self.turn(1 if action == inputs.UP else -1)
        elif action in (inputs.LEFT, inputs.RIGHT):
            to = self.at + (1 if action == inputs.RIGHT else -1)
            self.focus_on(self.widgets[max(0, min(2, to))])
        elif action in inputs.ACCEPTING:
            self._accept()
        elif isinstance(item, Pointer) and item.phase == inputs.PRESS:
            tile = self.focused.box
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
        words = joined(_("No. {place}", place=self.place + 1), number(self.score))
        self.stage.art.pen.write(words, line, line.height * 0.75)

    def draw(self, blend: float) -> None:
        high_scores.draw_arrows(self.stage.art, self._letters_box, self.focused.box)
        self._draw_mascot(self.age + blend if self.moving else 0)
        super().draw(blend)

    @property
    def moving(self) -> bool:
        return not self.stage.options.reduced_motion

    def _draw_mascot(self, now: float) -> None:
        """Cheering on top of the card."""
        panel = self.card.panel
        unit = max(1, min(self.card.row * 1.3, panel.top / 2.5))
        pose, hop = mascot.cheering(now)
        self.stage.art.sprite(f"mascot/{pose}", unit).draw(panel.centerx, panel.top - hop * unit)
