"""What a run opens with, and what a finished one leads to."""

import dataclasses

from bubble_pop.content import campaign_route
from bubble_pop.content.goal_texts import GOALS
from bubble_pop.content.seeds import random_seed
from bubble_pop.language.words import _, joined
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.goals.tower import Tower
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.ladder import RUNGS, LadderSetup, climb
from bubble_pop.rules.modes.versus.match import WON
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.setup import COLOR_COUNTS, DIFFICULTIES, AnySetup, Setup
from bubble_pop.scenes.match.title_cards import (
    TitleCard,
    greeting,
    hello,
    ready_go,
    round_cards,
    stage_card,
    survey,
)
from bubble_pop.storage import campaign_levels, records
from bubble_pop.view import names


def opening(setup: AnySetup, date: str = "") -> list[TitleCard]:
    if isinstance(setup, Level):
        title, *name = names.details(setup)
        return [*_chapter(setup), TitleCard(title, joined(*name), 50), *_goal(setup)]
    if isinstance(setup, EndlessSetup):
        return [stage_card(1), *ready_go()]
    if isinstance(setup, LadderSetup):
        title = _("The final rival") if setup.rung == RUNGS[-1] else names.rung(setup.rung)
        return [
            TitleCard(title, _("Chain reactions!") * setup.chains),
            greeting(setup),
            *round_cards(1),
        ]
    if isinstance(setup, VersusSetup):
        return [greeting(setup), *round_cards(1)]
    return [TitleCard(_("Daily"), setup.seed)] if records.is_daily(setup, date) else []


def _chapter(level: Level) -> list[TitleCard]:
    return [
        TitleCard(_("Chapter {number}", number=count), _(chapter.name), 80)
        for count, chapter in enumerate(campaign_route.CHAPTERS, 1)
        if level.number == chapter.path[0] and campaign_levels.holds(level)
    ]


def _goal(level: Level) -> list[TitleCard]:
    if level.goal == CLEAR:
        return ready_go()
    order = TitleCard(_(GOALS[level.goal].name), _(GOALS[level.goal].order), 70)
    first = {Tower.name: [survey(len(level.rows))], Boss.name: [hello(level.boss)]}
    return [*first.get(level.goal, ()), order, *(ready_go() if level.kind.has_clock else ())]


def next_field(setup: AnySetup) -> list[TitleCard]:
    return [TitleCard(_("Next field"), joined(*names.details(setup)))]


def challenger() -> TitleCard:
    return TitleCard(_("A challenger!"), ticks=70, needs_players=False)


def afresh(setup: AnySetup) -> AnySetup:
    """The same game on new boards, by today's rules."""
    return dataclasses.replace(setup, seed=random_seed(), rules=setup.latest_rules)


def next_rival(match: Match) -> LadderSetup | None:
    """If this one has been beaten, and was not the last."""
    setup = match.setup
    if isinstance(setup, LadderSetup) and match.outcome == WON and setup.rung < RUNGS[-1]:
        return climb(random_seed(), setup.opponent, setup.rung + 1, setup.character(0))
    return None


def tops_the_ladder(match: Match) -> bool:
    return isinstance(match.setup, LadderSetup) and match.outcome == WON and not next_rival(match)


def harder(setup: Setup) -> Setup:
    """A colour more and a step in difficulty take turns, up to the hardest."""
    difficulty, colors = DIFFICULTIES.index(setup.difficulty), COLOR_COUNTS.index(setup.colors)
    if colors <= difficulty or setup.difficulty == DIFFICULTIES[-1]:
        colors = min(colors + 1, len(COLOR_COUNTS) - 1)
    else:
        difficulty += 1
    return Setup(random_seed(), DIFFICULTIES[difficulty], COLOR_COUNTS[colors])


def much_harder(setup: Setup) -> Setup:
    """On a cabinet, where a fair player's credit should last about three minutes."""
    difficulty = DIFFICULTIES[min(DIFFICULTIES.index(setup.difficulty) + 1, len(DIFFICULTIES) - 1)]
    return Setup(random_seed(), difficulty, min(setup.colors + 2, COLOR_COUNTS[-1]))
