"""Boss: a rival sits in the field. Pops beside it hurt it, and it fights back."""

from typing import NamedTuple

from bubble_pop.language.words import _
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import (
    Descended,
    Enraged,
    Event,
    Exposed,
    Hurt,
    Popped,
    Regrew,
    Struck,
    Threatened,
)
from bubble_pop.rules.field import LOST, PLAYING, Field
from bubble_pop.rules.goals.arena import Arena, Plan
from bubble_pop.rules.goals.boss_attacks import FIGHTS, FIGHTS_AT_RULES_2, Phase, middle_of
from bubble_pop.rules.goals.boss_openings import in_the_way, regrowth, touches, weak_spot
from bubble_pop.rules.goals.boss_shield import shield
from bubble_pop.rules.goals.goal import Goal, shed, win
from bubble_pop.rules.goals.settings import HEALTH
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import ANCHOR, BOSS, MOST_COLORS

PHASED = 3  # the rules since which a boss has phases, regrows and shows weak spots
MOST_IDLE = 3  # shots in a row, after which it shows a weak spot
MOST_UNHURT = 12  # and after which one reaches all the way to it


class Change(NamedTuple):
    cell: int
    was: int
    becomes: int


class Boss(Goal):
    name = "boss"
    settings = ("boss", "health")
    piece = BOSS
    latest_rules = PHASED
    damage = 0
    phase = 0  # it never goes back, even if the boss heals
    phase_began = 0  # after so many shots
    idle = 0  # shots in a row that have neither hurt it nor cleared the way to it
    unhurt = 0  # shots in a row that have not hurt it
    threat: tuple[Change, ...] | None = None  # for after the next shot
    grace = 0  # further shots before it is carried out: in co-op, one for each partner

    def fault(self) -> str:
        if self.terms.boss not in FIGHTS:
            return _("the boss must be one of {choices}", choices=", ".join(FIGHTS))
        if self.terms.health not in HEALTH:
            return _("a boss needs a health from 1 to {most}", most=HEALTH[-1])
        if middle_of(self.drawing) is None:
            return _("the boss must be in the field once: a cell and the six around it")
        return "" if self.drawing.colors() else _("a boss needs a colored bubble")

    def open(self, allowance: int) -> Field:
        self.shielded = ANCHOR in self.drawing.cells
        return super().open(allowance)

    @property
    def fight(self) -> Phase:
        """How it fights just now."""
        boss = self.terms.boss
        return FIGHTS[boss][self.phase] if self.rules >= PHASED else FIGHTS_AT_RULES_2[boss]

    @property
    def phases(self) -> int:
        """Each needs a point of health."""
        return min(len(FIGHTS[self.terms.boss]), self.terms.health) if self.rules >= PHASED else 1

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

    def harm(self, field: Field, hits: int) -> int:
        """The health that so many hits take. No pop is great enough to skip a phase."""
        if self.shielded:
            return 0
        ends = (*self.phase_marks, 0)[self.phase + 1 :]
        return min(hits, self.left(field) - ends[0] - 1) if ends else hits

    def after(self, field: Field, popped: Popped | None) -> list[Event]:
        seat = self.seat(field)
        assert seat
        matched, dropped = (popped.matched, popped.dropped) if popped else ((), ())
        harm = self.harm(field, sum(touches(seat, bubble[:2]) for bubble in matched))
        self.damage += harm
        events: list[Event] = [Hurt(field.player, harm)] if harm else []
        partners, struck = len(field.launchers) - 1, bool(harm) or self._loses_shield(field)
        threat = self._due_threat()
        if not self.left(field):
            return events + win(field)
        if field.outcome != PLAYING:
            return events
        if any(self.left(field) <= mark for mark in self.phase_marks[self.phase :]):
            events.append(self._enrage(field))  # in place of any attack that was due
        elif threat is not None:
            events += self._strike(field, seat, threat, hurt=struck or self.unhurt < partners)
        if field.outcome != PLAYING:
            return events
        if self.rules >= PHASED:
            gone, xs = matched + dropped, [launcher.x for launcher in field.launchers]
            useful = struck or any(in_the_way(seat, one[:2], x) for one in gone for x in xs)
            self.idle = 0 if useful else self.idle + 1
            self.unhurt = 0 if struck else self.unhurt + 1
            events += self._regrow(field) + self._expose(field)
        if (field.shots - self.phase_began + 1 + partners) % (self.fight.every + partners) == 0:
            events += self._threaten(field)
            self.grace = partners
        return events

    def _loses_shield(self, field: Field) -> bool:
        lost = self.shielded and ANCHOR not in field.board.cells
        self.shielded &= not lost
        return lost

    def _due_threat(self) -> tuple[Change, ...] | None:
        if self.grace:
            self.grace -= 1
            return None
        threat, self.threat = self.threat, None
        return threat

    def _arena(self, field: Field, purpose: str) -> Arena:
        middle, chance = middle_of(field.board), Chance(self.seed, purpose, field.shots)
        assert middle is not None
        return Arena(field.board, middle, field.descents, self.drawing.colors(), chance)

    def _enrage(self, field: Field) -> Event:
        self.phase, self.phase_began = self.phase + 1, field.shots
        arena = self._arena(field, "rage")
        changed = _change(field, arena.held(self.fight.rage(arena)))
        if len(field.launchers) > 1:
            anchors = _change(field, shield(arena, [launcher.x for launcher in field.launchers]))
            changed, self.shielded, self.threat = tuple(sorted({*changed, *anchors})), True, None
        return Enraged(field.player, self.phase, changed)

    def _regrow(self, field: Field) -> list[Event]:
        arena = self._arena(field, "regrowth")
        plan = regrowth(arena)
        return [Regrew(field.player, _change(field, plan))] if plan else []

    def _expose(self, field: Field) -> list[Event]:
        deep = self.unhurt >= MOST_UNHURT
        if self.shielded or (self.idle < MOST_IDLE + len(field.launchers) - 1 and not deep):
            return []
        # In co-op it goes by turns to those who could fire at it now.
        ready = [launcher for launcher in field.launchers if not launcher.flight]
        launcher = ready[field.shots % len(ready)] if ready else field.launcher
        arena = self._arena(field, "weak spot")
        # A rainbow is in hand only while the field has no colour, and is dealt again once it has.
        color = launcher.current if launcher.current <= MOST_COLORS else arena.palette[0]
        plan = weak_spot(arena, color, deep, launcher.x)
        if not plan:
            return []
        self.idle, self.unhurt = 0, 0 if deep else self.unhurt
        _change(field, plan)
        return [Exposed(field.player, tuple(plan))]

    def _threaten(self, field: Field) -> list[Event]:
        plan, cells = self.fight.attack(self._arena(field, "boss")), field.board.cells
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


def _change(field: Field, plan: Plan) -> tuple[int, ...]:
    """Carry it out at once, and give the cells that are now different."""
    cells = field.board.cells
    changed = tuple(cell for cell in sorted(plan) if cells[cell] != plan[cell])
    cells[list(plan)] = list(plan.values())
    field.replace_vanished()
    return changed
