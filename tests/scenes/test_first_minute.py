"""The first launch, the lessons, the ceremony, and what a result leads to."""

import driver
import pytest

from bubble_pop.bot import best_aim
from bubble_pop.flow.modes import classic
from bubble_pop.rules import Board, Setup
from bubble_pop.rules.commands import FIRE, HINT, Command
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import RAINBOW
from bubble_pop.scenes.match.lessons import BASICS, PATIENCE, Lessons
from bubble_pop.scenes.match.title_cards import TitleCards
from bubble_pop.storage import campaign_levels
from tests.rig import Encoder, Keys, Mouse, Pad, Stick, Touch

WARM = 250  # ticks, by when the bot's tables are built


def lesson(rig):
    return rig.scene.part(Lessons).lesson


def cards(rig):
    return [card.title for card in rig.scene.part(TitleCards).cards]


@pytest.mark.parametrize(
    ("device", "word"),
    [(Keys, "Left"), (Mouse, "mouse"), (Touch, "Drag"), (Pad, "D-pad"), (Stick, "stick")],
)
def test_one_press_starts_the_first_level_which_teaches_once(boot, device, word):
    rig = boot()
    hands = device(rig)
    assert rig.scene.focused.label == "Play"
    hands.pick("Play")
    rig.wait(WARM)
    assert (rig.match.setup, word in rig.scene.caption()[0]) == (campaign_levels.level(1), True)
    rig.scene.runner.seats[0].turn_to(-25)
    rig.wait()
    assert lesson(rig) == "fire"
    hands.shoot(-650 if isinstance(hands, Mouse) else -150)
    rig.land()
    assert lesson(rig) == "match"
    hands.finish(well=True)

    rig = boot()
    device(rig).pick("Continue")
    rig.wait(WARM)
    assert (rig.match.setup, lesson(rig) in BASICS) == (campaign_levels.level(2), False)


@pytest.mark.parametrize(
    ("name", "rows", "hand"),
    [
        ("match", ["...11..2."], (1, 1)),
        ("drop", ["2..11....", "..3.....", "..3......"], (1, 1)),
        ("swap", ["...11..2."], (2, 1)),
        ("rebound", ["11.2345..", "...6767.", "..2345...", ".67676.."], (1, 1)),
        ("stone", ["2...3....", "....x..."], (2, 2)),
        ("bomb", ["2...b...."], (2, 2)),
        ("star", ["2...*...."], (2, 2)),
        ("lightning", ["2...z...."], (2, 2)),
    ],
)
def test_each_lesson_comes_where_it_matters_and_points(rig, name, rows, hand):
    for basic in set(BASICS) - {name}:
        rig.flow.learn(basic)
    play = rig.play(Level("a", "Lesson", tuple(rows)))
    play.match.field.launcher.current, play.match.field.launcher.next = hand
    rig.wait(WARM)
    play.part(Lessons).see([])
    assert (lesson(rig), bool(play.part(Lessons).spot)) == (name, True)


def test_a_prize_and_the_ceiling_are_taught_and_no_lesson_nags(rig):
    for known in (*BASICS, "drop", "swap", "rebound"):
        rig.flow.learn(known)
    play = rig.play(Level("a", "Lesson", ("12345678.",), misses=3))
    rig.wait(WARM)
    driver.fire(play, 600)
    rig.land()
    assert lesson(rig) == "ceiling"
    play.match.field.launcher.saved = [RAINBOW]
    for aim in range(PATIENCE + 1):
        driver.fire(play, -600 + 250 * aim)
        rig.land()
    assert {"load", "ceiling"} <= rig.flow.learned()


def test_a_cabinet_teaches_each_credit_and_saves_no_lesson(boot):
    rig = boot(cabinet=True)
    for _ in range(2):
        rig.play()
        assert lesson(rig) == "aim"
        Encoder(rig).hold("left", 20)
        assert lesson(rig) == "fire"
        rig.flow.go_home()
    assert not rig.stage.profile.learned.value


@pytest.mark.parametrize(
    ("setup", "first"),
    [
        (campaign_levels.level(21), ["Chapter 2", "Level 21"]),
        (EndlessSetup("a"), ["Stage 1"]),
        (VersusSetup("a", characters=("lottie", "tuck")), ["Tuck", "Round 1"]),
    ],
)
@pytest.mark.parametrize("skipped", [False, True])
def test_the_clock_waits_for_the_ceremony_which_a_press_skips(rig, setup, first, skipped):
    rig.flow.play(setup)
    assert cards(rig) == [*first, "Get ready", "Go!"]
    Keys(rig).hold("right", 30)
    if skipped:
        Keys(rig).set("fire", True)
        rig.app.update(0)
    while cards(rig):
        rig.wait()
    assert (Replay.of(rig.match), rig.aim > 30) == (Replay(setup), True)


def test_each_round_is_announced_and_a_rematch_has_new_boards(rig):
    play = rig.play(VersusSetup("tulip", "easy"))
    play.match.field.board, play.match.field.launcher.current = Board.from_rows(["...11...."]), 1
    play.runner.send(Command(FIRE))
    rig.until(lambda: cards(rig))
    Keys(rig).tap("fire")  # it was meant for the last round
    assert cards(rig) == ["Round 2", "Get ready", "Go!"]
    play.end()
    Keys(rig).pick("Rematch")
    assert (rig.match.setup.key, rig.match.setup.seed == "tulip") == (play.match.setup.key, False)


def test_endless_changes_scenery_and_music_and_its_card_delays_no_shot(rig):
    rig.skip_lessons()
    play = rig.play(EndlessSetup("tulip"))
    before = play.backdrop(), play.music()[0]
    play.match.rows, play.match.due = 9, play.match.tick + 1
    rig.wait(2)
    assert (cards(rig), before, play.backdrop(), play.music()[0]) == (
        ["Stage 2"],
        ("1", "aero"),
        "2",
        "aero-2",
    )
    Keys(rig).set("fire", True)
    rig.app.update(0)
    assert play.match.flying


def test_a_press_skips_the_results_ahead_and_the_next_leads_to_a_harder_field(rig):
    play, keys = rig.play(Setup("tulip", "easy", 3)), Keys(rig)
    driver.shoot_until(rig.flow, play, lambda: False)
    driver.to_results(rig.flow, 30)
    assert rig.scene.playing
    keys.tap("fire")
    assert not rig.scene.playing
    keys.tap("fire")
    assert (rig.match.setup.key, cards(rig)) == ("classic/1/easy/4", ["Next field"])


def test_fields_get_harder_up_to_the_hardest():
    steps = [Setup("a", "easy", 3)]
    for _ in range(6):
        steps.append(classic.harder(steps[-1]))
    assert [f"{step.difficulty} {step.colors}" for step in steps[1:]] == [
        *("easy 4", "normal 4", "normal 5", "hard 5", "hard 6", "hard 6")
    ]


def test_a_hint_warns_first_and_may_swap(rig):
    play, keys = rig.play(campaign_levels.level(3)), Keys(rig)
    keys.tap("h")
    rig.wait(200)
    assert ("cost stars" in play.caption()[0], play.match.hinted) == (True, False)
    keys.tap("h")
    rig.until(lambda: play.views[0].hint is not None)
    keys.tap("fire")
    rig.land()
    assert [move.command.verb for move in play.match.moves] == ["hint", "swap", "fire"]
    assert play.match.outcome == "cleared"


@pytest.mark.parametrize(("choice", "sweeps"), [("steps", True), ("steps only", False)])
def test_outside_classic_a_held_arrow_sweeps_and_a_tap_still_steps(boot, choice, sweeps):
    rig = boot(arrow_keys=choice)
    rig.play(campaign_levels.level(1))
    Keys(rig).tap("right")
    assert rig.aim == 30
    Keys(rig).hold("right", 90)
    assert rig.aim == (700 if sweeps else 60)


def test_the_mascot_cranks_loads_and_fidgets(rig):
    view, poses = rig.play().views[0], []
    for act in (
        lambda: Keys(rig).tap("left"),
        lambda: driver.fire(rig.scene, best_aim(rig.match.field)),
        lambda: rig.wait(500),
    ):
        act()
        poses.append(view.stations[0].stance(rig.aim, view.spare, view.now)[1][:-1])
    assert poses == ["crank", "load", "fidget"]


def test_tapping_on_through_the_results_does_not_lock_them(rig):
    play, keys = rig.play(Setup("tulip", "easy", 3)), Keys(rig)
    driver.shoot_until(rig.flow, play, lambda: False)
    seen = []
    while rig.match is play.match and len(seen) < 40:
        keys.tap("fire")
        rig.wait(28)
        seen.append(rig.scene.is_game)
    assert (4 <= seen.count(False) <= 8, rig.match.setup.colors) == (True, 4)


def test_continue_after_a_win_leads_on_and_an_old_hand_is_spared_the_basics(rig):
    play = rig.play(Setup("tulip", "easy", 3))
    driver.shoot_until(rig.flow, play, lambda: False)
    driver.to_results(rig.flow, 30)
    rig.stage.profile.learned.value = frozenset()
    rig.stage.profile.records.value.totals["matched"] = 100
    rig.flow.go_home()
    Keys(rig).pick("Continue")
    assert (rig.match.setup.key, lesson(rig) in BASICS) == ("classic/1/easy/4", False)


def test_a_lucky_drop_does_not_count_as_its_lesson(rig):
    play = rig.play(Level("a", "Lesson", ("2..11....", "..3.....", "..3......")))
    play.match.field.launcher.current = 1
    driver.fire(play, 0)
    rig.land()
    assert (play.match.field.dropped, "drop" in rig.flow.learned()) == (2, False)


def test_a_hinted_level_adds_nothing_to_the_total_that_a_cabinet_shows(boot):
    rig = boot(cabinet=True)
    rig.flow.credit.start(campaign_levels.level(1), carried=500)
    play = rig.scene
    rig.until_go()
    play.runner.send(Command(HINT))
    driver.shoot_until(rig.flow, play, lambda: False)
    rig.until(lambda: not rig.playing)
    assert (play.match.field.score > 0, rig.scene.score) == (True, 500)


def test_an_unplayed_daily_has_nothing_to_share(rig):
    for label in ("Solo", "Daily", "Play today"):
        Keys(rig).pick(label)
    rig.scene.end()
    assert "Share" not in [widget.label for widget in rig.scene.widgets]
