"""What the game says about each goal."""

from typing import NamedTuple

from bubble_pop.language.words import N_


class Words(NamedTuple):
    name: str
    numbered: str  # a level of the campaign
    order: str
    won: str = ""  # each boss has its own


GOALS = {
    "clear": Words(N_("Clear"), N_("Level {number}"), N_("Clear the field"), N_("Field cleared!")),
    "rescue": Words(
        N_("Rescue"), N_("Rescue {number}"), N_("Free every firefly"), N_("They are all free!")
    ),
    "puzzle": Words(
        N_("Puzzle"), N_("Puzzle {number}"), N_("Clear it with just this hand"), N_("Solved!")
    ),
    "tower": Words(N_("Tower"), N_("Tower {number}"), N_("Pop the top row"), N_("Top reached!")),
    "boss": Words(N_("Boss"), N_("Boss {number}"), N_("Pop beside the boss")),
}
# By goal, where it is not bubbles that are left.
LEFT = {"rescue": N_("To free"), "tower": N_("Rows to go"), "boss": N_("Health")}
