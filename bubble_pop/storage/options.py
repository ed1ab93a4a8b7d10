"""What a player can choose, and the defaults."""

from typing import Annotated

from bubble_pop.content.wardrobe import HATS, LAUNCHERS
from bubble_pop.frozen import Frozen
from bubble_pop.language.catalogues import SYSTEM
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.line_up import SPLITS
from bubble_pop.rules.modes.versus.setup import FRIEND, PLAYERS, RULES, STRENGTHS, SURVIVAL
from bubble_pop.rules.setup import COLOR_COUNTS, DIFFICULTIES
from bubble_pop.storage.decoder import AtMost
from bubble_pop.storage.settings import Settings

THEMES = ("aero", "candy")
ROTATIONS = (0, 90, 180, 270)
VOLUMES = range(11)
SPEEDS = (50, 60, 70, 80, 90, 100)


class Options(Frozen, Settings):
    theme: Annotated[str, THEMES] = "aero"
    music: Annotated[int, VOLUMES] = 9
    effects: Annotated[int, VOLUMES] = 9
    fullscreen: bool = False
    symbols: bool = False
    reduced_motion: bool = False
    guide: Annotated[str, ("full", "one rebound", "off")] = "full"
    # "steps" sweeps outside Classic.
    arrow_keys: Annotated[str, ("steps", "sweep", "steps only")] = "steps"
    tap_to_fire: bool = True
    rumble: bool = True
    language: Annotated[str, AtMost(40)] = SYSTEM  # which ones there are depends on the install
    one_switch: Annotated[str, ("off", "slow", "medium", "fast")] = "off"
    speed: Annotated[int, SPEEDS] = 100
    aim_speed: Annotated[int, (25, 50, 75, 100, 125, 150)] = 100
    steady_hand: bool = False
    relaxed: bool = False
    text_size: Annotated[int, (100, 125, 150)] = 100
    high_contrast: bool = False
    mono: bool = False
    by_ear: Annotated[str, ("auto", "on", "off")] = "auto"  # which is on with a screen reader
    say_outcomes: bool = True
    ear_speed: Annotated[int, SPEEDS] = 50  # of timed modes
    hat: Annotated[str, HATS] = "usual"
    launcher: Annotated[str, LAUNCHERS] = "usual"
    # The setup screen opens with the last choice.
    difficulty: Annotated[str, DIFFICULTIES] = "normal"
    colors: Annotated[int, COLOR_COUNTS] = 4
    opponent: Annotated[str, (*STRENGTHS, FRIEND)] = "normal"
    players: Annotated[int, PLAYERS] = 2
    people: Annotated[int, (1, *PLAYERS)] = 1
    teams: Annotated[str, SPLITS] = "none"
    chains: bool = False
    rule: Annotated[str, RULES] = SURVIVAL
    character: Annotated[str, CAST] = "lottie"

    @property
    def has_switch(self) -> bool:
        return self.one_switch != "off"
