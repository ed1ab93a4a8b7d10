"""The solver on one stop of an expedition: can it be won, and without losing a heart?

Landings are judged by the plain rules, and the best few are then played with the charms.
"""

from collections.abc import Iterator

import numpy as np

from bubble_pop.bot.beam_search import easy_aims
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.bot.goal_search import Hand, Trial
from bubble_pop.bot.goals import A_HEALTH, Landing
from bubble_pop.bot.judge import ROOM, trouble
from bubble_pop.rules.commands import LOAD, Command
from bubble_pop.rules.field import CLEARED, Field
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.tall import Tall
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.expedition.bag_field import BagField
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.modes.expedition.route import Stop
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.specials import BOMB, BOSS, MOST_COLORS, RAINBOW

# Each one's width, and whether it may lose hearts.
ATTEMPTS = ((2, False), (8, False), (32, False), (16, True), (128, True), (512, True))
TRIED = 3  # lines that are played for each that is kept
UNSEEN, A_MISS, A_SPECIAL, A_HEART = 16, 200, 190, 3000  # on the scale of `judge.trouble`


class StopTrial(Trial):
    def __init__(self, match: Match, width: int) -> None:
        super().__init__(match, width * TRIED, may_swap=True)
        self._most_misses = None  # a charm may make any of them a pop

    def hands(self, field: Field) -> Iterator[Hand]:
        yield from super().hands(field)
        if field.launcher.saved:
            yield (Command(LOAD),), RAINBOW if field.launcher.saved[0] == RAINBOW else BOMB

    def judge(self, goal: Goal, landing: Landing) -> int:
        field, left = landing.field, landing.left
        hits = (landing.popped & left.layout.spread(left.kinds[BOSS])).bit_count()
        spent = A_SPECIAL * (landing.shot > MOST_COLORS) + A_MISS * (not landing.popped)
        return _cost(field, goal, left) - A_HEALTH * hits + spent

    def advance(self) -> Iterator[None]:
        """Lines are judged again as they have turned out, with their charms and their new rows."""
        yield from super().advance()
        self.lines.sort(key=lambda line: _outlook(line.match))
        del self.lines[self.width // TRIED :]


def _cost(field: Field, goal: Goal, bubbles: Bubbles) -> int:
    assert isinstance(field, BagField)
    misses = field.descents * field.allowance - field.misses_left
    cost = trouble(bubbles, ROOM) + A_MISS * misses - A_SPECIAL * len(field.launcher.saved)
    cost += A_HEART * field.wounds
    if isinstance(goal, Tall):
        return cost + UNSEEN * int(np.count_nonzero(goal.hidden))
    return cost + A_HEALTH * goal.left(field)


def _outlook(match: Match) -> int:
    """A hand that can pop nothing is a miss to come."""
    field, bubbles = match.field, Bubbles.of(match.field.board)
    cells, hand = easy_aims(bubbles, field.descents), (field.launcher.current, field.launcher.next)
    pops = field.launcher.saved or any(
        bubbles.strike(cell, color)[0] for color in hand for cell in cells
    )
    return _cost(field, match.goal, bubbles) + A_MISS * (not pops)


def one_stop(setup: ExpeditionSetup, stop: Stop, pack: Pack) -> Expedition:
    """A run that is only this fight."""
    match = Expedition(setup)
    match.route, match.path = ((stop,),), (stop,)
    match.fields[0] = match.deal(pack)
    return match


def proof(match: Expedition) -> tuple[Command, ...] | None:
    """The commands that win `one_stop`, if the search finds any. It tries to keep every heart."""
    frail = match.fork()
    frail.field.pack = match.pack._replace(hearts=1)
    played = Explorer(frail.fork(), shake=0).play_out()  # far quicker, and often enough
    if played.outcome == CLEARED:
        return tuple(move.command for move in played.moves)
    for width, may_lose in ATTEMPTS:
        trial = StopTrial(match if may_lose else frail, width)
        while trial.lines and not trial.solution:
            list(trial.advance())
        if trial.solution:
            return trial.solution
    return None
