"""The part of the tour between an expedition's fights, which the bot plays out of sight."""

from collections.abc import Iterator

from driver import pick, playing, setting_up, to_results, wait

from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules.commands import CHOOSE, Command
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.view import names

SETUP = ExpeditionSetup("fern", "skip", pool=24)
SIGHTS = (offers.PRIZE, offers.PATH, route.EVENT, route.SHOP, route.REST, offers.UPGRADE)


@setting_up()
def play_until(match: Expedition, *kinds: str) -> str:
    """It makes for any of these kinds of choice, and gives the one that it has come to."""
    explorer = Explorer(match, shake=0)
    while not (match.offer and match.offer.kind in kinds):
        assert not match.over, f"the bot came to none of {kinds}"
        for option in match.offer.options if match.offer else ():
            leads_to = option.stop.kind if option.stop else option.then
            if leads_to in kinds and option.possible(match.pack):
                match.send(Command(CHOOSE, choice=option.key))
                break
        else:
            explorer.play()
    return match.offer.kind


@setting_up()
def lose(match: Expedition) -> None:
    explorer = Explorer(match)
    while not match.over:
        explorer.play() if match.offer else match.shoot(0)


def expedition(flow: Laptop) -> Iterator[str]:
    run, unseen = flow.stage.profile.begin(match := Expedition(SETUP)), list(SIGHTS)
    while unseen:
        unseen.remove(kind := play_until(match, *unseen))
        flow.show_run(run)
        wait(flow)
        yield f"expedition-{kind}"
    pick(flow, "Charms and bag")
    yield "expedition-pack"
    lose(match)
    flow.show_run(run)
    run.save()
    playing(flow).end()
    to_results(flow)
    yield "expedition-results"
    pick(flow, "Expedition")
    yield "expedition-menu"
    doors = {"depths": names.depth(1), "runs": "Past runs", "collection": "Collection"}
    for name, label in doors.items():
        pick(flow, label)
        yield f"expedition-{name}"
        flow.stack.pop()
