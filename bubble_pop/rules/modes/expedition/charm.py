"""The record of a charm: its words, and what it does at each moment of a shot or a stop."""

from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.rules.modes.expedition.bag_field import BagField
from bubble_pop.rules.modes.expedition.bent_shot import Bent
from bubble_pop.rules.modes.expedition.hit import Hit
from bubble_pop.rules.modes.expedition.turn import Turn


class Charm(NamedTuple):
    """Each moment's function gives something true if the charm has acted."""

    name: str
    line: str
    build: str = ""  # that it suits
    flies: Callable[[BagField, Bent], Bent | None] | None = None  # it may land elsewhere
    pops: Callable[[Hit], object] | None = None  # a miss, which it may turn into a pop
    hits: Callable[[Hit], object] | None = None  # a pop, to which it may add
    forgives: Callable[[Hit], object] | None = None  # a miss, which is then free
    follows: Callable[[Turn], object] | None = None  # when the shot has been resolved
    opens: Callable[[Turn], object] | None = None  # a field
    closes: Callable[[Turn], object] | None = None  # a field that has been won
    uses: int = 999  # in one field
