"""The choices between fields. An option says all that it does, so any screen or bot can read it."""

from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.language.words import N_
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.charms import CHARMS, EVERY_CHARM
from bubble_pop.rules.modes.expedition.depths import Terms
from bubble_pop.rules.modes.expedition.pack import KINDS, TOP_LEVEL, Pack
from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, SPECIALS, STAR

PATH, PRIZE, UPGRADE, THIN = "path", "prize", "upgrade", "thin"  # with a shop, a rest and an event
LEAVE = "leave"
UPGRADE_PRICE, THIN_PRICE, HEART_PRICE, SKIP_PAYS = 55, 25, 60, 20
CHARM_PRICES = (40, 100)  # the first is within reach at the earliest shop
BUBBLE_PRICES = {BOMB: 25, RAINBOW: 15, LIGHTNING: 25, STAR: 35}


class Option(NamedTuple):
    key: str  # by which a command chooses it
    hearts: int = 0
    most_hearts: int = 0
    coins: int = 0
    charm: str = ""
    added: int = 0  # a kind of special, to the bag
    upgraded: int = 0
    removed: int = 0
    then: str = ""  # UPGRADE or THIN: the choice of a kind follows
    stop: route.Stop | None = None  # to go to

    def possible(self, pack: Pack) -> bool:
        futile = self.hearts > 0 and not self.most_hearts and pack.hearts == pack.most_hearts
        return (
            pack.coins + self.coins >= 0
            and min(pack.hearts + self.hearts, pack.most_hearts + self.most_hearts) > 0
            and not futile
            and not (self.then and not which_kind(self.then, pack).options)
        )

    def applied(self, pack: Pack) -> Pack:
        bag = [*pack.bag, *filter(None, [self.added])]
        if self.removed:
            bag.remove(self.removed)
        return pack._replace(
            most_hearts=pack.most_hearts + self.most_hearts,
            coins=pack.coins + self.coins,
            charms=(*pack.charms, *filter(None, [self.charm])),
            bag=tuple(bag),
            upgrades=(*pack.upgrades, *filter(None, [self.upgraded])),
        ).healed(self.hearts)


FREE = Option("")


class Offer(NamedTuple):
    kind: str
    options: tuple[Option, ...]
    event: str = ""


class Wares:
    """What one stop can draw on."""

    def __init__(self, chance: Chance, pack: Pack, pool: int, terms: Terms) -> None:
        self.chance, self.pack, self.terms = chance, pack, terms
        self._charms = [key for key in list(CHARMS)[:pool] if key not in pack.charms]

    def charms(self, count: int, each: Option = FREE) -> list[Option]:
        """Each comes with the costs and gifts of that option. The last suits a held build."""
        builds = {EVERY_CHARM[key].build for key in self.pack.charms}
        keys = self.chance.some(len(self._charms), self._charms)
        suited = sorted(keys, key=lambda key: CHARMS[key].build not in builds)[:1]
        keys = [key for key in keys if key not in suited][: count - 1] + suited
        return [each._replace(key=key, charm=key) for key in keys]

    def for_the_bag(self, priced: bool = False) -> tuple[Option, Option]:
        """A special and an upgrade; or, if nothing in the bag can be upgraded, two specials."""
        kinds = self.chance.some(len(KINDS), KINDS)
        spent = not which_kind(UPGRADE, self.pack).options
        if spent:  # first the kinds that can be
            kinds.sort(key=self.pack.level)
        first, second = (_bubble(one, self.price(BUBBLE_PRICES[one]) * priced) for one in kinds[:2])
        upgrade = Option(UPGRADE, coins=self.price(UPGRADE_PRICE) * priced, then=UPGRADE)
        return (second, first) if spent else (first, upgrade)

    def price(self, usual: int) -> int:
        return -(usual * self.terms.price // 100)


def _bubble(kind: int, coins: int = 0, hearts: int = 0) -> Option:
    return Option(SPECIALS[kind].name, hearts, coins=coins, added=kind)


def which_kind(purpose: str, pack: Pack) -> Offer:
    kinds = [kind for kind in KINDS if kind in pack.bag]
    if purpose == UPGRADE:
        kinds = [kind for kind in kinds if pack.level(kind) < TOP_LEVEL]
        return Offer(purpose, tuple(Option(SPECIALS[one].name, upgraded=one) for one in kinds))
    kinds = kinds if len(pack.bag) > 1 else []
    return Offer(purpose, tuple(Option(SPECIALS[one].name, removed=one) for one in kinds))


def paths(stop: route.Stop, floor: route.Floor) -> Offer:
    ways = (one for one in floor if one.lane in stop.exits)
    return Offer(PATH, tuple(Option(route.LANES[one.lane], stop=one) for one in ways))


def prizes(wares: Wares, stop: route.Stop) -> list[Offer]:
    """A charm after any win; and after a harder one, something for the bag."""
    offers = [Offer(PRIZE, (*wares.charms(3), Option(LEAVE, coins=SKIP_PAYS)))]
    if stop.kind != route.FIELD:
        third = Option("heart", 1, 1) if stop.kind == route.BOSS else Option("coins", coins=25)
        offers.append(Offer(PRIZE, (*wares.for_the_bag(), third)))
    return offers


def shop(wares: Wares) -> Offer:
    price, charms = wares.price, wares.charms(len(CHARM_PRICES))
    options = (
        *(one._replace(coins=price(cost)) for one, cost in zip(charms, CHARM_PRICES, strict=False)),
        *wares.for_the_bag(priced=True),
        Option(THIN, coins=price(THIN_PRICE), then=THIN),
        Option("heal", 1, coins=price(HEART_PRICE)),
        Option(LEAVE),
    )
    return Offer(route.SHOP, options)


def rest(wares: Wares) -> Offer:
    _special, upgrade = wares.for_the_bag()
    return Offer(route.REST, (Option("heal", 1), upgrade, Option(THIN, then=THIN), Option(LEAVE)))


class Happening(NamedTuple):
    title: str
    line: str
    options: Callable[[Wares], list[Option]]  # beside leaving


EVENTS = {
    "clam": Happening(
        N_("The Giant Clam"),
        N_("Something glints inside. It will snap shut on you."),
        lambda wares: wares.charms(2, Option("", hearts=-1)),
    ),
    "well": Happening(
        N_("The Wishing Well"),
        N_("Others have wished here. Their coins are within reach."),
        lambda wares: [Option("wish", 1, 1, -50), Option("dive", -1, coins=70)],
    ),
    "wreck": Happening(
        N_("The Wreck"),
        N_("The tide is turning. There is time to carry one thing."),
        lambda wares: [_bubble(BOMB), _bubble(LIGHTNING), Option("coins", coins=30)],
    ),
    "smith": Happening(
        N_("The Glassblower"),
        N_("She can make any bubble finer. Pay her, or work the furnace."),
        lambda wares: [
            Option("pay", coins=-30, then=UPGRADE),
            Option("work", -1, coins=30, then=UPGRADE),
        ],
    ),
    "pedlar": Happening(
        N_("The Hermit Crab"),
        N_("He collects bubbles, and pays well for them."),
        lambda wares: [Option("sell", coins=25, then=THIN), _bubble(STAR, -25)],
    ),
    "whirlpool": Happening(
        N_("The Whirlpool"),
        N_("It gives power, and keeps a piece of your heart for good."),
        lambda wares: [
            *wares.charms(1, Option("", most_hearts=-1, added=STAR)),
            Option("float", 1),
        ],
    ),
}


def event(wares: Wares, seen: tuple[str, ...]) -> Offer:
    key = wares.chance.pick([one for one in EVENTS if one not in seen] or list(EVENTS))
    return Offer(route.EVENT, (*EVENTS[key].options(wares), Option(LEAVE)), key)
