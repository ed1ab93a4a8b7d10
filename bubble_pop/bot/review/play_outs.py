"""A second opinion on a costly shot: both shots are played on, with deals that are made up."""

from collections.abc import Generator

from bubble_pop.bot.review.position import A_SHOT, UNKNOWN, Position
from bubble_pop.bot.review.verdict import Verdict, aims_in, dealable, reply
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.field import PLAYING

DEALS, SHOTS = 12, 8
CLEARLY = 2 * A_SHOT // 3


def proven_loss(verdict: Verdict) -> Generator[None, None, int]:
    """What the shot cost on average, or 0 unless that is clear beyond the luck of the deals."""
    gaps = []
    for deal in range(DEALS):
        played = yield from _play_on(verdict.played.after, deal)
        gaps.append(played - (yield from _play_on(verdict.best.after, deal)))
    total = sum(gaps)
    scatter = DEALS * sum(gap * gap for gap in gaps) - total * total
    # The mean is at least one standard error above 0, in whole numbers.
    sure = total * total * (DEALS - 1) >= scatter
    return total // DEALS if sure and total >= CLEARLY * DEALS else 0


def _play_on(position: Position, deal: int) -> Generator[None, None, int]:
    chance, shots, cost = Chance("review", deal), 0, position.trouble()
    while shots < SHOTS and position.outcome == PLAYING:
        colors = dealable(position)
        # Both are always drawn, so that the two shots meet the same luck.
        drawn = chance.pick(colors), chance.pick(colors)
        hand = [
            new if old == UNKNOWN else old for old, new in zip(position.hand, drawn, strict=True)
        ]
        cost, position = reply(position._replace(hand=tuple(hand)), aims_in(position))
        shots += 1
        yield
    return cost + A_SHOT * shots
