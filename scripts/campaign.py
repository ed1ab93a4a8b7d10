"""Upkeep of the campaign: measure clear rates, solve and set par, or draw contact sheets."""

import argparse
import dataclasses
import math
import os
import random
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from PIL import Image
from tqdm import tqdm

from bubble_pop.backend.pygame import desktop
from bubble_pop.bot.goal_search import beam_for
from bubble_pop.bot.hint import PUZZLE_WIDTH
from bubble_pop.bot.player import best_aim
from bubble_pop.bot.solver import par_for
from bubble_pop.content import campaign_route
from bubble_pop.rules.commands import FIRE, SWAP, UNDO, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.modes.campaign import Campaign, Level
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import trace, within_reach
from bubble_pop.runner.computer import solve
from bubble_pop.storage import campaign_levels, level_file, replay_file
from bubble_pop.storage.options import THEMES
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.screen import Screen
from bubble_pop.view.widgets import pictures

SHAKY, STEADY = 20, 5  # the aim's standard deviation, in tenths of a degree
MOST_SHOTS = 150  # a run that goes on longer counts as lost
MOST_UNDOS = 5
PAR_RUNS = 24
TILE, ACROSS, CAPTION = (300, 360), 6, 30


def intended_aim(match: Campaign) -> int:
    """One shot ahead; in a puzzle, which cannot be won so, the hint's."""
    if match.setup.goal == CLEAR:
        return best_aim(match.field)
    trial = beam_for(match, 1 if SWAP in match.verbs else PUZZLE_WIDTH, may_swap=False)
    while True:
        list(trial.advance())
        if trial.solution or SWAP in match.verbs or not trial.lines:
            break
    line = trial.solution or (trial.lines[0].commands if trial.lines else ())
    return line[0].aim if line else best_aim(match.field)


def turns(match: Campaign, error: int, seed: str) -> Iterator[None]:
    """The bot plays, pausing before each shot. It never swaps or loads, but undoes a few slips."""
    hand, undos = random.Random(f"{seed}/{match.setup.name}"), 0
    while not match.over and match.field.shots < MOST_SHOTS and match.allows(FIRE):
        yield
        board, aim = match.field.board, intended_aim(match)
        shaken = round(within_reach(aim + round(hand.gauss(0, error))))
        slips = UNDO in match.verbs and trace(board, aim).cell != trace(board, shaken).cell
        match.shoot(shaken)
        if slips and not match.over and undos < MOST_UNDOS:
            match.send(Command(UNDO))
            undos += 1


def play(level: Level, error: int, seed: str) -> int | None:
    """The shots in which the bot wins, or None."""
    match = Campaign(level)
    list(turns(match, error, seed))
    return match.field.shots if match.outcome == CLEARED else None


def clear_rate(level: Level, runs: int, seed: str) -> float:
    return sum(play(level, SHAKY, f"{seed}/{run}") is not None for run in range(runs)) / runs


def measure(numbers: Sequence[int], runs: int, seed: str) -> None:
    chapters: dict[int, list[float]] = {}
    for number in numbers:
        level = campaign_levels.level(number)
        rate = clear_rate(level, runs, seed)
        chapters.setdefault(campaign_route.chapter_of(number), []).append(rate)
        print(f"{number:3}  {level.name:18} {level.goal:6} {rate:5.0%}", flush=True)
    for chapter, rates in chapters.items():
        print(f"{campaign_route.CHAPTERS[chapter].name:30} {statistics.mean(rates):6.1%}")


def fair_par(level: Level, solved_in: int) -> int:
    """The solver plans with the whole deal, so par is also checked against a bot that cannot."""
    # Against a boss the steady bot plays nearly the same run each time, however lucky or not.
    errors = (STEADY, SHAKY) if level.boss_fought else (STEADY,)
    runs = (play(level, error, f"par/{run}") for error in errors for run in range(PAR_RUNS))
    wins = sorted(shots for shots in runs if shots is not None)
    return max([par_for(level, solved_in), *wins[: math.ceil(len(wins) / 4)]])


def prove(number: int) -> None:
    level = campaign_levels.level(number)
    match = solve(level)
    if match is None:
        raise SystemExit(f"the solver cannot clear level {number}")
    level = dataclasses.replace(level, par=fair_par(level, match.field.shots))
    # A replay holds its level, par and all. It has no date, so that solving again changes nothing.
    replay = dataclasses.replace(Replay.of(match), setup=level)
    file = campaign_levels.file(number)
    file.write_text(level_file.to_text(level), "utf-8")
    replay_file.save(file.with_suffix(".json"), replay_file.Recording.of(replay.play(), ""))


def draw_sheets(theme: str, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    width, height = TILE
    size, backend = (
        (width * ACROSS, height * len(campaign_route.CHAPTERS[0].numbers) // ACROSS),
        desktop.backend(),
    )
    screen = Screen(backend, backend.window.open(size, None, False))
    art = Art(screen, theme)
    for count, chapter in enumerate(campaign_route.CHAPTERS, 1):
        screen.fill(pygame.Rect((0, 0), screen.size), (255, 255, 255))
        for place, level in enumerate(map(campaign_levels.level, chapter.numbers)):
            x, y = place % ACROSS * width, place // ACROSS * height
            caption = pygame.Rect(x, y, width, CAPTION)
            art.pen.write(f"{level.number} {level.name} {level.hand}", caption, CAPTION * 0.7)
            box = pygame.Rect(x, y + CAPTION, width, height - CAPTION).inflate(-24, -4)
            pictures.draw_board(art, level.board(), box, max(10, len(level.rows)), level.boss)
        screen.finish()
        Image.fromarray(screen.renderer.pixels()).save(out / f"{theme}-{count}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    measuring = jobs.add_parser("measure", help="print the shaky bot's clear rates")
    measuring.add_argument("--runs", type=int, default=40)
    measuring.add_argument("--seed", default="measure")
    solving = jobs.add_parser("solve", help="rewrite each level's par and winning replay")
    for job in (measuring, solving):
        job.add_argument("numbers", nargs="*", type=int, metavar="LEVEL", help="default: all")
    drawing = jobs.add_parser("sheets", help="draw one contact sheet a chapter")
    drawing.add_argument("--theme", choices=THEMES, default="aero")
    drawing.add_argument("--out", type=Path, default=Path("build/campaign"))
    args = parser.parse_args()
    if args.job == "sheets":
        draw_sheets(args.theme, args.out)
        return
    numbers = args.numbers or campaign_route.NUMBERS
    if not set(numbers) <= set(campaign_route.NUMBERS):
        parser.error(f"levels are numbered from 1 to {max(campaign_route.NUMBERS)}")
    if args.job == "solve":
        for number in tqdm(numbers, unit="level", disable=None):
            prove(number)
    elif args.runs < 1:
        parser.error("--runs must be at least 1")
    else:
        measure(numbers, args.runs, args.seed)


if __name__ == "__main__":
    main()
