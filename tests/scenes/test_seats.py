"""Who plays, through replugs and busy thumbs."""

import driver
import pytest
import tour_campaign

from bubble_pop.rules import Board, Setup
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes.cabinet.initials import Initials
from bubble_pop.scenes.match.joining import Joining
from bubble_pop.scenes.results import Results
from bubble_pop.view.drawing.text import Pen
from tests.rig import Encoder, Keys, Mouse, Pad, Stick

FRIENDS = VersusSetup("tulip", "friend")


def shooters(rig):
    return [move.command.player for move in rig.match.moves]


@pytest.mark.parametrize("replugged", ["first", "both", "both, the second first"])
def test_on_a_cabinet_a_replugged_stick_has_its_seat_back(boot, replugged):
    rig = boot(cabinet=True)
    one, two = Stick(rig), Pad(rig)
    one.tap("start")
    one.pick("Endless")
    play = rig.scene
    sticks = {"first": [one], "both": [one, two]}.get(replugged, [two, one])
    for step in ("unplug", "plug"):
        for stick in sticks:
            getattr(stick, step)()
            rig.wait(2)
    one.pick("Resume")
    two.tap("fire")
    assert shooters(rig) == []
    for action in ("fire", "start"):
        one.tap(action)
    assert (shooters(rig), rig.stack.under) == ([0], play)


@pytest.mark.parametrize("screens", [[], ["Options", "Controls"]], ids=len)
def test_in_versus_a_pad_that_is_replugged_on_any_screen_plays_on(rig, screens):
    pad, keys = Pad(rig), Keys(rig)
    rig.play(FRIENDS)
    for hands in (pad, keys):
        hands.tap("fire")
    keys.pause()
    for label in screens:
        keys.pick(label)
    pad.unplug()
    rig.wait(2)
    pad.plug()
    while not rig.playing:
        keys.tap("back")
    pad.tap("fire")
    assert shooters(rig) == [0]


def test_another_device_can_take_the_seat_of_one_that_stays_unplugged(rig):
    pad, keys = Pad(rig), Keys(rig)
    rig.play(FRIENDS)
    for hands in (pad, keys):
        hands.tap("fire")
    keys.pause()
    pad.unplug()
    keys.pick("Resume")
    assert rig.scene.runner.held
    stick = Stick(rig)
    stick.tap("fire")
    pad.plug()
    pad.tap("fire")
    assert shooters(rig) == []
    stick.tap("fire")
    assert shooters(rig) == [0]


@pytest.mark.parametrize("gap", [5, 30])
def test_tapping_fire_through_a_loss_answers_nothing_and_spends_nothing(boot, gap):
    rig = boot(cabinet=True)
    rig.flow.machine.configure("coins_a_credit", 1)
    hands, seen = Encoder(rig), {}
    for action in ("coin", "coin", "start"):
        hands.tap(action)
    play = rig.play(Setup("tulip", "hard"))
    driver.shoot_until(rig.flow, play, lambda: play.match.field.score)
    while not rig.flow.attract.showing or rig.scene.age < 200:
        hands.hold("fire", gap)
        seen[type(rig.scene)] = rig.scene.age
    assert (seen[Results] > 9 * 60, seen[Initials] > 29 * 60) == (True, True)
    assert rig.stage.credit_line() == "Credits 1"
    rig.wait(60)
    hands.tap("fire")
    assert rig.stage.credit_line() == "Credits 0"


@pytest.mark.parametrize("before", [[], ["start"]], ids=["attract", "menu"])
@pytest.mark.parametrize("sticks", [False, True])
def test_the_second_start_begins_versus_for_two(boot, before, sticks):
    rig = boot(cabinet=True)
    rig.flow.machine.configure("coins_a_credit", 1)
    one, two = (Stick(rig), Stick(rig)) if sticks else (Encoder(rig), Keys(rig))
    two.names = {"start": "2", "fire": "a"}
    for action in ("coin", *before):
        one.tap(action)
    rig.settle()
    for hands, action in ((two, "start"), (two, "fire"), (one, "fire")):
        hands.tap(action)
    rig.until_go()
    two.tap("fire")
    assert (rig.match.setup.opponent, shooters(rig)) == ("friend", [1])
    assert rig.stage.credit_line() == "Credits 0"


@pytest.mark.parametrize(("opponent", "tune"), [("friend", "win"), ("easy", "lose")])
def test_the_tune_when_the_second_field_wins(rig, monkeypatch, opponent, tune):
    play, heard = rig.play(VersusSetup("tulip", opponent)), []
    for key in ("f", "fire") if opponent == "friend" else ():
        Keys(rig).tap(key)
    monkeypatch.setattr(rig.stage.speaker, "play", lambda name, *how: heard.append(name))
    side = play.match.sides[1]
    side.board, side.current = Board.from_rows(["...11...."]), 1
    play.runner.send(Command(FIRE, 0, 1))
    rig.wait(120)
    assert [name for name in heard if name in ("win", "lose")] == [tune]


def test_best_is_the_best_finished_run(rig):
    shown = []
    for _ in range(2):
        play = rig.play()
        for aim in (314, -313, 210):
            Mouse(rig).shoot(aim)
            rig.land()
        rig.wait(60)
        shown.append(play.hud.best_line())
        play.end()
    assert shown == ["", "Best 110"]


def test_a_cabinets_only_stick_starts_a_game_for_one(boot):
    rig = boot(cabinet=True)
    first, second = Stick(rig), Pad(rig)
    first.unplug()
    second.tap("start")
    assert rig.heading == "Choose a game"


def test_a_coin_ends_the_wait_for_a_pause(boot):
    rig = boot(cabinet=True)
    rig.stack.guard()
    for action in ("start", "coin"):
        Encoder(rig).tap(action)
    assert rig.flow.attract.showing
    Encoder(rig).tap("start")
    assert rig.heading == "Choose a game"


def test_playing_by_the_buttons_on_the_screen_is_not_walking_away(rig):
    play = rig.play(tour_campaign.SHOWCASE)
    for _ in range(2):
        driver.wait(rig.flow, 3 * 60 * 60)
        Mouse(rig).click(rig.scene.layout.keys[0].center)
    assert rig.scene is play


def test_twin_pads_that_come_back_together_each_claim_their_seat_with_a_press(rig):
    left, right = Pad(rig), Pad(rig)
    joining = rig.play(FRIENDS).part(Joining)
    for pad in (left, right):
        pad.tap("fire")
    for step in ("unplug", "plug"):
        for pad in (right, left):
            getattr(pad, step)()
            rig.wait(2)
    for seat, pad in enumerate((left, right)):
        assert rig.scene.runner.held
        assert [one for one in (0, 1) if "press fire" in joining.lines(one)[0]] == [seat]
        pad.tap("fire")
    rig.until_go()
    for pad in (right, left):
        pad.tap("fire")
    assert shooters(rig) == [1, 0]


def test_in_portrait_no_call_to_plug_in_is_cut_short(rig, monkeypatch):
    pads, written, render = (Pad(rig), Pad(rig)), set(), Pen._render
    rig.play(FRIENDS)
    for pad in pads:
        pad.tap("fire")
    monkeypatch.setattr(Pen, "_render", lambda pen, *a: written.add(a[0]) or render(pen, *a))
    for pad in pads:
        pad.unplug()
    rig.wait(2)
    rig.picture()
    assert {"fire", "turn"} <= {text.split()[-1] for text in written if text}
    assert not [text for text in written if text.endswith("...")]
