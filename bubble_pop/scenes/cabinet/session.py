"""A credit's worth of screens, from choosing a game to its end."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from bubble_pop.controls.inputs import Press
from bubble_pop.rules.field import LOST
from bubble_pop.scenes import catalog
from bubble_pop.scenes.cabinet.countdown import Countdown
from bubble_pop.scenes.cabinet.initials import Initials
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.modes import ModeMenu
from bubble_pop.scenes.play import Play
from bubble_pop.seeds import random_seed
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button

if TYPE_CHECKING:
    from bubble_pop.scenes.cabinet.stage import Cabinet


class Pick(Countdown):
    picture = (1.6, 2.4)

    def __init__(self, stage: "Cabinet", heading: str, offers: Mapping[str, Callable[[], None]]):
        super().__init__(stage)
        self.heading, self._offers = heading, offers

    def rows(self) -> Rows:
        return [[Button(label, action)] for label, action in self._offers.items()]

    def draw_picture(self, box: Rect) -> None:
        pictures.draw_mascot(self.stage.art, "look3", box)


class PickMode(Countdown, ModeMenu):
    def rows_below(self) -> Rows:
        return []

    def open(self, mode: str) -> None:
        stage = self.stage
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
        self.stage.cut_short(self.play, "---")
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
            stage.play_on(onward)
            stage.till.set(carried=self.score)
        elif results.retry_on_credit and self.run.match.outcome == LOST:
            stage.replace(Continue(stage, self))
        else:
            self.finish()

    def finish(self) -> None:
        stage = self.stage
        place = stage.till.books.place(self.run.match.setup.table[0], self.score, self.run.name)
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
            stage.start(self._over.run.match.setup)
            stage.till.set(carried=self._over.score)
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
