"""What an expedition's record needs for its fights."""

from collections.abc import Sequence

from bubble_pop.content.goal_texts import GOALS
from bubble_pop.flow.modes.mode import ShownRun
from bubble_pop.language.words import _
from bubble_pop.rules.events import Event, StopBegan
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.scenes.match.title_cards import TitleCard
from bubble_pop.view import tips as help_tips
from bubble_pop.view.hud.classic import Hud, Seating, Stakes


def hud(match: Expedition, stakes: Stakes, seating: Seating) -> Hud:
    from bubble_pop.view.hud.expedition import ExpeditionHud

    return ExpeditionHud(match, stakes, seating)


def _card(goal: str) -> TitleCard:
    return TitleCard(_(GOALS[goal].name), _(GOALS[goal].order), 70, in_play=True)


def opening(setup: ExpeditionSetup, date: str) -> list[TitleCard]:
    return [_card("clear")]


def cards_in_play(match: Expedition, happened: list[Event]) -> list[TitleCard]:
    return [_card(match.goal.name)] if StopBegan(0) in happened else []


def add_parts(game: ShownRun, match: Expedition) -> None:
    pass


def tips(setup: ExpeditionSetup) -> Sequence[help_tips.Tip]:
    return help_tips.CLASSIC
