"""A cursor that walks the field, cell by cell or group by group."""

from bubble_pop.audio.tones import Tones
from bubble_pop.controls import inputs
from bubble_pop.ear import field_words
from bubble_pop.ear.aiming import Aiming
from bubble_pop.ear.landings import Landing
from bubble_pop.ear.speech import Speech
from bubble_pop.language.words import _
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import Point

ACROSS = {inputs.LEFT: -1, inputs.RIGHT: 1}
ALONG = {inputs.UP: -1, inputs.DOWN: 1}
GROUPS = {inputs.EARLIER: -1, inputs.LATER: 1}


class Cursor:
    def __init__(
        self, match: Match, aiming: Aiming, aim: int, speech: Speech, tones: Tones
    ) -> None:
        self._match, self._aiming, self._speech, self._tones = match, aiming, speech, tones
        grid, landed = self._field.board.grid, self._field.trace(aim).cell or 0
        self._row, self._x = grid.places[landed][0], grid.xs[landed]  # which a short row keeps
        self._group: int | None = None  # how many groups from the first, if it is on one

    @property
    def _field(self) -> Field:
        return self._aiming.field

    @property
    def cell(self) -> int:
        grid = self._field.board.grid
        row = range(grid.starts[self._row], grid.starts[self._row + 1])
        return min(row, key=lambda cell: abs(grid.xs[cell] - self._x))

    @property
    def spot(self) -> Point:
        return self._field.bubble(self.cell)[:2]

    def _go_to(self, cell: int) -> None:
        grid = self._field.board.grid
        self._row, self._x = grid.places[cell][0], grid.xs[cell]

    def _sound(self) -> None:
        x, y, value = self._field.bubble(self.cell)
        self._tones.bubble(value, x, y, self._field.board.grid.width)

    def words(self) -> str:
        return field_words.cell(self._match, self._field, self.cell)

    def move(self, action: str) -> None:
        if action in GROUPS:
            self._to_group(GROUPS[action])
            return
        grid, self._group = self._field.board.grid, None
        row = self._row + ALONG.get(action, 0)
        column = grid.places[self.cell][1] + (way := ACROSS.get(action, 0))
        if way and column in range(grid.widths[row]):
            self._go_to(grid.cell(row, column))
        elif not way and row in range(max(1, DANGER_ROW - self._field.descents)):
            self._row = row
        else:
            self._tones.edge(way)
            self._speech.say(_("Wall") if way else _("Ceiling") if row < 0 else _("The line"))
            return
        self._sound()
        self._speech.say(self.words())

    def _groups(self) -> list[list[int]]:
        """From the lowest row up, and along each from the left."""
        board, found = self._field.board, []
        filled = sorted(board.cells.nonzero()[0].tolist(), key=lambda at: -board.grid.row[at])
        while filled:
            found.append(group := field_words.group(self._field, filled[0]))
            filled = [cell for cell in filled if cell not in group]
        return found

    def _to_group(self, way: int) -> None:
        if not (groups := self._groups()):
            return
        first = 0 if way > 0 else -1
        self._group = (first if self._group is None else self._group + way) % len(groups)
        cells = groups[self._group]
        self._go_to(cells[-1])
        self._sound()
        self._speech.say(
            field_words.whole_group(self._field, cells, bool(self.landings())),
            _("{number} of {count}", number=self._group + 1, count=len(groups)),
        )

    def landings(self) -> list[Landing]:
        """Those in its cell if that is empty, or else beside its group. The plainest is first."""
        board, wanted = self._field.board, {self.cell}
        if board.cells[self.cell]:
            group = field_words.group(self._field, self.cell)
            wanted = {other for cell in group for other in board.grid.neighbours[cell]}
        found = (one for one in self._aiming.all() if one.shot.cell in wanted)
        return sorted(found, key=lambda one: one.shot.rebounds)
