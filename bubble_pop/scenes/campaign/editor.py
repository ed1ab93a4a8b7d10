"""The level editor."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial

from bubble_pop.bot import solver
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Typed
from bubble_pop.language.words import N_, _, joined, ngettext
from bubble_pop.rules import RuleError, start
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.modes.campaign import Level, fault
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import RAINBOW, VALUES
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.view import names
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.editor import EditorGrid, Swatch

SLICES_A_TICK = 12
ACROSS = 6
A_PAGE = 4  # rows


@dataclass(eq=False)
class Editor(Menu):
    sketch: EditedLevel
    on_test: Callable[[Level], None]
    on_details: Action
    on_new: Action
    on_save: Action
    on_save_as: Action

    unseen_heading = N_("Editor")
    loose = 1
    picture = (5, 12)
    columns = (8.4, 8.4)
    picture_share = 1.0
    beside = fills_rows = True

    def __post_init__(self) -> None:
        self.grid = EditorGrid(self.sketch.draft)
        self.brush = 1
        self._stroke: tuple[int, bool] | None = None  # what it paints, and whether it has yet
        self._pointer: Point | None = None
        self._proof: Generator[float, None, list[Command] | None] | None = None
        self._proving, self._proven = self.sketch.draft, 0.0

    def rows(self) -> Rows:
        sketch, grid = self.sketch, self.grid
        grid.show(sketch.draft)
        self._arranged_for = sketch.draft.goal
        self.brush = self.brush if self.brush in self._brushes() else 1
        keys: list[Widget] = [
            Swatch(value, lambda: self.brush, partial(self._take_brush, value))
            for value in self._brushes()
        ]
        self._first_swatch = keys[0]
        if grid.rows > DANGER_ROW:
            keys.append(Button("", partial(grid.scroll, -A_PAGE), icon="up", name=_("Scroll up")))
            keys.append(
                Button("", partial(grid.scroll, A_PAGE), icon="down", name=_("Scroll down"))
            )
        keys += [
            Button(_("Undo"), sketch.undo, share=1.4),
            Button(_("Redo"), sketch.redo, share=1.4),
        ]
        return [
            [self.grid],
            *(keys[at : at + ACROSS] for at in range(0, len(keys), ACROSS)),
            [
                Button(_("Mirror"), self._mirror, state=lambda: names.setting(grid.mirrored)),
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
    def typing(self) -> bool:
        return self.focused is self.grid

    def _brushes(self) -> list[int]:
        return list(dict.fromkeys([*range(1, RAINBOW), GOALS[self.sketch.draft.goal].piece, EMPTY]))

    def turn(self, way: int) -> None:
        self.grid.scroll(way)

    def _take_brush(self, value: int) -> None:
        self.brush = value
        self.focus_on(self.grid)

    def _mirror(self) -> None:
        self.grid.mirrored = not self.grid.mirrored

    def _level(self) -> Level | None:
        try:
            return self.sketch.draft.level()
        except RuleError as error:
            self.stage.tell(_("Not yet: {reason}.", reason=self._fault() or error))
            return None

    def _fault(self) -> str:
        if self.grid.board.orphans().any():
            return _("a bubble is floating")
        found = fault(self.grid.board, GOALS[self.sketch.draft.goal])
        return found[1] if found else ""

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
        elif isinstance(item, Typed) and item.edit != "compose":
            self._type(item)
        else:
            super().handle(item)
        self.grid.show(self.sketch.draft)
        if self._arranged_for != self.sketch.draft.goal:  # by an undo
            self.stage.arrange()

    def _point_at_grid(self, pointer: Pointer) -> None:
        self.focus_on(self.grid)
        spot = pointer.x, pointer.y
        start = self._pointer if self._stroke and self._pointer else spot
        for cell in self.grid.cells_along(start, spot):
            self.grid.cursor = cell
            self._go_on()
        self._pointer = None if pointer.phase == inputs.RELEASE else spot
        if pointer.phase == inputs.PRESS:
            self._begin_stroke()
        elif pointer.phase == inputs.RELEASE:
            self._stroke = None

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
        if typed.place and text not in VALUES and not (text.isascii() and text.isalpha()):
            text = typed.place  # ч for x, or & for 1
        commands = {"undo": self.sketch.undo, "redo": self.sketch.redo, "m": self._mirror}
        if typed.edit in (inputs.LEFT, inputs.RIGHT):
            self.press(Press(inputs.KEYS, typed.edit))
        elif command := commands.get(typed.edit or text):
            command()
        elif text == " ":
            self._begin_stroke()
            self._stroke = None
        elif VALUES.get(text) in self._brushes():
            self.brush = VALUES[text]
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
        elif press.action in (inputs.START, inputs.BACK) or not 0 <= row < shown.rows or off_right:
            self.focus_on(self._first_swatch)
            self._stroke = None
        else:
            shown.go_to(row, col)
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
                self.sketch.change(par=solver.par_for(self._proving.level(), shots))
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
