"""Endless and Versus through the real loop."""

import itertools

import driver
import pytest
import tour_campaign

from bubble_pop.backend.pygame import disk
from bubble_pop.controls.inputs import MOUSE, TOUCH
from bubble_pop.rules.modes import cabinet_modes
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes.match.replay_controls import ReplayControls
from bubble_pop.storage.profile import Profile
from tests.rig import Encoder, Keys, Mouse, Pad, Stick, Touch

FRIENDS = VersusSetup("tulip", "friend")


class LeftKeys(Keys):
    names = {"left": "a", "right": "d", "fire": "f"}


@pytest.mark.parametrize(
    "setup",
    [EndlessSetup("tulip"), VersusSetup("tulip"), tour_campaign.SHOWCASE],
    ids=lambda setup: setup.mode,
)
def test_a_timed_run_pauses_resumes_within_a_second_and_replays_exactly(boot, tmp_path, setup):
    rig = boot()
    play = rig.play(setup)
    driver.autoplay(rig.flow, play, lambda: play.match.field.shots >= 2)
    rig.wait(200)
    rig.stage.profile.folder.writer.flush()
    killed = Profile(disk, tmp_path / "data").saves
    assert 0 <= play.match.tick - killed.open(killed.save())[1].tick < 60

    Keys(rig).tap("fire")
    Keys(rig).pause()
    tick = play.match.tick
    rig.wait(100)
    rig = boot()
    Keys(rig).pick("Continue")
    assert (rig.match.tick, rig.match.flying) == (tick, True)
    assert rig.match.result() == play.match.result()
    Keys(rig).pick("End run")
    ended = rig.match
    rig.flow.watching.open(Replay.of(ended))
    rig.scene.part(ReplayControls).set_speed(4)
    rig.until(lambda: rig.heading == "Replay")
    assert rig.match.result() == ended.result()


def test_a_level_that_is_left_alone_pauses_itself(rig):
    rig.skip_lessons()
    play = rig.play(tour_campaign.SHOWCASE)
    driver.wait(rig.flow, 6 * 60 * 60)
    assert (rig.scene.heading, play.match.tick) == ("Paused", 5 * 60 * 60)


def test_each_mode_keeps_its_own_save(rig):
    for setup in (EndlessSetup("one"), VersusSetup("two")):
        rig.play(setup)
        Keys(rig).tap("fire")
    rig.flow.go_home()
    for label in ("Solo", "Endless", "Continue"):
        Keys(rig).pick(label)
    assert rig.match.setup == EndlessSetup("one")


@pytest.mark.parametrize(
    ("way", "headings"), [(("Solo", "Endless"), "New best"), (("Versus", "Local"), "Skip wins")]
)
def test_from_the_home_to_the_results_by_stick(rig, way, headings):
    stick = Stick(rig)
    for step in (*way, "Start game"):
        stick.pick(step)
    play = rig.scene
    while rig.scene is play:
        stick.tap("fire")
        rig.wait(7)
    assert rig.scene.heading.startswith(headings)
    assert play.match.setup.key in rig.stage.profile.records.value.bests


KINDS = [LeftKeys, Keys, Mouse, Touch, Pad, Stick]


@pytest.mark.parametrize("pair", [*itertools.combinations(KINDS, 2), (Pad, Pad), (Stick, Stick)])
def test_every_pairing_of_devices(boot, pair):
    rig = boot(size=(640, 480))
    play, players = rig.play(FRIENDS), [device(rig) for device in pair]
    for seat, hands in enumerate(players):
        assert play.match.tick == 0
        hands.click(hands.on_field(4, 5, seat)) if isinstance(hands, Mouse) else hands.tap("fire")
    assert (play.runner.held, play.match.moves) == (False, [])
    shooters = []
    for hands in players:
        if isinstance(hands, Mouse):
            seat = rig.stage.seats.seat_of(TOUCH if isinstance(hands, Touch) else MOUSE)
            hands.click(hands.on_field(4.5, 5, seat))
        else:
            hands.tap("fire")
        shooters.append(play.match.moves[-1].command.player)
    assert sorted(shooters) == [0, 1]


def test_an_unplugged_pad_holds_the_match_until_it_is_back(rig):
    play, pad = rig.play(FRIENDS), Pad(rig)
    for hands in (pad, Keys(rig)):
        hands.tap("fire")
    pad.unplug()
    rig.wait(2)
    tick = play.match.tick
    Keys(rig).tap("fire")
    rig.wait(100)
    assert (play.match.tick, play.match.moves) == (tick, [])
    pad.plug()
    pad.tap("fire")
    assert play.match.moves[0].command.player == 0


def test_the_shot_clock_fires_where_the_player_is_aiming(rig):
    rig.skip_lessons()
    rig.play(VersusSetup("tulip", "easy")).runner.seats[0].turn_to(250)
    rig.until(lambda: rig.match.field.shots)
    assert [move.command.aim for move in rig.match.moves if move.command.player == 0] == [250]


def test_on_a_cabinet_the_second_start_challenges(boot):
    rig = boot(cabinet=True)
    rig.flow.machine.configure("coins_a_credit", 1)
    hands = Encoder(rig)
    solo = rig.play()
    driver.shoot_until(rig.flow, solo, lambda: solo.match.field.score)
    hands.tap("2")
    assert rig.scene is solo
    for key in ("6", "2"):
        hands.tap(key)
    hands.pick("Versus")
    for key in ("a", "fire"):
        hands.tap(key)
    rig.until_go()
    hands.tap("a")
    assert rig.match.setup.opponent == "friend"
    assert rig.match.moves[0].command.player == 1
    assert rig.flow.best(solo.match.setup) == solo.match.field.score


def test_the_attract_loop_shows_every_mode(boot):
    rig, shown = boot(cabinet=True), []
    for turn in range(len(cabinet_modes())):
        rig.flow.attract.show(rig.flow.attract.demo(turn))
        rig.until(lambda: all(field.shots for field in rig.match.fields))
        shown.append(rig.match.setup.mode)
    assert shown == cabinet_modes()
