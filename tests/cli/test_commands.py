import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image

from bubble_pop import __version__, bench
from bubble_pop.backend.pygame import disk
from bubble_pop.cli import main
from bubble_pop.rules import Setup
from bubble_pop.scenes.button_menus import Pause
from bubble_pop.scenes.cabinet.attract_title import AttractTitle
from bubble_pop.scenes.menus.home import Home
from bubble_pop.storage import level_codes, level_file
from bubble_pop.storage.profile import Profile
from tests.strategies import FORMATS, RUNS

NARROW_LEVEL, WIDE_LEVEL = FORMATS / "1" / "level.txt", FORMATS / "3" / "level-coop.txt"
EXAMPLE = FORMATS / "1" / "replay.json"


def edited(folder, name, **changes):
    (folder / name).write_text(json.dumps(json.loads(EXAMPLE.read_text()) | changes))
    return str(folder / name)


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Runs the command, with `act` in place of the player."""

    def launch(*arguments, act=lambda stack: None):
        flows = []
        monkeypatch.setattr(
            "bubble_pop.backend.pygame.loop.run",
            lambda app: flows.append(app.flow) or act(app.stack),
        )
        status = main([*arguments, "--size", "360x640", "--data-dir", str(tmp_path / "data")])
        return status, flows[0].stack

    return launch


def test_verify_agrees_with_every_worked_run(tmp_path, capsys):
    files = [
        edited(tmp_path, f"{i}.json", **run, angles=[shot["angle"] for shot in run["shots"]])
        for i, run in enumerate(RUNS)
    ]
    assert main(["verify", *files]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert printed == [run["result"] for run in RUNS]


def test_verify_goes_on_and_exits_with_the_highest_status(tmp_path, capsys):
    honest = edited(tmp_path, "honest.json", score=110, ended=True)
    liar = edited(tmp_path, "liar.json", score=120)
    assert main(["verify", honest]) == 0
    assert json.loads(capsys.readouterr().out)["outcome"] == "ended"
    assert main(["verify", liar, honest]) == 1
    capsys.readouterr()
    assert main(["verify", str(tmp_path / "no\nsuch"), liar, str(tmp_path), honest]) == 2
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), len(err.splitlines())) == (2, 3)
    assert "liar.json: claims a score of 120, but earns 110" in err


@pytest.mark.parametrize(
    "arguments",
    [
        *(["--colors", "7"], ["--difficulty", "mild"], ["--seed", " "], ["--seed", "x" * 97]),
        *(["--seed", "\udcff"], ["--size", "big"], ["--size", "0x0"], ["--theme", "dark"]),
        *(["--nonsense"], ["juggle"], ["verify"], ["--resume", "--seed", "a"], ["--record", "."]),
        *(["--record", "no/such/folder/run.json"], ["watch", "nothing.json"], ["--data-dir", ""]),
        *(["gif", str(EXAMPLE), str(EXAMPLE)], ["--record", "x" * 300]),
    ],
    ids=lambda arguments: ascii(arguments)[:40],
)
def test_a_bad_argument_is_one_line_and_status_2(arguments, capsys, monkeypatch):
    monkeypatch.setattr(
        "bubble_pop.backend.pygame.loop.run", lambda _: pytest.fail("the game began")
    )
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)


@pytest.mark.skipif(
    sys.platform != "linux" or os.access("/dev/dri", os.F_OK), reason="has a screen"
)
def test_no_display_is_one_line_and_status_2(tmp_path):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "bubble_pop", "--data-dir", tmp_path]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=30, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "no display" in done.stderr


def test_plain_pygame_is_noticed(monkeypatch, capsys, tmp_path):
    monkeypatch.delattr(pygame, "IS_CE")
    assert main(["--data-dir", str(tmp_path)]) == 2
    assert "pip install pygame-ce" in capsys.readouterr().err


def test_any_setup_option_skips_the_menus(launch):
    assert isinstance(launch()[1].scene, Home)
    assert launch("--seed", " tulip ")[1].scene.match.setup == Setup("tulip", "normal", 4)
    assert launch("--difficulty", "hard")[1].scene.match.setup.key == "classic/1/hard/4"
    assert launch("--colors", "6")[1].scene.match.setup.key == "classic/1/normal/6"
    assert launch("--mode", "classic")[1].scene.match.setup.key == "classic/1/normal/4"
    options = launch("--theme", "candy", "--mute")[1].stage.options
    assert (options.theme, options.music, options.effects) == ("candy", 0, 0)
    assert isinstance(launch("--resume")[1].scene, Home)


def test_each_mode_and_the_cabinet_open_from_the_command_line(launch):
    assert launch("--mode", "campaign")[1].scene.match.setup.number == 1
    assert (
        launch("--mode", "endless", "--difficulty", "hard")[1].scene.match.setup.key
        == "endless/1/hard"
    )
    assert launch("--mode", "versus")[1].scene.match.setup.key == "versus/1/normal/4"
    cabinet = launch("--cabinet", "--rotate", "90")[1]
    assert (type(cabinet.scene), cabinet.stage.screen.size) == (AttractTitle, (640, 360))


def test_edit_opens_a_level_and_saves_to_it(launch, tmp_path, capsys):
    def paint(stack):
        stack.scene.sketch.paint(0, 2, mirrored=False)
        stack.scene.sketch.save()

    file = tmp_path / "kite.txt"
    file.write_text("name: Kite\n...11....")
    assert launch("edit", str(file), act=paint)[0] == 0
    assert (level_file.load(file).name, level_file.load(file).rows) == ("Kite", ("2..11....",))
    file.write_text("11")
    assert (main(["edit", str(file)]), file.read_text()) == (2, "11")
    assert "kite.txt: line 1" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["classic", "versus", "endless"])
def test_the_benchmarks_replays_still_hold(name):
    assert main(["verify", str(Path(bench.__file__).with_name(f"{name}.json"))]) == 0


@pytest.mark.slow
def test_bench_prints_its_figures_as_json(capsys):
    assert main(["bench", "--json", "--size", "640x480"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["renderer"] == "software"
    assert sum(figure["value"] > 0 and bool(figure["floor"]) for figure in report["figures"]) == 32


def test_a_crash_saves_the_run_and_says_where_the_log_is(launch, tmp_path, capsys):
    def crash(stack):
        stack.scene.match.shoot(314)
        raise ZeroDivisionError("oops")

    assert launch("--seed", "tulip", act=crash)[0] == 1
    (log,) = (tmp_path / "data").glob("crash-2*.log")
    (line,) = capsys.readouterr().err.splitlines()
    assert str(log) in line
    assert "ZeroDivisionError: oops" in log.read_text()
    stack = launch("--resume")[1]
    assert isinstance(stack.scene, Pause)
    assert stack.under.match.field.shots == 1


def test_a_record_that_cannot_be_written_is_one_line_and_status_2(
    launch, tmp_path, monkeypatch, capsys
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert launch("--seed", "tulip", "--record", str(tmp_path / "run.json"))[0] == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("run.json: No space left on device")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["verify", EXAMPLE, EXAMPLE], ["--help"]], ids=len)
def test_so_is_standard_output_on_a_full_disk(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "bubble_pop", *arguments]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 2
    assert done.stderr == "bubble-pop: standard output: No space left on device\n"


def test_watching_leaves_nothing_behind(launch, tmp_path):
    assert len(launch("watch", str(EXAMPLE))[1].scene.runner.replay.moves) == 3
    assert Profile(disk, tmp_path / "data").saves.names() == []


def test_a_file_in_place_of_a_command_is_opened(launch, tmp_path):
    assert len(launch(str(EXAMPLE), "--mute")[1].scene.runner.replay.moves) == 3
    (level := tmp_path / "Kite.TXT").write_text("11.......")
    assert launch("--theme", "candy", str(level))[1].scene.heading == "Kite"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere.txt"], "nowhere.txt: No such file"),
        (["verfy"], "invalid choice: 'verfy'"),
        ([str(EXAMPLE), "--resume"], "together with --resume"),
        ([str(EXAMPLE), "--mode", "coop"], "together with --mode"),
        ([str(NARROW_LEVEL), "--mode", "campaign"], "together with --mode"),
        ([str(WIDE_LEVEL), "--mode", "coop-endless"], "together with --mode"),
        (
            [str(WIDE_LEVEL), "--mode", "classic"],
            "this level is 17 cells wide, and --mode classic is played 9 wide: drop --mode",
        ),
        (
            [level_codes.to_code(level_file.load(NARROW_LEVEL)), "--mode", "coop"],
            "this level is 9 cells wide, and --mode coop is played 17 wide: drop --mode",
        ),
    ],
)
def test_one_that_cannot_be_opened_is_one_line(arguments, cause, capsys):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_wide_level_is_opened_as_a_file_or_a_code_and_edited(launch):
    code = level_codes.to_code(level_file.load(WIDE_LEVEL))
    for arguments in ([str(WIDE_LEVEL), "--mode", "coop"], [code]):
        assert launch(*arguments)[1].scene.draft.width == 17
    assert launch("edit", str(WIDE_LEVEL))[1].scene.sketch.draft.width == 17


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"bubble-pop {__version__}\n"


def test_gif(tmp_path, capsys):
    out = tmp_path / "run.gif"
    assert main(["gif", edited(tmp_path, "one.json", angles=[31.4]), str(out)]) == 0
    printed = capsys.readouterr()
    assert (printed.out, "1/1" in printed.err) == ("", True)
    with Image.open(out) as film:
        first = film.convert("RGB")
        assert (film.size, film.n_frames > 40) == ((360, 640), True)
        film.seek(film.n_frames - 1)
        last = film.convert("RGB")
    assert first.tobytes() != last.tobytes()
    assert last.getpixel((60, 420)) == pytest.approx((192, 192, 255), abs=8)  # the empty pane


def test_a_gif_of_just_some_moves(tmp_path, capsys):
    def ends(*part):
        out = tmp_path / "part.gif"
        assert main(["gif", str(EXAMPLE), str(out), "--size", "200x300", *part]) == 0
        with Image.open(out) as film:
            return [
                film.seek(at) or np.asarray(film.convert("RGB"), int)
                for at in (0, film.n_frames - 1)
            ]

    (start, middle), (again, _) = ends("--to", "1"), ends("--from", "2", "--to", "2")
    assert np.abs(again - middle)[:150].mean() < np.abs(again - start)[:150].mean()
    assert main(["gif", str(EXAMPLE), str(tmp_path / "no.gif"), "--from", "4"]) == 2
    assert capsys.readouterr().err.endswith("--from 4 is after the last move, 3\n")


def test_versus_for_four_with_chains_is_ready_to_fire_and_verifies(launch, tmp_path, capsys):
    file = str(tmp_path / "four.json")
    flags = ("--mode", "versus", "--players", "4", "--chains", "--record", file)
    _, stack = launch(*flags, act=lambda stack: [stack.tick() for _ in range(400)])
    match = stack.scene.match
    assert (match.tick, match.setup.people, match.setup.chains) == (400, 1, True)
    assert main(["verify", file]) == 0
    assert json.loads(capsys.readouterr().out)["players"] == [
        {"score": side.score, "wins": 0, "field": side.board.rows()} for side in match.sides
    ]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 5}, "players must be 2, 3 or 4, not 5"),
        ({"teams": ["red"] * 4}, "there must be at least two teams"),
        ({"teams": ["red", "blue"]}, "each of the 4 players needs one team, but the list has 2"),
        ({"characters": ["tux"] * 4}, "inka or gulp, not 'tux'"),
        ({"friends": 4}, "friends must be 0, 1, 2 or 3, not 4"),
        ({"rules": 1}, "need rules 2"),
        ({"rules": 4}, "is from a newer release"),
        ({"rules": 3, "rule": "golf"}, "rule must be survival or race, not 'golf'"),
        ({"rules": 3, "rulle": "survival"}, 'is "rulle" a misspelling?'),
        ({"mode": "ladder"}, "the ladder is for one person against one rival"),
    ],
)
def test_a_bad_setup_of_versus_is_one_clear_line(tmp_path, capsys, changes, cause):
    good = json.loads((FORMATS / "2" / "replay-four.json").read_text())
    (tmp_path / "bad.json").write_text(json.dumps(good | changes))
    assert main(["verify", str(tmp_path / "bad.json")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    "flags", [["--players", "5"], ["--mode", "endless", "--chains"], ["--resume", "--players", "3"]]
)
def test_flags_that_make_no_match_are_one_line(flags, capsys):
    assert main(flags) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "--players" in line


def test_puzzles_open_on_a_laptop_and_not_on_a_cabinet(launch, tmp_path, capsys):
    record, setups = str(tmp_path / "run.json"), []
    launch(
        "--mode", "puzzles", "--record", record, act=lambda s: setups.append(s.scene.match.setup)
    )
    assert [setup.kind for setup in setups] == ["rated"]
    assert main(["verify", record]) == 0
    assert main(["--cabinet", "--mode", "puzzles", "--data-dir", str(tmp_path)]) == 2
    assert "cabinet" in capsys.readouterr().err
