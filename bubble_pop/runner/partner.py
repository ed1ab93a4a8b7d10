"""The computer at a launcher of a shared field."""

from collections.abc import Iterator, Sequence
from typing import Any

from bubble_pop.bot.coop.teammate import Teammate
from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.rivals import SKILLS, Skill
from bubble_pop.rules.commands import Command
from bubble_pop.rules.modes.coop.setup import STANDS, WIDE
from bubble_pop.rules.shot import within_reach
from bubble_pop.runner.runner import Source

USUAL = SKILLS["hard"]  # the people set its pace, so its skill is mostly how little it wastes


def warm_up_team(players: int) -> Iterator[None]:
    """The tables of every launcher, in slices, since it also works out what the others can hit."""
    for x in STANDS[players]:
        yield from warm_up(WIDE, x)


class Partner(Source):
    def __init__(self, match: Any, player: int, skill: Skill = USUAL) -> None:
        """The match is one that takes passes."""
        super().__init__(match, player)
        self._warming = warm_up_team(match.players)
        self._teammate = Teammate(match, player, skill)
        self._shown: Sequence[Source] = ()
        self._seats: Sequence[Source] = [self]  # by player
        self._command: Command | None = None

    @property
    def is_computer(self) -> bool:
        return True

    def look_at(self, seats: Sequence[Source]) -> None:
        if seats != self._shown:
            self._shown, others = [*seats], [seat for seat in seats if seat.player != self.player]
            self._seats = sorted([self, *others], key=lambda seat: seat.player)

    def tick(self) -> None:
        list(self._warming)  # what the menus and the title cards have left: now, not in mid-play
        seats = self._seats
        aims = {seat.player: round(within_reach(seat.shown_aim(1))) for seat in seats}
        people = [seat.player for seat in seats if not seat.is_computer]
        self._command = self._teammate.tick(aims, people)

    def command(self) -> Command | None:
        command, self._command = self._command, None
        return command

    def shown_aim(self, blend: float) -> float:
        return self._teammate.aim


def partners(match: Any, skill: Skill = USUAL) -> list[Source]:
    """For the seats after the people's."""
    return [Partner(match, seat, skill) for seat in range(match.setup.people, match.players)]
