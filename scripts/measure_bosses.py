"""How each boss's fight goes for a steady, a shaky and a wild bot: above all, its dry runs."""

import argparse
import dataclasses
import statistics
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import campaign

from bubble_pop.bot.bitboards import to_mask
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import landings, windows
from bubble_pop.content import campaign_route
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.boss_attacks import BOSS_CELLS
from bubble_pop.rules.goals.boss_openings import in_the_way, touches
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.campaign import Campaign, Level
from bubble_pop.storage import campaign_levels

ERRORS = (campaign.STEADY, campaign.SHAKY, 100)
DRY, CLEARS_THE_WAY, HURTS = range(3)


class Fight(NamedTuple):
    offers: list[int]  # the best that each shot could have done
    bubbles: list[int]  # on the field before each shot
    won: bool


def on_offer(match: Match, least_width: int = 1) -> int:
    """The best that the bubble in hand can do, by a range of so many aims."""
    field, goal = match.field, match.goal
    assert isinstance(goal, Boss)
    bubbles, seat, best = Bubbles.of(field.board), goal.seat(field), DRY
    assert seat
    cells = landings(bubbles.filled, field.board.grid, field.descents)
    for cell in (cell for cell, (_, width) in windows(cells).items() if width >= least_width):
        popped, dropped = (
            [field.bubble(one)[:2] for one in to_mask(bits).nonzero()[0].tolist()]
            for bits in bubbles.strike(cell, field.launcher.in_hand)
        )
        if any(touches(seat, spot) for spot in popped):
            return HURTS
        if any(in_the_way(seat, spot) for spot in popped + dropped):
            best = CLEARS_THE_WAY
    return best


def longest_run(offers: Sequence[int], at_best: int = DRY) -> int:
    runs = groupby(offer <= at_best for offer in offers)
    return max((len(list(run)) for poor, run in runs if poor), default=0)


def fight(level: Level, error: int, seed: str) -> Fight:
    match, offers, bubbles = Campaign(level), [], []
    for _ in campaign.turns(match, error, seed):
        offers.append(on_offer(match))
        bubbles.append(match.field.board.count() - BOSS_CELLS)
    return Fight(offers, bubbles, match.outcome == CLEARED)


def bosses() -> list[Level]:
    levels = map(campaign_levels.level, campaign_route.NUMBERS)
    return [level for level in levels if level.boss_fought]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30, help="for each bot")
    parser.add_argument("--rules", type=int, choices=(2, 3), default=3)
    args = parser.parse_args()
    print("boss       longest dry  dry shots  longest without a hit  fewest bubbles  shots to win")
    for level in (dataclasses.replace(level, rules=args.rules) for level in bosses()):
        fights = [fight(level, e, f"dry/{run}") for e in ERRORS for run in range(args.runs)]
        dry, no_hit = (
            max(longest_run(one.offers, at_best) for one in fights)
            for at_best in (DRY, CLEARS_THE_WAY)
        )
        share = statistics.mean(offer == DRY for one in fights for offer in one.offers)
        fewest = min(min(one.bubbles) for one in fights)
        shots = statistics.median([len(one.offers) for one in fights if one.won] or [0])
        print(f"{level.name:10} {dry:11} {share:10.0%} {no_hit:22} {fewest:15} {shots:13.0f}")


if __name__ == "__main__":
    main()
