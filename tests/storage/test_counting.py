"""Which finished runs count for records, the ladder and the campaign, and that each counts once."""

import dataclasses
from types import SimpleNamespace

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.content import campaign_route
from bubble_pop.content.assets import AssetError
from bubble_pop.rules import Setup, start
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.setup import RIVALS, VersusSetup
from bubble_pop.storage import campaign_levels, campaign_progress, records
from bubble_pop.storage.campaign_progress import Progress, Standing
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.ladder_progress import Ascent, Ladders
from bubble_pop.storage.records import Records

DAY = "2026-12-25"
DAILY = records.daily(DAY)


def finished(setup=DAILY, score=100, **facts):
    match = start(setup)
    match.shoot(0)
    match.end()
    match.field.score = score
    vars(match).update(facts)
    return match


def test_a_run_counts_once():
    once = Records().after("a", finished(), DAY)
    assert (once.after("a", finished(), DAY), once.totals["runs"]) == (once, 1)


def test_the_latest_250_runs_are_remembered_as_counted():
    names = tuple(map(str, range(251)))
    assert Records(counted=names[:-1]).after("250", finished(), DAY).counted == names[1:]


@pytest.mark.parametrize(
    ("first", "second", "holder"),
    [
        ({}, {"score": 101}, "b"),
        ({}, {"score": 100}, "a"),
        ({}, {"score": 99}, "a"),
        ({}, {"score": 999, "assisted": True}, "a"),
        ({"assisted": True}, {"score": 1}, "b"),
    ],
)
def test_only_a_better_run_takes_the_daily(first, second, holder):
    kept = Records().after("a", finished(**first), DAY).after("b", finished(**second), DAY)
    assert kept.daily[DAY].replay == holder


def test_an_old_daily_still_holds_a_record_when_its_score_is_beaten():
    kept = Records().after("a", finished(), DAY)
    kept = kept.after("b", finished(Setup("tulip", "normal", 5), 200), DAY)
    assert kept.holders() == {"a", "b"}


def test_another_days_seed_is_not_todays_daily():
    assert Records().after("a", finished(), "2026-12-26").daily == {}


def test_a_run_with_a_hint_sets_no_best():
    kept = Records().after("a", finished(campaign_levels.level(1), hinted=True), DAY)
    assert (kept.bests, kept.totals["runs"]) == ({}, 1)


@pytest.mark.parametrize("date", ["soon", "20261225", "2026-W52-5"])
def test_there_is_no_daily_for_what_is_not_a_plain_date(date):
    assert Records().after("a", finished(records.daily(date)), date).daily == {}


def test_a_streak_stops_at_the_start_of_the_calendar():
    assert Records(daily={"0001-01-01": None}).streak("0001-01-01") == 1


@pytest.mark.parametrize(
    "key",
    [
        "classic/1/normal/many",
        "campaign/1/999-0123456789",
        "campaign/1/001-0123456789",
        "golf/1/normal",
        "ladder/2",
        "",
    ],
)
def test_a_key_that_names_nothing_known_has_no_setup(key):
    assert records.setup_of(key) is None


@pytest.mark.parametrize("suffix", ["", "/assisted"])
@pytest.mark.parametrize(
    "setup",
    [
        Setup("a", "hard", 6),
        EndlessSetup("a", "easy"),
        VersusSetup("a", "expert", 3),
        VersusSetup("a", players=4, chains=True),
        climb("a", "hard", 6),
        campaign_levels.level(7),
    ],
    ids=lambda setup: setup.label,
)
def test_a_key_leads_back_to_a_setup_like_its_own(setup, suffix):
    found = records.setup_of(setup.key + suffix)
    assert (found.key, found.label) == (setup.key, setup.label)


def duel(outcome="won", rung=1, score=100, assisted=False):
    field = SimpleNamespace(score=score)
    setup = climb("seed", "easy", rung)
    return SimpleNamespace(setup=setup, outcome=outcome, field=field, assisted=assisted)


def test_a_match_on_the_ladder_counts_once():
    once = Ladders().after("a", duel("lost"))
    assert once.after("a", duel("lost")).climb("easy") == Ascent(losses=1)


def test_a_match_that_is_ended_by_hand_is_no_loss():
    assert Ladders().after("a", duel("ended")) == Ladders()


def test_a_win_out_of_turn_beats_the_rival_but_moves_no_climb():
    assert Ladders().after("a", duel(rung=3)) == Ladders(beaten={RIVALS[2]: "a"}, counted="a")


def test_a_worse_climb_leaves_the_best_and_the_first_win():
    kept = Ladders().after("a", duel()).restarted("easy").after("b", duel(score=99))
    assert (kept.bests, kept.beaten) == ({"easy": Ascent(1, 100)}, {RIVALS[0]: "a"})


def test_an_assisted_climb_has_a_best_of_its_own():
    kept = Ladders(bests={"easy": Ascent(5)}).after("a", duel(assisted=True))
    assert kept.bests == {"easy": Ascent(5)}
    assert kept.assisted_bests == {"easy": Ascent(1, 100, assisted=True)}


def test_the_last_win_starts_the_climb_afresh():
    kept = Ladders(climbs={"easy": Ascent(6)}).after("a", duel(rung=7))
    assert (kept.climb("easy"), kept.bests["easy"].wins) == (Ascent(), 7)


def counted(tmp_path, match):
    folder = Folder(disk, tmp_path)
    kept = campaign_progress.keep(folder)
    campaign_progress.count(kept, "a", match)
    folder.writer.flush()
    return kept.value.levels


def unplayed():
    match = start(campaign_levels.level(1))
    match.end()
    return match


LEVELS = {
    "in its turn": (lambda: finished(campaign_levels.level(1)), {1: Standing(failures=1)}),
    "with a hint": (
        lambda: finished(campaign_levels.level(1), outcome="cleared", hinted=True),
        {1: Standing(cleared=True)},
    ),
    "out of turn": (lambda: finished(campaign_levels.level(2)), {}),
    "with no shot": (unplayed, {}),
    "a look-alike": (lambda: finished(dataclasses.replace(campaign_levels.level(1), par=999)), {}),
}


@pytest.mark.parametrize(("play", "standings"), LEVELS.values(), ids=LEVELS)
def test_only_the_real_level_played_in_its_turn_is_progress(tmp_path, play, standings):
    assert counted(tmp_path, play()) == standings


def test_progress_never_goes_back():
    kept = Progress({1: Standing(True, 3, 0)}, opened=4)
    assert kept.raised(1, Standing(False, 0, 1)).of(1) == Standing(True, 3, 1)
    assert [kept.moved_on(number).opened for number in (2, 5)] == [4, 5]


@pytest.mark.parametrize("change", [{"par": 999}, {"seed": "mine"}, {"number": 999}])
def test_a_level_that_only_bears_a_number_is_not_the_campaigns(change):
    first, last = (
        dataclasses.replace(campaign_levels.level(campaign_route.PATH[at]), **change)
        for at in (0, -1)
    )
    assert (campaign_levels.holds(first), campaign_levels.after(first)) == (False, None)
    assert not campaign_levels.is_last(last)


@pytest.mark.parametrize("load", [campaign_levels.level, campaign_levels.solution])
def test_a_missing_file_of_the_campaign_asks_for_a_new_install(load):
    with pytest.raises(AssetError, match=r"999\.\w+: .*: reinstall the game"):
        load(999)
