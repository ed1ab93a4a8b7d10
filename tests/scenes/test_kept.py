"""Continue, Replays and Records on the screen."""

import driver
import pygame
import pytest

from bubble_pop.rules import Setup
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes.button_menus import Pause
from bubble_pop.scenes.results import Results
from bubble_pop.storage import replay_file
from tests.rig import TULIP, Keys, Mouse, Stick
from tests.strategies import FORMATS


def three_shots(rig, setup=TULIP):
    rig.play(setup)
    for aim in (314, -313, 210):
        Mouse(rig).shoot(aim)
        rig.land()
    return rig.match


def test_continue_is_where_the_run_was_left(boot):
    left = three_shots(boot())
    rig = boot()
    Keys(rig).pick("Continue")
    assert isinstance(rig.scene, Pause)
    Keys(rig).pick("Resume")
    assert (rig.match.result(), rig.aim) == (left.result(), 210)
    assert (rig.match.field.launcher.current, rig.match.field.launcher.next) == (
        left.field.launcher.current,
        left.field.launcher.next,
    )
    Mouse(rig).finish(well=True)
    rig = boot()
    assert len(rig.stage.profile.saves.names()) == 1
    Keys(rig).pick("Continue")  # with nothing unfinished, what the win led to
    assert (rig.match.setup.key, rig.playing) == ("classic/1/normal/5", True)


def test_a_winning_shot_that_was_in_the_air_still_wins(boot):
    rig = boot()
    play = rig.play(Setup("tulip", "easy", 3))
    for aim in (-261, -700, -26, -281, 193, -267, 110, -408, -209, -700):
        rig.land()
        driver.fire(play, aim)
    rig = boot()
    Keys(rig).pick("Continue")
    rig.until(lambda: isinstance(rig.scene, Results))
    assert rig.stage.profile.records.value.best(play.match.setup) == 720
    assert (rig.heading, rig.scene.score) == ("Field cleared!", 720)


def test_ending_a_restarted_run_leaves_nothing_to_continue(rig):
    three_shots(rig)
    for label in ("Restart", "End run"):
        Keys(rig).pause()
        Keys(rig).pick(label)
    profile = rig.stage.profile
    assert (profile.saves.save(), profile.records.value.totals["runs"]) == (None, 0)


def test_a_displaced_run_can_be_continued_from_the_replays(rig):
    first = three_shots(rig)
    three_shots(rig, Setup("another", "hard"))
    rig.flow.go_home()
    stick = Stick(rig)
    stick.pick("Records")
    stick.pick("Replays")
    rig.settle()
    for action in ("down", "fire"):  # the second, which is the older
        stick.tap(action)
    rig.settle()
    stick.tap("down")
    stick.pick("Continue this run")
    stick.pick("Resume")
    assert rig.match.result() == first.result()
    stick.shoot(0)
    rig.flow.go_home()
    stick.pick("Continue")
    assert rig.match.setup == TULIP


def test_a_record_opens_its_replay_which_steps_both_ways(rig):
    replay = Replay.of(three_shots(rig))
    keys = Keys(rig)
    keys.pause()
    for label in ("End run", "Home", "Records", "Classic", "Normal · 4 colors"):
        keys.pick(label)
    for key, shots in (("right", 1), ("right", 2), ("left", 1), ("left", 0), ("left", 0)):
        keys.tap(key)
        rig.wait(100)
        assert rig.match.field.board.rows() == replay.play(shots).field.board.rows()
        assert rig.match.field.shots == shots
    keys.tap("fire")
    rig.until(lambda: rig.heading == "Replay")
    assert (rig.match.outcome, rig.match.field.score) == ("ended", 110)
    keys.pick("Try this seed")
    assert (rig.match.setup, rig.match.moves) == (TULIP, [])
    assert rig.stage.profile.records.value.totals["runs"] == 1  # watching counts for nothing


@pytest.mark.parametrize(("presses", "ticks"), [(0, 10), (1, 20), (2, 40), (3, 5)])
def test_replay_speeds(rig, presses, ticks):
    rig.flow.watching.open(replay_file.load(FORMATS / "1/replay.json")[0].replay)
    for _ in range(presses):
        Keys(rig).tap("up")
    before = rig.match.tick
    rig.wait(10)
    assert rig.match.tick - before == ticks


def test_dropping_a_file_on_the_window(rig, tmp_path):
    playing = three_shots(rig, Setup("mine"))
    (tmp_path / "bad.json").write_text("{")
    rig.post(pygame.DROPFILE, file=str(tmp_path / "bad.json"))
    rig.wait()
    assert rig.stage.notices.showing.startswith("bad.json: line 1")
    rig.post(pygame.DROPFILE, file=str(FORMATS / "1/replay.json"))
    rig.until(lambda: rig.heading == "Replay")
    assert rig.match.field.score == 110
    assert "Continue this run" not in [widget.label for widget in rig.scene.widgets]
    Keys(rig).pick("Close replay")
    assert isinstance(rig.scene, Pause)
    assert rig.match is playing


def test_the_daily(rig):
    for label in ("Solo", "Daily", "Play today"):
        Keys(rig).pick(label)
    assert rig.scene.hud.about()[0] == "Daily"
    assert rig.match.setup == Setup(replay_file.today(), "normal", 5)
    Keys(rig).tap("fire")
    rig.flow.go_home()
    for label in ("Solo", "Daily", "Play today", "Resume"):
        Keys(rig).pick(label)
    rig.land()
    assert rig.match.field.shots == 1
    Mouse(rig).finish(well=True)
    today = replay_file.today()
    shots = f"{rig.match.field.shots} shots"
    for labels in (["Share"], ["Home", "Solo", "Daily", "Share"]):
        pygame.scrap.put_text("other")
        for label in labels:
            Mouse(rig).pick(label)
        title, result, _row = pygame.scrap.get_text().splitlines()
        assert title == f"Bubble Pop Daily {today}" and shots in result
        assert result.endswith("First attempt · 1 day in a row")


@pytest.mark.parametrize("date", ["25/12/2026", "20261225", "0001-01-01"])
def test_a_save_with_an_odd_date_can_be_ended(boot, monkeypatch, date):
    first = boot()
    with monkeypatch.context() as patch:
        patch.setattr(replay_file, "today", lambda: date)
        three_shots(first, Setup(date, "normal", 5))
    rig = boot()
    for label in ("Continue", "End run"):
        Keys(rig).pick(label)
    rig.picture()
    assert rig.scene.heading == "Run ended"
