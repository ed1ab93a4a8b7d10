"""A player of a whole expedition. It sees only what a person does."""

import random

from bubble_pop.bot.expedition.aiming import best_shot
from bubble_pop.bot.expedition.choosing import best_option, possible
from bubble_pop.rules.commands import CHOOSE, FIRE, Command
from bubble_pop.rules.events import Event
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.shot import within_reach

FAIR, BEGINNER = 20, 50  # errors in aim, in tenths of a degree


class Explorer:
    def __init__(
        self, match: Expedition, shake: float = FAIR, whims: float = 0, build: str = ""
    ) -> None:
        """`whims` is the share of its choices that it makes at random."""
        self.match, self._shake, self._whims, self._build = match, shake, whims, build
        self._chance = random.Random(f"{match.setup.seed} {len(match.moves)}")

    def commands(self) -> list[Command]:
        """A choice, or a shot with whatever comes before it."""
        match, chance = self.match, self._chance
        if match.offer:
            whim = chance.random() < self._whims
            option = chance.choice(possible(match)) if whim else best_option(match, self._build)
            return [Command(CHOOSE, choice=option.key)]
        return [
            one._replace(aim=round(within_reach(chance.gauss(one.aim, self._shake))))
            if one.verb == FIRE
            else one
            for one in best_shot(match.field, match.goal, self._shake)
        ]

    def play(self) -> list[Event]:
        """Send them at once, and wait for the landing."""
        sent = [event for command in self.commands() for event in self.match.send(command)]
        return sent + self.match.settle()

    def play_out(self) -> Expedition:
        while not (self.match.over or self.match.stuck):
            self.play()
        return self.match
