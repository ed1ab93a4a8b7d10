"""A puzzle shows its whole hand, so a shot is judged by whether it can still be solved."""

from collections.abc import Generator
from operator import attrgetter

from bubble_pop.bot.goals import might_clear
from bubble_pop.bot.review.position import A_SHOT, Position
from bubble_pop.bot.review.verdict import Option, Verdict, aims_in, every_aim, options
from bubble_pop.rules.field import CLEARED, PLAYING

WIDTH, QUICK_WIDTH = 64, 6
A_DEAD_END = 12 * A_SHOT  # more than the longest hand

Way = tuple[Option, ...]


class Solutions:
    """It remembers what it has found, since an undo brings the same positions back."""

    def __init__(self) -> None:
        self._ways: dict[Position, Way | None] = {}
        self._came_from: dict[Position, Position] = {}
        self._solved: set[Position] = set()  # by the player

    def judged(self, position: Position, played: Option) -> Generator[None, None, Verdict | None]:
        """None where no shot would have helped."""
        self._came_from[played.after] = position
        if played.after.outcome == CLEARED:
            step: Position | None = position
            while step:
                self._solved.add(step)
                step = self._came_from.get(step)
        way = yield from self._way(position)
        if way is None and played.after.outcome != CLEARED:
            self._ways.setdefault(played.after, None)
            return None
        rest = yield from self._way(played.after)
        played = played._replace(cost=A_DEAD_END if rest is None else 0)
        best = way[0]._replace(cost=0) if way and rest is None else played
        return Verdict(position, played, best, A_DEAD_END)

    def in_hindsight(self, verdict: Verdict) -> Verdict:
        """A shot was no dead end if the player found a way on that the search did not."""
        if verdict.played.after not in self._solved:
            return verdict
        played = verdict.played._replace(cost=0)
        return verdict._replace(played=played, best=played)

    def good_cells(self, verdict: Verdict, good: Option) -> Generator[None, None, frozenset[int]]:
        position, cells = verdict.position, {good.cell}
        for option in options(position, good.choice, every_aim(position)):
            way = self._ways.get(option.after)
            if way or (yield from _search(option.after, QUICK_WIDTH)) is not None:
                cells.add(option.cell)
        return frozenset(cells)

    def _way(self, position: Position) -> Generator[None, None, Way | None]:
        if position not in self._ways:
            self._ways[position] = way = yield from _search(position, WIDTH)
            for done, option in enumerate(way or (), 1):
                self._ways[option.after] = (way or ())[done:]
        return self._ways[position]


def _search(start: Position, width: int) -> Generator[None, None, Way | None]:
    if not _hopeful(start):
        return () if start.outcome == CLEARED else None
    lines: list[tuple[Position, Way]] = [(start, ())]
    while lines:
        ways: dict[Position, Way] = {}
        for position, way in lines:
            for option in options(position, position.plain(), aims_in(position)):
                if option.after.outcome == CLEARED:
                    return (*way, option)
                if _hopeful(option.after):
                    ways.setdefault(option.after, (*way, option))
            yield
        best = sorted((way[-1] for way in ways.values()), key=attrgetter("cost"))[:width]
        lines = [(option.after, ways[option.after]) for option in best]
    return None


def _hopeful(position: Position) -> bool:
    return position.outcome == PLAYING and might_clear(position.bubbles, position.hand)
