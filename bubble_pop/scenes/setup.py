"""Choosing a run."""

from functools import partial

from pygame import Rect

from bubble_pop.controls.inputs import Input
from bubble_pop.controls.keyboard import paste
from bubble_pop.rules import RuleError, Setup, start
from bubble_pop.rules.match import Match
from bubble_pop.rules.setup import COLOR_COUNTS, LONGEST_SEED, Challenge
from bubble_pop.scenes import launch
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.options import option
from bubble_pop.scenes.stage import Stage
from bubble_pop.seeds import random_seed
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, TextField


def classic_offers(seed: str, difficulty: str) -> dict[str, Challenge]:
    return {f"{count} colors": Setup(seed, difficulty, count) for count in COLOR_COUNTS}


class SetupMenu(Menu):
    mode = "classic"
    picture = (2.2, 5.4)
    beside = fills_rows = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.heading = self.mode.title()
        self.seed = TextField("Run seed", random_seed(), LONGEST_SEED)
        self.focus = sum(map(len, self.rows())) - 1

    def make_setup(self, seed: str) -> Challenge:
        return Setup(seed, self.stage.options.difficulty, self.stage.options.colors)

    def choices(self) -> Rows:
        stage = self.stage
        return [
            [option(stage, "Difficulty", "difficulty")],
            [option(stage, "Bubble colors", "colors")],
        ]

    def describe(self, match: Match) -> str:
        field = match.field
        return f"{field.board.depth()} rows · the ceiling drops after {field.allowance} misses"

    def setup(self) -> Challenge | None:
        try:
            return self.make_setup(self.seed.text)
        except RuleError:
            return None

    def rows(self) -> Rows:
        begin = Button("Start game", self._start, enabled=lambda: bool(self.setup()), share=1.4)
        return [
            *self.choices(),
            [self.seed],
            [
                Button("Random seed", lambda: self.seed.set(random_seed()), share=1.6),
                Button("Paste", self._paste),
            ],
            [self.back_button(), *launch.continue_buttons(self.stage, self.mode), begin],
        ]

    def _paste(self) -> None:
        if text := paste():
            self.seed.selected = True
            self.type(self.seed, text)
        else:
            self.stage.tell("There is no text to paste.")

    def _start(self) -> None:
        if setup := self.setup():
            launch.play(self.stage, setup)

    def enter(self) -> None:
        if self.setup():
            self.focus = len(self.widgets) - 1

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
            art.pen.paragraph("Type any seed, or pick a random one.", box, line * 0.8)
            return
        match = start(setup)
        pictures.draw_board(art, match.field.board, board, rows=9)
        write = partial(art.pen.write, size=line * 0.66, color=art.theme.soft_ink)
        under = Rect(box.x, board.bottom, box.width, line)
        write(self.describe(match), under)
        best = self.stage.best(setup)
        write(f"Best for this setup: {best:,}", under.move(0, line))
