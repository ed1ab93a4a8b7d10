"""What all screens share: the window, the devices, the speaker, and the player's files."""

import dataclasses
from collections.abc import Callable
from typing import Any

from bubble_pop.audio.speaker import Speaker
from bubble_pop.backend.interface import Backend
from bubble_pop.backend.jobs import Budget
from bubble_pop.backend.rect import Rect
from bubble_pop.backend.sound import USUAL_BUFFER
from bubble_pop.controls.devices import Devices
from bubble_pop.controls.inputs import MOUSE, TOUCH
from bubble_pop.controls.seats import Seats
from bubble_pop.frozen import Frozen
from bubble_pop.language import catalogues
from bubble_pop.language.words import _
from bubble_pop.storage import settings
from bubble_pop.storage.options import Options
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.window_place import Placement
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.screen import Screen
from bubble_pop.view.widgets.notice import Notices


class Launch(Frozen):
    """What is chosen for this launch only."""

    size: tuple[int, int] | None = None
    options: dict[str, Any] = dataclasses.field(default_factory=dict)
    rotation: int | None = None
    transcribe: Callable[[str], None] = lambda line: None  # hears all that is said


class Stage:
    def __init__(
        self,
        backend: Backend,
        profile: Profile,
        launch: Launch,
        cabinet: bool = False,
        buffer: int = USUAL_BUFFER,
    ) -> None:
        self.backend, self.profile = backend, profile
        self.cabinet = cabinet  # it has a stick's prompts, and no buttons on the screen
        self.overrides = dict(launch.options)
        self.options: Options = dataclasses.replace(profile.options.value, **self.overrides)
        window, last_place = backend.window, Rect(profile.placement.value)
        renderer = window.open(launch.size, last_place, cabinet and not launch.size)
        self._first_place, self._sized = window.place, bool(launch.size)
        window.set_fullscreen(self.options.fullscreen)
        self.screen = Screen(backend, renderer, launch.rotation or 0)
        self.devices = Devices(backend, self.screen.from_fraction, cabinet)
        self.devices.remap(profile.bindings.value)
        self.seats = Seats()
        self.speaker = Speaker(backend, buffer, self.options.mono)
        self.art = Art(self.screen, self.options.theme)
        self.notices = Notices(profile.folder.notices)
        self.credit_line: Callable[[], str] = lambda: ""  # a cabinet shows it on every screen
        self.arrange: Callable[[], None] = lambda: None  # lays out anew whatever is showing
        self.turn_page: Callable[[Any, int], None] = lambda last_page, way: None  # see Stack
        self.running = self.focused = True
        self.dirty = True  # a frame must be drawn
        self.stale = True  # and so must its still picture
        self.catching_up = False  # this tick is late, and another follows in the same frame
        self.budget = Budget()
        self.last_played: object = None  # a setup, by which a retry is known
        self.transcribe = launch.transcribe
        self.by_ear = self.has_screen_reader = self.speaking = False
        self._language: str | None = None
        self.apply_options()

    @property
    def pointing(self) -> bool:
        """Whether a mouse or a finger was used last."""
        return self.devices.last in (MOUSE, TOUCH)

    @property
    def patience(self) -> int:
        """How many times as long a screen waits for an answer."""
        return 4 if self.options.has_switch or self.by_ear else 1

    @property
    def skips_reveals(self) -> bool:
        """Whether results show at once, in place of counting up."""
        return self.options.reduced_motion or self.by_ear

    def prompt(self, lines: dict[str, str]) -> str:
        """The line for the device that was used last, with the names of its keys."""
        kind = "stick" if self.cabinet else self.devices.last.kind
        kind = "switch" if self.options.has_switch else kind
        return _(lines[kind], **self.devices.keyboard.labels)

    def repaint(self) -> None:
        self.stale = self.dirty = True

    def tell(self, notice: str) -> None:
        self.notices.say(notice)
        self.dirty = True

    def choose(self, name: str, value: Any) -> None:
        """Save an option and apply it."""
        self.overrides.pop(name, None)
        settings.choose(self.profile.options, name, value)
        self.apply_options()
        self.arrange()

    def apply_options(self) -> None:
        self.options = options = dataclasses.replace(self.profile.options.value, **self.overrides)
        if options.theme != self.art.theme.name:
            self.art = Art(self.screen, options.theme)
        self.art.symbols = options.symbols or options.high_contrast
        self.art.contrast = options.high_contrast
        self._apply_language(options.language, options.text_size / 100)
        self.art.hat, self.art.launcher = options.hat, options.launcher
        self.devices.one_switch = options.has_switch
        self.choose_by_ear()
        self.screen.window.set_fullscreen(options.fullscreen)
        self.speaker.set_mono(options.mono)
        self.speaker.set_theme(options.theme)
        self.speaker.set_volumes(options.music, options.effects)

    def choose_by_ear(self) -> None:
        wanted = self.options.by_ear
        self.by_ear = wanted == "on" or (wanted == "auto" and self.has_screen_reader)

    def _apply_language(self, language: str, scale: float) -> None:
        preferred = self.backend.system.languages
        if language != self._language and (trouble := catalogues.speak(language, preferred())):
            self.tell(trouble)
        if (language, scale) != (self._language, self.art.text_scale):
            self._language, self.art.text_scale = language, scale
            self.art.new_pen()
            self.devices.keyboard.relabel()

    def quit(self) -> None:
        self.running = False

    def _keep_place(self) -> None:
        """A size that was given for this launch is kept only if the player has changed it."""
        first, place = self._first_place, self.screen.window.place
        if place.size != first.size or (place != first and not self._sized):
            self.profile.placement.change("place", lambda old: Placement(*place))

    def close(self) -> None:
        self.backend.work.background.clear()
        self._keep_place()
        self.profile.close()
        self.backend.window.set_fullscreen(False)
        self.backend.window.hold_mouse(False)
        self.speaker.close()
