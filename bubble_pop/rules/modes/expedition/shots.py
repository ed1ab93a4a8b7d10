"""What a landing does on a charmed field, in order."""

from dataclasses import replace

from bubble_pop.rules import events
from bubble_pop.rules.field import CLEARED, LOST, PLAYING
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.goal import Goal, shed, win
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.modes.expedition.bent_shot import Bent
from bubble_pop.rules.modes.expedition.charmed_field import CharmedField
from bubble_pop.rules.modes.expedition.turn import Turn
from bubble_pop.rules.resolve import count_misses, place, pop
from bubble_pop.rules.specials import BOSS

STRAGGLERS = 14  # so few bubbles fall by themselves, since mopping them up is dull
SPARED = 3  # rows above the line that are emptied when a heart is lost
BOSS_ROOM = 2  # rows that the ceiling then rises past its start, since a boss itself stays
SECOND_WIND = 10  # more shots at a tower, for a heart


def land(field: CharmedField, goal: Goal, flight: Flight, relaxed: bool) -> list[events.Event]:
    turn, shot = Turn(field, goal.seed), flight.shot
    assert isinstance(shot, Bent)
    if shot.cell is None:
        field.shots += 1
    else:
        _strike(field, turn, shot, flight.color)
    if field.overdue and not turn.descended:
        field.descents += 1
        turn.events.append(events.Descended(0))
    field.replace_vanished()
    if shot.cell is None or field.rows_to_spare() < 0:
        field.outcome = LOST
    _judge(turn, goal)  # first, so that a winning shot never costs a heart
    if field.outcome == LOST and not relaxed:
        _wound(turn, goal)
    if field.outcome == PLAYING and field.charge >= field.terms.charge and turn.draw():
        field.charge -= field.terms.charge
    field.charge = min(field.charge, field.terms.charge)
    return turn.events


def _strike(field: CharmedField, turn: Turn, shot: Bent, color: int) -> None:
    assert shot.cell is not None
    hit = field.hit(shot, color)
    turn.cell, turn.color, turn.rebounds = shot.cell, color, shot.rebounds
    field.shots += 1
    if shot.through:
        (pierced,) = shed(field, hit.pierced)
        turn.events.append(pierced)
        turn.dropped = pierced.bubbles
    turn.events += place(field, shot.cell, color)
    if popped := pop(field, shot.cell, lambda *_board: (hit.taken, hit.set_off)):
        turn.events.append(popped)
        turn.matched, turn.dropped = popped.matched, turn.dropped + popped.dropped
    else:
        _miss(turn, free=bool(hit.forgiven_by))
        if shot.through:
            turn.knock([])  # what hung from them
    field.reload()
    for key in (*shot.by, *hit.by, *filter(None, [hit.forgiven_by])):
        turn.note(key)
    for key, charm in field.charms():
        if charm.follows and charm.follows(turn):
            turn.note(key)
    if not turn.special:  # or specials would pay for each other
        turn.charge(turn.taken)


def _miss(turn: Turn, free: bool) -> None:
    """Misses add up: unlike in other modes, no pop gives them back."""
    field = turn.field
    turn.events.append(events.Missed(0))
    if free:
        return
    field.combo = 0
    if field.allowance:
        turn.descended = field.misses_left == 1
        turn.events += count_misses(field, missed=True)


def _judge(turn: Turn, goal: Goal) -> None:
    """To the goal, whatever has gone was popped or dropped, and a blow is a pop on the boss."""
    field = turn.field
    seat = goal.seat(field) if isinstance(goal, Boss) else None
    blows = (events.Bubble(*seat, 0),) * turn.blows if seat else ()
    gone = events.Popped(0, turn.matched + blows, turn.dropped, 0, 0)
    turn.events += goal.after(field, gone if turn.taken else None)
    swept = goal.name == CLEAR and goal.left(field) <= STRAGGLERS
    if field.outcome != CLEARED and (swept or not field.board.count()):
        turn.events += win(field)


def _wound(turn: Turn, goal: Goal) -> None:
    """Unless the heart is the last, the field gets room or shots, and goes on."""
    field = turn.field
    field.wounds += 1
    field.pack = field.pack._replace(hearts=field.pack.hearts - 1)
    turn.events.append(events.Wounded(0))
    if not field.pack.hearts:
        return
    field.outcome, field.misses_left, field.warned = PLAYING, field.allowance, False
    if field.shots >= goal.most_shots:
        goal.terms = replace(goal.terms, shots=field.shots + SECOND_WIND)
    height = max(0, field.first_descents - BOSS_ROOM * isinstance(goal, Boss))
    if (rows := field.descents - height) > 0:
        field.descents -= rows
        turn.events.append(events.Raised(0, rows))
    turn.matched = turn.dropped = ()
    low = field.board.grid.row + field.descents >= DANGER_ROW - SPARED
    turn.knock(low & (field.board.cells != BOSS))
    field.replace_vanished()
    if goal.has_ceiling and not isinstance(goal, Boss):  # which would take it for another shot
        _judge(turn, goal)
