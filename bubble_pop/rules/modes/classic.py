"""Classic: clear a seeded field before the ceiling presses it over the line."""

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.field import Field
from bubble_pop.rules.modes.relaxed import Relaxable
from bubble_pop.rules.setup import Setup

OPENING_ROWS = {"easy": 5, "normal": 7, "hard": 9}
ALLOWANCE = {"easy": 7, "normal": 5, "hard": 3}


def opening(chance: Chance, rows: int, colors: int) -> Board:
    board = Board()
    while len(board.colors()) < colors:
        for cell, (_, col) in enumerate(board.grid.places[: board.grid.starts[rows]]):
            board.cells[cell] = board.cells[cell - 1] if col % 2 else 1 + chance.draw(colors)
    return board


class Classic(Relaxable):
    setup_type = Setup
    setup: Setup
    clearable = True

    def open(self) -> list[Field]:
        setup = self.setup
        chance = Chance(setup.seed, setup.difficulty, setup.colors)
        board = opening(chance, OPENING_ROWS[setup.difficulty], setup.colors)
        return [Field(board, chance, ALLOWANCE[setup.difficulty])]
