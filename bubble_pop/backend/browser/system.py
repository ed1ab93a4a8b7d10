"""The browser's languages, clipboard, downloads and network."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from pyodide.ffi import to_js

from bubble_pop.language.words import _

if TYPE_CHECKING:
    from bubble_pop.backend.voice import Voice
    from bubble_pop.net.interface import Network


class System:
    in_browser = True

    def __init__(self, page: Any) -> None:
        self._page, self._system = page, page.system
        self.can_fill_screen = bool(page.screen.canFill)

    def languages(self) -> list[str]:
        return list(self._system.languages())

    def address(self) -> str:
        return str(self._page.address())

    def copy(self, text: str) -> bool:
        return bool(self._system.copy(text))

    def paste(self) -> str:
        """Only the player can paste on a plain http page, so every page asks."""
        return str(self._system.ask(_("Paste it here:")))

    def show_folder(self, folder: Path) -> None:
        """Nobody can see this one."""

    def show_licences(self) -> None:
        self._system.showLicences()

    def offer_file(self, name: str, data: bytes) -> Path | None:
        self._system.offerFile(name, to_js(data))
        return None

    def ask_for_file(self) -> bool:
        self._system.askForFile()
        return True

    def downloads(self) -> Path | None:
        return None

    def network(self) -> "Network":
        from bubble_pop.backend.browser import network

        return network.Network(self._page)

    def voice(self) -> "Voice":
        from bubble_pop.backend.browser import voice

        return voice.Voice(self._page.voice)

    def has_screen_reader(self) -> bool:
        """No browser tells."""
        return False
