"""In a page, a phone's screen reader takes every gesture, so each control is also a button."""

from collections.abc import Callable, Sequence
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Pointer
from bubble_pop.ear.control_names import BUTTONS
from bubble_pop.language.words import _
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button


class UnseenButton(Button):
    def draw(self, art: Art, lit: bool) -> None:
        """It would hide the field."""


def over(well: Rect, press: Callable[[str], None]) -> list[Button]:
    """Two to a row, where a finger that explores the screen finds them."""
    rows = split(well, [1] * (len(BUTTONS) // 2), down=True)
    boxes = [box for row in rows for box in split(row, [1, 1])]
    buttons: list[Button] = []
    for (action, label), box in zip(BUTTONS.items(), boxes, strict=True):
        buttons.append(UnseenButton(_(label), partial(press, action)))
        buttons[-1].box = box
    return buttons


def take(buttons: Sequence[Button], pointer: Pointer) -> bool:
    """A screen reader may work a button by a tap at its middle, which must not be a shot."""
    hit = next((one for one in buttons if one.box.collidepoint(pointer.x, pointer.y)), None)
    if hit and pointer.phase == inputs.PRESS:
        hit.activate()
    return bool(hit)
