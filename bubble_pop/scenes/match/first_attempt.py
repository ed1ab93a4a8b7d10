"""The first attempt at a puzzle, which counts as soon as it is solved or has slipped."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from bubble_pop.language.words import N_, _, number
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.events import Event, Fired, Stuck
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.puzzle_kinds import MISTAKE
from bubble_pop.rules.modes.puzzles import Puzzles
from bubble_pop.scenes.match.hint import Hint
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.storage import replay_file

LINGER, AT_A_DEAD_END = 15, 50  # ticks before the results


class FirstAttempt(Part):
    def __init__(self, scene: MatchScene, match: Puzzles, counts: bool) -> None:
        super().__init__(scene)
        self._match, self._counts, self._key = match, counts, match.setup.seed
        self._is_rated = match.setup.kind != MISTAKE
        self._ends_in = 0
        scene.linger = LINGER
        self._hint = scene.part(Hint)
        self._hint.think = self._way_out
        self._hint.cost = N_("A hint counts as a miss") if counts and self._is_rated else ""
        restarted = not match.begun and self.stage.profile.puzzles.value.begun == self._key
        if counts and (restarted or match.slipped):
            self._count(False)
            self._tell()

    def _way_out(self, match: Match) -> Generator[None, None, Sequence[Command]]:
        yield
        return self._match.way_out()

    def see(self, events: list[Event]) -> None:
        match = self._match
        if not self._counts:
            return
        if match.slipped or match.outcome == CLEARED:
            self._count(not match.slipped)
            if Stuck(0) in events:
                self._ends_in, self.scene.stepping = AT_A_DEAD_END, True
            elif not match.over:
                self._tell()
        elif self._is_rated and isinstance(events[0], Fired) and not match.field.shots:
            key = self._key
            self.stage.profile.puzzles.change("begun", lambda old: replace(old, begun=key))

    def tick(self) -> None:
        if self._counts and self._match.hinted:  # which has no event
            self._count(False)
            self._tell()
        if self._ends_in:
            self._ends_in -= 1
            if self._match.flying or self._match.allows(FIRE):  # the player has gone on
                self._ends_in, self.scene.stepping = 0, False
                self._tell()
            elif not self._ends_in:
                self.scene.end()

    def _count(self, solved: bool) -> None:
        from bubble_pop.storage import puzzle_choice  # a launch does without the bank

        self._counts, self._hint.cost = False, ""
        profile, key, rating = self.stage.profile, self._key, self._match.puzzle.rating
        if not self._is_rated:
            today = replay_file.today()
            profile.mistakes.change(f"{key} {today}", lambda old: old.after(key, today))
            return
        afresh = puzzle_choice.has_run_out(profile.puzzles.value)
        profile.puzzles.change(key, lambda old: old.after(key, rating, solved, afresh))
        now, hud = profile.puzzles.value, self.scene.hud
        hud.stakes = hud.stakes._replace(rating=now.rating, streak=now.streak)
        self.stage.repaint()

    def _tell(self) -> None:
        if self._is_rated:
            rating = number(self.stage.profile.puzzles.value.rating)
            self.stage.tell(_("That is a miss. Your rating is now {rating}.", rating=rating))
