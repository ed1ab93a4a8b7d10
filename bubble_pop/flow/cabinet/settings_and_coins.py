"""A cabinet's stage, as its operator has set it up, and its credits."""

import dataclasses
from typing import Any

from bubble_pop.backend.interface import Backend
from bubble_pop.controls.spinner import Spinner
from bubble_pop.language.words import _
from bubble_pop.scenes.shared_services import Launch, Stage
from bubble_pop.storage import settings
from bubble_pop.storage.cabinet import Operator
from bubble_pop.storage.credits import Credits
from bubble_pop.storage.profile import Profile


class Machine:
    def __init__(self, backend: Backend, profile: Profile, launch: Launch) -> None:
        self._kept = settings.keep(profile.folder, "operator.json", Operator)
        self.credits = Credits(profile.folder)
        self._flags, self._rotation = dict(launch.options), launch.rotation
        launch = dataclasses.replace(launch, options=self._options())
        self.stage = Stage(
            backend, profile, launch, cabinet=True, buffer=self.operator.sound_buffer
        )
        self.stage.credit_line = self._credit_line
        self.stage.screen.window.hold_mouse(True)
        self._apply()

    @property
    def operator(self) -> Operator:
        return self._kept.value

    def _options(self) -> dict[str, Any]:
        volume = self.operator.volume
        chosen = {"theme": self.operator.theme, "music": volume, "effects": volume}
        fixed = {"fullscreen": True, "arrow_keys": "sweep", "relaxed": False}
        fixed |= {"speed": 100, "ear_speed": 100}
        return chosen | {"language": self.operator.language} | fixed | self._flags

    def _apply(self) -> None:
        chosen, stage, screen = self.operator, self.stage, self.stage.screen
        stage.overrides = self._options()
        stage.apply_options()
        stage.devices.spinner = Spinner(chosen.spinner_speed, chosen.spinner_reversed)
        screen.rotation = chosen.rotation if self._rotation is None else self._rotation
        screen.most_lines = 720 if chosen.draw_at_720p else None
        if screen.measure():
            stage.art.refit()

    def configure(self, name: str, value: Any) -> None:
        """Save one of the operator's settings. From then on it outranks the launch flags."""
        settings.choose(self._kept, name, value)
        for flag in {"volume": ("music", "effects")}.get(name, (name,)):
            self._flags.pop(flag, None)
        if name == "rotation":
            self._rotation = None
        if name == "sound_buffer":
            self.stage.speaker.reopen(value)
        self._apply()
        self.stage.arrange()

    def insert_coin(self) -> None:
        self.credits.insert(self.operator.coins_a_credit)
        self.stage.speaker.play("coin")
        self.stage.repaint()

    def pay(self) -> bool:
        return self.credits.spend(self.operator.coins_a_credit)

    def invitation(self) -> str:
        ready = self.credits.books.credits or not self.operator.coins_a_credit
        return _("Press start") if ready else _("Insert coin")

    def _credit_line(self) -> str:
        books, price = self.credits.books, self.operator.coins_a_credit
        if not price:
            return _("Free play")
        line = _("Credits {count}", count=books.credits)
        return f"{line} + {books.coins}/{price}" if books.coins else line
