"""Measures how long a credit and Endless last, and how the computer's strengths compare."""

import argparse
import itertools
import random
import statistics

from tqdm import tqdm

from bubble_pop.bot import best_aim
from bubble_pop.bot.pilot import SKILLS
from bubble_pop.flow import onward
from bubble_pop.rules import Setup, start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.field import LOST
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.endless import Marathon
from bubble_pop.rules.modes.versus import FRIEND, STRENGTHS, WON, Duel
from bubble_pop.rules.setup import DIFFICULTIES
from bubble_pop.rules.shot import within_reach
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.runner import Runner, Source

# Seconds between shots, and the error in aim in tenths of a degree.
PLAYERS = {"shaky": (3, 20), "sharp": (1, 0)}
LONGEST_CREDIT = 30 * 60 * TICKS_A_SECOND


class Steady(Source):
    """The best shot, with an error, every so many seconds."""

    def __init__(self, match: Match, seconds: float, shake: float) -> None:
        super().__init__(match, 0)
        self._seconds, self._shake = seconds, shake
        self._chance, self._due = random.Random(match.setup.seed), 0.0

    def command(self) -> Command | None:
        match = self.match
        if match.tick < self._due or not match.ready():
            return None
        self._due = match.tick + self._seconds * TICKS_A_SECOND
        aim = round(self._chance.gauss(best_aim(match.field), self._shake))
        return Command(FIRE, round(within_reach(aim)))


def endless_minutes(seed: str, difficulty: str, seconds: float, shake: float) -> float:
    match = start(Marathon(seed, difficulty))
    return Runner(match, [Steady(match, seconds, shake)]).run().tick / TICKS_A_SECOND / 60


def duel(seed: str, *strengths: str) -> Match:
    match = start(Duel(seed, FRIEND))
    seats = [Computer(match, player, SKILLS[strength]) for player, strength in enumerate(strengths)]
    return Runner(match, seats).run()


def credit_minutes(seed: int, skill: str) -> float:
    """Classic on a cabinet, from its usual offer, field after field until one is lost."""
    random.seed(seed)
    setup, ticks = Setup(f"credit {seed}", "normal", 4), 0
    while True:
        match = start(setup)
        ticks += Runner(match, [Computer(match, 0, SKILLS[skill])]).run().tick
        if match.outcome == LOST or ticks > LONGEST_CREDIT:
            return ticks / TICKS_A_SECOND / 60
        setup = onward.much_harder(setup)


def cabinet(credits: int) -> None:
    for skill in SKILLS:
        minutes = [
            credit_minutes(seed, skill) for seed in tqdm(range(credits), leave=False, disable=None)
        ]
        low, middle, high = statistics.quantiles(minutes)
        print(f"{skill}: median {middle:.1f} minutes, half between {low:.1f} and {high:.1f}")


def endless(runs: int) -> None:
    for difficulty, (name, player) in itertools.product(DIFFICULTIES, PLAYERS.items()):
        seeds = tqdm(range(runs), leave=False, disable=None)
        minutes = [endless_minutes(f"run {seed}", difficulty, *player) for seed in seeds]
        middle, longest = statistics.median(minutes), max(minutes)
        print(f"{difficulty}, {name}: median {middle:.1f} minutes, longest {longest:.1f}")


def versus(matches: int) -> None:
    pairs = [(high, low) for low, high in itertools.pairwise(STRENGTHS)]
    for first, second in [*pairs, *zip(STRENGTHS, STRENGTHS, strict=True)]:
        seeds = tqdm(range(matches), leave=False, disable=None)
        played = [duel(f"match {seed}", first, second) for seed in seeds]
        won, lost = (sum(m.outcome == outcome for m in played) / matches for outcome in (WON, LOST))
        minutes = statistics.median(match.tick for match in played) / TICKS_A_SECOND / 60
        print(f"{first} against {second}: won {won:.1%}, lost {lost:.1%}, {minutes:.1f} minutes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["cabinet", "endless", "versus"])
    parser.add_argument("count", type=int, help="runs or matches for each line")
    args = parser.parse_args()
    {"cabinet": cabinet, "endless": endless, "versus": versus}[args.mode](args.count)


if __name__ == "__main__":
    main()
