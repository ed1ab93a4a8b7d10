"""Several launchers at once: shots that share the air, and bubbles that are passed."""

import math
from dataclasses import asdict
from typing import Any, NamedTuple, Self

from bubble_pop.language.words import _
from bubble_pop.rules import events
from bubble_pop.rules.board import Board
from bubble_pop.rules.commands import FIRE, PASS, SWAP, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Bubble, Event
from bubble_pop.rules.field import PLAYING, Field
from bubble_pop.rules.launcher import Flight, Launcher
from bubble_pop.rules.match import fly
from bubble_pop.rules.modes.coop.setup import Team
from bubble_pop.rules.modes.coop.shared_field import SharedField
from bubble_pop.rules.modes.coop.teamwork import TOGETHER, Deed, Landing
from bubble_pop.rules.modes.earned_specials import Arcade
from bubble_pop.rules.shot import trace

# Nothing that a player does touches the field or a partner for this many ticks, so across a
# network everyone has usually heard of it by then.
SHORTEST_FLIGHT, PASS_TICKS = 20, 24
SHOT_SPEED = 0.55  # diameters a tick, at most


class Pass(NamedTuple):
    due: int  # the tick
    giver: int
    taker: int
    color: int


class Together(Arcade):
    """What it adds is replaced and never changed in place, so that `fork` copies all of it."""

    setup: Team
    verbs = (FIRE, SWAP, PASS)
    passes: tuple[Pass, ...] = ()  # that are in the air
    deeds: tuple[Deed, ...] = ()  # of the last second
    _fired: tuple[int, ...] = ()  # the players with a shot in the air, the earliest first
    _have_passed: frozenset[int] = frozenset()  # since their last shot
    _gifts: tuple[Pass, ...] = ()  # that are caught and not yet fired

    def share(self, board: Board, allowance: int) -> list[Field]:
        return [SharedField(board, self.setup.seed, allowance, self.setup.xs)]

    @property
    def field(self) -> SharedField:
        field = self.fields[0]
        assert isinstance(field, SharedField)
        return field

    @property
    def players(self) -> int:
        return self.setup.players

    def field_of(self, player: int) -> Field:
        return self.fields[0]

    def launcher_of(self, player: int) -> Launcher:
        return self.fields[0].launchers[player]

    @property
    def flying(self) -> bool:
        return bool(self._fired)

    def rewind(self, to: Self) -> None:
        """Become a copy of that match. Whoever holds its field, goal or a launcher still does."""
        twin, field, goal, launchers = to.fork(), self.field, self.goal, self.field.launchers
        theirs = (twin, twin.field, twin.goal, *twin.field.launchers)
        for own, other in zip((self, field, goal, *launchers), theirs, strict=True):
            own.__dict__ = other.__dict__
        field.use(launchers)
        self.fields, self.goal, self.moves = [field], goal, to.moves.copy()

    def allows(self, verb: str, player: int = 0) -> bool:
        return super().allows(verb, player) and not (verb == PASS and player in self._have_passed)

    def obey(self, field: Field, command: Command) -> list[Event]:
        launcher = self.launcher_of(command.player)
        if command.verb == PASS:
            return self._pass(launcher, command.aim)
        if command.verb != FIRE:
            return super().obey(field, command)
        player, shot = launcher.player, trace(field.board, command.aim, field.descents, launcher.x)
        ticks = max(SHORTEST_FLIGHT, math.ceil(shot.length / SHOT_SPEED))
        launcher.flight = Flight(shot, launcher.current, ticks, player=player)
        self._fired, self._have_passed = (*self._fired, player), self._have_passed - {player}
        return [events.Fired(player, shot, launcher.current)]

    def _pass(self, launcher: Launcher, aim: int) -> list[Event]:
        giver, color = launcher.player, launcher.current
        if not self.allows(PASS, giver):
            raise RuleError(_("player {player} must fire before passing again", player=giver + 1))
        taker = self.field.neighbour(giver, aim)
        self.passes += (Pass(self.tick + PASS_TICKS, giver, taker, color),)
        self._have_passed |= {giver}
        self.field.tallies[giver].passes += 1
        launcher.reload(self.field.board)
        return [events.Passed(giver, taker, color, PASS_TICKS)]

    def _advance(self, field: Field) -> list[Event]:
        flights = self._flights()
        happened = [event for flight in flights for event in fly(flight)]
        for flight in flights:
            if flight.flown == flight.ticks and field.outcome == PLAYING:
                self.launcher_of(flight.player).flight = None
                self._fired = tuple(player for player in self._fired if player != flight.player)
                happened += self.resolve(field, flight)
                self.retrace()
        return happened + self._catch() if self.passes else happened

    def _flights(self) -> list[Flight]:
        return [flight for player in self._fired if (flight := self.launcher_of(player).flight)]

    def retrace(self) -> None:
        """The field has changed: each shot goes on at its speed, to what now lies ahead of it."""
        field = self.field
        for flight in self._flights():
            old, x = flight.shot, self.launcher_of(flight.player).x
            # From where it was a tick ago, since it may be due to land in this one.
            passed = old.length * max(0, flight.flown - 1) / flight.ticks
            flight.shot = new = trace(field.board, old.aim, field.descents, x, passed)
            if new.length != old.length:
                speed = max(old.length, 1) / flight.ticks
                flight.ticks = max(flight.flown + 1, math.ceil(new.length / speed))

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        shared, player = self.field, flight.player
        shared.shots += 1
        shared.tallies[player].shots += 1
        if flight.shot.cell is None:  # the field has closed around it
            happened: list[Event] = [
                events.Fell(player, (Bubble(*flight.shot.path[-1], flight.color),))
            ]
        else:
            self.deeds = tuple(deed for deed in self.deeds if self.tick - deed.tick <= TOGETHER)
            recent = [deed for deed in reversed(self.deeds) if deed.player != player]
            landing = Landing(shared, player, self.tick, recent, self._giver_of(flight))
            happened = landing.land(flight.shot.cell, flight.color)
            self.deeds += (landing.deed,)
        self.launcher_of(player).reload(shared.board)
        shared.replace_vanished()
        return happened

    def _giver_of(self, flight: Flight) -> int | None:
        """A gift counts for the first shot of its colour that its taker then fires."""
        for gift in self._gifts:
            if (gift.taker, gift.color) == (flight.player, flight.color):
                self._gifts = tuple(other for other in self._gifts if other != gift)
                return gift.giver
        return None

    def _catch(self) -> list[Event]:
        """A pass waits for its taker's shot to land, so that it never changes a bubble in hand."""
        happened: list[Event] = []
        for one in self.passes:
            if one.due <= self.tick and one.taker not in self._fired:
                self.passes = tuple(other for other in self.passes if other != one)
                self._gifts = (*(gift for gift in self._gifts if gift.taker != one.taker), one)
                launcher = self.launcher_of(one.taker)
                launcher.next = one.color
                launcher.replace_vanished(self.field.board)
                happened.append(events.Caught(one.taker, one.giver))
        return happened

    def finish(self, outcome: str) -> list[Event]:
        for launcher in self.field.launchers:
            launcher.flight = None
        self._fired = self.passes = ()
        return super().finish(outcome)

    def result(self) -> dict[str, Any]:
        return super().result() | {"players": [asdict(tally) for tally in self.field.tallies]}
