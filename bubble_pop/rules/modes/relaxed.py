"""An assist for Classic and the campaign: no falling ceiling, and any shot can be taken back."""

from typing import Any

from bubble_pop.language.words import _
from bubble_pop.rules.commands import FIRE, RELAX, SLOW, TIGHTEN, UNDO, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Assisted, Event, Stuck, Undone
from bubble_pop.rules.field import LOST, PLAYING, Field
from bubble_pop.rules.match import Match


class Relaxable(Match):
    assists: tuple[str, ...] = (SLOW, RELAX, TIGHTEN, UNDO)
    _allowance = 0  # that is put back when the run is tightened
    _earlier: tuple[Any, ...] = ()

    def remember(self) -> Any:
        return self.field.copy(), vars(self.goal).copy()

    def go_back(self, earlier: Any) -> None:
        """In place, since whoever shows the field holds on to it."""
        field, goal = earlier
        vars(self.field).update(vars(field.copy()))
        self.goal.__dict__ = goal.copy()

    def allows(self, verb: str, player: int = 0) -> bool:
        if verb == UNDO and verb in self.assists:
            return bool(self._earlier)
        if verb in (RELAX, TIGHTEN) and self.relaxed == (verb == RELAX):
            return False
        return not self.stuck and super().allows(verb, player)

    def obey(self, field: Field, command: Command) -> list[Event]:
        verb = command.verb
        if (self.stuck or verb in self.assists) and not self.allows(verb):
            raise RuleError(_("{verb} is not possible now", verb=verb))
        if verb == UNDO:
            self.go_back(self._earlier[-1])
            self._earlier, self.stuck = self._earlier[:-1], False
            return [Undone(field.player)]
        if verb in (RELAX, TIGHTEN):
            field.allowance, self._allowance = self._allowance, field.allowance
            field.misses_left, field.warned = field.allowance, False
            self.relaxed, self.assisted, self._earlier = verb == RELAX, True, ()
            return [Assisted(field.player)]
        if verb == FIRE and self.relaxed:
            self._earlier = (*self._earlier, self.remember())
        return super().obey(field, command)

    def conclude(self) -> list[Event]:
        """A relaxed run is never lost: it waits for the shot to be taken back."""
        field = self.field
        if not (self.relaxed and field.outcome == LOST):
            return super().conclude()
        field.outcome, self.stuck = PLAYING, True
        field.launcher.empty()
        return [Stuck(field.player)]
