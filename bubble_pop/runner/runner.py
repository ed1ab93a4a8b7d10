"""The one loop that drives a match, whoever plays it and whether or not anyone watches."""

from collections.abc import Callable, Sequence
from operator import methodcaller

from bubble_pop.rules.commands import END, Command
from bubble_pop.rules.events import Event
from bubble_pop.rules.match import Match

_holds = methodcaller("holds")


class Source:
    """Whoever plays one field. It may read the match, but only the runner changes it."""

    def __init__(self, match: Match, player: int) -> None:
        self.match, self.player = match, player

    def command(self) -> Command | None:
        """What to send now. It is asked again until it has nothing."""
        raise NotImplementedError

    @property
    def is_computer(self) -> bool:
        """On a shared field, a computer gives way to any seat that is not one."""
        return False

    def look_at(self, seats: Sequence["Source"]) -> None:
        """Before each tick it is shown every seat, to see where the launchers point."""

    def tick(self) -> None:
        """A tick has passed."""

    def holds(self) -> bool:
        """Whether the match must wait for it."""
        return False

    def shown_aim(self, blend: float) -> float:
        """Where its launcher is drawn, `blend` of the way to the next tick."""
        return 0


class Runner:
    def __init__(self, match: Match, seats: Sequence[Source]) -> None:
        self.match, self.seats = match, list(seats)
        self.listeners: list[Callable[[list[Event]], None]] = []

    @property
    def held(self) -> bool:
        return any(map(_holds, self.seats))

    @property
    def done(self) -> bool:
        return self.match.over

    def tick(self) -> None:
        self.take_commands()
        if not (self.done or self.held):
            self.advance()
            self.take_commands()

    def wait_for(self, player: int) -> None:
        """In place of a tick: time passes for this seat alone, and the match stands still."""
        self.seats[player].tick()
        self.take_commands()

    def advance(self) -> None:
        self._tell(self.match.step())
        self.tick_seats()

    def tick_seats(self) -> None:
        for source in self.seats:
            source.look_at(self.seats)
            source.tick()

    def take_commands(self) -> None:
        """Also between ticks, so that a press shows in the very next frame."""
        while not (self.match.over or self.held) and (command := self._first_command()):
            self.send(command)

    def _first_command(self) -> Command | None:
        for source in self.seats:
            if command := source.command():
                return command
        return None

    def send(self, command: Command) -> None:
        self._tell(self.match.send(command))

    def end(self) -> None:
        self.send(Command(END))

    def run(self) -> Match:
        """As fast as it goes, until it is over or has to wait."""
        while not (self.done or self.held):
            self.tick()
        return self.match

    def _tell(self, events: list[Event]) -> None:
        for listener in self.listeners if events else ():
            listener(events)
