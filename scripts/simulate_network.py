"""Whole matches between bots on the made-up network, in fair weather and foul."""

import argparse
import random
from collections import Counter
from collections.abc import Callable

from made_up import Machine, World
from tqdm import tqdm

from bubble_pop.net.bot import Bot
from bubble_pop.net.messages import RoomSettings
from bubble_pop.net.shared_clock import checksum
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.versus.line_up import SPLITS
from bubble_pop.rules.modes.versus.setup import RACE, RULES

LONGEST = 30 * 60 * TICKS_A_SECOND
Storm = tuple[Match, list[Match], Counter[str]]  # the server's, everyone else's, what befell them


def refereed(world: World) -> Match:
    assert world.server
    (room,) = world.server.rooms.values()
    assert room.referee
    return room.referee.match


def seated(
    world: World, terms: RoomSettings, machines: list[Machine], skill: str = "expert"
) -> list[Bot]:
    """They all come in before any says that it is ready."""
    bots = [
        world.bot(skill, machine, name=f"Bot {at + 1}", terms=terms)
        for at, machine in enumerate(machines)
    ]
    ticking, world.bots = world.bots, []
    while not all(bot.client.roster for bot in bots):
        world.tick()
        for bot in bots:
            bot.client.tick()
    world.bots = ticking
    return bots


def stormy_match(seed: int) -> Storm:
    random.seed(seed)
    world = World(seed)
    chance = world.chance
    seats = chance.choice((2, 2, 3, 4))
    people = chance.choice((seats, seats, chance.randint(1, seats)))
    terms = RoomSettings(seats, "expert", chance.choice([*SPLITS]), chance.random() < 0.5)
    return storm(world, terms.by_rule(RULES[seed % 2]), people)


def storm(
    world: World,
    terms: RoomSettings,
    people: int,
    troubles: float = 0.12,
    spectator_by: int = 1500,
    look_after: Callable[[Bot], None] = lambda bot: None,
) -> Storm:
    """With so many `troubles` a second. `look_after` is given each bot in each tick."""
    chance, befell = world.chance, Counter[str]()

    def machine() -> Machine:
        delay = chance.choice((0.002, 0.05, 0.15, 0.3, 0.6))
        return world.machine(delay, delay * chance.uniform(0, 0.5))

    machines = [machine() for _each in range(people)]
    bots = seated(world, terms, machines)
    while not all(bot.following for bot in bots):
        world.tick()
    match, spectator_comes = refereed(world), chance.randrange(spectator_by)
    for tick in range(LONGEST):
        if tick == spectator_comes and not match.over:
            machines.append(machine())
            bots.append(world.bot("", machines[-1]))
        if tick % 60 == 0 and not match.over and chance.random() < troubles:
            befell[_trouble(world, chance.randrange(len(bots)), bots, machines)] += 1
        for bot in bots:
            look_after(bot)
        world.tick()
        missed_it = (match.over and bot.client.roster and not bot.client.following for bot in bots)
        if all(bot.done or late for bot, late in zip(bots, missed_it, strict=True)):
            break
    assert all(bot.following for bot in bots[:people])
    assert not [bot.client.parting for bot in bots if bot.client.parting]
    followed = [bot.following for bot in bots if bot.following]
    befell += {"late": sum(f.late for f in followed), "refused": sum(f.refused for f in followed)}
    befell["watched"] = len(followed) > people
    befell["screens that differ"] = sum(checksum(f.match) != checksum(match) for f in followed)
    return match, [following.confirmed for following in followed], befell


def _trouble(world: World, at: int, bots: list[Bot], machines: list[Machine]) -> str:
    machine, bot, chance = machines[at], bots[at], world.chance
    if bot.client.lost_at is not None or world.now < machine.cut_until + 5 or not bot.following:
        return "nothing"
    kind = chance.choice(("stall", "stall", "stall", "cut", "kill"))
    if kind == "stall":
        machine.stall(chance.uniform(0.2, 2.5))
    elif kind == "cut":
        machine.cut(chance.choice((0.3, 2, 8, 15)))
    elif bot.following.seat is not None and world.now > machine.stalled_until:
        bot.client.hang_up()
        world.bots.remove(bot)
        bots[at] = world.bot("expert", machine, tokens=(bot.client.token,))
    return kind


def waits(
    seed: int, round_trip: float, jitter: float, seats: int = 4, rule: str = RACE
) -> Counter[str]:
    """Shots that were late or refused, and ticks in which a field stood still in mid-round."""
    random.seed(seed)
    world, counts = World(seed), Counter[str]()
    machines = [world.machine(round_trip, jitter) for _each in range(seats)]
    terms = RoomSettings(seats, chains=True).by_rule(rule)
    watches = [Watch(bot, counts) for bot in seated(world, terms, machines)]
    while not all(watch.bot.done for watch in watches):
        world.tick()
        for watch in watches:
            watch.look()
    return counts


class Watch:
    """Counts what one player would notice, after each tick."""

    def __init__(self, bot: Bot, counts: Counter[str]) -> None:
        self.bot, self._counts = bot, counts
        self._ticks = {"own": 0, "others": 0}
        self._starts = {"own": (1, 0), "others": (1, 0)}  # each one's round, and its first tick
        self._told = Counter[str]()

    def look(self) -> None:
        if not (following := self.bot.following):
            return
        for name, match in (("own", following.match), ("others", following.confirmed)):
            if match.rounds_begun != self._starts[name][0]:
                self._starts[name] = match.rounds_begun, match.tick
            if not match.over and match.tick > self._starts[name][1]:
                self._counts[f"{name} ticks"] += 1
                self._counts[f"{name} waits"] += match.tick == self._ticks[name]
            self._ticks[name] = match.tick
        told = Counter(shots=following.sent, late=following.late, refused=following.refused)
        self._counts += told - self._told
        self._told = told


def verdict(match: Match, copies: list[Match], befell: Counter[str]) -> Counter[str]:
    same = all((copy.moves, copy.tick) == (match.moves, match.tick) for copy in copies)
    return befell + Counter({"agreed" if same else "disagreed": 1})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("storms", "delay"))
    parser.add_argument("matches", type=int)
    args = parser.parse_args()
    total = Counter[str]()
    for seed in tqdm(range(args.matches), disable=None):
        if args.what == "delay":
            total += waits(seed, 0.3, 0.05)
        else:
            total += verdict(*stormy_match(seed))
    print(dict(sorted(total.items())))


if __name__ == "__main__":
    main()
