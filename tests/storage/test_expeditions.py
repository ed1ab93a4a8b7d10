"""What finished expeditions open, and how that is kept."""

from dataclasses import replace

import pytest
from tour_expedition import SETUP, lose, play_until

from bubble_pop.backend.pygame import disk
from bubble_pop.rules.field import CLEARED, ENDED, LOST
from bubble_pop.rules.modes.expedition import offers
from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import POOLS
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.storage import expeditions
from bubble_pop.storage.expeditions import KEPT, STOPS, Journal
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.saved_runs import DAILY_EXPEDITION
from bubble_pop.storage.transfer.contents import from_bytes, to_bytes
from tests.storage.transfer_helpers import bring
from tests.strategies import FORMATS

DAY = "2026-12-31"
SAMPLE = FORMATS / "3/expeditions.json"


def ended(outcome, stops, **setup):
    """As if it had ended at its last of so many stops."""
    match = Expedition(replace(SETUP, **setup))
    match.shoot(0)
    match.path = tuple(floor[0] for floor in match.route[:stops])
    match.finish(outcome)
    return match


def after(*matches, journal=None, first=1):
    journal = journal or Journal()
    for count, match in enumerate(matches, first):
        journal = journal.after(f"{count:06}-expedition-abcdef", match, DAY)
    return journal


def test_every_seventh_stop_that_is_passed_unlocks_a_charm():
    journal = after(ended(LOST, 7), ended(ENDED, 2))
    assert [run.new_charms for run in journal.runs] == [(), (list(CHARMS)[POOLS[0]],)]
    assert journal.usual("any").pool == POOLS[0] + 1
    assert [journal.stops_to_unlock(key) for key in list(CHARMS)[POOLS[0] :][:3]] == [0, 7, 14]
    assert after(*[ended(CLEARED, STOPS)] * 6).pool == len(CHARMS)


def test_only_a_win_at_the_deepest_open_depth_opens_the_next():
    runs = [(LOST, 1), (CLEARED, 3), (CLEARED, 1), (CLEARED, 1), (CLEARED, 2)]
    journal = after(*(ended(outcome, STOPS, depth=depth) for outcome, depth in runs))
    assert [run.new_depth for run in journal.runs] == [False, False, True, False, True]
    assert (journal.deepest, journal.wins) == (3, {"skip": 2})
    assert (journal.usual("any").character, journal.usual("any").depth) == ("skip", 3)


def test_a_run_counts_once_and_only_if_it_was_begun():
    match, untouched = ended(LOST, 9), Expedition(SETUP)
    untouched.end()
    assert after(match, journal=after(match)) == after(match) != Journal()
    assert after(untouched) == Journal()


def test_the_oldest_runs_go_but_not_what_they_opened():
    journal = after(ended(CLEARED, STOPS), *[ended(LOST, 2)] * KEPT)
    assert {run.outcome for run in journal.runs} == {LOST}
    assert (journal.stops, journal.deepest) == (STOPS + KEPT, 2)
    assert from_bytes(expeditions.FILE, to_bytes(expeditions.FILE, journal)) == journal


def test_a_merge_adds_up_both_sides_once():
    shared = after(ended(LOST, 4))
    mine = after(ended(CLEARED, STOPS), journal=shared, first=2)
    theirs = after(ended(CLEARED, STOPS, character="tuck"), journal=shared, first=3)
    merged = mine.merged(theirs)
    assert (merged.stops, merged.wins) == (3 + 2 * STOPS, {"skip": 1, "tuck": 1})
    assert merged == merged.merged(theirs) == merged.merged(mine) == theirs.merged(mine)


def test_a_real_run_is_counted_with_all_its_shots_and_can_be_exported(tmp_path):
    profile, other = Profile(disk, tmp_path / "here"), Profile(disk, tmp_path / "there")
    run = profile.begin(match := Expedition(SETUP))
    play_until(match, offers.PATH)
    lose(match)
    run.save()
    profile.count(run.name, match, run.date)
    assert profile.records.value.totals["shots"] == match.shots > match.field.shots
    assert bring(profile, other) and not bring(profile, other)
    (past,) = other.expeditions.value.runs
    assert (past.name, past.outcome, past.charms) == (run.name, LOST, match.pack.charms[1:])
    assert other.expeditions.value.carried == set(past.charms) != set()


def test_the_daily_has_every_charm_each_character_in_turn_and_a_save_of_its_own(tmp_path):
    week = [expeditions.daily(f"2027-01-0{day}") for day in range(1, 9)]
    assert {setup.character for setup in week} == set(CAST)
    assert {(setup.depth, setup.pool) for setup in week} == {(1, len(CHARMS))}
    profile = Profile(disk, tmp_path)
    usual, daily = (profile.begin(Expedition(one), DAY) for one in (SETUP, expeditions.daily(DAY)))
    for run in (usual, daily):
        run.match.shoot(0)
        run.save()
    saves = [profile.saves.save_of(kind) for kind in (SETUP.mode, DAILY_EXPEDITION)]
    assert saves == [usual.name, daily.name]
    assert not expeditions.is_daily(replace(SETUP, seed="soon"), "soon")
    profile.close()


def test_the_sample_is_read():
    journal = from_bytes(expeditions.FILE, SAMPLE.read_bytes())
    assert (journal.pool, journal.deepest, journal.wins) == (27, 2, {"skip": 1})
    assert [(run.stops, run.daily) for run in journal.runs] == [(21, False), (4, True)]


@pytest.mark.parametrize(
    ("right", "wrong"), [('"skip"', '"nobody"'), ('"depth": 1', '"depth": 12')]
)
def test_a_wrong_entry_is_refused(right, wrong):
    with pytest.raises(BadFile, match=r"expeditions\.json"):
        from_bytes(expeditions.FILE, SAMPLE.read_text("utf-8").replace(right, wrong).encode())
