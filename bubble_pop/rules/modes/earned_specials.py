"""What the campaign and Endless share: swapping, and specials earned by big drops."""

from bubble_pop.language.words import _
from bubble_pop.rules.commands import FIRE, LOAD, SWAP, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Earned, Event, Popped, Swapped
from bubble_pop.rules.field import Field
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.match import Match
from bubble_pop.rules.specials import BOMB, RAINBOW

PRIZES = ((10, BOMB), (5, RAINBOW))  # for dropping at least so many
MOST_SAVED = 3


class Arcade(Match):
    verbs: tuple[str, ...] = (FIRE, SWAP, LOAD)
    timed = True

    def allows(self, verb: str, player: int = 0) -> bool:
        return super().allows(verb) and (verb != LOAD or bool(self.field.launcher.saved))

    def obey(self, field: Field, command: Command) -> list[Event]:
        launcher = self.launcher_of(command.player)
        if command.verb == SWAP:
            launcher.swap()
        elif command.verb == LOAD:
            if not launcher.saved:
                raise RuleError(_("there is no special bubble to load"))
            if launcher.loaded:  # put back last, so that another can be loaded
                launcher.saved.append(launcher.saved.pop(0))
            launcher.loaded = not launcher.loaded
        else:
            events = super().obey(field, command)
            if launcher.loaded:
                launcher.saved.pop(0)
            launcher.fired_special, launcher.loaded = launcher.loaded, False
            return events
        return [Swapped(command.player)]

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        events = super().resolve(field, flight)
        dropped = sum(len(event.dropped) for event in events if isinstance(event, Popped))
        prize = next((special for least, special in PRIZES if dropped >= least), None)
        saved = field.launcher.saved
        if prize and LOAD in self.verbs and len(saved) < MOST_SAVED and field.board.count():
            saved.append(prize)
            events.append(Earned(field.player, prize))
        return events
