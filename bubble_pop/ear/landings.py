"""Every place where the bubble in hand can land, from left to right, and what it would do there."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bubble_pop.controls.steady_hand import every_range
from bubble_pop.rules import events
from bubble_pop.rules.field import LOST, Field
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.match import Match
from bubble_pop.rules.resolve import resolve
from bubble_pop.rules.shot import Shot


class Outcome(NamedTuple):
    matched: int = 0
    dropped: int = 0
    freed: int = 0
    damage: int = 0  # to a boss
    wins: bool = False
    crosses: bool = False  # the line
    charms: tuple[str, ...] = ()

    @property
    def worth(self) -> tuple[int, ...]:
        return self.wins, not self.crosses, self.freed + self.damage, self.matched + self.dropped


class Landing(NamedTuple):
    shot: Shot
    outcome: Outcome
    result: bytes  # the board that it leaves


def outcome_of(happened: Iterable[events.Event]) -> Outcome:
    """What falls because the field is won is not counted."""
    matched = dropped = fell = freed = damage = 0
    charms: list[str] = []
    for event in happened:
        match event:
            case events.Popped():
                matched, dropped = matched + len(event.matched), dropped + len(event.dropped)
            case events.Fell():
                fell += len(event.bubbles)
            case events.Freed():
                freed += len(event.creatures)
            case events.Hurt():
                damage += event.damage
            case events.Charmed():
                charms.append(event.key)
            case events.Struck() | events.Lowered():  # the rest is not the shot's doing
                break
    return Outcome(matched, dropped + fell, freed, damage, charms=tuple(dict.fromkeys(charms)))


def landing(match: Match, field: Field, aim: int) -> Landing:
    """Tried on a copy. Where others play too, only the plain rules are foreseen."""
    shot, color = field.trace(aim), field.launcher.in_hand
    if match.players == 1:
        twin = match.fork()
        after, launcher = twin.field, twin.field.launcher
        launcher.fired_special, launcher.loaded = launcher.loaded, False
        happened = twin.resolve(after, Flight(shot, color, 1))
    else:
        happened = resolve(after := field.copy(), shot.cell, color)
    wins = not after.board.count()
    if wins:
        happened = [event for event in happened if not isinstance(event, events.Fell)]
    too_low = after.rows_to_spare() < 0 or shot.cell is None
    wounded = events.Wounded(0) in happened and after.shots < match.goal.most_shots
    crosses = wounded or (too_low and (after.outcome == LOST or not after.launcher.current))
    outcome = outcome_of(happened)._replace(wins=wins, crosses=crosses)
    return Landing(shot, outcome, after.board.cells.tobytes())


def way_in(shot: Shot) -> tuple[object, ...]:
    """Shots that are alike in this do the same. A charm may care for a rebound."""
    return shot.cell, shot.through, bool(shot.rebounds)


def position(field: Field, shot: Shot) -> tuple[float, float]:
    if shot.cell is None:
        return shot.path[-1]
    return field.board.grid.centre(shot.cell, field.descents)


def survey(match: Match, field: Field, found: list[Landing]) -> Iterator[None]:
    """Fills `found`, a little at a time. Of the ways to one result, the plainest stands for all."""
    ways: dict[object, tuple[int, int, int]] = {}
    for aims in every_range(field):
        shot = field.trace(aims[len(aims) // 2])
        way = shot.rebounds, -len(aims), shot.aim
        ways[way_in(shot)] = min(way, ways.get(way_in(shot), way))
        yield
    results: dict[object, Landing] = {}
    for _rebounds, _width, aim in sorted(ways.values()):
        one = landing(match, field, aim)
        results.setdefault((one.shot.cell, one.outcome), one)
        yield
    found += sorted(results.values(), key=lambda one: position(field, one.shot))
