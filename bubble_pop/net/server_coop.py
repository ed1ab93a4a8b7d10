"""The server's co-op. It passes each move on at once, long before its own match can make it.

That match waits for the slowest player, so the computers play a prediction, as a client would.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from bubble_pop.bot.rivals import Skill
from bubble_pop.net import limits, shared_clock
from bubble_pop.net.messages import Log, Message, Relay, to_row
from bubble_pop.net.prediction import Prediction
from bubble_pop.net.server_match import Remote, ServerMatch, Tell
from bubble_pop.rules.commands import Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.runner.partner import Partner
from bubble_pop.runner.runner import Source


class ServerCoop(ServerMatch):
    match: Together
    patience = limits.SILENT  # the others need that launcher

    def __init__(
        self,
        match: Together,
        start: float,
        skill: Skill,
        tell_all: Tell,
        relay: Callable[[Message, int | None], None],
    ) -> None:
        """`relay` tells everyone but the person in that seat."""
        super().__init__(match, start, [tell_all] * match.players)
        self._skill, self._relay = skill, relay
        self._prediction = Prediction(match)
        self.computers: dict[int, Source] = {}
        for seat in range(match.setup.people, match.players):
            self.remotes[seat].awaited = False
            self.hand_over(seat, to_computer=True)

    def hand_over(self, seat: int, to_computer: bool) -> None:
        if not to_computer:
            self.computers.pop(seat, None)
        elif seat not in self.computers:
            if not self.computers:  # nobody has needed it
                self._prediction.restart(self.match)
            self.computers[seat] = Partner(self._prediction.match, seat, self._skill)

    def has_won(self, seat: int) -> bool:
        return self.match.outcome == CLEARED

    def welcome_back(self, seat: int) -> None:
        """The others expect what it had sent, so that stands, and is relayed to it."""

    @property
    def _waiting(self) -> list[Move]:
        return [move for remote in self.remotes for move in remote.waiting]

    def so_far(self) -> Iterator[Message]:
        yield from self.log()
        yield from (Relay(to_row(move)) for move in self._waiting)

    def _accept(self, remote: Remote, move: Move) -> None:
        self._relay(Relay(to_row(move)), remote.player)
        super()._accept(remote, move)

    def run_to(self, now: float) -> list[Log]:
        if self.computers:
            self._let_computers_play(shared_clock.clock(self.start, now))
        return super().run_to(now)

    def _let_computers_play(self, clock: float) -> None:
        prediction, ahead = self._prediction, self._prediction.match
        seats = [self.computers.get(remote.player, remote) for remote in self.remotes]
        prediction.expect(self.match, (), self._waiting)
        while not ahead.over and shared_clock.due(ahead) < clock:
            prediction.step()
            for seat, computer in self.computers.items():
                computer.look_at(seats)
                computer.tick()
                self._take_moves(computer, self.remotes[seat])

    def _take_moves(self, computer: Source, remote: Remote) -> None:
        ahead = self._prediction.match
        while command := computer.command():
            with suppress(RuleError):  # it was meant for the match as it stood before
                ahead.send(command)
                remote.waiting.append(move := Move(ahead.tick, command))
                self._relay(Relay(to_row(move)), None)
        remote.aim = round(computer.shown_aim(1))
