"""A run in progress: it takes commands and ticks, and returns events. A mode is a subclass."""

import copy
import math
from typing import Any, ClassVar, Self

from bubble_pop.language.words import _
from bubble_pop.rules.board import Board
from bubble_pop.rules.commands import ASSISTS, END, FIRE, SLOW, UNDO, Command, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Assisted, Event, Finished, Fired, Rebounded
from bubble_pop.rules.field import ENDED, PLAYING, Field
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.settings import GoalSettings
from bubble_pop.rules.launcher import Flight, Launcher
from bubble_pop.rules.resolve import resolve
from bubble_pop.rules.setup import AnySetup
from bubble_pop.rules.shot import LAUNCH_Y

TICKS_A_SECOND = 60
ASSISTED = "/assisted"
SHOT_SPEED = 0.625  # diameters a tick: a third of a second to the ceiling


def fly(flight: Flight) -> list[Event]:
    """For one tick."""
    flight.flown += 1
    if flight.rebounds < flight.shot.rebounds:
        x, y = flight.shot.path[flight.rebounds + 1]
        climb = LAUNCH_Y - flight.shot.path[-1][1]
        if LAUNCH_Y - y <= climb * (flight.flown / flight.ticks):
            flight.rebounds += 1
            return [Rebounded(flight.player, x, y)]
    return []


class Match:
    setup_type: ClassVar[type[AnySetup]]
    verbs: tuple[str, ...] = (FIRE,)
    assists: tuple[str, ...] = (SLOW,)  # more verbs, for whoever turns those on
    assisted = relaxed = stuck = False
    timed: ClassVar[bool] = False  # whether waiting can change the result
    clearable = False  # whether a run can end as cleared
    goal = Goal(GoalSettings(), Board(), "")  # the plain one, which has no state

    def __init__(self, setup: AnySetup) -> None:
        self.setup = setup
        self.tick = 0
        self.moves: list[Move] = []
        self.outcome = PLAYING
        self.fields = self.open()

    def open(self) -> list[Field]:
        """The fields as they stand before the first shot."""
        raise NotImplementedError

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        return resolve(field, flight.shot.cell, flight.color)

    def conclude(self) -> list[Event]:
        """The end of each tick, when every shot that was due has landed."""
        return [] if self.field.outcome == PLAYING else self.finish(self.field.outcome)

    def fork(self) -> Self:
        """A copy of a match on one field, to try things on. It has no moves yet."""
        twin = copy.copy(self)
        twin.fields, twin.goal, twin.moves = [self.field.copy()], copy.copy(self.goal), []
        twin.relaxed = False  # or no shot would look like a loss
        return twin

    @property
    def field(self) -> Field:
        return self.fields[0]

    @property
    def players(self) -> int:
        """How many launchers there are."""
        return len(self.fields)

    def field_of(self, player: int) -> Field:
        return self.fields[player]

    def launcher_of(self, player: int) -> Launcher:
        return self.fields[player].launcher

    @property
    def shots(self) -> int:
        """The first player's, on every field so far."""
        return self.field.shots

    @property
    def over(self) -> bool:
        return self.outcome != PLAYING

    @property
    def rounds_begun(self) -> int:
        return 1

    @property
    def hurries(self) -> bool:
        """Whether waiting can lose it, which is more than a lost bonus."""
        return self.players > 1

    @property
    def ranked(self) -> bool:
        """Whether this run may set a best score."""
        return True

    @property
    def key(self) -> str:
        """Of the best score that it competes for."""
        return self.setup.key + ASSISTED if self.assisted else self.setup.key

    @property
    def begun(self) -> bool:
        return any(move.command.verb not in ASSISTS for move in self.moves)

    @property
    def flying(self) -> bool:
        return any(field.launcher.flight for field in self.fields)

    @property
    def dead_end(self) -> bool:
        """Whether nothing more will happen until a shot is taken back."""
        return UNDO in self.verbs and self.ready() and not self.allows(FIRE)

    def ready(self, player: int = 0) -> bool:
        return not self.over and self.launcher_of(player).flight is None

    def allows(self, verb: str, player: int = 0) -> bool:
        """Whether the player has what it takes, once the launcher is ready."""
        return verb in self.verbs or verb in self.assists

    def last_chance(self, player: int) -> bool:
        """Whether the rules will fire for this player in the next tick, at the last shot's aim."""
        return False

    def send(self, command: Command) -> list[Event]:
        if command.verb == END:
            return self.end()
        if self.over:
            raise RuleError(_("the run is already over ({outcome})", outcome=self.outcome))
        known = command.verb in self.verbs or command.verb in self.assists
        if not known or not 0 <= command.player < self.players:
            raise RuleError(
                _(
                    "player {player} cannot {verb} in this mode",
                    player=command.player + 1,
                    verb=command.verb,
                )
            )
        if not self.ready(command.player):
            raise RuleError(_("a shot is still in flight"))
        if command.verb == SLOW:
            self.assisted = True
            events: list[Event] = [Assisted(command.player)]
        else:
            events = self.obey(self.field_of(command.player), command)
        self.moves.append(Move(self.tick, command))
        return events

    def obey(self, field: Field, command: Command) -> list[Event]:
        shot, launcher = field.trace(command.aim), field.launcher
        ticks = math.ceil(shot.length / SHOT_SPEED)
        launcher.flight = Flight(shot, launcher.in_hand, ticks, player=field.player)
        return [Fired(field.player, shot, launcher.flight.color)]

    def step(self) -> list[Event]:
        """Let one tick pass."""
        events: list[Event] = []
        if not self.over:
            self.tick += 1
            for field in self.fields:
                events += self._advance(field)
            events += self.conclude()
        return events

    def _advance(self, field: Field) -> list[Event]:
        if not (flight := field.launcher.flight):
            return []
        events = fly(flight)
        if flight.flown == flight.ticks:
            field.launcher.flight = None
            events += self.resolve(field, flight)
        return events

    def settle(self) -> list[Event]:
        """Let time pass until every shot has landed."""
        events: list[Event] = []
        while self.flying and not self.over:
            events += self.step()
        return events

    def shoot(self, aim: int) -> list[Event]:
        """Fire, and wait for the landing."""
        return self.send(Command(FIRE, aim)) + self.settle()

    def end(self) -> list[Event]:
        """End the run by hand. A shot that was fired still counts, and may end it first."""
        events = self.settle()
        return events if self.over else events + self.finish(ENDED)

    def finish(self, outcome: str) -> list[Event]:
        self.outcome = outcome
        return [Finished(0, outcome)]

    def result(self) -> dict[str, Any]:
        field = self.field
        return {
            "outcome": self.outcome,
            "score": field.score,
            "shots": self.shots,
            "matched": field.matched,
            "dropped": field.dropped,
            "descents": field.descents,
            "field": field.board.rows(),
        } | ({"assisted": True} if self.assisted else {})
