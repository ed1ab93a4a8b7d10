"""A menu that chooses for itself, so that the machine never waits for ever."""

from typing import TYPE_CHECKING

from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.scenes.menu import Menu

if TYPE_CHECKING:
    from bubble_pop.scenes.cabinet.stage import Cabinet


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
