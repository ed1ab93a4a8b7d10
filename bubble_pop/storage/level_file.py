"""The level file: a few `name: value` lines, then the rows as a person would type them."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from bubble_pop.language.words import _
from bubble_pop.rules.board import SYMBOLS, Board
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.goals.boss_attacks import FIGHTS
from bubble_pop.rules.goals.settings import CLEAR, HEALTH, SHOTS
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.campaign import GOAL_RULES, LONGEST_NAME, MISSES, MOST_PAR, Level
from bubble_pop.rules.modes.coop.setup import WIDE, CoopLevel
from bubble_pop.rules.setup import clean_seed
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.storage.decoder import decode
from bubble_pop.storage.json_reading import BadFile, Entry, cause, lookalike, read_text

FORMAT = 3  # a level for one is written in the format that has the number of its rules
MODE_FORMAT = 3  # the first that has the setting `mode`
KINDS: dict[int, type[Level]] = {WIDTH: Level, WIDE: CoopLevel}  # by their width
MODES = {kind.mode: kind for kind in KINDS.values()}
COOP_LINE = f"mode: {CoopLevel.mode}"
# A key is words, so that a row with a stray colon in it is refused rather than passed over.
SETTING = re.compile(r"([^\W\d]{2}[\w\s'’(),/-]{0,40})[:=](.*)")
KEYS = ("format", "name", "deal", "misses", "par")
GOAL_TYPES = {
    "goal": Annotated[str, GOALS],
    "hand": Annotated[str, lambda entry: _cells(entry.text()).replace(",", "")],
    "shots": Annotated[int, SHOTS],
    "boss": Annotated[str, FIGHTS],
    "health": Annotated[int, HEALTH],
}
GOAL_KEYS = tuple(GOAL_TYPES)  # in format 1, they are passed over
WORDS = ("format", "mode", "misses", "par", *GOAL_KEYS)  # whose values are no free text
PLAIN = ".12345678xb*z"  # the symbols of format 1
MEANT = {"seed": "deal", "title": "name", "lives": "misses", "shots": "par"}
QUOTES = "\"'‘’“”„«»"  # noqa: RUF001
REMARK = re.compile(r"\s+#(?!\d).*")  # but not the end of "Cave #2"
ROW_REMARK = re.compile(r"\s*#.*[^\W\d]{2}.*")  # with a word, unlike a # typed for a bubble


class Line(NamedTuple):
    """A setting has a key; a row has only a value; a blank line or a comment has neither."""

    at: int
    text: str
    key: str = ""
    value: str = ""
    remark: str = ""

    @property
    def is_row(self) -> bool:
        return bool(self.value) and not self.key


def _lines(text: str) -> Iterator[Line]:
    for at, whole in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = whole.strip()
        if not line or line.startswith("#"):
            yield Line(at, whole)
        elif not (setting := SETTING.fullmatch(line)):
            cells = ROW_REMARK.sub("", line)
            yield Line(at, whole, "", _cells(cells), line[len(cells) :])
        elif (key := setting[1].strip().lower()) in WORDS:
            number = setting[2].partition("#")[0].rstrip()
            remark = setting[2][len(number) :]
            yield Line(at, whole, key, number.strip().strip(QUOTES).strip(), remark)
        else:
            yield Line(at, whole, key, _unquoted(setting[2].strip()))


def _cells(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).lower().replace("-", ".").split())


def _kind_with(row: str) -> type[Level] | None:
    """The kind of level that has rows of this length."""
    return KINDS.get(len(row)) or KINDS.get(len(row) + 1)


def _width_of(lines: list[Line]) -> int:
    """That which most of the rows have, whatever the settings say; or 0."""
    kinds = [_kind_with(line.value) for line in lines if line.is_row]
    return next((wide for wide, kind in KINDS.items() if 2 * kinds.count(kind) > len(kinds)), 0)


def _says_coop(line: Line) -> bool:
    return line.key == "mode" and MODES.get(_mode(line.value), Level).width == WIDE


def _mode(text: str) -> str:
    return "".join(words(text.lower()))  # so that "Co-op" will do


def _hides_a_row(line: Line) -> bool:
    cells = _cells(line.value)
    row_like = _kind_with(cells) is not None and set(cells) <= {*PLAIN, SYMBOLS[ANCHOR]}
    return row_like and bool(line.key) and line.key not in (*KEYS, *MEANT, "hand")


def _format(lines: list[Line]) -> int:
    """No wide level is older than its mode, so such a level need not say."""
    given = (line for line in lines if line.key == "format" and line.value)
    stated = next((_entry(line).version(FORMAT) for line in given), 1)
    is_wide = any(map(_says_coop, lines)) and _width_of(lines) != WIDTH
    return max(stated, MODE_FORMAT) if is_wide else stated


def _has_goals(lines: list[Line]) -> bool:
    """Only if it says so: a file that had a `goal` before there were any must play as it did."""
    return _format(lines) >= GOAL_RULES


def _entry(line: Line) -> Entry:
    return Entry(line.value, _("line {line}: {key}", line=line.at, key=line.key))


def _too_narrow() -> str:
    return _(
        "a co-op level has rows of 17 and 16 cells, not 9 and 8: widen them, or remove {mode}",
        mode=repr(COOP_LINE),
    )


def _doubt(line: Line, version: int = 1) -> str:
    """Where the line is read otherwise than its writer probably meant."""
    if version >= GOAL_RULES and line.key in GOAL_KEYS:
        return ""
    if version < MODE_FORMAT and _says_coop(line):
        return _too_narrow()
    if line.key == "goal" and line.value.lower() in set(GOALS) - {CLEAR}:
        needed = GOALS[line.value.lower()].latest_rules
        return _("a goal needs the line {format}", format=repr(f"format: {needed}"))
    if _hides_a_row(line):
        return _(
            "the row after {key} is passed over: put it on a line of its own", key=repr(line.key)
        )
    if line.key in MEANT and line.value:
        return _(
            "the setting {key} is passed over; did you mean {meant}?",
            key=repr(line.key),
            meant=repr(MEANT[line.key]),
        )
    if line.key not in ("name", "deal") or line.text.rstrip().endswith(f'"{line.value}"'):
        return ""
    if remark := REMARK.search(line.value):
        return _(
            "{remark} is part of the {key}: a comment needs its own line",
            remark=repr(remark[0].strip()),
            key=line.key,
        )
    if len(line.value) > 1 and line.value[0] in QUOTES and line.value[-1] in QUOTES:
        return _('these quotes are part of the {key}: use straight ones (") or none', key=line.key)
    return ""


def warnings(text: str) -> list[str]:
    """Such a level is not corrected, since that would change a level that has been played."""
    lines = list(_lines(text))
    version = _format(lines)
    doubts = ((line.at, _doubt(line, version)) for line in lines)
    return [_("line {line}: {cause}", line=at, cause=doubt) for at, doubt in doubts if doubt]


def _read_settings(lines: list[Line]) -> dict[str, Entry]:
    known = KEYS + GOAL_KEYS * _has_goals(lines) + ("mode",) * (_format(lines) >= MODE_FORMAT)
    settings: dict[str, Entry] = {}
    for line in lines:
        key = line.key
        if not (key and line.value):  # a setting may be left blank, as in a template
            continue
        if key not in known and (meant := lookalike(key, known)):
            raise BadFile(
                _(
                    "line {line}: unknown setting {key}; did you mean {meant}?",
                    line=line.at,
                    key=repr(key),
                    meant=repr(meant),
                )
            )
        if key in known and settings.setdefault(key, _entry(line)).text() != line.value:
            _entry(line).fail("{place} is given twice, with different values")
    return settings


def _kind(lines: list[Line], settings: dict[str, Entry]) -> type[Level]:
    """As its mode says, which must suit its rows."""
    kind = Level
    if "mode" in settings:
        given = settings["mode"]
        kind = MODES.get(_mode(given.text())) or MODES[decode(Annotated[str, MODES], given)]
    if (width := _width_of(lines)) in (0, kind.width):
        return kind
    if width == WIDTH:
        at, why = next(line.at for line in lines if _says_coop(line)), _too_narrow()
    else:
        at = next(line.at for line in lines if line.is_row)
        why = _(
            "rows of 17 and 16 cells are for co-op: put the line {mode} above them",
            mode=repr(COOP_LINE),
        )
    raise BadFile(_("line {line}: {cause}", line=at, cause=why))


def _terms(settings: dict[str, Entry], goals: tuple[str, ...]) -> dict[str, Any]:
    terms = {key: decode(GOAL_TYPES[key], settings[key]) for key in GOAL_KEYS if key in settings}
    goal = terms.pop("goal", CLEAR)
    if goal not in goals:
        settings["goal"].fail(
            "{place} must be one of these in co-op: {goals}", goals=", ".join(goals)
        )
    for key in terms:
        if key not in GOALS[goal].settings:
            needed = next(name for name, kind in GOALS.items() if key in kind.settings)
            settings[key].fail("{place} needs the goal {goal}", goal=needed)
    return terms | {"goal": goal}


def parse(text: str, name: str = "Untitled", number: int = 0) -> Level:
    """`name` is for a file that gives none."""
    lines = list(_lines(text))
    settings = _read_settings(lines)
    kind = _kind(lines, settings)
    terms = _terms(settings, kind.goals)
    try:
        board = _board({line.at: line.value for line in lines if line.is_row}, kind, terms["goal"])
    except BadFile:
        unread = () if "goal" in settings else ("goal",)
        for line in lines:  # for the true cause
            if _hides_a_row(line) or (line.key in unread and _doubt(line)):
                raise BadFile(_("line {line}: {cause}", line=line.at, cause=_doubt(line))) from None
        raise
    if "name" in settings:
        name = unicodedata.normalize("NFC", settings["name"].text())
        if not 1 <= len(name) <= LONGEST_NAME:
            settings["name"].fail("{place} must have 1 to {most} characters", most=LONGEST_NAME)
    try:
        deal = clean_seed(settings["deal"].text() if "deal" in settings else name)
    except RuleError as error:
        settings.get("deal", Entry(None, _("the deal"))).fail(
            "{place} cannot be used: {cause}", cause=error
        )
    misses = settings["misses"].among(MISSES) if "misses" in settings else 5
    par = settings["par"].whole(0, MOST_PAR) if "par" in settings else 0
    try:
        rows = tuple(board.rows())
        return kind(deal, name, rows, misses, par, number, rules=_format(lines), **terms)
    except RuleError as error:  # the goal's own needs
        at = {line.key: line.at for line in lines if line.value}
        place = at.get("hand") or at.get("goal")
        raise BadFile(
            _("line {line}: {cause}", line=place, cause=error) if place else str(error)
        ) from None


def _unquoted(value: str) -> str:
    return value[1:-1].strip() if len(value) > 1 and value[0] == value[-1] == '"' else value


def _board(rows: dict[int, str], kind: type[Level], goal_name: str) -> Board:
    goal, width = GOALS[goal_name], kind.width
    if not rows:
        raise BadFile(_("there are no rows of bubbles"))
    lines, texts = list(rows), list(rows.values())
    while len(texts) > 1 and not texts[-1].strip("."):
        texts.pop()
    widths = (width, width - 1) if len(texts[0]) != width - 1 else (width - 1, width)
    for row, text in enumerate(texts):
        if unknown := [symbol for symbol in text if symbol not in SYMBOLS.values()]:
            pieces = SYMBOLS[goal.piece].strip(".") + SYMBOLS[ANCHOR] * (width == WIDE)
            known = " ".join(PLAIN + pieces)
            raise BadFile(
                _(
                    "line {line}: unknown symbol {symbol}; use {known}",
                    line=lines[row],
                    symbol=repr(unknown[0]),
                    known=known,
                )
            )
        if len(text) != widths[row % 2]:
            either = _("17 or 16") if width == WIDE else _("9 or 8")
            wanted = widths[row % 2] if row else either
            raise BadFile(
                _(
                    "line {line}: this row needs {wanted} cells, not {count}",
                    line=lines[row],
                    wanted=wanted,
                    count=len(text),
                )
            )
        if row == goal.most_rows:
            raise BadFile(
                _(
                    "line {line}: a level has at most {most} rows",
                    line=lines[row],
                    most=goal.most_rows,
                )
            )
    board = Board.from_rows(texts, goal.most_rows + 1, width)
    if found := kind.fault(board, goal_name):
        raise BadFile(_("line {line}: {cause}", line=lines[found[0]], cause=found[1]))
    return board


def _settings(level: Level) -> dict[str, str]:
    def plain(text: str) -> str:
        text = " ".join(text.splitlines())
        return f'"{text}"' if text.startswith(tuple(QUOTES)) or REMARK.search(text) else text

    values = (level.rules, plain(level.name), plain(level.seed), level.misses, level.par)
    settings = dict(zip(KEYS, values, strict=True))
    if level.width != WIDTH:  # its format is for an older game, which must refuse it
        first = {"format": MODE_FORMAT, "mode": level.mode}
        settings = first | settings | first
    if level.goal != CLEAR:
        settings |= {key: level.terms[key] for key in ("goal", *level.kind.settings)}
    return {key: f"{key}: {value}" for key, value in settings.items()}


def to_text(level: Level, over: str = "") -> str:
    """`over` is the file that it replaces, whose comments and other settings stay in place."""
    settings, rows = _settings(level), str(level.board()).split("\n")
    old = list(_lines(over.rstrip()))
    had_goals = any(line.key == "format" and line.value in ("2", "3") for line in old)
    if level.goal != CLEAR or had_goals or "mode" in settings:
        old = [line for line in old if line.key in settings or line.key not in GOAL_KEYS]
    if "mode" not in settings:  # in an older format, any other mode is the writer's own note
        has_modes = level.rules >= MODE_FORMAT
        old = [line for line in old if not (line.key == "mode" if has_modes else _says_coop(line))]
    written = [text for key, text in settings.items() if all(line.key != key for line in old)]
    last_row = max((line.at for line in old if line.is_row), default=0)
    for line in old:
        if line.key in settings:
            written.append(settings[line.key] + line.remark)
        elif not line.is_row:
            written.append(line.text)
        elif rows or line.remark:
            written.append(rows.pop(0) + line.remark if rows else line.remark.strip())
        if line.at == last_row:
            written, rows = written + rows, []
    return "\n".join([*written, *rows, ""])


def load(path: Path, number: int = 0) -> Level:
    stem = path.stem.encode(errors="replace").decode()[:LONGEST_NAME].strip()
    name = unicodedata.normalize("NFC", stem)[:LONGEST_NAME]
    try:
        return parse(read_text(path), name or "Untitled", number)
    except (OSError, BadFile) as error:
        raise BadFile(f"{path}: {cause(error)}") from None


def warnings_in(path: Path) -> list[str]:
    try:
        return warnings(read_text(path))
    except (OSError, BadFile):  # which `load` reports
        return []


def words(text: str) -> list[str]:
    """The letters and digits of a name, with their accents, for naming a file or a level."""
    text = unicodedata.normalize("NFC", text)
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
