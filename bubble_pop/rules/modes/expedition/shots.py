"""What a landing does on a charmed field, in order."""

from dataclasses import replace

import numpy as np

from bubble_pop.rules import events
from bubble_pop.rules.field import LOST, PLAYING, Flight
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.goal import Goal, shed
from bubble_pop.rules.grid import CELLS
from bubble_pop.rules.modes.expedition.bent_shot import Bent
from bubble_pop.rules.modes.expedition.charmed_field import CharmedField
from bubble_pop.rules.modes.expedition.turn import Turn
from bubble_pop.rules.resolve import resolve

SECOND_WIND = 8  # more shots at a tower, for a heart
LONGEST = 60  # shots; each tenth one after that costs a heart, so that no field goes on for ever


def note(turn: Turn, key: str) -> None:
    """A charm has acted."""
    turn.field.acted += (key,)
    turn.events.append(events.Charmed(0, key))


def land(field: CharmedField, goal: Goal, flight: Flight, relaxed: bool) -> list[events.Event]:
    turn = Turn(field, goal.seed)
    acted = _strike(field, turn, flight)
    acted += [key for key, charm in field.charms() if charm.follows and charm.follows(turn)]
    for key in dict.fromkeys(acted):
        note(turn, key)
    turn.settle()
    if not turn.special:
        turn.charge(len(turn.matched + turn.dropped))
    if field.charge >= field.terms.charge:
        field.charge = 0 if turn.draw() else field.terms.charge
    _survive(turn, goal, relaxed)
    turn.events += goal.after(field, _as_the_goal_sees_it(turn, goal))
    overdue = field.shots >= LONGEST and field.shots % 10 == 0
    if field.outcome == PLAYING and overdue and not relaxed:
        field.outcome = LOST
    turn.matched = turn.dropped = ()
    turn.blows = 0
    if _survive(turn, goal, relaxed) and turn.dropped and not isinstance(goal, Boss):
        turn.events += goal.after(field, _as_the_goal_sees_it(turn, goal))
    return turn.events


def _strike(field: CharmedField, turn: Turn, flight: Flight) -> list[str]:
    """Gives the charms that have acted."""
    shot, color = flight.shot, flight.color
    assert isinstance(shot, Bent)
    if shot.cell is None:
        field.shots, field.outcome = field.shots + 1, LOST
        turn.owes_reload = True
        return []
    hit = field.hit(shot, color)
    turn.cell, turn.color, turn.rebounds = shot.cell, color, shot.rebounds
    pierced = shed(field, np.isin(range(CELLS), shot.through))
    field.misses_left += bool(hit.forgiven_by)
    happened = resolve(field, shot.cell, color, lambda *_board: (hit.taken, hit.set_off))
    turn.owes_reload = field.outcome != PLAYING
    turn.events += [*pierced, *happened]
    turn.dropped = tuple(bubble for fell in pierced for bubble in fell.bubbles)
    for event in happened:
        if isinstance(event, events.Popped):
            turn.matched, turn.dropped = event.matched, turn.dropped + event.dropped
        turn.descended |= isinstance(event, events.Descended)
    if pierced:
        turn.knock([])  # what hung from them
    return [*shot.by, *hit.by, *filter(None, [hit.forgiven_by])]


def _survive(turn: Turn, goal: Goal, relaxed: bool) -> bool:
    """Whether a heart has been given for a lost field, which then goes on."""
    field = turn.field
    if field.outcome != LOST or relaxed or not field.pack.hearts:
        return False
    turn.lose_heart()
    if not field.pack.hearts:
        return False
    if field.shots >= goal.most_shots:
        goal.terms = replace(goal.terms, shots=field.shots + SECOND_WIND)
    turn.settle()
    return True


def _as_the_goal_sees_it(turn: Turn, goal: Goal) -> events.Popped | None:
    """Whatever has gone counts as popped or dropped, and a blow as a pop on the boss itself."""
    seat = goal.seat(turn.field) if isinstance(goal, Boss) else None
    blows = (events.Bubble(*seat, 0),) * turn.blows if seat else ()
    gone = turn.matched or turn.dropped
    return events.Popped(0, turn.matched + blows, turn.dropped, 0, 0) if gone else None
