"""A computer player that takes its time and turns the launcher as a person does."""

import random

from bubble_pop.bot.player import best_aim
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import MAX_AIM

FASTEST_TURN = 850 / 60  # tenths of a degree a tick, as with a stick
THINK, SETTLE = (14, 40), (6, 14)  # ticks
OVERSHOOT = 0.12  # of the turn


class Pilot:
    def __init__(self, match: Match, player: int = 0) -> None:
        self.match, self.player = match, player
        self.aim = 0.0
        self._chance = random.Random(f"{match.setup.seed} {player}")
        self._stops: list[int] = []
        self._wait = self._chance.randint(*THINK)

    def tick(self) -> list[Command]:
        if not self.match.ready(self.player):
            return []
        if self._wait:
            self._wait -= 1
        elif not self._stops:
            target = best_aim(self.match.fields[self.player])
            past = target + (target - self.aim) * self._chance.uniform(-OVERSHOOT, OVERSHOOT)
            self._stops = [round(max(-MAX_AIM, min(MAX_AIM, past))), target, target]
        elif gap := self._stops[0] - self.aim:
            step = min(FASTEST_TURN, max(2, abs(gap) / 4))
            self.aim = self._stops[0] if abs(gap) <= step else self.aim + step * gap / abs(gap)
        else:
            aim = self._stops.pop(0)
            self._wait = self._chance.randint(*(SETTLE if self._stops else THINK))
            if not self._stops:
                return [Command(FIRE, aim, self.player)]
        return []
