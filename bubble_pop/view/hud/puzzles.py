"""A puzzle's rating and hand, or a rush's count and clock."""

from collections.abc import Sequence

from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules.events import Event, PuzzleBegan
from bubble_pop.rules.modes.puzzle_kinds import MISTAKE, RATED, RUSH
from bubble_pop.rules.modes.puzzles import Puzzles
from bubble_pop.view import names
from bubble_pop.view.field.frame import SLOT_AT
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.goals.puzzle import PuzzleDisplay
from bubble_pop.view.hud.classic import Hud, Seating, Stakes
from bubble_pop.view.widgets.plaque import Notes

LABELS = {RATED: N_("Puzzle rating"), RUSH: N_("Solved"), MISTAKE: N_("Attempt")}


class PuzzlesHud(Hud):
    match: Puzzles
    specials, plain_pane = True, False

    def __init__(self, match: Puzzles, stakes: Stakes, seating: Seating) -> None:
        super().__init__(match, stakes, seating)
        self._kind = match.setup.kind
        self._display = PuzzleDisplay(match)

    def score_label(self) -> str:
        return _(LABELS[self._kind])

    def _figure(self) -> int:
        match = self.match
        return {RATED: match.puzzle.rating, RUSH: match.solved}.get(self._kind, 1 + match.missed)

    def goal(self) -> tuple[str, int]:
        if self._kind == RUSH:
            return _("Time"), self.match.seconds_left
        count = self._display.count()
        if self._kind == MISTAKE:  # whose other bubbles are only there to plan for
            count = int(not (self.match.field.shots or self.match.flying))
        return _(self._display.label), count

    def about(self) -> Sequence[str]:
        if self._kind == RUSH:
            return *names.details(self.match.setup), names.rating(self.match.puzzle.rating)
        return [_("Find a better shot") if self._kind == MISTAKE else _("Clear the field")]

    def best_line(self) -> str:
        if self._kind == RATED and self.stakes.rating:  # which a replay has not
            return _("You: {rating}", rating=number(self.stakes.rating))
        return super().best_line()

    def _streak(self) -> str:
        streak = self.stakes.streak if self._kind == RATED else 0
        return _("Streak {count}", count=streak) if streak else ""

    def arrange_figures(self) -> None:
        self._display.arrange(self.art, self.views[0])
        self.views[0].effects.shows_points = False
        super().arrange_figures()
        self._about = Notes(self.art, self.plan.under_goal)

    def see(self, happened: list[Event]) -> None:
        super().see(happened)
        self.catch_up()
        if PuzzleBegan(0) in happened:  # whose field the last one's praise would hide
            self.views[0].effects.forget_labels()

    def state(self) -> object:
        return super().state(), self._figure(), self.goal()[1], self.match.at

    def draw_still(self) -> None:
        super().draw_still()
        if self._kind != RUSH:
            place = self.plan.places[0]
            self.art.sprite("cup", place.unit).draw(*place.at(*SLOT_AT))
        self._display.draw_still()

    def draw_about(self) -> None:
        """With the notes, since a rush's changes."""

    def draw_goal(self, size: float, x: float, y: float) -> None:
        self.art.sprite("goal/puzzle", size).draw(x, y)

    def draw_on_field(self, blend: float) -> None:
        self._display.draw(self.views[0].now + blend)

    def draw_notes(self) -> None:
        if self.plan.wide:
            self._about.draw(*self.about(), self._streak())
        else:
            self._notes.draw(joined(self.about()[-1], self._mark(), self.best_line()))

    def paint(self) -> None:
        count = self.goal()[1]
        self._total.draw(number(self._figure()))
        self._goal.draw(f"{count // 60}:{count % 60:02}" if self._kind == RUSH else str(count))
        self.draw_gauge(self.views[0])

    def draw_gauge(self, view: Playfield) -> None:
        if view.field.allowance:
            super().draw_gauge(view)
