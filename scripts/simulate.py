"""Measures how long a credit and Endless last, and how fair and how hard Versus is."""

import argparse
import dataclasses
import itertools
import random
import statistics
from typing import Any

from tqdm import tqdm

from bubble_pop.bot import best_aim
from bubble_pop.bot.rivals import SKILLS, Skill
from bubble_pop.flow.modes import classic
from bubble_pop.rules import Setup, start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.field import LOST
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.ladder import RUNGS, Ladder, climb
from bubble_pop.rules.modes.versus.match import WON, Versus
from bubble_pop.rules.modes.versus.setup import FRIEND, STRENGTHS, VersusSetup
from bubble_pop.rules.setup import DIFFICULTIES
from bubble_pop.rules.shot import within_reach
from bubble_pop.runner.computer import Computer, computers
from bubble_pop.runner.runner import Runner, Source

# Seconds between shots, and the error in aim in tenths of a degree.
PLAYERS = {"shaky": (3, 20), "sharp": (1, 0)}
CLIMBERS = {"beginner": (4, 50), "fair": (2.5, 20), "expert": (1.2, 6)}
LINE_UPS: list[dict[str, Any]] = [
    *({"players": players, "chains": chains} for players in (2, 3, 4) for chains in (False, True)),
    {"players": 4, "teams": ("blue", "blue", "red", "red")},
    {"players": 4, "teams": ("blue", "red", "blue", "red")},
]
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
    match = start(EndlessSetup(seed, difficulty))
    return Runner(match, [Steady(match, seconds, shake)]).run().tick / TICKS_A_SECOND / 60


def duel(setup: VersusSetup, *skills: Skill) -> Versus:
    """Computers in every seat, all in the same style."""
    match = Versus(setup)
    Runner(match, [Computer(match, seat, skill) for seat, skill in enumerate(skills)]).run()
    return match


def seat_shares(matches: int, **settings: Any) -> list[float]:
    """How much of the matches each of equal players wins. A drawn match is shared."""
    setups = [VersusSetup(f"match {seed}", FRIEND, **settings) for seed in range(matches)]
    seats = range(setups[0].players)
    won = [0.0 for _seat in seats]
    for setup in tqdm(setups, leave=False, disable=None):
        leaders = duel(setup, *[SKILLS["normal"]] * len(seats)).leaders()
        for seat in seats:
            won[seat] += (setup.team(seat) in leaders) / len(leaders) / matches
    return won


def pattern_shares(matches: int, chains: bool = False) -> dict[str, float]:
    """Each pattern plays each other one so many times, half of them from each seat."""
    won = dict.fromkeys(CAST, 0.0)
    pairs = itertools.product(itertools.permutations(CAST, 2), range(matches // 2))
    for pair, seed in tqdm(list(pairs), leave=False, disable=None):
        setup = VersusSetup(f"{' '.join(pair)} {seed}", FRIEND, characters=pair, chains=chains)
        leaders = duel(setup, SKILLS["normal"], SKILLS["normal"]).leaders()
        for seat, character in enumerate(pair):
            won[character] += (setup.team(seat) in leaders) / len(leaders)
    return {
        character: wins / (matches // 2 * 2) / (len(CAST) - 1) for character, wins in won.items()
    }


def climber_share(matches: int, climber: str, difficulty: str, rung: int) -> float:
    won = 0
    for seed in tqdm(range(matches), leave=False, disable=None):
        match = Ladder(climb(f"climb {seed}", difficulty, rung))
        Runner(match, [Steady(match, *CLIMBERS[climber]), *computers(match)]).run()
        won += match.outcome == WON
    return won / matches


def credit_minutes(seed: int, skill: str) -> float:
    """Classic on a cabinet, from its usual offer, field after field until one is lost."""
    random.seed(seed)
    setup, ticks = Setup(f"credit {seed}", "normal", 4), 0
    while True:
        match = start(setup)
        ticks += Runner(match, [Computer(match, 0, SKILLS[skill])]).run().tick
        if match.outcome == LOST or ticks > LONGEST_CREDIT:
            return ticks / TICKS_A_SECOND / 60
        setup = classic.much_harder(setup)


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
        skills = SKILLS[first], SKILLS[second]
        played = [duel(VersusSetup(f"match {seed}", FRIEND), *skills) for seed in seeds]
        won, lost = (sum(m.outcome == outcome for m in played) / matches for outcome in (WON, LOST))
        minutes = statistics.median(match.tick for match in played) / TICKS_A_SECOND / 60
        print(f"{first} against {second}: won {won:.1%}, lost {lost:.1%}, {minutes:.1f} minutes")


def seats(matches: int) -> None:
    for settings in LINE_UPS:
        print(settings, *(f"{share:.1%}" for share in seat_shares(matches, **settings)))


def patterns(matches: int) -> None:
    for chains in (False, True):
        shares = pattern_shares(matches, chains).items()
        print(f"chains {chains}:", *(f"{character} {share:.1%}" for character, share in shares))


def ladder(matches: int) -> None:
    for difficulty, climber in itertools.product(DIFFICULTIES, CLIMBERS):
        shares = (climber_share(matches, climber, difficulty, rung) for rung in RUNGS)
        print(f"{difficulty}, {climber}:", *(f"{share:.0%}" for share in shares))


def foresight(matches: int) -> None:
    skills = SKILLS["hard"], dataclasses.replace(SKILLS["hard"], foresight=0)
    seeds = tqdm(range(matches), leave=False, disable=None)
    played = [duel(VersusSetup(f"match {seed}", FRIEND, chains=True), *skills) for seed in seeds]
    print(f"preparing chains wins {sum(m.outcome == WON for m in played) / matches:.1%}")


def main() -> None:
    runs = {
        run.__name__: run for run in (cabinet, endless, versus, seats, patterns, ladder, foresight)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=list(runs))
    parser.add_argument("count", type=int, help="runs or matches for each figure")
    args = parser.parse_args()
    runs[args.what](args.count)


if __name__ == "__main__":
    main()
