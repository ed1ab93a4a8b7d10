"""The results of a lone player. These are Classic's; other modes override."""

from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Picture, Results
from bubble_pop.view import names
from bubble_pop.view.results import buttons
from bubble_pop.view.results.blocks import Block, Fact, Gauge, Score
from bubble_pop.view.results.showcase import PutOn, Showcase
from bubble_pop.view.results.sights import EndedField, Pet
from bubble_pop.view.results.solo import SoloPicture
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.results_picture import Showing


class SoloResults(Results):
    @property
    def won(self) -> bool:
        return self.match.outcome == CLEARED

    @property
    def best(self) -> int:
        """Before this run."""
        return self.stakes.best_for(self.match)

    @property
    def is_record(self) -> bool:
        """A first score beats nothing, except in a game that cannot be won."""
        beaten = self.match.ranked and self.score > self.best
        return beaten and (self.best > 0 or not self.match.clearable)

    def headline(self) -> str:
        return _("New best!") if self.is_record and not self.won else super().headline()

    def to_show(self) -> Showing:
        return Showing(self.score, self.won or self.is_record, self.is_record)

    def title(self) -> str:
        """What was played."""
        setup, mark = self.match.setup, names.assisted(self.match.assisted)
        seed = "" if self.stage.cabinet else names.seed(setup)
        return joined(*names.details(setup), mark, seed and _("Seed: {seed}", seed=seed))

    def blocks(self) -> list[Block]:
        field = self.match.field
        facts = [
            Fact(_("Matched"), number(field.matched)),
            Fact(_("Dropped"), number(field.dropped)),
            Fact(_("Shots"), number(field.shots)),
        ]
        return [self.plaque(*facts), *self.against_best()]

    def plaque(self, *beside: Fact) -> Score:
        label = _("Total") if self.stakes.carried else _("Score")
        return Score(label, self.score, self.is_record, beside)

    def against_best(self) -> list[Block]:
        best = number(self.best)
        words = (
            _("Old best {score}", score=best) if self.is_record else _("Best {score}", score=best)
        )
        return [Gauge(self.score, self.best, words)] if self.best and self.match.ranked else []

    def pet(self) -> Pet:
        lost = self.match.outcome == LOST
        return Pet("cheer" if self.showing.happy else "slump" if lost else "look")

    def left(self) -> Fact | None:
        """What was still to do."""
        return Fact(_("To clear"), number(self.match.field.board.count()), urgent=True)

    def sight(self) -> Block | None:
        """Rewards take the place of the mascot alone."""
        if not self.won:
            return EndedField(self.match.field, self.pet(), self.left())
        return None if self.rewards else self.pet()

    @property
    def _is_low(self) -> bool:
        screen = self.stage.screen
        row = menu_layout.row_height(screen.size, screen.point)
        return any(self.others) and buttons.is_low(screen.size, row)

    def rows(self) -> Rows:
        rows, self.first_focus = super().rows(), self.onward
        if self._is_low:
            lesser = [widget for row in self.others for widget in row]
            rows[1:] = [lesser[at : at + 2] for at in range(0, len(lesser), 2)]
        option = next((reward.option for reward in self.rewards if reward.option), None)
        self.loose = 2 if option else 1
        if not option:
            return rows
        kind, name = option
        done = getattr(self.stage.options, kind) == name
        return [[PutOn(kind, done, partial(self._put_on, kind, name))], *rows]

    def _put_on(self, kind: str, name: str) -> None:
        self.focus_on(self.onward)
        self.stage.choose(kind, name)

    def lay_out(self, rows: int) -> menu_layout.MenuLayout:
        size, point = self.stage.screen.size, self.stage.screen.point
        row = menu_layout.row_height(size, point)
        counts = [len(line) for line in self._rows[self.loose :]]
        if self._is_low:
            return buttons.lay_out_beside(size, row, len(counts))
        return buttons.lay_out(size, row, counts, self.stage.art.pen.scale)

    def share_out(self, box: Rect) -> tuple[Rect, Rect]:
        if self._is_low:
            return box, buttons.large_box_over(self.card.rows[0], self.card.row)
        return super().share_out(box)

    def loose_boxes(self, box: Rect) -> list[Rect]:
        self._showcase = Showcase(self.rewards) if self.rewards else None
        boxes = super().loose_boxes(box)
        wears = self._showcase and self._showcase.has_button
        return [self._showcase.button, *boxes] if self._showcase and wears else boxes

    def make_picture(self, box: Rect) -> Picture:
        art, calm, row = self.stage.art, self.stage.options.reduced_motion, self.card.row
        parts = self.title(), self.blocks(), self.sight(), self._showcase
        return SoloPicture(art, box, row, *parts, self.showing.happy, calm)
