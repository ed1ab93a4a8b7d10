"""What every picture of results has in common: the times of its reveal, and its moods."""

from typing import NamedTuple

# In ticks.
STAMPS = (22, 40, 58)
COUNT_FROM, COUNT_UNTIL, FINISHED = 14, 70, 80
POSES = {"cheer": ("cheer0", "cheer1"), "slump": ("slump",), "look": ("look3", "blink")}


class Showing(NamedTuple):
    """As much of the picture as its veil and its sounds need."""

    score: int
    happy: bool
    record: bool = False
    stars: int = 0
