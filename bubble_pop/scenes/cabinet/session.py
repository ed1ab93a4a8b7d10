"""A credit's worth of screens. Each counts down, so the machine never waits for ever."""

import string
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Turn
from bubble_pop.rules.field import LOST
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.scenes import catalog
from bubble_pop.scenes.cabinet.attract import HighScores
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.play import Play
from bubble_pop.scenes.scene import Scene
from bubble_pop.seeds import random_seed
from bubble_pop.storage.cabinet import Score
from bubble_pop.storage.profile import Run
from bubble_pop.view import pictures, scores
from bubble_pop.view.widgets import Button

if TYPE_CHECKING:
    from bubble_pop.scenes.cabinet.stage import Cabinet

LETTERS = string.ascii_uppercase + string.digits + "!-"


class Countdown(Menu):
    stage: "Cabinet"
    seconds = 15
    deaf_for = 12

    @property
    def seconds_left(self) -> int:
        return self.seconds - self.age // TICKS_A_SECOND

    def time_up(self) -> None:
        self.focused.activate()

    def back(self) -> None:
        """A credit has been spent, so there is no way back."""

    def tick(self) -> None:
        super().tick()
        self.stage.dirty |= self.age % TICKS_A_SECOND == 0
        if self.seconds_left <= 0:
            self.time_up()

    def prompt(self) -> str:
        return f"Time {self.seconds_left} · {self.stage.footer()}"


class Pick(Countdown):
    picture = (1.6, 2.4)

    def __init__(self, stage: "Cabinet", heading: str, offers: Mapping[str, Callable[[], None]]):
        super().__init__(stage)
        self.heading, self._offers = heading, offers

    def rows(self) -> Rows:
        return [[Button(label, action)] for label, action in self._offers.items()]

    def draw_picture(self, box: Rect) -> None:
        pictures.draw_mascot(self.stage.art, "look3", box)


def first_menu(stage: "Cabinet") -> Scene:
    offers = {name.title(): partial(_choose_mode, stage, name) for name in catalog.modes()}
    return Pick(stage, "Choose a game", offers)


def _choose_mode(stage: "Cabinet", mode: str) -> None:
    setups = catalog.modes()[mode].offers(random_seed(), stage.operator.difficulty)
    starts = {label: partial(stage.start, setup) for label, setup in setups.items()}
    if len(starts) > 1:
        stage.show(Pick(stage, mode.title(), starts))
    else:
        starts.popitem()[1]()


class ShortPause(Menu):
    heading = "Paused"

    def __init__(self, stage: "Cabinet", play: Play) -> None:
        super().__init__(stage)
        self.play = play

    def rows(self) -> Rows:
        buttons = (Button("Resume", self.back), *self.play.pause_buttons())
        return [*([button] for button in buttons), [Button("End game", self.play.end)]]


class StillThere(Countdown):
    heading = "Still playing?"
    seconds = 10
    deaf_for = 0

    def __init__(self, stage: "Cabinet", play: Play) -> None:
        super().__init__(stage)
        self.play = play

    def rows(self) -> Rows:
        return [[Button("Keep playing", self.stage.pop)]]

    def press(self, press: Press) -> None:
        self.stage.pop()

    def turn(self, way: int) -> None:
        self.stage.pop()

    def time_up(self) -> None:
        self.play.end()
        self.stage.go_home()


class GameOver(Countdown):
    """The mode's own results, with one button. In the campaign the credit plays on."""

    seconds = 10
    deaf_for = 40

    def __init__(self, stage: "Cabinet", play: Play) -> None:
        super().__init__(stage)
        self.run, self.results = play.run, play.results()
        self.heading, self.picture = self.results.heading, self.results.picture
        self.score = stage.session_score(play)

    def prompt(self) -> str:
        return f"Total {self.score:,} · " * bool(self.stage.till.books.carried) + super().prompt()

    def rows(self) -> Rows:
        return [[Button("OK", self._next)]]

    def _next(self) -> None:
        stage, results = self.stage, self.results
        if onward := results.onward():
            stage.till.set(carried=self.score)
            stage.play_on(onward)
        elif results.retry_on_credit and self.run.match.outcome == LOST:
            stage.replace(Continue(stage, self))
        else:
            self.finish()

    def finish(self) -> None:
        stage = self.stage
        place = stage.till.books.place(self.run.match.setup.table[0], self.score)
        last = [] if place is None else [Initials(stage, self.run, self.score, place)]
        if finale := self.results.finale():
            stage.show(*last, finale)
        elif last:
            stage.replace(*last)
        else:
            stage.go_home()

    def draw_picture(self, box: Rect) -> None:
        self.results.draw_picture(box)


class Continue(Countdown):
    heading = "Continue?"
    seconds = 10
    picture = (2.4, 3)

    def __init__(self, stage: "Cabinet", over: GameOver) -> None:
        super().__init__(stage)
        self._over = over
        self._coins = stage.till.books.coins_taken

    def rows(self) -> Rows:
        return [[Button("Continue", self._pay), Button("Stop", self.time_up)]]

    def _pay(self) -> None:
        stage = self.stage
        if stage.pay():
            stage.till.set(carried=self._over.score)
            stage.start(self._over.run.match.setup)
        else:
            stage.tell("Insert coin")

    def time_up(self) -> None:
        self._over.finish()

    def tick(self) -> None:
        if (coins := self.stage.till.books.coins_taken) != self._coins:  # time to find another
            self._coins, self.age = coins, self.deaf_for
        super().tick()

    def draw(self, blend: float) -> None:
        art, box = self.stage.art, self.card.picture
        art.pen.write(str(self.seconds_left), box, box.height * 0.8, art.theme.accent)
        super().draw(blend)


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
