"""Measures co-op's computer partner, beside a bot that stands in for a fair player."""

import argparse
import itertools
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import WIDE, landings_on, windows
from bubble_pop.bot.pilot import turned
from bubble_pop.bot.player import best_aim
from bubble_pop.bot.rivals import SKILLS, Skill
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.events import Event, Landed, Popped
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.coop.matches import Coop, CoopEndless
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, CoopLevel
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.shot import within_reach
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.runner.autoplay import autoplay
from bubble_pop.runner.partner import USUAL, partners
from bubble_pop.runner.runner import Runner, Source
from bubble_pop.storage import coop_levels

THINK, SETTLE, AT_AN_ANCHOR = 70, 14, 45  # ticks, give or take a third
ERROR = 20  # tenths of a degree
BETWEEN_RINGS = 2  # other shots
A_MINUTE = 60 * TICKS_A_SECOND
GIVES_UP = 15 * A_MINUTE
TEAMS = (2, 4)


class FairPlayer(Source):
    """It looks one shot ahead, gives way to nobody, and never thinks again once it has chosen."""

    match: Together

    def __init__(self, match: Together, seed: int) -> None:
        super().__init__(match, 0)
        self._chance, self._aim = random.Random(seed), 0.0
        self.chosen: int | None = None  # until that shot has landed
        self.settled = False
        self._steps = self._play()
        self._command: Command | None = None

    def tick(self) -> None:
        self._command = next(self._steps)

    def command(self) -> Command | None:
        command, self._command = self._command, None
        return command

    def shown_aim(self, blend: float) -> float:
        return self._aim

    def _pause(self, ticks: int) -> list[None]:
        return [None] * round(ticks * self._chance.uniform(2 / 3, 4 / 3))

    def _play(self) -> Iterator[Command | None]:
        since_a_ring = BETWEEN_RINGS
        while True:
            yield from self._pause(THINK)
            ring = self._ring() if since_a_ring >= BETWEEN_RINGS else None
            since_a_ring = since_a_ring + 1 if ring is None else 0
            best = best_aim(self.match.field.seen_by(0)) if ring is None else ring
            self.chosen = aim = round(within_reach(self._chance.gauss(best, ERROR)))
            while self._aim != aim:
                self._aim = turned(self._aim, aim)
                yield None
            self.settled = True
            yield from self._pause(SETTLE if ring is None else AT_AN_ANCHOR)
            yield Command(FIRE, aim)
            while not self.match.ready(0):
                yield None
            self.chosen, self.settled = None, False

    def _ring(self) -> int | None:
        """Its easiest aim at an anchor, if someone else could reach another."""
        theirs = {one[2] for other in range(1, self.match.players) for one in self._rings(other)}
        own = [(width, aim) for width, aim, anchor in self._rings(0) if theirs - {anchor}]
        return max(own)[1] if own else None

    def _rings(self, player: int) -> list[tuple[int, int, int]]:
        field = self.match.field.seen_by(player)
        return [
            (width, aim, other)
            for cell, (aim, width) in windows(landings_on(field), WIDE).items()
            for other in field.board.grid.neighbours[cell]
            if field.board.cells[other] == ANCHOR
        ]


class Referee:
    """Counts the fair player's pops that a partner's landing made smaller, or undid."""

    def __init__(self, player: FairPlayer, counts: Counter[str]) -> None:
        self._player, self._counts = player, counts
        self._would_take, self._marks = 0, set[str]()

    def before_a_tick(self) -> None:
        self._would_take = self._takes()
        if self._would_take and self._player.settled:
            self._marks.add("pops")

    def hear(self, events: list[Event]) -> None:
        landed = [event.player for event in events if isinstance(event, Landed)]
        own = [e for e in events if isinstance(e, Popped) and e.player == 0]
        took = sum(len(pop.matched + pop.dropped) for pop in own)
        if any(landed) and (took if 0 in landed else self._takes()) < self._would_take:
            self._marks |= {"crossed", "spoiled"} if self._player.settled else {"crossed"}
        if 0 in landed or self._player.match.over:
            self._counts.update(self._marks)
            self._marks = set()

    def _takes(self) -> int:
        field, aim = self._player.match.field, self._player.chosen
        if aim is None:
            return 0
        flight = field.launcher.flight
        cell = (flight.shot if flight else field.trace(aim)).cell
        if cell is None:
            return 0
        popped, dropped = Bubbles.of(field.board).strike(cell, field.launcher.current)
        return (popped | dropped).bit_count()


def play(match: Together, seed: int, skill: Skill | None) -> Counter[str]:
    """With no skill the partners are idle."""
    counts, player = Counter[str](), FairPlayer(match, seed)
    runner = Runner(match, [player, *(partners(match, skill) if skill else ())])
    referee = Referee(player, counts)
    runner.listeners.append(referee.hear)
    while not match.over and match.tick < GIVES_UP:
        referee.before_a_tick()
        runner.tick()
    own, tallies = match.field.tallies[0], match.field.tallies
    counts.update(
        runs=1,
        cleared=int(match.outcome == CLEARED),
        ticks=match.tick,
        shots=own.shots,
        all_shots=match.field.shots,
        bubbles=own.matched + own.dropped,
        all_bubbles=match.field.matched + match.field.dropped,
        passes=sum(one.passes for one in tallies),
        set_ups=sum(one.set_ups for one in tallies[1:]),
    )
    return counts


def has_anchors(level: CoopLevel) -> bool:
    """A boss grows them."""
    return bool(ANCHOR in level.board().cells or level.boss_fought)


def on_levels(
    runs: int, players: int, skill: Skill | None, numbers: Sequence[int] = coop_levels.NUMBERS
) -> Counter[str]:
    """Each level so many times with its own deal, and the fair player at each launcher in turn."""
    total = Counter[str]()
    for number in numbers:
        level = coop_levels.level(number)
        for run in range(runs):
            stands = tuple((player + run) % players for player in range(players))
            match = Coop(replace(level, players=players, stands=stands))
            counts = play(match, 1000 * number + run, skill)
            total += counts
            if not has_anchors(level):
                total.update(plain_runs=1, plain_cleared=counts["cleared"])
    return total


def _report(title: str, counts: Counter[str]) -> None:
    def share(part: str, whole: str) -> str:
        return f"{counts[part]} of {counts[whole]} ({counts[part] / max(1, counts[whole]):.1%})"

    print(f"{title}: cleared {share('cleared', 'runs')};", end=" ")
    print(f"without anchors {share('plain_cleared', 'plain_runs')}", flush=True)
    if counts["shots"] < counts["all_shots"]:
        print(f"  spoiled {share('spoiled', 'shots')} shots, {share('spoiled', 'pops')} pops")
        print(f"  counting from when it starts to turn, {share('crossed', 'shots')}")
        print(f"  its shots {share('shots', 'all_shots')},", end=" ")
        print(f"its bubbles {share('bubbles', 'all_bubbles')}")
        print(f"  the partners made {counts['passes']} passes and {counts['set_ups']} set-ups")


def levels(runs: int, teams: Sequence[int]) -> None:
    for players in teams:
        _report(f"{players} players, idle partners", on_levels(runs, players, None))
        _report(f"{players} players", on_levels(runs, players, USUAL))


def skills(runs: int, teams: Sequence[int]) -> None:
    for players in teams:
        for name, skill in SKILLS.items():
            _report(f"{players} players, {name}", on_levels(runs, players, skill))


def endless(runs: int, teams: Sequence[int]) -> None:
    for players in teams:
        setups = [CoopEndlessSetup(f"seed {run}", players=players) for run in range(runs)]
        for name, skill in (("idle partners", None), ("partners", USUAL)):
            played = [play(CoopEndless(setup), run, skill) for run, setup in enumerate(setups)]
            total = sum(played, Counter[str]())
            _lasts(f"{players} players, {name}", [counts["ticks"] for counts in played])
            print(f"  spoiled {total['spoiled']} of {total['shots']} shots;", end=" ")
            print(f"its bubbles {total['bubbles'] / total['all_bubbles']:.0%}")
        alone = [autoplay(CoopEndless(setup), SKILLS["normal"]).tick for setup in setups]
        _lasts(f"{players} normal computers", alone)


def _lasts(title: str, ticks: list[int]) -> None:
    least, median, most = (of(ticks) / A_MINUTE for of in (min, statistics.median, max))
    print(f"{title}: Endless lasts {median:.1f} minutes ({least:.1f} to {most:.1f})", flush=True)


def cost(runs: int, teams: Sequence[int]) -> None:
    """Of all the partners' thinking in a tick, on every fifth level."""
    for players in teams:
        spent: list[float] = []
        for number, run in itertools.product(coop_levels.NUMBERS[4::5], range(runs)):
            match = Coop(replace(coop_levels.level(number), players=players))
            player, others = FairPlayer(match, run), partners(match)
            runner = Runner(match, [player, *others])
            while not match.over and match.tick < GIVES_UP:
                match.step()
                player.tick()
                began = time.thread_time()
                for other in others:
                    other.look_at(runner.seats)
                    other.tick()
                spent.append(1000 * (time.thread_time() - began))
                runner.take_commands()
        mean, high = statistics.mean(spent), statistics.quantiles(spent, n=100)[-1]
        print(f"{players} players, {len(spent)} ticks: mean {mean:.2f} ms,", end=" ")
        print(f"99% under {high:.2f}, longest {max(spent):.2f}")


MEASURES = {"levels": levels, "skills": skills, "endless": endless, "cost": cost}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="+", choices=MEASURES)
    parser.add_argument("--runs", type=int, default=4, help="of each level, or of Endless")
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=TEAMS)
    args = parser.parse_args()
    for name in args.measures:
        MEASURES[name](args.runs, args.players)


if __name__ == "__main__":
    main()
