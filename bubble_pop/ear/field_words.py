"""A field in words: its landings, its cells and groups, the bubbles in hand and the danger."""

from collections.abc import Sequence

from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.ear.landings import Landing, Outcome
from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.field import Field
from bubble_pop.rules.flood import groups_on
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.boss_attacks import middle_of
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.rules.goals.rescue import Rescue
from bubble_pop.rules.goals.tower import Tower
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.specials import BOSS, CREATURE, MOST_COLORS, STONE
from bubble_pop.view.shot_words import path, place

MOST_PLACES = 5  # in one list


def places(field: Field, cells: Sequence[int]) -> str:
    """The lowest first, which are the nearest."""
    named = [place(field, cell) for cell in sorted(cells, reverse=True)]
    more = len(named) - MOST_PLACES
    return "; ".join(
        [*named[:MOST_PLACES], *([_("and {count} more", count=more)] if more > 0 else [])]
    )


def group(field: Field, cell: int) -> list[int]:
    """A special stands alone, but a boss is one."""
    board = field.board
    if MOST_COLORS < board.cells[cell] != BOSS:
        return [cell]
    return [int(one) for one in groups_on(board.grid, board.cells, cell).nonzero()[0]]


def several(count: int, value: int) -> str:
    name = bubble_name(value)
    return _("{count} {color}", count=count, color=name) if value <= MOST_COLORS else name


def touching(field: Field, cell: int, counted: bool) -> list[str]:
    """Its own colour if it joins any, or else all that it rests against; and any special."""
    cells, color = field.board.cells, field.launcher.in_hand
    around = [other for other in field.board.grid.neighbours[cell] if cells[other]]
    own = {at for other in around if cells[other] == color for at in group(field, other)}
    values, said = [int(cells[other]) for other in around], []
    if own and counted and color <= MOST_COLORS:
        said = [_("joins {bubbles}", bubbles=several(len(own), color))]
        values = [value for value in values if value > STONE]
    if values:
        said.append(_("touches {bubbles}", bubbles=", ".join(map(bubble_name, sorted({*values})))))
    return said or [_("touches no bubble")]


def foreseen(outcome: Outcome) -> list[str]:
    freed = ngettext("frees {count} firefly", "frees {count} fireflies", outcome.freed)
    said = (
        (outcome.matched, _("pops {count}", count=outcome.matched)),
        (outcome.dropped, _("drops {count}", count=outcome.dropped)),
        (outcome.freed, freed),
        (outcome.damage, _("hurts the boss by {count}", count=outcome.damage)),
        (outcome.wins, _("wins")),
        (outcome.crosses, _("crosses the line!")),
    )
    return [words for is_so, words in said if is_so]


def charms(outcome: Outcome) -> list[str]:
    return [_(EVERY_CHARM[key].name) for key in outcome.charms]


def landing(field: Field, one: Landing, whole: bool) -> str:
    """What matters most comes early, since the next step cuts it off."""
    shot, outcome, _result = one
    if shot.cell is None:
        return joined(path(shot), _("crosses the line!"))
    result = [*foreseen(outcome), *charms(outcome)] if whole else []
    return joined(path(shot), *touching(field, shot.cell, whole), *result, place(field, shot.cell))


def marked(match: Match) -> list[int]:
    """For a boss's next attack."""
    threat = match.goal.threat if isinstance(match.goal, Boss) else None
    return [change.cell for change in threat or () if change.was != BOSS]


def cell(match: Match, field: Field, at: int) -> str:
    value, size = int(field.board.cells[at]), len(group(field, at))
    company = _("in a group of {count}", count=size) if value <= MOST_COLORS and size > 1 else ""
    mark = _("marked by the boss") if at in marked(match) else ""
    return joined(bubble_name(value), company, mark, place(field, at))


def whole_group(field: Field, cells: list[int], in_reach: bool) -> str:
    board = field.board.copy()
    value, board.cells[cells] = int(board.cells[cells[0]]), EMPTY
    hanging = int(board.orphans().sum())
    return joined(
        several(len(cells), value),
        _("holds up {count}", count=hanging) if hanging else "",
        _("in reach") if in_reach else _("covered"),
        place(field, cells[-1]),
    )


def in_hand(match: Match, field: Field) -> str:
    launcher = field.launcher
    if not launcher.in_hand:
        return ""
    following = [launcher.in_cup]
    if isinstance(match.goal, Puzzle):
        following = match.goal.hand(field)[1:]
    held = _("You hold {bubble}", bubble=bubble_name(launcher.in_hand))
    if not following:
        return joined(held, _("your last"))
    return joined(held, _("then {bubbles}", bubbles=", ".join(map(bubble_name, following))))


def saved(field: Field) -> str:
    waiting = field.launcher.saved[field.launcher.loaded :]
    return _("Saved: {bubbles}", bubbles=", ".join(map(bubble_name, waiting))) if waiting else ""


def room(field: Field) -> str:
    spare = max(0, field.rows_to_spare())
    return ngettext("{count} empty row above the line", "{count} empty rows above the line", spare)


def shots_left(match: Match, field: Field) -> str:
    left = match.goal.most_shots - field.shots
    is_tower = isinstance(match.goal, Tower)
    return ngettext("{count} shot left", "{count} shots left", left) if is_tower else ""


def misses_left(field: Field) -> str:
    if not field.allowance:
        return ""
    return ngettext(
        "The ceiling drops after {count} miss",
        "The ceiling drops after {count} misses",
        field.misses_left,
    )


def marks(match: Match, field: Field) -> str:
    if not (isinstance(match.goal, Boss) and (cells := marked(match))):
        return ""
    becomes = {change.becomes for change in match.goal.threat or () if change.cell in cells}
    where, into = places(field, cells), ", ".join(map(bubble_name, sorted(becomes)))
    return _("After your next shot, these become {bubbles}: {places}", bubbles=into, places=where)


def danger(match: Match, field: Field) -> list[str]:
    filled = field.board.cells.nonzero()[0].tolist()
    lowest = _("Lowest bubble: {place}", place=place(field, filled[-1])) if filled else ""
    return [room(field), misses_left(field), shots_left(match, field), lowest, marks(match, field)]


def boss(field: Field) -> str:
    middle = middle_of(field.board)
    return "" if middle is None else _("The boss sits around {place}", place=place(field, middle))


def targets(match: Match, field: Field) -> str:
    """Where the boss or the fireflies are."""
    if not isinstance(match.goal, Rescue):
        return boss(field)
    cells = (field.board.cells == CREATURE).nonzero()[0].tolist()
    higher = match.goal.left(field) - len(cells)
    found = places(field, cells), _("{count} in rows to come", count=higher) if higher else ""
    return _("Fireflies: {places}", places="; ".join(filter(None, found)))
