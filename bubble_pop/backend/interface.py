"""All that the game needs of a machine. It is handed one `Backend`, and builds none itself."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from bubble_pop.backend.drawing import Fonts, Images, Shapes, Window
from bubble_pop.backend.input_events import Input
from bubble_pop.backend.jobs import Work
from bubble_pop.backend.sound import Mixer
from bubble_pop.storage.disk import Disk

if TYPE_CHECKING:
    from bubble_pop.net.interface import Network


class System(Protocol):
    in_browser: bool  # which cannot quit, host a game, find one nearby or show a folder

    def languages(self) -> list[str]:
        """The player's, best first."""

    def copy(self, text: str) -> bool:
        """False if there is no clipboard."""

    def paste(self) -> str: ...
    def show_folder(self, folder: Path) -> None: ...
    def network(self) -> "Network":
        """Nothing of it is loaded or started before this is called."""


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
