"""The buttons beside a match. They take no focus, and light up for a moment when pressed."""

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Pointer
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.widgets.basic import Button

LIT_TICKS = 7
MARGIN = 0.4  # diameters

Placed = list[tuple[Button, Rect]]


class ButtonBar:
    def __init__(self) -> None:
        self.buttons: list[Button] = []
        self.lit_until = 0
        self._lit: Button | None = None

    def place(self, art: Art, placed: Placed, unit: int) -> None:
        self._art, self._margin = art, unit * MARGIN
        self.buttons = [pair[0] for pair in placed]
        for button, box in placed:
            button.place(art, box)

    def takes(self, pointer: Pointer, now: int) -> bool:
        """True if the pointer is on a button or close by, where it must not swing the aim."""
        spot, margin = (pointer.x, pointer.y), self._margin
        for button in self.buttons:
            if pointer.phase == inputs.PRESS and button.box.collidepoint(spot):
                self._lit, self.lit_until = button, now + LIT_TICKS
                button.activate()
                return True
        hovers = (
            pointer.device == inputs.MOUSE and pointer.phase != inputs.RELEASE
        )  # it may end a drag
        return hovers and any(
            button.box.inflate(margin, margin).collidepoint(spot) for button in self.buttons
        )

    def draw_still(self) -> None:
        for button in self.buttons:
            button.draw(self._art, False)

    def draw_lit(self) -> None:
        if self._lit in self.buttons:
            self._lit.draw(self._art, True)
