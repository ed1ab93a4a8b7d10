"""The stage as an arcade machine."""

import os
from typing import Any

from bubble_pop.audio.speaker import Speaker
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Input, Plugged, Pointer, Press
from bubble_pop.controls.spinner import Spinner
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.versus import FRIEND, Duel
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes import launch
from bubble_pop.scenes.cabinet import attract, operator, session
from bubble_pop.scenes.cabinet.till import Till
from bubble_pop.scenes.play import Play
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.stage import Stage
from bubble_pop.seeds import random_seed
from bubble_pop.storage import settings
from bubble_pop.storage.cabinet import Operator, Score
from bubble_pop.storage.profile import Profile

# In ticks.
OPERATOR_HOLD = 5 * TICKS_A_SECOND
ABANDONED = 30 * TICKS_A_SECOND
OPERATOR_GONE = 180 * TICKS_A_SECOND


class Cabinet(Stage):
    cabinet = True

    def __init__(
        self,
        profile: Profile,
        size: tuple[int, int] | None = None,
        overrides: dict[str, Any] | None = None,
        rotation: int | None = None,
    ) -> None:
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        self.kept = settings.keep(profile.folder, "operator.json", Operator)
        self.till = Till(profile.folder)
        self._flags, self._rotation = dict(overrides or {}), rotation
        self.attract = attract.Loop(self)
        self._idle = self._held_for = 0
        self._fire_starts = False
        self._owner: int | None = None  # the side of the panel that is playing
        super().__init__(profile, lambda _: self._to_attract(), size, self._from_operator())
        self.screen.window.hold_mouse(True)
        self._apply_operator()

    @property
    def operator(self) -> Operator:
        return self.kept.value

    def _from_operator(self) -> dict[str, Any]:
        volume = self.operator.volume
        chosen = {"theme": self.operator.theme, "music": volume, "effects": volume}
        return chosen | {"fullscreen": True, "arrow_keys": "sweep"} | self._flags

    def _make_speaker(self) -> Speaker:
        return Speaker(self.operator.sound_buffer)

    def _apply_operator(self) -> None:
        chosen, screen = self.operator, self.screen
        self._overrides = self._from_operator()
        self._apply_options()
        self.devices.spinner = Spinner(chosen.spinner_speed, chosen.spinner_reversed)
        screen.rotation = chosen.rotation if self._rotation is None else self._rotation
        screen.most_lines = 720 if chosen.draw_at_720p else None
        if screen.measure():
            self.art.refit()

    def configure(self, name: str, value: Any) -> None:
        """Save one of the operator's settings. From then on it outranks the launch flags."""
        settings.choose(self.kept, name, value)
        for flag in {"volume": ("music", "effects")}.get(name, (name,)):
            self._flags.pop(flag, None)
        if name == "rotation":
            self._rotation = None
        if name == "sound_buffer":
            self.speaker.reopen(value)
        self._apply_operator()
        self._slide = 0
        self.arrange()

    def footer(self) -> str:
        return self.till.display(self.operator.coins_a_credit)

    @property
    def stays_awake(self) -> bool:
        return True

    @property
    def device_kind(self) -> str:
        return "stick"

    def best(self, setup: Challenge) -> int:
        if setup.table[0] != setup.key:  # its top ten is of whole credits, not of this one level
            return super().best(setup)
        table = self.till.books.tables.get(setup.key)
        return max((entry.score for entry in table.scores), default=0) if table else 0

    def pause_menu(self, play: Play) -> Scene:
        return session.ShortPause(self, play)

    def results(self, play: Play) -> Scene:
        return session.GameOver(self, play)

    def set_focus(self, focused: bool) -> None:
        """There is nothing else on this screen to attend to."""

    def begin(self) -> None:
        """A game that was paid for outlives a power cut, at whatever stage."""
        books = self.till.books
        if books.in_play and books.run:
            launch.resume(self, books.run)
        elif books.in_play:
            self.show(session.PickMode(self))
        else:
            self.go_home()

    def show_play(self, play: Play) -> None:
        play.run.pin()
        self.till.set(run=play.run.name)
        super().show_play(play)

    def _to_attract(self) -> Scene:
        self.close_session()
        return self.attract.next()

    def close_session(self) -> None:
        self.till.set(in_play=False, run="", carried=0)
        self._owner = None
        self.attract.rewind()

    def pay(self) -> bool:
        return self.till.spend(self.operator.coins_a_credit)

    def start(self, setup: Challenge) -> None:
        self.till.count_play(setup.mode)
        self.play_on(setup)

    def play_on(self, setup: Challenge) -> None:
        self._idle = 0
        launch.play(self, setup)

    @property
    def attracting(self) -> bool:
        return isinstance(self.scene, attract.Show)

    def handle(self, item: Input) -> None:
        if not isinstance(item, Plugged):
            self._idle = 0
        action = item.action if isinstance(item, Press) and item.down else ""
        if action == inputs.COIN and not isinstance(self.scene, operator.InputTest):
            self.till.insert(self.operator.coins_a_credit)
            self.speaker.play("coin")
            self.repaint()
        elif action == inputs.OPERATOR:
            self._open_operator()
        elif action == inputs.QUIT:
            self.running &= not self.operator.quit_keys
        elif isinstance(item, Press) and (play := self._game_of_another(item)):
            if action == inputs.START and self.pay():
                self.cut_short(play, "P1")
                self.till.set(carried=0)
                self.start(Duel(random_seed(), FRIEND))
        elif self.attracting:
            self._offer.handle(item)
            if self._wants_a_game(item) and self.pay():
                self.show(session.PickMode(self))
                self.speaker.play("select")
        else:
            super().handle(item)

    def _side_of(self, device: Device) -> int:
        if device.kind == "keys":
            return device.number
        return int(device.number != min(self.devices.sticks, default=device.number))

    def _game_of_another(self, press: Press) -> Play | None:
        """The game under way, if this press is from the other side, which can only challenge."""
        play, side = self.scene, self._side_of(press.device)
        if not (isinstance(play, Play) and play.open_to_challenge and not play.match.over):
            if press.action == inputs.FIRE and press.down and not self.under:
                self._owner = side  # whoever works the menus plays
            return None
        if press.action not in (*inputs.DIRECTIONS, inputs.FIRE, inputs.START):
            return None
        if self._owner is None and press.action != inputs.START:
            self._owner = side
        # A spinner's button and the first Start come as the keyboard's, whichever stick plays.
        return None if press.device == inputs.KEYS or side == (self._owner or 0) else play

    def cut_short(self, play: Play, initials: str) -> None:
        """End a game whose player cannot enter initials. It keeps its place in the top ten."""
        play.react(play.match.end())
        score, table = self.session_score(play), play.match.setup.table
        if self.till.books.place(table[0], score) is not None:
            self.till.enter(*table, Score(initials, score, play.run.name))

    def session_score(self, play: Play) -> int:
        """With the levels before it. An unranked game, such as a hinted one, adds nothing."""
        return self.till.books.carried + play.match.field.score * play.match.ranked

    def _wants_a_game(self, item: Input) -> bool:
        if not isinstance(item, Press):
            return isinstance(item, Pointer) and item.phase == inputs.PRESS
        if item.action == inputs.FIRE and not item.down:
            # On release, since a press may yet become the operator's gesture.
            armed, self._fire_starts = self._fire_starts, False
            return armed
        if item.down:
            up = (item.device, inputs.UP) in self.devices.held
            self._fire_starts = item.action == inputs.FIRE and not up
        return item.down and item.action == inputs.START

    def _open_operator(self) -> None:
        if not any(isinstance(scene, operator.OperatorMenu) for scene in self.scenes):
            self.scene.interrupt()
            menu = operator.OperatorMenu(self)
            self.show(*([] if self.attracting else self.scenes), menu)

    def follow_scene(self) -> None:
        self.speaker.hushed = self.attracting and not self.operator.attract_sound
        super().follow_scene()

    def tick(self) -> None:
        super().tick()
        held = self.devices.held
        gesture = any(held >= {(device, inputs.UP), (device, inputs.FIRE)} for device, _ in held)
        allowed = self.attracting and self.operator.stick_opens_menu
        self._held_for = (self._held_for + 1) * (gesture and allowed)
        if self._held_for == OPERATOR_HOLD:
            self._open_operator()

        self._idle += 1
        operating = any(isinstance(scene, operator.OperatorMenu) for scene in self.scenes)
        play = next((scene for scene in self.scenes if isinstance(scene, Play)), None)
        if self._idle == (OPERATOR_GONE if operating else ABANDONED):
            if play and not play.match.over:
                play.let_go()
                self.show(play, session.StillThere(self, play))
            elif operating:
                self.go_home()
