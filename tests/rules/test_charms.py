"""Each charm does what its line says, and nothing when it should not."""

import pytest

from bubble_pop.bot.expedition.proof import one_stop
from bubble_pop.rules import events
from bubble_pop.rules.commands import LOAD, Command
from bubble_pop.rules.modes.expedition.charms import BUILDS, CHARMS, EVERY_CHARM, POWERS
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.modes.expedition.route import Stop
from bubble_pop.rules.modes.expedition.setup import POOLS
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, STAR
from tests.rules.expeditions import TULIP, board_of, fight, land, text_of

TOP = "234234234"
POP = f"{TOP} 11342342 .S2"
MISS = f"{TOP} 33442342 .S2"
DROPS_1, DROPS_2, DROPS_3 = (f"{TOP} 11.42342 {rest}" for rest in ("5S", "5S 6", "5S 67"))
FIVE, SIX = f"{TOP} 1111.342 .S", f"{TOP} 11111342 .S"
LAST = "11 S"
ALL_AROUND = {"board": "...234234 ...42342", "charge": 8}
BANKED, FALLS = {"rebounds": 1}, {"misses_left": 1, "warned": True}
A_BOMB, A_RAINBOW = {"special": BOMB}, {"special": RAINBOW}

# A shot, what the charm changes of its outcome, and a like shot for which it does nothing.
LANDINGS = {
    "spring": ((POP, BANKED), {"board": f"{TOP} ..342342", "charge": 4}, (POP, {})),
    "chalk": ((MISS, BANKED), {"misses_left": 3}, (MISS, {})),
    "boomerang": ((POP, BANKED), {"charge": 6}, (POP, {})),
    "anvil": ((DROPS_2, {}), {"board": f"{TOP} ...423", "charge": 7}, (DROPS_1, {})),
    "net": ((DROPS_3, {}), {"saved": [RAINBOW]}, (DROPS_2, {})),
    "balloon": ((DROPS_2, {}), {"descents": 0}, (DROPS_1, {})),
    "scissors": ((POP, {}), {"board": f"{TOP} ..342342", "charge": 4}, (f"{POP}3", {})),
    "horseshoe": (
        (f"{TOP} 11342342 5S23 678 45", A_BOMB),
        {"saved": [BOMB]},
        (f"{TOP} 11.42342 .S", A_BOMB),
    ),
    "pickaxe": (
        (f"{TOP} 11x4x342 .S", {}),
        {"board": f"{TOP} ...4x342", "charge": 4},
        (f"{TOP} 113xx342 .S", {}),
    ),
    "twins": (
        (f"{TOP} 13342342 .S", {}),
        {"board": f"{TOP} .3342342", "charge": 2, "combo": 1, "misses_left": 3},
        (POP, {}),
    ),
    "brush": ((MISS, {}), {"board": f"{TOP} 13442342 .12"}, (POP, {})),
    "comet": (
        ("234234214 11111342 1S", {}),
        {"board": "2342342.4 .....342", "charge": 8},
        ("234234214 11111342 .S", {}),
    ),
    "drum": ((POP, {"combo": 4}), ALL_AROUND, (POP, {"combo": 3})),
    "torch": ((POP, {"combo": 3}), {"board": f"{TOP} ..342342", "charge": 4}, (POP, {"combo": 2})),
    "cushion": ((MISS, {"combo": 2}), {"combo": 2, "misses_left": 3}, (MISS, {})),
    "bell": ((POP, {"combo": 4}), {"saved": [STAR]}, (POP, {"combo": 3})),
    "pepper": ((POP, {"descents": 9}), ALL_AROUND, (POP, {"descents": 8})),
    "anchor": ((MISS, FALLS), {"saved": [BOMB]}, (MISS, {})),
    "feather": ((LAST, {"hearts": 1}), {"hearts": 2}, (LAST, {})),
    "prism": (
        (MISS, {"rebounds": 2}),
        {"board": "2.4234234 ..442342", "charge": 5, "combo": 1, "misses_left": 3},
        (MISS, BANKED),
    ),
    "acorn": ((DROPS_2, {}), {"charge": 9}, (POP, {})),
    "keg": ((SIX, {}), {"board": f"{TOP} .....34b"}, (FIVE, {})),
    "cherries": ((POP, {"next": 1}), ALL_AROUND, (POP, {})),
    "kite": ((POP, {"combo": 3}), {"descents": 0}, (POP, {"combo": 2})),
    "glove": ((MISS, FALLS), {"board": f"{TOP} 33442342", "charge": 2}, (MISS, {})),
    "piggy": ((POP, BANKED), {"coins": 23}, (MISS, BANKED)),
    "saw": (
        (f"{POP}3", {}),
        {"board": f"{TOP} ..342342 ...3", "charge": 4},
        (f"{TOP} 11342342 .S.3", {}),
    ),
    "battery": ((MISS, {"shots": 29}), {"saved": [LIGHTNING]}, (MISS, {"shots": 28})),
    "inkpot": ((POP, {"next": 4}), {"board": f"{TOP} ..342342 ..4"}, (MISS, {"next": 4})),
    "mirror": ((POP, BANKED), {"board": "234234234 ..34234 ..2", "charge": 4}, (POP, {})),
    "apple": ((LAST, {"combo": 9}), {"hearts": 3}, (LAST, {"combo": 8})),
    "rocket": ((POP, A_RAINBOW), {"descents": 0}, (POP, {})),
    "dice": (
        (MISS, FALLS),
        {"board": "2.4234234 ..442342", "charge": 5, "combo": 1, "descents": 1, "misses_left": 1},
        (MISS, {}),
    ),
    "pinch": ((POP, BANKED), {"board": f"{TOP} ..34234", "charge": 5}, (POP, {})),
    "prickle": ((POP, {}), {"board": f"{TOP} ..342342", "charge": 4}, (f"{POP}2", {})),
    "tuck": ((MISS, FALLS), {"descents": 1}, (MISS, {})),
    "inka": ((MISS, {}), {"board": f"{TOP} 11442342 .11"}, (POP, {})),
    "gulp": ((f"{TOP} 11111.42 5S 6", {}), {"coins": 23}, (SIX, {})),
}
FLIGHTS = ("drill", "magnet", "needle", "skip")
OPENINGS = ("dawdle", "fuse", "lantern", "palette", "satchel")
TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times", 5: "five times"}


def outcome(text, settings, *charms, **more):
    settings = settings | more
    shot = {name: settings.pop(name) for name in ("rebounds", "special") if name in settings}
    match = fight(text, *charms, **settings)
    acted = [one.key for one in land(match, **shot) if isinstance(one, events.Charmed)]
    field, names = match.field, ("descents", "misses_left", "combo", "charge")
    found = {"board": text_of(field.board), "coins": field.pack.coins, "hearts": field.pack.hearts}
    return (
        found
        | {name: getattr(field, name) for name in names}
        | {"acted": acted, "saved": field.launcher.saved}
    )


def test_every_charm_is_tried_here():
    assert {*LANDINGS, *FLIGHTS, *OPENINGS, "lottie"} == set(EVERY_CHARM)
    assert (tuple(POWERS), len(CHARMS)) == (CAST, POOLS[-1])


def test_a_new_player_can_find_three_charms_of_each_build():
    builds = [charm.build for charm in CHARMS.values()][: POOLS[0]]
    assert min(map(builds.count, BUILDS)) >= 3


@pytest.mark.parametrize("key", LANDINGS)
def test_it_changes_a_landing_as_it_says(key):
    shot, changes, nearly = LANDINGS[key]
    plain = outcome(*shot)
    assert all(plain[name] != changes[name] for name in changes)
    assert outcome(*shot, key) == plain | changes | {"acted": [key]}
    assert outcome(*nearly, key) == outcome(*nearly)


@pytest.mark.parametrize("key", EVERY_CHARM)
def test_its_line_says_how_often_it_acts(key):
    charm = EVERY_CHARM[key]
    said = [uses for uses, words in TIMES.items() if f"{words} a field" in charm.line.lower()]
    assert said == [charm.uses] * (charm.uses in TIMES)
    if said and key in LANDINGS:
        shot = LANDINGS[key][0]
        assert outcome(*shot, key, acted=(key,) * (charm.uses - 1))["acted"] == [key]
        assert outcome(*shot, key, acted=(key,) * charm.uses) == outcome(*shot)


def test_no_use_is_spent_on_a_miss_that_another_charm_has_saved():
    assert outcome(MISS, BANKED, "chalk", "cushion", combo=2)["acted"] == ["chalk"]
    pair = f"{TOP} 13342342 .S"
    assert outcome(pair, FALLS, "dice", "cushion", "twins", combo=2)["acted"] == ["twins"]


def test_the_order_in_which_charms_were_taken_does_not_matter():
    charms, pair = ("spring", "twins", "net", "anvil"), f"{TOP} 13.42342 5S 67"
    found = outcome(pair, BANKED, *charms)
    assert found == outcome(pair, BANKED, *reversed(charms))
    assert found["acted"][:2] == ["twins", "spring"]


@pytest.mark.parametrize(("key", "aim"), [("drill", 450), ("skip", 450), ("skip", 20)])
def test_a_miss_pierces_a_bubble(key, aim):
    match = fight(f"{TOP} 34234234", key)
    (pierced,) = match.field.trace(aim).through
    bubble = match.field.bubble(pierced)
    happened = match.shoot(aim)
    assert events.Fell(0, (bubble,)) in happened
    assert (match.field.board.count(), match.field.acted) == (17, (key,))


def test_a_pop_pierces_nothing_and_nor_does_a_drill_without_a_wall():
    assert not fight(f"{TOP} 11111111", "drill", "skip").field.trace(450).through
    assert not fight(f"{TOP} 34234234", "drill").field.trace(20).through


def test_a_needle_is_only_for_specials():
    match = fight(f"{TOP} 34234234", "needle", saved=[BOMB])
    assert not match.field.trace(20).through
    match.send(Command(LOAD))
    assert len(match.field.trace(20).through) == 2


def test_a_magnet_slides_a_near_miss_into_a_pop():
    match = fight(f"{TOP} 34234114", "magnet")
    match.shoot(0)
    assert (text_of(match.field.board), match.field.acted) == (f"{TOP} 34234..4", ("magnet",))
    for row in ("34234211", "34211114", "342b4114"):  # too far, a pop already, and on a bomb
        assert fight(f"{TOP} {row}", "magnet").field.trace(0).by == ()


def opened(*charms):
    return one_stop(TULIP, Stop(1, 1, 1, "field", "clear"), Pack(4, 4, charms)).field


@pytest.mark.parametrize(("key", "special"), [("fuse", BOMB), ("lantern", STAR)])
def test_a_special_is_planted(key, special):
    cells = opened(key).board.cells
    assert cells[cells != opened().board.cells].tolist() == [special]


def test_a_lantern_leaves_a_tower_alone():
    assert not one_stop(TULIP, Stop(1, 1, 1, "field", "tower"), Pack(4, 4, ("lantern",))).opening


def test_a_palette_repaints_the_rarest_color():
    before, after = opened().board.cells, opened("palette").board.cells
    counts = {color: (before == color).sum() for color in opened().board.colors()}
    (was,), (now,) = set(before[before != after]), set(after[before != after])
    assert (counts[was], counts[now]) == (min(counts.values()), max(counts.values()))
    assert (before != after).sum() == min(4, counts[was])


def test_a_satchel_draws_from_the_bag():
    field = opened("satchel")
    assert len(field.launcher.saved) == 1
    assert sorted([*field.launcher.saved, *field.undrawn]) == sorted(field.pack.bag)


def test_dawdle_has_one_more_miss():
    assert opened("dawdle").misses_left == opened("dawdle").allowance == opened().allowance + 1


@pytest.mark.parametrize(("kind", "hearts"), [("boss", 5), ("elite", 2)])
def test_lottie_gains_a_heart_and_is_healed_from_a_boss(kind, hearts):
    match = fight(LAST, "lottie")
    match.path = (match.stop._replace(kind=kind),)
    land(match)
    assert match.pack.hearts == hearts


@pytest.mark.parametrize(("charms", "damage"), [((), 0), (("acorn",), 2)])
def test_with_an_acorn_drops_hurt_a_boss(charms, damage):
    match = one_stop(TULIP, Stop(0, 6, 1, "boss", "dawdle"), Pack(4, 4, charms))
    text = f"{TOP} 342@@342 234@@@234 342@@342 2 3 1 1S 56"
    (match.field.board, match.marked), match.field.descents = board_of(text), 0
    match.field.launcher.current = 1
    land(match)
    assert match.goal.damage == damage
