"""Where in its run a stop is, in words."""

from bubble_pop.language.words import _
from bubble_pop.rules.modes.expedition.route import FLOORS, Stop

STOPS = len(FLOORS) + 2  # in an act, with its first field and its boss


def act_words(stop: Stop) -> str:
    return _("Act {number}", number=stop.act + 1)


def stop_words(stop: Stop) -> str:
    return _("Stop {number} of {count}", number=stop.floor + 1, count=STOPS)
