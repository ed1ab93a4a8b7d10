"""The rules and the bot."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import partial

from bubble_pop.bench import Figure, replay, work_time
from bubble_pop.bot import outcomes
from bubble_pop.bot.beam_search import Beam
from bubble_pop.rules import Setup, orphans, start, trace
from bubble_pop.rules.shot import MAX_AIM
from bubble_pop.rules.specials import strike


def milliseconds(work: Callable[[], object], tries: int = 3) -> float:
    """The quickest of a few tries."""
    costs = []
    for _ in range(tries):
        began = work_time()
        work()
        costs.append(work_time() - began)
    return min(costs) * 1000


def _side_by_side(small: Callable[[], object], large: Callable[[], object]) -> tuple[float, float]:
    """In turns and for equally long, so that a machine's slow spells fall on both alike."""
    turns = [
        (milliseconds(lambda: [small() for _ in range(10)], 1) / 10, milliseconds(large, 1))
        for _ in range(5)
    ]
    return min(turn[0] for turn in turns), min(turn[1] for turn in turns)


def engine_figures() -> Iterator[Figure]:
    field = start(Setup("tulip")).field

    def one_by_one() -> None:
        for aim in range(-MAX_AIM, MAX_AIM + 1):
            cells, cell = field.board.cells.copy(), trace(field.board, aim).cell or 0
            cells[cell] = field.launcher.current
            orphans(cells * ~strike(cells, field.board.grid, cell)[0])

    at_once = milliseconds(lambda: outcomes(field.board, field.launcher.current), 50)
    yield Figure("all 1,401 angles", at_once, "ms", milliseconds(one_by_one, 1), 1 / 100)

    whole = replay("endless")
    moves = whole.moves[: len(whole.moves) // 10]
    tenth = dataclasses.replace(whole, moves=moves, length=moves[-1].tick)
    short, long = _side_by_side(tenth.play, whole.play)
    yield Figure("verify, ten times the shots", long, "ms", short, 11)

    def search(width: int) -> None:
        beam = Beam(start(Setup("tulip", "hard", 6)).field, width, may_swap=False)
        for _ in range(15):
            list(beam.advance())

    narrow, wide = _side_by_side(partial(search, 20), partial(search, 200))
    yield Figure("solve, ten times the width", wide, "ms", narrow, 11)
