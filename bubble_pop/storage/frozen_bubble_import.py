"""Frozen Bubble's level sets: blocks of rows of 8 and 7 cells, parted by blank lines.

A row of 8 is our short row, and a row of 7 is our long one less its ends. So with a short row on
top a level sits centred, and every bubble keeps its neighbours.
"""

import re
from itertools import groupby
from pathlib import Path

from bubble_pop.rules.board import Board
from bubble_pop.rules.flood import orphans
from bubble_pop.rules.modes.campaign import LONGEST_NAME, Level
from bubble_pop.storage import atomic, level_file
from bubble_pop.storage.json_reading import BadFile, cause, read_text

MOST_ROWS = 10
MOST_LEVELS = 999
WIDTHS = (8, 7)
SYMBOLS = dict(zip("-01234567", ".12345678", strict=True))


def parse(text: str, title: str) -> tuple[dict[int, Level], list[str]]:
    """The sound levels by their place in the set, and what is wrong with each of the others."""
    lines = [(at, line.strip()) for at, line in enumerate(re.split(r"\r\n|\r|\n", text), 1)]
    lines = [(at, line) for at, line in lines if not line.startswith("#")]
    blocks = [list(block) for full, block in groupby(lines, lambda line: bool(line[1])) if full]
    if not blocks:
        raise BadFile("there are no levels in it")
    if len(blocks) > MOST_LEVELS:
        raise BadFile(f"line {blocks[MOST_LEVELS][0][0]}: a set has at most {MOST_LEVELS} levels")
    title = title[: LONGEST_NAME - len(f" {MOST_LEVELS}")].strip()
    sound, faults = {}, []
    for number, block in enumerate(blocks, 1):
        try:
            sound[number] = _level(block, f"{title} {number}")
        except BadFile as error:
            faults.append(f"{error} (level {number} is left out)")
    return sound, faults


def _level(block: list[tuple[int, str]], name: str) -> Level:
    rows = []
    for row, (at, line) in enumerate(block):
        cells = "".join(line.split())
        if row == MOST_ROWS:
            raise BadFile(f"line {at}: a level has {MOST_ROWS} rows; leave a blank line after it")
        if unknown := [symbol for symbol in cells if symbol not in SYMBOLS]:
            raise BadFile(f"line {at}: unknown symbol {unknown[0]!r}; use - or 0 to 7")
        if len(cells) != WIDTHS[row % 2]:
            raise BadFile(f"line {at}: this row needs {WIDTHS[row % 2]} cells, not {len(cells)}")
        margin = "." * (row % 2)
        rows.append(margin + "".join(SYMBOLS[symbol] for symbol in cells) + margin)
    board = Board.from_rows(rows)
    if not board.count():
        raise BadFile(f"line {block[0][0]}: a level needs at least one bubble")
    if floating := orphans(board.cells, long_top=False).nonzero()[0].tolist():
        row, col = board.grid.places[floating[0]]
        place = f"line {block[row][0]}: bubble {col + 1 - row % 2}"  # less the margin
        raise BadFile(f"{place} is floating: no chain of bubbles joins it to the top row")
    return Level(name, name, tuple(board.rows()))


def convert(source: Path, folder: Path) -> tuple[dict[Path, Level], list[str]]:
    """Write one file a sound level. Another file in the way stops it before the first."""
    title = " ".join(level_file.words(source.stem)) or "Imported"
    try:
        found, faults = parse(read_text(source), title[0].upper() + title[1:])
    except (OSError, BadFile) as error:
        raise BadFile(f"{source}: {cause(error)}") from None
    faults = [f"{source}: {fault}" for fault in faults]
    if not found:  # it is no level set, and one line can say so
        raise BadFile(faults[0])
    stem = "-".join(title.lower()[:LONGEST_NAME].split())
    files = {folder / f"{stem}-{number:03}.txt": level for number, level in found.items()}
    try:
        missing = [path for path, level in files.items() if not _there(path, level)]
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise BadFile(f"{folder}: not a folder") from None
    except OSError as error:
        raise BadFile(f"{folder}: {cause(error)}") from None
    for written, path in enumerate(missing):
        try:
            atomic.write(path, level_file.to_text(files[path]).encode())
        except OSError as error:
            done = f"{written} of {len(missing)} files were written; import again for the rest"
            raise BadFile(f"{path}: {cause(error)} ({done})") from None
    return files, faults


def _there(path: Path, level: Level) -> bool:
    if not (path.exists() or path.is_symlink()):
        return False
    if path.is_file() and path.read_bytes() == level_file.to_text(level).encode():
        return True
    raise BadFile(f"{path}: a different file is there, so nothing was imported; use another folder")
