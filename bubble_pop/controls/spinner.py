"""A spinner or trackball, which looks to the computer like a mouse."""

from bubble_pop.controls.inputs import Input, Turn

SLACK = 2  # counts; a dial at rest that trembles by less turns nothing
MENU_STEP = 70  # tenths of a degree of aim


class Spinner:
    def __init__(self, speed: int, reverse: bool) -> None:
        self._tenths = speed / 2 * (-1 if reverse else 1)  # a count
        self._slack = 0
        self._toward_step = 0.0

    def read(self, counts: int) -> list[Input]:
        moved = self._slack + counts
        self._slack = max(-SLACK, min(SLACK, moved))
        amount = (moved - self._slack) * self._tenths
        if amount * self._toward_step < 0:
            self._toward_step = 0
        self._toward_step += amount
        steps = int(self._toward_step / MENU_STEP)
        self._toward_step -= steps * MENU_STEP
        return [Turn(amount, steps)] if amount else []
