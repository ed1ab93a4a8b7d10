"""All that the game needs of a machine. It is handed one `Backend`, and builds none itself."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from bubble_pop.backend.drawing import Fonts, Images, Shapes, Window
from bubble_pop.backend.input_events import Input
from bubble_pop.backend.jobs import Work
from bubble_pop.backend.sound import Mixer
from bubble_pop.storage.disk import Disk

if TYPE_CHECKING:
    from bubble_pop.backend.voice import Voice
    from bubble_pop.net.interface import Network


class System(Protocol):
    in_browser: bool  # which cannot quit, host a game, find one nearby or show a folder
    can_fill_screen: bool  # an iPhone cannot

    def languages(self) -> list[str]:
        """The player's, best first."""

    def address(self) -> str:
        """Of the page, in a browser."""

    def copy(self, text: str) -> bool:
        """False if there is no clipboard."""

    def paste(self) -> str: ...
    def show_folder(self, folder: Path) -> None: ...
    def show_licences(self) -> None:
        """The site's, in another tab. The app has its own in its folder."""

    def offer_file(self, name: str, data: bytes) -> Path | None:
        """Hands it to the player, and says where it is if that is known. May raise OSError."""

    def ask_for_file(self) -> bool:
        """False if there is no chooser. The file arrives later, as if it had been dropped."""

    def downloads(self) -> Path | None:
        """Where offered and downloaded files go, if the game can look there."""

    def network(self) -> "Network":
        """Nothing of it is loaded or started before this is called."""

    def voice(self) -> "Voice":
        """Likewise."""

    def has_screen_reader(self) -> bool:
        """Whether one is known to be running. It never waits, so it may say no at first."""


class Backend(NamedTuple):
    images: Images
    shapes: Shapes
    fonts: Fonts
    window: Window
    input: Input
    mixer: Mixer
    work: Work
    disk: Disk
    system: System
