"""Upkeep of co-op's levels: prove them and set par, or measure how computers fare on them."""

import argparse
import math
import statistics
from collections.abc import Sequence
from dataclasses import replace

from tqdm import tqdm

from bubble_pop.bot.coop.solver import search_turns
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.bot.slices import at_once
from bubble_pop.bot.solver import par_for
from bubble_pop.content.coop_route import CHAPTERS, NUMBERS, chapter_of
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.coop.matches import Coop
from bubble_pop.rules.modes.coop.setup import STANDS, CoopLevel
from bubble_pop.rules.modes.coop.turns import Turn
from bubble_pop.runner.autoplay import autoplay
from bubble_pop.storage import coop_levels, coop_proofs, level_file

PAR_SKILL, PAR_RUNS, PAR_SHARE = "hard", 8, 3 / 4


def wins(level: CoopLevel, skill: str, runs: int) -> list[Coop]:
    """Each run has another deal, since a computer plays one deal the same way every time."""
    deals = (replace(level, seed=f"{level.seed}/{run}") for run in range(runs))
    matches = (autoplay(Coop(deal), SKILLS[skill]) for deal in deals)
    return [match for match in matches if match.outcome == CLEARED]


def proof(level: CoopLevel) -> tuple[Turn, ...]:
    if (turns := at_once(search_turns(level))) is None:
        raise SystemExit(f"found no way to win level {level.number} with {level.players} players")
    return turns


def prove(number: int) -> None:
    """The search knows the whole deal, so par must also do for most of a good pair's wins."""
    level = coop_levels.level(number)
    coop_proofs.save(number, {count: proof(replace(level, players=count)) for count in STANDS})
    longest = max(coop_proofs.played(number, count).field.shots for count in STANDS)
    shots = sorted(match.field.shots for match in wins(level, PAR_SKILL, PAR_RUNS))
    par = max([par_for(level, longest), *shots[: math.ceil(len(shots) * PAR_SHARE)]])
    coop_levels.file(number).write_text(level_file.to_text(replace(level, par=par)), "utf-8")


def measure(numbers: Sequence[int], players: int, skill: str, runs: int) -> None:
    chapters: dict[int, list[float]] = {}
    for number in numbers:
        level = replace(coop_levels.level(number), players=players)
        won = wins(level, skill, runs)
        chapters.setdefault(chapter_of(number), []).append(len(won) / runs)
        shots = statistics.median([match.field.shots for match in won] or [0])
        seconds = statistics.median([match.tick / TICKS_A_SECOND for match in won] or [0])
        figures = f"{len(won) / runs:5.0%} {shots:4.0f} shots {seconds:4.0f} s  par {level.par}"
        print(f"{number:2}  {level.name:16} {level.goal:6} {figures}", flush=True)
    for chapter, rates in chapters.items():
        print(f"{CHAPTERS[chapter].name:27} {statistics.mean(rates):5.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    solving = jobs.add_parser("solve", help="rewrite each level's par and proofs")
    measuring = jobs.add_parser("measure", help="print the clear rates, and a win's median length")
    measuring.add_argument("--runs", type=int, default=10)
    measuring.add_argument("--players", type=int, choices=STANDS, default=2)
    measuring.add_argument("--bot", choices=SKILLS, default="normal")
    for job in (solving, measuring):
        job.add_argument("numbers", nargs="*", type=int, metavar="LEVEL", help="default: all")
    args = parser.parse_args()
    numbers = args.numbers or NUMBERS
    if not set(numbers) <= set(NUMBERS):
        parser.error(f"levels are numbered from 1 to {NUMBERS[-1]}")
    if args.job == "solve":
        for number in tqdm(numbers, unit="level", disable=None):
            prove(number)
    elif args.runs < 1:
        parser.error("--runs must be at least 1")
    else:
        measure(numbers, args.players, args.bot, args.runs)


if __name__ == "__main__":
    main()
