"""The goals of clearing and of rescue on a field with more rows to come, as a tower has.

Charms would empty one screenful in five shots. These fields stay near the line to their end.
"""

import numpy as np

from bubble_pop.rules.events import Event, Popped
from bubble_pop.rules.field import CLEARED, Field
from bubble_pop.rules.goals.rescue import Rescue
from bubble_pop.rules.goals.tall import Tall
from bubble_pop.rules.specials import CREATURE


class DeepClear(Tall):
    def left(self, field: Field) -> int:
        return field.board.count() + int(np.count_nonzero(self.hidden))

    def has_room(self, field: Field) -> bool:
        """A new row never pushes the field over the line."""
        return super().has_room(field) and field.rows_to_spare() > 0

    def after(self, field: Field, popped: Popped | None) -> list[Event]:
        events = super().after(field, popped)
        return events if field.outcome == CLEARED else events + self.come_down(field)


class DeepRescue(DeepClear, Rescue):
    def left(self, field: Field) -> int:
        return Rescue.left(self, field) + int(np.count_nonzero(self.hidden == CREATURE))
