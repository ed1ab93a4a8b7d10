"""The shot that wins a stop has a finale, as a level's does."""

from dataclasses import replace

from bubble_pop.rules.events import Popped, StopWon
from bubble_pop.scenes.match.finale import Finale


class StopFinale(Finale):
    def foresee(self) -> Popped | None:
        if not (flight := self.scene.match.field.launcher.flight):
            return None
        twin = self.scene.match.fork()
        twin.field.launcher.flight = replace(flight, flown=flight.ticks - 1)
        happened = twin.step()
        pops = (event for event in happened if isinstance(event, Popped))
        return next(pops, None) if StopWon(0) in happened else None
