"""Checks the review: that accuracy orders players, that its advice holds, and that it is quick.

It exits with 1 if a check fails. Times are CPU times.
"""

import argparse
import copy
import random
import sys
import time
from collections import Counter
from collections.abc import Sequence
from itertools import count, pairwise
from statistics import mean, stdev

from measure_solver import show_times, sliced

from bubble_pop.bot.paths import WIDE
from bubble_pop.bot.player import ranked_aims
from bubble_pop.bot.review import Moment, match_before, review, reviewing
from bubble_pop.content.campaign_route import NUMBERS
from bubble_pop.rules import Setup, start
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import FIRE, UNDO, Command
from bubble_pop.rules.field import LOST
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import AnySetup
from bubble_pop.rules.shot import within_reach
from bubble_pop.storage import campaign_levels

ERRORS = (0, 2, 5, 12)  # degrees: the standard deviation of a bot's aim
LEAST_UPHELD = 0.85
TIMED_SHOTS, MOST_SECONDS = 60, 1.0
MOST_SHOTS = 150  # a lost play-out counts as this many
PACE, ENDLESS_SHOTS = 90, 12  # ticks between shots; shots in a play-out that has no end


def shoot(match: Match, error: float, hand: random.Random) -> None:
    """As the one-shot player would, which shares no judgment with the review."""
    for _ in range(0 if match.clearable else PACE):
        match.step()
    if not match.over:
        aim = ranked_aims(match.field, WIDE)[0] + hand.gauss(0, 10 * error)
        match.shoot(round(within_reach(aim)))


def played(setup: AnySetup, error: float, most: int = MOST_SHOTS) -> Replay:
    match, hand = start(setup), random.Random(f"{setup.seed} {error}")
    while not match.over and match.field.shots < most and match.allows(FIRE):
        shoot(match, error, hand)
    return Replay.of(match)


def play_out(before: Match, commands: Sequence[Command], deal: int) -> float:
    """Shots to the end with a new deal; in Endless, the mean depth. Lower is better."""
    match = before.fork() if before.clearable else copy.deepcopy(before)
    match.field.launcher.chance = Chance("play-out", deal)
    for command in commands:
        match.send(command)
    match.settle()
    hand, depths = random.Random(deal), []
    for _ in range(MOST_SHOTS if match.clearable else ENDLESS_SHOTS):
        if match.over:
            break
        shoot(match, 0, hand)
        depths.append(match.field.board.depth())
    if match.outcome == LOST:
        return MOST_SHOTS
    return match.field.shots - before.field.shots if match.clearable else mean(depths)


def gain(replay: Replay, moment: Moment, deals: int) -> float:
    before = match_before(replay, moment.move)
    return mean(
        play_out(before, [Command(FIRE, moment.played)], deal)
        - play_out(before, moment.better, deal)
        for deal in range(deals)
    )


def check_order(runs: dict[int, list[Replay]]) -> bool:
    means = []
    for error, replays in runs.items():
        reviews = [review(replay) for replay in replays]
        scores = [found.accuracy for found in reviews]
        means.append(mean(scores))
        print(
            f"{error}° of error: accuracy {means[-1]:.1f}, standard deviation {stdev(scores):.1f}, "
            f"{mean(len(found.costly) for found in reviews):.1f} moments a run"
        )
    return all(steadier > shakier for steadier, shakier in pairwise(means))


def check_advice(name: str, replays: list[Replay], deals: int) -> bool:
    moments = [(replay, moment) for replay in replays for moment in review(replay).costly]
    gains = sorted(gain(replay, moment, deals) for replay, moment in moments)
    upheld = sum(found > 0 for found in gains)
    print(
        f"{name}: the better shot did better in {upheld} of {len(gains)} moments "
        f"({upheld / len(gains):.0%}), median gain {gains[len(gains) // 2]:.1f}"
    )
    kinds = Counter(moment.why.translate(dict.fromkeys(b"0123456789")) for _, moment in moments)
    for why, times in kinds.most_common(3):
        print(f"  {times} × {why}")
    return upheld >= LEAST_UPHELD * len(gains)


def check_time(name: str, replays: list[Replay]) -> bool:
    slices: list[float] = []
    totals = []
    for replay in replays:
        began = time.thread_time()
        sliced(reviewing(replay), slices)
        totals.append(time.thread_time() - began)
    show_times(f"{name}, {TIMED_SHOTS} shots", totals)
    show_times(f"{name}, a slice", slices)
    return max(totals) < MOST_SECONDS


def long_runs(kind: type[Setup] | type[EndlessSetup], error: int, runs: int) -> list[Replay]:
    found: list[Replay] = []
    for seed in count():
        replay = played(kind(str(seed)), error, TIMED_SHOTS)
        found += [replay] * (len(replay.moves) == TIMED_SHOTS)
        if len(found) == runs:
            break
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each bot")
    parser.add_argument("--played-out", type=int, default=25, help="of those runs")
    parser.add_argument("--deals", type=int, default=40, help="play-outs of each shot")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--other-modes", action="store_true", help="report on these instead")
    args = parser.parse_args()
    seeds = [str(args.first_seed + run) for run in range(args.runs)]
    if args.other_modes:
        levels = [campaign_levels.level(number) for number in NUMBERS]
        for goal in dict.fromkeys(lv.goal for lv in levels if UNDO not in lv.kind.verbs):
            chosen = [level for level in levels if level.goal == goal][: args.played_out]
            check_advice(goal, [played(level, 5) for level in chosen], args.deals)
        endless = [played(EndlessSetup(seed), 5, TIMED_SHOTS) for seed in seeds[: args.played_out]]
        check_advice("endless", endless, args.deals)
        return 0
    checks = {"time in Classic": check_time("Classic", long_runs(Setup, 12, 10))}
    checks["time in Endless"] = check_time("Endless", long_runs(EndlessSetup, 2, 10))
    runs = {error: [played(Setup(seed), error) for seed in seeds] for error in ERRORS}
    checks["order"] = check_order(runs)
    some = [replay for replays in runs.values() for replay in replays[: args.played_out]]
    checks["advice"] = check_advice("Classic", some, args.deals)
    failed = [name for name, held in checks.items() if not held]
    print(f"failed: {', '.join(failed)}" if failed else "all checks hold")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
