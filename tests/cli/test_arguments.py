import argparse

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.cli import arguments, main
from bubble_pop.storage.profile import Profile

# Each command with only what it requires, and the names that this fills.
BAREST = {
    "": set(),
    "a.txt": {"command", "file"},
    "verify a": {"command", "files"},
    "review a": {"command", "file"},
    "watch a": {"command", "file"},
    "gif a b": {"command", "file", "out"},
    "solve": {"command"},
    "autoplay": {"command"},
    "levels check": {"command", "job"},
    "levels import a b": {"command", "job", "file", "folder"},
    "edit": {"command"},
    "serve": {"command"},
    "join a": {"command", "invitation"},
    "bench": {"command"},
    "doctor": {"command"},
}


@pytest.mark.parametrize(("line", "filled"), BAREST.items(), ids=list(BAREST))
def test_an_argument_that_is_left_out_has_no_value(line, filled):
    args = arguments.parse(line.split())
    assert {name for name, value in vars(args).items() if value} == filled
    assert argparse.SUPPRESS not in repr(args)


def test_that_is_every_command(capsys):
    main(["juggle"])
    offered = capsys.readouterr().err.partition("choose from ")[2].partition(")")[0]
    tried = {line.partition(" ")[0] for line in BAREST} - {"", "a.txt"}
    assert set(offered.replace("'", "").split(", ")) == tried


def test_edit_with_no_file_saves_a_new_level_in_my_levels(tmp_path, monkeypatch):
    def paint_and_save(app):
        app.stack.scene.sketch.paint(0, 2, mirrored=False)
        app.stack.scene.on_save()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bubble_pop.backend.pygame.loop.run", paint_and_save)
    assert main(["edit", "--size", "360x640", "--data-dir", "data"]) == 0
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == []
    assert [file.name for file in Profile(disk, tmp_path / "data").own_levels.files()] == [
        "my-level-1.txt"
    ]
