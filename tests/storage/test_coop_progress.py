"""What is kept of co-op, and that it is kept apart from the lone modes."""

import json
import shutil
from dataclasses import replace
from itertools import product

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import start
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.coop.crew import USUAL, Mate, crew_of, seated, usual_crew
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.storage import campaign_levels, campaign_progress, coop_levels, records
from bubble_pop.storage.campaign_progress import Standing
from bubble_pop.storage.coop_progress import FILE, Progress, set_crew
from bubble_pop.storage.json_reading import BadFile, parse
from bubble_pop.storage.profile import Profile
from tests.storage.transfer_helpers import bring, shoot
from tests.strategies import FORMATS

SAMPLE = FORMATS / "3" / "coop.json"
TRIO = (Mate("tuck"), Mate("lottie", True), Mate("dawdle", True))


@pytest.fixture
def profile(tmp_path):
    return Profile(disk, tmp_path / "here")


def play(profile, setup, outcome="ended", aims=(0,)):
    run = shoot(profile.begin(start(setup)), *aims)
    run.match.finish(outcome)
    assert not profile.save_now()
    return run


def test_the_sample_is_read_for_good(profile):
    profile.folder.path.mkdir(exist_ok=True)
    shutil.copy(SAMPLE, profile.folder.path)
    kept = profile.coop.value
    assert (kept.stars, kept.reached, kept.crew) == (4, 4, TRIO)
    assert [kept.is_open(number) for number in (4, 5)] == [True, False]


@pytest.mark.parametrize(
    ("crew", "cause"),
    [
        ([("lottie", True)], "crew must have 2 to 4 launchers"),
        ([("lottie", False), ("tuck", False)], "and a person at one of them"),
        ([("lottie", True)] * 5, "the limit is 4"),
        ([("lottie", True), ("nobody", True)], "must be one of lottie"),
    ],
)
def test_a_crew_that_could_not_play_is_refused(crew, cause):
    mates = [{"character": character, "person": person} for character, person in crew]
    with pytest.raises(BadFile, match=cause):
        FILE.from_document(parse(json.dumps({"format": 1, "levels": {}, "crew": mates})))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_people_stand_wherever_they_are_put(players):
    for people in filter(any, product((False, True), repeat=players)):
        crew = tuple(map(Mate, USUAL, people))
        setup = seated(coop_levels.level(1), crew)
        assert (crew_of(setup), setup.people) == (crew, sum(people))
        assert setup.xs[: setup.people] == sorted(setup.xs[: setup.people])


def test_a_win_opens_the_next_level_and_leaves_the_campaign_alone(profile):
    play(profile, seated(coop_levels.level(1), TRIO), CLEARED)
    kept = Profile(disk, profile.folder.path).coop.value
    assert (kept.of(1), kept.reached, kept.is_open(3)) == (Standing(True, 3), 2, False)
    assert profile.progress.value == campaign_progress.Progress()
    assert list(profile.records.value.bests) == [coop_levels.level(1).key]


def test_three_failures_open_the_way_past_but_an_untouched_run_is_none(profile):
    play(profile, coop_levels.level(1), aims=())
    for _failure in range(3):
        assert not profile.coop.value.is_open(2)
        play(profile, coop_levels.level(1))
    assert (profile.coop.value.is_open(2), profile.coop.value.reached) == (True, 1)
    play(profile, coop_levels.level(2), CLEARED)
    assert profile.coop.value.reached == 3


def test_only_the_real_level_counts_and_only_in_its_turn(profile):
    play(profile, coop_levels.level(5), CLEARED)
    play(profile, replace(coop_levels.level(1), par=999), CLEARED)
    play(profile, replace(coop_levels.level(1), number=0), CLEARED)
    assert profile.coop.value == Progress()


def test_after_the_last_level_come_those_that_were_passed_by():
    levels = dict.fromkeys(coop_levels.NUMBERS, Standing(True, 1))
    assert Progress(levels).reached == 30
    assert Progress(levels | {7: Standing(failures=3)}).reached == 7


def test_endless_has_a_best_for_each_size_of_crew_and_none_for_a_lone_player(profile):
    for players in (2, 4):
        play(profile, seated(CoopEndlessSetup("tulip"), usual_crew(players)))
    keys = list(profile.records.value.bests)
    assert keys == ["coop-endless/1/normal/2", "coop-endless/1/normal/4"]
    assert [records.setup_of(key).players for key in keys] == [2, 4]


def test_each_kind_of_run_keeps_a_save_of_its_own(profile):
    setups = {
        "coop": coop_levels.level(1),
        "own co-op level": replace(coop_levels.level(1), number=0),
        "coop-endless": CoopEndlessSetup("tulip"),
        "endless": EndlessSetup("tulip"),
        "campaign": campaign_levels.level(1),
        "own level": replace(campaign_levels.level(1), number=0),
    }
    names = {kind: shoot(profile.begin(start(one)), 0).name for kind, one in setups.items()}
    profile.save_now()
    saves = Profile(disk, profile.folder.path).saves
    assert {kind: saves.save_of(kind) for kind in setups} == names
    assert saves.save("coop-endless") == names["coop-endless"]


def test_an_import_keeps_the_better_of_each_level_and_brings_the_runs(profile, tmp_path):
    there = Profile(disk, tmp_path / "there")
    play(profile, coop_levels.level(1))
    for number in (1, 2):
        play(there, coop_levels.level(number), CLEARED)
    set_crew(there.coop, TRIO)
    unfinished = shoot(there.begin(start(CoopEndlessSetup("tulip"))), 0)
    assert bring(there, profile)
    levels = {1: Standing(True, 3, 1), 2: Standing(True, 3)}
    assert profile.coop.value == Progress(levels, TRIO)
    assert profile.saves.save_of("coop-endless") == unfinished.name
    set_crew(profile.coop, usual_crew(4))
    assert not bring(there, profile)
    assert profile.coop.value.crew == usual_crew(4)
