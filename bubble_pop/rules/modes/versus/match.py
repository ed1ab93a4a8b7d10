"""A match of Versus: its rounds, the shot clocks, and the news that goes between the fields."""

from collections import Counter
from typing import Any, NamedTuple

from bubble_pop.language.words import _
from bubble_pop.rules.commands import END, FIRE, SWAP, TARGET, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import (
    Attacked,
    Event,
    Hurried,
    Popped,
    RoundBegan,
    RoundOver,
    Stopped,
    Swapped,
    Targeted,
)
from bubble_pop.rules.field import CLEARED, LOST, PLAYING, Field
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.versus.setup import DRAW, WON, VersusSetup
from bubble_pop.rules.modes.versus.side import SHOT_CLOCK, News, Side
from bubble_pop.rules.modes.versus.survival import Survivor

WINS = 2
HURRY, BREAK = 3 * TICKS_A_SECOND, 150  # ticks


class Round(NamedTuple):
    ticks: int
    by: str  # clear or knock-out


class Versus(Match):
    setup_type = VersusSetup
    setup: VersusSetup
    verbs: tuple[str, ...] = (FIRE, SWAP, TARGET)
    timed = True

    def open(self) -> list[Field]:
        seats = range(self.setup.players)
        self.verbs = (FIRE, *[SWAP] * self.setup.survival, *[TARGET] * (len(seats) > 2))
        self.teams = list(dict.fromkeys(map(self.setup.team, seats)))
        self.winners: list[str | None] = []  # each round's team; None for a draw
        self.resting = 0  # ticks until the next round
        self.on_its_way: list[News] = []
        self._known: dict[int, News] = {}  # of the fields that have stopped, once it has arrived
        # For the results, over all rounds. No rule reads them.
        self.sent: list[Counter[int]] = [Counter() for _seat in seats]  # bubbles, to each player
        self.best_chains = [0 for _seat in seats]
        self.rounds: list[Round] = []
        self.sides = [self._new_side(player) for player in seats]
        return [*self.sides]

    def _new_side(self, player: int) -> Side:
        kind = Survivor if self.setup.survival else Side
        return kind(self.setup, len(self.winners) + 1, player)

    @property
    def played(self) -> list[Side]:
        """The sides that this match moves on."""
        return self.sides

    def lag(self, player: int) -> int:
        """How many ticks behind the match this player's side is."""
        return 0

    @property
    def rounds_begun(self) -> int:
        return len(self.winners) + (not self.resting and not self.over)

    @property
    def between_rounds(self) -> bool:
        return bool(self.resting or self.over)

    @property
    def ranked(self) -> bool:
        setup = self.setup
        return setup.people == 1 and setup.handicap >= 0 and len(self.teams) == setup.players

    @property
    def most_rounds(self) -> int:
        return len(self.teams) + 1

    def wins(self, player: int) -> int:
        return self.winners.count(self.setup.team(player))

    def leaders(self) -> list[str]:
        """The teams that have won the most rounds."""
        most = max(map(self.winners.count, self.teams))
        return [team for team in self.teams if self.winners.count(team) == most]

    @property
    def flying(self) -> bool:
        return any(side.launcher.flight or side.links for side in self.sides)

    def ready(self, player: int = 0) -> bool:
        side = self.sides[player]
        return self.outcome == side.outcome == PLAYING and not (side.launcher.flight or side.links)

    def last_chance(self, player: int) -> bool:
        return self.sides[player].clock == 1

    def send(self, command: Command) -> list[Event]:
        if command.verb != END and not self.over:
            if self.resting:
                raise RuleError(_("the next round has not begun"))
            side = self.sides[command.player] if command.player in range(len(self.sides)) else None
            if side and side.outcome != PLAYING:
                raise RuleError(_("player {player} is out of the round", player=side.player + 1))
            if side and side.links:
                raise RuleError(_("a chain reaction is still going"))
        return super().send(command)

    def obey(self, field: Field, command: Command) -> list[Event]:
        side = self.sides[field.player]
        if command.verb == TARGET:
            side.pick_target()
            return [Targeted(side.player)]
        if command.verb == SWAP:
            side.launcher.swap()
            return [Swapped(side.player)]
        events = super().obey(field, command)
        side.clock, side.aim = SHOT_CLOCK, command.aim
        return events

    def _advance(self, field: Field) -> list[Event]:
        side = self.sides[field.player]
        if side.outcome != PLAYING:
            return []
        events = side.rise() if side.links else super()._advance(field)
        events += side.pass_time()
        for event in events:
            if isinstance(event, Attacked) and event.sent:
                self.on_its_way.append(News(self.tick, side.player, event))
                self.sent[side.player][event.target] += event.sent
            elif isinstance(event, Popped):
                self.best_chains[side.player] = max(self.best_chains[side.player], event.link)
        if side.outcome != PLAYING:
            self.on_its_way.append(side.last_news(self.tick))
            events.append(Stopped(side.player, side.outcome))
        return events

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        return self.sides[field.player].land(flight)

    def conclude(self) -> list[Event]:
        if self.resting:
            self.resting -= 1
            return [] if self.resting else self._begin_round()
        self._deliver()
        if self._known and (ending := self._decide()):
            return ending
        return [event for side in self.played for event in self._count_down(side)]

    def _deliver(self) -> None:
        """After every field has had its tick, so that no seat comes first."""
        while self.on_its_way and self.on_its_way[0].tick + self.setup.news_ticks <= self.tick:
            news = self.on_its_way.pop(0)
            if not news.attack:
                self._known[news.sender] = news
            for side in self.played:
                side.hear(news)

    def _count_down(self, side: Side) -> list[Event]:
        if not self.ready(side.player):
            return []
        side.clock -= 1
        if side.clock == 0:
            return self.obey(side, Command(FIRE, side.aim, side.player))
        warned = side.clock <= HURRY and side.clock % TICKS_A_SECOND == 0
        return [Hurried(side.player)] if warned else []

    def _decide(self) -> list[Event]:
        """By the news alone, so the earliest tick counts, whatever has happened since."""
        team, known = self.setup.team, self._known
        cleared = {team(player) for player, news in known.items() if news.outcome == CLEARED}
        standing = {team(side.player) for side in self.sides if side.player not in known}
        if not cleared and len(standing) > 1:
            return []
        best = cleared or standing or self._last_out()
        before = sum(ticks + BREAK for ticks, _by in self.rounds)
        self.rounds.append(Round(self.tick - before, "clear" if cleared else "knock-out"))
        return self._end_round(best.pop() if len(best) == 1 else None)

    def _last_out(self) -> set[str]:
        ranks = {player: (news.tick, -news.crowding) for player, news in self._known.items()}
        return {self.setup.team(one) for one, rank in ranks.items() if rank == max(ranks.values())}

    def _end_round(self, winner: str | None) -> list[Event]:
        self.winners.append(winner)
        self.on_its_way, self._known = [], {}
        for side in self.played:
            side.launcher.flight, side.links = None, []
            if winner or side.outcome == PLAYING:
                side.outcome = CLEARED if self.setup.team(side.player) == winner else LOST
        events: list[Event] = [RoundOver(side.player, side.outcome) for side in self.played]
        leaders = self.leaders()
        if len(self.winners) < self.most_rounds and self.winners.count(leaders[0]) < WINS:
            self.resting = BREAK
            return events
        if self.setup.team(0) not in leaders:
            return events + self.finish(LOST)
        return events + self.finish(WON if len(leaders) == 1 else DRAW)

    def _begin_round(self) -> list[Event]:
        for old in self.played:
            new = self._new_side(old.player)
            new.score, new.shots, new.aim = old.score, old.shots, old.aim
            new.matched, new.dropped = old.matched, old.dropped
            self.sides[old.player] = self.fields[old.player] = new
        return [RoundBegan(0)]

    def result(self) -> dict[str, Any]:
        players = [
            {"score": side.score, "wins": self.wins(side.player), "field": side.board.rows()}
            for side in self.sides
        ]
        return super().result() | {
            "wins": [player["wins"] for player in players],
            "opponent": {name: players[1][name] for name in ("score", "field")},
            "players": players,
            "rounds": [one._asdict() for one in self.rounds],
        }
