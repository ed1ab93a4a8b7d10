"""The settings of Versus that a room has too, each with what it does."""

from collections.abc import Callable
from functools import partial

from bubble_pop.language.words import N_, _
from bubble_pop.rules.modes.versus.line_up import SPLITS
from bubble_pop.rules.modes.versus.setup import RACE, RULES, SURVIVAL
from bubble_pop.view import names
from bubble_pop.view.widgets.explained_choice import ExplainedChoice

RULE_LINES = {
    SURVIVAL: N_("Fields refill. The last one standing wins"),
    RACE: N_("The first to clear a field wins"),
}


def teams_choice(players: int, chosen: str, choose: Callable[[str], object]) -> ExplainedChoice:
    splits = [name for name, sides in SPLITS.items() if players in sides]
    line = _("Teammates win together") if splits[1:] else _("Teams need three or four players")
    chosen = chosen if chosen in splits else splits[0]
    return ExplainedChoice(_("Teams"), line, splits, chosen, choose, partial(names.sides, players))


def rule_choice(chosen: str, choose: Callable[[str], object]) -> ExplainedChoice:
    return ExplainedChoice(_("Rule"), _(RULE_LINES[chosen]), RULES, chosen, choose)


def chains_choice(chosen: bool, choose: Callable[[bool], object]) -> ExplainedChoice:
    line = _("Dropped bubbles fly back up and pop pairs")
    return ExplainedChoice(_("Chains"), line, (False, True), chosen, choose)
