import gc
import shutil

import numpy as np
import pygame
import pytest

from bubble_pop.app import TICK
from bubble_pop.bot import best_aim
from bubble_pop.rules import Setup
from bubble_pop.scenes.cabinet.attract_title import AttractTitle
from bubble_pop.scenes.cabinet.high_scores import HighScores
from bubble_pop.scenes.cabinet.questions import StillThere
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.menus.help import Help
from bubble_pop.scenes.results import Results
from bubble_pop.storage.cabinet import Books, Operator, Score
from tests.rig import Encoder, Keys, Mouse, Stick, Touch, memory
from tests.strategies import FORMATS

SECOND = 60


@pytest.fixture
def rig(boot):
    return boot(cabinet=True, size=(640, 480))


def skip(rig, ticks):
    for _ in range(ticks):
        rig.app.update(TICK)


def spin(rig, counts):
    rig.post(pygame.MOUSEMOTION, pos=(0, 0), rel=(counts, 0), touch=False)
    rig.wait()


@pytest.mark.parametrize("device", [Stick, Encoder])
def test_from_attract_through_coin_run_and_initials_back_to_attract(boot, device):
    rig = boot(cabinet=True)
    rig.flow.machine.configure("coins_a_credit", 2)
    hands = device(rig)
    for action in ("start", "coin", "fire", "start"):
        hands.tap(action)
    assert (rig.flow.attract.showing, rig.stage.credit_line()) == (True, "Credits 0 + 1/2")
    hands.tap("coin")
    hands.tap("start")
    assert rig.stage.credit_line() == "Credits 0"
    hands.pick("Classic")
    hands.pick("3 colors")
    first = hands.finish(well=True)
    hands.pick("Next field")
    assert (rig.match.setup.colors, rig.scene.hud.stakes.carried) == (5, first.field.score)
    hands.shoot(best_aim(rig.match.field))
    hands.pause()
    hands.pick("End game")
    total = first.field.score + rig.match.field.score
    hands.pick("OK")
    rig.settle()
    for action in ("up", "fire", "up", "up", "fire", "left", "right", "down", "fire"):
        hands.tap(action)
    assert isinstance(rig.scene, HighScores)
    rig.until(lambda: isinstance(rig.scene, AttractTitle))

    books = boot(cabinet=True).flow.machine.credits.books
    assert [entry[:2] for entry in books.tables[first.setup.key].scores] == [("BC-", total)]
    assert (books.credits, books.coins_taken, books.plays) == (0, 2, {"classic": 1})


def test_the_attract_loop_plays_real_games_and_sets_no_records(rig):
    seen = []
    for _ in range(80):
        if not seen or seen[-1] is not rig.scene:
            seen.append(rig.scene)
        skip(rig, SECOND)
    assert [type(scene) for scene in seen[:5]] == [
        AttractTitle,
        Help,
        MatchScene,
        HighScores,
        AttractTitle,
    ]
    assert seen[2].match.field.matched > 10
    profile = rig.stage.profile
    assert (profile.saves.names(), profile.records.value.bests) == ([], {})
    assert rig.flow.machine.credits.books == Books()


def test_attract_can_be_silent_but_a_coin_is_heard(rig):
    rig.settle()
    assert pygame.mixer.music.get_busy()
    rig.flow.machine.configure("attract_sound", False)
    rig.wait()
    rig.stage.speaker.play("pop")
    assert not (pygame.mixer.music.get_busy() or pygame.mixer.get_busy())
    Encoder(rig).tap("coin")
    assert pygame.mixer.get_busy()
    Encoder(rig).tap("start")
    rig.settle()
    assert pygame.mixer.music.get_busy()


def test_credits_and_a_paid_game_survive_a_power_cut(boot):
    rig = boot(cabinet=True)
    rig.flow.machine.configure("coins_a_credit", 1)
    picade = Keys(rig)
    for key in ("i", "i", "i", "o"):
        picade.tap(key)
    rig.until(lambda: rig.playing, most=40 * SECOND)  # by the countdowns
    rig.until_go()
    picade.tap("x")
    rig = boot(cabinet=True)
    assert rig.heading == "Paused"
    assert (rig.stage.credit_line(), rig.match.moves[0].command.player) == ("Credits 2", 0)


def test_a_power_cut_at_any_stage_of_a_credit_loses_nothing(boot):
    def cut():
        rig = boot(cabinet=True)
        return rig, Encoder(rig)

    laptop = boot()
    laptop.play()
    Keys(laptop).tap("fire")  # an unfinished run that the cabinet must leave alone
    rig, hands = cut()
    hands.tap("start")
    rig, hands = cut()
    for label in ("Campaign", "First Light"):
        hands.pick(label)
    rig, hands = cut()
    hands.pick("Resume")
    score = hands.finish(well=True).field.score
    rig, hands = cut()
    rig.until(lambda: isinstance(rig.scene, Results))
    hands.pick("Next level")
    rig, hands = cut()
    assert (rig.match.setup.number, rig.flow.machine.credits.books.carried) == (2, score)
    skip(rig, 41 * SECOND)  # and then the player walks away
    assert rig.flow.machine.credits.books.tables["campaign/1"].scores[0][:2] == ("---", score)
    assert rig.stage.profile.records.value.totals["runs"] == 1


def test_the_other_side_of_the_panel_can_only_challenge(rig):
    one, two = Stick(rig), Stick(rig)
    one.tap("start")
    one.pick("Endless")
    play = rig.scene
    for action in ("left", "fire"):
        two.tap(action)
    assert (rig.aim, rig.match.moves) == (0, [])
    one.tap("start")
    one.pick("Resume")
    assert rig.scene is play
    two.tap("start")
    rig.settle()
    two.tap("fire")  # Versus has the focus
    assert rig.match.setup.opponent == "friend"


def test_an_abandoned_game_warns_and_then_ends(rig):
    play = rig.play()
    rig.post(pygame.WINDOWFOCUSLOST)
    for answered in (True, False):
        skip(rig, 29 * SECOND)
        assert rig.scene is play
        skip(rig, 2 * SECOND)
        assert isinstance(rig.scene, StillThere)
        if answered:
            Encoder(rig).tap("left")
    skip(rig, 10 * SECOND)
    assert (rig.flow.attract.showing, play.match.outcome) == (True, "ended")


def test_a_top_ten_keeps_ten_in_order():
    books = Books()
    for index, score in enumerate([50, 70, 50, *[60] * 8]):
        books = books.entered("key", "", Score(f"P{index}", score, str(index)))
    assert [entry.initials for entry in books.tables["key"].scores][::9] == ["P1", "P0"]
    assert [books.place("key", score) for score in (80, 70, 51, 50)] == [0, 1, 9, None]
    assert (books.place("other", 10), books.place("other", 0)) == (0, None)


def test_the_operator_menu_by_stick_alone(boot):
    rig = boot(cabinet=True)
    rig.flow.machine.credits.enter("key", "", Score("AAA", 10, "run"))
    stick = Stick(rig)

    def gesture(ticks):
        stick.set("fire", True)
        rig.wait(2)
        stick.hold("up", ticks)
        stick.set("fire", False)
        rig.wait()

    gesture(4 * SECOND)
    assert rig.flow.attract.showing
    gesture(5 * SECOND + 5)
    for label in ("Difficulty", "Clear scores", "No,"):
        stick.pick(label)
    assert rig.flow.machine.credits.books.tables
    for label in ("Clear scores", "Yes,", "Picture", "Theme", "Sound buffer", "Back", "Input test"):
        stick.pick(label)
    stick.tap("coin")
    stick.hold("fire", 2 * SECOND + 5)
    for label in ("Controls", "Up + fire", "Quit keys", "Back", "Back"):
        stick.pick(label)
    gesture(6 * SECOND)
    Keys(rig).chord("f4", pygame.KMOD_ALT)
    rig.post(pygame.WINDOWCLOSE)
    stick.set("coin", True)
    rig.wait()
    stick.tap("start")
    assert (rig.flow.attract.showing, rig.stage.running) == (True, True)
    stick.set("coin", False)
    rig.wait()
    Keys(rig).tap("f2")
    assert rig.heading == "Operator"
    stick.pick("Quit")
    assert not rig.stage.running

    machine = boot(cabinet=True).flow.machine
    changed = {"difficulty": "hard", "theme": "candy", "sound_buffer": 2048}
    assert machine.operator == Operator(**changed, stick_opens_menu=False, quit_keys=False)
    assert (machine.stage.art.theme.name, machine.credits.books.tables) == ("candy", {})


def test_a_spinner_aims_and_moves_through_menus_and_does_not_jitter(rig):
    rig.play()
    for counts in (1, -1, -1, 2, -2, 1) * 50:
        spin(rig, counts)
    assert rig.aim == 0
    spin(rig, 52)
    assert rig.aim == 100
    rig.flow.machine.configure("spinner_speed", 8)
    rig.flow.machine.configure("spinner_reversed", True)
    spin(rig, 52)
    assert rig.aim == -100
    Keys(rig).tap("f2")
    spin(rig, -25)
    assert rig.scene.focused is rig.scene.widgets[1]


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("device", [Mouse, Touch])
def test_the_picture_and_the_pointer_turn_together(boot, degrees, device):
    upright = boot(size=(480, 640))
    upright.play()
    expected = upright.picture()
    marker = np.zeros(expected.shape[:2])
    marker[tuple(map(round, Mouse(upright).toward(-400)))] = 1

    rig = boot(size=(640, 480) if degrees % 180 else (480, 640), rotate=degrees)
    rig.play()
    # These arrays are indexed [x, y], so numpy's anticlockwise is the screen's clockwise.
    assert np.abs(rig.picture() - np.rot90(expected, degrees // 90).astype(int)).mean() < 2
    device(rig).click(tuple(np.argwhere(np.rot90(marker, degrees // 90))[0]))
    assert rig.match.moves[0].command.aim == pytest.approx(-400, abs=6)


def test_720p_fills_a_1080p_screen(boot):
    rig = boot(cabinet=True, size=(1920, 1080))
    rig.flow.machine.configure("draw_at_720p", True)
    assert rig.stage.screen.size == (1280, 720)
    assert rig.picture().max(axis=2).min() > 0


def test_format_1_still_opens(boot, tmp_path):
    flow = boot(cabinet=True, data=shutil.copytree(FORMATS / "1", tmp_path / "old")).flow
    stage = flow.stage
    assert flow.machine.operator == Operator(
        2, "hard", "candy", 6, False, 2048, 0, True, 7, True, False, False
    )
    assert (stage.credit_line(), flow.best(Setup("a", "hard"))) == ("Credits 3 + 1/2", 4200)
    assert stage.devices.keyboard.keys_for(0, "left") == ["J"]
    assert not stage.profile.folder.notices


@pytest.mark.soak
@pytest.mark.timeout(1800)
def test_an_hour_of_attract_leaves_memory_flat(rig):
    readings = []
    for _ in range(12):
        for _ in range(5 * 60 * SECOND):
            rig.app.frame(TICK)
        gc.collect()
        readings.append(memory())
    print("MiB:", [round(reading) for reading in readings])
    assert min(readings[-3:]) < min(readings[2:5]) + 8
