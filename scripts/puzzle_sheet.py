"""A contact sheet of puzzles from the bank, each with its hand and its solution."""

import argparse
import sys
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from bubble_pop.content.assets import root
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.field import Field
from bubble_pop.rules.resolve import resolve
from bubble_pop.rules.shot import trace
from bubble_pop.rules.specials import SPECIALS, VALUES
from bubble_pop.storage import puzzle_bank
from bubble_pop.storage.puzzle_bank import BankPuzzle

SCALE, ACROSS = 22, 8
SIZE = 9 * SCALE, 9 * SCALE


@cache
def sprite(value: int) -> Image.Image:
    name = f"special/{SPECIALS[value].name}" if value in SPECIALS else f"bubble/{value}"
    with Image.open(root() / "sprites" / "candy" / f"{name}.webp") as image:
        return image.convert("RGBA").resize((SCALE, SCALE), Image.Resampling.LANCZOS)


def picture(puzzle: BankPuzzle) -> Image.Image:
    image = Image.new("RGB", SIZE, "#1d2540")
    pen = ImageDraw.Draw(image)

    def bubble(x: float, y: float, value: int) -> None:
        ball = sprite(value)
        image.paste(ball, (round((x - 0.5) * SCALE), round((y - 0.5) * SCALE)), ball)

    field = Field(puzzle.level().board(), Chance(), 0)
    board = field.board
    for cell in board.cells.nonzero()[0].tolist():
        bubble(*board.grid.centre(cell), int(board.cells[cell]))
    for number, (symbol, aim) in enumerate(zip(puzzle.hand, puzzle.aims, strict=True), 1):
        shot = trace(board, aim)
        x, y = shot.path[-1] if shot.cell is None else board.grid.centre(shot.cell)
        pen.text(
            (x * SCALE, y * SCALE), str(number), anchor="mm", stroke_width=2, stroke_fill="black"
        )
        bubble(number - 0.4, 8.4, VALUES[symbol])
        resolve(field, shot.cell, VALUES[symbol])
    pen.text((SIZE[0] - 3, SIZE[1] - 3), f"{puzzle.theme} {puzzle.rating}", anchor="rb")
    return image


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--bank", type=Path, default=puzzle_bank.FILE)
    parser.add_argument("--seed", type=int, default=1, help="which 48 are shown")
    args = parser.parse_args(arguments)
    lines = args.bank.read_text("utf-8").splitlines()
    some = map(BankPuzzle.from_line, Random(args.seed).sample(lines, min(48, len(lines))))
    width, height = SIZE[0] + 10, SIZE[1] + 10
    sheet = Image.new("RGB", (ACROSS * width, 6 * height), "white")
    for at, puzzle in enumerate(sorted(some, key=lambda puzzle: puzzle.rating)):
        sheet.paste(picture(puzzle), (at % ACROSS * width + 5, at // ACROSS * height + 5))
    sheet.save(args.out)


if __name__ == "__main__":
    main(sys.argv[1:])
