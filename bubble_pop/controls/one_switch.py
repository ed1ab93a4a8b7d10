"""Playing with one switch: the aim sweeps by itself, a press stops it, and letting go fires."""

from collections.abc import Callable

from bubble_pop.rules.shot import MAX_AIM
from bubble_pop.runner.person import Person

SPEED = 4.0  # tenths of a degree a tick
HOLD_TO_PAUSE = 90  # ticks
LEFT_ALONE = 45 * 60  # ticks, after which it pauses for someone who cannot hold the switch
FOR_A_HELPER = 300  # ticks for which a menu waits, after any other control has been used
SCAN_TICKS = {"slow": 132, "medium": 78, "fast": 45}  # that a menu rests on each thing


class Switch:
    def __init__(self, person: Person, on_pause: Callable[[], None]) -> None:
        self._person, self._on_pause = person, on_pause
        self._way = 1
        self.let_go()

    def let_go(self) -> None:
        self._held, self._since = False, 0.0

    def press(self, down: bool) -> None:
        if self._held and not down:
            self._person.fire()
        self._held, self._since = down, 0

    def tick(self, speed: float, ticks: float) -> None:
        """`ticks` have passed by the clock on the wall, which in a slowed game is more than one."""
        person = self._person
        self._since += ticks
        if self._since >= (HOLD_TO_PAUSE if self._held else LEFT_ALONE):
            self.let_go()
            self._on_pause()
        elif not (self._held or person.is_firing):
            self._way = self._way if abs(person.aim) < MAX_AIM else -person.aim // MAX_AIM
            person.sweep(self._way * SPEED * speed)
