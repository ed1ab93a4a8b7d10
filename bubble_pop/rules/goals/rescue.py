"""Rescue: free every creature, whatever else remains."""

import numpy as np

from bubble_pop.language.words import _
from bubble_pop.rules.events import Event, Freed, Popped
from bubble_pop.rules.field import Field
from bubble_pop.rules.goals.goal import Goal, win
from bubble_pop.rules.specials import CREATURE


class Rescue(Goal):
    name = "rescue"
    piece = CREATURE

    def fault(self) -> str:
        return "" if CREATURE in self.drawing.cells else _("a rescue needs a firefly")

    def left(self, field: Field) -> int:
        return int(np.count_nonzero(field.board.cells == CREATURE))

    def after(self, field: Field, popped: Popped | None) -> list[Event]:
        gone = popped.matched + popped.dropped if popped else ()
        if not (freed := tuple(bubble for bubble in gone if bubble.color == CREATURE)):
            return []
        return [Freed(field.player, freed), *([] if self.left(field) else win(field))]
