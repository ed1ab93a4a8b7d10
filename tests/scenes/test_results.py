"""A lone player's results, the rewards on them, and the cabinet of awards."""

import datetime
from dataclasses import replace
from pathlib import Path

import driver
import pytest
from tour_campaign import follow_the_solution
from tour_records import GONE

from bubble_pop.content import campaign_route, seeds
from bubble_pop.rules import Setup
from bubble_pop.rules.awards import AWARDS
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.menus.awards import AwardsMenu
from bubble_pop.scenes.menus.replays import Replays
from bubble_pop.storage import campaign_levels, records, replay_file
from bubble_pop.storage.campaign_progress import Progress, Standing
from bubble_pop.view.results.rewards import award_sprite
from tests.rig import DEVICES, Keys, Mouse, Touch
from tests.scenes.test_lost_work import Switch

EASY = Setup("tulip", "easy", 3)


def lines(rig):
    return describe(rig.scene).lines


def run(rig, setup, shots=999, aim=None):
    play = rig.play(setup)
    driver.shoot_until(rig.flow, play, lambda: play.match.field.shots >= shots, aim)
    if not play.match.over:
        play.end()
    driver.to_results(rig.flow)
    return play.match


def win_the_star_that_makes(rig, total, ticks=130):
    """Level 1 gives three stars, on top of those of later levels."""
    stars = [min(3, total - 3 - at) for at in range(0, total - 3, 3)]
    levels = {n: Standing(True, s, 0) for n, s in zip(campaign_route.PATH[1:], stars, strict=False)}
    rig.stage.profile.progress.change("stars", lambda old: Progress(levels))
    follow_the_solution(rig.flow, 1, 99)
    driver.to_results(rig.flow, ticks)


@pytest.mark.parametrize("device", [Mouse, Touch])
def test_a_tap_on_a_button_while_the_score_counts_both_skips_and_chooses(rig, device):
    rig.play(EASY).end()
    results = rig.scene
    rig.until(lambda: not rig.stack.press_guard.ticks_left)
    spot, hands = rig.widget("Same field").box.center, device(rig)
    assert results.age < 50
    assert results.playing
    hands.send("press", spot)
    assert (rig.scene, results.playing) == (results, False)
    hands.send("release", spot)
    assert (rig.playing, rig.match.setup) == (True, EASY)


def test_a_key_while_the_score_counts_only_skips(rig):
    rig.play(EASY).end()
    results = rig.scene
    rig.until(lambda: not rig.stack.press_guard.ticks_left)
    assert results.playing
    Keys(rig).tap("fire")
    assert (rig.scene, results.playing) == (results, False)


def test_a_level_says_what_each_star_takes_and_how_near_the_next_was(rig):
    play = rig.play(campaign_levels.level(4))
    driver.shoot_until(rig.flow, play, lambda: play.match.field.shots >= 3, 600)
    driver.shoot_until(rig.flow, play, lambda: False)
    driver.to_results(rig.flow)
    assert {
        *(
            "Level 4 · Sunrise",
            "1 of 3 stars",
            "For 1 star: Cleared",
            "For 2 stars: In 15 shots",
            "For 3 stars: In 10 shots",
        ),
        *("Shots: 18", "Par: 10", "3 shots fewer earn another star"),
    } <= set(lines(rig))


def test_only_beating_an_earlier_best_is_a_new_best(boot, tmp_path):
    rig = boot()
    first = run(rig, EASY).field.score
    assert "New best!" not in lines(rig)
    run(rig, EASY)
    assert ("New best!" in lines(rig), f"Best {first}" in lines(rig)) == (False, True)
    rig = boot(data=tmp_path / "another")
    old = run(rig, EASY, shots=4).field.score
    run(rig, EASY)
    assert {"New best!", f"Old best {old}"} <= set(lines(rig))


def test_nor_is_the_first_clear_of_a_level_that_was_lost_before(rig):
    level = campaign_levels.level(4)
    assert run(rig, level, shots=3).field.score
    assert run(rig, level).outcome == "cleared"
    assert "New best!" not in lines(rig)


@pytest.mark.parametrize(
    ("number", "label"), [(45, "To clear"), (127, "To free"), (133, "Rows to go"), (140, "Health")]
)
def test_a_loss_shows_the_field_and_what_was_left(rig, number, label):
    match = run(rig, campaign_levels.level(number), aim=0)
    assert match.outcome == "lost"
    assert {"The field as it ended", f"{label}: {match.goal.left(match.field)}"} <= set(lines(rig))
    assert ("Skip: “Blink and you missed it!”" in lines(rig)) == (number == 140)


def test_the_daily_shows_the_streak_and_the_week(rig):
    today, kept = replay_file.today(), rig.stage.profile.records
    days = [datetime.date.fromisoformat(today) - datetime.timedelta(n) for n in range(6, -1, -1)]
    played = {str(days[at]): records.Best(10, "", GONE) for at in (2, 4, 5)}
    kept.change("days", lambda old: replace(old, daily=played))
    run(rig, records.daily(today), shots=2)
    assert "3 days in a row" in lines(rig)
    assert [line for line in lines(rig) if line.endswith("played")] == [
        f"{day:%a}: {'played' if at in (2, 4, 5, 6) else 'not played'}"
        for at, day in enumerate(days)
    ]


def test_endless_is_measured_against_the_best_run(rig):
    best = run(rig, EndlessSetup("tulip"), shots=12)
    run(rig, EndlessSetup("tulip"), shots=1)
    against = {f"Best {best.field.score:,}", f"Best run 0:{best.tick // 60:02}", "Stage: 1"}
    assert against <= set(lines(rig))


@pytest.mark.parametrize("device", [*DEVICES, Switch])
def test_a_new_hat_can_be_worn_at_once(boot, device):
    rig = boot()
    hands = device(rig)
    win_the_star_that_makes(rig, 10, ticks=2)
    assert "New hat: Bow" in lines(rig)
    assert (rig.scene.focused.label, rig.stage.options.hat) == ("Next level", "usual")
    hands.pick("Wear")
    assert (rig.stage.art.hat, rig.scene.focused.label) == ("bow", "Next level")
    assert (rig.widget("Worn").label, boot().stage.options.hat) == ("Worn", "bow")


def test_and_a_new_launcher_used(rig):
    win_the_star_that_makes(rig, 25)
    assert "New launcher: Coral" in lines(rig)
    Keys(rig).pick("Use")
    assert rig.stage.art.launcher == "coral"


def test_a_side_path_is_shown_once(rig):
    win_the_star_that_makes(rig, 30)
    assert "New side path: First Light · Find it on the map" in lines(rig)
    follow_the_solution(rig.flow, 1, 99)
    driver.to_results(rig.flow)
    assert not [line for line in lines(rig) if line.startswith("New ")]


def test_taps_that_were_meant_for_the_game_wear_nothing(rig):
    win_the_star_that_makes(rig, 10, ticks=0)
    for _each in range(12):
        Touch(rig).click(rig.widget("Wear").box.center)
        rig.wait(10)
    assert rig.stage.options.hat == "usual"


def test_each_award_has_a_picture_of_its_own():
    cast = Path(__file__).parents[2] / "sprites" / "cast"
    pictures = {(cast / f"{award_sprite(key)}.webp").read_bytes() for key in AWARDS}
    assert len(pictures) == len(AWARDS)
    assert sum(map(len, pictures)) < 300_000


@pytest.mark.parametrize("device", [Keys, Touch])
def test_the_cabinet_tells_of_the_trophy_that_has_the_focus(rig, device):
    rig.stage.profile.awards.change("eagle", lambda old: {"eagle": "2026-12-24"})
    rig.stack.push(AwardsMenu(rig.stage))
    assert lines(rig) == [
        *("Eagle", "Beat par by 5 shots", "Earned on Dec 24, 2026", "1 of 21 earned")
    ]
    device(rig).pick("Dominoes")
    assert lines(rig)[:3] == ["Dominoes", "Make a chain of 4 links", "Not earned yet"]


def test_the_daily_can_be_tried_again_and_has_no_setup_to_change(rig):
    daily = records.daily(replay_file.today())
    run(rig, daily, shots=2)
    labels = [widget.label for widget in rig.scene.widgets]
    assert labels == ["Try again", "Share", "Review", "Watch", "More…", "Home"]
    Mouse(rig).pick("Try again")
    assert (rig.playing, rig.match.setup) == (True, daily)


def test_the_seed_and_the_setup_are_behind_more(rig):
    run(rig, EASY, shots=1)
    results, mouse = rig.scene, Mouse(rig)
    labels = [control.name for control in describe(results).controls]
    assert labels == ["Play again", "Same field", "Review", "Watch", "More…", "Home"]
    mouse.pick("More…")
    assert "Seed: tulip" in lines(rig)
    mouse.pick("Back")
    assert rig.scene is results


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)], ids=str)
def test_the_mascot_is_far_taller_than_the_score(boot, size):
    rig = boot(size=size)
    run(rig, EASY, shots=1)
    score, field = rig.scene._picture._parts
    assert field.bystander.box.height > 2 * score._plaque.height


def test_lines_break_between_phrases_and_a_balloon_strands_no_word(rig):
    pen = rig.stage.art.pen
    room = pen.width("3 of 7 beaten · 1 l", 20)
    assert pen.wrap("3 of 7 beaten · 1 loss", room, 20) == ["3 of 7 beaten", "1 loss"]
    room = pen.width("Over already? I was warming", 20)
    _first, last = pen.balanced("Over already? I was warming up.", room, 20)
    assert last.endswith("warming up.")


def test_a_record_heads_a_run_that_was_not_won(rig):
    hard = Setup("tulip", "hard", 4)
    run(rig, hard, shots=3)
    assert rig.scene.heading == "Run ended"
    assert run(rig, hard, shots=8).outcome == "ended"
    assert rig.scene.heading == "New best!"


def test_a_replay_shortens_a_long_seed(rig):
    run(rig, replace(EASY, seed="abcdefghijklmnopqrstuvwxyz"), shots=2)
    rig.flow.stack.push(Replays(rig.stage, print))
    assert rig.scene.widgets[0].detail.endswith("Seed: abcdefghijklmnop…")


def test_a_replay_shows_the_whole_of_any_random_seed(rig):
    seed = f"{max(seeds.ADJECTIVES, key=len)}-{max(seeds.NOUNS, key=len)}-99"
    run(rig, replace(EASY, seed=seed), shots=2)
    rig.flow.stack.push(Replays(rig.stage, print))
    assert rig.scene.widgets[0].detail.endswith(f"Seed: {seed}")
