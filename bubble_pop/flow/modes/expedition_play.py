"""What an expedition's record needs for its fights."""

from collections.abc import Sequence

from bubble_pop.content.goal_texts import GOALS
from bubble_pop.language.words import _, joined
from bubble_pop.rules.events import Event, StopBegan
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.scenes.match.title_cards import TitleCard, survey
from bubble_pop.view import tips as help_tips
from bubble_pop.view.hud.classic import Hud, Seating, Stakes
from bubble_pop.view.hud.expedition.whereabouts import act_words, stop_words


def hud(match: Expedition, stakes: Stakes, seating: Seating) -> Hud:
    """For the fight that the match is at."""
    from bubble_pop.view.boss.expedition_hud import ExpeditionBossHud
    from bubble_pop.view.hud.expedition.hud import ExpeditionHud

    kind = ExpeditionBossHud if match.goal.name == route.BOSS else ExpeditionHud
    return kind(match, stakes, seating)


def _cards(match: Expedition) -> list[TitleCard]:
    stop, order = match.stop, GOALS[match.goal.name].order
    act = [] if stop.floor else [TitleCard(act_words(stop), ticks=45)]
    pan = [] if match.goal.has_ceiling else [survey(match.goal.drawing.depth())]
    line = joined(stop_words(stop), _("Hard field") if stop.kind == route.ELITE else "")
    return [*act, *pan, TitleCard(_(order), line, 65)]


def opening(setup: ExpeditionSetup, date: str) -> list[TitleCard]:
    return _cards(Expedition(setup))


def cards_in_play(match: Expedition, happened: list[Event]) -> list[TitleCard]:
    return _cards(match) if StopBegan(0) in happened else []


def tips(setup: ExpeditionSetup) -> Sequence[help_tips.Tip]:
    return help_tips.EXPEDITION
