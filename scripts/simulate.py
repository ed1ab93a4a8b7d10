"""Measures how long a credit and Endless last, and how fair and how hard Versus is."""

import argparse
import dataclasses
import itertools
import random
import statistics
from collections.abc import Iterable, Sequence
from typing import Any

from tqdm import tqdm

from bubble_pop.bot import best_aim
from bubble_pop.bot.rivals import SKILLS, Skill, Style
from bubble_pop.flow.modes import classic
from bubble_pop.rules import Setup, start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.events import Event
from bubble_pop.rules.field import LOST
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.ladder import Ladder, climb
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.setup import (
    FRIEND,
    RULES,
    RUNGS,
    STRENGTHS,
    SURVIVAL,
    WON,
    VersusSetup,
)
from bubble_pop.rules.modes.versus.side import Side
from bubble_pop.rules.setup import DIFFICULTIES
from bubble_pop.rules.shot import within_reach
from bubble_pop.runner.autoplay import autoplay, play_out
from bubble_pop.runner.computer import Computer, computers
from bubble_pop.runner.runner import Source

# Seconds between shots, and the error in aim in tenths of a degree.
PLAYERS = {"shaky": (3, 20), "sharp": (1, 0)}
CLIMBERS = {"beginner": (4, 50), "fair": (2.5, 20), "expert": (1.2, 6)}
MEANT_FOR = dict(zip(DIFFICULTIES, CLIMBERS, strict=True))
NORMAL = SKILLS["normal"]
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
    return play_out(match, [Steady(match, seconds, shake)]).tick / TICKS_A_SECOND / 60


def duel(setup: VersusSetup, *skills: Skill) -> Versus:
    """Computers in every seat, all in the same style."""
    match = Versus(setup)
    return play_out(match, [Computer(match, seat, skill) for seat, skill in enumerate(skills)])


def _setups(matches: int, **settings: Any) -> Iterable[VersusSetup]:
    seeds = tqdm(range(matches), leave=False, disable=None)
    return (VersusSetup(f"match {seed}", FRIEND, **settings) for seed in seeds)


def _share(match: Versus, *seats: int) -> float:
    """Of the win. A drawn match is shared."""
    leaders = match.leaders()
    return sum(match.setup.team(seat) in leaders for seat in seats) / len(leaders)


def equals(matches: int, **settings: Any) -> list[Versus]:
    return [autoplay(Versus(setup), NORMAL) for setup in _setups(matches, **settings)]


def seat_shares(played: list[Versus]) -> list[float]:
    seats = range(played[0].setup.players)
    return [statistics.mean(_share(match, seat) for match in played) for seat in seats]


def round_seconds(played: list[Versus]) -> list[float]:
    return [one.ticks / TICKS_A_SECOND for match in played for one in match.rounds]


class Toothless(Versus):
    """The first player's pops still cancel what waits, but nothing of them arrives."""

    def conclude(self) -> list[Event]:
        self.on_its_way = [news for news in self.on_its_way if news.sender or not news.attack]
        return super().conclude()


def toothless_share(matches: int, **settings: Any) -> float:
    setups = _setups(matches, rule=SURVIVAL, **settings)
    return statistics.mean(_share(autoplay(Toothless(setup), NORMAL), 0) for setup in setups)


def _anyone(side: Side, sides: Sequence[Side]) -> int:
    return random.Random(f"{side.player} {side.shots} {side.score}").choice(sorted(side.foes))


def targeting_share(matches: int, chains: bool) -> float:
    """What two who choose their targets well win, against two who choose at random."""
    skill, won = dataclasses.replace(NORMAL, cunning=1), 0.0
    for count, setup in enumerate(_setups(matches, players=4, chains=chains, rule=SURVIVAL)):
        match, good = Versus(setup), (count % 2, count % 2 + 2)
        styles = [Style() if seat in good else Style(target=_anyone) for seat in range(4)]
        play_out(match, [Computer(match, seat, skill, style) for seat, style in enumerate(styles)])
        won += _share(match, *good)
    return won / matches


def pattern_shares(matches: int, chains: bool, rule: str) -> dict[str, float]:
    """Each pattern plays each other one so many times, half of them from each seat."""
    won = dict.fromkeys(CAST, 0.0)
    pairs = itertools.product(itertools.permutations(CAST, 2), range(matches // 2))
    for pair, seed in tqdm(list(pairs), leave=False, disable=None):
        name = f"{' '.join(pair)} {seed}"
        setup = VersusSetup(name, FRIEND, characters=pair, chains=chains, rule=rule)
        match = autoplay(Versus(setup), NORMAL)
        for seat, character in enumerate(pair):
            won[character] += _share(match, seat)
    return {
        character: wins / (matches // 2 * 2) / (len(CAST) - 1) for character, wins in won.items()
    }


def climber_shares(matches: int, climber: str, difficulty: str, rule: str) -> list[float]:
    """Against each rival in turn."""

    def wins(seed: int, rung: int) -> bool:
        match = Ladder(climb(f"climb {seed}", difficulty, rung, rule=rule))
        return (
            play_out(match, [Steady(match, *CLIMBERS[climber]), *computers(match)]).outcome == WON
        )

    rungs = tqdm(RUNGS, leave=False, disable=None)
    return [sum(wins(seed, rung) for seed in range(matches)) / matches for rung in rungs]


def credit_minutes(seed: int, skill: str) -> float:
    """Classic on a cabinet, from its usual offer, field after field until one is lost."""
    random.seed(seed)
    setup, ticks = Setup(f"credit {seed}", "normal", 4), 0
    while True:
        match = start(setup)
        ticks += autoplay(match, SKILLS[skill]).tick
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


def versus(matches: int, rule: str) -> None:
    pairs = [(high, low) for low, high in itertools.pairwise(STRENGTHS)]
    for first, second in [*pairs, *zip(STRENGTHS, STRENGTHS, strict=True)]:
        played = [duel(one, SKILLS[first], SKILLS[second]) for one in _setups(matches, rule=rule)]
        won, lost = (sum(m.outcome == outcome for m in played) / matches for outcome in (WON, LOST))
        minutes = statistics.median(match.tick for match in played) / TICKS_A_SECOND / 60
        print(f"{first} against {second}: won {won:.1%}, lost {lost:.1%}, {minutes:.1f} minutes")


def seats(matches: int, rule: str) -> None:
    for settings in LINE_UPS:
        played = equals(matches, rule=rule, **settings)
        seconds = round_seconds(played)
        spread = f"{min(seconds):.0f}, {statistics.median(seconds):.0f}, {max(seconds):.0f} s"
        print(settings, *(f"{share:.1%}" for share in seat_shares(played)), spread)


def attacks(matches: int) -> None:
    for players, chains in itertools.product((2, 4), (False, True)):
        share = toothless_share(matches, players=players, chains=chains)
        print(f"{players} players, chains {chains}: without attacks wins {share:.1%}")


def targets(matches: int) -> None:
    for chains in (False, True):
        print(f"chains {chains}: choosing well wins {targeting_share(matches, chains):.1%}")


def patterns(matches: int, rule: str) -> None:
    for chains in (False, True):
        shares = pattern_shares(matches, chains, rule).items()
        print(f"chains {chains}:", *(f"{character} {share:.1%}" for character, share in shares))


def ladder(matches: int, rule: str) -> None:
    for difficulty, climber in (*MEANT_FOR.items(), ("hard", "fair")):
        shares = climber_shares(matches, climber, difficulty, rule)
        print(f"{difficulty}, {climber}:", *(f"{share:.0%}" for share in shares))


def foresight(matches: int, rule: str) -> None:
    skills = SKILLS["hard"], dataclasses.replace(SKILLS["hard"], foresight=0)
    played = [duel(setup, *skills) for setup in _setups(matches, chains=True, rule=rule)]
    print(f"preparing chains wins {sum(m.outcome == WON for m in played) / matches:.1%}")


def main() -> None:
    plain = {run.__name__: run for run in (cabinet, endless, attacks, targets)}
    ruled = {run.__name__: run for run in (versus, seats, patterns, ladder, foresight)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=[*plain, *ruled])
    parser.add_argument("count", type=int, help="runs or matches for each figure")
    parser.add_argument("--rule", choices=RULES, default=SURVIVAL)
    args = parser.parse_args()
    if args.what in ruled:
        ruled[args.what](args.count, args.rule)
    else:
        plain[args.what](args.count)


if __name__ == "__main__":
    main()
