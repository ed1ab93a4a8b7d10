"""An act's map: its stops, the paths between them and the way so far. It runs up, or across."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.route import Stop
from bubble_pop.rules.shot import Point
from bubble_pop.view.campaign import map_road
from bubble_pop.view.campaign.map_ground import Ground
from bubble_pop.view.characters import sprites_of
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.places import REGIONS

# In strides.
CLIFF, BALL, BOSS_BALL, SIGHT_FOOT = 0.33, 0.76, 1.25, 0.45
FIRST, LAST = 0.7, 0.95  # from the ground's edges to the first stop, and to the boss
DASH = 0.17  # from one dot of a path to the next
HOPS = 3  # from stop to stop


class Chart:
    def __init__(self, art: Art, match: Expedition, ways: Sequence[Stop], box: Rect) -> None:
        self._art, self._ways, self._character = art, ways, match.setup.character
        self.act = ways[0].act
        self._floors = [floor for floor in match.route if floor[0].act == self.act]
        self._been = [stop for stop in match.path if stop.act == self.act]
        self._lay_out(box)
        self._ground = Ground(art, REGIONS[self.act] - 1, self)

    def _lay_out(self, box: Rect) -> None:
        wide, last = box.width > box.height * 1.05, len(self._floors) - 1
        length, breadth = map(float, box.size if wide else box.size[::-1])
        self.ground, self.stride = box, min(length / (last + 2.7), breadth / 4.2)
        stride, cliff = self.stride, CLIFF * self.stride
        length, breadth = (length, breadth - cliff) if wide else (length - cliff, breadth)
        pitch = (length - (FIRST + LAST) * stride) / (last + 0.2)
        lane = min(breadth * 0.29, 2.2 * stride)

        def spot(floor: float, aside: float) -> Point:
            onward = FIRST * stride + floor * pitch
            if wide:
                return box.x + onward, box.centery - cliff / 2 + aside * lane
            return box.centerx + aside * lane, box.bottom - cliff - onward

        self.spots = {
            stop: spot(stop.floor + 0.2 * (stop.floor == last), stop.lane - route.MIDDLE)
            for floor in self._floors
            for stop in floor
        }
        self._start = spot(0, -0.62)
        sights = (spot(last + 0.2, -1.08), spot(last + 0.2, 1.08), spot(0.1, 1.12))
        self.sights = [(x, y + SIGHT_FOOT * stride) for x, y in sights]
        self.trims = [spot(0, -1.2), *(spot(at + 0.5, 1.36 * (-1) ** at) for at in range(1, last))]
        self.patches = [spot(at + 0.5, (-1) ** at * 0.5) for at in range(last)]

    def _paths(self) -> list[tuple[Stop, Stop]]:
        pairs = (pair for floors in pairwise(self._floors) for pair in product(*floors))
        return [(start, end) for start, end in pairs if end.lane in start.exits]

    def _beyond(self, starts: Sequence[Stop]) -> set[Stop]:
        """They, and all that they lead to."""
        found = set(starts)
        for start, end in self._paths():
            if start in found:
                found.add(end)
        return found

    def way_at(self, x: float, y: float) -> Stop | None:
        near = (one for one in self._ways if math.dist(self.spots[one], (x, y)) < self.stride * 0.6)
        return next(near, None)

    def _dots(self, start: Stop, end: Stop) -> list[Point]:
        (x, y), (far_x, far_y) = self.spots[start], self.spots[end]
        count = max(2, round(math.dist((x, y), (far_x, far_y)) / (DASH * self.stride)))
        return [(x + (far_x - x) * at / count, y + (far_y - y) * at / count) for at in range(count)]

    def draw_still(self, lit: Stop) -> None:
        """The paths that the lit way keeps open stand out."""
        art, soil, stride = self._art, self._ground.soil, self.stride
        self._ground.draw_turf(art)
        self._ground.draw_things()
        open_ones, onward = self._beyond(self._ways), self._beyond([lit])
        for start, end in self._paths():
            if start in onward or (start in self._been and end == lit):
                dot = art.disc(stride * 0.14, art.theme.ink, WHITE, stride * 0.02)
            else:
                dot = art.disc(stride * 0.1, soil.kerb, soil.kerb, 0)
            dot.draw_each(self._dots(start, end))
        if spots := [self.spots[stop] for stop in self._been]:
            paved = [True] * (len(spots) - 1)
            for sprite, x, y in map_road.stretches(art, spots, paved, round(stride), soil):
                sprite.draw(x, y)
        for stop, spot in self.spots.items():
            if stop in self._been:
                self._draw_passed(*spot)
            elif stop not in self._ways:
                self._draw_stop(stop, *spot, is_open=stop in open_ones)
        if art.pen.describing:
            self._describe(onward - {lit})

    def _describe(self, onward: set[Stop]) -> None:
        for floor in self._floors:
            if stops := [faces.stop(one).name for one in floor if one in onward]:
                self._art.pen.read_together(saying=_("Then: {stops}", stops=joined(*stops)))

    def _draw_passed(self, x: float, y: float) -> None:
        art, size = self._art, self.stride * 0.5
        art.disc(size, map_road.PAVING, self._ground.soil.kerb, size * 0.07).draw(x, y)
        art.icon("tick", size * 0.55, art.theme.ink).draw(x, y)

    def _draw_stop(self, stop: Stop, x: float, y: float, is_open: bool = True) -> None:
        art, soil, is_boss = self._art, self._ground.soil, stop.kind == route.BOSS
        size = self.stride * (BOSS_BALL if is_boss else BALL)
        if not is_open:
            art.disc(size * 0.72, soil.stone, soil.kerb, size * 0.03).draw(x, y)
            art.greyed(faces.stop_sprite(stop), size * 0.55).draw_faded(x, y, 0.5)
            return
        fill, rim = (art.theme.ink, GOLD) if is_boss else (WHITE, art.theme.ink)
        rim = art.theme.danger if stop.kind == route.ELITE else rim
        art.disc(size, soil.kerb, soil.kerb, 0).draw(x, y + size * 0.08)
        art.disc(size, fill, rim, size * 0.05).draw(x, y)
        art.sprite(faces.stop_sprite(stop), size * 0.86).draw(x, y)
        if goal := faces.goal_sprite(stop):
            x, y = x + size * 0.4, y + size * 0.38
            art.disc(size * 0.52, art.theme.ink, WHITE, size * 0.03).draw(x, y)
            art.sprite(goal, size * 0.5).draw(x, y)

    def draw(self, lit: Stop, now: float, walked: float) -> None:
        """The traveller has `walked` that share of the lit way."""
        art, stride = self._art, self.stride
        for way in self._ways:
            x, y = self.spots[way]
            y -= stride * 0.05 * abs(math.sin(now / 16)) * (way == lit)
            size = stride * ((BOSS_BALL if way.kind == route.BOSS else BALL) + 0.2)
            art.disc(size, GOLD if way == lit else WHITE, art.theme.ink, stride * 0.03).draw(x, y)
            self._draw_stop(way, x, y)
        start = self.spots[self._been[-1]] if self._been else self._start
        x, y = (a + (b - a) * walked for a, b in zip(start, self.spots[lit], strict=True))
        hop = 0.3 * abs(math.sin(walked * HOPS * math.pi))
        figure = art.sprite(f"{sprites_of(self._character)}/look3", stride * 0.42)
        figure.draw(x, y + stride * (0.3 - hop))
