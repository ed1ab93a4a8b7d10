"""Taking turns with the people, so that the level stays theirs to play."""

from collections.abc import Sequence

from bubble_pop.bot.coop.sight import Position
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.specials import MOST_COLORS

MOST_TURNS = 2  # that it saves up
PRESSED = 4  # rows to spare, where they come in by the clock
STUCK = 360  # ticks without a shot, after which a person who has no pop may be waiting for it


class Pace:
    """It has a turn to begin with, and another for each shot or pass of the average person's."""

    def __init__(self, match: Together) -> None:
        self._match, self.turns, self._quiet = match, 1.0, 0
        self._made = self._moves()

    def _moves(self) -> list[int]:
        """Counted afresh each time, since a server may take a match back a little."""
        field = self._match.field
        each = zip(field.tallies, field.launchers, strict=True)
        return [tally.shots + tally.passes + bool(launcher.flight) for tally, launcher in each]

    def watch(self, people: Sequence[int]) -> None:
        """In every tick."""
        before, self._made = self._made, self._moves()
        self._quiet += 1
        if made := sum(self._made[person] - before[person] for person in people):
            self.turns, self._quiet = min(MOST_TURNS, self.turns + made / len(people)), 0

    def spend(self) -> None:
        self.turns, self._quiet = max(0, self.turns - 1), 0

    def is_needed(self, position: Position, people: Sequence[int]) -> bool:
        """Whether the rows are gaining on them, or no person can do anything."""
        field = self._match.field
        if not field.allowance and position.rows_to_spare <= PRESSED:
            return True
        layout, _filled, kinds = position.bubbles
        near = layout.spread(sum(kinds[1 : MOST_COLORS + 1]))
        if not any(near >> cell & 1 for person in people for cell in position.windows(person)):
            return True
        return self._quiet >= STUCK and not any(
            position.best_pop(person, color).size
            for person in people
            for color in (field.launchers[person].current, field.launchers[person].next)
        )
