"""Taking turns with the people, so that the level stays theirs to play."""

from collections.abc import Sequence

from bubble_pop.bot.coop.sight import Position
from bubble_pop.rules.commands import FIRE, PASS
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.specials import MOST_COLORS

MOST_TURNS = 2  # that it saves up
PRESSED = 4  # rows to spare, where they come in by the clock


class Pace:
    """It has a turn to begin with, and another for each shot or pass of the average person's."""

    def __init__(self, match: Together) -> None:
        self._match, self._read, self.turns = match, len(match.moves), 1.0

    def watch(self, people: Sequence[int]) -> None:
        moves = self._match.moves
        for _tick, command in moves[self._read :]:
            if command.player in people and command.verb in (FIRE, PASS):
                self.turns = min(MOST_TURNS, self.turns + 1 / len(people))
        self._read = len(moves)

    def spend(self) -> None:
        self.turns = max(0, self.turns - 1)

    def is_needed(self, position: Position, people: Sequence[int]) -> bool:
        """Whether the rows are gaining on them, or nobody else has anything to fire at."""
        if not self._match.field.allowance and position.rows_to_spare <= PRESSED:
            return True
        layout, _filled, kinds = position.bubbles
        near = layout.spread(sum(kinds[1 : MOST_COLORS + 1]))
        return not any(near >> cell & 1 for one in people for cell in position.windows(one))
