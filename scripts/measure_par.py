"""Which of the Daily's medals are won by bots whose aim is out by a few degrees."""

import argparse
import datetime
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable

from bubble_pop.bot import par
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import WIDE, landings, warm_up, windows
from bubble_pop.bot.player import ranked_aims
from bubble_pop.content import medals
from bubble_pop.rules import start
from bubble_pop.rules.field import CLEARED, PLAYING, Field
from bubble_pop.rules.resolve import resolve
from bubble_pop.rules.shot import MAX_AIM, trace
from bubble_pop.storage import records

FIRST_DAY = datetime.date(2027, 1, 1)
MOST_SHOTS = 200


def greedy(field: Field) -> int:
    """It takes the biggest pop in sight."""
    return ranked_aims(field, WIDE)[0]


def careful(field: Field) -> int:
    """It looks at what each shot leaves."""
    bubbles = Bubbles.of(field.board)
    found = windows(landings(bubbles.filled, field.board.grid, field.descents), WIDE)
    cell = min(found, key=lambda cell: (par.trouble_after(field, bubbles, cell), -found[cell][1]))
    return found[cell][0]


def shots_to_clear(
    date: str, bot: Callable[[Field], int], degrees: int, chance: random.Random
) -> int | None:
    field = start(records.daily(date)).field
    while field.outcome == PLAYING and field.shots < MOST_SHOTS:
        aim = max(-MAX_AIM, min(MAX_AIM, bot(field) + round(chance.gauss(0, degrees * 10))))
        resolve(field, trace(field.board, aim, field.descents).cell, field.launcher.current)
    return field.shots if field.outcome == CLEARED else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=48)
    parser.add_argument("--runs", type=int, default=5, help="of each bot on each day")
    args = parser.parse_args()
    dates = [str(FIRST_DAY + datetime.timedelta(day)) for day in range(args.days)]
    list(warm_up())
    began = time.process_time()
    pars = {date: par.par(records.daily(date)) for date in dates}
    each, found = (time.process_time() - began) / len(dates), sorted(pars.values())
    print(f"Par {found[0]} to {found[-1]}, median {statistics.median(found)}; {each:.2f} s a day")
    print("| Bot | Error | Gold | Silver | Bronze | Cleared, no medal | Not cleared |")
    for bot in (careful, greedy):
        for degrees in (1, 2, 3, 5):
            chance, won = random.Random(degrees), Counter[object]()
            for date in dates * args.runs:
                shots = shots_to_clear(date, bot, degrees, chance)
                won[medals.for_a_clear(shots, pars[date]) if shots else "lost"] += 1
            shares = (f"{won[kind] / won.total():.0%}" for kind in (*medals.MEDALS, None, "lost"))
            print(f"| {bot.__name__.title()} | {degrees}° | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
