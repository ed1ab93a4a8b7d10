"""When a run is saved, under which name, and how it is counted after a power cut."""

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.storage import campaign_levels, replay_file
from bubble_pop.storage import saved_runs as shelf_module
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.replay_file import Recording

TULIP, DUEL, NAMES = Setup("tulip"), VersusSetup("tulip", "friend"), ("Ada", "Bo")


@pytest.fixture
def profile(tmp_path):
    profile = Profile(disk, tmp_path / "data")
    yield profile
    profile.close()


def reopened(profile):
    profile.close()
    again = Profile(disk, profile.folder.path)
    again.close()
    return again


def shot(setup=TULIP, end=False):
    match = start(setup)
    match.shoot(0)
    if end:
        match.end()
    return match


def test_a_run_with_no_move_is_saved_only_if_it_is_pinned(profile):
    run = profile.begin(start(VersusSetup("tulip")))
    run.match.step()
    assert reopened(profile).saves.names() == []
    run.pin()
    assert reopened(profile).saves.names() == [run.name]


def test_a_run_that_is_ended_before_its_first_shot_is_kept_but_not_counted(profile):
    run = profile.begin(start(TULIP))
    run.match.end()
    again = reopened(profile)
    assert (again.saves.names(), again.records.value.totals["runs"]) == ([run.name], 0)


def test_a_timed_run_is_saved_each_second_and_on_closing_if_it_has_moved(profile):
    saved, run = [], profile.begin(start(DUEL))
    run.pin()
    profile.saves.keep = lambda name, state, was: saved.append(state.replay.length)
    for _ in range(130):
        run.match.step()
        run.keep_up()
    profile.close()
    profile.close()
    assert saved == [60, 120, 130]


def test_no_score_is_claimed_while_a_shot_is_in_the_air():
    match = start(TULIP)
    match.send(Command(FIRE, 0))
    assert Recording.of(match, "").score is None


def test_a_run_that_has_gone_cannot_be_resumed(profile):
    assert profile.resume("000001-classic-abcdef") is None


def test_a_finished_run_that_is_opened_again_is_not_counted_again(profile):
    run = profile.begin(shot(campaign_levels.level(1), end=True))
    again = reopened(profile)
    assert again.resume(run.name).name == run.name
    again = reopened(again)
    assert (again.records.value.totals["runs"], again.progress.value.of(1).failures) == (1, 1)


def test_a_match_on_the_ladder_is_not_counted_again_after_another(profile):
    match = shot(climb("tulip", "easy"))
    match.finish("lost")
    for name in ("000001-ladder-abcdef", "000002-ladder-abcdef", "000001-ladder-abcdef"):
        profile.count(name, match, "")
    assert profile.ladders.value.climb("easy").losses == 2


@pytest.mark.parametrize(
    ("end", "outcome", "runs"), [(True, "ended", 1), (False, "playing", 0), (False, "ended", 0)]
)
def test_only_a_run_that_is_really_over_is_counted_at_the_next_start(profile, end, outcome, runs):
    profile.records.change("made", lambda old: old)
    replay = Recording.of(shot(end=end), "").replay
    profile.saves.keep("000001-classic-abcdef", Recording(replay, outcome=outcome))
    assert reopened(profile).records.value.totals["runs"] == runs


@pytest.mark.parametrize("end", [False, True])
def test_a_start_replays_no_run_that_is_unfinished_or_counted(profile, monkeypatch, end):
    """A long run would hold up the first frame."""
    profile.begin(shot(end=end)).pin()
    played = []
    monkeypatch.setattr(Recording, "play", played.append)
    assert (len(reopened(profile).saves.names()), played) == (1, [])


def test_a_last_run_that_cannot_be_played_does_not_stop_the_start(profile):
    profile.records.change("made", lambda old: old)
    document = replay_file.to_document(Recording.of(shot(end=True), "")) | {"angles": [0] * 500}
    profile.folder.write("replays/000001-classic-abcdef.json", document)
    again = reopened(profile)
    assert (again.saves.names(), again.records.value.totals["runs"]) == ([], 0)


def test_the_records_are_on_disk_before_the_first_run_is(profile):
    written = []
    profile.folder.write = lambda name, document: written.append(name.split("/")[0])
    run = profile.begin(shot())
    for _ in range(2):
        run.pin()
        profile.close()
    assert written == ["records.json", "replays", "replays"]


def test_a_record_that_another_copy_has_set_keeps_its_replay(profile, monkeypatch):
    monkeypatch.setattr(shelf_module, "KEPT", 0)
    other = Profile(disk, profile.folder.path)
    holder = other.begin(shot(Setup("tulip", "easy"), end=True))
    other.close()
    mine = profile.begin(shot(end=True))
    assert reopened(profile).saves.names() == [mine.name, holder.name]


@pytest.mark.parametrize(
    ("setup", "names", "same"),
    [
        (DUEL, NAMES, True),
        (VersusSetup("rose", "friend"), NAMES, False),
        (DUEL, ("Ada", "Cy"), False),
    ],
)
def test_only_the_same_online_match_goes_on_in_the_same_file(profile, setup, names, same):
    first = profile.begin_online(shot(DUEL), NAMES)
    first.pin()
    assert (profile.begin_online(start(setup), names).name == first.name) is same


def test_an_online_match_counts_for_no_record(profile):
    run = profile.begin_online(shot(DUEL, end=True), NAMES)
    again = reopened(profile)
    assert (again.saves.names(), again.records.value.totals["runs"]) == ([run.name], 0)


def test_a_recording_that_fails_says_why_until_it_is_saved(tmp_path):
    file = tmp_path / "later" / "run.json"
    profile = Profile(disk, tmp_path / "data", record_to=file)
    profile.begin(start(TULIP))
    profile.close()
    assert isinstance(profile.record_error, FileNotFoundError)
    file.parent.mkdir()
    profile.close()
    assert (profile.record_error, replay_file.load(file)[0].replay.setup) == (None, TULIP)
