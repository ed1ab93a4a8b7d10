import errno
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.storage import (
    atomic,
    level_file,
    online,
    records,
    replay_file,
    saved_runs,
    settings,
)
from bubble_pop.storage.cabinet import Operator
from bubble_pop.storage.credits import Credits
from bubble_pop.storage.data_folder import spare
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.options import Options
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.records import Best, Records
from tests.strategies import FORMATS

TULIP, AIMS = Setup("tulip"), (314, -313, 210)


def play(profile, setup=TULIP, aims=AIMS, end=True):
    run = profile.begin(start(setup))
    for aim in aims:
        run.match.shoot(aim)
        run.keep_up()
    if end:
        run.match.end()
    profile.close()
    return run


def contents(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.name != "lock"}


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def test_a_save_is_written_beside_synced_swapped_and_the_folder_synced(tmp_path, monkeypatch):
    file, steps = tmp_path / "file", []
    file.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", lambda fd: steps.append((os.fstat(fd), file.read_bytes())))
    atomic.write(file, b"newer")
    (first, before), *then = steps
    assert (first.st_size, before, file.read_bytes()) == (5, b"old", b"newer")
    folder = [] if os.name == "nt" else [(tmp_path.stat().st_ino, b"newer")]  # Windows cannot
    assert [(synced.st_ino, held) for synced, held in then] == folder


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "full"), PowerCut()], ids=repr)
def test_failing_each_step_leaves_every_file_wholly_old_or_wholly_new(tmp_path, monkeypatch, fault):
    play(Profile(disk, tmp_path / "before"), aims=AIMS[:1])
    old = Profile(disk, tmp_path / "before").records.value.best(TULIP)
    found = set()
    for failing in itertools.count():
        data = shutil.copytree(tmp_path / "before", tmp_path / str(failing))
        profile, steps = Profile(disk, data), itertools.count()
        jobs = {}
        profile.folder.writer.later = jobs.__setitem__
        play(profile)
        with monkeypatch.context() as patch:
            for owner, name in ((Path, "open"), (os, "fsync"), (Path, "replace"), (Path, "unlink")):
                real = getattr(owner, name)

                def step(*args, real=real, steps=steps, at=failing, **settings):
                    if next(steps) >= at:
                        if real.__name__ == "open" and args[1:] == ("wb",):
                            with real(*args) as torn:
                                torn.write(b'{"form')
                        raise fault
                    return real(*args, **settings)

                patch.setattr(owner, name, step)
            try:
                for job in jobs.values():
                    job()
            except type(fault):
                pass
            else:
                break
        after = Profile(disk, data)
        after.close()
        assert not after.folder.notices
        kept = after.records.value
        # Both runs are there and counted once, or only the first is.
        found.add((len(after.saves.names()), kept.totals["runs"], kept.best(TULIP)))
    assert failing > 15
    assert found == {(1, 1, old), (2, 2, 110)}


# Each kind of file that has a spare: a sample or its text, and how the game comes to read it.
STORED = {
    "options.json": (FORMATS / "1/options.json", lambda game: game.options.value),
    "window.json": (
        '{"format": 1, "x": -9, "y": 5, "width": 500, "height": 600}',
        lambda game: game.placement.value,
    ),
    "records.json": (FORMATS / "1/records.json", lambda game: game.records.value),
    "dailies.json": (FORMATS / "3/dailies.json", lambda game: game.dailies.value),
    "puzzles.json": (FORMATS / "3/puzzles.json", lambda game: game.puzzles.value),
    "mistakes.json": (FORMATS / "3/mistakes.json", lambda game: game.mistakes.value),
    "expeditions.json": (FORMATS / "3/expeditions.json", lambda game: game.expeditions.value),
    "sites.json": (FORMATS / "3/sites.json", lambda game: game.sites.value),
    "progress.json": (FORMATS / "2/progress.json", lambda game: game.progress.value),
    "awards.json": (FORMATS / "2/awards.json", lambda game: game.awards.value),
    "ladder.json": (FORMATS / "2/ladder.json", lambda game: game.ladders.value),
    "coop.json": (FORMATS / "3/coop.json", lambda game: game.coop.value),
    "online.json": (FORMATS / "2/online.json", lambda game: online.keep(game.folder).value),
    "lessons.json": ('{"format": 1, "learned": ["aim", "drop"]}', lambda game: game.learned.value),
    "drafts.json": (FORMATS / "2/drafts.json", lambda game: game.own_levels.draft(None)),
    "controls.json": (FORMATS / "1/controls.json", lambda game: game.bindings.value),
    "operator.json": (
        FORMATS / "1/operator.json",
        lambda game: settings.keep(game.folder, "operator.json", Operator).value,
    ),
    "cabinet.json": (FORMATS / "1/cabinet.json", lambda game: Credits(game.folder).books),
} | {
    f"replays/000001-{mode}-abcdef.json": (
        FORMATS / sample,
        lambda game, mode=mode: game.saves.peek(f"000001-{mode}-abcdef"),
    )
    for mode, sample in {
        "classic": "2/replay-assisted.json",
        "campaign": "2/replay-goal-puzzle.json",
        "endless": "1/replay-endless.json",
        "versus": "1/replay-versus.json",
        "ladder": "2/replay-ladder.json",
        "online": "2/replay-four.json",
    }.items()
}


def test_every_documented_file_is_among_those_that_are_cut(request):
    page = (request.config.rootpath / "docs/developers/files.md").read_text("utf-8")
    documented = set(re.findall(r"^\| `(\w+\.json)` \|", page, re.MULTILINE))
    assert documented == {name for name in STORED if "/" not in name}


def cuts(file):
    """Leaves the file cut at each byte in turn, and checks that it was set aside and mended."""
    whole = file.read_bytes()
    for length in range(len(whole.rstrip())):
        file.write_bytes(whole[:length])
        aside = file.with_name(f"{file.name}.damaged-1")
        yield aside
        assert list(file.parent.glob("*.damaged-*")) == [aside]
        assert (aside.read_bytes(), file.read_bytes()) == (whole[:length], whole)
        aside.unlink()


@pytest.mark.slow
@pytest.mark.parametrize("name", STORED)
def test_any_kind_of_file_cut_at_any_byte_is_recovered_from_its_spare(tmp_path, quick, name):
    (sample, read), file = STORED[name], tmp_path / name
    file.parent.mkdir(exist_ok=True)
    for copy in (file, spare(file)):
        copy.write_bytes(sample.encode() if isinstance(sample, str) else sample.read_bytes())
    whole = read(Profile(disk, tmp_path))
    assert whole != read(Profile(disk, tmp_path / "empty"))
    for aside in cuts(file):
        again = Profile(disk, tmp_path)
        assert read(again) == whole
        (notice,) = again.folder.notices
        assert aside.name in notice


@pytest.mark.slow
@pytest.mark.parametrize("pattern", ["options.json", "records.json", "replays/*.json"])
def test_cut_at_any_byte_the_last_good_copy_is_recovered(tmp_path, quick, pattern):
    profile = Profile(disk, tmp_path)
    settings.choose(profile.options, "theme", "candy")
    name = play(profile).name
    (file,) = tmp_path.glob(pattern)
    for aside in cuts(file):
        again = Profile(disk, tmp_path)
        assert again.options.value.theme == "candy"
        assert again.records.value == profile.records.value
        assert again.saves.open(name)[1].field.score == 110
        (notice,) = again.folder.notices
        assert aside.name in notice
    assert not Profile(disk, tmp_path).folder.notices


@pytest.mark.slow
@pytest.mark.parametrize("version", ["1", "2"])
def test_a_level_cut_at_any_byte_keeps_its_top_rows_or_is_refused_by_name(tmp_path, version):
    """A level has no spare, since people edit it."""
    sample, file = FORMATS / version / "level.txt", tmp_path / "cut.txt"
    whole, rows = sample.read_bytes(), level_file.load(sample).rows
    for length in range(len(whole)):
        file.write_bytes(whole[:length])
        try:
            left = level_file.load(file).rows
        except BadFile as error:
            assert str(error).startswith(f"{file}: ")
        else:
            assert "/".join(rows).startswith("/".join(left))  # a top row may be a short one
        assert file.read_bytes() == whole[:length]


def test_damaged_files_are_never_overwritten(tmp_path):
    for damage in (b"first", b"second"):
        for name in ("records.json", "records.json.bak"):
            (tmp_path / name).write_bytes(damage)
        play(Profile(disk, tmp_path))
    asides = sorted(path.read_bytes() for path in tmp_path.glob("*.damaged-*"))
    assert asides == [b"first", b"first", b"second", b"second"]
    assert Profile(disk, tmp_path).records.value.best(TULIP) == 110


def test_files_from_a_newer_release_are_left_untouched(tmp_path, monkeypatch):
    monkeypatch.setattr(saved_runs, "KEPT", 0)
    (tmp_path / "replays").mkdir()
    for name in ("options.json", "records.json", "replays/000001-classic-abcdef.json"):
        (tmp_path / name).write_text('{"format": 3, "something": "else"}')
    before = contents(tmp_path)
    profile = Profile(disk, tmp_path)
    settings.choose(profile.options, "theme", "candy")
    play(profile)
    assert before.items() <= contents(tmp_path).items()
    assert profile.records.value.best(TULIP) == 110
    assert ["newer" in notice for notice in profile.folder.notices] == [True] * 3
    assert profile.folder.writer.fault is None


def test_an_unusable_folder_gives_one_notice_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    profile = Profile(disk, tmp_path / "file" / "data")
    names = [play(profile).name for _ in range(3)]
    assert len(profile.folder.notices) == 1
    assert profile.records.value.totals["runs"] == 3
    assert profile.saves.open(names[0])[1].field.score == 110


def test_what_a_full_disk_refused_is_saved_once_there_is_room(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    profile = Profile(disk, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(profile)
    assert contents(tmp_path) == {}
    assert ["No space" in notice for notice in profile.folder.notices] == [True]
    profile.close()
    assert Profile(disk, tmp_path).records.value.best(TULIP) == 110


def test_saving_never_waits_for_the_disk_and_skips_stale_states(tmp_path, monkeypatch):
    ready, written = threading.Event(), []
    monkeypatch.setattr(atomic, "write", lambda path, data: ready.wait() and written.append(data))
    run = Profile(disk, tmp_path).begin(start(TULIP))
    for aim in AIMS * 2:
        run.match.shoot(aim)
        run.keep_up()
    assert written == []
    ready.set()
    run.profile.close()
    assert len(written) <= 4  # two states, each with its spare
    assert len(json.loads(written[-1])["angles"]) == 6


def test_two_copies_at_once_lose_neithers_records(tmp_path):
    code = """
import sys, pathlib
from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.storage.profile import Profile
profile = Profile(disk, pathlib.Path(sys.argv[1]))
print(flush=True); sys.stdin.read()
for index in range(20):
    run = profile.begin(start(Setup(str(index), sys.argv[2], 3 + index % 4)))
    run.match.shoot(0); run.match.end(); profile.close()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    games = [
        subprocess.Popen([sys.executable, "-c", code, tmp_path, difficulty], **pipes)
        for difficulty in ("easy", "hard")
    ]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.close()
    assert [game.wait() for game in games] == [0, 0]
    profile = Profile(disk, tmp_path)
    kept = profile.records.value
    assert (kept.totals["runs"], len(kept.bests), len(profile.saves.names())) == (40, 8, 40)


def test_the_latest_200_are_kept_and_every_record_holder(tmp_path, quick):
    profile = Profile(disk, tmp_path)
    holder = play(profile).name
    names = [play(profile, aims=[0]).name for _ in range(203)]
    assert Profile(disk, tmp_path).saves.names() == [*names[:2:-1], holder]
    assert len(list((tmp_path / "replays").iterdir())) == 2 * 201


def test_a_seed_never_becomes_part_of_a_path(tmp_path):
    setup = Setup("../../escape\x00/<b>")
    name = play(Profile(disk, tmp_path / "a" / "b"), setup).name
    assert not [path for path in tmp_path.rglob("*") if "escape" in path.name]
    assert Profile(disk, tmp_path / "a" / "b").saves.open(name)[1].setup == setup


def test_the_daily_counts_only_on_its_own_day(tmp_path, monkeypatch):
    profile = Profile(disk, tmp_path)
    for today, seed in (("02-27",) * 2, ("02-28",) * 2, ("03-01",) * 2, ("03-01", "02-26")):
        monkeypatch.setattr(replay_file, "today", lambda day=today: f"2027-{day}")
        play(profile, Setup(f"2027-{seed}", "normal", 5))
    kept = profile.records.value
    assert list(kept.daily) == ["2027-02-27", "2027-02-28", "2027-03-01"]
    assert [kept.streak(f"2027-03-0{day}") for day in (1, 2, 3)] == [3, 3, 0]


@pytest.mark.parametrize(
    ("more", "named"),
    [("", None), (', "music": 99', "music must be"), (', "gide": "off"', '"gide" is not')],
)
def test_the_good_options_apply_and_one_notice_names_the_bad(tmp_path, more, named):
    (tmp_path / "options.json").write_text(f'{{"theme": "candy"{more}}}')
    profile = Profile(disk, tmp_path)
    assert profile.options.value == Options(theme="candy")
    settings.choose(profile.options, "rumble", False)
    profile.close()
    assert [named in notice for notice in profile.folder.notices] == [True] * bool(named)
    assert Profile(disk, tmp_path).options.value == Options(theme="candy", rumble=False)


def test_deleting_the_records_resets_them(tmp_path):
    play(Profile(disk, tmp_path))
    for file in tmp_path.glob("records.json*"):
        file.unlink()
    for _ in range(2):
        profile = Profile(disk, tmp_path)
        assert profile.records.value == Records()
        play(profile, end=False)


def test_format_1_still_opens(tmp_path):
    profile = Profile(disk, shutil.copytree(FORMATS / "1", tmp_path / "data"))
    assert not profile.folder.notices
    assert profile.options.value == Options(theme="candy", music=4, symbols=True, guide="off")
    name = "000001-classic-0a1b2c"
    assert profile.records.value == Records(
        {"classic/1/normal/4": Best(110, "Normal · 4 colors", name)},
        {"2026-12-25": Best(30, "Normal · 5 colors", "000002-classic-3d4e5f")},
        dict(zip(records.TOTALS, (2, 0, 4, 11, 0, 140), strict=True)),
        (name, "000002-classic-3d4e5f"),
    )
    assert replay_file.load(FORMATS / "1" / "replay.json")[1].result() == {
        **{"outcome": "playing", "score": 110, "shots": 3, "matched": 8, "dropped": 0},
        "descents": 0,
        "field": "223333224 33221111 114433222 44112244 224422442 11114444 ....3311.".split(),  # noqa: SIM905
    }
    for file in FORMATS.glob("*/replay-*.json"):
        claimed, match = replay_file.load(file)
        assert (match.field.score, match.outcome) == (claimed.score, claimed.outcome)
