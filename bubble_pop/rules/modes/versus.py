"""Versus: two fields, the same bubbles, and what one player removes lands on the other."""

from dataclasses import dataclass
from typing import Any, ClassVar

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import END, FIRE, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Arrived, Attacked, Event, Hurried, Popped, RoundBegan, RoundOver
from bubble_pop.rules.field import CLEARED, LOST, PLAYING, Field, Flight
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.classic import opening
from bubble_pop.rules.setup import COLOR_COUNTS, Challenge, require
from bubble_pop.words import _

FRIEND = "friend"
STRENGTHS = ("easy", "normal", "hard", "expert")
HANDICAPS = tuple(range(-3, 4))
WON, DRAW = "won", "draw"

OPENING_ROWS, ALLOWANCE = 6, 6
HARMLESS = 3  # bubbles removed by one shot that send nothing
BATCH = 5
ROUNDS, WINS = 3, 2
# In ticks.
SHOT_CLOCK, HURRY, BREAK = 8 * TICKS_A_SECOND, 3 * TICKS_A_SECOND, 150


@dataclass(frozen=True)
class Duel(Challenge):
    mode: ClassVar[str] = "versus"

    opponent: str = "normal"
    colors: int = 5
    handicap: int = 0  # bubbles off each attack: player 1's if above 0, player 2's if below

    def __post_init__(self) -> None:
        super().__post_init__()
        require("opponent", self.opponent, (*STRENGTHS, FRIEND))
        require("colors", self.colors, COLOR_COUNTS)
        require("handicap", self.handicap, HANDICAPS)

    @property
    def key(self) -> str:
        return f"{self.mode}/{self.rules}/{self.opponent}/{self.colors}"

    @property
    def people(self) -> int:
        return 2 if self.opponent == FRIEND else 1

    @property
    def label(self) -> str:
        who = "Two players" if self.opponent == FRIEND else f"{self.opponent.title()} computer"
        return f"{who} · {self.colors} colors"


class Side(Field):
    def __init__(self, setup: Duel, round_number: int, player: int) -> None:
        def chance(purpose: str) -> Chance:
            return Chance(setup.seed, setup.colors, round_number, purpose)

        board = opening(chance("opening"), OPENING_ROWS, setup.colors)
        super().__init__(board, chance("spares"), ALLOWANCE, player)
        self._colors, self._shared, self._junk = setup.colors, chance("deal"), chance("garbage")
        self.waiting = 0  # bubbles sent by the other player
        self.clock = SHOT_CLOCK
        self.aim = 0  # of the last shot

    def reload(self) -> None:
        """One shared draw a shot keeps both deals in step; only a stand-in is drawn apart."""
        self.current, self.next = self.next, 1 + self._shared.draw(self._colors)
        self.replace_vanished()

    def receive(self) -> Arrived:
        colors = self.board.colors()
        cells: list[int] = []
        while self.waiting and len(cells) < BATCH and self.rows_to_spare() >= 0:
            cells.append(self._junk.pick(hooks(self.board, self.descents)))
            self.board.cells[cells[-1]] = self._junk.pick(colors)
            self.waiting -= 1
        if self.rows_to_spare() < 0:
            self.outcome = LOST
        return Arrived(self.player, tuple(cells))


def hooks(board: Board, descents: int) -> list[int]:
    """Where garbage can land: at the foot of each lane, and above the line if it can."""
    grid, filled = board.grid, board.cells.nonzero()[0].tolist()
    lowest = {grid.xs[cell]: grid.places[cell][0] for cell in filled}
    found = []
    for cell, (row, _col) in enumerate(grid.places):
        x = grid.xs[cell]
        if row == 1 + max(lowest.get(x + side, -1) for side in (-0.5, 0.5)) > lowest.get(x, -1):
            found.append(cell)
    return [cell for cell in found if grid.places[cell][0] + descents < DANGER_ROW] or found


class Versus(Match):
    setup_type = Duel
    setup: Duel
    timed = True

    def open(self) -> list[Field]:
        self.winners: list[int | None] = []  # of each round; None for a draw
        self.resting = 0  # ticks until the next round
        self._removed: dict[int, Popped | None] = {}  # by each shot that landed in this tick
        self.sides = [Side(self.setup, 1, player) for player in (0, 1)]
        return [*self.sides]

    @property
    def ranked(self) -> bool:
        return self.setup.opponent != FRIEND and self.setup.handicap >= 0

    def wins(self, player: int) -> int:
        return self.winners.count(player)

    def ready(self, player: int = 0) -> bool:
        return super().ready(player) and not self.resting

    def last_chance(self, player: int) -> bool:
        return self.sides[player].clock == 1

    def send(self, command: Command) -> list[Event]:
        if self.resting and not self.over and command.verb != END:
            raise RuleError(_("the next round has not begun"))
        return super().send(command)

    def obey(self, field: Field, command: Command) -> list[Event]:
        events = super().obey(field, command)
        side = self.sides[field.player]
        side.clock, side.aim = SHOT_CLOCK, command.aim
        return events

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        events = super().resolve(field, flight)
        self._removed[field.player] = next((e for e in events if isinstance(e, Popped)), None)
        return events

    def conclude(self) -> list[Event]:
        if self.resting:
            self.resting -= 1
            return [] if self.resting else self._begin_round()
        events = self._trade() if self._removed else []
        if any(side.outcome != PLAYING for side in self.sides):
            return events + self._end_round()
        for side in self.sides:
            if not side.flight:
                side.clock -= 1
                if side.clock == 0:
                    events += self.obey(side, Command(FIRE, side.aim, side.player))
                elif side.clock <= HURRY and side.clock % TICKS_A_SECOND == 0:
                    events.append(Hurried(side.player))
        return events

    def _trade(self) -> list[Event]:
        """Both cancel and receive before either attack is sent, so neither side comes first."""
        events: list[Event] = []
        sent = {}
        for player, pop in self._removed.items():
            side = self.sides[player]
            if pop:
                handicap = max(0, self.setup.handicap * (1 - 2 * player))
                power = max(0, len(pop.matched) + len(pop.dropped) - HARMLESS - handicap)
                cancelled = min(power, side.waiting)
                side.waiting -= cancelled
                sent[player] = power - cancelled
                if power:
                    events.append(Attacked(player, pop.matched[0], sent[player], cancelled))
            if side.waiting and side.outcome == PLAYING:
                events.append(side.receive())
        for player, count in sent.items():
            self.sides[1 - player].waiting += count
        self._removed = {}
        return events

    def _end_round(self) -> list[Event]:
        first, second = ((LOST, PLAYING, CLEARED).index(side.outcome) for side in self.sides)
        winner = None if first == second else int(second > first)
        self.winners.append(winner)
        for side in self.sides:
            side.flight = None
            if winner is not None:
                side.outcome = CLEARED if side.player == winner else LOST
        events: list[Event] = [RoundOver(side.player, side.outcome) for side in self.sides]
        lead = self.wins(0) - self.wins(1)
        if len(self.winners) == ROUNDS or abs(lead) == WINS:
            return events + self.finish(WON if lead > 0 else LOST if lead else DRAW)
        self.resting = BREAK
        return events

    def _begin_round(self) -> list[Event]:
        for player, old in enumerate(self.sides):
            new = Side(self.setup, len(self.winners) + 1, player)
            new.score, new.shots, new.aim = old.score, old.shots, old.aim
            new.matched, new.dropped = old.matched, old.dropped
            self.sides[player] = self.fields[player] = new
        return [RoundBegan(0)]

    def result(self) -> dict[str, Any]:
        other = self.sides[1]
        opponent = {"score": other.score, "field": other.board.rows()}
        return super().result() | {"wins": [self.wins(0), self.wins(1)], "opponent": opponent}
