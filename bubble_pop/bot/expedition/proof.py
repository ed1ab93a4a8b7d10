"""The solver on one stop of an expedition: can it be won without losing a heart?

Landings are judged by the plain rules, and the best few are then played with the charms.
"""

from collections.abc import Iterator

import numpy as np

from bubble_pop.bot.goal_search import Hand, Trial
from bubble_pop.bot.goals import JUDGES, Landing
from bubble_pop.rules.commands import LOAD, Command
from bubble_pop.rules.field import Field
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.tall import Tall
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.modes.expedition.route import Stop
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.specials import BOMB, MOST_COLORS, RAINBOW

WIDTHS = (3, 12, 48, 192)  # of each attempt
UNSEEN, A_MISS, A_SPECIAL = 14, 150, 90  # on the scale of `judge.trouble`


class StopTrial(Trial):
    def hands(self, field: Field) -> Iterator[Hand]:
        yield from super().hands(field)
        if field.saved:
            yield (Command(LOAD),), RAINBOW if field.saved[0] == RAINBOW else BOMB

    def judge(self, goal: Goal, landing: Landing) -> int | None:
        field, score = landing.field, landing.trouble
        if isinstance(goal, Tall) and goal.has_ceiling:
            score += UNSEEN * int(np.count_nonzero(goal.hidden))
        elif (judged := JUDGES[goal.name](goal, landing)) is not None:
            score = judged
        misses = field.descents * field.allowance - field.misses_left + (not landing.popped)
        kept = len(field.saved) - (landing.shot > MOST_COLORS)
        return score + (A_MISS * misses - A_SPECIAL * kept) * bool(field.allowance)


def one_stop(setup: ExpeditionSetup, stop: Stop, pack: Pack) -> Expedition:
    """A run that is only this fight."""
    match = Expedition(setup)
    match.route, match.path = ((stop,),), (stop,)
    match.fields[0] = match.deal(pack)
    return match


def proof(match: Expedition) -> tuple[Command, ...] | None:
    """The commands that win `one_stop`, if the search finds any."""
    match = match.fork()
    match.field.pack = match.pack._replace(hearts=1)
    for width in WIDTHS:
        trial = StopTrial(match, width, may_swap=True)
        while trial.lines and not trial.solution:
            list(trial.advance())
        if trial.solution:
            return trial.solution
    return None
