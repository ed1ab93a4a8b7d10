"""Tower: only its foot is on the field. Pop a bubble of its top row, with the shots given."""

from bubble_pop.language.words import _
from bubble_pop.rules.events import Event, Hurried, Popped
from bubble_pop.rules.field import LOST, Field
from bubble_pop.rules.goals.goal import win
from bubble_pop.rules.goals.settings import SHOTS
from bubble_pop.rules.goals.tall import IN_VIEW as IN_VIEW
from bubble_pop.rules.goals.tall import Tall

FEW_SHOTS = 5


class Tower(Tall):
    name = "tower"
    settings = ("shots",)
    has_ceiling = False

    def fault(self) -> str:
        if self.terms.shots in SHOTS:
            return ""
        return _("a tower needs from 1 to {most} shots", most=SHOTS[-1])

    @property
    def most_shots(self) -> int:
        return self.terms.shots

    def left(self, field: Field) -> int:
        return self.above

    def after(self, field: Field, popped: Popped | None) -> list[Event]:
        if not self.above and popped and any(bubble.y < 1 for bubble in popped.matched):
            return win(field)
        events = self.come_down(field)
        if field.shots >= self.most_shots:
            field.outcome = LOST
        elif self.most_shots - field.shots <= FEW_SHOTS:
            events.append(Hurried(field.player))
        return events
