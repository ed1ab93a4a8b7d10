"""What differs on the screen between a room's Versus and its co-op."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bubble_pop.flow.modes import MODES
from bubble_pop.language.words import N_, joined
from bubble_pop.net import messages
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.scenes.match.online_parts import Links, LinksAtLaunchers, LinksOnFields
from bubble_pop.scenes.match.title_cards import TitleCard, ready_go, round_cards
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.versus.results import OnlineResults
from bubble_pop.storage.profile import Run
from bubble_pop.view import names
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.widgets.basic import Widget


class Kind(NamedTuple):
    opening: Callable[[Any], list[TitleCard]]  # of a match; they last as long as its intro
    links: type[Links]
    results: Callable[[Stage, Run, Stakes, Widget, Rows, Seating, Sequence[int]], Results]
    again: Callable[[Match], str]  # the results' large button
    wants_more: str  # of one who has pressed it


def _round(match: Versus) -> list[TitleCard]:
    return round_cards(match.rounds_begun, match.rounds_begun == match.most_rounds)


def _title(match: Match) -> list[TitleCard]:
    setup = match.setup
    return [TitleCard(names.mode(setup.mode), joined(*names.details(setup)), 45), *ready_go()]


def _shared_results(
    stage: Stage, run: Run, stakes: Stakes, large: Widget, others: Rows, *unused: object
) -> Results:
    return MODES[run.match.setup.mode].results(stage, run, stakes, large, others)


VERSUS = Kind(
    _round, LinksOnFields, OnlineResults, lambda match: N_("Rematch"), N_("{name} wants a rematch")
)
COOP = Kind(
    _title,
    LinksAtLaunchers,
    _shared_results,
    lambda match: N_("Next level") if match.outcome == CLEARED else N_("Try again"),
    N_("{name} is ready"),
)


def kind_of(begin: messages.AnyBegin) -> Kind:
    return VERSUS if isinstance(begin, messages.Begin) else COOP
