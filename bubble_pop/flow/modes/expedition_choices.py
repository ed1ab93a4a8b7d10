"""Between an expedition's fights: a screen for each choice, until the next field begins."""

from bubble_pop.rules.commands import CHOOSE, Command
from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.offers import Offer, Option
from bubble_pop.scenes.expedition.choice import ChoiceScreen
from bubble_pop.scenes.expedition.crossroads import Crossroads
from bubble_pop.scenes.expedition.shelves import PackPage
from bubble_pop.scenes.expedition.shop import Shop
from bubble_pop.scenes.expedition.stops import Event, Prize, Rest, Tending
from bubble_pop.scenes.expedition.waiting import Waiting
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.stack import Stack

SCREENS: dict[str, type[ChoiceScreen]] = {
    **{offers.PATH: Crossroads, offers.PRIZE: Prize, offers.UPGRADE: Tending},
    **{offers.THIN: Tending, route.SHOP: Shop, route.REST: Rest, route.EVENT: Event},
}


def _sound(option: Option) -> str:
    """For what matters most in it."""
    heard = {
        "wound": min(option.hearts, option.most_hearts) < 0,
        "charm": option.charm or option.added or option.upgraded,
        "heal": option.hearts,
        "paint": option.removed,
        "coin": option.coins,
    }
    return next((name for name, fits in heard.items() if fits), "")


def open_pack(stack: Stack, match: Expedition) -> None:
    stack.push(PackPage(stack.stage, match.pack))


class Choosing:
    def __init__(self, stack: Stack, scene: MatchScene, match: Expedition) -> None:
        self._stack, self._scene, self._match = stack, scene, match
        self._stock: dict[route.Stop, Offer] = {}  # of each shop, before anything was sold
        Waiting(scene, self._begin)

    def _begin(self) -> None:
        self._show()
        self._stack.guard()  # until a thumb that was firing has stopped

    def _show(self) -> None:
        stack, match, offer = self._stack, self._match, self._match.offer
        if not offer:
            stack.show(self._scene, anew=True)
            return
        if offer.kind == route.SHOP:
            offer = self._stock.setdefault(match.stop, offer)
        make = SCREENS[offer.kind]
        screen = make(stack.stage, match, offer, self._choose, lambda: open_pack(stack, match))
        screen.on_back = self._scene.interrupt
        stack.show(self._scene, screen)

    def _choose(self, option: Option) -> None:
        stack, match = self._stack, self._match
        shown = stack.scene
        assert isinstance(shown, ChoiceScreen)
        source = shown.box_of(option)
        self._scene.runner.send(Command(CHOOSE, choice=option.key))
        if option.then and match.offer and len(match.offer.options) == 1:  # nothing to ask
            (kind,) = match.offer.options
            self._scene.runner.send(Command(CHOOSE, choice=kind.key))
            option = option._replace(upgraded=kind.upgraded, removed=kind.removed)
        if sound := _sound(option):
            stack.stage.speaker.play(f"expedition/{sound}")
        if isinstance(shown, Shop) and match.offer and match.offer.kind == route.SHOP:
            shown.restock()
        else:
            self._show()
        for screen in (shown, stack.scene):
            if isinstance(screen, ChoiceScreen):
                screen.receive(option, source)
        stack.guard(until_hands_off=False)  # a double press is one choice
