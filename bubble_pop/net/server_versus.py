"""The server's Versus. Its computers play the match itself, since news is a second on its way."""

from collections.abc import Sequence

from bubble_pop.bot.rivals import SKILLS, style_of
from bubble_pop.net import limits
from bubble_pop.net.server_match import ServerMatch, Tell
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.runner.computer import Computer, computers


class ServerVersus(ServerMatch):
    match: Versus
    patience, lead = limits.SEAT_KEPT, 6

    def __init__(self, setup: VersusSetup, start: float, tell: Sequence[Tell]) -> None:
        super().__init__(Versus(setup), start, tell)
        self.seats += computers(self.match)

    def hand_over(self, seat: int, to_computer: bool) -> None:
        match, remote = self.match, self.remotes[seat]
        if not to_computer:
            remote.stand_in = None
        elif not remote.stand_in:
            remote.waiting.clear()
            remote.stand_in = Computer(match, seat, SKILLS["normal"], style_of(match.setup, seat))

    def has_won(self, seat: int) -> bool:
        return self.match.leaders() == [self.match.setup.team(seat)]
