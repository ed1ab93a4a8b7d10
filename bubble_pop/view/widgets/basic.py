"""Things to press, choose and type in. They know nothing of devices."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE

FADED: Color = (104, 102, 124)
SWITCHED_ON: Color = (16, 150, 80)
WAYS = {"left": "left", "right": "right", "earlier": "left", "later": "right"}  # of icons


class Control(NamedTuple):
    """A widget, or a part of one, as a description gives it."""

    role: str  # button, choice, text field or cell
    name: str
    value: str
    box: tuple[int, ...]  # x, y, width and height on the canvas
    enabled: bool
    focused: bool
    part: int = 0  # for its widget's `point_at`
    widget: int = 0  # a place in its scene's `controls`


class Widget:
    share = 1.0  # of its row's width
    role = "button"
    name = ""  # in a description, where the label will not do
    clicks = True  # whether a menu makes a sound when it is pressed
    cursor = 0  # which of its parts has the focus, if it has several
    prepare: Callable[[], object] | None = None  # for its press: in the background, once focused

    def __init__(self, label: str) -> None:
        self.label = label
        self.box = Rect(0, 0, 1, 1)

    @property
    def enabled(self) -> bool:
        return True

    def place(self, art: Art, box: Rect) -> None:
        self.box = box
        self._plates = art.key(box, False), art.key(box, True)

    def point_at(self, part: int) -> None:
        self.cursor = part

    def activate(self) -> None:
        """Fire was pressed on it."""

    def click(self, x: float) -> None:
        self.activate()

    def adjust(self, way: int) -> bool:
        """Left or right was pressed on it. False lets the focus move instead."""
        return False

    def draw(self, art: Art, lit: bool) -> None:
        self._plates[lit].draw_over(self.box)
        self.draw_face(art, WHITE if lit else art.theme.ink)

    def draw_face(self, art: Art, color: Color) -> None:
        raise NotImplementedError

    def describe(self, written: list[str], focused: bool) -> list[Control]:
        """`written` is what it draws besides its label."""
        name, value = self.name or self.label, self.describe_value(written)
        return [Control(self.role, name, value, tuple(self.box), self.enabled, focused)]

    def describe_value(self, written: list[str]) -> str:
        return joined(*written)

    @property
    def face(self) -> Rect:
        """Where words go: clear of the rounded ends, and above the key's lower edge."""
        tall = self.box.height
        return self.box.inflate(-min(tall * 0.56, self.box.width * 0.2), 0).move(0, -tall * 0.035)

    @property
    def text_size(self) -> float:
        return self.box.height * 0.39


class Button(Widget):
    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        *,
        icon: str = "",
        name: str = "",
        state: Callable[[], str] = str,
        enabled: Callable[[], bool] = lambda: True,
        share: float = 1,
        main: bool = False,
    ) -> None:
        super().__init__(label)
        self.action, self.icon, self._enabled, self.share = action, icon, enabled, share
        self._main = main  # during play nothing has the focus, so this one is lit instead
        self.name, self.state = name, state  # for what only a picture shows

    def describe_value(self, written: list[str]) -> str:
        """Two buttons may have one label, and differ only by their arrows."""
        way = _(names.ACTIONS[WAYS[self.icon]]) if self.label and self.icon in WAYS else ""
        return joined(*written, way, self.state())

    @property
    def enabled(self) -> bool:
        return self._enabled()

    def activate(self) -> None:
        self.action()

    def draw(self, art: Art, lit: bool) -> None:
        if self.enabled:
            super().draw(art, lit != self._main)
        else:
            self._plates[0].draw_faded(*self.box.center, 0.45)
            self.draw_face(art, FADED)

    def draw_face(self, art: Art, color: Color) -> None:
        face, size = self.face, self.text_size
        if not self.icon:
            art.pen.write(self.label, face, size, color)
            return
        icon = art.icon(self.icon, size * 0.9, color)
        side = 1 if self.icon in ("right", "later") else -1
        step = icon.width * 1.2
        words = face.inflate(-step, 0).move(-side * step / 2, 0)
        if not (self.label and art.pen.fits(self.label, words.width, size)):
            icon.draw(*face.center)
            return
        written = art.pen.write(self.label, words, size, color)
        icon.draw(written.centerx + side * (written.width + step * 1.1) / 2, face.centery)


class LastingButton(Button):
    """It may outlast a change of language, so it is given its label untranslated."""

    def __init__(self, message: str, action: Callable[[], object]) -> None:
        super().__init__(_(message), action)
        self._message = message

    def place(self, art: Art, box: Rect) -> None:
        self.label = _(self._message)
        super().place(art, box)


class Item(Button):
    """A line of a list: a name with details under it, and a figure at the end."""

    def __init__(self, label: str, detail: str, figure: str, action: Callable[[], object]) -> None:
        super().__init__(label, action)
        self.detail, self.figure = detail, figure

    def draw_face(self, art: Art, color: Color) -> None:
        face, tall = self.face, self.box.height
        right = Rect(face.right - face.width * 0.27, face.y, face.width * 0.27, tall)
        left = Rect(
            face.x, face.y + tall * 0.22, face.width * (0.71 if self.figure else 1), tall * 0.34
        )
        more = tall * 0.16 * (art.pen.scale - 1)
        left = left.move_to(height=left.height + more / 2)
        art.pen.write(self.label, left, tall * 0.3, color, -1)
        art.pen.write(self.detail, left.move(0, tall * 0.29 + more / 2), tall * 0.25, color, -1)
        art.pen.write(self.figure, right, self.text_size, color, 1)


class Choice(Widget):
    role = "choice"

    def __init__(
        self,
        label: str,
        values: Sequence[Any],
        value: Callable[[], Any],
        choose: Callable[[Any], object],
        spell: Callable[[Any], str] = names.setting,
    ) -> None:
        super().__init__(label)
        self.values, self.value, self._choose, self._spell = values, value, choose, spell

    def _step(self, way: int) -> None:
        self._choose(self.values[(self.values.index(self.value()) + way) % len(self.values)])

    def activate(self) -> None:
        self._step(1)

    def adjust(self, way: int) -> bool:
        # A long scale stops at its ends, so that holding left never jumps to full volume.
        if len(self.values) < 8 or 0 <= self.values.index(self.value()) + way < len(self.values):
            self._step(way)
        return True

    @property
    def dial(self) -> Rect:
        face = self.face
        return Rect(face.x + face.width * 0.5, face.y, face.width * 0.5, face.height)

    def click(self, x: float) -> None:
        if x < self.dial.left - self.box.height / 3:
            self.activate()
        else:
            self.adjust(-1 if x < self.dial.centerx else 1)

    def draw_face(self, art: Art, color: Color) -> None:
        face, dial, size = self.face, self.dial, self.text_size * 0.92
        art.pen.write(self.label, face.move_to(width=face.width * 0.49), size, color, -1)
        if isinstance(value := self.value(), bool):
            self._draw_switch(art, value, color)
            return
        art.pen.write(self._spell(value), dial.inflate(-size * 1.9, 0), size, color)
        art.icon("left", size * 0.8, color).draw(dial.left + size * 0.4, dial.centery)
        art.icon("right", size * 0.8, color).draw(dial.right - size * 0.4, dial.centery)

    def _draw_switch(self, art: Art, on: bool, color: Color) -> None:
        """Its knob is a bubble."""
        dial, tall = self.dial, self.box.height * 0.48
        track = Rect(0, 0, 1.9 * tall, tall).move_to(midright=dial.midright)
        words = dial.move_to(width=track.left - dial.left - tall * 0.3)
        art.pen.write(self._spell(on), words, self.text_size * 0.92, color, 1)
        art.draw_rounded(track, SWITCHED_ON if on else art.theme.ink, tall / 2)
        knob = art.sprite("bubble/3", tall * 1.2) if on else art.disc(tall * 0.76, WHITE, WHITE, 0)
        knob.draw(track.right - tall / 2 if on else track.left + tall / 2, track.centery)


class TextField(Widget):
    role = "text field"

    def __init__(self, label: str, text: str, longest: int) -> None:
        super().__init__(label)
        self.longest = longest
        self.set(text)

    def set(self, text: str) -> None:
        self.text, self.caret = text, len(text)
        self.composing = ""  # by an input method, at the caret
        self.selected = True  # so that typing replaces what it came with

    @property
    def well(self) -> Rect:
        face = self.face
        well = Rect(face.x + face.width * 0.33, 0, face.width * 0.68, face.height * 0.62)
        return well.move_to(centery=face.centery)

    def describe(self, written: list[str], focused: bool) -> list[Control]:
        """With all of its text, even if only a part fits."""
        return [Control(self.role, self.label, self.text, tuple(self.well), True, focused)]

    def click(self, x: float) -> None:
        self.selected, self.caret = not self.selected, len(self.text)

    def type(self, text: str) -> bool:
        """False if it would be too long: cutting a pasted seed short would change the run."""
        text, self.composing = text.strip("\r\n"), ""
        before, after = self.text[: self.caret], self.text[self.caret :]
        if self.selected and text:
            before = after = ""
        before = unicodedata.normalize("NFC", before + text)
        if len((before + after).strip()) > self.longest or len(before) > 2 * self.longest:
            return False
        self.text, self.caret, self.selected = before + after, len(before), False
        return True

    def edit(self, edit: str) -> None:
        text, caret = self.text, self.caret
        if edit in ("backspace", "delete") and self.selected:
            self.text, caret = "", 0
        elif edit == "backspace" and caret:
            self.text, caret = text[: caret - 1] + text[caret:], caret - 1
        elif edit == "delete":
            self.text = text[:caret] + text[caret + 1 :]
        moves = {"home": 0, "end": len(text), "left": caret - 1, "right": caret + 1}
        self.caret = max(0, min(len(self.text), moves.get(edit, caret)))
        self.selected = edit == "all"

    def draw(self, art: Art, lit: bool) -> None:
        super().draw(art, lit)
        well, size, pen = self.well, self.text_size * 0.88, art.pen
        art.draw_rounded(well.inflate(2, 2), art.theme.soft_ink, well.height * 0.3)
        art.draw_rounded(well, WHITE, well.height * 0.3)
        line = well.inflate(-size * 0.8, 0)
        size = min(size * pen.scale, well.height * 0.8)
        text, caret = self.text, self.caret
        composing = self.composing if lit else ""
        if composing:
            before, after = ("", "") if self.selected else (text[:caret], text[caret:])
            text, caret = before + composing + after, len(before + composing)
        start, end = 0, len(text)
        while start < caret and pen.width(text[start:caret], size) > line.width:
            start += 1
        while end > caret and pen.width(text[start:end], size) > line.width:
            end -= 1
        mark = Rect(line.x, line.centery - size * 0.6, 0, size * 1.2)
        at_caret, thick = pen.width(text[start:caret], size), max(2, size * 0.09)
        if composing:
            wide = min(at_caret, pen.width(composing, size))
            art.screen.fill(
                Rect(line.x + at_caret - wide, mark.bottom, wide, thick), art.theme.accent
            )
        elif lit and self.selected and text:
            mark.width = pen.width(text[start:end], size)
            art.screen.fill(mark, (*art.theme.accent, 55))
        elif lit:
            art.screen.fill(mark.move(at_caret, 0).move_to(width=thick), art.theme.accent)
        pen.write(text[start:end], line, size, align=-1, exact=True)

    def draw_face(self, art: Art, color: Color) -> None:
        box = self.face.move_to(width=self.face.width * 0.31)
        art.pen.write(self.label, box, self.text_size * 0.92, color, -1)
