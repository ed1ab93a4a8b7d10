"""The expedition's bot, and the balance that it measures."""

from functools import cache

import pytest
import simulate_expedition as simulate

from bubble_pop.bot.expedition.aiming import best_shot
from bubble_pop.bot.expedition.choosing import best_option
from bubble_pop.bot.expedition.explorer import BEGINNER, FAIR
from bubble_pop.bot.expedition.proof import one_stop, proof
from bubble_pop.rules.commands import FIRE, LOAD, SWAP
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.charms import BUILDS, CHARMS
from bubble_pop.rules.modes.expedition.offers import Offer, Option
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.specials import BOMB
from tests.rules.expeditions import fight

TOP = "345345345"
# The highest in `charm_effects`, and the runs for each.
STRONGEST = dict.fromkeys(("pepper", "glove", "anchor", "battery", "needle", "twins"), 96)
STRONGEST["horseshoe"] = 200  # fewer cannot tell it from the limit
runs = cache(simulate.runs)


@pytest.mark.parametrize(
    ("row", "saved", "verbs"),
    [
        ("53411534", [], [FIRE]),
        ("53422534", [], [SWAP, FIRE]),
        ("53453453", [BOMB] * 3, [LOAD, FIRE]),
    ],
)
def test_it_swaps_or_loads_for_a_pop(row, saved, verbs):
    match = fight(f"{TOP} {row}", saved=saved)
    commands = best_shot(match.field, match.goal, FAIR)
    for command in commands:
        match.send(command)
    match.settle()
    assert ([command.verb for command in commands], match.field.combo) == (verbs, 1)


@pytest.mark.parametrize(("hearts", "choice"), [(1, "heal"), (4, "upgrade")])
def test_it_heals_only_when_it_needs_to(hearts, choice):
    match = fight(TOP, hearts=hearts)
    match.offers = (Offer(route.REST, (Option("heal", 1), Option("upgrade", then=offers.UPGRADE))),)
    assert best_option(match).key == choice


@pytest.mark.soak
def test_a_fair_player_wins_about_half_in_20_to_30_minutes():
    assert 40 <= simulate.wins(runs(200)) <= 60
    minutes = sorted(run.minutes for run in runs(200) if run.won)
    assert 20 <= minutes[len(minutes) // 2] <= 30


@pytest.mark.soak
@pytest.mark.parametrize("worse", [{"whims": 1}, {"shake": BEGINNER}], ids=str)
def test_random_choices_or_a_beginners_aim_cost_20_points(worse):
    assert simulate.wins(runs(56, **worse)) <= simulate.wins(runs(200)) - 20


@pytest.mark.soak
@pytest.mark.parametrize("key", STRONGEST)
def test_the_strongest_charms_add_at_most_20_points(key):
    assert simulate.wins(runs(STRONGEST[key], gift=key)) <= simulate.wins(runs(200)) + 20


@pytest.mark.soak
def test_every_charm_saves_hearts_or_shots():
    effects = simulate.charm_effects(3600)
    idle = {key for key in CHARMS if effects[key][0] < 0.05 and effects[key][2] < 1}
    for key in idle - {"apple", "feather", "piggy"}:  # which pay over a run
        saved, error = simulate.hearts_saved(key, 600)  # the fit's error is over 0.05
        assert saved - 2 * error >= 0.05, key


@pytest.mark.soak
@pytest.mark.parametrize(
    ("key", "coins"), [("apple", offers.HEART_PRICE), ("feather", offers.HEART_PRICE), ("piggy", 3)]
)
def test_a_charm_that_pays_over_a_run_pays_more_than_passing_it_up(key, coins):
    played = runs(24, gift=key)
    assert coins * sum(run.acts[key] for run in played) / len(played) > offers.SKIP_PAYS


@pytest.mark.soak
@pytest.mark.parametrize("character", CAST)
def test_every_power_can_win(character):
    assert 20 <= simulate.wins(runs(200)[CAST.index(character) :: len(CAST)]) <= 85


@pytest.mark.soak
@pytest.mark.parametrize("build", BUILDS)
def test_every_build_can_win(build):
    assert 20 <= simulate.wins(runs(96 if build == "dare" else 24, build=build)) <= 85


@pytest.mark.soak
def test_a_deeper_run_ends_sooner():
    stops = [sum(run.stops for run in runs(24, depth=depth)) for depth in (1, 6, 11)]
    assert stops[0] > stops[1] > stops[2]


@pytest.mark.soak
@pytest.mark.parametrize(("depth", "maps"), [(1, 8), (6, 3), (11, 2)])
def test_the_solver_wins_a_run_and_every_fight_on_its_map(depth, maps):
    for number in range(maps):
        won, solved = simulate.solve(number, depth)
        assert (won, [one.stop for one in solved if one.wounds is None]) == (True, [])


@pytest.mark.soak
@pytest.mark.parametrize("number", range(8))
def test_the_first_acts_fields_can_be_won_so_with_no_charm(number):
    setup = ExpeditionSetup(f"run {number}")
    stops = [one for floor in route.route(setup.seed, setup.character) for one in floor]
    stops = [one for one in stops if one.act == 0 and one.kind in (route.FIELD, route.BOSS)]
    assert [one for one in stops if not proof(one_stop(setup, one, Pack(1, 1, ())))] == []
