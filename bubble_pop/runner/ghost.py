"""A finished run, shot by shot, to be shown beside someone who plays the same field."""

from dataclasses import replace
from typing import NamedTuple

from bubble_pop.rules import start
from bubble_pop.rules.events import Bubble, Fell, Fired, Landed, Popped
from bubble_pop.rules.field import Field
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.replay import Replay


class Step(NamedTuple):
    """The field after a shot, with what the shot did. The first is the opening, with no shot."""

    field: Field
    flight: Flight | None = None
    before: Field | None = None  # which rows may have entered since the step before
    burst: tuple[Bubble, ...] = ()
    fallen: tuple[Bubble, ...] = ()


def steps(replay: Replay) -> list[Step]:
    """One for each shot that stood: those that were taken back are left out."""
    match = start(replay.setup)
    field = match.field
    found = [Step(field.copy())]
    while not replay.is_done(match):
        replay.cut_wait(match, 0)
        command = replay.due(match)
        for event in match.send(command) if command else match.step():
            if isinstance(event, Fired) and field.launcher.flight:
                found[field.shots + 1 :] = [
                    Step(field, replace(field.launcher.flight), field.copy())
                ]
            elif isinstance(event, Landed):
                found[-1] = found[-1]._replace(field=field.copy())
            elif isinstance(event, Popped):
                found[-1] = found[-1]._replace(burst=event.matched, fallen=event.falling)
            elif isinstance(event, Fell):
                found[-1] = found[-1]._replace(fallen=found[-1].fallen + event.bubbles)
    del found[field.shots + 1 :]
    if field.shots:  # Endless is lost after its last shot
        found[-1] = found[-1]._replace(field=field)
    return found
