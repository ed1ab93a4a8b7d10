"""A level being edited, with undo. Every change is kept as a draft, so a kill loses nothing."""

import dataclasses
from pathlib import Path
from typing import Any

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.goals.boss_attacks import BOSS_CELLS, body, middle_of
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import grid
from bubble_pop.rules.specials import BOSS
from bubble_pop.storage import level_file
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.my_levels import MOST_ROWS, Claim, Draft, MyLevels, rows_of

MOST_UNDONE = 500


class EditedLevel:
    def __init__(
        self, own_levels: MyLevels, file: Path | None, saved: Draft, claim: Claim | None = None
    ) -> None:
        self._own_levels, self.file, self._saved = own_levels, file, saved
        self._claim = claim or own_levels.claim(file)
        self.draft = self._claim.found.draft if self._claim.found else saved
        self._past = [saved] if self.unsaved else []
        self._future: list[Draft] = []
        self._cleared = False

    @property
    def unsaved(self) -> bool:
        return self.draft != self._saved

    def board(self) -> Board:
        return self.draft.board()

    def _become(self, draft: Draft) -> None:
        self.draft = draft
        self._own_levels.keep(self.file, draft if self.unsaved else None, self._claim)

    def change(self, joined: bool = False, **changes: Any) -> bool:
        """`joined` makes it one undo step with the change before."""
        draft = dataclasses.replace(self.draft, **changes)
        if draft == self.draft:
            return False
        if changes.keys() - {"name", "par"}:  # the par was proven for another level
            draft = dataclasses.replace(draft, par=0, rules=GOALS[draft.goal].latest_rules)
        if not joined:
            self._past = [*self._past[-MOST_UNDONE:], self.draft]
        self._future.clear()
        self._become(draft)
        return True

    def _change_board(self, board: Board, joined: bool = False) -> bool:
        return self.change(joined, rows=rows_of(board))

    def paint(self, cell: int, value: int, mirrored: bool, joined: bool = False) -> bool:
        board = self.board()
        row, col = board.grid.places[cell]
        cells = [cell, board.grid.cell(row, board.grid.widths[row] - 1 - col)][: 1 + mirrored]
        if value == BOSS:
            cells = body(board, cell)
            if len(cells) < BOSS_CELLS:
                return False
        if value == BOSS or BOSS in board.cells[cells]:  # it comes and goes whole
            board.cells[board.cells == BOSS] = EMPTY
        board.cells[cells] = value
        return self._change_board(board, joined)

    def set_top(self, width: int) -> None:
        """Each row gains or loses a cell at its right end."""
        old, full = self.board(), self.draft.width
        board = Board(layout=grid(width == full, MOST_ROWS, full))
        for cell, (row, col) in enumerate(old.grid.places):
            if col < board.grid.widths[row]:
                board.cells[board.grid.cell(row, col)] = old.cells[cell]
        if middle := middle_of(old):  # the rows have shifted under it
            row, col = old.grid.places[middle]
            board.cells[board.cells == BOSS] = EMPTY
            seat = board.grid.cell(row, min(col, board.grid.widths[row] - 2))
            board.cells[body(board, seat)] = BOSS
        self._change_board(board)

    def would_lose_at(self, width: int) -> bool:
        """Whether any bubble or its goal would go, in a level of that width."""
        other = self.draft.at_width(width)
        return other.goal != self.draft.goal or other.board().count() < self.board().count()

    def set_width(self, width: int) -> None:
        other = self.draft.at_width(width)
        self.change(rows=other.rows, goal=other.goal)

    def keep_a_copy(self) -> None:
        """As a draft of its own, in My levels."""
        self._own_levels.keep(None, self.draft, Claim.on(None))

    def clear(self) -> None:
        self._cleared = True
        self._change_board(Board(layout=self.board().grid))

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._move(self._past, self._future)

    def redo(self) -> None:
        self._move(self._future, self._past)

    def _move(self, source: list[Draft], other: list[Draft]) -> None:
        if source:
            other.append(self.draft)
            self._become(source.pop())

    def would_replace_another(self) -> bool:
        """Whether its file holds what may be another level, and not just an earlier state."""
        if not (self.file and self.file.exists()):
            return False
        try:
            there = Draft.of(level_file.load(self.file))
        except BadFile:
            return True
        is_other = (there.name, there.width) != (self.draft.name, self.draft.width)
        return there != self._saved or is_other or self._cleared

    def save(self, as_new: bool = False) -> Path:
        target = None if as_new else self.file
        self.file = self._own_levels.save(target, self.draft.level(), self.file, self._claim)
        self._saved, self._cleared = self.draft, False
        return self.file
