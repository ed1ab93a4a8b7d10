"""A whole run's review: its accuracy, its best shot and its costliest ones."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.review import play_outs, reasons
from bubble_pop.bot.review.position import A_SHOT, Position
from bubble_pop.bot.review.puzzles import Solutions
from bubble_pop.bot.review.verdict import AS_GOOD, Option, Verdict, good_cells, judged
from bubble_pop.bot.slices import at_once
from bubble_pop.language.words import _
from bubble_pop.rules.commands import FIRE, LOAD, SWAP, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes import start
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import trace

T = TypeVar("T")

MOST_MOMENTS = 3
MOST_SUSPECTS, ENOUGH = 8, 5  # shots that are played out, and that prove costly
COSTLY = A_SHOT
HALF_MARKS = 2 * A_SHOT // 3  # the loss that halves a shot's mark
A_BANK, A_DROPPED = 15, 5  # what makes a good shot a fine one
TICKS_A_SLICE = 100
JUDGING = 0.6  # of the progress bar


@dataclass(frozen=True)
class Moment:
    move: int  # of the replay, from 1. `match_before(replay, move)` is what the player saw.
    shot: int  # from 1, counting those that were taken back
    played: int
    better: tuple[Command, ...]  # any swap or loads, then the fire; for the best shot, itself
    good_cells: frozenset[int]  # the landings about as good as `better`, with its bubble
    why: str


@dataclass(frozen=True)
class Review:
    accuracy: int
    best: Moment | None
    costly: tuple[Moment, ...]  # worst first


class Judged(NamedTuple):
    move: int
    shot: int
    loaded: bool
    verdict: Verdict


def refusal(replay: Replay) -> str:
    """Why it cannot be reviewed, or nothing."""
    if replay.setup.most_players > 1 or replay.setup.cast:
        return _("Only solo runs can be reviewed.")
    if not replay.setup.reviewable:
        return _("An expedition, a rush or a puzzle from Mistakes cannot be reviewed.")
    if not any(move.command.verb == FIRE for move in replay.moves):
        return _("This run has no shots to review.")
    return ""


def match_before(replay: Replay, move: int) -> Match:
    """At the very tick of that move. `Replay.play` stops sooner in a timed mode."""
    match = replay.play(move - 1)
    for _tick in _wait(replay, match):
        pass
    return match


def review(replay: Replay) -> Review:
    return at_once(reviewing(replay))


def reviewing(replay: Replay) -> Generator[float, None, Review]:
    """For a replay with no `refusal`. Between slices of work it yields 0 to 1."""
    for _slice in warm_up():
        yield 0.0
    match, solutions, shots, fired = start(replay.setup), Solutions(), [], 0
    for move, (_tick, command) in enumerate(replay.moves, 1):
        done = JUDGING * move / len(replay.moves)
        yield from _at(done, _wait(replay, match))
        if command.verb == FIRE:
            fired += 1
            if verdict := (yield from _at(done, judge_shot(match, command.aim, solutions))):
                shots.append(Judged(move, fired, match.field.launcher.loaded, verdict))
        match.send(command)
        yield done
    shots = [shot._replace(verdict=solutions.in_hindsight(shot.verdict)) for shot in shots]
    costly = yield from _costly(shots, solutions)
    best = yield from _at(1.0, _best(shots, solutions))
    return Review(_accuracy([shot.verdict for shot in shots]), best, costly)


def judge_shot(
    match: Match, aim: int, solutions: Solutions
) -> Generator[None, None, Verdict | None]:
    """None if the run was already past saving."""
    field, position = match.field, Position.of(match)
    cell = trace(field.board, aim, field.descents).cell
    if cell is None:
        return None
    choice = position.special(field.launcher.in_hand) if field.launcher.loaded else position.plain()
    played = Option(0, choice, cell, aim, position.after(choice, cell))
    if position.terms.goal == Puzzle.name:
        return (yield from solutions.judged(position, played))
    return (yield from judged(position, played))


def _wait(replay: Replay, match: Match) -> Generator[None, None, None]:
    """Until the next move is due."""
    replay.cut_wait(match, 0)
    while not (replay.due(match) or replay.is_done(match)):
        match.step()
        replay.cut_wait(match, 0)
        if match.tick % TICKS_A_SLICE == 0:
            yield


def _at(progress: float, work: Generator[None, None, T]) -> Generator[float, None, T]:
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as finished:
        result: T = finished.value
        return result


def _accuracy(verdicts: list[Verdict]) -> int:
    marks = [1000 * HALF_MARKS**2 // (HALF_MARKS**2 + v.loss**2) for v in verdicts]
    return sum(marks) // (10 * len(marks)) if marks else 0


def _suspects(shots: list[Judged]) -> Iterator[tuple[Judged, str]]:
    for shot in sorted(shots, key=lambda shot: -shot.verdict.loss):
        if shot.verdict.loss >= COSTLY and not shot.verdict.position.out_of_reach:
            yield shot, reasons.why_better(shot.verdict)


def _costly(
    shots: list[Judged], solutions: Solutions
) -> Generator[float, None, tuple[Moment, ...]]:
    proven: list[tuple[int, Judged, str]] = []
    tried, done = 0, JUDGING
    for shot, why in _suspects(shots):
        yield done
        verdict = shot.verdict
        if not why or _lesson(verdict) in [_lesson(found[1].verdict) for found in proven]:
            continue
        loss = verdict.loss
        if verdict.position.terms.goal != Puzzle.name:
            loss = yield from _at(done, play_outs.proven_loss(verdict))
        if loss:
            proven.append((loss, shot, why))
        tried += 1
        done = JUDGING + (1 - JUDGING) * tried / MOST_SUSPECTS
        if tried == MOST_SUSPECTS or len(proven) == ENOUGH:
            break
    moments = []
    for _loss, shot, why in sorted(proven, key=lambda found: -found[0])[:MOST_MOMENTS]:
        moments.append((yield from _at(done, _moment(shot, shot.verdict.best, why, solutions))))
    return tuple(moments)


def _lesson(verdict: Verdict) -> tuple[int, int]:
    """The better bubble and the cells that it changes: a chance missed twice is shown once."""
    best = verdict.best
    return best.choice.bubble, verdict.position.bubbles.filled ^ best.after.bubbles.filled


def _best(shots: list[Judged], solutions: Solutions) -> Generator[None, None, Moment | None]:
    """Of the pops that could hardly be bettered, the one that most outdid a middling shot."""
    best, most = None, 0
    for shot in shots:
        position, played, _better, usual = shot.verdict
        popped, dropped = reasons.strike(position, played)
        if popped and shot.verdict.loss <= AS_GOOD:
            # The last shot of a run is far better than a miss, and seldom hard to find.
            edge = (
                A_SHOT if played.after.outcome == CLEARED else min(usual - played.cost, 4 * A_SHOT)
            )
            merit = (
                max(0, edge)
                + popped
                + A_DROPPED * dropped
                + A_BANK * reasons.banks(position, played)
            )
            if merit > most:
                best, most = shot, merit
            yield
    if best is None:
        return None
    why = reasons.why_good(best.verdict.position, best.verdict.played)
    return (yield from _moment(best, best.verdict.played, why, solutions))


def _moment(
    shot: Judged, good: Option, why: str, solutions: Solutions
) -> Generator[None, None, Moment]:
    verdict = shot.verdict
    find = solutions.good_cells if verdict.position.terms.goal == Puzzle.name else good_cells
    cells = yield from find(verdict, good)
    commands = (
        *_to_hold(good.choice.bubble, verdict.position, shot.loaded),
        Command(FIRE, good.aim),
    )
    return Moment(shot.move, shot.shot, verdict.played.aim, commands, cells, why)


def _to_hold(bubble: int, position: Position, loaded: bool) -> list[Command]:
    """What brings that bubble into the launcher."""
    hand, saved = position.hand, position.saved
    if bubble == (saved[0] if loaded else hand[0]):
        return []
    if bubble in hand:
        return [Command(LOAD if bubble == hand[0] else SWAP)]
    # Each special before it is loaded, and then put back last.
    return [Command(LOAD)] * (2 * saved.index(bubble) + (not loaded))
