"""The level file: a few `name: value` lines, then the rows as a person would type them."""

import re
import unicodedata
from difflib import get_close_matches
from pathlib import Path

from bubble_pop.rules.board import SYMBOLS, Board
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.grid import DANGER_ROW, WIDTH
from bubble_pop.rules.modes.campaign import LONGEST_NAME, MISSES, MOST_PAR, Level, fault
from bubble_pop.rules.setup import clean_seed
from bubble_pop.storage.reading import BadFile, Entry, cause, read_text

FORMAT = 1
# A key is words, so that a row with a stray colon in it is refused rather than passed over.
SETTING = re.compile(r"([^\W\d]{2}[\w\s-]{0,40})[:=](.*)")
KEYS = ("format", "name", "deal", "misses", "par")


def parse(text: str, name: str = "Untitled", number: int = 0) -> Level:
    """`name` is for a file that gives none."""
    settings: dict[str, Entry] = {}
    rows: dict[int, str] = {}
    for at, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        if setting := SETTING.fullmatch(line):
            key, value = setting[1].strip().lower(), _unquoted(setting[2].strip())
            if not value:  # left blank, as in a template
                continue
            entry = Entry(value, f"line {at}: {key}")
            if key not in KEYS and (meant := get_close_matches(key, KEYS, 1, 0.8)):
                raise BadFile(f"line {at}: unknown setting {key!r}; did you mean {meant[0]!r}?")
            if key in KEYS and settings.setdefault(key, entry).text() != value:
                entry.fail("is given twice, with different values")
            if key == "format":
                entry.version(FORMAT)
        else:
            cells = unicodedata.normalize("NFKC", line).lower().replace("-", ".")
            rows[at] = "".join(cells.split())

    board = _board(rows)
    if "name" in settings:
        name = unicodedata.normalize("NFC", settings["name"].text())
        if not 1 <= len(name) <= LONGEST_NAME:
            settings["name"].fail(f"must have 1 to {LONGEST_NAME} characters")
    try:
        deal = clean_seed(settings["deal"].text() if "deal" in settings else name)
    except RuleError as error:
        settings.get("deal", Entry(None, "the deal")).fail(f"cannot be used: {error}")
    misses = settings["misses"].whole(MISSES[0], MISSES[-1]) if "misses" in settings else 5
    par = settings["par"].whole(0, MOST_PAR) if "par" in settings else 0
    return Level(deal, name, tuple(board.rows()), misses, par, number)


def _unquoted(value: str) -> str:
    return value[1:-1].strip() if len(value) > 1 and value[0] == value[-1] == '"' else value


def _board(rows: dict[int, str]) -> Board:
    if not rows:
        raise BadFile("there are no rows of bubbles")
    lines, texts = list(rows), list(rows.values())
    while len(texts) > 1 and not texts[-1].strip("."):
        texts.pop()
    widths = (WIDTH, WIDTH - 1) if len(texts[0]) != WIDTH - 1 else (WIDTH - 1, WIDTH)
    for row, text in enumerate(texts):
        if unknown := [symbol for symbol in text if symbol not in SYMBOLS]:
            known = " ".join(SYMBOLS)
            raise BadFile(f"line {lines[row]}: unknown symbol {unknown[0]!r}; use {known}")
        if len(text) != widths[row % 2]:
            wanted = widths[row % 2] if row else "9 or 8"
            raise BadFile(f"line {lines[row]}: this row needs {wanted} cells, not {len(text)}")
        if row == DANGER_ROW:
            raise BadFile(f"line {lines[row]}: a level has at most {DANGER_ROW} rows")
    board = Board.from_rows(texts)
    if found := fault(board):
        raise BadFile(f"line {lines[found[0]]}: {found[1]}")
    return board


def to_text(level: Level) -> str:
    def one_line(text: str) -> str:
        text = " ".join(text.splitlines())
        return text if _unquoted(text) == text else f'"{text}"'

    head = [f"format: {FORMAT}", f"name: {one_line(level.name)}", f"deal: {one_line(level.seed)}"]
    head += [f"misses: {level.misses}", f"par: {level.par}"]
    return "\n".join([*head, "", str(level.board()), ""])


def load(path: Path, number: int = 0) -> Level:
    stem = path.stem.encode(errors="replace").decode()[:LONGEST_NAME].strip()
    try:
        return parse(read_text(path), stem or "Untitled", number)
    except (OSError, BadFile) as error:
        raise BadFile(f"{path}: {cause(error)}") from None
