"""A time limit on a screen, so that a cabinet never waits for ever."""

from collections.abc import Callable

from bubble_pop.rules.match import TICKS_A_SECOND


class Countdown:
    def __init__(self, seconds: int, on_time_up: Callable[[], None]) -> None:
        self._seconds, self._on_time_up = seconds, on_time_up
        self.restart()

    def restart(self) -> None:
        self._left = self._seconds * TICKS_A_SECOND

    @property
    def seconds_left(self) -> int:
        return -(-self._left // TICKS_A_SECOND)

    def tick(self) -> bool:
        """True if a second has gone."""
        self._left -= 1
        if self._left == 0:
            self._on_time_up()
        return self._left % TICKS_A_SECOND == 0
