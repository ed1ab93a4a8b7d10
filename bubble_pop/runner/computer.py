"""The computer in a seat."""

from typing import Any

from bubble_pop.bot import solver
from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.pilot import Pilot
from bubble_pop.bot.rivals import ALL_ROUND, SHOWMAN, Skill, Style, skill_of, style_of
from bubble_pop.bot.slices import at_once
from bubble_pop.rules import start
from bubble_pop.rules.commands import FIRE, PASS, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.setup import AnySetup
from bubble_pop.runner.runner import Runner, Source

PACE, AFTER_A_SWAP = 70, 25  # ticks


class Computer(Source):
    def __init__(
        self, match: Match, player: int, skill: Skill = SHOWMAN, style: Style = ALL_ROUND
    ) -> None:
        super().__init__(match, player)
        list(warm_up())  # now, if it is not done yet, and not in the middle of play
        self._pilot = Pilot(match, player, skill, style)
        self._commands: list[Command] = []

    def tick(self) -> None:
        self._commands += self._pilot.tick()

    def command(self) -> Command | None:
        return self._commands.pop(0) if self._commands else None

    def shown_aim(self, blend: float) -> float:
        return self._pilot.aim


def computers(match: Versus) -> list[Source]:
    """For the seats after the people's."""
    setup = match.setup
    seats = range(setup.people, match.players)
    return [Computer(match, seat, skill_of(setup), style_of(setup, seat)) for seat in seats]


class Planned(Source):
    """Commands that were worked out beforehand, at a pace that can be watched."""

    def __init__(self, match: Match, commands: list[Command]) -> None:
        super().__init__(match, 0)
        self._commands, self._due = commands[::-1], PACE

    def holds(self) -> bool:
        return not (self._commands or self.match.flying)

    def command(self) -> Command | None:
        if self.match.tick < self._due or self.match.flying:
            return None
        command = self._commands.pop()
        self._due = self.match.tick + (PACE if command.verb == FIRE else AFTER_A_SWAP)
        return command


def _solve_together(level: Any) -> Match | None:
    from bubble_pop.bot.coop.solver import search  # a launch does without it

    return at_once(search(level))


def solve(setup: AnySetup) -> Match | None:
    """The cleared match, if the solver finds a way."""
    match = start(setup)
    if PASS in match.verbs:
        return _solve_together(setup)
    if (commands := solver.solution(match)) is None:
        return None
    Runner(match, [Planned(match, commands)]).run()
    assert match.outcome == CLEARED, "the search and the rules disagree"
    return match
