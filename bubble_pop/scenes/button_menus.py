"""Menus that are only a heading and buttons. What the buttons are is up to the flow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Press
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Widget


@dataclass(eq=False)
class Choices(Menu):
    heading: str = field()  # which takes no default from Menu
    make_rows: Callable[[], Rows]
    words: Sequence[str] = ()  # lines above them

    def rows(self) -> Rows:
        self.picture = (max(0.75, 0.55 * len(self.words)) if self.words else 0,) * 2
        return self.make_rows()

    def draw_picture(self, box: Rect) -> None:
        art = self.stage.art
        for words, line in zip(
            self.words, split(box, [1] * len(self.words), down=True), strict=True
        ):
            art.pen.write(words, line, line.height * 0.7, art.theme.soft_ink)


class Question(Choices):
    """Its words are whole sentences, which may need several lines."""

    def rows(self) -> Rows:
        self.picture = (1.3, 1.5)
        return self.make_rows()

    def draw_picture(self, box: Rect) -> None:
        art = self.stage.art
        art.pen.paragraph("\n".join(self.words), box, self.card.row * 0.36, art.theme.soft_ink)


class Farewell(Choices):
    def rows(self) -> Rows:
        self.picture = (2, 3)
        return self.make_rows()

    def draw_picture(self, box: Rect) -> None:
        pictures.draw_mascot(self.stage.art, "worry0", box)


class Pause(Choices):
    def press(self, press: Press) -> None:
        if press.action in (inputs.PAUSE, inputs.START):
            self.back()
        else:
            super().press(press)


def stacked(*buttons: Widget) -> Rows:
    return [[button] for button in buttons]
