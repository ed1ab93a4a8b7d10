"""A computer player that takes its time and turns the launcher as a person does.

It sees only what a person does: the fields, the bubble in its hand and the next one.
"""

import random
from collections.abc import Iterator

from bubble_pop.bot import tactics
from bubble_pop.bot.rivals import ALL_ROUND, SHOWMAN, Skill, Style
from bubble_pop.rules.board import Board
from bubble_pop.rules.commands import FIRE, SWAP, TARGET, Command
from bubble_pop.rules.field import Field
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus.side import Side
from bubble_pop.rules.shot import FASTEST_TURN, within_reach

OVERSHOOT = 0.12  # of the turn
LOOK = 4  # a blunder is any of the best so many shots


def turned(aim: float, target: int) -> float:
    """For one tick, and more slowly as it gets near."""
    gap = target - aim
    step = min(FASTEST_TURN, max(2, abs(gap) / 4))
    return target if abs(gap) <= step else aim + step * gap / abs(gap)


class Pilot:
    def __init__(
        self, match: Match, player: int = 0, skill: Skill = SHOWMAN, style: Style = ALL_ROUND
    ) -> None:
        self.match, self.player, self._skill, self._style = match, player, skill, style
        self._chains = match.setup.chains
        self._planning: Iterator[str | None] | None = None
        self.aim = 0.0
        self._chance = random.Random(f"{match.setup.seed} {player} {match.tick}")
        self._field: Field | None = None
        self._board: Board | None = None
        self._stops: list[int] = []
        self._wait = 0

    def _pause(self, ticks: float) -> None:
        self._wait = round(ticks * self._style.pace * self._chance.uniform(2 / 3, 4 / 3))

    def _scheme(self) -> Iterator[str | None]:
        """Before a shot in Survival."""
        sides = [field for field in self.match.fields if isinstance(field, Side)]
        side = sides[self.player]
        for _press in range(len(side.foes) + 1) if len(side.foes) > 1 else ():
            if side.chosen != self._style.target(side, sides):
                yield TARGET
        yield SWAP if tactics.swap_helps(side) else None

    def _plan(self) -> Iterator[str | None]:
        """It yields once a tick, with any verb that is to be sent."""
        chance, skill, style = self._chance, self._skill, self._style
        if self.match.setup.survival and chance.random() < skill.cunning:
            yield from self._scheme()
        prepares = self._chains and (style.builder or chance.random() < skill.foresight)
        field = self.match.fields[self.player]
        aims = yield from tactics.plan(field, style, self._chains, prepares)
        best = chance.choice(aims[:LOOK]) if chance.random() < skill.blunders else aims[0]
        target = round(within_reach(chance.gauss(best, skill.shake * style.shake)))
        past = target + (target - self.aim) * chance.uniform(-OVERSHOOT, OVERSHOOT)
        self._stops = [round(within_reach(past)), target, target]
        self._planning = None

    def tick(self) -> list[Command]:
        if not (self.match.ready(self.player) and self.match.allows(FIRE, self.player)):
            return []
        if (field := self.match.fields[self.player]).board is not self._board:
            if field is not self._field:  # after a new row it only aims again
                self._pause(self._skill.think)
            self._field, self._board, self._stops, self._planning = field, field.board, [], None
        if not self._stops and self._wait < tactics.CONSIDERED:  # in the last of its think
            self._planning = self._planning or self._plan()
            if verb := next(self._planning, None):
                return [Command(verb, player=self.player)]
        if self._wait or not self._stops:
            self._wait = max(0, self._wait - 1)
        elif self.aim != self._stops[0]:
            self.aim = turned(self.aim, self._stops[0])
        else:
            aim = self._stops.pop(0)
            self._pause(self._skill.settle if self._stops else self._skill.think)
            if not self._stops:
                return [Command(FIRE, aim, self.player)]
        return []
