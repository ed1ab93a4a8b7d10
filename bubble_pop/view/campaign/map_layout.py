"""Where everything goes on the world map: the parts of the screen, and a chapter's stops."""

import math
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.rules.shot import Point
from bubble_pop.view.geometry import SMALLEST_BUTTON, split
from bubble_pop.view.widgets import menu_layout

# The road winds to and fro. A place is how far across it is and how far along, in strides.
# fmt: off
ROAD = (
    (0, 0.1), (1, 0), (2, -0.04), (3, 0), (4, 0.02), (5, 0.52),
    (4, 1.06), (3, 1.08), (2, 1.02), (1, 1.08), (0, 1.6),
    (1, 2.12), (2, 2.1), (3, 2.16), (4, 2.12), (5, 2.62), (5, 3.66),
    (4, 4.2), (3, 4.24), (2, 4.18), (1, 4.2), (0, 4.7),
    (1, 5.24), (2, 5.22), (3, 5.28), (4, 5.24), (5, 5.8), (3.65, 6.42),
)
# fmt: on
SIDE_LANE = 3.18  # the gap in the road, beside every chapter's fork
SIGHTS = ((0.2, 3.15), (0.3, 6.15), (1.8, 6.42))
SIGHT_FOOT = 0.42  # below its middle
TRIMS = ((5.05, 1.55), (-0.05, 0.85), (4.9, 4.72), (4.95, -0.15), (4.95, 6.6))
PATCHES = (
    *((1.6, 0.55), (3.6, 0.5), (2.4, 1.6), (4.3, 1.6), (1.2, 2.7), (3.2, 2.7)),
    *((1.9, 3.7), (4.1, 3.6), (1.5, 4.75), (3.5, 4.7), (1.4, 5.8), (2.7, 6.6)),
)
CLIFF = 0.33  # under the ground's near edge
ACROSS, ALONG, START = 6.1, 7.9, 0.6  # all that must show, and how far in the road begins
MOST_STRETCH = 1.55  # of a stride one way, against the other
MARGIN, BAR = 0.14, 15  # rows


class Plan(NamedTuple):
    """The parts of the screen."""

    land: Rect
    card: Rect
    title: Rect
    arrows: list[Rect]
    doors: list[Rect]  # Back, Wardrobe and Story
    steps: list[Rect]  # for one switch


def row_height(size: tuple[int, int], point: float) -> int:
    """As in any menu, but lower where a wide window is too narrow for the bar along its top."""
    usual = menu_layout.row_height(size, point)
    most = math.ceil(max(SMALLEST_BUTTON * point, size[0] / BAR))
    return min(usual, most) if size[0] > size[1] else usual


def plan(size: tuple[int, int], row: int, has_steps: bool) -> Plan:
    gap = round(MARGIN * row)
    inside = Rect((0, 0), size).inflate(-2 * gap, -2 * gap)
    bar = inside.move_to(height=row)
    body = Rect(inside.x, bar.bottom + gap, inside.width, inside.height - row - gap)
    if size[0] > size[1]:
        across = min(5.8 * row, max(4.5 * row, inside.width * 0.29))
        land, card = split(body, [body.width - across, across], gap)
        card = card.inflate(0, min(0, 11 * row - card.height))
        left, right = split(bar, [body.width - across, across], gap)
        back = left.move_to(width=min(2.2 * row, left.width * 0.2))
        doors = [back, *split(right, [3, 2], gap)]
        bar = Rect(back.right + gap, bar.y, left.right - back.right - gap, row)
    else:
        foot = bar.move_to(bottom=inside.bottom).inflate(min(0, 9 * row - bar.width), 0)
        doors = split(foot, [4, 5, 4], gap)
        tall = 3.15 * row + has_steps * (row + gap)
        card = foot.move_to(height=tall).move_to(bottom=foot.top - gap)
        land = Rect(0, body.y, size[0], card.top - body.y)
    bar = bar.inflate(min(0, 9 * row - bar.width), 0)
    arrows = [bar.move_to(width=row), bar.move_to(width=row).move_to(right=bar.right)]
    stacked = card.width < 5 * row and card.height > 9 * row  # or their words would be cut short
    under = card.move_to(height=row + stacked * (row + gap)).move_to(bottom=card.bottom)
    steps = split(under, [1, 1], gap, down=stacked)
    card = card.move_to(height=card.height - has_steps * (under.height + gap))
    title = bar.inflate(-2 * (row + gap), 0)
    return Plan(land, card, title, arrows, doors, steps if has_steps else [])


class Land:
    """A chapter fitted into a box, in pixels. It runs to the right, or else upwards."""

    def __init__(self, chapter: int, box: Rect, wide: bool) -> None:
        route = campaign_route.CHAPTERS[chapter]
        room = box.size[::-1] if wide else box.size
        # A wide window has the room for more turf round the road.
        spans = (ACROSS + CLIFF + 0.25, ALONG + 0.2) if wide else (ACROSS + 0.15, ALONG + CLIFF)
        across, along = room[0] / spans[0], room[1] / spans[1]
        self.stride = min(across, along)
        across, along = (min(way, self.stride * MOST_STRETCH) for way in (across, along))
        size = across * spans[0], along * spans[1]
        self.ground = Rect((0, 0), size[::-1] if wide else size).move_to(center=box.center)
        self.ground = self.ground.inflate(0.16 * self.stride, 0.16 * self.stride)
        mirror = -1 if chapter % 2 else 1

        def spot(place: Point) -> Point:
            aside = mirror * (place[0] - 2.5) * across
            onward = (place[1] + START - ALONG / 2) * along
            x, y = box.centerx, box.centery - (CLIFF / 2 + 0.04 * wide) * self.stride
            return (x + onward, y - aside) if wide else (x + aside, y - onward)

        places = dict(zip(route.path, ROAD, strict=True))
        fork = places[route.fork][0]
        way = 1 if fork < 2.5 else -1
        first = min(3.9, fork + way / 2)
        places |= {n: (first + way * 1.1 * at, SIDE_LANE) for at, n in enumerate(route.side)}
        self.spots = {number: spot(place) for number, place in places.items()}
        self.sights = [(x, y + SIGHT_FOOT * self.stride) for x, y in map(spot, SIGHTS)]
        self.trims, self.patches = [*map(spot, TRIMS)], [*map(spot, PATCHES)]


def way(start: int, end: int) -> list[int]:
    """The stops that lie between two of a chapter, and the last."""
    _, path, fork, side, _ = campaign_route.CHAPTERS[campaign_route.chapter_of(start)]

    def from_the_start(number: int) -> tuple[int, ...]:
        whole = path if number in path else path[: path.index(fork) + 1] + side
        return whole[: whole.index(number) + 1]

    back, on = from_the_start(start), from_the_start(end)
    shared = len(set(back) & set(on))
    return [*reversed(back[shared - 1 : -1]), *on[shared:]]
