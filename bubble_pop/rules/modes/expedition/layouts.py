"""The bubbles and the goal of a stop, made from the seed."""

from typing import NamedTuple

import numpy as np

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.goals.boss_attacks import body
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.settings import GoalSettings
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import DANGER_ROW, WIDTH
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.depths import Terms
from bubble_pop.rules.specials import BOSS, CREATURE, STONE


class Act(NamedTuple):
    rows: int
    colors: int
    spare: int  # rows between the lowest bubble and the line
    stones: int
    creatures: int
    tower_rows: int
    tower_shots: int
    boss_health: int


ACTS = (
    Act(5, 5, 3, 1, 4, 10, 26, 12),
    Act(7, 5, 2, 2, 5, 15, 26, 22),
    Act(8, 6, 2, 3, 6, 19, 26, 34),
)
# How many rows each outline lacks at its foot, from a wall to the middle.
OUTLINES = ((0, 0, 0, 0, 0), (2, 2, 1, 0, 0), (0, 0, 1, 2, 2), (0, 1, 2, 0, 0), (2, 0, 0, 1, 2))
BOSS_SEAT = (2, 4)  # row and column
ALIKE = 35  # percent of bubbles that take the colour of a neighbour


class Layout(NamedTuple):
    goal: Goal
    descents: int


def layout(seed: str, stop: route.Stop, terms: Terms) -> Layout:
    name, act = f"{seed}\n{stop.act}\n{stop.floor}\n{stop.lane}", ACTS[stop.act]
    chance, elite = Chance(name, "layout"), stop.kind == route.ELITE
    kind = GOALS["boss" if stop.kind == route.BOSS else stop.what]
    rows = act.rows + elite * terms.elite_rows + (stop.kind == route.BOSS)
    if not kind.has_ceiling:
        rows = act.tower_rows + 3 * elite * terms.elite_rows
    colors = terms.last_colors if stop.act == route.ACTS - 1 else act.colors
    outline = OUTLINES[0] if stop.kind == route.BOSS else chance.pick(OUTLINES)
    board = _painted(chance, Board(room=kind.most_rows + 1), rows, colors, outline)
    if kind.piece == BOSS:
        board.cells[body(board, board.grid.cell(*BOSS_SEAT))] = BOSS
    _scatter(chance, board, STONE, act.stones + terms.stones + 2 * elite, range(2, rows))
    if kind.piece == CREATURE:
        _scatter(chance, board, CREATURE, act.creatures + elite, range(1, 3))
    settings = GoalSettings(
        goal=kind.name,
        shots=act.tower_shots,
        boss=stop.what,
        health=act.boss_health * terms.boss_health // 100,
    )
    descents = max(0, DANGER_ROW - rows - act.spare + terms.lower) if kind.has_ceiling else 0
    return Layout(kind(settings, board, name, kind.latest_rules), descents)


def _painted(
    chance: Chance, board: Board, rows: int, colors: int, outline: tuple[int, ...]
) -> Board:
    grid, cells = board.grid, board.cells
    for cell, (row, _col) in enumerate(grid.places[: grid.starts[rows]]):
        if row < rows - outline[int(min(grid.xs[cell], WIDTH - grid.xs[cell]))]:
            near = [int(cells[other]) for other in grid.neighbours[cell] if cells[other]]
            alike = near and chance.draw(100) < ALIKE
            cells[cell] = chance.pick(near) if alike else 1 + chance.draw(colors)
    cells[board.orphans()] = EMPTY
    return board


def _scatter(chance: Chance, board: Board, piece: int, count: int, rows: range) -> None:
    """In place of coloured bubbles, and never beside another piece, so that none is walled in."""
    grid, cells = board.grid, board.cells
    for _each in range(count):
        places = np.flatnonzero(np.isin(grid.row, rows) & (cells > EMPTY) & (cells < STONE))
        if free := [at for at in places.tolist() if cells[grid.neighbours[at]].max() < STONE]:
            cells[chance.pick(free)] = piece
