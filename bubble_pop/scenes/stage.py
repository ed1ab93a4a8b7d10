"""The stack of scenes, and all that they share."""

import dataclasses
import gc
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pygame import Rect

from bubble_pop.audio.speaker import Speaker
from bubble_pop.controls import inputs
from bubble_pop.controls.devices import Devices
from bubble_pop.controls.inputs import Input, Press
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes import remap
from bubble_pop.scenes.scene import Scene
from bubble_pop.storage import settings
from bubble_pop.storage.options import Options
from bubble_pop.storage.placement import Placement
from bubble_pop.storage.profile import Profile
from bubble_pop.view.gfx import memory
from bubble_pop.view.gfx.art import Art
from bubble_pop.view.gfx.screen import Screen
from bubble_pop.view.gfx.window import Window
from bubble_pop.view.widgets.notice import Notices

if TYPE_CHECKING:
    from bubble_pop.scenes.play import Play

SLIDE_TICKS = 14
KEEP_SHEETS = 90  # ticks after a layout, because a window being dragged asks for many


class Stage:
    cabinet = False

    def __init__(
        self,
        profile: Profile,
        home: Callable[["Stage"], Scene],
        size: tuple[int, int] | None = None,
        overrides: dict[str, Any] | None = None,
        rotation: int | None = None,
    ) -> None:
        self.profile, self.home = profile, home
        self._overrides = dict(overrides or {})  # options for this launch only
        self.options: Options = dataclasses.replace(profile.options.value, **self._overrides)
        window = Window(size, Rect(profile.placement.value))
        self._first_place, self._sized = window.place, bool(size)
        window.set_fullscreen(self.options.fullscreen)
        self.screen = Screen(window)
        self.devices = Devices(self.screen.from_window, self.screen.from_fraction, self.cabinet)
        self.devices.remap(profile.bindings.value)
        self.screen.rotation = rotation or 0
        self.screen.measure()
        self.speaker = self._make_speaker()
        self.art = Art(self.screen, self.options.theme)
        self.notices = Notices(profile.folder.notices)
        self.scenes: list[Scene] = []
        self.running = self.focused = True
        self._leaving: Scene | None = None
        self._slide = self._slide_way = self._sheets_for = 0
        self._stale = self.dirty = True
        self._offer = remap.Offer(self)
        self._apply_options()

    def _make_speaker(self) -> Speaker:
        return Speaker()

    def footer(self) -> str:
        """A line that takes the place of prompts and on-screen buttons."""
        return ""

    @property
    def stays_awake(self) -> bool:
        return self.scene.in_play

    @property
    def device_kind(self) -> str:
        return self.devices.last.kind

    def prompt(self, lines: dict[str, str]) -> str:
        return lines[self.device_kind].format_map(self.devices.keyboard.labels)

    def best(self, setup: Challenge) -> int:
        return self.profile.records.value.best(setup)

    def pause_menu(self, play: "Play") -> Scene:
        return play.pause_menu()

    def results(self, play: "Play") -> Scene:
        return play.results()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def under(self) -> Scene | None:
        """The game that shows behind the menu on top."""
        games = [scene for scene in self.scenes if scene.is_game]
        return games[-1] if games and not self.scene.is_game else None

    def begin(self) -> None:
        self.go_home()

    def show(self, *scenes: Scene) -> None:
        self._change(list(scenes), 1)

    def show_play(self, play: "Play") -> None:
        self.show(play)

    def push(self, scene: Scene) -> None:
        self._change([*self.scenes, scene], 1)

    def replace(self, scene: Scene) -> None:
        self._change([*self.scenes[:-1], scene], 1)

    def pop(self) -> None:
        self._change(self.scenes[:-1] or [self.home(self)], -1)

    def go_home(self) -> None:
        self._change([self.home(self)], -1)

    def quit(self) -> None:
        self.running = False

    def set_focus(self, focused: bool) -> None:
        self.focused = focused
        if not focused:
            self.scene.interrupt()
        self.follow_scene()

    def _change(self, scenes: list[Scene], way: int) -> None:
        old, was_under = (self.scene, self.under) if self.scenes else (None, None)
        self.scenes = scenes
        self._leaving = None if old is self.under else old
        at_once = old is None or self.scene is was_under or self.options.reduced_motion
        self._slide, self._slide_way = (0 if at_once else SLIDE_TICKS), way
        self.devices.stop_repeating()
        self.arrange()

    def arrange(self) -> None:
        for scene in filter(None, (self.under, self.scene)):
            scene.arrange()
        self._sheets_for = KEEP_SHEETS
        self.follow_scene()
        self.repaint()

    def repaint(self) -> None:
        self._stale = self.dirty = True

    def resized(self, again: bool = False) -> None:
        if self.screen.measure(again):
            self.art.refit()
            self._slide = 0
            self.arrange()
            gc.collect()  # the old size's textures are large, and some are caught in cycles
        self.dirty = True

    def choose(self, name: str, value: Any) -> None:
        """Save an option and apply it."""
        self._overrides.pop(name, None)
        settings.choose(self.profile.options, name, value)
        self._apply_options()
        self.arrange()

    def _apply_options(self) -> None:
        self.options = options = dataclasses.replace(self.profile.options.value, **self._overrides)
        if options.theme != self.art.theme.name:
            self.art = Art(self.screen, options.theme)
            self._slide = 0
        self.art.symbols = options.symbols
        self.screen.window.set_fullscreen(options.fullscreen)
        self.speaker.set_theme(options.theme)
        self.speaker.set_volumes(options.music, options.effects)

    def tell(self, notice: str) -> None:
        self.notices.say(notice)
        self.dirty = True

    def handle(self, item: Input) -> None:
        self.dirty = True
        self._offer.handle(item)
        action = item.action if isinstance(item, Press) and item.down else ""
        if action == inputs.QUIT:
            self.quit()
        elif action == inputs.FULLSCREEN:
            self.choose("fullscreen", not self.options.fullscreen)
        else:
            self.scene.handle(item)
        self.follow_scene()

    def follow_scene(self) -> None:
        self.devices.keyboard.set_typing(self.scene.typing)
        self.devices.listening = self.scene.listening
        track, held = self.scene.music()
        self.speaker.set_music(track, held or not self.focused)

    def tick(self) -> None:
        for item in self.devices.tick():
            self.handle(item)
        self.dirty = self.dirty or self.scene.moving  # so that the frame where it rests is drawn
        self.scene.tick()
        self.speaker.tick(self.scene.in_play)
        self.screen.window.keep_awake(self.stays_awake)
        self._offer.tick()
        self.dirty |= self.notices.tick()
        if self._slide:
            self._slide -= 1
            self.dirty = True
            self._stale |= not self._slide
        if self._sheets_for:
            self._sheets_for -= 1
            if not self._sheets_for:
                self.art.sheets.release()
                memory.give_back()

    @property
    def moving(self) -> bool:
        return self.dirty or self._slide > 0 or self.scene.moving

    @property
    def sliding_in(self) -> bool:
        """Whether a new screen has only just been laid out."""
        return self._slide >= SLIDE_TICKS - 1

    def draw(self, blend: float) -> None:
        screen = self.screen
        screen.begin(self._draw_still, self._stale)
        self._stale = self.dirty = False
        if self._slide:
            left = (max(0, self._slide - blend) / SLIDE_TICKS) ** 3
            for scene, at in ((self._leaving, left - 1), (self.scene, left)):
                if scene:
                    with screen.shifted(round(at * self._slide_way * screen.size[0]), 0):
                        scene.draw_still()
                        scene.draw(0)
        else:
            self._leaving = None
            self.scene.draw(blend)
        self.notices.draw(self.art)
        screen.finish()

    def _draw_still(self) -> None:
        under = self.under
        self.art.draw_backdrop((under or self.scene).backdrop())
        if under:
            under.draw_still()
            under.draw(0)
            self.screen.fill(Rect((0, 0), self.screen.size), self.art.theme.veil)
        if not self._slide:
            self.scene.draw_still()

    def _keep_place(self) -> None:
        """A size that was given for this launch is kept only if the player has changed it."""
        first, place = self._first_place, self.screen.window.place
        if place.size != first.size or (place != first and not self._sized):
            self.profile.placement.change("place", lambda _: Placement(*place))

    def close(self) -> None:
        self._keep_place()
        self.profile.close()
        self.screen.window.close()
        self.speaker.close()
