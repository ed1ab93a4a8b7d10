"""The level editor."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Typed
from bubble_pop.language.words import N_, _, joined
from bubble_pop.rules import RuleError
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.goals.boss_attacks import BOSS_CELLS, body
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import DANGER_ROW, WIDTH
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import ANCHOR, BOSS, RAINBOW, VALUES
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.proving import Proving
from bubble_pop.scenes.scene import Action
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.view.widgets import gallery_layout
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.editor import WHOLE, EditorGrid, shape
from bubble_pop.view.widgets.editor_tools import Swatch, Switch, Tool, Zoom
from bubble_pop.view.widgets.menu_layout import MenuLayout
from bubble_pop.view.widgets.shelf import HueButton

ACROSS, ROWS = 7, 5  # of brushes; and of all the buttons
A_PAGE = 4  # rows
BY_HAND = N_("Pick a color and paint, from the top down")
BY_STICK = N_("Fire paints · Go right for the buttons")
PAINT = {
    **{"mouse": BY_HAND, "touch": BY_HAND, "switch": BY_HAND, "pad": BY_STICK, "stick": BY_STICK},
    "keys": N_("Space paints · Esc goes to the buttons"),
}


@dataclass(eq=False)
class Editor(Menu):
    sketch: EditedLevel
    on_test: Callable[[Level], None]
    on_details: Action
    on_new: Action
    on_save: Action
    on_save_as: Action
    on_share: Callable[[Level], None]

    unseen_heading = N_("Editor")
    loose = 1
    fills_rows = True

    def __post_init__(self) -> None:
        self.grid = EditorGrid(self.sketch.draft)
        self.brush = 1
        self._stroke: tuple[int, bool] | None = None  # what it paints, and whether it has yet
        self._pointer: Point | None = None
        self._proving = Proving(self.stage, self.sketch)

    def rows(self) -> Rows:
        def playable(action: Callable[[Level], None]) -> Action:
            return partial(self._if_playable, action)

        sketch, grid = self.sketch, self.grid
        grid.show(sketch.draft)
        self._arranged_for = self._layout_needs()
        brushes = self._brushes()
        self.brush = self.brush if self.brush in brushes else 1
        swatches: list[Widget] = [
            Swatch(value, sketch.draft.boss, lambda: self.brush, partial(self._take_brush, value))
            for value in brushes
        ]
        self._first_swatch = swatches[0]
        tools: list[Widget] = [
            *swatches[2 * ACROSS :],
            Tool(_("Undo"), sketch.undo, icon="undo", enabled=lambda: sketch.can_undo),
            Tool(_("Redo"), sketch.redo, icon="redo", enabled=lambda: sketch.can_redo),
            Switch(_("Mirror"), lambda: grid.mirrored, self._mirror),
            Tool(_("Clear the grid"), self._clear, share=1.6),
        ]
        if grid.rows > DANGER_ROW:
            tools += [
                Tool(_("Scroll up"), partial(grid.scroll, -A_PAGE), icon="up"),
                Tool(_("Scroll down"), partial(grid.scroll, A_PAGE), icon="down"),
            ]
        elif grid.gains_by_zoom(self.lay_out(ROWS).picture, self.stage.screen.point):
            tools.append(Zoom(lambda: grid.view, self._zoom))
        if not isinstance(tools[-1], Zoom):
            grid.view = WHOLE
        return [
            [grid],
            swatches[:ACROSS],
            swatches[ACROSS : 2 * ACROSS],
            tools,
            [
                Tool(_("Details"), self.on_details),
                Tool(_("Prove it"), playable(self._proving.begin)),
                Tool(_("New"), self.on_new),
                Tool(_("Save as"), playable(lambda _level: self.on_save_as())),
            ],
            [
                Tool(_("Back"), self.back, share=0.8),
                HueButton(_("Test"), playable(self.on_test), "green"),
                HueButton(_("Share"), playable(self.on_share), "pink", 1.3),
                HueButton(_("Save"), playable(lambda _level: self.on_save()), "gold", 1.2),
            ],
        ]

    def _layout_needs(self) -> tuple[object, ...]:
        draft = self.sketch.draft
        return draft.goal, draft.boss, draft.width, self.grid.rows > DANGER_ROW

    def lay_out(self, rows: int) -> MenuLayout:
        screen = self.stage.screen
        return gallery_layout.with_a_field(
            screen.size, screen.point, rows, shape(self.sketch.draft.width)
        )

    def draw_still(self) -> None:
        if self.wide:
            gallery_layout.draw_heading(self.stage.art, self.describe_heading(), self.card.heading)

    def scan(self) -> None:
        if self.focused is self.grid and self.grid.next_within_reach():
            self.stage.dirty = True
        else:
            super().scan()

    @property
    def typing(self) -> bool:
        return self.focused is self.grid and not self.stage.options.has_switch

    def _brushes(self) -> list[int]:
        draft = self.sketch.draft
        anchors = [ANCHOR] if draft.width > WIDTH else []
        return list(dict.fromkeys([*range(1, RAINBOW), *anchors, GOALS[draft.goal].piece, EMPTY]))

    def turn(self, way: int) -> None:
        self.grid.scroll(way)

    def _take_brush(self, value: int) -> None:
        self.brush = value
        self.focus_on(self.grid)

    def _mirror(self) -> None:
        self.grid.mirrored = not self.grid.mirrored

    def _zoom(self) -> None:
        self.grid.zoom()
        self.stage.arrange()

    def _clear(self) -> None:
        if self.sketch.board().count():
            self.sketch.clear()
            self.stage.tell(_("The grid is cleared. Undo brings it back."))

    def _if_playable(self, action: Callable[[Level], None]) -> None:
        try:
            level = self.sketch.draft.level()
        except RuleError as error:
            self.stage.tell(_("Not yet: {reason}.", reason=self._fault() or error))
        else:
            action(level)

    def _fault(self) -> str:
        draft = self.sketch.draft
        if self.grid.fault:
            return self.grid.fault
        no_hand = "hand" in GOALS[draft.goal].settings and not draft.hand
        return _("choose the puzzle's bubbles in Details") if no_hand else ""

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
        if self._arranged_for != self._layout_needs():  # by an undo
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
        if self._stroke[0] == BOSS and len(body(self.grid.board, self.grid.cursor)) < BOSS_CELLS:
            self.stage.tell(_("The boss needs room all round. Try further from the edge."))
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
        self._proving.tick()

    def prompt(self) -> str:
        if self._proving.progress:
            return self._proving.progress
        draft, board = self.sketch.draft, self.grid.board
        if not board.count():
            return self.stage.prompt(PAINT)
        if board.orphans().any():
            return _("Attach or erase the bubbles marked !")
        if self.grid.fault:
            return _("Not yet: {reason}.", reason=self.grid.fault)
        par = _("par {par}", par=draft.par) if draft.par else ""
        return joined(draft.name, par, _("unsaved") if self.sketch.unsaved else "")
