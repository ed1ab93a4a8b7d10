"""What an expedition's record needs for its fights. A launch does without their parts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bubble_pop.content.goal_texts import GOALS
from bubble_pop.language.words import _, joined
from bubble_pop.rules.events import Event, StopBegan
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import STAR
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.scenes import prompts
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.match.title_cards import TitleCard, survey
from bubble_pop.scenes.scene import Action
from bubble_pop.view import tips as help_tips
from bubble_pop.view.hud.classic import Hud, Seating, Stakes
from bubble_pop.view.hud.expedition.whereabouts import act_words, stop_words

SPECIALS = prompts.SpecialsPage(prompts.SPECIALS | {STAR: help_tips.BAG_STAR}, help_tips.BAG[1])

if TYPE_CHECKING:  # a launch does without these
    from bubble_pop.scenes.match.follower import Follower
    from bubble_pop.scenes.match.replay_controls import ReplayControls


def hud(match: Expedition, stakes: Stakes, seating: Seating) -> Hud:
    """For the fight that the match is at."""
    from bubble_pop.view.boss.expedition_hud import ExpeditionBossHud
    from bubble_pop.view.hud.expedition.hud import ExpeditionHud

    kind = ExpeditionBossHud if match.goal.name == route.BOSS else ExpeditionHud
    return kind(match, stakes, seating)


def _cards(match: Expedition) -> list[TitleCard]:
    """A boss has its entrance instead, and the map has named any later act."""
    stop, order = match.stop, GOALS[match.goal.name].order
    if stop.kind == route.BOSS:
        return []
    act = [] if stop.floor or stop.act else [TitleCard(act_words(stop), ticks=45)]
    pan = [] if match.goal.has_ceiling else [survey(match.goal.drawing.depth())]
    line = joined(stop_words(stop), _("Hard field") if stop.kind == route.ELITE else "")
    return [*act, *pan, TitleCard(_(order), line, 65)]


def opening(setup: ExpeditionSetup, date: str) -> list[TitleCard]:
    return _cards(Expedition(setup))


def cards_in_play(match: Expedition, happened: list[Event]) -> list[TitleCard]:
    return _cards(match) if StopBegan(0) in happened else []


def tips(setup: ExpeditionSetup) -> Sequence[help_tips.Tip]:
    return help_tips.EXPEDITION


def add_show(scene: MatchScene, opens: bool) -> None:
    from bubble_pop.scenes.match.expedition.charm_tips import CharmTips
    from bubble_pop.scenes.match.expedition.retelling import Retelling
    from bubble_pop.scenes.match.expedition.stop_finale import StopFinale
    from bubble_pop.scenes.match.expedition.stops import Stops
    from bubble_pop.scenes.match.expedition.wounds import Wounds

    Stops(scene)
    Wounds(scene)
    CharmTips(scene)
    if isinstance(scene.runner, ReplayRunner):
        Retelling(scene, scene.runner)
    else:
        StopFinale(scene)


def replay_controls(scene: MatchScene, runner: ReplayRunner, on_menu: Action) -> "ReplayControls":
    from bubble_pop.scenes.match.expedition.stop_bar import StopBar

    return StopBar(scene, runner, on_menu)


def follow_friend(follower: "Follower", replay: Replay) -> None:
    from bubble_pop.scenes.match.expedition.friend import Friend

    Friend(follower, replay)
