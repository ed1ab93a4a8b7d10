"""Co-op on the made-up network: storms, and how many shots a player sees corrected."""

import argparse
import random
from collections import Counter, defaultdict
from functools import partial

from made_up import World
from simulate_network import Storm, refereed, seated, storm, verdict
from tqdm import tqdm

from bubble_pop.content.coop_route import NUMBERS
from bubble_pop.net.bot import Bot
from bubble_pop.net.client_coop import IN_THE_AIR
from bubble_pop.net.client_match import ClientMatch
from bubble_pop.net.messages import ENDLESS, RoomSettings
from bubble_pop.rules.commands import FIRE, PASS, SWAP, Command
from bubble_pop.rules.events import Caught, Event, Finished, Rebuilt
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.runner import Runner, Source

WATCHED = 60 * TICKS_A_SECOND  # of a match, at most
JITTER = 1 / 6  # of the round trip, either way


class Hasty(Source):
    """It fires, swaps and passes at random, about twice a second, and so soon loses."""

    def __init__(self, match: Match, player: int, widest: int) -> None:
        super().__init__(match, player)
        self._widest = widest  # of its aims
        self._chance, self._is_due = random.Random(random.random()), False

    def tick(self) -> None:
        self._is_due = self._chance.random() < 0.1

    def command(self) -> Command | None:
        is_due, self._is_due = self._is_due, False
        if not (is_due and self.match.ready(self.player)):
            return None
        verb = self._chance.choice((FIRE, FIRE, FIRE, SWAP, PASS))
        aim = 0 if verb == SWAP else self._chance.randint(-self._widest, self._widest)
        return Command(verb, aim, self.player)


def hurry(bot: Bot, widest: int = 600) -> None:
    following = bot.following
    if not following or (seat := following.seat) is None:
        return
    if not isinstance(following.seats[seat], Hasty):
        following.seats[seat] = Hasty(following.match, seat, widest)


def stormy_coop(seed: int) -> Storm:
    random.seed(seed)
    world = World(seed)
    chance = world.chance
    seats = chance.choice((2, 2, 3, 4))
    people = chance.choice((seats, seats, chance.randint(1, seats)))
    level = chance.choice((ENDLESS, *NUMBERS))
    narrowly = partial(hurry, widest=chance.choice((50, 100, 300)))  # which keeps it short
    return storm(world, RoomSettings(seats, "easy", coop=level), people, 0.6, 200, narrowly)


class Seen:
    """All that a runner tells, by the tick that its match has reached."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self.events: defaultdict[int, list[Event]] = defaultdict(list)
        runner.listeners.append(self._see)

    def _see(self, events: list[Event]) -> None:
        self.events[self._runner.match.tick] += events

    def on_the_field(self, tick: int) -> list[Event]:
        elsewhere = (*IN_THE_AIR, Caught, Finished)
        return [event for event in self.events[tick] if not isinstance(event, elsewhere)]

    def count(self, kind: type[Event]) -> int:
        return sum(isinstance(event, kind) for events in self.events.values() for event in events)


def judged(match: Match, screens: list[Seen]) -> Counter[str]:
    """Each landing of the log, on each screen.

    It is corrected unless the screen showed, in that very tick, just what the log has for it,
    and was not rebuilt then.
    """
    runner = ReplayRunner(Replay.of(match))
    truth, counts = Seen(runner), Counter[str]()
    while not runner.done:
        before = runner.match.field.shots
        runner.tick()
        tick, landed = runner.match.tick, runner.match.field.shots - before
        for seen in screens if landed else ():
            counts["shots"] += landed
            counts["corrected"] += landed * (seen.on_the_field(tick) != truth.on_the_field(tick))
    counts["rebuilds"] = sum(seen.count(Rebuilt) for seen in screens)
    return counts


def corrections(seed: int, round_trip: float, seats: int, hasty: bool = False) -> Counter[str]:
    """Every player has that round trip. The levels are taken in turn."""
    random.seed(seed)
    world = World(seed)
    machines = [world.machine(round_trip, round_trip * JITTER) for _each in range(seats)]
    bots = seated(world, RoomSettings(seats, coop=seed % (len(NUMBERS) + 1)), machines, "hard")
    while not all(bot.following for bot in bots):
        world.tick()
    followed: list[ClientMatch] = [bot.following for bot in bots if bot.following]
    screens, match = [*map(Seen, followed)], refereed(world)
    for bot in bots if hasty else ():
        hurry(bot)
    while match.tick < WATCHED and not all(bot.done for bot in bots):
        world.tick()
    amended = Counter(amended=sum(one.late + one.refused for one in followed))
    return judged(match, screens) + amended


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("storms", "corrections"))
    parser.add_argument("matches", type=int)
    parser.add_argument("--first", type=int, default=0, help="seed")
    parser.add_argument("--round-trip", type=int, default=150, metavar="MS")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--hasty", action="store_true", help="players who fire at random")
    args = parser.parse_args()
    total = Counter[str]()
    for seed in tqdm(range(args.first, args.first + args.matches), disable=None):
        if args.what == "storms":
            total += verdict(*stormy_coop(seed))
        else:
            total += corrections(seed, args.round_trip / 1000, args.players, args.hasty)
    print(dict(sorted(total.items())))


if __name__ == "__main__":
    main()
