"""Measures Expedition with bots: who wins, how long a run lasts, and what each charm is worth."""

import argparse
import random
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from bubble_pop.bot.expedition.choosing import worth
from bubble_pop.bot.expedition.explorer import BEGINNER, FAIR, Explorer
from bubble_pop.bot.expedition.proof import one_stop, proof
from bubble_pop.rules.commands import CHOOSE, Command
from bubble_pop.rules.events import Charmed, Chose, Missed, StopWon
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.charms import BUILDS, CHARMS, EVERY_CHARM
from bubble_pop.rules.modes.expedition.depths import DEPTHS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.offers import LEAVE, Offer
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.modes.expedition.setup import POOLS, ExpeditionSetup
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.specials import BOMB, RAINBOW

A_SHOT, A_CHOICE, A_FIGHT = 3.5, 6, 5  # seconds; the last is for a field's opening and its end
FIGHTS_A_RUN, ACT_STOPS = 15, 7
HEARTS = 5  # in such a fight: about what a run can lose in one
SOLVED_DEPTHS = (1, 6, 11)
HELD = 0.2  # the chance of each charm in a fight that measures them


class Fight(NamedTuple):
    stop: route.Stop
    shots: int
    misses: int
    wounds: int


class Visit(NamedTuple):
    """To a shop."""

    brought: int
    kept: int
    wanting: bool  # it leaves something that it would have bought with more coins


class Run(NamedTuple):
    won: bool
    stops: int
    choices: int
    fights: list[Fight]
    visits: list[Visit]
    coins: int  # at its end
    acts: Counter[str]  # how often each charm has acted

    @property
    def shots(self) -> int:
        return sum(fight.shots for fight in self.fights)

    @property
    def minutes(self) -> float:
        return (A_SHOT * self.shots + A_CHOICE * self.choices + A_FIGHT * len(self.fights)) / 60


def _wanting(match: Expedition, shop: Offer) -> bool:
    rich = match.pack._replace(coins=10_000)
    return any(worth(match, one) > 0 for one in shop.options if one.possible(rich))


def play(explorer: Explorer) -> Run:
    match, fights, visits = explorer.match, [], []
    misses, brought, acts = 0, 0, Counter[str]()
    while not match.over:
        stops, offer, happened = len(match.path), match.offer, explorer.play()
        acts.update(one.key for one in happened if isinstance(one, Charmed))
        misses += Missed(0) in happened
        if match.over or any(isinstance(event, StopWon) for event in happened):
            field = match.field
            fights.append(Fight(match.stop, field.shots, misses, field.wounds))
            misses = 0
        if len(match.path) > stops:
            brought = match.pack.coins
        if offer and offer.kind == route.SHOP and Chose(0, LEAVE) in happened:
            visits.append(Visit(brought, match.pack.coins, _wanting(match, offer)))
    choices = sum(move.command.verb == CHOOSE for move in match.moves)
    won = match.outcome == CLEARED
    return Run(won, len(match.path), choices, fights, visits, match.pack.coins, acts)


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
            match.fields[0] = match.deal(match.pack._replace(charms=(who, gift)))
        played.append(play(Explorer(match, shake, whims, build)))
    return played


def wins(played: Sequence[Run]) -> float:
    """In percent."""
    return 100 * statistics.mean(run.won for run in played)


def summary(name: str, played: Sequence[Run]) -> None:
    line = f"{name:14} wins {wins(played):3.0f}% of {len(played)}"
    line += f", {statistics.mean(run.stops for run in played):4.1f} stops"
    line += f", {np.mean([run.stops > ACT_STOPS for run in played]):4.0%} pass act 1"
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
        shots, misses, wounds = np.mean([fight[1:] for fight in fights], axis=0)
        means = f"{shots:2.0f} shots, {misses:4.1f} misses, {wounds:.2f} hearts"
        print(f"  act {act} {kind:5} {what:7} {len(fights):4}: {means}")
    for at, character in enumerate(CAST[:count]):
        print(f"  {character} wins {wins(played[at :: len(CAST)]):.0f}%")
    lost = [run.fights[-1].stop.act for run in played if not run.won]
    print("  runs lost in each act:", *map(lost.count, range(route.ACTS)))
    visits = [visit for run in played for visit in run.visits]
    brought, kept, _ = np.median(visits, axis=0)
    print(f"  {len(visits)} shops: a median of {brought:.0f} coins brought and {kept:.0f} kept")
    print(f"  it could not buy all it wanted at {np.mean([one.wanting for one in visits]):.0%}")
    print(f"  coins after a win: {np.median([run.coins for run in played if run.won]):.0f}")


def others(count: int) -> None:
    summary("random choices", runs(count, whims=1))
    summary("beginner's aim", runs(count, shake=BEGINNER))
    summary("first charms", runs(count, pool=POOLS[0]))


def _later_fights(count: int) -> Iterator[tuple[ExpeditionSetup, route.Stop, Pack]]:
    """With charms at random."""
    chance = random.Random(0)
    for number in range(count):
        setup = ExpeditionSetup(f"fight {number}")
        floors = [floor for floor in route.route(setup.seed, setup.character) if floor[0].act]
        stop = chance.choice([one for floor in floors for one in floor if one.kind in route.FIGHTS])
        charms = tuple(key for key in EVERY_CHARM if chance.random() < HELD)
        yield setup, stop, Pack(HEARTS, 2 * HEARTS, charms, upgrades=(BOMB, RAINBOW) * stop.act)


def hearts_saved(key: str, count: int) -> tuple[float, float]:
    """In the same fights with and without a charm that is too weak for the fit; and the error."""
    saved = []
    for setup, stop, pack in _later_fights(count):
        others = tuple(one for one in pack.charms if one != key)
        packs = (pack._replace(charms=charms) for charms in (others, (*others, key)))
        without, held = (Explorer(one_stop(setup, stop, one)).play_out().pack for one in packs)
        saved.append(held.hearts - without.hearts)
    return float(np.mean(saved)), float(np.std(saved) / count**0.5)


def charm_effects(count: int) -> dict[str, tuple[float, float, float]]:
    """What each charm and power saves in a fight: hearts, their standard error, and shots.

    Whole runs would take a hundred times as long to tell them apart. These are fights of the later
    acts with charms at random, and the savings are fitted by least squares.
    """
    keys, held, costs = list(EVERY_CHARM), [], []
    for setup, stop, pack in _later_fights(count):
        match = Explorer(one_stop(setup, stop, pack)).play_out()
        kinds = [stop.kind == route.ELITE, *(stop.what == goal for goal in route.GOALS), True]
        kinds.append(stop.act == 1)
        held.append([*(key in pack.charms for key in keys), *kinds])
        costs.append((pack.hearts - match.pack.hearts, match.shots))
    table, costs_of = np.array(held, float), np.array(costs, float)
    fit = np.linalg.lstsq(table, costs_of, rcond=None)[0]
    spread = (costs_of - table @ fit)[:, 0].std()
    errors = spread * np.sqrt(np.diag(np.linalg.pinv(table.T @ table)))
    return {key: (-fit[at, 0], errors[at], -fit[at, 1]) for at, key in enumerate(keys)}


def charms(count: int) -> None:
    effects = charm_effects(FIGHTS_A_RUN * count)
    for key in sorted(effects, key=effects.__getitem__, reverse=True):
        print("{:10} saves {:5.2f} ± {:.2f} hearts and {:4.1f} shots".format(key, *effects[key]))


class Solved(NamedTuple):
    stop: route.Stop
    wounds: int | None  # in the win that the solver found, if it found one


def _win(match: Expedition, commands: Sequence[Command]) -> Expedition:
    for command in commands:
        match.send(command)
        match.settle()
    assert match.field.outcome == CLEARED
    return match


def solve(number: int, depth: int) -> tuple[bool, list[Solved]]:
    """Whether the solver wins a run, with the fair player's choices; and every fight on its map.

    Those off its path are tried with the pack that it brings to their floor.
    """
    setup = ExpeditionSetup(f"run {number}", CAST[number % len(CAST)], depth)
    match, solved = Expedition(setup), []
    explorer, pack = Explorer(match), match.pack
    for floor in match.route:
        while len(match.path) <= match.route.index(floor):
            pack = match.pack
            explorer.play()
        fights = {one: one_stop(setup, one, pack) for one in floor if one.kind in route.FIGHTS}
        found = {stop: proof(fight) for stop, fight in fights.items()}
        for stop, commands in found.items():
            wounds = _win(fights[stop], commands).field.wounds if commands else None
            solved.append(Solved(stop, wounds))
        if match.stop in found:
            if not (commands := found[match.stop]):
                break
            _win(match, commands)
    return match.outcome == CLEARED, solved


def proofs(count: int, depths: Sequence[int] = SOLVED_DEPTHS) -> None:
    for depth in depths:
        won, maps = zip(*(solve(number, depth) for number in range(count)), strict=True)
        print(f"depth {depth}: the solver wins {sum(won)} of {count} runs")
        for act in range(route.ACTS):
            wounds = [one.wounds for solved in maps for one in solved if one.stop.act == act]
            line = f"{len(wounds) - wounds.count(None)} of {len(wounds)} fights won"
            print(f"  act {act + 1}: {line}, {wounds.count(0)} with no heart lost", flush=True)


def builds(count: int) -> None:
    for build in BUILDS:
        played = runs(count, build=build)
        acts = sum((run.acts for run in played), Counter[str]())
        summary(f"build {build}", played)
        own = sum(times for key, times in acts.items() if EVERY_CHARM[key].build == build)
        print(f"  its own charms are {own / acts.total():.0%} of all that act")


def each(setting: str, values: Sequence[Any]) -> Callable[[int], None]:
    def measure(count: int) -> None:
        for value in values:
            summary(f"{setting} {value}", runs(count, **{setting: value}))

    return measure


MEASURES = {
    "fair": fair,
    "others": others,
    "builds": builds,
    "powers": each("character", CAST),
    "depths": each("depth", DEPTHS),
    "charms": charms,
    "proofs": proofs,
}


def main() -> None:
    known = f"A measure is {', '.join(MEASURES)}, or a charm's key to start every run with."
    parser = argparse.ArgumentParser(description=__doc__, epilog=known)
    parser.add_argument("measures", nargs="+", choices=[*MEASURES, *CHARMS], metavar="MEASURE")
    parser.add_argument("--runs", type=int, default=200, help="for each figure")
    args = parser.parse_args()
    for name in args.measures:
        (MEASURES.get(name) or each("gift", [name]))(args.runs)


if __name__ == "__main__":
    main()
