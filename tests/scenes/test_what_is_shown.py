"""What the screens say agrees with the game: its day, its scores, its names and its language."""

import dataclasses
import random
import re

import driver
import pytest
from tour_campaign import follow_the_solution
from tour_versus import win

from bubble_pop.language.words import _
from bubble_pop.rules import Setup
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.scenes import prompts
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.lessons import Lessons
from bubble_pop.storage import campaign_levels, records, replay_file
from bubble_pop.storage.cabinet import Score
from bubble_pop.view.drawing.text import Digits, Pen
from bubble_pop.view.field.playfield import Playfield
from tests.rig import TULIP, Keys, Mouse, Pad, Touch
from tests.scenes.test_campaign import unlock
from tests.scenes.test_lost_work import Switch, pick

OWN = Level("a deal", "Kite", ("...11....",))
MONDAY, TUESDAY = "2027-05-31", "2027-06-01"


def words(rig):
    """All that the top screen draws."""
    found = []

    def spy(kind, method):
        real = getattr(kind, method)
        patch.setattr(
            kind, method, lambda it, text, *a, **k: found.append(text) or real(it, text, *a, **k)
        )

    with pytest.MonkeyPatch.context() as patch:
        spy(Pen, "write"), spy(Pen, "paragraph"), spy(Digits, "draw")
        rig.scene.draw_still()
        rig.scene.draw(0)
    return " | ".join(found)


def finish(rig, setup):
    play = rig.play(setup)
    driver.shoot_until(rig.flow, play, lambda: False)
    driver.to_results(rig.flow)


@pytest.fixture
def pointers(monkeypatch):
    drawn = []
    monkeypatch.setattr(Playfield, "draw_pointer", lambda view, *spot: drawn.append(spot))
    return drawn


def before_the_stars_lesson(rig):
    for lesson in prompts.LESSONS.keys() - {"star"}:
        rig.flow.learn(lesson)


def test_a_lesson_points_and_wears_out_only_while_its_words_are_shown(rig, pointers):
    before_the_stars_lesson(rig)
    play, seen = rig.play(campaign_levels.level(180)), []
    rig.until(lambda: play.part(Lessons).lesson == "star")
    for aim in (600, -600) * 3:
        pointers.clear()
        seen.append("A star takes" in words(rig))
        assert bool(pointers) == seen[-1]
        shots = play.match.field.shots
        driver.shoot_until(rig.flow, play, lambda: play.match.field.shots > shots, aim)  # noqa: B023
        assert ("star" in rig.flow.learned()) == (sum(seen) >= 4)
    assert set(seen) == {True, False}


def test_a_lesson_does_not_point_under_the_warning_of_a_hint(rig, pointers):
    before_the_stars_lesson(rig)
    play = rig.play(campaign_levels.level(180))
    rig.until(lambda: play.part(Lessons).lesson == "star")
    Keys(rig).tap("h")
    pointers.clear()
    assert ("Hints cost" in words(rig), pointers) == (True, [])


@pytest.fixture
def midnight(monkeypatch):
    monkeypatch.setattr(replay_file, "today", lambda: MONDAY)
    return lambda: monkeypatch.setattr(replay_file, "today", lambda: TUESDAY)


def end_a_daily(rig):
    Mouse(rig).shoot(0)
    rig.land()
    rig.scene.end()


def test_the_dailys_screen_turns_to_the_new_day(rig, midnight):
    rig.play(records.daily(MONDAY))
    end_a_daily(rig)
    pick(Mouse(rig), "Home", "Solo", "Daily")
    assert ("May" in words(rig), rig.widget("Share").enabled) == (True, True)
    midnight()
    rig.wait()
    assert ("June" in words(rig), rig.widget("Share").enabled) == (True, False)


def test_so_do_the_records(rig, midnight):
    rig.play(records.daily(MONDAY))
    end_a_daily(rig)
    pick(Mouse(rig), "Home", "Records", "Daily")
    assert "Today" in words(rig)
    midnight()
    rig.wait()
    assert "Today" not in words(rig)


@pytest.mark.parametrize("labels", [["Restart"], ["End run", "Try again"]])
def test_a_daily_begun_again_after_midnight_counts_for_the_day_of_its_seed(rig, midnight, labels):
    rig.play(records.daily(MONDAY))
    midnight()
    Keys(rig).pause()
    pick(Keys(rig), *labels)
    assert rig.scene.hud.about()[0] == "Daily"
    end_a_daily(rig)
    assert list(rig.stage.profile.records.value.daily) == [MONDAY]


def test_an_own_level_is_filed_under_my_levels(rig):
    finish(rig, OWN)
    finish(rig, campaign_levels.level(1))
    pick(Mouse(rig), "Home", "Records")
    pick(Mouse(rig), "My levels")
    assert [item.label for item in rig.scene.widgets] == ["Kite", "Back"]
    pick(Mouse(rig), "Back", "Replays")
    assert [(item.label, item.detail.partition(" · Cl")[0]) for item in rig.scene.widgets[:2]] == [
        ("Campaign", "Level 1 · First Pop"),
        ("My levels", "Kite"),
    ]


@pytest.mark.parametrize(
    ("setup", "shown"),
    [(campaign_levels.level(1), False), (OWN, False), (Setup("tulip", "easy", 3), True)],
    ids=["campaign", "own", "classic"],
)
def test_a_replay_names_a_seed_only_if_the_player_could_type_it(rig, setup, shown):
    rig.play(setup)
    driver.fire(rig.scene, 600)
    rig.flow.go_home()
    pick(Mouse(rig), "Records", "Replays")
    assert (setup.seed in words(rig)) == shown
    rig.scene.widgets[0].activate()
    rig.until(lambda: rig.heading == "Replay")
    assert (setup.seed in words(rig), "Seed" in words(rig)) == (shown, shown)


@pytest.mark.parametrize(("winner", "total"), [(0, "120"), (1, "60")])
def test_a_climb_names_its_own_score_and_the_matchs(rig, winner, total):
    rig.play(climb("tulip", "normal"))
    win(rig.flow)
    Keys(rig).pick("Next rival")
    assert re.findall(r"[^|]*60", words(rig)) == [" Climb total: 60"]
    rig.match.field.score += 500 * winner  # which a loss does not add to the climb
    win(rig.flow, winner)
    assert f"You · This match: {rig.match.field.score} · Sent: 0" in describe(rig.scene).lines
    assert f"Climb total: {total}" in words(rig)
    assert str(rig.stage.profile.ladders.value.climb("normal").score) == total


def test_a_match_out_of_its_turn_claims_no_total(rig):
    rig.play(climb("tulip", "normal", 3))
    win(rig.flow)
    assert "total" not in words(rig).lower()


@pytest.mark.parametrize(("pops", "record"), [(True, True), (False, False)])
def test_a_first_endless_score_is_a_record(rig, pops, record):
    play = rig.play(EndlessSetup("tulip"))
    driver.shoot_until(rig.flow, play, lambda: play.match.field.score or not pops)
    play.end()
    rig.settle()
    assert ("New best!" in words(rig)) == record


def in_the_wardrobe(rig):
    unlock(rig, 10)
    rig.stack.show(rig.flow.mode_menu("campaign"))
    Mouse(rig).pick("Wardrobe")
    rig.settle()


@pytest.mark.parametrize("device", [Keys, Pad])
def test_walking_past_a_hat_does_not_wear_it_but_a_press_does(rig, device):
    in_the_wardrobe(rig)
    hands = device(rig)
    hands.tap("right")
    assert rig.stage.options.hat == "usual"
    hands.tap("fire")
    assert rig.stage.options.hat == "bow"
    for action in ("right", "fire"):  # which is locked
        hands.tap(action)
    assert rig.stage.options.hat == "bow"


@pytest.mark.parametrize("device", [Mouse, Touch, Switch])
def test_a_hat_is_worn_by_its_tile_and_a_locked_one_says_its_price(rig, device):
    in_the_wardrobe(rig)
    hands = device(rig)
    for label, standing in (("Bow", "Worn"), ("Crown", "Needs 420 stars")):
        hands.pick(label)
        assert (rig.stage.options.hat, f"{label} · {standing}" in words(rig)) == ("bow", True)


@pytest.mark.parametrize("size", [(360, 640), (640, 480)])
def test_a_tower_shows_the_shots_used_beside_its_par(boot, size):
    rig = boot(size=size)
    for lesson in prompts.LESSONS:
        rig.flow.learn(lesson)
    follow_the_solution(rig.flow, 133, 2)
    par = campaign_levels.level(133).par
    if rig.scene.layout.wide:
        assert f"within {par} shots" in words(rig) and "2 fired" in words(rig)
    else:
        assert f"{par - 2} more shots" in words(rig)


def test_a_daily_follows_a_change_of_language(boot):
    rig = boot(size=(640, 480))
    rig.play(records.daily(replay_file.today()))
    Keys(rig).pause()
    rig.stage.choose("language", "ja")
    rig.stack.pop()
    assert (_("Daily") in words(rig), "Daily" in words(rig)) == (True, False)


def test_so_does_the_news_of_an_award(rig):
    follow_the_solution(rig.flow, 2, 99)
    rig.stage.choose("language", "ja")
    driver.to_results(rig.flow, 2)
    assert (_("Long Drop") in words(rig), "Long Drop" in words(rig)) == (True, False)


def a_credit(flow):
    """Stops on each of its screens. The language may change at any stop."""
    beaten = {"dawdle": ""}
    flow.stage.profile.ladders.change("test", lambda old: dataclasses.replace(old, beaten=beaten))
    driver.press(flow, "start")
    yield "modes"
    driver.pick(flow, "Versus")
    yield "offers"
    flow.stack.scene.widgets[0].activate()
    yield "cast"
    flow.credit.start(climb("tulip", "normal"))
    yield "greeting"
    win(flow)
    yield "won"
    flow.credit.start(climb("tulip", "normal", 7), carried=100)
    win(flow, 1)
    yield "lost"
    driver.pick(flow, "OK")
    yield "continue"
    flow.credit.start(climb("tulip", "normal", 7))
    win(flow)
    driver.pick(flow, "OK")
    yield "ending"
    flow.stack.scene.back()
    yield "initials"
    flow.machine.credits.enter(*TULIP.table, Score("AXO", 10, ""))
    flow.credit.start(campaign_levels.level(130))
    yield "boss"
    flow.stack.scene.end()
    yield "level"


def test_every_screen_of_a_credit_follows_the_operators_language(boot, tmp_path):
    def in_japanese_after(language):
        rig, shown = boot(data=tmp_path / language, cabinet=True, reduced_motion=True), {}
        random.seed(1)
        rig.flow.machine.configure("language", language)
        for name in a_credit(rig.flow):
            rig.flow.machine.configure("language", "ja")
            shown[name] = set(re.findall("[A-Za-z]+", words(rig)))
            rig.flow.machine.configure("language", language)
        return shown

    changed, all_along = in_japanese_after("en"), in_japanese_after("ja")
    assert [name for name in changed if changed[name] - all_along[name]] == []
