"""An expedition's fights, for the tour."""

from collections.abc import Callable, Iterator
from functools import cache

from driver import fire, playing, wait

from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.flow.laptop.challenges import ChallengeFlow
from bubble_pop.flow.laptop.laptop import Laptop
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

SETUP = ExpeditionSetup("tour", "pinch")
AIMS = range(-680, 681, 80)
BANK = ("drill", "spring", "boomerang", "mirror", "piggy")
WELL_STOCKED = {"bag": (BOMB, BOMB, RAINBOW, LIGHTNING, STAR), "upgrades": (BOMB, BOMB, STAR)}


def travel(match: Expedition, stop: route.Stop, **pack: object) -> Command:
    """Makes a stop the next one, with this in the pack. No replay could follow it there."""
    match.field.pack = match.pack._replace(**pack)  # type: ignore[arg-type]
    floors = [floor[0] for floor in match.route]
    match.path = tuple(one for one in floors if one[:2] < stop[:2])
    match.offers = (Offer(PATH, (Option("on", stop=stop),)),)
    return Command(CHOOSE, choice="on")


def fight(
    flow: Laptop, what: str, charms: tuple[str, ...] = (), act: int = 0, **pack: object
) -> tuple[MatchScene, Expedition]:
    """At the start of a stop with this goal or boss, before its cards."""
    play = playing(flow, SETUP)
    match: Expedition = play.match  # type: ignore[assignment]
    kind, floor = (route.FIELD, 2) if what in route.GOALS else (route.BOSS, len(route.FLOORS) + 1)
    stop = route.Stop(act, floor, route.MIDDLE, kind, what, (route.MIDDLE,))
    play.runner.send(travel(match, stop, charms=(SETUP.character, *charms), **pack))
    return play, match


def until_free(flow: Laptop, play: MatchScene) -> None:
    while play.held or play.match.flying:
        flow.tick()
    flow.tick()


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
    play, match = fight(flow, "clear", BANK, 1, **WELL_STOCKED)
    yield "expedition-card"
    until_free(flow, play)
    land(flow, play, aim_for(match, charms_fired))
    wait(flow, 70)
    yield "expedition-charms"
    play, match = fight(flow, "tuck", tuple(CHARMS)[-16:], 1, most_hearts=7, coins=145)
    until_free(flow, play)
    yield "expedition-boss"
    lose_a_heart(flow, play, match)
    wait(flow, 50)
    yield "expedition-wound"
    flow.help(SETUP)
    wait(flow)
    yield "help-expedition"


@cache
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
