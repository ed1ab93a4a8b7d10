"""What each option is worth to a sensible player."""

from collections.abc import Callable

from bubble_pop.rules.modes.expedition import offers, route
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.offers import Option
from bubble_pop.rules.modes.expedition.pack import Pack
from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, STAR

A_CHARM, A_LIKE_CHARM, ROOM_FOR_A_HEART = 55, 4, 15
A_COIN = 0.5
FAVORITES = ("chalk", "comet", "kite", "satchel", "torch", "twins")
A_FAVORITE = 12
HEARTS = (120, 80, 50, 35)  # the second, the third, and so on
SPECIALS = {RAINBOW: 0, BOMB: 10, LIGHTNING: 25, STAR: 30}
A_LEVEL = 20  # of a special
STOPS: dict[str, Callable[[Pack], float]] = {
    route.FIELD: lambda pack: 45,
    route.ELITE: lambda pack: 20 * pack.hearts - 30,
    route.BOSS: lambda pack: 0,
    route.EVENT: lambda pack: 40,
    route.SHOP: lambda pack: (
        min(pack.coins, 160) * A_COIN + _need(pack) * (pack.coins >= offers.HEART_PRICE)
    ),
    route.REST: lambda pack: 30 + _need(pack),
}


def possible(match: Expedition) -> list[Option]:
    return [one for one in match.offer.options if one.possible(match.pack)] if match.offer else []


def best_option(match: Expedition, build: str = "") -> Option:
    """It takes the charms of `build` whenever it can."""
    return max(possible(match), key=lambda option: worth(match, option, build))


def worth(match: Expedition, option: Option, build: str = "") -> float:
    pack = match.pack
    if option.stop:
        return _way(match, option.stop)
    after = option.applied(pack)
    last_shop = len(match.path) >= len(match.route) - 1
    total = option.coins * (0.01 if last_shop else A_COIN) + ROOM_FOR_A_HEART * option.most_hearts
    total += _health(after) - _health(pack) + _bag(after) - _bag(pack)
    if option.then:
        kinds = offers.which_kind(option.then, pack).options
        total += max(worth(match, kind, build) for kind in kinds)
    if option.charm:
        suits = EVERY_CHARM[option.charm].build
        alike = sum(EVERY_CHARM[key].build == suits for key in pack.charms)
        total += A_CHARM + A_FAVORITE * (option.charm in FAVORITES) + A_LIKE_CHARM * alike
        total += A_CHARM * (suits == build)
    return total


def _need(pack: Pack) -> int:
    """Of a place to heal."""
    return 25 * (pack.most_hearts - pack.hearts)


def _health(pack: Pack) -> int:
    return sum(HEARTS[min(heart, len(HEARTS) - 1)] for heart in range(pack.hearts - 1))


def _bag(pack: Pack) -> float:
    """Only its mix counts, since it is filled again when it is empty."""
    draws = [SPECIALS[kind] + A_LEVEL * pack.level(kind) for kind in pack.bag]
    return 3 * sum(draws) / len(draws)


def _way(match: Expedition, stop: route.Stop) -> float:
    """A stop, and the best of those that it leads to."""
    onward = match.route[len(match.path) + 1 :][:1]
    later = [one for floor in onward for one in floor if one.lane in stop.exits]
    best = max((STOPS[one.kind](match.pack) for one in later), default=0)
    return STOPS[stop.kind](match.pack) + best / 2
