"""The map: three acts of floors, each floor with up to three stops side by side."""

from typing import NamedTuple

from bubble_pop.rules.chance import Chance

FIELD, ELITE, BOSS, SHOP, REST, EVENT = "field", "elite", "boss", "shop", "rest", "event"
FIGHTS = (FIELD, ELITE, BOSS)
LANES = ("left", "middle", "right")
MIDDLE = 1
GOALS = ("clear", "rescue", "tower")
# The floors between an act's first field and its boss, each but the last shuffled across the lanes.
FLOORS = (
    (FIELD, FIELD, EVENT),
    (FIELD, FIELD, ELITE),
    (EVENT, REST, SHOP),
    (FIELD, ELITE, FIELD),
    (REST, SHOP, REST),  # every path can reach the middle, and spend its coins
)
BOSSES = (("dawdle", "skip"), ("pinch", "prickle", "tuck"), ("gulp",))
STAND_IN = "inka"  # for the king, when the player is he
ACTS = len(BOSSES)


class Stop(NamedTuple):
    act: int
    floor: int  # in its act
    lane: int
    kind: str
    what: str = ""  # a field's goal, or which boss
    exits: tuple[int, ...] = ()  # lanes of the next floor


Floor = tuple[Stop, ...]


def route(seed: str, character: str) -> tuple[Floor, ...]:
    """Every floor of every act, in order."""
    chance = Chance(seed, "route")
    return tuple(floor for act in range(ACTS) for floor in _act(chance, act, character))


def _act(chance: Chance, act: int, character: str) -> list[Floor]:
    goal = chance.pick(GOALS) if act else GOALS[0]
    floors: list[Floor] = [(Stop(act, 0, MIDDLE, FIELD, goal, (0, 1, 2)),)]
    shuffled = [chance.some(len(LANES), kinds) for kinds in FLOORS[:-1]]
    for floor, kinds in enumerate([*shuffled, list(FLOORS[-1])], 1):
        exits = _exits(chance) if floor < len(FLOORS) else [(MIDDLE,)] * len(LANES)
        stops = zip(kinds, chance.some(len(LANES), GOALS), exits, strict=True)
        floors.append(
            tuple(
                Stop(act, floor, lane, kind, goal if kind in FIGHTS else "", ways)
                for lane, (kind, goal, ways) in enumerate(stops)
            )
        )
    boss = chance.pick([one for one in BOSSES[act] if one != character] or [STAND_IN])
    return [*floors, (Stop(act, len(floors), MIDDLE, BOSS, boss, (MIDDLE,)),)]


def _exits(chance: Chance) -> list[tuple[int, ...]]:
    """Two from every lane: straight on, and to a lane beside it."""
    return [(0, 1), chance.pick([(0, 1), (1, 2)]), (1, 2)]
