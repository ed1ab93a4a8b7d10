"""Makes bubble_pop/data/puzzles.txt. The same seed makes the same bank."""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from itertools import islice, takewhile
from pathlib import Path
from random import Random

from puzzle_maker.outlines import GRID, LAYOUT, MIRROR, each, outline
from puzzle_maker.painting import mess, paint
from puzzle_maker.plans import MATCH, SETUP, THROWN_BOMB, Step, has_a_spare_shot, plan
from puzzle_maker.rating import chance_to_solve
from tqdm import tqdm

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import WIDE
from bubble_pop.bot.puzzle_ideas import ideas
from bubble_pop.bot.puzzle_proof import likeness, solutions, spots, tempts
from bubble_pop.rules.board import Board
from bubble_pop.rules.specials import MOST_COLORS, VALUES
from bubble_pop.storage import puzzle_bank
from bubble_pop.storage.puzzle_bank import BankPuzzle

TOTAL = 1020
# How many of each theme may have one shot, two, and so on. They add up to more than the
# total, since the last few of the rarest kinds would take longer than all the rest.
WANTED = {
    "bank": (6, 36, 64, 48, 20),
    "anchor": (24, 44, 60, 46, 20),
    "gap": (10, 22, 44, 38, 18),
    "bridge": (12, 20, 44, 40, 18),
    "dig": (0, 8, 66, 54, 22),
    "setup": (0, 0, 4, 30, 24),
    "bomb": (12, 22, 44, 28, 8),
    "lightning": (12, 18, 28, 20, 8),
    "star": (12, 28, 28, 10, 2),
    "rainbow": (10, 18, 18, 10, 0),
}
PLANNED = ("setup", "bomb", "lightning", "star", "rainbow")  # the rest turn up by themselves
SIZES = (range(10, 27), range(13, 31), range(16, 33), range(20, 36), range(24, 40))
PALETTES = ("12348", "13468", "23456", "35786")  # the fifth is the least distinct
SYMBOLS = {value: symbol for symbol, value in VALUES.items()}
PAINTINGS = 8, 16, 30, 60, 120
MOST_MESS = (0.45, 0.48, 0.52, 0.58, 0.62)
LENIENCE = 0.06  # for the themes that need a lone bubble or a small patch
MOST_OPEN_SHOTS = 2
SAME_OUTLINE = 3
SAME_WAY = 14, 6  # puzzles whose shots land in the same cells: of one shot, and of more
EASIEST, HARDER = (400, 750), (800, 2400)


def kinds_of_shot(chance: Random, theme: str, shots: int) -> list[str]:
    kinds = [MATCH] * shots
    if theme == SETUP:
        kinds[chance.randrange(shots - 1)] = SETUP
    elif theme in PLANNED:
        thrown = theme == "bomb" and chance.random() < 0.5
        kinds[chance.randrange(min(shots, 3))] = THROWN_BOMB if thrown else theme
    return kinds


def is_quick_to_prove(bubbles: Bubbles, hand: list[int], steps: list[Step]) -> bool:
    """A colour's last shot has to clear it from the top row. Other shots are tried everywhere."""
    forced = sum(
        bool(step.kind == MATCH and step.popped & LAYOUT.top)
        and hand[at] not in hand[at + 1 :]
        and max(hand[at:]) <= MOST_COLORS
        for at, step in enumerate(steps[:-1])
    )
    return len(steps) - 1 - forced <= MOST_OPEN_SHOTS


def aims_of(bubbles: Bubbles, hand: list[int], cells: tuple[int, ...]) -> list[int]:
    """Empty unless they clear the field, and each is wide enough."""
    aims = []
    for shot, cell in zip(hand, cells, strict=True):
        aim, width = spots(LAYOUT, bubbles.filled).get(cell, (0, 0))
        if width < WIDE:
            return []
        aims.append(aim)
        bubbles = bubbles.after(cell, shot)[0]
    return [] if bubbles.filled else aims


def either_way(cells: tuple[int, ...]) -> tuple[int, ...]:
    return min(cells, tuple(MIRROR[cell] for cell in cells))


def text_of(hand: list[int]) -> str:
    return "".join(SYMBOLS[shot] for shot in hand)


def rows_of(bubbles: Bubbles) -> list[str]:
    board = Board(long_top=GRID.long_top)
    for value, cells in enumerate(bubbles.kinds):
        board.cells[list(each(cells))] = value
    return board.rows()


class Maker:
    def __init__(self, seed: int, share: float) -> None:
        self.chance = Random(seed)
        self.wanted = Counter(
            {
                (theme, shots): round(count * share)
                for theme, counts in WANTED.items()
                for shots, count in enumerate(counts, 1)
            }
        )
        self.made: dict[str, tuple[float, BankPuzzle]] = {}  # with each one's chance to be solved
        self.outlines: Counter[tuple[int, int]] = Counter()  # by length; 0 is any
        self.ways: Counter[tuple[int, ...]] = Counter()

    def attempt(self, theme: str, shots: int) -> bool:
        parts = outline(self.chance, SIZES[shots - 1])
        filled = sum(parts)
        if self.outlines[filled, shots] or self.outlines[filled, 0] >= SAME_OUTLINE:
            return False
        steps = plan(self.chance, filled, kinds_of_shot(self.chance, theme, shots), first=True)
        if not steps or has_a_spare_shot(filled, steps):
            return False
        cells = tuple(step.cell for step in steps)
        if self.ways[either_way(cells)] >= SAME_WAY[shots > 1]:
            return False
        sketch = paint(self.chance, parts, steps)
        if sketch and not self.themes_for(*sketch, cells):
            return False
        tries = (paint(self.chance, parts, steps) for _ in range(PAINTINGS[shots - 1]))
        paintings = [one for one in tries if one and is_quick_to_prove(*one, steps)]
        sound = (
            (bubbles, hand)
            for bubbles, hand in sorted(paintings, key=lambda painting: mess(painting[0]))
            if len(bubbles.colors()) >= 3 and (shots == 1 or tempts(bubbles, hand[0], cells[0]))
        )
        most = MOST_MESS[shots - 1] + LENIENCE * (theme in (SETUP, "rainbow"))
        neat = takewhile(lambda painting: mess(painting[0]) <= most, sound)
        return any(self.keep(bubbles, hand, cells) for bubbles, hand in islice(neat, 3))

    def themes_for(self, bubbles: Bubbles, hand: list[int], cells: tuple[int, ...]) -> list[str]:
        """Those that are true of it and still wanted. A special or a set-up goes before all."""
        aims = aims_of(bubbles, hand, cells)
        true = ideas(bubbles, text_of(hand), aims) if aims else set()
        themes = sorted(true.intersection(PLANNED) or true)
        return [theme for theme in themes if self.wanted[theme, len(hand)]]

    def keep(self, bubbles: Bubbles, hand: list[int], cells: tuple[int, ...]) -> bool:
        themes, rows, shots = self.themes_for(bubbles, hand, cells), rows_of(bubbles), len(hand)
        if not themes or likeness(rows) in self.made:
            return False
        if list(islice(solutions(bubbles, text_of(hand)), 2)) != [cells]:
            return False
        theme = max(themes, key=lambda theme: self.wanted[theme, shots] / WANTED[theme][shots - 1])
        *colors, fifth = list(self.chance.choice(PALETTES))
        palette = str.maketrans("12345", "".join(self.chance.sample(colors, 4)) + fifth)
        drawn = f"{text_of(hand)} {'/'.join(rows)}".translate(palette)
        aims = ",".join(map(str, aims_of(bubbles, hand, cells)))
        puzzle = BankPuzzle.from_line(f"0 {theme} {drawn} {aims}")
        self.made[likeness(rows)] = chance_to_solve(bubbles, hand, cells), puzzle
        self.wanted[theme, shots] -= 1
        self.outlines.update([(bubbles.filled, shots), (bubbles.filled, 0)])
        self.ways[either_way(cells)] += 1
        return True

    def rated(self) -> list[BankPuzzle]:
        """Evenly by rank, so that every rating has puzzles near it. One-shot ones come first."""
        ranked = [puzzle for _, puzzle in sorted(self.made.values(), key=lambda made: -made[0])]
        rated = []
        for (least, most), single in ((EASIEST, True), (HARDER, False)):
            band = [puzzle for puzzle in ranked if (len(puzzle.hand) == 1) == single]
            step = (most - least) / max(1, len(band) - 1)
            rated += [replace(one, rating=round(least + n * step)) for n, one in enumerate(band)]
        return rated


def make(seed: int, share: float) -> list[BankPuzzle]:
    maker = Maker(seed, share)
    total = round(TOTAL * share)
    with tqdm(total=total, unit="puzzle", disable=None) as bar:
        while len(maker.made) < total and (wanted := list(maker.wanted.elements())):
            bar.update(maker.attempt(*maker.chance.choice(wanted)))
    return maker.rated()


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the whole bank, for a trial")
    parser.add_argument("--out", type=Path, default=puzzle_bank.FILE)
    args = parser.parse_args(arguments)
    lines = [puzzle.line() + "\n" for puzzle in make(args.seed, args.share)]
    args.out.write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
