"""The winning shot's slow motion, which may change nothing but the picture and the sound."""

import random

import pytest

from bubble_pop.bot import best_aim
from bubble_pop.rules import Setup, start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.runner.foresight import winning_pop
from bubble_pop.scenes.match.finale import Finale
from bubble_pop.storage import campaign_levels
from tests.rig import Keys, Mouse, Pad, Touch

GOALS = {"clear": 3, "rescue": 127, "puzzle": 138, "tower": 133, "boss": 130}


def up_to_the_last_shot(rig, number):
    """It has just been fired."""
    rig.skip_lessons()
    rig.flow.restart(campaign_levels.level(number), cards=[])
    play = rig.scene
    for _tick, command in campaign_levels.solution(number).moves:
        while play.match.flying:
            assert not isinstance(play.in_the_spotlight, Finale)
            rig.flow.tick()
        while play.held:  # by a boss's rage
            rig.flow.tick()
        play.runner.send(command)
    return play


def into_the_finale(rig, number=3):
    rig.settle()
    play = up_to_the_last_shot(rig, number)
    while not play.in_the_spotlight:
        rig.flow.tick()
    return play


def record(rig, match):
    rig.until(lambda: match.over)
    return match.moves, match.tick, match.result()


@pytest.mark.parametrize("goal", GOALS)
def test_the_replay_and_the_result_are_the_same_watched_skipped_calm_or_without_it(boot, goal):
    rig = boot()
    play = up_to_the_last_shot(rig, GOALS[goal])
    play.parts.remove(play.part(Finale))
    without = record(rig, play.match)
    assert without[2]["outcome"] == CLEARED
    assert record(rig, into_the_finale(rig, GOALS[goal]).match) == without
    play = into_the_finale(rig, GOALS[goal])
    Keys(rig).tap("fire")
    assert record(rig, play.match) == without
    rig.stage.choose("reduced_motion", True)
    assert record(rig, into_the_finale(rig, GOALS[goal]).match) == without


@pytest.mark.parametrize("speed", [100, 50])
def test_it_slows_the_shot_holds_the_music_and_is_over_within_two_seconds(boot, speed):
    rig = boot(speed=speed)
    play = into_the_finale(rig)
    first, flying, ticks = play.match.tick, 0, 0
    while play.in_the_spotlight:
        assert play.music()[1] == play.match.flying
        flying, ticks = flying + play.match.flying, ticks + 1
        rig.wait()
    assert flying > 4 * (play.match.tick - first)
    assert TICKS_A_SECOND < ticks < 2 * TICKS_A_SECOND


@pytest.mark.parametrize("device", [Keys, Mouse, Touch, Pad])
def test_any_press_skips_it(boot, device):
    rig = boot()
    hands = device(rig)
    play = into_the_finale(rig)
    rig.wait(10)
    if isinstance(hands, Mouse):
        hands.click(rig.widget("Pause").box.center)  # where the button no longer seems to be
    else:
        hands.tap("left")
    rig.wait(8)
    assert rig.scene is play and play.match.over and not play.in_the_spotlight


def test_a_pause_ends_it_and_the_shot_still_wins(boot):
    rig = boot()
    play = into_the_finale(rig)
    rig.wait(24)
    Keys(rig).pause()
    assert play.covered and not play.in_the_spotlight
    Keys(rig).tap("back")
    assert record(rig, play.match)[2]["outcome"] == CLEARED


@pytest.mark.parametrize("calm", [False, True])
def test_the_view_closes_in_unless_motion_is_reduced(boot, calm):
    rig = boot(reduced_motion=calm)
    play = into_the_finale(rig)
    far_bubble = tuple(map(round, play.layout.places[0].at(4.5, 2.23)))
    before = rig.picture()[far_bubble].astype(int)
    rig.wait(45)
    assert play.match.flying
    assert (abs(rig.picture()[far_bubble] - before).max() < 6) == calm


SETUPS = [Setup("tulip", "easy", 3), *map(campaign_levels.level, (*GOALS.values(), 122, 180))]


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.label)
def test_a_win_is_foretold_exactly_when_it_comes(setup):
    chance = random.Random(1)
    for wildness in (0, 0.2, 0.6):
        match, untouched = start(setup), start(setup)
        while not match.over and match.allows(FIRE) and match.field.shots < 60:
            aim = chance.randint(-700, 700) if chance.random() < wildness else best_aim(match.field)
            match.send(Command(FIRE, aim))
            foretold = winning_pop(match)
            happened = match.settle()
            assert (foretold in happened) == (match.outcome == CLEARED) == bool(foretold)
            untouched.shoot(aim)
            assert match.result() == untouched.result()


def test_classic_has_one_and_endless_and_versus_have_none(boot):
    rig = boot()
    for setup, has_one in (
        (Setup("tulip"), True),
        (EndlessSetup("tulip"), False),
        (VersusSetup("tulip"), False),
    ):
        rig.flow.restart(setup, cards=[])
        assert any(isinstance(part, Finale) for part in rig.scene.parts) == has_one


def test_the_close_up_keeps_the_scenery_in_sight_but_dimmed(boot):
    rig = boot(size=(1280, 720))
    into_the_finale(rig)
    lit = rig.picture()[:40].mean()
    rig.wait(45)
    edge = rig.picture()[:40]
    assert edge.mean() < 0.7 * lit and edge.std(axis=(0, 1)).min() > 1


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_the_close_up_leaves_out_the_plaques(boot, monkeypatch, size):
    rig = boot(size=size)
    play = into_the_finale(rig)
    rig.wait(40)
    usual = rig.picture().copy()
    monkeypatch.setattr(play.hud, "draw_plaques", lambda: None)
    monkeypatch.setattr(play.hud, "paint", lambda: None)
    rig.stage.repaint()
    assert (rig.picture() == usual).all()
