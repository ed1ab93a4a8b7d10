"""A finished expedition, stop by stop, to be shown beside someone who is on the same map."""

from dataclasses import replace
from typing import NamedTuple

from bubble_pop.rules.events import Fell, Fired, Popped, Undone
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.ghost import Step


class Visit(NamedTuple):
    stop: route.Stop
    steps: list[Step]  # at a shop, a rest or an event, only the field that was last won
    packs: list[Pack]  # after each step


def visits(replay: Replay) -> list[Visit]:
    """One for each floor that was reached. Shots that were taken back are left out."""
    match = Expedition(replay.setup)
    found = [Visit(match.stop, [Step(match.field.copy())], [match.pack])]
    while not replay.is_done(match):
        replay.cut_wait(match, 0)
        command, field = replay.due(match), match.field
        happened = match.send(command) if command else match.step()
        _stop, steps, packs = found[-1]
        if len(match.path) > len(found):
            found.append(Visit(match.stop, [Step(match.field.copy())], [match.pack]))
        elif Undone(0) in happened:
            del steps[-1], packs[-1]
        elif happened and isinstance(happened[0], Fired) and field.launcher.flight:
            steps.append(Step(field, replace(field.launcher.flight), field.copy()))
            packs.append(match.pack)
        elif steps[-1].field is field and not field.launcher.flight:  # it has just landed
            pops = [event for event in happened if isinstance(event, Popped)]
            fallen = [one for event in happened if isinstance(event, Fell) for one in event.bubbles]
            steps[-1] = steps[-1]._replace(
                field=field.copy(),
                burst=pops[0].matched if pops else (),
                fallen=(*(pops[0].falling if pops else ()), *fallen),
            )
            packs[-1] = match.pack
    return found
