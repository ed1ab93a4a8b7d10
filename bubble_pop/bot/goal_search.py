"""The beam search for a level with a goal of its own.

Landings are judged as bits, and the best few are then played by the rules on copies of the match,
so that nothing here repeats how a tower comes down or a boss fights.
"""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from bubble_pop.bot.beam_search import Beam, easy_aims
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.goals import JUDGES, Landing
from bubble_pop.bot.judge import ROOM, trouble
from bubble_pop.rules.commands import FIRE, SWAP, UNDO, Command
from bubble_pop.rules.field import CLEARED, Field
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.match import Match

MOST_MISSES = 2  # of one bubble from one line, or they would crowd out the pops
Hand = tuple[tuple[Command, ...], int]  # a bubble, after the commands that bring it to hand


class Line(NamedTuple):
    trouble: int
    match: Match
    commands: tuple[Command, ...]
    unplayed: tuple[Command, ...] = ()


class Trial:
    def __init__(self, match: Match, width: int, may_swap: bool) -> None:
        self.width, self.may_swap = width, may_swap
        self._most_misses = None if UNDO in match.verbs else MOST_MISSES  # a puzzle turns on them
        self.lines = [Line(0, match.fork(), ())]  # best first; none if all lost
        self.solution: tuple[Command, ...] | None = None

    def advance(self) -> Iterator[None]:
        """Go one shot further, pausing after each line that it has judged or played."""
        tries: list[Line] = []
        for line in self.lines:
            tries += self._tries(line)
            yield
        self.lines = []
        seen = set()
        for line in sorted(tries, key=attrgetter("trouble")):
            match = line.match.fork()
            for command in line.unplayed:
                match.send(command)
            match.settle()
            field, commands = match.field, line.commands + line.unplayed
            if match.outcome == CLEARED:
                self.solution = commands
                return
            state = (
                field.board.cells.tobytes(),
                field.launcher.current,
                field.launcher.next,
                match.goal.left(field),
            )
            if not match.over and state not in seen:
                seen.add(state)
                self.lines.append(Line(line.trouble, match, commands))
            if len(self.lines) == self.width:
                return
            yield

    def hands(self, field: Field) -> Iterator[Hand]:
        yield (), field.launcher.in_hand
        if self.may_swap and field.launcher.in_hand != field.launcher.next:
            yield (Command(SWAP),), field.launcher.next

    def judge(self, goal: Goal, landing: Landing) -> int | None:
        return JUDGES[goal.name](goal, landing)

    def _tries(self, line: Line) -> Iterator[Line]:
        field, goal = line.match.field, line.match.goal
        bubbles = Bubbles.of(field.board)
        if not line.match.allows(FIRE):
            return
        aims = easy_aims(bubbles, field.descents)
        for swap, shot in self.hands(field):
            pops: list[Line] = []
            misses: list[Line] = []
            for cell, aim in aims.items():
                left, popped = bubbles.after(cell, shot)
                misses_left = field.allowance if popped else field.misses_left - 1
                rows = DANGER_ROW - field.descents - left.layout.depth(left.filled)
                room = rows * field.allowance + misses_left if field.allowance else rows * ROOM // 2
                score = self.judge(goal, Landing(field, shot, popped, left, trouble(left, room)))
                if score is not None:
                    tried = line._replace(trouble=score, unplayed=(*swap, Command(FIRE, aim)))
                    (pops if popped else misses).append(tried)
            yield from pops
            yield from sorted(misses, key=attrgetter("trouble"))[: self._most_misses]


def beam_for(match: Match, width: int, may_swap: bool = True) -> Beam | Trial:
    may_swap &= SWAP in match.verbs
    if match.goal.name in JUDGES:
        return Trial(match, width, may_swap)
    return Beam(match.field, width, may_swap)
