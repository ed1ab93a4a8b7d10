"""A whole chapter of the world map: its road, its stops, and the mascot who walks between them."""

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
from bubble_pop.view.campaign.map_layout import Land, way
from bubble_pop.view.campaign.map_road import PAVED, STONES, stretches
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field import mascot
from bubble_pop.view.goals.table import icon
from bubble_pop.view.widgets.basic import Control, Widget

# Times are in ticks, and lengths in strides from one stop to the next.
POSES = ("look6", "cheer0", "cheer1")
BALL, BOSS_BALL, STAR = 0.66, 1.25, 0.3
WALKER, WALKER_AT = 0.42, (-0.58, 0.3)
ISLANDS = {BALL: 0.42, BOSS_BALL: 0.68}
REACH, NEW_STAR = 0.85, 1.2
HOP_TICKS, STAR_TICKS = 20, 8

Layers = list[tuple[Sprite, float, float]]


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
        family, ink = f"map{self.chapter + 1}", art.theme.ink
        self._ground = [
            (art.sprite(f"{family}/sight{kind}", unit * 0.48), *spot)
            for kind, spot in enumerate(land.sights)
        ]
        self._ground += self._road(art, self._route.path, PAVED)
        self._ground += self._road(art, (self._route.fork, *self._route.side), STONES)
        self._islands = {
            size: art.sprite(f"{family}/island", unit * part) for size, part in ISLANDS.items()
        }
        self._stops = {number: self._stop(art, number) for number in land.spots}
        self._stars = [art.sprite(f"prize/{name}", unit * STAR) for name in ("empty", "star")]
        self._new_star = art.sprite("prize/star", unit * NEW_STAR)
        self._rays = art.sprite("emblem/rays", unit * 1.1)
        self._halos = {
            (size, lit): art.disc(unit * (size + 0.24), WHITE if lit else GOLD, ink, unit * 0.04)
            for size in (BALL, BOSS_BALL)
            for lit in (False, True)
        }
        self._poses = {pose: art.sprite(f"mascot/{pose}", unit * WALKER) for pose in POSES}

    def _road(self, art: Art, stops: tuple[int, ...], pitch: float) -> Layers:
        """It is gold as far as it is open."""
        colors = [GOLD if number in self._progress.open else WHITE for number in stops[1:]]
        return stretches(art, [*map(self.spot_of, stops)], colors, self._unit, pitch)

    def _size(self, number: int) -> float:
        return BOSS_BALL if campaign_levels.level(number).goal == Boss.name else BALL

    def _stop(self, art: Art, number: int) -> Layers:
        """Its ball, with what is on it."""
        unit, level, ink = self._unit, campaign_levels.level(number), art.theme.ink
        is_open, size = number in self._progress.open, unit * self._size(number)
        if picture := icon(art, level, size * 0.8):
            ball = art.disc(size, ink, GOLD if is_open else WHITE, unit * 0.05)
        elif is_open:
            ball = art.sprite(f"bubble/{1 + self._route.path.index(number) // 5 % 6}", size)
        else:
            ball = art.grey(4, size)
        face = picture or art.pen.sprite(str(number), round(size * 1.1), size * 0.48, outlined=True)
        layers = [(ball, 0.0, 0.0), (face, 0.0, 0.0)]
        if picture and not is_open:  # a plain level is grey instead
            corner = self._size(number) * 0.38
            layers.append((art.sprite("prize/lock", unit * 0.42), corner, corner * 0.7))
        if number == self._route.side[0] and self._progress.stars < self._route.stars:
            needed = art.pen.sprite(str(self._route.stars), unit, unit * 0.27, GOLD, outlined=True)
            layers[2:] = [
                (art.sprite("prize/star", unit * STAR), -0.27, 0.36),
                (needed, 0.14, 0.36),
            ]
        return layers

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
        for sprite, x, y in self._ground:
            sprite.draw(x, y)
        for number, (x, y) in self._land.spots.items():
            if number not in campaign_route.FIRST_LEVELS:
                size = self._size(number)
                self._islands[size].draw(x, y + size * 0.36 * self._unit)
        for number in self._stops:
            self._draw_stop(number)

    def _draw_stop(self, number: int) -> None:
        held_back = self._falling * (number == self._starred)
        (x, y), standing = self.spot_of(number), self._progress.of(number)
        for sprite, across, down in self._stops[number]:
            sprite.draw(x + across * self._unit, y + down * self._unit)
        for star in (0, 2, 1) if standing.cleared else ():
            self._stars[star < standing.stars - held_back].draw(*self._star_spot(number, star))

    def _star_spot(self, number: int, star: int) -> Point:
        x, y = self.spot_of(number)
        down = self._size(number) / 2 - 0.02 + 0.06 * (star == 1)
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
        self._halos[self._size(self.cursor), lit].draw(*chosen)
        self._draw_stop(self.cursor)
        start, end = (self._stand(stop) for stop in (self._here, (self._ahead or [self._here])[0]))
        x, y = (one + (other - one) * self._hop for one, other in zip(start, end, strict=True))
        cheers = self._ahead or self._stars_due
        pose = mascot.cheering(self._hop * 24 + self._stars_due)[0] if cheers else POSES[0]
        self._poses[pose].draw(x, y - 0.6 * math.sin(self._hop * math.pi) * self._unit)
        self._draw_falling_stars()

    def _stand(self, number: int) -> Point:
        """Where the mascot's feet go: on the stop's left, unless that is off the screen."""
        (x, y), more = self.spot_of(number), (self._size(number) - BALL) / 2
        aside = (WALKER_AT[0] - more) * self._unit
        if x + aside < WALKER * self._unit:
            aside = -aside
        return x + aside, y + (WALKER_AT[1] + more) * self._unit
