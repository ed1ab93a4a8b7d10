"""An expedition's fights, hearts, bag and choices."""

import json
from itertools import pairwise

import pytest

from bubble_pop.bot import outcomes
from bubble_pop.bot.expedition.choosing import possible
from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.bot.expedition.proof import one_stop, proof
from bubble_pop.cli import main
from bubble_pop.rules import RuleError, events
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import CHOOSE, FIRE, RELAX, TIGHTEN, UNDO, Command
from bubble_pop.rules.goals.settings import GoalSettings
from bubble_pop.rules.goals.tall import IN_VIEW
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.bag_field import TIDE
from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.deep_goals import DeepClear
from bubble_pop.rules.modes.expedition.depths import DEPTHS, terms
from bubble_pop.rules.modes.expedition.layouts import layout
from bubble_pop.rules.modes.expedition.match import POINTS_A_COIN, Expedition
from bubble_pop.rules.modes.expedition.offers import Option
from bubble_pop.rules.modes.expedition.pack import KINDS, Pack
from bubble_pop.rules.modes.expedition.route import Stop
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.modes.expedition.shots import BOSS_ROOM, SECOND_WIND, SPARED
from bubble_pop.rules.specials import BOMB, RAINBOW, STONE
from bubble_pop.storage import replay_file
from tests.rules.expeditions import TULIP, fight, land, text_of
from tests.strategies import FORMATS

TOP = "234234234"
POP, MISS = f"{TOP} 11342342 .S2", f"{TOP} 33442342 .S2"
KEPT = FORMATS / "3" / "replay-expedition.json"
WOUNDED = events.Wounded(0)


def with_goal(match, kind):
    match.goal = kind(GoalSettings(), match.field.board.copy(), "")
    return match


def stop(kind, what, act=0, hearts=2):
    return one_stop(TULIP, Stop(act, 1, 1, kind, what), Pack(hearts, 4, ()))


def test_a_pop_gives_no_miss_back():
    match = fight(POP, misses_left=2)
    land(match)
    assert match.field.misses_left == 2


@pytest.mark.parametrize(("row", "won"), [("11.34234", True), ("11234234", False)])
def test_the_last_14_bubbles_fall_by_themselves(row, won):
    match = with_goal(fight(f"{TOP} {row} .S"), DeepClear)
    assert (events.StopWon(0) in land(match), match.field.board.count() == 0) == (won, won)


@pytest.mark.parametrize(("descents", "rows"), [(0, IN_VIEW), (7, 5)])
def test_rows_come_down_but_never_over_the_line(descents, rows):
    match = stop("field", "clear", act=2)
    field, goal = match.field, match.goal
    field.board.cells[field.board.grid.row > 0], field.descents = 0, descents
    left = goal.left(field)
    assert goal.after(field, None) == [events.Lowered(0, rows - 1)]
    assert (field.board.depth(), goal.left(field)) == (rows, left)


def test_a_rescue_counts_the_fireflies_that_are_still_to_come():
    match = stop("field", "rescue", act=2)
    seen = text_of(match.field.board).count("o")
    assert 0 < seen < match.goal.left(match.field) == text_of(match.goal.drawing).count("o")


@pytest.mark.parametrize("lane", range(8))
def test_both_bubbles_of_the_first_hand_can_pop(lane):
    field = one_stop(TULIP, Stop(2, 1, lane, "field", "clear"), Pack(4, 4, ())).field
    for color in (field.launcher.current, field.launcher.next):
        assert outcomes(field.board, color, field.descents).matched.any()


def test_crossing_the_line_costs_a_heart_and_gives_room():
    match = fight(MISS, descents=9, misses_left=1)
    assert {WOUNDED, events.Raised(0, 9)} <= set(land(match))
    field = match.field
    assert (field.pack.hearts, field.outcome, field.descents) == (1, "playing", 1)
    assert field.shots == 1 and field.launcher.current == 2  # the hand has moved on once


def test_the_last_heart_ends_the_run():
    match = fight(MISS, descents=9, misses_left=1, hearts=1)
    land(match)
    assert match.step() == [events.Finished(0, "lost")]


@pytest.mark.parametrize(("top", "won"), [("234234234 23", True), ("234234234 2342", False)])
def test_a_shot_that_wins_as_it_crosses_the_line_costs_nothing(top, won):
    match = with_goal(fight(f"{top} 3 4 S", descents=8, hearts=1), DeepClear)
    happened = land(match)
    assert (events.StopWon(0) in happened, WOUNDED in happened) == (won, not won)


def test_a_tower_gives_more_shots_for_a_heart():
    match = stop("field", "tower")
    shots = match.field.shots = match.goal.most_shots - 1
    assert WOUNDED in match.shoot(0)
    assert (match.over, match.goal.most_shots) == (False, shots + 1 + SECOND_WIND)


def test_a_heart_lost_at_a_boss_leaves_it_whole():
    match = stop("boss", "dawdle")
    while WOUNDED not in match.shoot(0):
        pass
    assert match.goal.seat(match.field)
    assert match.field.descents == match.field.first_descents - BOSS_ROOM
    assert (match.over, match.field.rows_to_spare() >= SPARED) == (False, True)


def test_the_tide_brings_the_ceiling_down_past_any_charm():
    match = fight(POP, "kite", combo=3, shots=TIDE)
    land(match)
    assert match.field.descents == 2


def test_a_full_meter_draws_and_an_empty_bag_is_filled_again():
    match = fight(POP, undrawn=(BOMB,), charge=terms(1).charge - 1)
    land(match)
    field = match.field
    assert (field.launcher.saved, field.undrawn, field.charge) == ([BOMB], (), 2)
    match = fight(POP, undrawn=(), charge=terms(1).charge)
    land(match)
    assert sorted([*match.field.launcher.saved, *match.field.undrawn]) == sorted(match.pack.bag)


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_of_a_special_takes_more(kind):
    rows = ["121314151", "61718121"] * 3 + ["234523452", "67812678", "....S"]
    sizes = []
    for level in range(3):
        match = fight(" ".join(rows), descents=0)
        match.field.pack = match.pack._replace(upgrades=(kind,) * level)
        land(match, special=kind)
        sizes.append(match.field.matched)
    assert 1 < sizes[0] < sizes[1] < sizes[2]


def test_a_relaxed_run_stays_relaxed_at_the_next_stop_and_can_be_tightened():
    match = Expedition(TULIP)
    match.send(Command(RELAX))
    explorer = Explorer(match)
    while events.StopBegan(0) not in explorer.play():
        assert not (match.offer and match.allows(UNDO))
    assert (match.field.allowance, match.allows(UNDO)) == (0, False)
    match.send(Command(TIGHTEN))
    assert match.field.allowance == layout("tulip", match.stop, match.terms).misses * (
        match.goal.has_ceiling
    )


def at_a(kind, **pack):
    """The offer at such a stop."""
    match = Expedition(TULIP)
    match.field.pack = match.pack._replace(**pack)
    match.offers = (offers.Offer(offers.PATH, (Option("on", stop=Stop(0, 1, 1, kind, "", (1,))),)),)
    match.send(Command(CHOOSE, choice="on"))
    return match


def test_a_shop_stays_open_and_sells_each_thing_once():
    match = at_a(route.SHOP, coins=500)
    for choice in ("upgrade", "bomb"):
        match.send(Command(CHOOSE, choice=choice))
    assert (match.pack.level(BOMB), match.pack.coins) == (2, 500 - offers.UPGRADE_PRICE)
    assert match.offer.kind == route.SHOP
    assert "upgrade" not in [option.key for option in match.offer.options]
    with pytest.raises(RuleError, match="a choice must be made first"):
        match.send(Command(FIRE))


def test_what_would_be_futile_or_fatal_cannot_be_chosen():
    assert [one.key for one in possible(at_a(route.SHOP, coins=0))] == ["leave"]
    assert [one.key for one in possible(at_a(route.REST, bag=(RAINBOW,)))] == ["upgrade", "leave"]
    assert not Option("dive", hearts=-1).possible(Pack(1, 4, ()))


@pytest.mark.parametrize(("kind", "specials"), [(route.REST, 1), (route.SHOP, 2)])
def test_a_new_special_takes_the_place_of_an_upgrade_that_is_not_possible(kind, specials):
    match = at_a(kind, coins=500, bag=(BOMB, RAINBOW), upgrades=(BOMB, RAINBOW) * 2)
    added = {one.added for one in possible(match)} - {0, BOMB, RAINBOW}
    assert (len(added), offers.UPGRADE in [one.key for one in match.offer.options]) == (specials, 0)


@pytest.mark.parametrize("seed", ["tulip", "rose", "daisy"])
def test_one_of_a_prizes_charms_suits_a_build_that_is_held(seed):
    wares = offers.Wares(Chance(seed, "wares"), Pack(4, 4, ("skip", "pepper")), 40, terms(1))
    keys = [one.charm for one in wares.charms(3)]
    assert (len({*keys, "pepper"}), CHARMS[keys[-1]].build) == (4, "dare")


def test_each_depth_changes_the_terms():
    assert len({terms(depth) for depth in DEPTHS}) == len(DEPTHS) == 11


@pytest.mark.parametrize("seed", ["tulip", pytest.param("rose", marks=pytest.mark.soak)])
@pytest.mark.parametrize("depth", [DEPTHS[0], DEPTHS[-1]])
def test_every_stop_is_on_a_path_and_every_field_is_sound(seed, depth):
    floors = route.route(seed, "lottie")
    for floor, following in pairwise(floors):
        assert {lane for one in floor for lane in one.exits} == {one.lane for one in following}
    for one in (one for floor in floors for one in floor if one.kind in route.FIGHTS):
        goal = layout(seed, one, terms(depth)).goal
        top = goal.drawing.cells[goal.drawing.grid.top]
        assert (goal.fault(), goal.drawing.orphans().any(), STONE in top) == ("", False, False)


@pytest.mark.parametrize("seed", ["tulip", "rose", "daisy"])
def test_the_map_branches_to_unlike_stops_and_always_to_a_shop_before_the_boss(seed):
    for floor, following in pairwise(route.route(seed, "lottie")):
        for one in floor:
            ways = [way[3:5] for way in following if way.lane in one.exits]
            assert len(set(ways)) == len(ways) >= min(2, len(following))
            assert following[0].floor != len(route.FLOORS) or (route.SHOP, "") in ways


def test_coins_that_are_left_at_the_end_are_points():
    scores = []
    for coins in (0, 7):
        match = fight("11 S")
        match.route, match.field.pack = match.route[:1], match.pack._replace(coins=coins)
        land(match)
        scores.append(match.field.score)
    assert scores[1] - scores[0] == 7 * POINTS_A_COIN


@pytest.mark.parametrize("what", route.GOALS)
def test_a_first_field_can_be_won_with_no_charm_and_no_heart_lost(what):
    match = stop("field", what, hearts=1)
    for command in proof(match):
        match.send(command)
        match.settle()
    assert match.outcome == "cleared"


def test_a_kept_run_plays_as_it_did():
    claimed, match = replay_file.load(KEPT)
    assert (match.outcome, match.field.score, len(match.path)) == ("ended", claimed.score, 8)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ([0, 1, "choose", "wand"], "'wand' cannot be chosen here, only "),
        ([0, 1, "choose", "left"], "'left' cannot be chosen here, only "),
        ([0, 1, "fire", 0], "a choice must be made first"),
    ],
)
def test_a_bad_choice_in_a_replay_is_one_clear_line(tmp_path, capsys, move, cause):
    document, file = json.loads(KEPT.read_text()), tmp_path / "run.json"
    first = [verb for _tick, _player, verb, _what in document["moves"]].index("choose")
    document["moves"][first:] = [[document["moves"][first][0], *move[1:]]]
    file.write_text(json.dumps(document))
    assert main(["verify", str(file)]) == 2
    printed = capsys.readouterr()
    assert (printed.out, len(printed.err.splitlines())) == ("", 1)
    assert cause in printed.err


def test_a_choice_in_a_fight_is_refused():
    with pytest.raises(RuleError, match="there is nothing to choose"):
        Expedition(TULIP).send(Command(CHOOSE, choice="drill"))


@pytest.mark.parametrize("setting", [{"depth": 12}, {"pool": 23}, {"character": "nemo"}])
def test_a_bad_setup_is_refused(setting):
    with pytest.raises(RuleError, match=next(iter(setting))):
        ExpeditionSetup("tulip", **setting)
