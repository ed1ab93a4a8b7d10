"""A whole chapter of the world map: its road, its stops, and the mascot who walks between them."""

import math
from collections.abc import Callable

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.shot import Point
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.campaign_progress import Progress
from bubble_pop.view import names
from bubble_pop.view.campaign.map_ground import Ground
from bubble_pop.view.campaign.map_layout import Land, way
from bubble_pop.view.campaign.map_road import stretches
from bubble_pop.view.campaign.map_stops import BALL, BOSS_BALL, STAR, Layers, size_of, stop
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field import mascot
from bubble_pop.view.widgets.basic import Control, Widget

# Times are in ticks, and lengths in strides from one stop to the next.
POSES = ("look3", "cheer0", "cheer1")
WALKER, HALO = 0.39, 0.2
FEET = {BALL: (0, 0.2), BOSS_BALL: (-0.62, 0.62)}  # she leaves a boss's face in view
REACH, NEW_STAR = 0.85, 1.2
HOP_TICKS, STAR_TICKS = 20, 8


def why_locked(progress: Progress, number: int) -> str:
    """Empty if it is open."""
    if number in progress.open:
        return ""
    chapter = campaign_route.CHAPTERS[campaign_route.chapter_of(number)]
    if number in chapter.side and progress.stars < chapter.stars:
        return ngettext("Opens at {count} star", "Opens at {count} stars", chapter.stars)
    return _("Not reached yet")


class Trail(Widget):
    def __init__(
        self, progress: Progress, at: int, choose: Callable[[int], None], play: Callable[[], None]
    ) -> None:
        super().__init__(_("Map"))
        self.chapter = campaign_route.chapter_of(at)
        self._route = campaign_route.CHAPTERS[self.chapter]
        self._progress, self._choose, self._play = progress, choose, play
        self.cursor = self._here = at
        self._ahead: list[int] = []  # the stops that the mascot has yet to pass
        self._hop = 0.0  # how much of the way to the next
        self._starred, self._falling = at, 0  # a stop, and how many of its stars are new
        self._stars_due = 0  # ticks until they are all down
        self.calm = False

    def activate(self) -> None:
        self._play()

    def point_at(self, part: int) -> None:
        if part != self.cursor:
            self._choose(part)

    def describe(self, written: list[str], focused: bool) -> list[Control]:
        side, controls = int(self._land.stride * 0.95), []
        for number in self._route.numbers:
            name = joined(*names.details(campaign_levels.level(number)))
            locked = why_locked(self._progress, number)
            value = locked or names.stars(self._progress.of(number).stars, 3)
            box = tuple(Rect(0, 0, side, side).move_to(center=self.spot_of(number)))
            lit = focused and number == self.cursor
            controls.append(Control("button", name, value, box, not locked, lit, number))
        return controls

    def place(self, art: Art, box: Rect) -> None:
        self.box, (width, height) = box, art.screen.size
        self._land = land = Land(self.chapter, box, width > height)
        self._unit = unit = int(land.stride)
        self._ground, ink = Ground(art, self.chapter, land), art.theme.ink
        self._roads = self._road(art, self._route.path)
        self._roads += self._road(art, (self._route.fork, *self._route.side))
        self._stops = {
            number: stop(art, self._progress, number, unit, self._ground.soil)
            for number in land.spots
        }
        self._stars = [art.sprite(f"prize/{name}", unit * STAR) for name in ("empty", "star")]
        self._new_star = art.sprite("prize/star", unit * NEW_STAR)
        self._rays = art.sprite("emblem/rays", unit * 1.1)
        self._halos = {
            (size, lit): art.disc(unit * (size + HALO), GOLD if lit else WHITE, ink, unit * 0.04)
            for size in (BALL, BOSS_BALL)
            for lit in (False, True)
        }
        self._poses = {pose: art.sprite(f"mascot/{pose}", unit * WALKER) for pose in POSES}

    def _road(self, art: Art, stops: tuple[int, ...]) -> Layers:
        paved = [number in self._progress.open for number in stops[1:]]
        return stretches(art, [*map(self.spot_of, stops)], paved, self._unit, self._ground.soil)

    def stop_at(self, x: float, y: float) -> int | None:
        gap, number = min((math.dist((x, y), spot), n) for n, spot in self._land.spots.items())
        return number if gap < REACH * self._unit else None

    def spot_of(self, number: int) -> Point:
        return self._land.spots[number]

    def walk_to(self, number: int) -> None:
        self.cursor = number
        under_way = self._ahead[:1] if self._hop else []
        self._ahead = under_way + way(under_way[0] if under_way else self._here, number)
        if self.calm:
            self._here, self._ahead = number, []

    def drop_stars(self, count: int, wait: int) -> None:
        """The last so many stars of the stop where the mascot stands come down one by one."""
        self._falling, self._stars_due = count, wait + count * STAR_TICKS

    @property
    def star_lands(self) -> bool:
        due = self._stars_due - 1
        return 0 <= due < self._falling * STAR_TICKS and due % STAR_TICKS == 0

    @property
    def moving(self) -> bool:
        return bool(self._ahead or self._stars_due)

    def tick(self) -> None:
        self._stars_due = max(0, self._stars_due - 1)
        if self._ahead:
            self._hop += min(1, len(self._ahead) ** 1.5 / HOP_TICKS)  # she hurries if it is far
            if self._hop >= 1:
                self._here, self._hop = self._ahead.pop(0), 0

    def draw_land(self, art: Art) -> None:
        """All that does not move. Its words are described with the stops."""
        if art.pen.describing:
            return
        self._ground.draw_turf(art)
        for sprite, x, y in self._roads:
            sprite.draw(x, y)
        self._ground.draw_things()
        for number, (body, _marks) in self._stops.items():
            self._draw_layers(body, number)
            self._draw_marks(number)

    def _draw_layers(self, layers: Layers, number: int) -> None:
        x, y = self.spot_of(number)
        for sprite, across, down in layers:
            sprite.draw(x + across * self._unit, y + down * self._unit)

    def _draw_marks(self, number: int) -> None:
        held_back, standing = self._falling * (number == self._starred), self._progress.of(number)
        self._draw_layers(self._stops[number].marks, number)
        for star in (0, 2, 1) if standing.cleared else ():
            self._stars[star < standing.stars - held_back].draw(*self._star_spot(number, star))

    def _star_spot(self, number: int, star: int) -> Point:
        x, y = self.spot_of(number)
        down = size_of(number) / 2 - 0.01 + 0.04 * (star == 1)
        return x + (star - 1) * STAR * 0.88 * self._unit, y + down * self._unit

    def _draw_falling_stars(self) -> None:
        stars = self._progress.of(self._starred).stars
        for star in range(stars - self._falling, stars):
            left = max(0, self._stars_due / STAR_TICKS - (stars - 1 - star)) / 1.6
            if not left:
                self._stars[True].draw(*self._star_spot(self._starred, star))
            elif left < 1:
                (x, y), far = self._star_spot(self._starred, star), left * self._unit
                side = self._unit * (STAR + (NEW_STAR - STAR) * left)
                box = Rect(0, 0, side, side).move_to(center=(x + (star - 1) * far, y - 1.4 * far))
                self._new_star.draw_over(box)

    def draw(self, art: Art, lit: bool) -> None:
        chosen = self.spot_of(self.cursor)
        self._rays.draw(*chosen)
        self._halos[size_of(self.cursor), lit].draw(*chosen)
        if self._ahead or size_of(self.cursor) == BOSS_BALL:  # or else she takes its place
            self._draw_layers(self._stops[self.cursor].body, self.cursor)
        start, end = (self._stand(stop) for stop in (self._here, (self._ahead or [self._here])[0]))
        x, y = (one + (other - one) * self._hop for one, other in zip(start, end, strict=True))
        cheers = self._ahead or self._stars_due
        pose = mascot.cheering(self._hop * 24 + self._stars_due)[0] if cheers else POSES[0]
        self._poses[pose].draw(x, y - 0.6 * math.sin(self._hop * math.pi) * self._unit)
        self._draw_marks(self.cursor)
        self._draw_falling_stars()

    def _stand(self, number: int) -> Point:
        """Where the mascot's feet go."""
        (x, y), (across, down) = self.spot_of(number), FEET[size_of(number)]
        return x + across * self._unit, y + down * self._unit
