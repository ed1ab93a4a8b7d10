"""Measures the solver, the hint and the one-shot player. Times are CPU times."""

import argparse
import time
from collections.abc import Callable, Generator
from statistics import mean, median
from typing import Any, TypeVar

import numpy as np

from bubble_pop.bot import beam_search, best_aim, outcomes, solver
from bubble_pop.bot.hint import hint
from bubble_pop.bot.paths import warm_up
from bubble_pop.rules import Setup, start
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match

T = TypeVar("T")


def sliced(work: Generator[Any, None, T], times: list[float]) -> T:
    while True:
        began = time.thread_time()
        try:
            next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        finally:
            times.append(time.thread_time() - began)


def timed(work: Callable[[], T], times: list[float]) -> T:
    began = time.thread_time()
    result = work()
    times.append(time.thread_time() - began)
    return result


def show_times(name: str, times: list[float]) -> None:
    middle, high, worst = np.percentile(times, [50, 99, 100]) * 1000
    print(f"{name}: {len(times):,}, median {middle:.2f} ms, p99 {high:.2f}, worst {worst:.2f}")


def show_runs(name: str, shots: list[int], runs: int) -> None:
    counts = f", median {median(shots):g} shots, mean {mean(shots):.1f}" if shots else ""
    print(f"{name}: cleared {len(shots)} of {runs}{counts}")


def measure_solver(setups: list[Setup]) -> None:
    shots, slices, totals = [], [], []
    for setup in setups:
        times: list[float] = []
        if commands := sliced(solver.search(start(setup)), times):
            match = start(setup)
            for command in commands:
                match.shoot(command.aim)
            assert match.outcome == CLEARED
            shots.append(len(commands))
        slices += times
        totals.append(sum(times))
    show_runs("solver", shots, len(setups))
    show_times("  searches", totals)
    show_times("  slices", slices)


def measure_player(name: str, setups: list[Setup], choose: Callable[[Match], int]) -> None:
    shots = []
    for setup in setups:
        match = start(setup)
        while not match.over:
            match.shoot(choose(match))
        if match.outcome == CLEARED:
            shots.append(match.field.shots)
    show_runs(name, shots, len(setups))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="of Classic, hard, six colours")
    parser.add_argument("--width", type=int, help="measure only one attempt, of this width")
    parser.add_argument("--any-angle", action="store_true", help="allow shots too fine for a hand")
    args = parser.parse_args()
    setups = [Setup(str(seed), "hard", 6) for seed in range(args.seeds)]

    building: list[float] = []
    sliced((step for step in warm_up()), building)
    show_times("table slices", building)
    if args.any_angle:
        vars(beam_search)["WIDE"] = 1
    if args.width:
        solver.ATTEMPTS = ((args.width, 0.0, 1.0),)
    measure_solver(setups)
    if args.width:
        return

    hinting: list[float] = []
    measure_player("following hints", setups, lambda match: sliced(hint(match), hinting)[0].aim)
    show_times("  slices", hinting)

    aiming: list[float] = []
    surveying: list[float] = []

    def one_shot_ahead(match: Match) -> int:
        field = match.field
        timed(lambda: outcomes(field.board, field.launcher.current, field.descents), surveying)
        return timed(lambda: best_aim(field), aiming)

    measure_player("one shot ahead", setups, one_shot_ahead)
    show_times("  best_aim", aiming)
    show_times("  outcomes", surveying)


if __name__ == "__main__":
    main()
