"""A computer player that takes its time and turns the launcher as a person does.

It looks only at its own field and the bubble in its hand.
"""

import random
from dataclasses import dataclass

from bubble_pop.bot.player import ranked_aims
from bubble_pop.rules.board import Board
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import FASTEST_TURN, within_reach

OVERSHOOT = 0.12  # of the turn
LOOK = 4  # a blunder is any of the best so many shots


@dataclass(frozen=True)
class Skill:
    think: int  # ticks, give or take a third
    settle: int  # ticks before each correction, and before firing
    shake: float  # tenths of a degree
    blunders: float  # of its shots


SKILLS = {
    "easy": Skill(110, 20, 35, 0.4),
    "normal": Skill(70, 14, 22, 0.18),
    "hard": Skill(36, 9, 11, 0.05),
    "expert": Skill(10, 2, 3, 0),
}
SHOWMAN = Skill(28, 10, 0, 0)  # for the attract loop


class Pilot:
    def __init__(self, match: Match, player: int = 0, skill: Skill = SHOWMAN) -> None:
        self.match, self.player, self._skill = match, player, skill
        self.aim = 0.0
        self._chance = random.Random(f"{match.setup.seed} {player} {match.tick}")
        self._board: Board | None = None
        self._stops: list[int] = []
        self._wait = 0

    def _pause(self, ticks: int) -> None:
        self._wait = round(ticks * self._chance.uniform(2 / 3, 4 / 3))

    def _plan(self) -> None:
        chance, skill = self._chance, self._skill
        aims = ranked_aims(self.match.fields[self.player])
        best = chance.choice(aims[:LOOK]) if chance.random() < skill.blunders else aims[0]
        target = round(within_reach(chance.gauss(best, skill.shake)))
        past = target + (target - self.aim) * chance.uniform(-OVERSHOOT, OVERSHOOT)
        self._stops = [round(within_reach(past)), target, target]

    def tick(self) -> list[Command]:
        if not self.match.ready(self.player):
            return []
        if (board := self.match.fields[self.player].board) is not self._board:  # a new field or row
            self._board, self._stops = board, []
            self._pause(self._skill.think)
        if self._wait:
            self._wait -= 1
        elif not self._stops:
            self._plan()
        elif gap := self._stops[0] - self.aim:
            step = min(FASTEST_TURN, max(2, abs(gap) / 4))
            self.aim = self._stops[0] if abs(gap) <= step else self.aim + step * gap / abs(gap)
        else:
            aim = self._stops.pop(0)
            self._pause(self._skill.settle if self._stops else self._skill.think)
            if not self._stops:
                return [Command(FIRE, aim, self.player)]
        return []
