"""What a run opens with, and what a finished one leads to."""

import dataclasses

from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.endless import Marathon
from bubble_pop.rules.modes.versus import Duel
from bubble_pop.rules.setup import COLOR_COUNTS, DIFFICULTIES, Challenge, Setup
from bubble_pop.scenes.match.ceremony import Card, ready_go, round_cards, stage_card
from bubble_pop.seeds import random_seed
from bubble_pop.storage import campaign, recording, records
from bubble_pop.view import names
from bubble_pop.words import _, joined


def opening(setup: Challenge) -> list[Card]:
    if isinstance(setup, Level):
        title, *name = names.details(setup)
        return [*_chapter(setup), Card(title, joined(*name), 50), *ready_go()]
    if isinstance(setup, Marathon):
        return [stage_card(1), *ready_go()]
    if isinstance(setup, Duel):
        return round_cards(1)
    return [Card(_("Daily"), setup.seed)] if records.is_daily(setup, recording.today()) else []


def _chapter(level: Level) -> list[Card]:
    chapter, place = divmod(level.number - 1, campaign.CHAPTER_LENGTH)
    if place or not campaign.holds(level):
        return []
    return [Card(_("Chapter {number}", number=chapter + 1), _(campaign.CHAPTERS[chapter]), 80)]


def next_field(setup: Challenge) -> list[Card]:
    return [Card(_("Next field"), joined(*names.details(setup)))]


def challenger() -> Card:
    return Card(_("A challenger!"), ticks=70, needs_players=False)


def afresh(setup: Challenge) -> Challenge:
    """The same game on new boards."""
    return dataclasses.replace(setup, seed=random_seed())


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
