"""An expedition's fights, for the tour."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from driver import fire, playing, setting_up, wait

from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.flow import match_scenes
from bubble_pop.flow.laptop.challenges import ChallengeFlow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.flow.modes import MODES
from bubble_pop.rules.challenge import Challenge
from bubble_pop.rules.commands import CHOOSE, FIRE, Command
from bubble_pop.rules.events import Charmed, Event
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.offers import PATH, Offer, Option
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, STAR
from bubble_pop.scenes.match.replay_controls import ReplayControls
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.hud.classic import Stakes

SETUP = ExpeditionSetup("tour", "pinch")
AIMS = range(-680, 681, 80)
BANK = ("drill", "spring", "boomerang", "mirror", "piggy")
WELL_STOCKED = {"bag": (BOMB, BOMB, RAINBOW, LIGHTNING, STAR), "upgrades": (BOMB, BOMB, STAR)}


def fight(
    flow: Laptop, what: str, charms: tuple[str, ...] = (), act: int = 0, **pack: Any
) -> tuple[MatchScene, Expedition]:
    """A stop with this goal or boss, at its cards. It is not saved: no replay could get there."""
    match = Expedition(SETUP)
    play = match_scenes.played(flow.stage, match, Stakes(), [], flow.go_home, flow.go_home)
    MODES[SETUP.mode].add_choices(flow.stack, play, match)
    flow.add_lessons(play)
    flow.stack.show(play)
    kind, floor = (route.FIELD, 2) if what in route.GOALS else (route.BOSS, len(route.FLOORS) + 1)
    stop = route.Stop(act, floor, route.MIDDLE, kind, what, (route.MIDDLE,))
    match.field.pack = match.pack._replace(charms=(SETUP.character, *charms), **pack)
    match.path = tuple(first for first, *_others in match.route if first[:2] < stop[:2])
    match.offers = (Offer(PATH, (Option("on", stop=stop),)),)
    play.runner.send(Command(CHOOSE, choice="on"))
    return play, match


def until_free(flow: Laptop, play: MatchScene) -> None:
    while play.held or play.match.flying:
        flow.tick()
    flow.tick()


@setting_up()
def aim_for(match: Expedition, worth: Callable[[list[Event]], float]) -> int:
    def tried(aim: int) -> float:
        twin = match.fork()
        return worth(twin.send(Command(FIRE, aim)) + twin.settle())

    return max(AIMS, key=tried)


def charms_fired(happened: list[Event]) -> int:
    return sum(isinstance(event, Charmed) for event in happened)


def land(flow: Laptop, play: MatchScene, aim: int) -> None:
    fire(play, aim)
    while play.match.flying:
        flow.tick()


def lose_a_heart(flow: Laptop, play: MatchScene, match: Expedition) -> None:
    hearts = match.pack.hearts
    while match.pack.hearts == hearts:
        until_free(flow, play)
        land(flow, play, 0)


def _played(flow: Laptop) -> Iterator[str]:
    charms = (*BANK, *[key for key in CHARMS if key not in BANK][-11:])
    play, match = fight(flow, "tuck", charms, 1, most_hearts=7, coins=145, **WELL_STOCKED)
    until_free(flow, play)
    land(flow, play, aim_for(match, charms_fired))
    wait(flow, 70)
    yield "expedition-charms"
    play, match = fight(flow, "rescue", act=1)
    lose_a_heart(flow, play, match)
    wait(flow, 50)
    yield "expedition-wound"
    flow.help(SETUP)
    wait(flow)
    yield "help-expedition"


@cache
@setting_up()
def short_run(stops: int = 2) -> Replay:
    """The bot's, given up after a few shots of the first fight from that stop on."""
    match = Expedition(SETUP)
    bot = Explorer(match)
    while not match.over and (len(match.path) < stops or match.offer or match.field.shots < 2):
        bot.play()
    match.end()
    return Replay.of(match)


def _watched(flow: Laptop) -> Iterator[str]:
    replay = short_run()
    flow.go_home()
    flow.watch(replay)
    controls = playing(flow).part(ReplayControls)
    choices = [at for at, move in enumerate(replay.moves, 1) if move.command.verb == CHOOSE]
    controls.seek(choices[0])
    wait(flow)
    yield "expedition-replay"
    ChallengeFlow(flow, Challenge.of(replay)).offer().on_play()
    wait(flow)
    until_free(flow, playing(flow))
    yield "expedition-ghost"


def fights(flow: Laptop) -> Iterator[str]:
    yield from _played(flow)
    yield from _watched(flow)
