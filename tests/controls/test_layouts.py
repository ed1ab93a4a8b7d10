"""Keyboards other than the US one. tests/platforms/ does the same with a real X server."""

import string

import pygame
import pytest

from bubble_pop.backend.pygame import sdl
from bubble_pop.controls.keyboard import PLACED, US_SCANCODES
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes import prompts
from bubble_pop.scenes.button_menus import Pause
from bubble_pop.scenes.match.joining import Joining
from tests.rig import Keys

# What each has where a US keyboard has these.
PLACES = string.ascii_lowercase + ";/"
SCANCODES = US_SCANCODES | {";": pygame.KSCAN_SEMICOLON, "/": pygame.KSCAN_SLASH}
LAYOUTS = {
    "russian": "фисвуапршолдьтщзйкыегмцчняж.",
    "azerty": "qbcdefghijkl,noparstuvzxywm!",
    "dvorak": "axje.uidchtnmbrl'poygk,qf;sz",
    "german": "abcdefghijklmnopqrstuvwxzyö-",
}


class Typist(Keys):
    def __init__(self, rig, layout, monkeypatch):
        super().__init__(rig)
        self.letters = dict(zip(PLACES, LAYOUTS[layout], strict=True))
        codes = {SCANCODES[place]: ord(letter) for place, letter in self.letters.items()}
        monkeypatch.setattr(sdl, "key_at", lambda scancode: codes.get(scancode, 0))

    def set(self, action, down, mod=0):
        if action not in self.letters:
            return super().set(action, down, mod)
        key = {"key": ord(self.letters[action]), "scancode": SCANCODES[action], "mod": mod}
        self.rig.post(pygame.KEYDOWN if down else pygame.KEYUP, **key)
        if down and mod and not self.letters[action].isascii():  # as X11 does, even with Ctrl
            self.rig.post(pygame.TEXTINPUT, text=self.letters[action])
        return None

    def place_of(self, letter):
        return next((place for place, own in self.letters.items() if own == letter), letter)


@pytest.fixture(params=LAYOUTS)
def keys(request, rig, monkeypatch):
    return Typist(rig, request.param, monkeypatch)


def test_steering_goes_by_place_and_the_prompt_names_the_key(rig, keys):
    play = rig.play(VersusSetup("tulip", "friend"))
    names = [keys.letters[place].upper() for place in "adf"]
    assert play.part(Joining).lines(0)[1] == "{}, {} aim · {} fires".format(*names)
    for place in ("f", "return", "a", "a", "d", "f"):
        keys.tap(place)
    assert [move.command[:3] for move in play.match.moves] == [("fire", -5, 0)]


def test_shortcuts_go_by_their_letter(rig, keys):
    rig.play()
    keys.tap(keys.place_of("p"))
    assert isinstance(rig.scene, Pause)
    rig.stack.show(editor := rig.flow.editing.editor())
    keys.tap(place := keys.place_of("b"))
    keys.type(keys.letters[place])
    assert editor.sketch.draft.rows == ("....b....",)
    keys.chord(keys.place_of("z"), pygame.KMOD_LCTRL)
    assert not editor.sketch.board().count()


def test_any_key_can_be_bound_and_outlasts_a_change_of_layout(rig, keys, monkeypatch):
    for page in ("Options", "Controls", "Keyboard, player 1"):
        keys.pick(page)
    for place in ";lokjjj":
        keys.tap(place)
    assert rig.stage.prompt(prompts.PLAY).startswith(f"{keys.letters[';'].upper()} and")
    rig.play()
    for typist in (keys, Typist(rig, "russian", monkeypatch)):
        typist.tap(";")
    assert rig.aim == -60


def test_bindings_that_name_a_letter_still_work(rig, keys):
    rig.stage.devices.remap({"keys 1": {"q": "right", "j": "left"}})
    rig.play()
    for letter in "qqj":
        keys.tap(keys.place_of(letter))
    assert rig.aim == 30


@pytest.mark.parametrize("cabinet", [False, True])
def test_alt_enter_is_full_screen_but_on_a_cabinet_both_fire(boot, cabinet):
    rig = boot(cabinet=cabinet)
    rig.play()
    Keys(rig).chord("return", pygame.KMOD_LALT)
    assert (len(rig.match.moves), rig.stage.options.fullscreen) == (cabinet, not cabinet)


def test_a_shortcut_types_nothing_in_a_text_field_but_altgr_does(rig, monkeypatch):
    keys = Typist(rig, "russian", monkeypatch)
    rig.stack.push(menu := rig.flow.mode_menu("classic"))
    menu.seed.set("")
    menu.focus_on(menu.seed)
    rig.settle()
    keys.chord("c", pygame.KMOD_LCTRL)
    keys.type("1")  # as from an input method, with no key
    keys.chord("c", pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert menu.seed.text == "1" + keys.letters["c"]


@pytest.mark.parametrize(
    ("letters", "labels"),
    [("ıi", "Iİ"), ("ij", "IJ"), ("σς", "Σς"), ("sßµ", "Sßµ"), ("აф", "აФ")],  # noqa: RUF001
)
def test_each_key_has_the_name_that_is_written_on_it(rig, monkeypatch, letters, labels):
    codes = dict(enumerate(map(ord, letters), 10))
    monkeypatch.setattr(sdl, "key_at", lambda scancode: codes.get(scancode, 0))
    assert [rig.stage.devices.keyboard.label(f"{PLACED}{scancode}") for scancode in codes] == [
        *labels
    ]
