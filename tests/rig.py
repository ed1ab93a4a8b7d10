"""The real loop on a made-up clock, and a pair of hands for each kind of device."""

import ctypes
import math
from functools import cache

import psutil
import pygame
import pytest

from bubble_pop.app import TICK, App
from bubble_pop.backend.pygame import desktop, disk
from bubble_pop.backend.pygame.sdl import _library
from bubble_pop.bot import best_aim, outcomes
from bubble_pop.controls import one_switch
from bubble_pop.flow.cabinet.cabinet import Cabinet
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules import Setup
from bubble_pop.scenes import prompts
from bubble_pop.scenes.match.controls import Controls
from bubble_pop.scenes.match.title_cards import TitleCards
from bubble_pop.scenes.shared_services import Launch
from bubble_pop.scenes.slide import HEAD_START, SLIDE_TICKS
from bubble_pop.storage.profile import Profile

TULIP = Setup("tulip")


class Rig:
    def __init__(self, data, size=(360, 640), record=None, cabinet=False, rotate=None, **options):
        launch = Launch(size, ({"fullscreen": False} if cabinet else {}) | options, rotate)
        self.backend = desktop.backend()
        self.flow = (Cabinet if cabinet else Laptop)(
            self.backend, Profile(disk, data, record), launch
        )
        self.stage, self.stack = self.flow.stage, self.flow.stack
        pygame.event.clear()
        self.app = App(self.flow)
        self.plugged = []
        self.open = True
        self.flow.begin()

    @property
    def scene(self):
        return self.stack.scene

    @property
    def heading(self):
        return getattr(self.scene, "heading", "")

    @property
    def playing(self):
        return self.scene.is_game and any(isinstance(part, Controls) for part in self.scene.parts)

    @property
    def match(self):
        return next(scene for scene in reversed(self.stack.scenes) if scene.is_game).match

    @property
    def aim(self):
        return self.scene.runner.seats[self.scene.hud.first].aim

    def play(self, setup=TULIP):
        self.flow.play(setup, cards=[])
        self.wait(HEAD_START + SLIDE_TICKS)
        return self.scene

    def skip_lessons(self):
        """No clock runs under one."""
        self.flow.learned = lambda: prompts.LESSONS
        return self

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def wait(self, ticks=1):
        """Only every eighth frame is drawn, to save time."""
        for tick in range(ticks):
            if self.flow.online_play:
                self.flow.online_play.visitor.network.world.tick()
            (self.app.frame if tick % 8 == 7 else self.app.update)(TICK)

    def until(self, done, most=2000):
        for _ in range(most // 8):
            if done():
                return
            self.wait(8)
        pytest.fail(f"still waiting, on {type(self.scene).__name__}")

    def settle(self):
        """Until a new screen has slid in, and listens."""
        self.wait(24)
        guard = self.stack.press_guard
        self.until(lambda: not (guard.ticks_left or getattr(self.scene, "playing", False)))

    def until_go(self):
        """Sit through the step along the map and the ceremony, if there are any."""
        self.until(lambda: not getattr(self.scene, "stepping", False))
        self.until(lambda: not (self.playing and self.scene.part(TitleCards).showing))

    def land(self):
        self.until(lambda: not self.match.flying)

    def picture(self):
        self.stack.draw(0)
        return pygame.surfarray.array3d(self.stage.screen.renderer.surface())

    def widget(self, label):
        widgets = self.scene.buttons if self.scene.is_game else self.scene.widgets
        return min(
            (w for w in widgets if w.label.startswith(label)), key=lambda w: w.label != label
        )

    def close(self):
        if self.open:
            self.open = False
            for stick in list(self.plugged):
                stick.unplug()
            self.flow.close()


class Hands:
    step = 5  # the finest change of aim

    def __init__(self, rig):
        self.rig = rig

    def tap(self, action):
        self.hold(action, 1)

    def hold(self, action, ticks):
        self.set(action, True)
        self.rig.wait(ticks)
        self.set(action, False)
        self.rig.wait()

    def pick(self, label):
        rig = self.rig
        rig.settle()
        for _ in range(60):
            wanted = rig.widget(label)
            if rig.scene.focused is wanted:
                self.tap("fire")
                return rig.until_go()
            same_row = rig.scene.focused.box.y == wanted.box.y
            beside = same_row and any(
                {wanted, rig.scene.focused} <= set(r) for r in rig.scene._rows
            )
            way = "right" if wanted.box.x > rig.scene.focused.box.x else "left"
            self.tap(way if beside else "down")
        return pytest.fail(f"cannot reach {label}")

    def aim_at(self, aim):
        while abs(gap := aim - self.rig.aim) > self.step / 2:
            self.hold("right" if gap > 0 else "left", 20 + abs(gap) // 40 if abs(gap) > 150 else 1)

    def shoot(self, aim):
        self.aim_at(aim)
        self.tap("fire")

    def pause(self):
        self.hold("down", 45)

    def finish(self, well):
        """Play the run out, as the bot would or as badly as can be."""
        rig = self.rig
        match = rig.match
        for _ in range(300):
            if match.over or not rig.playing:
                break
            shots = match.field.shots
            self.shoot(best_aim(match.field) if well else worst_aim(match.field))
            rig.land()
            assert match.field.shots == shots + 1
        rig.until(lambda: not rig.playing)
        return match


def worst_aim(field):
    cells = outcomes(field.board, field.launcher.current, field.descents).cells[500:901]
    return int(field.board.grid.row[cells].argmax()) - 200


class Keys(Hands):
    names = {"fire": "space", "back": "escape"}

    def set(self, action, down, mod=0):
        key = pygame.key.key_code(self.names.get(action, action))
        self.rig.post(pygame.KEYDOWN if down else pygame.KEYUP, key=key, mod=mod)

    def chord(self, name, mod):
        self.set(name, True, mod)
        self.set(name, False, mod)
        self.rig.wait()

    def type(self, text):
        self.rig.post(pygame.TEXTINPUT, text=text)
        self.rig.wait()

    def aim_at(self, aim):
        while abs(gap := aim - self.rig.aim) > self.step / 2:
            self.chord("right" if gap > 0 else "left", pygame.KMOD_SHIFT * (abs(gap) < 30))

    def pause(self):
        self.tap("p")


class Encoder(Keys):
    """A MAME-style keyboard encoder, which sweeps like a stick."""

    names = {"fire": "left ctrl", "start": "1", "coin": "5"}
    aim_at, pause = Hands.aim_at, Hands.pause


class Mouse(Hands):
    def send(self, phase, spot):
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        kind = kinds[("press", "move", "release").index(phase)]
        extra = {"rel": (0, 0)} if phase == "move" else {"button": 1}
        self.rig.post(kind, pos=spot, touch=False, **extra)
        self.rig.wait()

    def click(self, spot):
        self.send("press", spot)
        self.send("release", spot)

    def pick(self, label):
        self.rig.settle()
        self.click(self.rig.widget(label).box.center)
        self.rig.until_go()

    def on_field(self, x, y, player=0):
        return self.rig.scene.layout.places[player].at(x, y)

    def toward(self, aim):
        angle = math.radians(aim / 10)
        far = max(4, 1.7 / math.cos(angle))
        return self.on_field(4.5 + far * math.sin(angle), 13 - far * math.cos(angle))

    def shoot(self, aim):
        self.click(self.toward(aim))

    def pause(self):
        self.pick("Pause")


class Touch(Mouse):
    def send(self, phase, spot, finger=7):
        """As SDL does, with a mouse event marked as coming from touch."""
        rig, index = self.rig, ("press", "move", "release").index(phase)
        x, y = (at / side for at, side in zip(spot, rig.stage.screen.window.size, strict=True))
        kind = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)[index]
        echo = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)[index]
        rig.post(echo, pos=spot, touch=True, button=1)
        rig.post(kind, x=x, y=y, touch_id=1, finger_id=finger)
        rig.wait()

    def shoot(self, aim):
        self.send("press", self.on_field(4.5, 13))
        self.send("move", self.toward(aim))
        self.send("release", self.toward(aim))


@cache
def sdl():
    library = _library()
    library.SDL_JoystickFromInstanceID.restype = library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class Stick(Hands):
    """An SDL virtual controller: a raw stick on two axes, with one button."""

    kind, shape = 0, (2, 12, 1)  # axes, buttons, hats
    buttons = {"fire": 0, "coin": 8, "start": 9}

    def __init__(self, rig):
        super().__init__(rig)
        self.plug()

    def plug(self):
        index = sdl().SDL_JoystickAttachVirtual(self.kind, *self.shape)
        self.id = sdl().SDL_JoystickGetDeviceInstanceID(index)
        self.rig.plugged.append(self)
        self.rig.wait(2)
        self.handle = ctypes.c_void_p(sdl().SDL_JoystickFromInstanceID(self.id))
        assert self.handle.value, "the game did not open it"

    @staticmethod
    def detach(number):
        ids = [sdl().SDL_JoystickGetDeviceInstanceID(i) for i in range(sdl().SDL_NumJoysticks())]
        sdl().SDL_JoystickDetachVirtual(ids.index(number))

    def unplug(self):
        self.detach(self.id)
        self.rig.plugged.remove(self)

    def axis(self, axis, value):
        sdl().SDL_JoystickSetVirtualAxis(self.handle, axis, ctypes.c_int16(int(value * 32767)))

    def button(self, button, down):
        sdl().SDL_JoystickSetVirtualButton(self.handle, button, down)

    def set(self, action, down):
        if action in self.buttons:
            self.button(self.buttons[action], down)
        else:
            self.axis(action in ("up", "down"), down * (1 if action in ("right", "down") else -1))


class HatStick(Stick):
    def set(self, action, down):
        if bit := {"up": 1, "right": 2, "down": 4, "left": 8}.get(action):
            sdl().SDL_JoystickSetVirtualHat(self.handle, 0, bit * down)
        else:
            super().set(action, down)


class Pad(Stick):
    kind, shape = 1, (6, 15, 0)
    buttons = {"fire": 0, "back": 1, "coin": 4, "start": 6}
    buttons |= {"up": 11, "down": 12, "left": 13, "right": 14}

    def pause(self):
        self.tap("start")


class OneKey:
    """Space, and patience."""

    def __init__(self, rig, hands=Keys):
        self.rig, self._hands = rig, hands(rig)

    def press(self, ticks=3):
        self._hands.hold("fire", ticks)

    def pick(self, label):
        rig = self.rig
        rig.settle()
        rig.until(lambda: rig.scene.focused.label.startswith(label), 4000)
        self.press()

    def pause(self):
        self.press(one_switch.HOLD_TO_PAUSE + 1)

    def shoot(self, aim):
        for _ in range(2000):
            if abs(self.rig.aim - aim) <= one_switch.SPEED / 2:
                break
            self.rig.wait()
        self.press()
        self.rig.land()


DEVICES = [Keys, Mouse, Touch, Pad, Stick, HatStick]


def memory():
    """Resident MiB."""
    return psutil.Process().memory_info().rss / 2**20
