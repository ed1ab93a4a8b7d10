"""The part of the tour that goes between an expedition's fights. It wins them without a shot."""

from collections.abc import Iterator

from driver import fire, pick, playing, to_results, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules.commands import CHOOSE, Command
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.offers import Offer, Option
from bubble_pop.rules.modes.expedition.pack import KINDS
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view import names

SETUP = ExpeditionSetup("tulip", "skip")


def _match(play: MatchScene) -> Expedition:
    assert isinstance(play.match, Expedition)
    return play.match


def _walk(match: Expedition, stops: int) -> None:
    """By the first way, with nothing done at any stop."""
    while len(match.path) < stops:
        onward = offers.paths(match.stop, match.route[len(match.path)]).options[0].stop
        assert onward
        match.path += (onward,)


def _offer(flow: Laptop, play: MatchScene, offer: Offer) -> None:
    _match(play).offers = (offer,)
    flow.stack.show(play)
    wait(flow)


def _visit(flow: Laptop, play: MatchScene, kind: str) -> None:
    match = _match(play)
    stop = next(one for floor in match.route for one in floor if one.kind == kind)
    match.path, match.offers = match.path[:1], (Offer(offers.PATH, (Option("on", stop=stop),)),)
    play.runner.send(Command(CHOOSE, choice="on"))
    flow.stack.show(play)
    wait(flow)


def _choices(flow: Laptop) -> Iterator[str]:
    play = playing(flow, SETUP)
    match = _match(play)
    carried = (SETUP.character, *list(CHARMS)[3::3])
    match.field.pack = match.pack._replace(
        hearts=2, coins=30, charms=carried, bag=KINDS + KINDS[:1]
    )
    for name, stops in (("start", 1), ("midway", 11)):
        _walk(match, stops)
        _offer(flow, play, offers.paths(match.stop, match.route[stops]))
        yield f"expedition-map-{name}"
    charms = (Option(key, charm=key) for key in ("spring", "torch", "dice"))
    _offer(flow, play, Offer(offers.PRIZE, (*charms, Option(offers.LEAVE, coins=10))))
    yield "expedition-prize"
    pick(flow, "Charms and bag")
    yield "expedition-pack"
    for kind in (route.SHOP, route.EVENT, route.REST):
        _visit(flow, play, kind)
        yield f"expedition-{kind}"
    pick(flow, "Upgrade")
    yield "expedition-upgrade"


def _ending(flow: Laptop, outcome: str, stops: int) -> None:
    play = playing(flow, SETUP)
    match = _match(play)
    fire(play, 0)
    match.settle()
    _walk(match, stops)
    match.field.pack = match.pack._replace(charms=(SETUP.character, *list(CHARMS)[: stops - 3]))
    match.finish(outcome)
    assert flow.stage.profile.playing
    flow.stage.profile.playing.save()
    play.on_over()
    to_results(flow)


def expedition(flow: Laptop) -> Iterator[str]:
    yield from _choices(flow)
    _ending(flow, LOST, 6)
    yield "expedition-lost"
    _ending(flow, CLEARED, 21)
    yield "expedition-won"
    pick(flow, "Expedition")
    yield "expedition-menu"
    pick(flow, names.depth(2))
    yield "expedition-depths"
    flow.stack.pop()
    for label, name in (("Past runs", "runs"), ("Collection", "collection")):
        pick(flow, label)
        yield f"expedition-{name}"
        flow.stack.pop()
