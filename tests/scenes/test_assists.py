"""Each assist, through the real loop."""

import numpy as np
import pygame
import pytest
from made_up import ROOM

from bubble_pop.bot import best_aim
from bubble_pop.controls import one_switch
from bubble_pop.controls.inputs import KEYS
from bubble_pop.net.messages import RoomSettings
from bubble_pop.rules import Setup, trace
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.match.hint import Hint
from bubble_pop.storage import campaign_levels
from bubble_pop.view.drawing.text import Pen
from tests.rig import DEVICES, Encoder, Keys, Mouse, OneKey, Stick


def test_one_key_alone_turns_itself_on_clears_a_level_pauses_and_quits(rig):
    key = OneKey(rig)
    key.pick("Assists")
    for _ in range(3):
        key.pick("One switch")
    key.pick("Back")
    key.pick("Play")
    rig.until_go()
    while not rig.match.over:
        key.shoot(best_aim(rig.match.field))
    assert (rig.match.outcome, rig.match.assisted) == ("cleared", False)
    assert rig.stage.profile.progress.value.of(1).stars
    rig.until(lambda: not rig.playing)
    key.pick("Map")
    key.pick("Earlier level")
    rig.until(lambda: rig.scene.focused is rig.scene.widgets[0])
    key.press()
    rig.until_go()
    hand = rig.match.field.launcher.current, rig.match.field.launcher.next
    key.pause()
    key.pick("Swap")
    assert (rig.match.setup.number, rig.match.field.shots) == (1, 0)
    assert (rig.match.field.launcher.next, rig.match.field.launcher.current) == hand
    key.pause()
    key.pick("Quit game")
    assert not rig.stage.running


def test_scanning_passes_text_fields_and_waits_for_a_helper(boot):
    rig = boot(one_switch="fast")
    rig.stack.push(menu := rig.flow.mode_menu("classic"))
    seen = set()
    for _ in range(60):
        rig.wait(8)
        seen.add(menu.focused)
    assert seen == set(menu.widgets) - {menu.seed}
    Keys(rig).tap("up")
    focus = menu.widgets.index(menu.focused)
    rig.wait(240)
    assert menu.focused is menu.widgets[focus]


def test_one_button_plays_a_cabinet_and_it_pauses_for_one_who_cannot_hold(boot):
    rig = boot(cabinet=True)
    rig.stage.choose("one_switch", "fast")
    key = OneKey(rig, Encoder)
    key.press()
    key.pick("Endless")
    rig.until_go()
    key.shoot(200)
    assert abs(rig.match.moves[0].command.aim - 200) <= one_switch.SPEED
    rig.play()
    rig.until(lambda: rig.heading, one_switch.LEFT_ALONE + 16)
    assert rig.heading == "Paused"


def test_among_friends_the_switch_sweeps_its_own_launcher(boot):
    rig = boot(one_switch="fast")
    rig.play(VersusSetup("tulip", "friend"))
    for key in ("f", "fire"):
        Keys(rig).tap(key)
    rig.wait(30)
    aims = [seat.aim for seat in rig.scene.runner.seats]
    assert (rig.stage.seats.seat_of(KEYS), aims[0] > 0, aims[1]) == (0, True, 0)


def test_the_hold_that_pauses_is_no_longer_in_a_slowed_game(boot):
    rig = boot(one_switch="fast", speed=50)
    rig.play()
    OneKey(rig).press(one_switch.HOLD_TO_PAUSE + 4)
    assert rig.heading == "Paused"


def test_u_undoes_in_a_puzzle(rig):
    rig.play(campaign_levels.level(122))
    Keys(rig).shoot(690)
    rig.land()
    Keys(rig).tap("u")
    assert [move.command.verb for move in rig.match.moves] == ["fire", "undo"]


def test_speed_follows_the_option_in_mid_run_and_marks_the_run(rig):
    rig.skip_lessons()
    keys = Keys(rig)
    rig.play(EndlessSetup("tulip"))
    keys.shoot(0)
    rig.land()
    keys.pause()
    keys.pick("Assists")
    keys.pick("Game speed")  # round to 50%
    keys.tap("back")
    keys.tap("back")
    rig.wait(4)
    tick = rig.match.tick
    rig.wait(100)
    assert (rig.match.tick - tick, rig.match.assisted) == (50, True)
    rig.scene.end()
    assert "Assisted" in " ".join(describe(rig.scene).lines)
    assert [*rig.stage.profile.records.value.bests] == ["endless/1/normal/assisted"]


def test_neither_a_cabinet_nor_a_match_online_is_slowed(boot, world):
    rig = boot()
    rig.stage.choose("speed", 50)
    world.bot(terms=RoomSettings())
    rig.flow.online()._join(ROOM)
    rig.wait(16)
    Keys(rig).pick("Ready")
    rig.until(lambda: rig.playing and rig.match.tick > 30)
    assert (rig.scene.speed, rig.match.assisted) == (1, False)
    rig = boot(cabinet=True)
    assert (rig.play().speed, rig.match.assisted) == (1, False)


def test_aiming_speed_scales_a_sweep(boot):
    def swept(percent):
        rig = boot(aim_speed=percent)
        rig.play()
        Stick(rig).hold("right", 40)
        return rig.aim - 5

    assert swept(50) == pytest.approx(swept(100) / 2, abs=2)


def landing(rig, aim):
    return trace(rig.match.field.board, aim).cell


@pytest.mark.parametrize("device", [Keys, Stick, Mouse])
def test_a_steady_hand_rests_in_the_middle_of_a_landing(boot, device):
    rig = boot(steady_hand=True, arrow_keys="sweep")
    rig.play()
    hands, cells = device(rig), []
    for step in range(1, 6):
        if step == 2 and device is Keys:
            hands.tap("fire")
            rig.land()
            cells.clear()
        elif device is Mouse:
            hands.send("move", hands.toward(step * 110))
        else:
            hands.hold("right", 20 if step == 3 else 1)
        cell, aim = landing(rig, rig.aim), rig.aim
        left, right = (
            next(n for n in range(700) if landing(rig, aim + n * way) != cell) for way in (-1, 1)
        )
        assert abs(left - right) <= 1
        cells.append(aim)
    assert cells == sorted(set(cells))


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_takes_a_relaxed_shot_back(boot, device):
    rig = boot(relaxed=True)
    hands = device(rig)
    rig.play(campaign_levels.level(8))
    hands.shoot(0)
    rig.land()
    if isinstance(hands, Mouse):
        hands.click(hands.on_field(1, 12))
    elif device is Keys:
        hands.tap("u")
    else:
        hands.pause()
        hands.pick("Undo")
    rig.wait(2)
    assert rig.match.field.shots == 0


def test_fire_leaves_a_dead_end_and_the_run_resumes_relaxed(boot):
    rig = boot(relaxed=True)
    rig.play(Setup("tulip", "hard", 6))
    while not rig.match.stuck:
        Keys(rig).shoot(0)
        rig.land()
    shots = rig.match.field.shots
    rig = boot()
    rig.flow.resume(rig.stage.profile.saves.save())
    rig.scene.back()
    Keys(rig).tap("fire")
    rig.wait(2)
    assert (rig.match.field.shots, rig.match.relaxed, rig.match.assisted) == (
        shots - 1,
        False,
        True,
    )


def test_a_relaxed_level_earns_stars_and_can_be_hinted(boot):
    rig = boot(relaxed=True)
    rig.play(campaign_levels.level(1))
    Keys(rig).finish(well=True)
    assert rig.stage.profile.progress.value.of(1).stars
    assert rig.stage.profile.records.value.best(campaign_levels.level(1)) == 0
    rig.play(campaign_levels.level(2)).part(Hint).ask()
    rig.until(lambda: rig.scene.views[0].hint is not None)
    Keys(rig).tap("fire")
    rig.land()
    assert rig.match.field.matched


def test_opening_a_relaxed_run_displaces_no_save(boot):
    rig = boot(relaxed=True)
    rig.play()
    assert (rig.match.relaxed, rig.stage.profile.saves.names()) == (True, [])


def test_text_grows_by_half_where_it_has_room(boot, monkeypatch):
    sizes, render = {}, Pen._render
    monkeypatch.setattr(
        Pen, "_render", lambda p, t, n, *a: sizes.update({t: n}) or render(p, t, n, *a)
    )
    rig, found = boot(size=(960, 540)), []
    rig.flow.options()
    rig.settle()
    for percent in (100, 150):
        rig.stage.choose("text_size", percent)
        rig.picture()
        found.append(sizes["Back"])
    assert found[1] == pytest.approx(1.5 * found[0], abs=1)


def test_high_contrast_puts_the_field_on_black_in_mid_run(rig):
    spot = tuple(map(round, rig.play().layout.places[0].at(0.5, 10)))
    rig.stage.choose("high_contrast", True)
    assert (rig.picture()[spot].max() < 20, rig.stage.art.symbols) == (True, True)


def test_mono_is_one_channel_for_music_and_effects_alike(rig):
    rig.play()
    rig.stage.choose("mono", True)
    Keys(rig).shoot(314)
    rig.land()
    pop = pygame.sndarray.array(rig.stage.speaker._sounds["pop3"].get())
    assert (pygame.mixer.get_init()[2], pop.ndim, np.abs(pop).max() > 1000) == (1, 1, True)


def test_warnings_that_were_only_seen_are_heard(rig, monkeypatch):
    heard = []
    monkeypatch.setattr(rig.stage.speaker, "play", lambda name, *how: heard.append(name))
    rig.play(Setup("tulip", "hard", 6))
    while rig.scene.views[0].spare > 1:
        assert "tick" not in heard
        Keys(rig).shoot(0)
        rig.land()
    assert "tick" in heard
    rig.stage.tell("A notice")
    rig.wait()
    assert heard[-1] == "menu"


def test_a_switch_that_sends_a_left_click_is_as_space(boot):
    rig = boot(one_switch="fast")
    box, corner = Mouse(rig), (1, 1)
    rig.until(lambda: rig.scene.focused.label == "Options")
    box.click(corner)
    assert rig.heading == "Options"
    rig.play()
    rig.wait(30)
    box.send("press", corner)
    aim = rig.aim
    rig.wait(30)
    assert (rig.aim, rig.match.moves) == (aim, [])
    box.send("release", corner)
    assert [move.command.aim for move in rig.match.moves] == [aim] != [0]
    rig.land()
    box.send("press", corner)
    rig.wait(one_switch.HOLD_TO_PAUSE)
    assert not rig.playing


def test_but_a_helper_who_moves_the_mouse_still_points_with_it(boot):
    rig = boot(one_switch="fast")
    mouse = Mouse(rig)
    mouse.send("move", (1, 1))
    mouse.pick("Records")
    assert rig.heading == "Records"
