"""The Puzzles mode, through the real loop."""

from dataclasses import replace

import pytest

from bubble_pop.rules import Setup
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.modes.puzzles import RUSH_TICKS
from bubble_pop.storage import puzzle_bank, replay_file
from bubble_pop.storage.puzzle_progress import FIRST_RATING
from tests.rig import Keys, OneKey, Pad, Touch
from tests.rules.test_puzzles import TWO, WIDE
from tests.storage.test_puzzle_progress import reviewed


@pytest.fixture(autouse=True)
def _a_known_bank(monkeypatch):
    bank = [
        puzzle_bank.BankPuzzle(f"key{n}", 600 + n, "bank", TWO.hand, TWO.rows, TWO.aims)
        for n in range(5)
    ]
    monkeypatch.setattr(puzzle_bank, "bank", lambda: bank)


def enter(rig, way):
    rig.stack.show(rig.flow.mode_menu("puzzles"))
    press(rig, way)
    rig.until_go()


def press(rig, label):
    rig.widget(label).activate()
    rig.wait(24)


def shoot(rig, *aims):
    for aim in aims:
        rig.scene.runner.send(Command(FIRE, aim))
        rig.land()


def to_results(rig):
    rig.until(lambda: not rig.playing)


def solver(rig):
    return rig.stage.profile.puzzles.value


@pytest.mark.slow
@pytest.mark.parametrize("device", [Keys, Touch, Pad, OneKey])
def test_from_the_home_through_a_puzzle_the_next_and_a_rush_and_back(boot, device):
    rig = boot(one_switch="fast") if device is OneKey else boot()
    hands = device(rig)
    for label in ("Solo", "Puzzles", "Rated"):
        hands.pick(label)
    rig.settle()
    first = rig.match.setup
    for aim in TWO.aims:
        hands.shoot(aim)
        rig.land()
    to_results(rig)
    assert (rig.heading, solver(rig).streak) == ("Solved!", 1)
    assert "Bank shot" in rig.scene.title()
    assert solver(rig).rating > FIRST_RATING
    hands.pick("Next puzzle")
    assert rig.playing
    assert rig.match.setup.seed != first.seed
    rig.settle()
    hands.pause()
    rig.skip_lessons()  # under which the rush's clock would stand
    for label in ("End run", "Puzzles", "Rush"):
        hands.pick(label)
    rig.until_go()
    hands.shoot(TWO.aims[0])
    rig.land()
    assert (rig.match.setup.is_rush, rig.match.field.shots) == (True, 1)
    rig.match.tick = RUSH_TICKS - 5
    to_results(rig)
    for label in ("Puzzles", "Back"):
        hands.pick(label)
    assert rig.widget("Solo")


@pytest.mark.parametrize("slip", ["undo", "Hint", "Restart"])
def test_a_slip_is_one_miss_though_the_puzzle_is_then_solved(rig, slip):
    enter(rig, "Rated")
    shoot(rig, WIDE)
    if slip == "undo":
        Keys(rig).tap("down")
    else:
        rig.scene.interrupt()
        press(rig, slip)
    missed = solver(rig)
    assert (missed.played, missed.solved) == (1, 0)
    assert missed.rating < FIRST_RATING
    shoot(rig, *TWO.aims)
    to_results(rig)
    assert (rig.heading, solver(rig)) == ("Solved!", missed)


def test_a_dead_end_offers_the_solution_and_a_try_that_does_not_count(rig):
    enter(rig, "Rated")
    shoot(rig, WIDE, WIDE)
    to_results(rig)
    missed = solver(rig)
    assert (rig.heading, missed.played) == ("Not this time", 1)
    press(rig, "Solution")
    assert rig.scene.runner.replay.play().outcome == "cleared"
    rig.stack.pop()
    press(rig, "Try again")
    shoot(rig, *TWO.aims)
    assert (rig.match.outcome, solver(rig)) == ("cleared", missed)


def test_leaving_keeps_the_first_attempt(boot):
    rig = boot()
    enter(rig, "Rated")
    shoot(rig, TWO.aims[0])
    rig = boot()
    enter(rig, "Rated")
    press(rig, "Resume")
    shoot(rig, TWO.aims[1])
    assert (solver(rig).played, solver(rig).solved) == (1, 1)


def test_puzzles_leave_one_replay_no_record_and_the_large_button_alone(rig):
    rig.play(Setup("tulip"))
    shoot(rig, 0)
    enter(rig, "Rated")
    for _ in range(3):
        shoot(rig, *TWO.aims)
        to_results(rig)
        press(rig, "Next puzzle")
    rig.flow.go_home()
    profile = rig.stage.profile
    profile.save_now()
    latest, _classic = sorted((profile.folder.path / "replays").glob("*.json"), reverse=True)
    assert replay_file.load(latest)[1].outcome == "cleared"
    assert not profile.records.value.bests
    assert rig.widget("Continue").line.startswith("Classic")


def test_a_rush_stops_while_paused_and_sets_a_best_but_no_rating(rig):
    rig.skip_lessons()
    enter(rig, "Rush")
    match = rig.match
    shoot(rig, *TWO.aims)
    rig.until(lambda: match.at == 1)
    rig.scene.interrupt()
    paused = match.tick
    rig.wait(30)
    assert match.tick == paused
    press(rig, "Resume")
    match.tick = RUSH_TICKS - 5
    to_results(rig)
    assert (rig.heading, rig.flow.best(match.setup), solver(rig).played) == ("New best!", 1, 0)


def test_a_restart_deals_a_fresh_rush(rig, monkeypatch):
    bank = [replace(puzzle_bank.bank()[0], key=f"key{n}", rating=n) for n in range(1000)]
    monkeypatch.setattr(puzzle_bank, "bank", lambda: bank)
    enter(rig, "Rush")
    first = rig.match.setup
    rig.scene.interrupt()
    press(rig, "Restart")
    assert rig.match.setup.is_rush
    assert rig.match.setup.puzzles != first.puzzles


def test_a_due_mistake_is_played_and_then_waits(rig, monkeypatch):
    replay, _before, moment = reviewed(Setup("tulip"))
    monkeypatch.setattr(replay_file, "today", lambda: "2026-03-01")
    rig.stage.profile.mistakes.remember(replay, [moment])
    enter(rig, "Mistakes")
    assert not rig.playing
    monkeypatch.setattr(replay_file, "today", lambda: "2026-03-02")
    enter(rig, "Mistakes")
    shoot(rig, moment.better[-1].aim)
    to_results(rig)
    (waiting,) = rig.stage.profile.mistakes.value.waiting
    assert (rig.heading, waiting.due, solver(rig).played) == ("Solved!", "2026-03-08", 0)
