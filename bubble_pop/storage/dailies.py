"""Each Daily's par, first attempt and best attempt. Scores and the streak are in `records`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from bubble_pop.content import medals
from bubble_pop.rules.commands import FIRE
from bubble_pop.rules.events import Event, Landed, Popped, Undone
from bubble_pop.rules.field import CLEARED, ENDED, LOST, PLAYING
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes import start
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import AtMost, Keyword, MayOmit

UNPLAYED, ABANDONED, CHALLENGE = "unplayed", "abandoned", "challenge"
OUTCOMES = (UNPLAYED, PLAYING, ABANDONED, CHALLENGE, CLEARED, LOST, ENDED)
MISS, POP, DROP = "mpd"
LONGEST_ROW = 200


@dataclass(frozen=True)
class Attempt:
    outcome: Annotated[str, OUTCOMES] = UNPLAYED
    shots: MayOmit[int] = 0
    score: MayOmit[int] = 0
    row: MayOmit[Annotated[str, AtMost(LONGEST_ROW)]] = ""  # what each shot did
    assisted: MayOmit[bool] = False
    late: MayOmit[bool] = False  # begun after its day
    opening: MayOmit[Keyword] = ""  # by which it is known again: a resumed run has a new name
    run: MayOmit[Keyword] = ""  # its name when it ended

    @classmethod
    def of(cls, match: Match, row: str, late: bool, run: str) -> "Attempt":
        field, row = match.field, row[:LONGEST_ROW]
        facts = field.shots, field.score, row, match.assisted, late, opening_of(match), run
        return cls(match.outcome, *facts)

    @property
    def finished(self) -> bool:
        return self.outcome in (CLEARED, LOST, ENDED)

    @property
    def rank(self) -> tuple[bool, bool, bool, int, int]:
        """As with scores, an assisted one never displaces another."""
        cleared = self.outcome == CLEARED
        return self.finished, not self.assisted, cleared, -self.shots * cleared, self.score

    def medal(self, par: int) -> medals.Medal | None:
        return medals.for_a_clear(self.shots, par) if self.outcome == CLEARED else None


@dataclass(frozen=True)
class Day:
    par: MayOmit[int] = 0  # until it has been worked out
    first: MayOmit[Attempt] = Attempt()
    best: MayOmit[Attempt] = Attempt()

    @property
    def medal(self) -> medals.Medal | None:
        return self.best.medal(self.par)

    def awaits(self, match: Match) -> bool:
        """Whether this match is the first attempt: about to begin, or going on from its save."""
        goes_on = self.first.outcome == PLAYING and self.first.opening == opening_of(match)
        return goes_on or self.first.outcome == UNPLAYED

    def given_up(self) -> "Day":
        """Another run has been started, so an unfinished first attempt is over."""
        if self.first.outcome != PLAYING:
            return self
        return replace(self, first=replace(self.first, outcome=ABANDONED))

    def after_a_challenge(self, late: bool) -> "Day":
        """One on this day's field uses up the first attempt, and earns nothing."""
        if self.first.outcome != UNPLAYED:
            return self.given_up()
        return replace(self, first=Attempt(CHALLENGE, late=late))

    def merged(self, other: "Day") -> "Day":
        """Of two first attempts, this one stays, unless the other came on an earlier day or is
        the same run further on."""
        mine, theirs = self.first, other.first
        if mine.outcome == UNPLAYED:
            takes = True
        elif mine.opening == theirs.opening:
            takes = mine.outcome == PLAYING and theirs.outcome not in (UNPLAYED, PLAYING)
        else:
            takes = mine.late and not theirs.late and theirs.outcome != UNPLAYED
        best = max(self.best, other.best, key=lambda attempt: attempt.rank)
        return Day(self.par or other.par, theirs if takes else mine, best)


Dailies = dict[str, Day]  # by date


def merged(mine: Dailies, theirs: Dailies) -> Dailies:
    return mine | {date: mine.get(date, day).merged(day) for date, day in theirs.items()}


def opening_of(match: Match) -> str:
    """The tick and the aim of its first shot."""
    shots = (move for move in match.moves if move.command.verb == FIRE)
    return next((f"{tick} {command.aim}" for tick, command in shots), "")


def row_after(row: str, events: Iterable[Event]) -> str:
    for event in events:
        if isinstance(event, Landed):
            row += MISS
        elif isinstance(event, Popped):
            row = row[:-1] + (DROP if event.dropped else POP)
        elif isinstance(event, Undone):
            row = row[:-1]
    return row


def row_of(match: Match) -> str:
    """Of the shots that have landed. It plays them again."""
    again, row = start(match.setup), ""
    for move in match.moves[: -1 if match.flying else None]:
        row = row_after(row, again.send(move.command) + again.settle())
    return row


FILE = DataFile("dailies.json", Dailies, "days")
