"""What a player can choose, and the defaults."""

from dataclasses import dataclass

from bubble_pop.content.wardrobe import HATS, LAUNCHERS
from bubble_pop.language.catalogues import SYSTEM
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.line_up import SPLITS
from bubble_pop.rules.modes.versus.setup import FRIEND, PLAYERS, STRENGTHS
from bubble_pop.rules.setup import COLOR_COUNTS, DIFFICULTIES
from bubble_pop.storage.settings import Settings, one_of

THEMES = ("aero", "candy")
VOLUMES = range(11)


@dataclass(frozen=True)
class Options(Settings):
    theme: str = one_of(*THEMES)
    music: int = one_of(*VOLUMES, default=9)
    effects: int = one_of(*VOLUMES, default=9)
    fullscreen: bool = False
    symbols: bool = False
    reduced_motion: bool = False
    guide: str = one_of("full", "one rebound", "off")
    arrow_keys: str = one_of("steps", "sweep", "steps only")  # "steps" sweeps outside Classic
    tap_to_fire: bool = True
    rumble: bool = True
    language: str = SYSTEM  # any text, since which ones there are depends on the install
    one_switch: str = one_of("off", "slow", "medium", "fast")
    speed: int = one_of(50, 60, 70, 80, 90, 100, default=100)
    aim_speed: int = one_of(25, 50, 75, 100, 125, 150, default=100)
    steady_hand: bool = False
    relaxed: bool = False
    text_size: int = one_of(100, 125, 150)
    high_contrast: bool = False
    mono: bool = False
    hat: str = one_of(*HATS)
    launcher: str = one_of(*LAUNCHERS)
    # The setup screen opens with the last choice.
    difficulty: str = one_of(*DIFFICULTIES, default="normal")
    colors: int = one_of(*COLOR_COUNTS, default=4)
    opponent: str = one_of(*STRENGTHS, FRIEND, default="normal")
    players: int = one_of(*PLAYERS)
    people: int = one_of(1, *PLAYERS)
    teams: str = one_of(*SPLITS)
    chains: bool = False
    character: str = one_of(*CAST)

    @property
    def has_switch(self) -> bool:
        return self.one_switch != "off"
