import json

import pytest

from bubble_pop.cli import main
from bubble_pop.rules import Setup, start
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.storage import replay_file


def saved(path, setup, aims=()):
    match = start(setup)
    for aim in aims:
        match.shoot(aim)
    replay_file.save(path, replay_file.Recording.of(match, ""))
    return str(path)


def test_it_prints_one_line_in_a_replays_degrees(tmp_path, capsys):
    aims = [655, -655, 5, 305, -305, 5]
    assert main(["review", saved(tmp_path / "run.json", Setup("tulip"), aims)]) == 0
    out, err = capsys.readouterr()
    found = json.loads(out)
    assert (out.count("\n"), err) == (1, "")
    assert 0 <= found["accuracy"] < 80
    assert 1 <= len(found["moments"]) <= 3
    for moment in found["moments"]:
        assert moment["played"] == aims[moment["move"] - 1] / 10
        assert -70 <= moment["better"] <= 70
        assert moment["why"].endswith(".")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("none", "none"), ("text", "text"), ("versus", "solo runs"), ("empty", "no shots")],
)
def test_a_file_that_it_cannot_review_gets_one_line(tmp_path, capsys, name, cause):
    (tmp_path / "text").write_text("hello")
    saved(tmp_path / "versus", VersusSetup("tulip"))
    saved(tmp_path / "empty", Setup("tulip"))
    assert main(["review", str(tmp_path / name)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), cause in err) == ("", 1, True)
