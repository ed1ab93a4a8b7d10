"""What a choice has given flies from its card to the bag or the purse."""

from collections.abc import Sequence
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.modes.expedition.offers import Option
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.expedition import faces
from bubble_pop.view.geometry import arc

HELD, FLIGHT, GAP = 30, 26, 5  # ticks; it is held up while the next screen slides in
LARGE, SMALL = 1.9, 0.3  # in rows, and the share of that which is left as it lands
COINS_EACH, MOST_COINS = 10, 5


class Taking(NamedTuple):
    sprite: str
    for_the_bag: bool


def takings(option: Option) -> list[Taking]:
    kinds = filter(None, (option.added, option.upgraded))
    packed = [faces.charm_sprite(option.charm)] if option.charm else []
    packed += [*map(faces.special_sprite, kinds), *["pack/upgrade"] * bool(option.upgraded)]
    hearts = max(option.hearts, option.most_hearts)
    pursed = ["pack/heart"] * hearts + ["pack/coin"] * min(MOST_COINS, option.coins // COINS_EACH)
    return [*(Taking(one, True) for one in packed), *(Taking(one, False) for one in pursed)]


def draw_takings(
    art: Art, taken: Sequence[Taking], start: Point, bag: Rect, purse: Rect, age: float
) -> None:
    size = bag.height * LARGE
    if taken and age < HELD:
        art.tinted("emblem/rays", size, GOLD).draw_faded(*start, 1 - (age / HELD) ** 3)
    for order, (name, for_the_bag) in reversed(list(enumerate(taken))):
        if (part := max(0, age - HELD - order * GAP) / FLIGHT) < 1:
            spot = arc(start, (bag if for_the_bag else purse).center, part, bag.height / 2)
            art.sprite(name, size).draw_scaled(*spot, 1 + (SMALL - 1) * part)
