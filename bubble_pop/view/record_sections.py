"""How Records is divided, and the tables that a mode's bests are laid out in."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import product, starmap
from typing import NamedTuple

from bubble_pop.language.words import N_, _, joined
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.ladder import climb, rival
from bubble_pop.rules.modes.versus.setup import HERO, PLAYERS, RULES, RUNGS, STRENGTHS, VersusSetup
from bubble_pop.rules.setup import COLOR_COUNTS, DIFFICULTIES, Setup
from bubble_pop.storage import records
from bubble_pop.view import looks, names
from bubble_pop.view.widgets.poster import Look
from bubble_pop.view.widgets.record_table import Header, Table
from bubble_pop.view.widgets.tile import Emblem

DAILY, OWN, CAMPAIGN, PUZZLES, OTHER = "daily", "own", "campaign", "puzzles", "other"
EXPEDITION, COOP = "expedition", "coop"
LISTED = (OWN, CAMPAIGN, PUZZLES, EXPEDITION, COOP)  # whose keys need fit no table
ANY_SEED = "any"  # a key holds none


def _rows_of_bubbles(rows: int, across: int) -> Emblem:
    return [
        (f"bubble/{1 + (col // 2 + 2 * row) % 5}", 1, x, (row - (rows - 1) / 2) * 0.87)
        for row in range(rows)
        for col in range(across - row % 2)
        for x in [col - (across - 1 - row % 2) / 2]
    ]


def _colors(count: int) -> Header:
    lines = [range(1, count - count // 2 + 1), range(count - count // 2 + 1, count + 1)]
    emblem = [
        (f"bubble/{color}", 1, at - (len(line) - 1) / 2, y)
        for line, y in zip(lines, (-0.48, 0.48), strict=True)
        for at, color in enumerate(line)
    ]
    return Header(names.colors(count), emblem)


def _settings(values: Sequence[str]) -> list[Header]:
    return [Header(names.setting(value)) for value in values]


def _classic() -> list[Table]:
    keys = [[Setup(ANY_SEED, level, n).key for level in DIFFICULTIES] for n in COLOR_COUNTS]
    return [Table("", _settings(DIFFICULTIES), [*map(_colors, COLOR_COUNTS)], keys)]


def _endless() -> list[Table]:
    lines = [
        Header(names.setting(level), _rows_of_bubbles(2 + at, 5))
        for at, level in enumerate(DIFFICULTIES)
    ]
    keys = [[EndlessSetup(ANY_SEED, level).key] for level in DIFFICULTIES]
    return [Table("", [Header("")], lines, keys)]


def _versus() -> list[Table]:
    def table(rule: str, players: int, chains: bool) -> Table:
        duel = partial(VersusSetup, ANY_SEED, players=players, chains=chains, rule=rule)
        keys = [[duel(who, n).key for who in STRENGTHS] for n in COLOR_COUNTS]
        caption = joined(names.setting(rule), names.players(players), _("Chains") * chains)
        return Table(caption, _settings(STRENGTHS), [*map(_colors, COLOR_COUNTS)], keys)

    return list(starmap(table, product(RULES, PLAYERS, (False, True))))


def _ladder() -> list[Table]:
    rivals = [rival(rung, HERO) for rung in RUNGS]
    lines = [Header(names.character(who), ((f"face/{who}", 1, 0, 0),)) for who in rivals]

    def table(rule: str) -> Table:
        keys = [[climb(ANY_SEED, one, at, rule=rule).key for one in DIFFICULTIES] for at in RUNGS]
        return Table(names.setting(rule), _settings(DIFFICULTIES), lines, keys)

    return list(map(table, RULES))


class Section(NamedTuple):
    name: str
    tables: Callable[[], list[Table]] | None = None  # without them, its bests are a list


SECTIONS = {
    "classic": Section(N_("Classic"), _classic),
    DAILY: Section(N_("Daily")),
    "endless": Section(N_("Endless"), _endless),
    PUZZLES: Section(N_("Puzzles")),
    EXPEDITION: Section(N_("Expedition")),
    "versus": Section(N_("Versus"), _versus),
    "ladder": Section(N_("Ladder"), _ladder),
    COOP: Section(N_("Co-op")),
    OWN: Section(N_("My levels")),
    CAMPAIGN: Section(N_("Campaign")),
    OTHER: Section(N_("Other records")),
}


def look_of(section: str) -> Look:
    others = {DAILY: looks.DAILY, OWN: looks.CREATE._replace(hue="gold")}
    return (looks.MODES | others).get(section, looks.RECORDS)


def section_of(key: str) -> str:
    """Co-op's Endless is filed with its levels."""
    mode = key.partition("/")[0]
    return OWN if records.is_of_own_level(key) else COOP if mode == "coop-endless" else mode


def _all_tables(section: str) -> list[Table]:
    make = SECTIONS[section].tables
    plain = make() if make else []
    return [*plain, *(table.assisted() for table in plain)]


def tables(section: str, keys: Collection[str]) -> list[Table]:
    """Those that hold one of these bests; or else the first, empty."""
    every = _all_tables(section)
    used = [one for one in every if any(key in keys for line in one.keys for key in line)]
    return used or every[:1]


def filed(keys: Collection[str]) -> dict[str, list[str]]:
    """Each key in one section. OTHER has those of unknown modes, and those that fit no table."""
    fitting = {
        key for name in SECTIONS for one in _all_tables(name) for line in one.keys for key in line
    }
    found: dict[str, list[str]] = {name: [] for name in SECTIONS}
    for key in sorted(keys):
        name = section_of(key)
        found[name if key in fitting or name in LISTED else OTHER].append(key)
    return found
