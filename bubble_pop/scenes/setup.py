"""Choosing a run."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content.seeds import random_seed
from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import _, joined, ngettext, number
from bubble_pop.rules import RuleError, Setup, start
from bubble_pop.rules.commands import RELAX
from bubble_pop.rules.match import Match
from bubble_pop.rules.setup import LONGEST_SEED, AnySetup
from bubble_pop.scenes.buttons import continue_buttons, option
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view import looks, names
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, TextField
from bubble_pop.view.widgets.tile import Go


@dataclass(eq=False)
class SetupMenu(Menu):
    """Classic's. Another mode overrides what it offers differently."""

    on_start: Callable[[AnySetup], None]
    on_continue: Callable[[str], None]

    mode = "classic"
    picture = (2.2, 5.4)
    beside = fills_rows = True

    def __post_init__(self) -> None:
        self.heading, self.look = names.mode(self.mode), looks.MODES[self.mode]
        self.seed = TextField(_("Run seed"), random_seed(), LONGEST_SEED)

    def make_setup(self, seed: str) -> AnySetup:
        return Setup(seed, self.stage.options.difficulty, self.stage.options.colors)

    def choices(self) -> Rows:
        stage = self.stage
        return [
            [option(stage, _("Difficulty"), "difficulty")],
            [option(stage, _("Bubble colors"), "colors")],
        ]

    def describe(self, match: Match) -> str:
        field = match.field
        return joined(
            ngettext("{count} row", "{count} rows", field.board.depth()),
            ngettext(
                "the ceiling drops after {count} miss",
                "the ceiling drops after {count} misses",
                field.allowance,
            ),
        )

    def setup(self) -> AnySetup | None:
        try:
            return self.make_setup(self.seed.text)
        except RuleError:
            return None

    def rows(self) -> Rows:
        begin = Go(_("Start game"), self._start, enabled=lambda: bool(self.setup()), share=1.4)
        self.first_focus = self._begin = begin
        resume = continue_buttons(self.stage, self.on_continue, self.mode)
        return [
            *self.choices(),
            [self.seed],
            [
                Button(_("Random seed"), lambda: self.seed.set(random_seed()), share=1.6),
                Button(_("Paste"), self._paste),
            ],
            [self.back_button(), *resume, begin],
        ]

    def _paste(self) -> None:
        if text := self.stage.backend.system.paste():
            self.seed.selected = True
            self.type(self.seed, text)
        else:
            self.stage.tell(_("There is no text to paste."))

    def _start(self) -> None:
        if setup := self.setup():
            self.on_start(setup)

    def enter(self) -> None:
        if self.setup():
            self.focus_on(self._begin)

    def handle(self, item: Input) -> None:
        before = self.seed.text
        super().handle(item)
        if self.seed.text != before:
            self.stage.repaint()

    def draw_picture(self, box: Rect) -> None:
        art, line = self.stage.art, round(self.card.row * 0.45)
        board = box.move_to(height=box.height - 2 * line)
        setup = self.setup()
        if not setup:
            art.pen.paragraph(_("Type any seed, or pick a random one."), box, line * 0.8)
            return
        match = start(setup)
        pictures.draw_board(art, match.field.board, board, rows=9)
        write = partial(art.pen.write, size=line * 0.66, color=art.theme.soft_ink)
        under, options = Rect(box.x, board.bottom, box.width, line), self.stage.options
        write(self.describe(match), under)
        assisted = options.speed < 100 or (options.relaxed and match.allows(RELAX))
        best = self.stage.profile.records.value.best(setup, assisted)
        write(_("Best for this setup: {score}", score=number(best)), under.move(0, line))
