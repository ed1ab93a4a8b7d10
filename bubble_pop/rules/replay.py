"""A run as data, its setup and its moves, and how to play one again."""

from bubble_pop.frozen import Frozen
from bubble_pop.language.words import N_, _
from bubble_pop.rules.commands import END, FIRE, Command, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.field import ENDED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes import start
from bubble_pop.rules.setup import AnySetup


def _must_land(match: Match) -> bool:
    # A timed run is kept at its very tick, shots in the air and all.
    return match.flying and not match.timed


class Replay(Frozen):
    setup: AnySetup
    moves: tuple[Move, ...] = ()
    length: int = 0  # ticks
    ended: bool = False  # by hand

    @classmethod
    def of(cls, match: Match) -> "Replay":
        return cls(match.setup, tuple(match.moves), match.tick, match.outcome == ENDED)

    def _next(self, match: Match) -> Move | None:
        return self.moves[len(match.moves)] if len(match.moves) < len(self.moves) else None

    def _next_tick(self, match: Match) -> int:
        return move.tick if (move := self._next(match)) else self.length

    def is_done(self, match: Match) -> bool:
        if self._next(match):
            return False
        return match.over or not (self.ended or match.tick < self.length or _must_land(match))

    def due(self, match: Match) -> Command | None:
        """What a match that is following this replay must be sent now."""
        move = self._next(match)
        if match.over:
            return move.command if move else None  # which it will refuse
        if match.tick < self._next_tick(match) or _must_land(match):
            return None
        if move and match.timed and match.tick > move.tick:
            raise RuleError(
                _("its tick, {tick}, is before the one of the move before", tick=move.tick)
            )
        return move.command if move else Command(END) if self.ended else None

    def cut_wait(self, match: Match, longest: int) -> None:
        """Where waiting changes nothing, leave out all but so many ticks of it."""
        if not (match.timed or match.flying or match.over):
            match.tick = max(match.tick, self._next_tick(match) - longest)

    def play(self, moves: int | None = None) -> Match:
        """The match after the first so many moves, or after all of them."""
        match = start(self.setup)
        self.play_on(match, len(self.moves) if moves is None else moves)
        return match

    def play_on(self, match: Match, moves: int) -> None:
        """At once, with nobody watching. After the last move it goes on to the very end."""
        to_the_end = moves >= len(self.moves)
        while not self.is_done(match) and (
            to_the_end or len(match.moves) < moves or _must_land(match)
        ):
            self.cut_wait(match, 0)
            try:
                if command := self.due(match):
                    match.send(command)
                elif not self.is_done(match):
                    match.step()
            except RuleError as error:
                words = (
                    N_("shot {at}: {cause}") if match.verbs == (FIRE,) else N_("move {at}: {cause}")
                )
                raise RuleError(_(words, at=len(match.moves) + 1, cause=error)) from None
