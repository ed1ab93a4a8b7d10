"""Measures Expedition with bots: who wins, how long a run lasts, and what each charm is worth."""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from bubble_pop.bot.expedition.explorer import BEGINNER, FAIR, Explorer
from bubble_pop.rules.commands import CHOOSE
from bubble_pop.rules.events import StopWon
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.charms import BUILDS, CHARMS
from bubble_pop.rules.modes.expedition.depths import DEPTHS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import POOLS, ExpeditionSetup
from bubble_pop.rules.modes.versus.garbage import CAST

A_SHOT, A_CHOICE, A_FIGHT = 3.5, 6, 5  # seconds; the last is for a field's opening and its end


class Fight(NamedTuple):
    stop: route.Stop
    charms: tuple[str, ...]
    shots: int
    wounds: int


class Run(NamedTuple):
    won: bool
    character: str
    stops: int
    choices: int
    fights: list[Fight]
    purses: list[int]  # the coins on entering each shop

    @property
    def shots(self) -> int:
        return sum(fight.shots for fight in self.fights)

    @property
    def minutes(self) -> float:
        return (A_SHOT * self.shots + A_CHOICE * self.choices + A_FIGHT * len(self.fights)) / 60


def play(explorer: Explorer) -> Run:
    match, fights, purses = explorer.match, [], []
    while not match.over:
        stops, happened = len(match.path), explorer.play()
        if match.over or any(isinstance(event, StopWon) for event in happened):
            field = match.field
            fights.append(Fight(match.stop, match.pack.charms, field.shots, field.wounds))
        if len(match.path) > stops and match.stop.kind == route.SHOP:
            purses.append(match.pack.coins)
    choices = sum(move.command.verb == CHOOSE for move in match.moves)
    won = match.outcome == CLEARED
    return Run(won, match.setup.character, len(match.path), choices, fights, purses)


def runs(
    count: int,
    *,
    shake: float = FAIR,
    whims: float = 0,
    build: str = "",
    character: str = "",
    depth: int = 1,
    pool: int = POOLS[-1],
    gift: str = "",
) -> list[Run]:
    """Always on the same seeds, with the characters in turn. A gift is a charm to start with."""
    played = []
    for number in range(count):
        who = character or CAST[number % len(CAST)]
        match = Expedition(ExpeditionSetup(f"run {number}", who, depth, pool))
        if gift:
            match.field.pack = match.pack._replace(charms=(who, gift))
        played.append(play(Explorer(match, shake, whims, build)))
    return played


def wins(played: Sequence[Run]) -> float:
    """In percent."""
    return 100 * statistics.mean(run.won for run in played)


def summary(name: str, played: Sequence[Run]) -> None:
    line = f"{name:14} wins {wins(played):3.0f}% of {len(played)}"
    line += f", {statistics.mean(run.stops for run in played):4.1f} stops"
    if won := [run for run in played if run.won]:
        low, middle, high = np.percentile([run.minutes for run in won], (10, 50, 90))
        line += f"; a win: {statistics.median(run.shots for run in won):.0f} shots"
        line += f", {middle:.0f} minutes ({low:.0f} to {high:.0f})"
    print(line, flush=True)


def fair(count: int) -> None:
    played = runs(count)
    summary("fair", played)
    kinds = defaultdict(list)
    for fight in (fight for run in played for fight in run.fights):
        kinds[fight.stop.act + 1, fight.stop.kind, fight.stop.what].append(fight)
    for (act, kind, what), fights in sorted(kinds.items()):
        shots, wounds = np.mean([(fight.shots, fight.wounds) for fight in fights], axis=0)
        print(
            f"  act {act} {kind:5} {what:7} {len(fights):4}: {shots:2.0f} shots, {wounds:.2f} hearts"
        )
    lost = [run.fights[-1].stop.act for run in played if not run.won]
    print("  runs lost in each act:", *map(lost.count, range(route.ACTS)))
    purses = np.percentile([coins for run in played for coins in run.purses], (10, 50, 90))
    print("  coins at a shop: {:.0f}, {:.0f}, {:.0f} (10th, 50th, 90th percentile)".format(*purses))


def others(count: int) -> None:
    summary("random choices", runs(count, whims=1))
    summary("beginner's aim", runs(count, shake=BEGINNER))
    summary("first charms", runs(count, pool=POOLS[0]))


def each(setting: str, values: Sequence[object]) -> Callable[[int], None]:
    def measure(count: int) -> None:
        for value in values:
            summary(f"{setting} {value}", runs(count, **{setting: value}))

    return measure


MEASURES = {
    "fair": fair,
    "others": others,
    "builds": each("build", list(BUILDS)),
    "powers": each("character", CAST),
    "depths": each("depth", DEPTHS),
    "gifts": each("gift", list(CHARMS)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="+", choices=MEASURES)
    parser.add_argument("--runs", type=int, default=200, help="for each figure")
    args = parser.parse_args()
    for name in args.measures:
        MEASURES[name](args.runs)


if __name__ == "__main__":
    main()
