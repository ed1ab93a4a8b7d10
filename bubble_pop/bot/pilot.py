"""A computer player that takes its time and turns the launcher as a person does.

It looks only at its own field and the bubble in its hand; to prepare a chain, at the next one too.
"""

import random
from collections.abc import Iterator

from bubble_pop.bot import tactics
from bubble_pop.bot.rivals import ALL_ROUND, SHOWMAN, Skill, Style
from bubble_pop.rules.board import Board
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import FASTEST_TURN, within_reach

OVERSHOOT = 0.12  # of the turn
LOOK = 4  # a blunder is any of the best so many shots


class Pilot:
    def __init__(
        self, match: Match, player: int = 0, skill: Skill = SHOWMAN, style: Style = ALL_ROUND
    ) -> None:
        self.match, self.player, self._skill, self._style = match, player, skill, style
        self._chains = match.setup.chains
        self._planning: Iterator[None] | None = None
        self.aim = 0.0
        self._chance = random.Random(f"{match.setup.seed} {player} {match.tick}")
        self._board: Board | None = None
        self._stops: list[int] = []
        self._wait = 0

    def _pause(self, ticks: float) -> None:
        self._wait = round(ticks * self._style.pace * self._chance.uniform(2 / 3, 4 / 3))

    def _plan(self) -> Iterator[None]:
        chance, skill, style = self._chance, self._skill, self._style
        prepares = self._chains and (style.builder or chance.random() < skill.foresight)
        field = self.match.fields[self.player]
        aims = yield from tactics.plan(field, style, self._chains, prepares)
        best = chance.choice(aims[:LOOK]) if chance.random() < skill.blunders else aims[0]
        target = round(within_reach(chance.gauss(best, skill.shake * style.shake)))
        past = target + (target - self.aim) * chance.uniform(-OVERSHOOT, OVERSHOOT)
        self._stops = [round(within_reach(past)), target, target]
        self._planning = None

    def tick(self) -> list[Command]:
        if not self.match.ready(self.player):
            return []
        if (board := self.match.fields[self.player].board) is not self._board:  # a new field or row
            self._board, self._stops, self._planning = board, [], None
            self._pause(self._skill.think)
        if not self._stops and self._wait < tactics.CONSIDERED:  # in the last of its think
            self._planning = self._planning or self._plan()
            next(self._planning, None)
        if self._wait or not self._stops:
            self._wait = max(0, self._wait - 1)
        elif gap := self._stops[0] - self.aim:
            step = min(FASTEST_TURN, max(2, abs(gap) / 4))
            self.aim = self._stops[0] if abs(gap) <= step else self.aim + step * gap / abs(gap)
        else:
            aim = self._stops.pop(0)
            self._pause(self._skill.settle if self._stops else self._skill.think)
            if not self._stops:
                return [Command(FIRE, aim, self.player)]
        return []
