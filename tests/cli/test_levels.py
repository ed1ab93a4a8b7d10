import errno
import json
from dataclasses import replace
from pathlib import Path

import pytest

from bubble_pop.bot import solver
from bubble_pop.cli import main
from bubble_pop.content import campaign_route
from bubble_pop.rules import start
from bubble_pop.runner.computer import solve
from bubble_pop.storage import (
    atomic,
    campaign_levels,
    coop_levels,
    coop_proofs,
    level_file,
    replay_file,
)
from bubble_pop.storage.replay_file import Recording
from tests.bot.test_solver import WALLED
from tests.storage.test_levels import FILE, LEVEL, SET


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Makes a campaign of one level."""
    monkeypatch.setattr(campaign_levels, "FOLDER", tmp_path)
    monkeypatch.setattr(campaign_route, "NUMBERS", range(1, 2))

    def ship(level, match):
        campaign_levels.file(1).write_text(level_file.to_text(level))
        replay_file.save(tmp_path / "001.json", Recording.of(match, ""))

    return ship


@pytest.fixture
def source(tmp_path):
    (tmp_path / "my set").write_text(SET)
    return tmp_path / "my set"


def test_solve_writes_a_replay_that_verifies(run, tmp_path):
    file = tmp_path / "run.json"
    status, [solved], err = run("solve", "--seed", "tulip", "--colors", 3, "--record", file)
    assert (status, solved["outcome"], solved.pop("seed"), err) == (0, "cleared", "tulip", [])
    assert run("verify", file) == (0, [solved], [])


def test_solve_writes_nothing_if_it_finds_nothing(run, tmp_path, monkeypatch):
    monkeypatch.setattr(solver, "MOST_SHOTS", 1)
    status, out, [line] = run("solve", "--seed", "tulip", "--record", tmp_path / "run.json")
    assert (status, out, list(tmp_path.iterdir())) == (1, [], [])
    assert "tulip" in line


@pytest.mark.parametrize(
    ("option", "value"), [("--mode", "endless"), ("--mode", "versus"), ("--record", "no/such.json")]
)
def test_solve_refuses_before_it_searches(run, option, value):
    status, out, [line] = run("solve", option, value)
    assert (status, out, str(Path(value)) in line) == (2, [], True)


def test_check_goes_on_and_exits_with_the_highest_status(run, tmp_path):
    walled, bad = tmp_path / "walled.txt", tmp_path / "bad.txt"
    walled.write_text(level_file.to_text(WALLED))
    bad.write_text("123456789")
    status, [line], err = run("levels", "check", FILE)
    assert (status, err) == (0, [])
    assert {
        "name": "Chandelier",
        "bubbles": 12,
        "par": 6,
        "clearable": True,
    }.items() <= line.items()
    assert run("levels", "check", walled, FILE)[0] == 1
    status, out, err = run("levels", "check", bad, tmp_path / "missing", walled, FILE)
    assert (status, [line["clearable"] for line in out], len(err)) == (2, [False, True], 3)
    assert "bad.txt: line 1: unknown symbol '9'" in err[0]


def test_check_lists_the_campaign_in_the_order_of_play_with_its_goals(run):
    status, out, _ = run("levels", "check")
    assert (status, len(out), all(line["clearable"] for line in out)) == (0, 180, True)
    assert [line["goal"] for line in out[2:6]] == ["clear", "rescue", "clear", "puzzle"]


@pytest.mark.parametrize("number", [121, 125, 123, 130])
@pytest.mark.slow
def test_check_solves_each_goal_afresh(run, number):
    status, [line], err = run("levels", "check", campaign_levels.file(number))
    assert (status, err, line["goal"]) == (0, [], campaign_levels.level(number).goal)


def test_check_shows_a_bar_for_many_levels(run):
    status, out, err = run("levels", "check", *[FILE] * 20)
    assert (status, len(out), "Checking" in "".join(err)) == (0, 20, True)


def test_check_proves_the_campaign_by_its_stored_solutions(run, ship, tmp_path):
    level = replace(LEVEL, number=1)
    ship(level, solve(level))
    assert run("levels", "check")[::2] == (0, [])

    for wrong in (start(level), solve(replace(level, seed="another deal"))):
        ship(level, wrong)
        status, [line], [why] = run("levels", "check")
        assert (status, line["clearable"], "does not clear" in why) == (1, False, True)

    tight = replace(level, rows=("112233445",), par=1)
    ship(tight, solve(tight))
    status, [line], [why] = run("levels", "check")
    assert (status, line["clearable"], "but par is 1" in why) == (1, True, True)

    (tmp_path / "001.json").unlink()
    assert run("levels", "check")[:2] == (2, [])


def test_import_writes_playable_levels_and_can_be_repeated(run, source, tmp_path):
    folder = tmp_path / "new" / "levels"
    status, out, err = run("levels", "import", source, folder)
    assert (status, [line["name"] for line in out], err) == (0, ["My set 1", "My set 2"], [])
    files = sorted(folder.iterdir())
    assert [file.name for file in files] == ["my-set-001.txt", "my-set-002.txt"]
    assert run("levels", "check", *files)[0] == 0
    assert run("levels", "import", source, folder) == (0, out, [])


def test_import_writes_nothing_if_a_different_file_is_in_the_way(run, source, tmp_path):
    mine = tmp_path / "my-set-002.txt"
    mine.write_text("my work")
    status, out, [line] = run("levels", "import", source, tmp_path)
    assert (status, out, "my-set-002.txt: a different file" in line) == (2, [], True)
    assert (mine.read_text(), sorted(tmp_path.iterdir())) == ("my work", [source, mine])


def test_import_writes_the_sound_levels_and_names_each_bad_one(run, source, tmp_path):
    source.write_text("00000000\n\n--------\n0------\n\n11111111\n\n9")
    status, out, err = run("levels", "import", source, tmp_path / "levels")
    assert (status, [line["name"] for line in out]) == (2, ["My set 1", "My set 3"])
    assert len(list((tmp_path / "levels").iterdir())) == len(err) == 2
    assert "my set: line 4: bubble 1 is floating" in err[0]
    assert "level 4 is left out" in err[1]


def test_import_writes_nothing_from_what_is_no_set(run, source, tmp_path):
    source.write_text("Dear Sir,\n\nThank you.")
    status, _, [line] = run("levels", "import", source, tmp_path / "levels")
    assert (status, "my set: line 1:" in line, list(tmp_path.iterdir())) == (2, True, [source])


def test_import_keeps_accents_however_they_are_spelt(run, source, tmp_path):
    source = source.rename(tmp_path / "E\u0301te\u0301")
    assert run("levels", "import", source, tmp_path / "levels")[1][0]["name"] == "Été 1"


def test_check_warns_of_a_likely_misreading(run, tmp_path):
    (tmp_path / "a.txt").write_text("seed: tulip\n...33...")
    status, _, [line] = run("levels", "check", tmp_path / "a.txt")
    assert (status, "a.txt: warning: line 1" in line) == (0, True)


def test_import_refuses_a_file_as_its_folder(run, source):
    assert run("levels", "import", source, source) == (
        2,
        [],
        [f"bubble-pop: {source}: not a folder"],
    )


def test_import_says_how_far_it_got_when_the_disk_fills(run, source, tmp_path, monkeypatch):
    def write(path, data):
        if path.name.endswith("2.txt"):
            raise OSError(errno.ENOSPC, "No space left on device")
        path.write_bytes(data)

    monkeypatch.setattr(atomic, "write", write)
    status, _, [line] = run("levels", "import", source, tmp_path / "levels")
    assert (status, "No space left on device (1 of 2 files" in line) == (2, True)


def wide(tmp_path, *rows):
    file = tmp_path / "wide.txt"
    file.write_text("\n".join(["format: 3", "mode: coop", *rows]))
    return file


@pytest.mark.slow
def test_check_proves_a_wide_level_whose_anchors_need_two_players(run, tmp_path):
    status, [line], err = run("levels", "check", wide(tmp_path, "." * 17, "...&xxxxxxxx&..."))
    assert (status, line["clearable"], line["shots"], err) == (0, True, 2, [])


@pytest.mark.slow
def test_check_says_for_how_many_it_found_no_way(run, tmp_path):
    file = wide(tmp_path, "goal: rescue", "ox" + "." * 13 + "x1", "x" + "." * 14 + "x")
    status, [line], [err] = run("levels", "check", file)
    assert (status, line["clearable"], line["shots"]) == (1, False, None)
    assert err.endswith("the solver found no way to clear it (for 2 players)")


@pytest.mark.parametrize("turns", [None, "1f0", "9f0", "1f999"])
def test_check_plays_the_stored_proofs_of_coop(run, tmp_path, monkeypatch, turns):
    monkeypatch.setattr(coop_levels, "NUMBERS", (1,))
    if turns:
        (tmp_path / "proofs.txt").write_text(f"{coop_proofs.FILE.read_text()}01/4 {turns}\n")
        monkeypatch.setattr(coop_proofs, "FILE", tmp_path / "proofs.txt")
    status, [line], err = run("levels", "check", "--coop")
    assert (status, line["name"], line["clearable"]) == (bool(turns), "Two Hearts", not turns)
    assert [one.endswith("clear this level (for 4 players)") for one in err] == [True] * bool(turns)


@pytest.mark.parametrize("more", ["--puzzles", "wide.txt"])
def test_check_takes_nothing_more_with_coop(run, more):
    status, lines, [err] = run("levels", "check", "--coop", more)
    assert (status, lines) == (2, []) and "takes no FILE or --puzzles" in err


@pytest.mark.slow
def test_solve_wins_the_next_level_of_coop(run, tmp_path):
    file = tmp_path / "run.json"
    status, [solved], _ = run("solve", "--mode", "coop", "--data-dir", tmp_path, "--record", file)
    assert (status, solved["outcome"], run("verify", file)[0]) == (0, "cleared", 0)
