"""The review on the screen, its practice, and the timeline of a replay."""

import random
from functools import cache, partial

import driver
import pygame
import pytest
from tour_review import play_unevenly, reviewed

from bubble_pop.bot import best_aim
from bubble_pop.bot.review import match_before
from bubble_pop.bot.review.position import Position
from bubble_pop.bot.review.verdict import every_aim
from bubble_pop.rules import Setup, start
from bubble_pop.rules.commands import SWAP, Command
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes import review_work
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.timeline import Timeline
from bubble_pop.storage import campaign_levels, records, replay_file
from bubble_pop.storage.mistakes import as_puzzle
from tests.rig import Keys, Mouse, Pad, Touch
from tests.scenes.test_lost_work import Switch

ENDLESS = EndlessSetup("fern")
real_reviewing = review_work.reviewing
slow = partial(pytest.param, marks=pytest.mark.slow)


@pytest.fixture(autouse=True)
def _judge_each_run_once(monkeypatch, found={}):  # noqa: B006
    def reviewing(replay):
        key = replay.setup, replay.moves if start(replay.setup).timed else len(replay.moves)
        if key not in found:
            found[key] = yield from real_reviewing(replay)
        yield 1.0
        return found[key]

    monkeypatch.setattr(review_work, "reviewing", reviewing)


@cache
def sloppy(setup, shots=8):
    """Every other shot is wild, and each is thought about for over two seconds."""
    match, chance = start(setup), random.Random(1)
    while match.field.shots < shots and not match.over:
        for _tick in range(150):
            match.step()
        match.shoot(chance.randint(-600, 600) if match.field.shots % 2 else best_aim(match.field))
    match.end()
    return Replay.of(match)


def review_of(rig, replay):
    (button,) = rig.flow.review_buttons(replay)
    button.activate()
    return reviewed(rig.flow)


def own_review(rig):
    play_unevenly(rig.flow)
    driver.pick(rig.flow, "Review")
    return reviewed(rig.flow)


def labels(rig):
    return [widget.label for widget in rig.scene.widgets]


def stored(rig):
    rig.stage.profile.save_now()
    files = rig.stage.profile.folder.path.rglob("*.json")
    return {file: file.read_bytes() for file in files}


@pytest.mark.parametrize("device", [Keys, *map(slow, (Touch, Pad, Switch))])
def test_from_the_results_through_every_page_and_back(rig, device):
    play_unevenly(rig.flow)
    results, hands = rig.scene, device(rig)
    hands.pick("Review")
    menu = reviewed(rig.flow)
    review = menu.work.review
    assert review.costly
    assert f"Accuracy: {review.accuracy}" in describe(menu).lines
    for moment in (review.best, *review.costly):
        hands.pick("Next")
        kind = "the best" if moment is review.best else "costly"
        assert rig.heading == f"Shot {moment.shot}: {kind}"
        assert f"Lottie: “{moment.why}”" in describe(menu).lines
    hands.pick("Done")
    assert rig.scene is results


def test_it_shows_its_progress_and_enter_does_nothing_meanwhile(rig, monkeypatch):
    def reviewing(replay):
        while True:
            yield 0.5

    monkeypatch.setattr(review_work, "reviewing", reviewing)
    monkeypatch.setattr("bubble_pop.scenes.menus.review.WORKING_SECONDS", 0)
    rig.flow.review_buttons(sloppy(ENDLESS))[0].activate()
    menu = rig.scene
    rig.settle()
    Keys(rig).tap("fire")
    assert "Reviewing: 45%" in describe(rig.scene).lines
    Keys(rig).tap("back")
    assert menu not in rig.stack.scenes


def test_a_late_frame_does_no_more_reviewing_than_any_other(rig, monkeypatch):
    slices = []
    monkeypatch.setattr(review_work.ReviewWork, "advance", lambda *_all: slices.append(1))
    rig.flow.review_buttons(sloppy(ENDLESS))[0].activate()
    rig.settle()
    before, age = len(slices), rig.scene.age
    rig.app.frame(0.1)
    assert (len(slices) - before, rig.scene.age - age) == (1, 6)


def test_a_review_is_worked_out_once_in_each_language(rig):
    work_for, replay = rig.flow.reviews.work_for, sloppy(ENDLESS)
    work = work_for(replay)
    assert work_for(replay) is work
    rig.stage.choose("language", "de")
    assert work_for(replay) is not work


def test_a_run_without_a_shot_and_a_duel_have_no_review(rig):
    rig.play().end()
    assert "Review" not in labels(rig)
    duel = start(VersusSetup("any"))
    duel.shoot(0)
    rig.flow.watch(Replay.of(duel))
    assert not any(isinstance(part, Timeline) for part in rig.scene.parts)
    Keys(rig).tap("down")
    assert "Review" not in labels(rig)


def test_a_moment_in_endless_is_the_field_at_the_very_tick_of_its_shot(rig):
    replay = sloppy(ENDLESS)
    positions = review_of(rig, replay).work.positions
    assert len(positions) > 1
    for position in positions:
        seen = match_before(replay, position.moment.move)
        assert (position.match.tick, position.match.result()) == (seen.tick, seen.result())


@pytest.mark.parametrize("swaps", [0, 1])
def test_the_clock_waits_for_the_first_shot_and_a_hint_swaps_if_it_must(rig, swaps):
    menu = review_of(rig, sloppy(ENDLESS))
    verbs = [position.moment.better[0].verb for position in menu.work.positions]
    menu.open_page(1 + verbs.index(SWAP))
    driver.pick(rig.flow, "Try again")
    position, play = menu.position, rig.scene
    for _swap in range(swaps):
        play.runner.send(Command(SWAP))
    rig.wait(40)
    assert play.match.tick == position.match.tick
    Keys(rig).tap("h")
    Keys(rig).tap("fire")
    rig.land()
    assert play.match.field.board.rows() == position.better.after.board.rows()
    assert play.caption() == ("Practice", "That's the shot!")


def test_another_good_landing_is_not_taken_for_the_shot_that_was_shown(rig):
    menu = review_of(rig, sloppy(ENDLESS))
    page, position, cell = next(
        (page, one, cell)
        for page, one in enumerate(menu.work.positions, 1)
        for cell in sorted(one.moment.good_cells - {one.better.shot.cell, one.played.shot.cell})
    )
    menu.open_page(page)
    driver.pick(rig.flow, "Try again")
    Keys(rig).tap("h")  # for the same bubble
    driver.fire(rig.scene, every_aim(Position.of(position.match))[cell])
    rig.land()
    assert rig.scene.caption() == ("Practice", "That one is as good")


def test_the_same_shot_is_called_so_and_can_be_tried_again(rig):
    menu = own_review(rig)
    hands = Mouse(rig)
    hands.pick("Try again")
    driver.fire(rig.scene, menu.position.moment.played)
    rig.land()
    assert rig.scene.caption() == ("Practice", "That's the same shot")
    hands.pick("Try again")
    assert rig.match.result() == menu.position.match.result()
    hands.pause()
    hands.pick("Back to the review")
    assert rig.scene is menu


@pytest.mark.parametrize("kind", ["classic", slow("daily"), slow("level")])
def test_practice_to_the_end_leaves_no_trace(rig, kind, monkeypatch):
    monkeypatch.setattr(replay_file, "today", lambda: "2030-01-02")
    setup = {
        "classic": Setup("tulip", "easy", 3),
        "daily": records.daily("2030-01-02"),
        "level": campaign_levels.level(4),
    }[kind]
    play = rig.play(setup)
    driver.shoot_until(rig.flow, play, lambda: play.match.field.shots)  # and it is left unfinished
    rig.flow.go_home()
    menu = review_of(rig, sloppy(setup, 4))
    before, playing = stored(rig), rig.stage.profile.playing
    driver.pick(rig.flow, "Next")
    driver.pick(rig.flow, "Try again")
    driver.shoot_until(rig.flow, rig.scene, lambda: False, 0 if kind == "daily" else None)
    driver.to_results(rig.flow)
    assert rig.heading == ("Danger line reached" if kind == "daily" else "Field cleared!")
    assert (stored(rig), rig.stage.profile.playing) == (before, playing)
    Keys(rig).pick("Back to the review")
    assert rig.scene is menu


def test_only_the_players_own_mistakes_come_back_as_puzzles(rig):
    kept = rig.stage.profile.mistakes
    assert review_of(rig, sloppy(ENDLESS)).work.review.costly
    assert not kept.value.waiting
    work = own_review(rig).work
    wanted = {as_puzzle(work.replay, moment) for moment in work.review.costly}
    assert {one.puzzle for one in kept.value.waiting} == wanted != set()


def watching(rig, replay):
    """Paused at once, so that the review must go on without the match's clock."""
    rig.flow.watch(replay)
    timeline, work = rig.scene.part(Timeline), rig.flow.reviews.work_for(replay)
    timeline.set_playing(False)
    rig.until(lambda: work.review)
    rig.settle()
    return timeline, sorted(work.positions, key=lambda one: one.moment.move)


def test_keys_jump_from_mark_to_mark_and_the_replay_still_ends_as_it_did(rig):
    replay, keys = sloppy(ENDLESS), Keys(rig)
    timeline, marks = watching(rig, replay)
    timeline.seek(len(replay.moves))
    for mark in marks:
        keys.tap("h")
        assert rig.match.result() == mark.match.result()
        assert rig.scene.caption()[0].startswith(f"Shot {mark.moment.shot}:")
    keys.chord("left", pygame.KMOD_SHIFT)
    assert timeline.runner.position == marks[-2].moment.move - 1
    keys.tap("fire")
    timeline.set_speed(4)
    rig.until(lambda: not rig.scene.is_game)
    assert rig.match.result() == replay.play().result()


@pytest.mark.parametrize("device", [Mouse, Touch])
def test_a_tap_goes_to_a_mark_and_a_drag_anywhere(rig, device):
    replay, hands = sloppy(ENDLESS), device(rig)
    timeline, marks = watching(rig, replay)
    track, end = timeline.track, len(replay.moves)
    hands.click((track.x_of(marks[-1].moment.move - 1) + 9, track.box.centery))
    assert rig.match.result() == marks[-1].match.result()
    hands.send("press", (track.x_of(end), track.box.centery))
    assert timeline.runner.position == end
    hands.send("move", (1, 1))
    hands.send("release", rig.scene.buttons[-2].box.center)  # the arrow at that end
    hands.send("move", track.box.center)
    assert timeline.runner.position == 0


@pytest.mark.slow
def test_a_review_and_its_replay_lead_to_each_other_without_piling_up(rig):
    menu = own_review(rig)
    depth, keys = len(rig.stack.scenes), Keys(rig)
    keys.pick("Next")
    keys.pick("Watch")
    assert rig.match.result() == menu.position.match.result()
    keys.tap("down")
    keys.pick("Review")
    assert (rig.scene, len(rig.stack.scenes)) == (menu, depth)
