"""Each goal's display and picture."""

from bubble_pop.rules.goals.settings import CLEAR, GoalSettings
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.goals.display import Display
from bubble_pop.view.goals.puzzle import PuzzleDisplay
from bubble_pop.view.goals.rescue import RescueDisplay
from bubble_pop.view.goals.tower import TowerDisplay

# A boss's is in view/boss/, which a launch does without.
DISPLAYS: dict[str, type[Display]] = {
    CLEAR: Display,
    "rescue": RescueDisplay,
    "puzzle": PuzzleDisplay,
    "tower": TowerDisplay,
}
ICONS = {
    "rescue": "goal/firefly0",
    "puzzle": "goal/puzzle",
    "tower": "goal/tower",
    "boss": "face/{boss}",
}


def icon(art: Art, level: GoalSettings, size: float) -> Sprite | None:
    """The plain goal has none."""
    name = ICONS.get(level.goal)
    return art.sprite(name.format(**level.terms), size) if name else None
