"""How a puzzle or a rush went."""

from bubble_pop.content.puzzle_themes import THEMES
from bubble_pop.language import dates
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.modes.puzzle_kinds import MISTAKE, RATED
from bubble_pop.rules.modes.puzzles import Puzzles
from bubble_pop.scenes.solo_results import SoloResults
from bubble_pop.storage import replay_file
from bubble_pop.view import names
from bubble_pop.view.results.blocks import Block, Fact, Line, Score
from bubble_pop.view.widgets import results_picture


class PuzzleResults(SoloResults):
    match: Puzzles

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.match.setup.is_rush:  # so that the first press is for the next puzzle
            self._shown = results_picture.FINISHED

    @property
    def is_record(self) -> bool:
        return self.match.setup.is_rush and self.score > self.best

    def headline(self) -> str:
        match = self.match
        if not match.setup.is_rush:
            return _("Solved!") if self.won else _("Not this time")
        if self.is_record:
            return _("New best!")
        return super().headline() if match.seconds_left else _("Time is up!")

    def title(self) -> str:
        """With the theme, which would have given the puzzle away."""
        match = self.match
        theme = THEMES.get(match.puzzle.theme) if match.setup.kind == RATED else None
        mark = names.assisted(match.assisted and match.setup.is_rush)
        return joined(_(theme) if theme else "", *names.details(match.setup), mark)

    def blocks(self) -> list[Block]:
        match = self.match
        if match.setup.kind == MISTAKE:
            return self._mistake()
        if match.setup.kind == RATED:
            return self._rated()
        facts = (
            Fact(_("Missed"), number(match.missed)),
            Fact(_("Reached"), number(match.puzzle.rating)),
        )
        return [Score(_("Solved"), self.score, self.is_record, facts), *self.against_best()]

    def _rated(self) -> list[Block]:
        now = self.stage.profile.puzzles.value
        change = now.rating - self.stakes.rating
        signed = f"{change:+}".replace("-", "−") if change else "0"
        facts = Fact(_("Change"), signed, change < 0), Fact(_("Streak"), number(now.streak))
        practice = (self.won and change < 0) or not self.stakes.counts
        return [
            Score(_("Your rating"), now.rating, False, facts),
            Line(_("Only the first attempt counts") if practice else ""),
        ]

    def _mistake(self) -> list[Block]:
        kept = self.stage.profile.mistakes.value
        due, again = len(kept.due(replay_file.today())), kept.find(self.match.setup.seed)
        later = Fact(_("For later"), number(len(kept.waiting) - due))
        return [
            Score(_("Still due"), due, False, [later]),
            Line(_("It comes back on {date}", date=dates.day(again.due)) if again else ""),
        ]

    def left(self) -> Fact | None:
        return super().left() if self.match.setup.kind == RATED else None

    def sight(self) -> Block | None:
        return self.pet() if self.match.setup.is_rush else super().sight()
