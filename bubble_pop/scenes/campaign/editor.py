"""The level editor."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from bubble_pop.bot import solver
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Typed
from bubble_pop.rules import RuleError, start
from bubble_pop.rules.board import EMPTY, SYMBOLS
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.modes.campaign import Level, fault
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.storage.sketch import Sketch
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.editor import EditorGrid, Swatch
from bubble_pop.words import _, joined, ngettext

SLICES_A_TICK = 12
ACROSS = 5


@dataclass(eq=False)
class Editor(Menu):
    sketch: Sketch
    on_test: Callable[[Level], None]
    on_details: Action
    on_new: Action
    on_save: Action
    on_save_as: Action

    loose = 1
    picture = (5, 12)
    picture_share = 1.2
    beside = fills_rows = True

    def __post_init__(self) -> None:
        self.grid = EditorGrid(self.sketch.board())
        self.brush = 1
        self._stroke: tuple[int, bool] | None = None  # what it paints, and whether it has yet
        self._proof: Generator[float, None, list[Command] | None] | None = None
        self._proving, self._proven = self.sketch.draft, 0.0

    def rows(self) -> Rows:
        sketch = self.sketch
        self.grid.board = sketch.board()
        keys: list[Widget] = [
            Swatch(value, lambda: self.brush, partial(self._take_brush, value))
            for value in (*range(1, len(SYMBOLS)), EMPTY)
        ]
        keys += [
            Button(_("Undo"), sketch.undo),
            Button(_("Redo"), sketch.redo),
        ]
        return [
            [self.grid],
            *(keys[at : at + ACROSS] for at in range(0, len(keys), ACROSS)),
            [
                Button(_("Mirror"), self._mirror),
                Button(_("Test"), self._test),
                Button(_("Prove it"), self._prove),
                Button(_("Details"), self.on_details),
            ],
            [
                self.back_button(),
                Button(_("New"), self.on_new),
                Button(_("Save as"), partial(self._if_playable, self.on_save_as)),
                Button(_("Save"), partial(self._if_playable, self.on_save)),
            ],
        ]

    @property
    def column(self) -> float:
        return 8.4

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return [box]

    @property
    def typing(self) -> bool:
        return self.focused is self.grid

    def _take_brush(self, value: int) -> None:
        self.brush, self.focus = value, 0

    def _mirror(self) -> None:
        self.grid.mirrored = not self.grid.mirrored

    def _level(self) -> Level | None:
        try:
            return self.sketch.draft.level()
        except RuleError as error:
            self.stage.tell(_("Not yet: {reason}.", reason=self._fault() or error))
            return None

    def _fault(self) -> str:
        found = fault(self.grid.board)
        return _("a bubble is floating") if found and found[0] else found[1] if found else ""

    def _test(self) -> None:
        if level := self._level():
            self.on_test(level)

    def _prove(self) -> None:
        if level := self._level():
            self._proof, self._proving = solver.search(start(level)), self.sketch.draft

    def _if_playable(self, action: Action) -> None:
        if self._level():
            action()

    def handle(self, item: Input) -> None:
        if isinstance(item, Pointer) and (
            self._stroke or self.grid.box.collidepoint(item.x, item.y)
        ):
            self._point_at_grid(item)
        elif isinstance(item, Press) and item.action == inputs.FIRE and not item.down:
            self._stroke = None
        elif isinstance(item, Typed):
            self._type(item)
        else:
            super().handle(item)
        self.grid.board = self.sketch.board()

    def _point_at_grid(self, pointer: Pointer) -> None:
        self.focus, self.grid.cursor = 0, self.grid.cell_at(pointer.x, pointer.y)
        if pointer.phase == inputs.PRESS:
            self._begin_stroke()
        elif pointer.phase == inputs.RELEASE:
            self._stroke = None
        else:
            self._go_on()

    def _begin_stroke(self) -> None:
        """A stroke that begins on its own colour rubs out."""
        same = self.grid.board.cells[self.grid.cursor] == self.brush
        self._stroke = (EMPTY if same else self.brush, False)
        self._go_on()

    def _go_on(self) -> None:
        if self._stroke:
            value, begun = self._stroke
            painted = self.sketch.paint(self.grid.cursor, value, self.grid.mirrored, begun)
            self._stroke = (value, begun or painted)

    def _type(self, typed: Typed) -> None:
        text = "." if typed.edit in ("backspace", "delete") else typed.text.lower()
        if typed.place and text not in SYMBOLS and not (text.isascii() and text.isalpha()):
            text = typed.place  # ч for x, or & for 1
        commands = {"undo": self.sketch.undo, "redo": self.sketch.redo, "m": self._mirror}
        if typed.edit in (inputs.LEFT, inputs.RIGHT):
            self.press(Press(inputs.KEYS, typed.edit))
        elif command := commands.get(typed.edit or text):
            command()
        elif text == " ":
            self._begin_stroke()
            self._stroke = None
        elif len(text) == 1 and text in SYMBOLS:
            self.brush = SYMBOLS.index(text)
            self.sketch.paint(self.grid.cursor, self.brush, self.grid.mirrored)

    def press(self, press: Press) -> None:
        shown, grid = self.grid, self.grid.board.grid
        row, col = grid.places[shown.cursor]
        row += (press.action == inputs.DOWN) - (press.action == inputs.UP)
        col += (press.action == inputs.RIGHT) - (press.action == inputs.LEFT)
        off_right = press.action == inputs.RIGHT and col == grid.widths[row] and not press.repeat
        if self.focused is not shown:
            super().press(press)
        elif press.action == inputs.FIRE:
            self._begin_stroke()
        elif press.action in (inputs.START, inputs.BACK) or not 0 <= row < DANGER_ROW or off_right:
            self.focus, self._stroke = 1, None
        else:
            shown.cursor = grid.cell(row, max(0, min(grid.widths[row] - 1, col)))
            self._go_on()

    def tick(self) -> None:
        super().tick()
        if self._proving != self.sketch.draft:
            self._proof = None
        if not self._proof:
            return
        self.stage.dirty = True
        try:
            for _slice in range(SLICES_A_TICK):
                self._proven = next(self._proof)
        except StopIteration as done:
            self._proof = None
            if done.value is None:
                self.stage.tell(_("No way to clear it was found."))
            else:
                shots = sum(command.verb == FIRE for command in done.value)
                self.sketch.change(par=solver.par_for(shots))
                self.stage.tell(
                    ngettext(
                        "Proven in {count} shot. Par is {par}.",
                        "Proven in {count} shots. Par is {par}.",
                        shots,
                        par=self.sketch.draft.par,
                    )
                )

    def prompt(self) -> str:
        if self._proof:
            return _("Proving: {percent}%", percent=round(100 * self._proven))
        draft = self.sketch.draft
        par = _("par {par}", par=draft.par) if draft.par else ""
        return joined(draft.name, par, _("unsaved") if self.sketch.unsaved else "")
