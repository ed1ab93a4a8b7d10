"""A beam search: after each shot, only the few most promising ways of playing are kept."""

from bisect import insort
from collections.abc import Iterator
from copy import copy
from operator import attrgetter
from typing import NamedTuple

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.judge import trouble
from bubble_pop.bot.paths import WIDE, landings, windows
from bubble_pop.rules.commands import FIRE, SWAP, Command
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.specials import RAINBOW

MOST_ALIKE = 2


class Position(NamedTuple):
    bubbles: Bubbles
    descents: int
    misses_left: int
    current: int
    next: int
    draws: int


RELAXED = 9  # misses; where the ceiling stays, it plays as if that came down seldom


class Line(NamedTuple):
    """A way of playing, and where it leads."""

    trouble: int
    position: Position
    commands: tuple[Command, ...]
    standing: int  # the cells of the first bubbles that are still there


def easy_aims(bubbles: Bubbles, descents: int) -> dict[int, int]:
    """An aim for each landing that a hand can hit."""
    cells = landings(bubbles.filled, bubbles.layout.grid, descents)
    # Widest first: of two lines that are as good, the earlier is kept.
    ranges = sorted(windows(cells, WIDE).items(), key=lambda item: -item[1][1])
    return {cell: aim for cell, (aim, width) in ranges if width >= WIDE}


class Beam:
    def __init__(self, field: Field, width: int, may_swap: bool) -> None:
        self.width, self.may_swap = width, may_swap
        self._allowance = field.allowance or RELAXED
        self._loaded = field.launcher.in_hand if field.launcher.loaded else 0
        self._chance = copy(field.launcher.chance)
        self._drawn: dict[tuple[int, int], int] = {}
        hand = field.launcher.current, field.launcher.next, field.launcher.chance.counter
        start = Position(
            Bubbles.of(field.board), field.descents, field.misses_left or RELAXED, *hand
        )
        self.lines = [Line(0, start, (), start.bubbles.filled)]  # best first; none if all lost
        self.solution: tuple[Command, ...] | None = None

    def advance(self) -> Iterator[None]:
        """Go one shot further, pausing after each bubble that it has tried at every landing."""
        lines, self.lines = self.lines, []
        seen: set[Position] = set()
        for line in lines:
            bubbles, descents, _, current, following, _ = line.position
            aims = easy_aims(bubbles, descents)
            # A loaded special leaves both bubbles where they are, and a swap puts it away.
            loaded = 0 if line.commands else self._loaded
            hands = [
                (line, loaded, (current, following)) if loaded else (line, current, (following, 0))
            ]
            if self.may_swap and (loaded or current != following):
                swapped = line._replace(commands=(*line.commands, Command(SWAP)))
                hands.append((swapped, following, (current, 0)))
            for before, shot, kept in hands:
                self._try(before, shot, kept, aims, seen)
                yield
                if self.solution:
                    return

    def _try(
        self,
        line: Line,
        shot: int,
        kept: tuple[int, int],
        aims: dict[int, int],
        seen: set[Position],
    ) -> None:
        before, lines = line.position, self.lines
        for cell, aim in aims.items():
            bubbles, popped = before.bubbles.after(cell, shot)
            if not bubbles.filled:
                self.solution = (*line.commands, Command(FIRE, aim))
                return
            descents = before.descents
            misses_left = self._allowance if popped else before.misses_left - 1
            if not misses_left:
                descents, misses_left = descents + 1, self._allowance
            rows_to_spare = DANGER_ROW - descents - bubbles.layout.depth(bubbles.filled)
            if rows_to_spare < 0:
                continue
            score = trouble(bubbles, rows_to_spare * self._allowance + misses_left)
            if len(lines) == self.width and score >= lines[-1].trouble:
                continue
            after = Position(
                bubbles, descents, misses_left, *self._deal(bubbles, kept, before.draws)
            )
            if after not in seen:
                seen.add(after)
                commands = (*line.commands, Command(FIRE, aim))
                self._keep(Line(score, after, commands, line.standing & bubbles.filled))

    def _keep(self, line: Line) -> None:
        # Lines that differ only in where they parked their misses would crowd out all the others.
        insort(self.lines, line, key=attrgetter("trouble"))
        alike = [at for at, other in enumerate(self.lines) if other.standing == line.standing]
        if len(alike) > MOST_ALIKE:
            del self.lines[alike[-1]]
        del self.lines[self.width :]

    def _deal(self, bubbles: Bubbles, kept: tuple[int, int], draws: int) -> tuple[int, int, int]:
        """`Field.replace_vanished`, with the very draws that the run will make."""
        colors = bubbles.colors()
        hand = []
        for color in kept:
            if color not in colors:
                choices = colors or [RAINBOW]
                key = draws, len(choices)
                if key not in self._drawn:
                    self._chance.counter = draws
                    self._drawn[key] = self._chance.draw(len(choices))
                color, draws = choices[self._drawn[key]], draws + 1
            hand.append(color)
        return hand[0], hand[1], draws
