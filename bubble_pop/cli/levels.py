"""`levels check` and `levels import`."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import BAD_INPUT, CHECK_FAILED, DONE, Refusal, complain, say
from bubble_pop.cli.puzzle_check import UNSOLVED, faults, twins
from bubble_pop.content import campaign_route
from bubble_pop.content.assets import AssetError
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.coop.setup import STANDS, WIDE
from bubble_pop.runner.computer import solve
from bubble_pop.storage import (
    campaign_levels,
    coop_levels,
    coop_proofs,
    frozen_bubble_import,
    level_file,
    puzzle_bank,
)
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.puzzle_bank import BankPuzzle

MANY = 20  # levels: enough to show a bar even in a log


def run(args: Arguments) -> int:
    if args.job == "import":
        return convert(args.file, args.folder)
    if args.coop and (args.files or args.puzzles):
        raise Refusal("--coop proves the game's own levels, and takes no FILE or --puzzles")
    if args.puzzles:
        if args.files:
            raise Refusal("--puzzles proves the game's own bank, and takes no FILE")
        return check_bank()
    files = [(path, 0) for path in args.files or ()]
    if args.coop:
        files = [(coop_levels.file(number), number) for number in coop_levels.NUMBERS]
    files = files or [(campaign_levels.file(number), number) for number in campaign_route.NUMBERS]
    quiet = len(files) < MANY and not sys.stderr.isatty()
    bar = tqdm(files, unit="level", desc="Checking", leave=False, disable=quiet)
    return max(check(path, number) for path, number in bar)


def check(path: Path, number: int) -> int:
    """`number` is 0 for a level that is not one of the game's own."""
    try:
        level = level_file.load(path, number)
        proofs = {whose: _proof(setup) for whose, setup in _setups(level).items()}
    except (BadFile, AssetError) as error:
        with tqdm.external_write_mode():
            complain(error)
        return BAD_INPUT
    failures = (f"{why}{whose}" for whose, one in proofs.items() if (why := _failure(level, one)))
    failure, first = next(failures, ""), next(iter(proofs.values()))
    verdict = {"clearable": all(proofs.values()), "shots": first.field.shots if first else None}
    with tqdm.external_write_mode():
        say(json.dumps(_facts(path, level) | verdict))
        for warning in level_file.warnings_in(path):
            complain(f"{path}: warning: {warning}")
        if failure:
            complain(f"{path}: {failure}")
    return CHECK_FAILED if failure else DONE


def _setups(level: Any) -> dict[str, Level]:
    """A wide level is proved for each number of players. The keys end a complaint."""
    if level.width != WIDE:
        return {"": level}
    return {f" (for {count} players)": replace(level, players=count) for count in STANDS}


def _proof(level: Any) -> Match | None:
    if not level.number:
        return solve(level)
    if level.width == WIDE:
        match: Match = coop_proofs.played(level.number, level.players)
    else:
        match = campaign_levels.solution(level.number).play()
    return match if match.setup == level and match.outcome == CLEARED else None


def check_bank() -> int:
    try:
        puzzles = puzzle_bank.bank()
    except AssetError as error:
        raise Refusal(error) from None
    pairs = list(zip(puzzles, twins(puzzles), strict=True))
    bar = tqdm(pairs, unit="puzzle", desc="Checking", leave=False, disable=None)
    return max(check_puzzle(puzzle, twin) for puzzle, twin in bar)


def check_puzzle(puzzle: BankPuzzle, twin: str) -> int:
    place = f"{puzzle_bank.FILE}: puzzle {puzzle.key}"
    try:
        failures = [*faults(puzzle), *([f"it is like {twin}"] if twin else [])]
    except RuleError as error:
        with tqdm.external_write_mode():
            complain(f"{place}: {error}")
        return BAD_INPUT
    clearable = UNSOLVED not in failures
    verdict = {"clearable": clearable, "shots": len(puzzle.aims) if clearable else None}
    own = {"rating": puzzle.rating, "theme": puzzle.theme}
    with tqdm.external_write_mode():
        say(json.dumps(_facts(puzzle_bank.FILE, puzzle.level()) | verdict | own))
        for failure in failures:
            complain(f"{place}: {failure}")
    return CHECK_FAILED if failures else DONE


def _failure(level: Level, proof: Match | None) -> str:
    if not level.number:
        return "" if proof else "the solver found no way to clear it"
    if not proof:
        return "its stored solution does not clear this level"
    if proof.field.shots > level.par:
        return f"its stored solution takes {proof.field.shots} shots, but par is {level.par}"
    return ""


def _facts(path: Path, level: Level) -> dict[str, object]:
    names = {"file": str(path), "name": level.name}
    return names | {"bubbles": level.board().count(), "par": level.par, "goal": level.goal}


def convert(source: Path, folder: Path) -> int:
    try:
        files, left_out = frozen_bubble_import.convert(source, folder)
    except BadFile as error:
        raise Refusal(error) from None
    for path, level in files.items():
        say(json.dumps(_facts(path, level)))
    for fault in left_out:
        complain(fault)
    return BAD_INPUT if left_out else DONE
