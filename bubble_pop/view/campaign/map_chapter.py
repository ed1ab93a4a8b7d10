"""A chapter of the world map: islands on a winding path, and the mascot who walks it."""

import math
from collections.abc import Callable

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.shot import Point
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.campaign_progress import Progress
from bubble_pop.view import names
from bubble_pop.view.campaign.map_layout import SIGHTS, TALL, WIDE, Land
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field import mascot
from bubble_pop.view.goals.table import icon
from bubble_pop.view.widgets.basic import Control, Widget

# Times are in ticks and lengths in bubble diameters.
POSES = ("look6", "cheer0", "cheer1")
BALL, BALL_AT, BOSS_BALL = 1.25, (0.22, -0.55), 1.9
WALKER, WALKER_AT = 0.72, (-0.85, 0.14)
STEPS, FOLLOW, HOP_TICKS = 7, 0.14, 16
MARGIN, OUT_OF_SIGHT, REACH = 2.4, 2.2, 1.3

Layers = list[tuple[Sprite, float, float]]


class Trail(Widget):
    def __init__(self, chapter: int, progress: Progress, at: int, play: Callable[[], None]) -> None:
        super().__init__(_("Map"))
        self.chapter, self._progress, self._play = chapter, progress, play
        self.cursor = self._here = at
        self._ahead: list[int] = []  # the stops that the mascot has yet to pass
        self._hop = 0.0  # how much of the way to the next
        self._view = self._drawn_view = self._looking_at = math.nan  # how far along
        self.calm = False

    def activate(self) -> None:
        self._play()

    def point_at(self, part: int) -> None:
        if part != self.cursor:
            self.walk_to(part)

    def why_locked(self, number: int) -> str:
        """Empty if it is open."""
        if number in self._progress.open:
            return ""
        chapter = campaign_route.CHAPTERS[self.chapter]
        if number in chapter.side and self._progress.stars < chapter.stars:
            return ngettext("Opens at {count} star", "Opens at {count} stars", chapter.stars)
        return _("Not reached yet")

    def describe(self, written: list[str], focused: bool) -> list[Control]:
        side, controls = round(2 * self._unit), []
        for number in filter(self._stops.__contains__, campaign_route.NUMBERS):
            name = joined(*names.details(campaign_levels.level(number)))
            locked = self.why_locked(number)
            value = locked or names.stars(self._progress.of(number).stars, 3)
            seen = Rect(0, 0, side, side).move_to(center=self.spot_of(number)).clip(self.box)
            box, lit = tuple(seen) if seen else (0, 0, 0, 0), focused and number == self.cursor
            controls.append(Control("button", name, value, box, not locked, lit, number))
        return controls

    def place(self, art: Art, box: Rect) -> None:
        self.box, self.wide = box, art.screen.size[0] > art.screen.size[1]
        spacing, family = WIDE if self.wide else TALL, f"map{self.chapter + 1}"
        across, along = box.size[::-1] if self.wide else box.size
        self._unit = unit = int(min(across / spacing.breadth, along / (3 * MARGIN)))
        self._reach = along / unit / 2
        self._land = Land(campaign_route.CHAPTERS[self.chapter], spacing)
        self._island = art.sprite(f"{family}/island", unit)
        self._sights = [art.sprite(f"{family}/sight{kind}", unit * 0.95) for kind in range(SIGHTS)]
        self._stops = {number: self._stop(art, number) for number in self._land.places}
        self._steps = [
            art.disc(unit * 0.24, fill, art.theme.ink, unit * 0.04) for fill in (WHITE, GOLD)
        ]
        self._halo = art.disc(unit * BALL * 1.3, WHITE, art.theme.ink, unit * 0.08)
        self._poses = {pose: art.sprite(f"mascot/{pose}", unit * WALKER) for pose in POSES}
        self._look_at(self._land.places[self.cursor][0])
        self._view = self._drawn_view = self._looking_at

    def _stop(self, art: Art, number: int) -> Layers:
        """What stands on its island."""
        unit, level, (x, y) = self._unit, campaign_levels.level(number), BALL_AT
        standing, is_open = self._progress.of(number), number in self._progress.open
        size, color = unit * BALL, 1 + campaign_route.NUMBERS.index(number) // 4 % 6
        if level.goal == Boss.name:
            size, y = unit * BOSS_BALL, y - (BOSS_BALL - BALL) / 2
        if picture := icon(art, level, size * 0.78):
            ball = art.disc(size, art.theme.ink, GOLD if is_open else WHITE, unit * 0.09)
        else:
            ball = art.bubble(color, size) if is_open else art.grey(4, size)
        face = picture or art.pen.sprite(str(number), round(size * 1.1), size * 0.46, outlined=True)
        layers = [(ball, x, y), (face, x, y)]
        if not is_open:
            layers.append((art.sprite("prize/lock", unit * 0.8), x + 0.55, -0.1))
        for star in (0, 2, 1) if standing.cleared else ():
            prize = art.sprite(
                "prize/star" if star < standing.stars else "prize/empty", unit * 0.52
            )
            layers.append((prize, x + (star - 1) * 0.48, 0.34 + 0.08 * (star == 1)))
        chapter = campaign_route.CHAPTERS[self.chapter]
        if number == chapter.side[0] and self._progress.stars < chapter.stars:
            needed = art.pen.sprite(str(chapter.stars), 2 * unit, unit * 0.55, GOLD, outlined=True)
            layers += [(art.sprite("prize/star", unit * 0.6), -0.5, 0.5), (needed, 0.35, 0.5)]
        return layers

    def _pixels(self, place: Point) -> Point:
        """It runs to the right in landscape, and upwards in portrait."""
        along, across = (place[0] - self._view) * self._unit, place[1] * self._unit
        x, y = self.box.center
        across += 0.2 * self._unit  # the mascot needs more room above a stop, and on its left
        return (x + along, y + across) if self.wide else (x + across, y - along)

    def stop_at(self, x: float, y: float) -> int | None:
        spot = x, y + 0.3 * self._unit
        for number, place in self._land.places.items():
            if math.dist(spot, self._pixels(place)) < REACH * self._unit:
                return number
        return None

    def spot_of(self, number: int) -> Point:
        return self._pixels(self._land.places[number])

    def _look_at(self, along: float) -> None:
        nearest = self._reach - MARGIN
        self._looking_at = max(nearest, min(self._land.length - nearest, along))

    def drag(self, across: float, down: float) -> None:
        self._look_at(self._view + (-across if self.wide else down) / self._unit)
        self._view = self._drawn_view = self._looking_at

    def walk_to(self, number: int) -> None:
        self.cursor = number
        self._look_at(self._land.places[number][0])
        under_way = self._ahead[:1] if self._hop else []
        self._ahead = under_way + self._land.way(under_way[0] if under_way else self._here, number)
        if self.calm:
            self._here, self._ahead = number, []

    @property
    def walking(self) -> bool:
        return bool(self._ahead)

    @property
    def moving(self) -> bool:
        return self.walking or self._drawn_view != self._looking_at

    def tick(self) -> None:
        self._drawn_view, gap = self._view, self._looking_at - self._view
        at_once = self.calm or abs(gap) * self._unit < 1
        self._view = self._looking_at if at_once else self._view + gap * FOLLOW
        if self._ahead:
            self._hop += min(1, len(self._ahead) / HOP_TICKS)  # she hurries if it is far
            if self._hop >= 1:
                self._here, self._hop = self._ahead.pop(0), 0

    def draw(self, art: Art, lit: bool) -> None:
        land, unit = self._land, self._unit
        window = Rect((0, 0), art.screen.size).inflate(
            2 * OUT_OF_SIGHT * unit, 2 * OUT_OF_SIGHT * unit
        )
        for kind, place in land.sights:
            if window.collidepoint(spot := self._pixels(place)):
                self._sights[kind].draw(*spot)
        spots = {number: self.spot_of(number) for number in land.places}
        shown = [number for number, spot in spots.items() if window.collidepoint(spot)]
        for start, end in land.links:
            if start in shown or end in shown:
                steps = (_between(spots[start], spots[end], at / STEPS) for at in range(1, STEPS))
                self._steps[end in self._progress.open].draw_each(steps)
        for number in sorted(shown, key=lambda number: spots[number][1]):
            x, y = spots[number]
            self._island.draw(x, y)
            if lit and number == self.cursor:
                self._halo.draw(x + BALL_AT[0] * unit, y + BALL_AT[1] * unit)
            for sprite, across, down in self._stops[number]:
                sprite.draw(x + across * unit, y + down * unit)
        x, y = _between(spots[self._here], spots[(self._ahead or [self._here])[0]], self._hop)
        pose = mascot.cheering(self._hop * 24)[0] if self._ahead else POSES[0]
        up = 0.9 * math.sin(self._hop * math.pi)
        self._poses[pose].draw(x + WALKER_AT[0] * unit, y + (WALKER_AT[1] - up) * unit)


def _between(one: Point, other: Point, part: float) -> Point:
    return one[0] + (other[0] - one[0]) * part, one[1] + (other[1] - one[1]) * part
