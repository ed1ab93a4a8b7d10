"""A charm that acts leaps from the tray to the spot, and then rests a while beside its name.

Names lie over the lowered ceiling, or under the cluster and behind the guide, so they hide nothing
that the next shot needs.
"""

import math
from typing import NamedTuple

from bubble_pop.content.animation_timing import CHARM_GAP
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.grid import DANGER_ROW, DANGER_Y, ROW_HEIGHT
from bubble_pop.rules.shot import LAUNCH_Y, Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.expedition.faces import charm_sprite
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import arc
from bubble_pop.view.hud.expedition import charm_tray
from bubble_pop.view.hud.expedition.charm_tray import CharmTray

# Times are in ticks and lengths in bubble diameters.
LANDS, LEAVES, RESTS, FADE = 12, 24, 32, 8
READ, GONE = 55, 105  # a name stays at least and at most so long
LARGE, SMALL = 1.6, 1.0  # its picture, at the spot and by its name
TAG_WIDTH, TAG_HEIGHT, PICTURE_ASIDE = 3.9, 0.72, 1.52
# Two columns, clear of the launcher. The lowest row is always free, but the last choice.
COLUMNS = (2.1, 6.9)
LOW_BERTHS = [(x, 11.9 - 0.95 * row) for row in range(12) for x in COLUMNS]
HIGH_BERTHS = [(x, 0.55 + 0.95 * row) for row in range(6) for x in COLUMNS]
UNDER_THE_POINTS = 3.0  # which float up from the spot


class Leap(NamedTuple):
    start: int
    end: int
    spot: Point
    berth: Point  # of its name
    high: bool  # whether that is on the ceiling


def _written(art: Art, name: str, unit: int) -> Sprite:
    """As small as it has to be, rather than cut short."""
    room, size = round((TAG_WIDTH - 1.15) * unit), unit * 0.44
    size *= min(1, room / art.pen.width(name, size))
    return art.pen.sprite(name, room, size, WHITE, height=unit * 0.62)


class CharmLeaps:
    def __init__(self, art: Art, view: Playfield, tray: CharmTray) -> None:
        self._view, self._tray, unit = view, tray, view.place.unit
        self.leaps: dict[str, Leap] = {}
        self.until = -1
        self._pictures = {
            key: [art.sprite(charm_sprite(key), unit * size) for size in (SMALL, LARGE)]
            for key in tray.keys
        }
        self._names = {key: _written(art, charm_tray.name(key), unit) for key in tray.keys}
        tag, rim = view.place.box(0, 0, TAG_WIDTH, TAG_HEIGHT), 2 * max(1, round(unit * 0.05))
        self._plate = [
            art.rounded(box.size, color, box.height / 2)
            for box, color in ((tag, GOLD), (tag.inflate(-rim, -rim), art.theme.ink))
        ]
        self._rays = art.tinted("emblem/rays", unit * 1.1, GOLD)

    def add(self, acts: list[tuple[str, Point]]) -> None:
        """One after another. Where the field is too full, a name waits for a berth."""
        now, field = self._view.now, self._view.field
        rows = min(DANGER_ROW, DANGER_ROW - field.rows_to_spare())
        lowest = 1 + (rows - 1) * ROW_HEIGHT + self._view.cluster.still_to_rise(now)
        berths = [berth for berth in LOW_BERTHS if berth[1] > lowest + 0.5] or LOW_BERTHS[:2]
        berths += [berth for berth in HIGH_BERTHS if berth[1] < field.descents * ROW_HEIGHT - 0.9]
        for order, (key, spot) in enumerate(acts):
            self.leaps.pop(key, None)
            self.leaps[key] = leap = self._leap(now + order * CHARM_GAP, spot, berths)
            self.until = max(self.until, leap.end)

    def _leap(self, start: int, spot: Point, berths: list[Point]) -> Leap:
        """It takes the berth that is free soonest, from a name that has been read if it must."""
        free, read = dict.fromkeys(berths, start), dict.fromkeys(berths, start)
        for other in self.leaps.values():
            if other.berth in free:
                free[other.berth] = max(free[other.berth], other.end)
                read[other.berth] = max(read[other.berth], other.start + READ)
        won = self._view.field.outcome == CLEARED  # and has its own words in the middle
        wanted = spot[0], LAUNCH_Y if won else spot[1] + UNDER_THE_POINTS
        berth = min(berths, key=lambda one: (free[one], one[1] > DANGER_Y, math.dist(one, wanted)))
        start = read[berth]
        for key, other in self.leaps.items():
            if other.berth == berth:
                self.leaps[key] = other._replace(end=min(other.end, start))
        return Leap(start, start + GONE, spot, berth, berth in HIGH_BERTHS)

    def draw_names(self, now: float, high: bool) -> None:
        at, calm = self._view.place.at, self._view.calm
        for key, leap in self.leaps.items() if now < self.until else ():
            if leap.high == high and leap.start < now < leap.end:
                (x, y), age = leap.berth, now - leap.start
                opacity = min(1, age / FADE, (leap.end - now) / FADE)
                for layer in self._plate:
                    layer.draw_faded(*at(x, y), opacity)
                self._names[key].draw_faded(*at(x + 0.38, y), opacity)
                if calm or age >= RESTS:
                    self._pictures[key][0].draw_faded(*at(x - PICTURE_ASIDE, y), opacity)

    def draw_leaps(self, now: float) -> None:
        """With reduced motion, only a ring marks the spot."""
        for key, leap in self.leaps.items() if now < self.until else ():
            if not 0 <= (age := now - leap.start) < RESTS:
                continue
            if self._view.calm:
                for layer in self._view.kit.halo:
                    layer.draw(*self._view.place.at(*leap.spot))
            else:
                self._draw_leap(key, leap, age)

    def _draw_leap(self, key: str, leap: Leap, age: float) -> None:
        place, picture = self._view.place, self._pictures[key][1]
        spot, small = place.at(*leap.spot), SMALL / LARGE
        if age < LANDS:
            part, home = age / LANDS, self._tray.boxes[key].center
            picture.draw_scaled(*arc(home, spot, part, place.unit), small + (1 - small) * part)
        elif age < LEAVES:
            part = (age - LANDS) / (LEAVES - LANDS)
            self._rays.draw_scaled(*spot, 0.8 + 0.6 * part, 1 - part * part)
            picture.draw_scaled(*spot, 1 + 0.2 * math.sin(part * math.pi))
        else:
            part = (age - LEAVES) / (RESTS - LEAVES)
            berth = place.at(leap.berth[0] - PICTURE_ASIDE, leap.berth[1])
            picture.draw_scaled(*arc(spot, berth, part, 0), 1 + (small - 1) * part)
