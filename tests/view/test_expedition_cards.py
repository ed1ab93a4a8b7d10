"""Every charm, event and depth on its card, beyond the few that the tour comes across."""

from contextlib import closing
from dataclasses import replace

import pytest
import tour
from driver import wait
from tour_expedition import SETUP

from bubble_pop.backend.pygame import desktop
from bubble_pop.language import catalogues
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.depths import DEPTHS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.offers import Offer, Option
from bubble_pop.rules.modes.expedition.pack import KINDS
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.storage.expeditions import Journal
from tests.view.test_screens import SMALLEST, Proofs


def choices(match):
    """Each with the pack that it meets: a poor one, or a very full one."""
    poor = match.pack._replace(hearts=1, coins=0, bag=KINDS[:1], upgrades=KINDS[:1] * 2)
    held = (SETUP.character, *list(CHARMS)[10:])
    rich = poor._replace(hearts=9, most_hearts=9, coins=999, charms=held, bag=KINDS * 3)
    wares, keys = match._wares, list(CHARMS)
    for at in range(0, len(keys), 2):
        charms = [Option(key, charm=key) for key in keys[at : at + 3]]
        yield rich, Offer(offers.PRIZE, (*charms, Option(offers.LEAVE, coins=10)))
        for_sale = (one._replace(coins=-50) for one in charms[:2])
        yield rich, Offer(route.SHOP, (*for_sale, *offers.shop(wares()).options[2:]))
    for pack in (poor, rich):
        yield from ((pack, make(wares())) for make in (offers.shop, offers.rest))
        yield pack, offers.prizes(wares(), match.route[-1][0])[1]
        for key in offers.EVENTS:
            yield pack, offers.event(wares(), tuple(set(offers.EVENTS) - {key}))
    yield from ((rich, offers.which_kind(job, rich)) for job in (offers.UPGRADE, offers.THIN))
    for passed, floor in enumerate(match.route[1:], 1):
        match.path = tuple(one[len(one) // 2] for one in match.route[:passed])
        yield rich, Offer(offers.PATH, tuple(Option(str(one.lane), stop=one) for one in floor))


def each_exhibit(flow, name):
    for widget in flow.stack.scene.widgets:
        flow.stack.scene.focus_on(widget)
        yield name


def screens(flow):
    run = flow.stage.profile.begin(match := Expedition(SETUP))
    match.shoot(0)
    for pack, offer in choices(match):
        match.field.pack, match.offers = pack, (offer,)
        play = flow.show_run(run).scene
        wait(flow, 2)
        yield f"{offer.kind} {offer.event}"
    flow.stack.scene.on_pack()
    yield from each_exhibit(flow, "pack")
    match.path = tuple(floor[0] for floor in match.route)
    match.finish(CLEARED)
    run.save()
    play.on_over()
    wait(flow, 130)
    yield "won"
    flow.stack.show(menu := flow.mode_menu("expedition"))
    menu.on_past_runs()
    yield "past runs"
    flow.stack.pop()
    menu.on_collection()
    yield from each_exhibit(flow, "collection")
    wins = dict.fromkeys(CAST, DEPTHS[-1])
    flow.stage.profile.expeditions.change("all", lambda old: Journal(old.runs, 999, wins))
    for depth in DEPTHS:
        menu.setup = replace(SETUP, depth=depth, character=CAST[depth % len(CAST)])
        flow.stack.show(menu)
        yield f"menu {depth}"
    menu.on_depths(1)
    yield "depths"


def faults(folder, monkeypatch, theme, size, **options):
    flows = tour.flows(desktop.backend(), folder, size, theme=theme, reduced_motion=True, **options)
    with closing(flows), monkeypatch.context() as patch:
        proofs = Proofs(flow := next(flows), patch)
        for name in screens(flow):
            proofs.check(name, contrast=True)
    return [f"near {name}: {fault}" for fault, name in proofs.faults.items()]


@pytest.mark.soak
@pytest.mark.parametrize(("theme", "size"), [*SMALLEST, ("aero", (844, 390))], ids=str)
@pytest.mark.parametrize("text_size", [100, 150], ids="text{}".format)
@pytest.mark.parametrize("language", catalogues.available(), ids="lang_{}".format)
def test_all_fits_and_can_be_read(tmp_path, monkeypatch, theme, size, language, text_size):
    assert faults(tmp_path, monkeypatch, theme, size, language=language, text_size=text_size) == []
