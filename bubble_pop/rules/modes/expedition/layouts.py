"""The bubbles and the goal of a stop, made from the seed."""

from typing import NamedTuple

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.boss_attacks import body
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.settings import GoalSettings
from bubble_pop.rules.goals.tall import IN_VIEW
from bubble_pop.rules.goals.tower import Tower
from bubble_pop.rules.grid import DANGER_ROW, WIDTH
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.deep_goals import DeepClear, DeepRescue
from bubble_pop.rules.modes.expedition.depths import Terms
from bubble_pop.rules.specials import BOSS, CREATURE, STONE


class Act(NamedTuple):
    colors: int
    misses: int  # that lower the ceiling
    spare: int  # rows between the lowest bubble and the line; a harder fight has one
    alike: int  # percent of bubbles that take the colour of a neighbour
    stones: int  # in ten rows
    rows: int  # to clear; a rescue has one more
    creatures: int
    tower_rows: int
    tower_shots: int
    boss_rows: int


ACTS = (
    Act(5, 4, 2, 30, 2, 9, 4, 11, 34, 6),
    Act(6, 2, 1, 15, 3, 13, 6, 13, 25, 6),
    Act(7, 2, 1, 0, 4, 16, 8, 15, 28, 5),
)
HEALTH = {"dawdle": 34, "skip": 22, "pinch": 40, "prickle": 34, "tuck": 26, "gulp": 48, "inka": 64}
GOALS: dict[str, type[Goal]] = {goal.name: goal for goal in (DeepClear, DeepRescue, Tower, Boss)}
# How many rows each outline lacks at its foot, from a wall to the middle.
OUTLINES = ((0, 0, 0, 0, 0), (2, 2, 1, 0, 0), (0, 0, 1, 2, 2), (0, 1, 2, 0, 0), (2, 0, 0, 1, 2))
ELITE_SHOTS = 2  # more at a hard tower
BOSS_SEAT = (2, 4)  # row and column


class Layout(NamedTuple):
    goal: Goal
    descents: int
    misses: int


def layout(seed: str, stop: route.Stop, terms: Terms) -> Layout:
    name, act = f"{seed}\n{stop.act}\n{stop.floor}\n{stop.lane}", ACTS[stop.act]
    chance, elite = Chance(name, "layout"), stop.kind == route.ELITE
    kind = GOALS[Boss.name if stop.kind == route.BOSS else stop.what]
    heights = {DeepRescue: act.rows + 1, Tower: act.tower_rows, Boss: act.boss_rows}
    rows = heights.get(kind, act.rows) + elite * terms.elite_rows
    colors = act.colors + terms.colors[stop.act]
    outline = OUTLINES[0] if kind is Boss else chance.pick(OUTLINES)
    board = _painted(
        chance, Board.from_rows([], kind.most_rows + 1), rows, colors, act.alike, outline
    )
    if kind is Boss:
        board.cells[body(board, board.grid.cell(*BOSS_SEAT))] = BOSS
    if kind is DeepRescue:  # evenly, from near the top to near the foot
        count, span = act.creatures + elite, rows - 4
        for row in (1 + span * number // (count - 1) for number in range(count)):
            _scatter(chance, board, CREATURE, 1, range(row, row + 1))
    stones = (act.stones + terms.stones + 2 * elite) * rows // 10
    _scatter(chance, board, STONE, stones, range(2, rows))
    settings = GoalSettings(
        goal=kind.name,
        shots=act.tower_shots + elite * ELITE_SHOTS + terms.tower_shots,
        boss=stop.what,
        health=HEALTH.get(stop.what, 0) * terms.boss_health // 100,
    )
    in_view = rows if kind is Boss else min(rows, IN_VIEW)
    spare = act.spare if stop.kind == route.FIELD else 1
    descents = (DANGER_ROW - in_view - spare) * kind.has_ceiling
    return Layout(kind(settings, board, name, kind.latest_rules), descents, act.misses)


def _painted(
    chance: Chance, board: Board, rows: int, colors: int, alike: int, outline: tuple[int, ...]
) -> Board:
    grid, cells = board.grid, board.cells
    for cell, (row, _col) in enumerate(grid.places[: grid.starts[rows]]):
        if row < rows - outline[int(min(grid.xs[cell], WIDTH - grid.xs[cell]))]:
            near = [int(cells[other]) for other in grid.neighbours[cell] if cells[other]]
            copies = near and chance.draw(100) < alike
            cells[cell] = chance.pick(near) if copies else 1 + chance.draw(colors)
    cells[board.orphans()] = EMPTY
    return board


def _scatter(chance: Chance, board: Board, piece: int, count: int, rows: range) -> None:
    """In place of coloured bubbles, and never beside another piece, so that none is walled in."""
    grid, cells = board.grid, board.cells
    free = [at for at in range(grid.starts[rows.start], grid.starts[rows.stop]) if cells[at]]
    while count and free:
        at = free.pop(chance.draw(len(free)))
        if cells[[at, *grid.neighbours[at]]].max() < STONE:
            cells[at], count = piece, count - 1
