"""Exporting a data folder, and merging the export into another."""

import dataclasses
import errno
import itertools
import json
import os
import random
import shutil
from pathlib import Path

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.storage import online, saved_runs, settings
from bubble_pop.storage.campaign_progress import Progress, Standing
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.ladder_progress import Ascent, Ladders
from bubble_pop.storage.my_levels import Draft
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.transfer import archive, contents, exporting, importing
from tests.storage.transfer_helpers import (
    SAMPLE,
    bring,
    exported,
    members,
    play,
    released,
    shoot,
    snapshot,
)

LEVEL = b"# mine\n111......\n"


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda handle: None)


@pytest.fixture
def here(tmp_path):
    return Profile(disk, tmp_path / "here")


@pytest.fixture
def there(tmp_path):
    return Profile(disk, tmp_path / "there")


def settled(one, other):
    """After going both ways, nothing changes any more."""
    bring(one, other)
    bring(other, one)
    before = snapshot(one), snapshot(other)
    assert not (bring(one, other) or bring(other, one) or bring(one, one))
    assert (snapshot(one), snapshot(other)) == before


def put_level(profile, name, data=LEVEL):
    file = profile.own_levels.path / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    return file


def levels(profile):
    files = snapshot(profile).items()
    return {name[7:]: data for name, data in files if name.startswith("levels/")}


def aims(profile, name):
    return [move.command.aim for move in profile.saves.peek(name).replay.moves]


@pytest.mark.parametrize("version", ["1", "2"])
def test_a_released_folder_arrives_whole_and_comes_back_unchanged(version, tmp_path, here):
    old = released(version, tmp_path / "old")
    old.save_now()
    before = snapshot(old)
    assert exporting.export(old).left_out == [] and bring(old, here)
    for theirs, mine in zip(old.kept()[1:], here.kept()[1:], strict=True):
        assert mine.value == theirs.value
    plain = {"origin": "", "imported": {}}
    assert dataclasses.replace(here.records.value, **plain) == dataclasses.replace(
        old.records.value, **plain
    )
    assert here.saves.names() == old.saves.names() != []
    assert all(here.saves.peek(name) == old.saves.peek(name) for name in old.saves.names())
    assert levels(here) == levels(old) != {}
    assert not bring(old, here) and not bring(here, old) and snapshot(old) == before


def test_the_sample_of_format_1_is_read_for_good(here):
    importing.merge(here, contents.load(SAMPLE))
    assert here.records.value.bests["classic/1/normal/4"].score == 110
    assert here.records.value.imported["000002-classic-3d4e5f"]["points"] == 140
    assert (here.progress.value.of(1).stars, here.options.value.theme) == (3, "candy")
    assert here.ladders.value.climb("normal").wins == 2
    assert here.awards.value == {"long drop": "2026-12-26"}
    assert len(here.saves.names()) == 5
    assert here.own_levels.draft(here.own_levels.path / "level.txt").name == "Changed"


def test_what_belongs_to_the_machine_stays_there(tmp_path, here):
    old = released("2", tmp_path / "old")
    for name in ("window.json", "cabinet.json", "operator.json", "network.log", "crash-1.log"):
        (old.folder.path / name).write_text("{}")
    old.own_levels.keep(tmp_path / "elsewhere.txt", Draft(name="Far"))
    settings.choose(old.options, "fullscreen", True)
    files = members(exported(old))
    assert {name for name in files if "/" not in name} == {
        *(f"{name}.json" for name in ("bubble-pop", "records", "progress", "ladder", "awards")),
        *("puzzles.json", "mistakes.json", "expeditions.json", "coop.json"),
        *(f"{name}.json" for name in ("lessons", "options", "controls", "drafts", "online")),
        "sites.json",
        "dailies.json",
    }
    for secret in (b"0123456789abcdef", b"192.0.2.1", b"elsewhere"):
        assert secret not in b"".join(files.values())
    bring(old, here)
    assert online.keep(here.folder).value == online.Contacts("Żaba Verde")
    assert not here.options.value.fullscreen and here.own_levels.draft(None).name == "Far"


def test_each_run_counts_once_however_the_files_travel(tmp_path):
    chance, played, files = random.Random(4), [], []
    profiles = [Profile(disk, tmp_path / name) for name in "abc"]
    for step in range(30):
        at = chance.randrange(3)
        if step % 2:
            played.append(play(profiles[at], *chance.sample(range(-600, 600), 2), seed=str(step)))
        else:
            files.append(contents.load(exported(chance.choice(profiles))))
            importing.merge(profiles[at], chance.choice(files[-3:]))
            profiles[at] = Profile(disk, profiles[at].folder.path)  # which counts the uncounted
    for one, other in itertools.combinations(profiles, 2):
        settled(one, other)
    for profile in profiles:
        kept = Profile(disk, profile.folder.path).records.value
        assert (kept.totals["runs"], kept.totals["shots"]) == (15, 30)
        assert kept.totals["points"] == sum(run.match.field.score for run in played)
        assert kept.best(played[0].match.setup) == max(run.match.field.score for run in played)
        assert set(profile.saves.names()) == {run.name for run in played}


def test_an_older_folder_that_is_played_on_after_its_export_counts_once(tmp_path, here):
    old = released("1", tmp_path / "old")
    bring(old, here)
    runs = old.records.value.totals["runs"]
    play(old, 100)
    play(here, 200)
    settled(old, here)
    assert old.records.value.totals["runs"] == here.records.value.totals["runs"] == runs + 2


def test_the_better_of_each_side_is_kept(here, there):
    sides = {
        here: (
            Progress({1: Standing(True, 3), 2: Standing(False, 0, 2)}),
            Ladders({"easy": Ascent(3, 10)}, {"easy": Ascent(3, 10)}, {"skip": "a"}),
            {"long drop": "2026-02-02"},
        ),
        there: (
            Progress({1: Standing(True, 1, 4), 2: Standing(True, 2)}, 3),
            Ladders({"easy": Ascent(1, 99)}, {"easy": Ascent(7, 5)}, {"dawdle": "b"}),
            {"long drop": "2026-01-01", "other": "2026-03-03"},
        ),
    }
    for profile, values in sides.items():
        files = (profile.progress, profile.ladders, profile.awards)
        for kept, value in zip(files, values, strict=True):
            kept.change("all", lambda old, value=value: value)
    here.learned.change("aim", lambda old: old | {"aim"})
    there.learned.change("drop", lambda old: old | {"drop"})
    here.bindings.change("all", lambda old: {"keys 1": {"j": "left"}})
    there.bindings.change("all", lambda old: {"keys 1": {"k": "left"}, "keys 2": {"l": "up"}})
    for profile, name, value in ((here, "music", 2), (there, "music", 5), (there, "mono", True)):
        settings.choose(profile.options, name, value)
    bring(there, here)
    assert here.progress.value == Progress({1: Standing(True, 3, 4), 2: Standing(True, 2, 2)}, 3)
    assert here.ladders.value == Ladders(
        {"easy": Ascent(3, 10)}, {"easy": Ascent(7, 5)}, {"skip": "a", "dawdle": "b"}
    )
    assert here.awards.value == {"long drop": "2026-01-01", "other": "2026-03-03"}
    assert here.learned.value == {"aim", "drop"}
    assert here.bindings.value == {"keys 1": {"j": "left"}, "keys 2": {"l": "up"}}
    assert (here.options.value.music, here.options.value.mono) == (2, True)
    settled(here, there)


def test_the_save_here_stays_the_save_and_theirs_is_among_the_replays(here, there):
    play(there, 10)
    play(there, 20)
    theirs = play(there, 30, finish=False)
    play(here, 40, finish=False)
    bring(there, here)
    assert aims(here, here.saves.save()) == [40] and aims(here, theirs.name) == [30]
    assert len(here.saves.names()) == 4
    settled(here, there)
    assert aims(there, there.saves.save()) == [30] and len(there.saves.names()) == 4


def test_their_save_can_be_continued_where_there_is_none(here, there):
    play(there, 30, finish=False)
    play(here, 10)
    play(here, 20)
    bring(there, here)
    assert aims(here, here.saves.save()) == [30]
    settled(here, there)
    assert len(there.saves.names()) == 3


@pytest.mark.parametrize("finish", [False, True])
@pytest.mark.parametrize("resumed", [False, True])
def test_a_run_that_went_further_elsewhere_replaces_its_beginning(here, there, finish, resumed):
    run = play(there, 10, finish=False)
    earlier = contents.load(exported(there))
    importing.merge(here, earlier)
    run = shoot(there.resume(run.name) if resumed else run, 20)
    if finish:
        run.match.end()
    bring(there, here)
    assert not importing.merge(here, earlier)
    assert [aims(here, name) for name in here.saves.names()] == [[10, 20]]
    assert (here.saves.save() is None, here.records.value.totals["runs"]) == (finish, finish)


def test_two_runs_of_one_name_are_both_kept_with_their_records(here, there, monkeypatch):
    monkeypatch.setattr("os.urandom", bytes)
    play(here, 10)
    there.records.change("origin", lambda old: dataclasses.replace(old, origin="there"))
    run = play(there, 20)
    there.records.change("key", lambda old: dataclasses.replace(old, daily=old.bests))
    bring(there, here)
    assert aims(here, here.records.value.daily[run.match.key].replay) == [20]
    assert aims(here, run.name) == [10]
    settled(here, there)
    assert len(here.saves.names()) == len(there.saves.names()) == 2


def test_the_next_run_does_not_prune_what_was_imported(here, there, monkeypatch):
    monkeypatch.setattr(saved_runs, "KEPT", 3)
    for profile, aim in itertools.product((here, there), (10, 20, 30)):
        play(profile, aim)
    bring(there, here)
    play(here, 40)
    assert len(here.saves.names()) >= 6


def test_levels_of_one_name_are_both_kept_each_with_its_draft(here, there):
    for profile, data in ((here, LEVEL), (there, b"222......\n")):
        put_level(profile, "set/same.txt")
        profile.own_levels.keep(put_level(profile, "cave.txt", data), Draft(name=data.decode()))
    there.own_levels.keep(there.own_levels.path / "set/same.txt", Draft(name="Theirs"))
    here.own_levels.keep(here.own_levels.path / "set/same.txt", Draft(name="Mine"))
    put_level(there, "mistake.txt", b"\xff not a level")
    bring(there, here)
    assert levels(here) == {
        **{"cave.txt": LEVEL, "imported-1/cave.txt": b"222......\n"},
        **{"set/same.txt": LEVEL, "mistake.txt": b"\xff not a level"},
    }
    own = here.own_levels
    assert own.draft(own.path / "imported-1/cave.txt").name == "222......\n"
    assert (own.draft(own.path / "set/same.txt").name, own.draft(None).name) == ("Mine", "Theirs")
    settled(here, there)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot make these names")
def test_any_name_of_a_level_becomes_one_that_every_system_holds(here, there):
    names = ["a:b.txt", "a?b.txt", "con.txt", ".hid.txt", "x.txt/y.txt", "é" * 120 + ".txt"]
    names += ["a\\b.txt", "1/2/3/4/5/6.txt", "sets/one.txt", "c:/d .txt"]
    for count, name in enumerate(names):
        put_level(there, name, str(count).encode())
    put_level(here, "sets", b"a file where a folder would go")
    bring(there, here)
    assert sorted(file.read_text() for file in here.own_levels.files()) == list("0123456789")
    assert not set("".join(levels(here))) & set(":?\\")
    assert {"_con.txt", "imported-1/sets/one.txt"} < set(levels(here))
    settled(here, there)


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_VALUES", "LARGEST_UNPACKED"])
def test_an_export_leaves_out_and_names_what_an_import_would_refuse(tmp_path, monkeypatch, limit):
    old = released("2", tmp_path / "old")
    files = members(exported(old))
    whole = b"".join(files.values())
    least = {"MOST_FILES": len(files), "MOST_VALUES": whole.count(b",")}.get(limit, len(whole))
    monkeypatch.setattr(archive, limit, least - 1)
    put_level(old, "huge.txt", bytes(5 << 20))
    newer = old.folder.path / "replays" / "000099-classic-abcdef.json"
    newer.write_text('{"format": 9}')
    left_out = exporting.export(old).left_out
    assert {"levels/huge.txt", f"replays/{newer.name}"} < set(left_out)
    found = contents.load(exported(old))
    assert len(found.runs) + len(left_out) - 1 == len(old.saves.names())
    assert found.value(old.progress.file) == old.progress.value


def full(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_still_exports_what_could_not_be_saved(here, there, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        there.learned.change("aim", lambda old: old | {"aim"})
        found = contents.load(exported(there))
        with pytest.raises(BadFile, match="No space"):
            importing.merge(there, found)
    assert found.value(here.learned.file) == there.learned.value == {"aim"}


def failing_at(count, real):
    calls = itertools.count()
    return lambda *arguments: (full if next(calls) == count else real)(*arguments)


@pytest.mark.parametrize("count", [0, 1, 9, 24])
def test_a_disk_that_fills_up_halfway_changes_nothing(here, monkeypatch, count):
    play(here, 10, finish=False)
    before = snapshot(here)
    monkeypatch.setattr("os.fsync", failing_at(count, os.fsync))
    with pytest.raises(OSError, match="No space"):
        importing.merge(here, contents.load(SAMPLE))
    assert snapshot(here) == before and not here.awards.value


def test_an_import_that_is_cut_off_at_any_file_is_finished_by_the_next(tmp_path, monkeypatch):
    first, there = Profile(disk, tmp_path / "first"), Profile(disk, tmp_path / "there")
    play(first, 10)
    play(first, 20, finish=False)
    for aim in (30, 40, 50):
        play(there, aim)
    there.own_levels.keep(put_level(there, "cave.txt"), Draft(name="Cave"))
    found = contents.load(exported(there))
    for count in range(13):
        path = shutil.copytree(first.folder.path, tmp_path / str(count))
        with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
            patch.setattr(Path, "replace", failing_at(count, Path.replace))
            importing.merge(Profile(disk, path), found)
        importing.merge(again := Profile(disk, path), found)
        assert again.records.value.totals["runs"] == 4 and aims(again, again.saves.save()) == [20]
        assert {aims(again, name)[0] for name in again.saves.names()} == {10, 20, 30, 40, 50}
        assert again.own_levels.draft(path / "levels/cave.txt").name == "Cave"


def test_a_newer_file_here_stops_an_import_before_it_writes(here):
    here.folder.path.mkdir()
    (here.folder.path / "awards.json").write_text(json.dumps({"format": 9}))
    before = snapshot(here)
    with pytest.raises(BadFile, match=r"awards\.json: format 9 is from a newer"):
        importing.merge(here, contents.load(SAMPLE))
    assert snapshot(here) == before
