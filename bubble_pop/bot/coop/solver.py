"""Finds a short run that wins a co-op level. Bounded by work, it answers alike anywhere."""

from collections.abc import Generator, Iterator
from itertools import combinations
from typing import NamedTuple

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.judge import trouble
from bubble_pop.bot.paths import WIDE, landings_on, warm_up, windows
from bubble_pop.rules.commands import FIRE, SWAP, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.grid import DANGER_ROW, NOWHERE
from bubble_pop.rules.modes.coop.matches import Coop
from bubble_pop.rules.modes.coop.reach import rung_from
from bubble_pop.rules.modes.coop.setup import CoopLevel
from bubble_pop.rules.modes.coop.turns import Turn, play_turns
from bubble_pop.rules.specials import ANCHOR, BOSS, CREATURE

# The width of each attempt, and the part of the progress bar that it fills.
ATTEMPTS = ((8, 0.0, 0.7), (32, 0.7, 1.0))
MOST_TURNS = 150
PATIENCE = 30  # turns that bring nothing better, after which an attempt is given up
# On the scale of `judge.trouble`. A phase fills the field, which must not make it look a step back.
A_TARGET, A_HEALTH, A_PHASE, BESIDE_A_TARGET = 200, 80, 3000, 12
RINGS = 2  # around a target, in which a bubble is in the way

Search = Generator[float, None, tuple[Turn, ...] | None]


class Line(NamedTuple):
    trouble: int
    match: Coop
    turns: tuple[Turn, ...] = ()


def search(level: CoopLevel) -> Generator[float, None, Coop | None]:
    """The match, won by `level.players`. Between slices of work it yields 0 to 1."""
    turns = yield from search_turns(level)
    if turns is None:
        return None
    match = Coop(level)
    for turn in turns:
        play_turns(match, [turn])
        yield 1.0
    return match


def search_turns(level: CoopLevel) -> Search:
    for x in level.xs:
        for _ in warm_up(level.width, x):
            yield 0.0
    first = _line(Coop(level), ())
    for width, begins, ends in ATTEMPTS:
        lines, best, since = [first], first.trouble, 0
        while lines and since < PATIENCE and len(lines[0].turns) < MOST_TURNS:
            done = min(1, 1 - best / max(1, first.trouble))
            earlier, lines = lines, []
            for _ in _advance(earlier, lines, width):
                yield begins + (ends - begins) * done
            if won := next((line for line in lines if line.match.outcome == CLEARED), None):
                return won.turns
            lines = sorted(lines, key=lambda line: line.trouble)[:width]
            gains = lines and lines[0].trouble < best
            best, since = (lines[0].trouble, 0) if gains else (best, since + 1)
    return None


def _advance(earlier: list[Line], lines: list[Line], width: int) -> Iterator[None]:
    """Guess at every turn, and put into `lines` what the rules make of the likeliest."""
    guesses: list[tuple[int, Line, Turn]] = []
    for line in earlier:
        for player in range(line.match.players):
            guesses += [(guess, line, turn) for guess, turn in _shots(line.match, player)]
            yield
        guesses += [(line.trouble - 2 * A_TARGET, line, turn) for turn in _bursts(line.match)]
    seen = set[bytes]()
    for _guess, line, turn in sorted(guesses, key=lambda guess: guess[0])[: 8 * width]:
        match = play_turns(line.match.fork(), [turn])
        if match.outcome == CLEARED or not (match.over or _key(match) in seen):
            seen.add(_key(match))
            lines.append(_line(match, (*line.turns, turn)))
        if len(lines) == 2 * width:
            return
        yield


def _key(match: Coop) -> bytes:
    hands = bytes(color for one in match.field.launchers for color in (one.current, one.next))
    return match.field.board.cells.tobytes() + hands


def _line(match: Coop, turns: tuple[Turn, ...]) -> Line:
    return Line(_trouble(match, Bubbles.of(match.field.board)), match, turns)


def _reach(match: Coop, player: int) -> dict[int, int]:
    """An easy aim for each cell."""
    found = windows(landings_on(match.field.seen_by(player)), WIDE)
    return {cell: aim for cell, (aim, _width) in found.items() if cell != NOWHERE}


def _shots(match: Coop, player: int) -> Iterator[tuple[int, Turn]]:
    board, launcher = match.field.board, match.launcher_of(player)
    bubbles = Bubbles.of(board)
    hands = {launcher.next: (Command(SWAP, 0, player),), launcher.current: ()}
    for cell, aim in _reach(match, player).items():
        for color, swap in hands.items():
            left, popped = bubbles.after(cell, color)
            if not popped and rung_from(board, cell) is not None:
                left = bubbles
            yield _trouble(match, left, popped), (*swap, Command(FIRE, aim, player))


def _bursts(match: Coop) -> Iterator[Turn]:
    """One way for each pair of anchors that two players can ring."""
    if ANCHOR not in (board := match.field.board).cells:
        return
    rings = {
        (anchor, player): Command(FIRE, aim, player)
        for player in range(match.players)
        for cell, aim in _reach(match, player).items()
        if (anchor := rung_from(board, cell)) is not None
    }
    pairs = (pair for pair in combinations(sorted(rings), 2) if all(map(int.__ne__, *pair)))
    yield from {(one[0], other[0]): (rings[one], rings[other]) for one, other in pairs}.values()


def _trouble(match: Coop, bubbles: Bubbles, popped: int = 0) -> int:
    """Of these bubbles on the match's field, after that pop."""
    field, goal, (layout, filled, kinds) = match.field, match.goal, bubbles
    rows = DANGER_ROW - field.descents - layout.depth(filled)
    untidy = trouble(bubbles, 2 * rows)  # a row is worth little, since misses add up
    targets = kinds[ANCHOR] | kinds[CREATURE]
    total = A_TARGET * targets.bit_count()
    for _ in range(RINGS):
        targets |= layout.spread(targets)
        total += BESIDE_A_TARGET * (targets & filled).bit_count()
    if isinstance(goal, Boss):
        hits = (popped & layout.spread(kinds[BOSS])).bit_count()
        total += A_HEALTH * (goal.left(field) - goal.harm(field, hits))
        total += A_PHASE * (goal.phases - goal.phase)
    return total + (untidy if goal.name == CLEAR else untidy // 2)
