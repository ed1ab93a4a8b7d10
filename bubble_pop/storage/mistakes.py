"""A player's reviewed mistakes, which come back as puzzles after a day and after a week."""

import datetime
import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from bubble_pop.bot.review import Moment, match_before
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.puzzle_kinds import MISTAKE
from bubble_pop.rules.modes.puzzles import Problem, PuzzleSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import require
from bubble_pop.rules.specials import VALUES
from bubble_pop.storage import replay_file
from bubble_pop.storage.data_file import DataFile, SavedValue
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.decoder import AtMost, Keyword, decode_fields
from bubble_pop.storage.json_reading import BadFile, Entry

MOST_WAITING, MOST_DONE = 30, 300
DAY, WEEK = 1, 7
MatchBefore = Callable[[Replay, int], Match]  # a move; whoever has it saves playing the run again
SYMBOLS = {value: symbol for symbol, value in VALUES.items() if value}


def _read_puzzle(entry: Entry) -> PuzzleSetup:
    try:
        puzzle = decode_fields(PuzzleSetup, entry)
        require("kind", puzzle.kind, (MISTAKE,))
    except RuleError as error:
        raise BadFile(str(error)) from None
    return puzzle


def _read_day(entry: Entry) -> str:
    try:
        return datetime.date.fromisoformat(entry.text().strip()).isoformat()
    except ValueError:
        entry.fail("{place} is not a date")


def _later(day: str, days: int) -> str:
    return (datetime.date.fromisoformat(day) + datetime.timedelta(days)).isoformat()


@dataclass(frozen=True)
class Mistake:
    puzzle: Annotated[PuzzleSetup, _read_puzzle]
    due: Annotated[str, _read_day]
    tried: bool = False  # once, so that it is due for the last time

    @property
    def key(self) -> str:
        return self.puzzle.seed


@dataclass(frozen=True)
class Mistakes:
    waiting: Annotated[tuple[Mistake, ...], AtMost(MOST_WAITING)] = ()  # the soonest first
    done: Annotated[tuple[Keyword, ...], AtMost(MOST_DONE)] = ()  # so that none starts again

    def due(self, today: str) -> list[PuzzleSetup]:
        return [one.puzzle for one in self.waiting if one.due <= today]

    def find(self, key: str) -> Mistake | None:
        return next((one for one in self.waiting if one.key == key), None)

    def merged(self, other: "Mistakes") -> "Mistakes":
        """Each as far on as either has it. Where there are too many, the longest overdue go."""
        done = tuple(dict.fromkeys((*self.done, *other.done)))
        if len(done) > MOST_DONE:
            done = (*done[len(self.done) :], *self.done)[-MOST_DONE:]
        both = sorted((*self.waiting, *other.waiting), key=lambda one: (not one.tried, one.due))
        furthest = {one.key: one for one in reversed(both) if one.key not in done}
        waiting = sorted(furthest.values(), key=lambda one: (one.due, one.key))
        return Mistakes(tuple(waiting[-MOST_WAITING:]), done)

    def after(self, key: str, today: str) -> "Mistakes":
        """With this one tried, whether or not it was solved."""
        found = self.find(key)
        if not found or found.due > today:
            return self
        if found.tried:
            others = tuple(one for one in self.waiting if one is not found)
            return Mistakes(others, (*self.done, key)[-MOST_DONE:])
        again = replace(found, due=_later(today, WEEK - DAY), tried=True)
        return self.merged(Mistakes((again,)))


def as_puzzle(
    replay: Replay, moment: Moment, before: MatchBefore = match_before
) -> PuzzleSetup | None:
    """With the better bubble in the launcher. A boss cannot be taken out of its level."""
    match, (*first, shot) = before(replay, moment.move), moment.better
    try:
        for command in first:
            match.send(command)
        field = match.field
        two = [field.launcher.in_hand, field.launcher.in_cup]
        bubbles = match.goal.hand(field) if isinstance(match.goal, Puzzle) else two
        hand = "".join(SYMBOLS.get(bubble, "") for bubble in bubbles)
        problem = Problem(tuple(field.board.rows()), hand, (shot.aim,))
        key = hashlib.sha256(f"{problem.rows}{hand}{field.descents}".encode()).hexdigest()[:10]
        ceiling = field.descents, field.allowance, field.misses_left
        return PuzzleSetup(key, MISTAKE, (problem,), *ceiling, tuple(sorted(moment.good_cells)))
    except RuleError:
        return None


FILE = DataFile("mistakes.json", Mistakes)


class KeptMistakes(SavedValue[Mistakes]):
    def __init__(self, folder: Folder) -> None:
        super().__init__(folder, FILE)

    def remember(
        self, replay: Replay, moments: Iterable[Moment], before: MatchBefore = match_before
    ) -> None:
        """A reviewed run's costly moments. Reviewing it again changes nothing."""
        puzzles = filter(None, (as_puzzle(replay, moment, before) for moment in moments))
        tomorrow = _later(replay_file.today(), DAY)
        new = Mistakes(tuple(Mistake(puzzle, tomorrow) for puzzle in puzzles))
        if self.value.merged(new) != self.value:
            self.change(" ".join(one.key for one in new.waiting), lambda old: old.merged(new))
