"""Upkeep of the campaign: measure clear rates, solve and set par, or draw contact sheets."""

import argparse
import dataclasses
import math
import os
import random
import statistics
from collections.abc import Sequence
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from tqdm import tqdm

from bubble_pop.bot.player import best_aim
from bubble_pop.bot.solver import par_for
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign, Level
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import within_reach
from bubble_pop.runner.computer import solve
from bubble_pop.storage import campaign, levels, recording
from bubble_pop.storage.options import THEMES
from bubble_pop.view.gfx.art import Art
from bubble_pop.view.gfx.screen import Screen
from bubble_pop.view.gfx.window import Window
from bubble_pop.view.widgets import pictures

SHAKY, STEADY = 20, 5  # the aim's standard deviation, in tenths of a degree
MOST_SHOTS = 150  # a run that goes on longer counts as lost
PAR_RUNS = 24
TILE, ACROSS, CAPTION = (300, 360), 5, 30


def play(level: Level, error: int, seed: str) -> int | None:
    """The shots in which the bot clears the level, or None. It never swaps or loads."""
    hand = random.Random(f"{seed}/{level.name}")
    match = Campaign(level)
    while not match.over and match.field.shots < MOST_SHOTS:
        aim = best_aim(match.field) + round(hand.gauss(0, error))
        match.shoot(round(within_reach(aim)))
    return match.field.shots if match.outcome == CLEARED else None


def clear_rate(level: Level, runs: int, seed: str) -> float:
    return sum(play(level, SHAKY, f"{seed}/{run}") is not None for run in range(runs)) / runs


def measure(numbers: Sequence[int], runs: int, seed: str) -> None:
    chapters: dict[int, list[float]] = {}
    for number in numbers:
        level = campaign.level(number)
        rate = clear_rate(level, runs, seed)
        chapters.setdefault(campaign.chapter_of(number), []).append(rate)
        print(f"{number:3}  {level.name:18} {rate:5.0%}", flush=True)
    for chapter, rates in chapters.items():
        print(f"{campaign.CHAPTERS[chapter]:23} {statistics.mean(rates):6.1%}")


def fair_par(level: Level, solved_in: int) -> int:
    """The solver plans with the whole deal, so par is also checked against a bot that cannot."""
    runs = (play(level, STEADY, f"par/{run}") for run in range(PAR_RUNS))
    wins = sorted(shots for shots in runs if shots is not None)
    return max([par_for(solved_in), *wins[: math.ceil(len(wins) / 4)]])


def prove(number: int) -> None:
    level = campaign.level(number)
    match = solve(level)
    if match is None:
        raise SystemExit(f"the solver cannot clear level {number}")
    level = dataclasses.replace(level, par=fair_par(level, match.field.shots))
    # A replay holds its level, par and all. It has no date, so that solving again changes nothing.
    replay = dataclasses.replace(Replay.of(match), setup=level)
    file = campaign.file(number)
    file.write_text(levels.to_text(level), "utf-8")
    recording.save(file.with_suffix(".json"), recording.Recording.of(replay.play(), ""))


def draw_sheets(theme: str, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    width, height = TILE
    screen = Screen(Window((width * ACROSS, height * campaign.CHAPTER_LENGTH // ACROSS)))
    art = Art(screen, theme)
    for number in campaign.NUMBERS:
        level, place = campaign.level(number), (number - 1) % campaign.CHAPTER_LENGTH
        if not place:
            screen.fill(pygame.Rect((0, 0), screen.size), (255, 255, 255))
        x, y = place % ACROSS * width, place // ACROSS * height
        caption = pygame.Rect(x, y, width, CAPTION)
        art.pen.write(f"{number} {level.name}", caption, CAPTION * 0.7)
        box = pygame.Rect(x, y + CAPTION, width, height - CAPTION).inflate(-24, -4)
        pictures.draw_board(art, level.board(), box, 10)
        if place == campaign.CHAPTER_LENGTH - 1:
            name = f"{theme}-{campaign.chapter_of(number) + 1}.png"
            pygame.image.save(screen.capture(), out / name)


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
    numbers = args.numbers or campaign.NUMBERS
    if not set(numbers) <= set(campaign.NUMBERS):
        parser.error(f"levels are numbered from 1 to {campaign.NUMBERS[-1]}")
    if args.job == "solve":
        for number in tqdm(numbers, unit="level", disable=None):
            prove(number)
    elif args.runs < 1:
        parser.error("--runs must be at least 1")
    else:
        measure(numbers, args.runs, args.seed)


if __name__ == "__main__":
    main()
