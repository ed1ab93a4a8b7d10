"""A menu is rows of widgets, so every device works on every screen without that screen knowing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from bubble_pop.backend.jobs import Job
from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Turn, Typed
from bubble_pop.language.words import _, ngettext
from bubble_pop.scenes import prompts
from bubble_pop.scenes.scene import Scene
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import menu_layout, pictures
from bubble_pop.view.widgets.basic import Button, TextField, Widget
from bubble_pop.view.widgets.poster import Look, draw_band

Rows = list[list[Widget]]
LOW = 9.8  # rows; a wide window with room for fewer is low


class Menu(Scene):
    heading = ""
    look = Look("blue", ())  # of the band that its heading is on
    picture: tuple[float, float] = (0, 0)  # its least and its best height, in rows
    beside = False  # whether the picture stands beside the rows in landscape
    picture_share = 0.8  # its width there, against theirs
    fills_rows = False  # whether a lone widget spans a card that is wider than usual
    columns = (menu_layout.COLUMN, menu_layout.COLUMN)  # in rows: in portrait, and in landscape
    loose = 0  # how many of the first rows stand in the picture, placed by `loose_boxes`
    prompt_line: Callable[[], str] | None = None  # a flow's, in place of what to press
    heading_line: Callable[[], str] | None = None  # a flow's, where the language can change

    first_focus: Widget | None = None  # `rows` may set it, if it is not the first widget
    widgets: Sequence[Widget] = ()
    _focus = 0  # a place in `widgets`, so that it outlasts their being made anew
    _pressed: int | None = None

    def rows(self) -> Rows:
        raise NotImplementedError

    def draw_picture(self, box: Rect) -> None:
        pass

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return [box] if self.loose else []

    def back(self) -> None:
        if self.on_back:
            self.on_back()

    def enter(self) -> None:
        """Enter was pressed in a text field."""
        self._move_along(1)

    def back_button(self) -> Button:
        return Button(_("Back"), self.back)

    @property
    def wide(self) -> bool:
        width, height = self.stage.screen.size
        return width > height

    @property
    def low(self) -> bool:
        """As on a phone on its side."""
        screen = self.stage.screen
        return (
            screen.size[1] < LOW * menu_layout.row_height(screen.size, screen.point) and self.wide
        )

    @property
    def column(self) -> float:
        return self.columns[self.wide]

    @property
    def focused(self) -> Widget:
        return self.widgets[self._focus]

    def focus_on(self, widget: Widget) -> None:
        """The only way to move the focus."""
        self._focus = self.widgets.index(widget)
        self._preparing = widget.prepare and Job(widget.prepare, self.stage.backend.work.background)

    def operate(self, widget: Widget) -> None:
        if self.listening:  # when fire means nothing
            widget.activate()
        else:
            for down in (True, False):
                self.handle(Press(inputs.KEYS, inputs.FIRE, down))

    @contextmanager
    def keeping_focus_at_foot(self) -> Iterator[None]:
        """For a change in how many widgets come before the one with the focus."""
        from_end = len(self.widgets) - self._focus
        yield
        self.focus_on(self.widgets[-min(from_end, len(self.widgets))])

    @property
    def typing(self) -> bool:
        return bool(self.widgets) and isinstance(self.focused, TextField)

    @property
    def caret(self) -> Rect | None:
        return self.focused.box

    def describe_heading(self) -> str:
        return self.heading or super().describe_heading()

    def controls(self) -> list[tuple[Widget, bool]]:
        return [(widget, widget is self.focused) for widget in self.widgets]

    def scan(self) -> None:
        """Past the text fields, where the switch could only type."""
        for _each in self.widgets:
            self._move_along(1)
            if not self.typing:
                break
        self.stage.dirty = True

    def music(self, game: Scene | None = None) -> tuple[str | None, bool]:
        return (game.music()[0], True) if game else super().music()

    def lay_out(self, rows: int) -> menu_layout.MenuLayout:
        screen = self.stage.screen
        column = self.column * self.stage.art.pen.scale  # larger text needs wider buttons
        shape = (self.picture, bool(self.heading), self.beside, column, self.picture_share)
        return menu_layout.lay_out(
            screen.size, menu_layout.row_height(screen.size, screen.point), rows, *shape
        )

    def arrange(self) -> None:
        art = self.stage.art
        self.heading = self.heading_line() if self.heading_line else self.heading
        is_new, self._rows = not self.widgets, self.rows()
        self.widgets = [widget for row in self._rows for widget in row]
        rows = self._rows[self.loose :]
        if self.widgets:
            kept = self.widgets[min(self._focus, len(self.widgets) - 1)]
            self.focus_on((self.first_focus or kept) if is_new else kept)
        self._pressed = None
        self.card = self.lay_out(len(rows))
        for widget, box in zip(self.widgets, self.loose_boxes(self.card.picture), strict=False):
            widget.place(art, box)
        for row, box in zip(rows, self.card.rows, strict=True):
            if len(row) == 1 and not self.fills_rows:
                box = box.inflate(
                    min(0, menu_layout.COLUMN * art.pen.scale * box.height - box.width), 0
                )
            parts = split(box, [widget.share for widget in row], menu_layout.GAP * box.height)
            for widget, part in zip(row, parts, strict=True):
                widget.place(art, part)

    def handle(self, item: Input) -> None:
        if not self.widgets:
            return
        if isinstance(item, Press) and item.down:
            self.press(item)
        elif isinstance(item, Pointer):
            self._point(item)
        elif isinstance(item, Turn) and item.steps:
            self.turn(1 if item.steps > 0 else -1)
        elif isinstance(item, Typed) and isinstance(field := self.focused, TextField):
            if item.edit == "copy":
                self.stage.backend.system.copy(field.text)
            elif item.edit == "compose":
                field.composing = item.text
            elif item.edit:
                field.edit(item.edit)
            else:
                self.type(field, item.text)

    def turn(self, way: int) -> None:
        self._move_along(way)

    def type(self, field: TextField, text: str) -> None:
        if not field.type(text):
            self.stage.tell(
                ngettext(
                    "{field} holds at most {count} character.",
                    "{field} holds at most {count} characters.",
                    field.longest,
                    field=field.label,
                )
            )

    def press(self, press: Press) -> None:
        action, speaker = press.action, self.stage.speaker
        if action in inputs.ACCEPTING:
            if self.typing:
                self.enter()
            elif self.focused.enabled:
                self._click(self.focused)
                self.focused.activate()
        elif action == inputs.BACK:
            speaker.play("menu")
            self.back()
        elif action in (inputs.UP, inputs.DOWN):
            self._move_row(1 if action == inputs.DOWN else -1)
        elif action in (inputs.LEFT, inputs.RIGHT):
            way = 1 if action == inputs.RIGHT else -1
            if self.focused.adjust(way):
                speaker.play("menu")
            else:
                self._move_along(way)

    def _click(self, widget: Widget) -> None:
        if widget.clicks:
            self.stage.speaker.play("select")

    def _move_to(self, widget: Widget) -> None:
        if widget is not self.focused:
            self.focus_on(widget)
            self.stage.speaker.play("menu")

    def _move_along(self, way: int) -> None:
        count = len(self.widgets)
        order = (self.widgets[(self._focus + way * step) % count] for step in range(1, count + 1))
        self._move_to(next(widget for widget in order if widget.enabled))

    def _move_row(self, way: int) -> None:
        if self.stage.by_ear:  # a menu is then one list, so that nothing is passed unheard
            self._move_along(way)
            return
        at = next(i for i, row in enumerate(self._rows) if self.focused in row)
        x = self.focused.box.centerx - 2  # of two that are equally near, the left one
        for step in range(1, len(self._rows) + 1):
            row = self._rows[(at + way * step) % len(self._rows)]
            if enabled := [widget for widget in row if widget.enabled]:
                self._move_to(min(enabled, key=lambda widget: abs(widget.box.centerx - x)))
                return

    def _point(self, pointer: Pointer) -> None:
        spot = (pointer.x, pointer.y)
        hit = next((w for w in self.widgets if w.enabled and w.box.collidepoint(spot)), None)
        if pointer.phase == inputs.MOVE:
            # A mouse that drifts must not take the caret away from someone who is typing.
            if hit and not self.typing and not isinstance(hit, TextField):
                self._move_to(hit)
        elif pointer.phase == inputs.PRESS:
            self._pressed = self.widgets.index(hit) if hit else None
            self.focus_on(hit or self.focused)
        else:
            pressed, self._pressed = self._pressed, None
            if hit and pressed == self.widgets.index(hit):
                self._click(hit)
                hit.click(pointer.x)

    def draw_still(self) -> None:
        art, plan = self.stage.art, self.card
        art.draw_panel(plan.panel, plan.row * 0.8)
        if self.heading:
            band = plan.panel.move_to(height=plan.heading.bottom - plan.panel.y - plan.row * 0.06)
            draw_band(art, self.heading, self.look, band, plan.row)
        self.draw_picture(plan.picture)

    def prompt(self) -> str:
        if self.prompt_line:
            return self.prompt_line()
        return self.stage.credit_line() or self.stage.prompt(prompts.MENU)

    def draw(self, blend: float) -> None:
        for widget in self.widgets:
            widget.draw(self.stage.art, widget is self.focused)
        if not (self.notices_low and self.stage.notices.showing):
            pictures.draw_pill(self.stage.art, self.prompt(), self.card.prompt)
