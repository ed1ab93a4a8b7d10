"""Makes bubble_pop/data/puzzles.txt. The same seed makes the same bank."""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from puzzle_maker.outlines import GRID, LAYOUT, each, outline
from puzzle_maker.painting import mess, paint
from puzzle_maker.plans import MATCH, SETUP, THROWN_BOMB, Step, plan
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

# How many of each theme have one shot, two, and so on.
WANTED = {
    "bank": (22, 36, 36, 30, 24),
    "anchor": (22, 36, 36, 30, 24),
    "gap": (16, 30, 30, 26, 20),
    "bridge": (16, 30, 30, 26, 20),
    "dig": (0, 30, 36, 32, 26),
    "setup": (0, 30, 36, 30, 14),
    "bomb": (12, 24, 24, 16, 8),
    "lightning": (8, 18, 18, 12, 6),
    "star": (8, 18, 18, 12, 6),
    "rainbow": (8, 18, 18, 12, 6),
}
PLANNED = ("setup", "bomb", "lightning", "star", "rainbow")  # the rest turn up by themselves
SIZES = (range(10, 25), range(14, 28), range(18, 32), range(22, 36), range(25, 40))
PALETTES = ("12345", "23456", "34567", "12467", "13567", "12357")
SYMBOLS = {value: symbol for symbol, value in VALUES.items()}
PAINTINGS = 30
MOST_MESS = (0.45, 0.48, 0.52, 0.58, 0.62)
MOST_OPEN_SHOTS = 2
SAME_OUTLINE = 2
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


def aims_of(bubbles: Bubbles, hand: list[int], cells: tuple[int, ...]) -> list[int] | None:
    """If they clear the field, and each is wide enough."""
    aims = []
    for shot, cell in zip(hand, cells, strict=True):
        aim, width = spots(LAYOUT, bubbles.filled).get(cell, (0, 0))
        if width < WIDE:
            return None
        aims.append(aim)
        bubbles = bubbles.after(cell, shot)[0]
    return None if bubbles.filled else aims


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
        self.outlines: Counter[int] = Counter()
        self.ways: set[tuple[int, int]] = set()

    def attempt(self) -> bool:
        theme, shots = self.chance.choice(list(self.wanted.elements()))
        parts = outline(self.chance, SIZES[shots - 1])
        filled = sum(parts)
        if self.outlines[filled] >= SAME_OUTLINE or (filled, shots) in self.ways:
            return False
        steps = plan(self.chance, filled, kinds_of_shot(self.chance, theme, shots))
        if not steps:
            return False
        cells = tuple(step.cell for step in steps)
        paintings = filter(None, [paint(self.chance, parts, steps) for _ in range(PAINTINGS)])
        sound = [
            (mess(bubbles), bubbles, hand)
            for bubbles, hand in paintings
            if is_quick_to_prove(bubbles, hand, steps)
            and (shots == 1 or tempts(bubbles, hand[0], cells[0]))
        ]
        neatest = sorted(sound, key=lambda painting: painting[0])[:3]
        most = MOST_MESS[shots - 1]
        return any(self.keep(field, hand, cells) for look, field, hand in neatest if look <= most)

    def keep(self, bubbles: Bubbles, hand: list[int], cells: tuple[int, ...]) -> bool:
        if len(bubbles.colors()) < 3 or not (aims := aims_of(bubbles, hand, cells)):
            return False
        symbols, shots = "".join(SYMBOLS[shot] for shot in hand), len(hand)
        true = ideas(bubbles, symbols, aims)
        themes = sorted(true.intersection(PLANNED) or true)
        themes = [theme for theme in themes if self.wanted[theme, shots]]
        rows = rows_of(bubbles)
        if not themes or likeness(rows) in self.made:
            return False
        if list(islice(solutions(bubbles, symbols), 2)) != [cells]:
            return False
        theme = max(themes, key=lambda theme: self.wanted[theme, shots] / WANTED[theme][shots - 1])
        palette = "".join(self.chance.sample(self.chance.choice(PALETTES), 5))
        drawn = f"{symbols} {'/'.join(rows)}".translate(str.maketrans("12345", palette))
        puzzle = BankPuzzle.from_line(f"0 {theme} {drawn} {','.join(map(str, aims))}")
        self.made[likeness(rows)] = chance_to_solve(bubbles, hand, cells), puzzle
        self.wanted[theme, shots] -= 1
        self.outlines[bubbles.filled] += 1
        self.ways.add((bubbles.filled, shots))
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
    with tqdm(total=maker.wanted.total(), unit="puzzle", disable=None) as bar:
        while maker.wanted.total():
            bar.update(maker.attempt())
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
