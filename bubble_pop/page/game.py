"""The game in a tab. web/js/loop.js calls this, as the desktop's loop calls `App`."""

import gc
from pathlib import Path
from typing import Any

from bubble_pop.app import App
from bubble_pop.backend.browser import tab
from bubble_pop.controls.inputs import KEYS, TOUCH, Press
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.language import catalogues
from bubble_pop.language.words import N_, _
from bubble_pop.page.mirror import Mirror
from bubble_pop.scenes.shared_services import Launch
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.saved_language import saved_language

NOT_STORED = {
    "barred": N_("This browser lets the game keep nothing, as in private browsing."),
    "full": N_("This browser has no room left to save the game."),
    "failed": N_("This browser has failed to save the game."),
}
STOPPED = -1


class Game:
    def __init__(self, page: Any) -> None:
        gc.freeze()  # or each full collection would walk all of numpy, and miss several frames
        backend, data = tab.backend(page), Path(page.store.folder)
        catalogues.speak(saved_language(data / "options.json"), backend.system.languages())
        self.flow = Laptop(backend, Profile(backend.disk, data), Launch())
        self._app, self.mirror = App(self.flow), Mirror(self.flow, page.mirror)
        if page.input.byTouch:  # so that the first prompts are a finger's
            self.flow.stage.devices.last = TOUCH
        self.flow.begin()
        gc.enable()

    def frame(self, seconds: float) -> float:
        """Gives the seconds for which the loop may rest."""
        if not self._app.running:
            return STOPPED
        drew = self._app.frame(seconds)
        self.mirror.follow(seconds, drew)
        return 0 if drew else self._app.rest()

    def hear(self) -> None:
        """At once: a browser grants the clipboard, a file or the whole screen only to a gesture."""
        self._app.update(0)

    def press(self, action: str) -> None:
        """Not as a key, which would take a phone's prompts and buttons away."""
        self.hear()  # whatever came before
        for down in (True, False):
            self.flow.hear(Press(KEYS, action, down))

    def save(self) -> None:
        self.flow.stage.profile.save_now()

    def follow_link(self, address: str) -> None:
        self.flow.online().follow_link(address)

    def open_code(self, fragment: str) -> None:
        self.flow.open_code(fragment)

    def leave_fullscreen(self) -> None:
        self.flow.stage.choose("fullscreen", False)

    def play_by_ear(self, on: bool) -> None:
        self.flow.stage.choose("by_ear", "on" if on else "off")

    def cannot_store(self, why: str) -> None:
        advice = _("To keep your progress, export it under Options.")
        self.flow.stage.tell(f"{_(NOT_STORED[why])} {advice}")
