"""Boss: a rival sits in the field. Pops beside it hurt it, and it fights back."""

import math
from typing import NamedTuple

from bubble_pop.language.words import _
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import Descended, Event, Hurt, Popped, Struck, Threatened
from bubble_pop.rules.field import LOST, PLAYING, Field
from bubble_pop.rules.goals.boss_attacks import FIGHTS, Arena, Fight, middle_of
from bubble_pop.rules.goals.goal import Goal, shed, win
from bubble_pop.rules.goals.settings import HEALTH
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import BOSS

BESIDE = 2.3  # diameters from its middle: the twelve cells that touch it, and no others


class Change(NamedTuple):
    cell: int
    was: int
    becomes: int


class Boss(Goal):
    name = "boss"
    settings = ("boss", "health")
    piece = BOSS
    damage = 0
    phase = 0  # it never goes back, even if the boss heals
    threat: tuple[Change, ...] | None = None  # for after the next shot

    def fault(self) -> str:
        if self.terms.boss not in FIGHTS:
            return _("the boss must be one of {choices}", choices=", ".join(FIGHTS))
        if self.terms.health not in HEALTH:
            return _("a boss needs a health from 1 to {most}", most=HEALTH[-1])
        if middle_of(self.drawing) is None:
            return _("the boss must be in the field once: a cell and the six around it")
        return "" if self.drawing.colors() else _("a boss needs a colored bubble")

    @property
    def fight(self) -> Fight:
        return FIGHTS[self.terms.boss]

    @property
    def phases(self) -> int:
        return 1

    @property
    def phase_marks(self) -> tuple[int, ...]:
        """The health that is left when each later phase begins, highest first."""
        health, phases = self.terms.health, self.phases
        return tuple(health * (phases - phase) // phases for phase in range(1, phases))

    def left(self, field: Field) -> int:
        return max(0, self.terms.health - self.damage)

    def seat(self, field: Field) -> Point | None:
        middle = middle_of(field.board)
        return None if middle is None else field.board.grid.centre(middle, field.descents)

    def after(self, field: Field, popped: Popped | None) -> list[Event]:
        seat = self.seat(field)
        assert seat
        hits = [b for b in popped.matched if math.dist(b[:2], seat) < BESIDE] if popped else []
        self.damage += len(hits)
        events: list[Event] = [Hurt(field.player, len(hits))] if hits else []
        threat, self.threat = self.threat, None
        if not self.left(field):
            return events + win(field)
        if field.outcome == PLAYING and threat is not None:
            events += self._strike(field, seat, threat, hurt=bool(hits))
        if field.outcome == PLAYING and (field.shots + 1) % self.fight.every == 0:
            events += self._threaten(field)
        return events

    def _threaten(self, field: Field) -> list[Event]:
        chance, cells = Chance(self.seed, "boss", field.shots), field.board.cells
        plan = self.fight.plan(Arena(field.board, field.descents, self.drawing.colors(), chance))
        if not (plan or self.fight.descends):
            return []
        self.threat = tuple(Change(cell, int(cells[cell]), new) for cell, new in plan.items())
        return [Threatened(field.player)]

    def _strike(
        self, field: Field, seat: Point, threat: tuple[Change, ...], hurt: bool
    ) -> list[Event]:
        """A marked cell that the shot has filled or emptied is spared, but nothing stops a hop."""
        cells = field.board.cells
        done = [c for c in threat if cells[c.cell] == c.was or BOSS in (c.was, c.becomes)]
        for cell, _was, becomes in done:
            cells[cell] = becomes
        self.damage = max(0, self.damage - sum(change.becomes == EMPTY for change in done))
        descends = self.fight.descends and not hurt and field.allowance > 0
        changed = tuple(change.cell for change in done)
        events: list[Event] = [Struck(field.player, seat, changed, foiled=not (done or descends))]
        events += shed(field, field.board.orphans())
        if descends:
            field.descents += 1
            events.append(Descended(field.player))
        if field.rows_to_spare() < 0:
            field.outcome = LOST
        field.replace_vanished()
        return events
