import json
import shutil

import pytest

from bubble_pop.cli import main
from bubble_pop.rules.modes import MODES
from tests.strategies import FORMATS


def autoplay(tmp_path, capsys, *arguments):
    """What it prints, once `verify` has printed the same; and its replay."""
    file = tmp_path / "run.json"
    kept = ["--record", str(file), "--data-dir", str(tmp_path / "data")]
    assert main(["autoplay", "--seed", "tulip", *arguments, *kept]) == 0
    printed = capsys.readouterr().out
    assert (main(["verify", str(file)]), capsys.readouterr().out) == (0, printed)
    return json.loads(printed), json.loads(file.read_text())


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_is_played_to_an_end(tmp_path, capsys, mode):
    result, replay = autoplay(tmp_path, capsys, "--mode", mode, "--bot", "normal")
    assert (replay["mode"], replay.get("rule", "race")) == (mode, "race")
    assert result["outcome"] != "playing"
    assert result["shots"] > 0


def test_a_rule_alone_means_versus_and_a_seed_gives_the_same_match(tmp_path, capsys):
    result, replay = autoplay(tmp_path, capsys, "--rule", "survival", "--bot", "easy")
    assert (replay["mode"], replay["rules"], replay["rule"]) == ("versus", 3, "survival")
    assert {one["by"] for one in result["rounds"]} == {"knock-out"}
    assert autoplay(tmp_path, capsys, "--rule", "survival", "--bot", "easy")[0] == result


def test_a_difficulty_sets_the_other_seats_of_versus(tmp_path, capsys):
    result, _ = autoplay(
        tmp_path, capsys, "--players", "2", "--bot", "easy", "--difficulty", "hard"
    )
    assert result["wins"] == [0, 2]


def test_co_op_plays_its_next_level_with_so_many_launchers_and_has_no_review(tmp_path, capsys):
    (tmp_path / "data").mkdir()
    shutil.copy(FORMATS / "3" / "coop.json", tmp_path / "data")
    result, replay = autoplay(tmp_path, capsys, "--mode", "coop", "--players", "4")
    assert (replay["number"], replay["players"], replay["friends"]) == (4, 4, 0)
    shots = [player["shots"] for player in result["players"]]
    assert (len(shots), sum(shots)) == (4, result["shots"])
    assert main(["review", str(tmp_path / "run.json")]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_character_or_a_depth_alone_means_an_expedition(tmp_path, capsys):
    result, replay = autoplay(tmp_path, capsys, "--character", "Tuck", "--depth", "11")
    assert (replay["mode"], replay["character"], replay["depth"]) == ("expedition", "tuck", 11)
    assert {"outcome", "stops", "charms"} <= set(result)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("autoplay --mode endless --rule survival", "--rule sets up a new match"),
        ("autoplay --mode ladder --players 3", "--players and --chains set up a new match"),
        ("autoplay --rule golf", "invalid choice: 'golf'"),
        ("autoplay --record nowhere/run.json", "its folder is missing"),
        ("autoplay --depth 12", "'12' is not a whole number from 1 to 11"),
        ("autoplay --mode classic --depth 2", "--character and --depth set up a new run"),
        ("--resume --character tuck", "--character and --depth set up a new run"),
        ("--cabinet --depth 2", "--mode expedition is not played on a cabinet"),
        ("solve --mode expedition", "expedition has no one field to clear"),
        ("solve --mode coop-endless", "coop-endless has no one field to clear"),
        ("--mode coop --chains", "--players and --chains set up a new match"),
        ("--mode coop-endless --rule race", "--rule sets up a new match"),
        ("--resume --mode coop --players 3", "drop --players"),
        ("--mode coop --players 5", "invalid choice: 5"),
        ("--resume --rule race", "--rule sets up a new match"),
    ],
)
def test_a_bad_flag_is_one_clear_line(capsys, line, cause):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, len(printed.err.splitlines())) == ("", 1)
    assert cause in printed.err
