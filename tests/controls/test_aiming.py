import ctypes
import random

import pygame
import pytest

from bubble_pop.backend.pygame.input import Controller
from bubble_pop.controls.controllers import pad_bindings
from bubble_pop.rules import Board
from bubble_pop.scenes.button_menus import Pause
from tests.rig import HatStick, Keys, Mouse, Pad, Stick, Touch, sdl


@pytest.fixture
def rig(rig):
    rig.play()
    return rig


def fired(rig):
    return [move.command.aim for move in rig.match.moves]


def test_arrow_keys_step_without_repeating(rig):
    keys = Keys(rig)
    keys.hold("right", 120)
    assert rig.aim == 30
    keys.chord("left", pygame.KMOD_SHIFT)
    assert rig.aim == 25
    keys.tap("fire")
    rig.land()
    assert (fired(rig), rig.aim) == ([25], 25)
    for _ in range(30):
        keys.tap("left")
    assert rig.aim == -700
    keys.tap("up")
    assert rig.aim == 0


def test_arrow_keys_can_sweep(rig):
    rig.stage.choose("arrow_keys", "sweep")
    Keys(rig).hold("right", 120)
    assert rig.aim == 700


@pytest.mark.parametrize("device", [Pad, Stick, HatStick])
def test_a_tap_is_half_a_degree_and_holding_reaches_85_a_second(rig, device):
    stick = device(rig)
    stick.hold("left", 6)
    assert rig.aim == -5
    rig.scene.runner.seats[0].turn_to(-700)
    stick.set("right", True)
    rig.wait(40)
    before = rig.aim
    rig.wait(60)
    assert rig.aim - before == pytest.approx(850, abs=1)


def test_the_on_screen_buttons(rig):
    mouse = Mouse(rig)
    assert [button.label for button in rig.scene.buttons] == ["Pause"]
    mouse.send("move", rig.scene.layout.pause.center)
    _, left, fire, right = rig.scene.buttons
    for button in (right, right, right, left, fire):
        mouse.send("move", button.box.center)
        mouse.click(button.box.center)
    assert fired(rig) == [60]


def test_the_mouse_aims_by_moving_and_fires_only_above_the_launcher_zone(rig):
    mouse = Mouse(rig)
    mouse.send("move", mouse.toward(-450))
    assert (rig.aim, fired(rig)) == (-450, [])
    for spot in ((4.5, 13), (1, 12), (8, 13.7)):
        mouse.click(mouse.on_field(*spot))
    assert fired(rig) == []
    mouse.shoot(123)
    assert fired(rig) == [123]


def test_touch(rig):
    touch = Touch(rig)
    touch.click(touch.toward(200))
    rig.wait(100)
    assert fired(rig) == [200]  # once, although SDL echoes it as a click
    touch.send("press", touch.toward(-100))
    touch.send("move", touch.on_field(4.6, 13.1))
    touch.send("release", touch.on_field(4.6, 13.1))
    touch.click(touch.on_field(1, 12.5))
    assert fired(rig) == [200]

    rig.stage.choose("tap_to_fire", False)
    touch.click(touch.toward(300))
    assert (fired(rig), rig.aim) == ([200], 300)
    touch.shoot(-250)
    assert fired(rig) == [200, -250]


@pytest.mark.parametrize("device", [Mouse, Touch])
def test_no_pointer_position_jams_the_game(rig, device):
    hands = device(rig)
    for x in (-50, 0, 180, 359, 9000):
        for y in (-50, 300, 540, 545, 570, 9000):
            hands.click((x, y))
    rig.wait(200)
    shots = rig.match.field.shots
    hands.shoot(0)
    rig.land()
    assert rig.match.field.shots == shots + 1


@pytest.mark.parametrize(("ticks_early", "shots"), [(5, 2), (25, 1)])
def test_a_fire_just_before_the_landing_is_kept(rig, ticks_early, shots):
    rig.scene.runner.seats[0].turn_to(700)
    Keys(rig).tap("fire")
    flight = rig.match.field.launcher.flight
    rig.wait(flight.ticks - flight.flown - ticks_early)
    Keys(rig).tap("fire")
    rig.wait(120)
    assert rig.match.field.shots == shots


def test_a_kept_fire_never_shoots_a_colour_that_was_not_shown(rig):
    field = rig.match.field
    field.board, field.launcher.current, field.launcher.next = Board.from_rows(["2..11...."]), 1, 1
    Keys(rig).tap("fire")
    rig.wait(field.launcher.flight.ticks - 5)
    Keys(rig).tap("fire")
    rig.wait(60)
    assert (field.shots, field.launcher.current) == (1, 2)


def test_a_pop_rumbles_the_pad_in_use(rig, monkeypatch):
    rumbles = []
    monkeypatch.setattr(Controller, "rumble", lambda _, milliseconds: rumbles.append(milliseconds))
    pad = Pad(rig)
    for rumble in (True, False):
        rig.stage.choose("rumble", rumble)
        rig.play()
        rig.match.field.board.cells[:60] = rig.match.field.launcher.current
        pad.tap("fire")
        rig.land()
    assert rumbles == [50]


def test_fifty_replugs_leave_nothing_stuck(rig):
    stick = Stick(rig)
    for _ in range(50):
        stick.set("left", True)
        rig.wait(2)
        stick.unplug()
        rig.wait(2)
        assert isinstance(rig.scene, Pause)
        stick.plug()
        stick.tap("fire")
    aim = rig.aim
    rig.wait(60)
    assert rig.playing
    assert (rig.aim, rig.stage.devices.held, len(rig.stage.devices.sticks)) == (aim, set(), 1)


def test_a_minute_of_drift_moves_nothing(rig):
    stick, chance = Stick(rig), random.Random(1)
    rig.stage.choose("rumble", False)  # so that it is no first launch, whose title moves by itself
    for scene in ("play", "menu"):
        for _ in range(3600):
            stick.axis(0, chance.uniform(-0.15, 0.15))
            stick.axis(1, chance.uniform(-0.15, 0.15))
            rig.wait()
        assert (rig.aim if scene == "play" else rig.scene.widgets.index(rig.scene.focused)) == 0
        rig.flow.go_home()


def test_a_sloppy_diagonal_neither_centres_nor_pauses(rig):
    stick = Stick(rig)
    for vertical in ("up", "down"):
        stick.set(vertical, True)
        stick.hold("right", 60)
        stick.set(vertical, False)
        rig.wait()
    assert rig.aim == 700


def test_select_with_start_and_alt_f4_quit(rig):
    pad = Pad(rig)
    pad.set("coin", True)
    pad.tap("start")
    assert not rig.stage.running
    rig.stage.running = True
    pad.set("coin", False)
    rig.wait()
    assert rig.stage.running
    Keys(rig).chord("f4", pygame.KMOD_ALT)
    assert not rig.stage.running


def test_every_form_of_sdl_mapping():
    mapping = {"a": "b2", "lefty": "a1~", "dpleft": "-a4", "dpup": "h0.1", "righttrigger": "a5"}
    expected = {
        "b2": "fire",
        "+a1": "up",
        "-a1": "down",
        "-a4": "left",
        "h0.1": "up",
        "+a5": "fire",
    }
    assert pad_bindings(mapping | {"guide": "b3"}) == expected


def test_letting_go_below_the_launcher_cancels(boot):
    rig = boot(size=(390, 844))
    rig.play()
    for phase, spot in (("press", (200, 820)), ("move", (260, 800)), ("release", (260, 800))):
        Touch(rig).send(phase, spot)
    assert (fired(rig), rig.aim) == ([], 0)


@pytest.mark.parametrize("shape", [(3, 0, 0), (3, 4, 0)], ids=["tilt sensor", "pedals"])
def test_what_a_device_does_at_rest_moves_nothing(rig, shape):
    index = sdl().SDL_JoystickAttachVirtual(0, *shape)
    handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
    sdl().SDL_JoystickSetVirtualAxis(handle, 0, ctypes.c_int16(26000))
    sdl().SDL_JoystickSetVirtualButton(handle, 3, 1)  # a switch that is left on
    sdl().SDL_JoystickClose(handle)  # so that the game finds it like this
    pygame.event.clear(pygame.JOYAXISMOTION)
    try:
        rig.wait(120)
        Keys(rig).tap("fire")
        assert (fired(rig), len(rig.stage.devices.sticks)) == ([0], bool(shape[1]))
    finally:
        sdl().SDL_JoystickDetachVirtual(index)
