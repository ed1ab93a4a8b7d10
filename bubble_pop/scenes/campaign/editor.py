"""The level editor."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from pygame import Rect

from bubble_pop.bot import solver
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Typed
from bubble_pop.rules import RuleError, start
from bubble_pop.rules.board import EMPTY, SYMBOLS
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.modes.campaign import Level, fault
from bubble_pop.scenes.campaign.details import Details
from bubble_pop.scenes.campaign.saving import Question, SaveAs
from bubble_pop.scenes.campaign.sketch import Sketch
from bubble_pop.scenes.campaign.trial import Trial
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage import levels
from bubble_pop.storage.reading import cause
from bubble_pop.storage.workshop import Draft
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.editor import EditorGrid, Swatch

SLICES_A_TICK = 12
ACROSS = 5


class Editor(Menu):
    loose = 1
    picture = (5, 12)
    picture_share = 1.2
    beside = fills_rows = True

    def __init__(self, stage: Stage, file: Path | None = None, level: Level | None = None) -> None:
        super().__init__(stage)
        self.sketch = Sketch(stage.profile.workshop, file, Draft.of(level) if level else Draft())
        self.grid = EditorGrid(self.sketch.board())
        self.brush = 1
        self._stroke: tuple[int, bool] | None = None  # what it paints, and whether it has yet
        self._proof: Generator[float, None, list[Command] | None] | None = None
        self._proving, self._proven = self.sketch.draft, 0.0
        if self.sketch.unsaved:
            stage.tell("Your unsaved work is back.")
        for warning in levels.warnings_in(file) if file else ():
            stage.tell(warning)

    def rows(self) -> Rows:
        stage, sketch = self.stage, self.sketch
        self.grid.board = sketch.board()
        keys: list[Widget] = [
            Swatch(value, lambda: self.brush, partial(self._take_brush, value))
            for value in (*range(1, len(SYMBOLS)), EMPTY)
        ]
        keys += [
            Button("Undo", sketch.undo),
            Button("Redo", sketch.redo),
        ]
        return [
            [self.grid],
            *(keys[at : at + ACROSS] for at in range(0, len(keys), ACROSS)),
            [
                Button("Mirror", self._mirror),
                Button("Test", self._test),
                Button("Prove it", self._prove),
                Button("Details", lambda: stage.push(Details(stage, sketch))),
            ],
            [
                self.back_button(),
                Button("New", self._new),
                Button("Save as", self._save_as),
                Button("Save", self._save),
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
            self.stage.tell(f"Not yet: {self._fault() or error}.")
            return None

    def _fault(self) -> str:
        found = fault(self.grid.board)
        return "a bubble is floating" if found and found[0] else found[1] if found else ""

    def _test(self) -> None:
        if level := self._level():
            self.stage.push(Trial(self.stage, level))

    def _prove(self) -> None:
        if level := self._level():
            self._proof, self._proving = solver.search(start(level)), self.sketch.draft

    def _new(self) -> None:
        """Unsaved changes to a level that has a file stay as its draft."""
        stage, workshop = self.stage, self.stage.profile.workshop

        def begin() -> None:
            stage.replace(Editor(stage))

        def discard() -> None:
            workshop.keep(None, None)
            begin()

        if draft := workshop.draft(None):
            answers = {"Go on with it": begin, "Discard it": discard}
            words = f"{draft.name} has never been saved."
            stage.push(Question(stage, "Start a new level?", words, answers))
        else:
            begin()

    def _save(self) -> None:
        stage, file = self.stage, self.sketch.file
        if not self._level():
            return
        if file and self.sketch.would_replace_another():
            answers: dict[str, Callable[[], None]] = {
                "Save as a new level": partial(self._write, as_new=True),
                "Replace it": self._write,
            }
            words = f"{file.name} holds a different level."
            stage.push(Question(stage, "Keep both?", words, answers))
        else:
            self._write()

    def _save_as(self) -> None:
        def save(name: str) -> None:
            self.sketch.change(name=name)
            self._write(as_new=True)

        if self._level():
            self.stage.push(SaveAs(self.stage, self.sketch.draft.name, save))

    def _write(self, as_new: bool = False) -> None:
        try:
            self.stage.tell(f"Saved as {self.sketch.save(as_new).name}.")
        except OSError as error:
            self.stage.tell(f"Cannot save ({cause(error)}).")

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
            for _ in range(SLICES_A_TICK):
                self._proven = next(self._proof)
        except StopIteration as done:
            self._proof = None
            if done.value is None:
                self.stage.tell("No way to clear it was found.")
            else:
                shots = sum(command.verb == FIRE for command in done.value)
                self.sketch.change(par=solver.par_for(shots))
                self.stage.tell(f"Proven in {shots} shots. Par is {self.sketch.draft.par}.")

    def prompt(self) -> str:
        if self._proof:
            return f"Proving: {self._proven:.0%}"
        draft = self.sketch.draft
        notes = (f"par {draft.par}" * bool(draft.par), "unsaved" * self.sketch.unsaved)
        return " · ".join(filter(None, (draft.name, *notes)))
