import pytest

from bubble_pop.app import TICK
from bubble_pop.backend.pygame import disk
from bubble_pop.cli import main
from bubble_pop.storage.profile import Profile


@pytest.fixture
def launch(tmp_path, monkeypatch):
    def a_second(app):
        for _ in range(60):
            app.frame(TICK)

    monkeypatch.setattr("bubble_pop.backend.pygame.loop.run", a_second)
    usual = ["--size", "360x640", "--data-dir", str(tmp_path / "data")]
    return lambda *flags: main([*usual, *map(str, flags)])


def test_what_is_said_is_added_to_the_file_and_speaking_lasts_for_one_launch(launch, tmp_path):
    (said := tmp_path / "said.txt").write_text("Kept\n")
    assert launch("--speak", "--language", "ru", "--transcript", said) == 0
    first, *lines = said.read_text("utf-8").splitlines()
    assert first == "Kept" and "Играть" in " ".join(lines)

    assert Profile(disk, tmp_path / "data").options.value.by_ear == "auto"
    assert launch("--transcript", said) == 0
    assert said.read_text("utf-8").splitlines() == [first, *lines]


def test_a_transcript_that_cannot_be_written_is_refused_by_name(launch, tmp_path, capsys):
    assert launch("--speak", "--transcript", tmp_path / "gone" / "said.txt") == 2
    assert "said.txt" in capsys.readouterr().err
