"""Who helped: a set-up is credited over the partner's launcher, and a team drop to both."""

import math
from collections.abc import Callable
from functools import partial

from bubble_pop.language.words import _, number
from bubble_pop.rules import events
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import arc
from bubble_pop.view.hud.coop.team import Member

# Times are in ticks and lengths in bubble diameters.
TO_THE_PARTNER, SET_UP_TICKS, SET_UP_Y, SET_UP_SIZE = 18, 80, 10.3, (4.1, 0.95)
TEAM_TICKS, TEAM_Y, OPENING, BAND = 96, 8.6, 9, 2.7
FACE, WORDS = 2.2, 9.6
CONFETTI, CONFETTI_EACH = 16, 3  # pieces, and more for each bubble that drops
LINK_TICKS, LINK_GAP = 26, 0.45


class Credits:
    def __init__(self) -> None:
        self._shown: dict[int | None, tuple[int, Callable[[float], None]]] = {}  # by whose it is
        self._link: tuple[Point, Point] | None = None  # between the anchors of a team drop
        self._burst: list[Point] = []  # the anchors that the latest pop took
        self.until = -1

    def arrange(self, art: Art, view: Playfield, team: list[Member]) -> None:
        self._view, unit, pen = view, view.place.unit, art.pen
        self._art, half = art, view.place.box(0, 0, view.place.width / 2 + 0.1, BAND + 0.1)
        # Sprites, since the software renderer is slow to blend a fill.
        self._halves = [art.rounded(half.size, (*one.color, 130), 0) for one in team]
        self._small = [one.token(art, unit * 1.15) for one in team]
        self._large = [one.token(art, unit * FACE) for one in team]
        size = self._view.place.box(0, 0, *SET_UP_SIZE).size
        self._pill = art.rounded(size, art.theme.ink, size[1] / 2)
        self._set_up = pen.sprite(_("Set-up!"), round(2.9 * unit), unit * 0.62, WHITE)
        self._team = pen.sprite(_("Team drop!"), round(WORDS * unit), unit * 1.6, GOLD, True)

    def see(self, event: events.Event) -> None:
        view, now = self._view, self._view.now
        match event:
            case events.Popped():
                self._burst = [one[:2] for one in event.matched if one.color == ANCHOR]
            case events.Caught():
                view.effects.spark(*view.stations[event.player].cup, now)
            case events.SetUp():
                view.cheer(event.partner)
                self._show(event.partner, SET_UP_TICKS, partial(self._draw_set_up, event))
            case events.TeamDropped():
                view.cheer()
                self._shown.clear()  # a set-up's words would lie under the band
                view.effects.forget_praise()
                view.effects.confetti(now - OPENING, CONFETTI + CONFETTI_EACH * event.dropped)
                self._link = (self._burst[0], self._burst[-1]) if self._burst else None
                self._show(None, TEAM_TICKS, partial(self._draw_team_drop, event))

    def _show(self, whose: int | None, ticks: int, draw: Callable[[float], None]) -> None:
        self._shown[whose] = self._view.now, draw
        self.until = max(self.until, self._view.now + ticks)

    def draw(self, now: float) -> None:
        for start, draw in self._shown.values() if now < self.until else ():
            draw(now - start)

    def _draw_set_up(self, event: events.SetUp, age: float) -> None:
        """The partner's face comes down from the pop, and says what it has earned."""
        view, at = self._view, self._view.place.at
        x, face = view.stations[event.partner].x, self._small[event.partner]
        home = x - SET_UP_SIZE[0] / 2 + 0.5, SET_UP_Y
        if age < TO_THE_PARTNER and not view.calm:
            face.draw(*at(*arc(event.spot[:2], home, age / TO_THE_PARTNER, 0)))
        elif age < SET_UP_TICKS:
            self._pill.draw(*at(x, SET_UP_Y))
            self._set_up.draw(*at(x + 0.48, SET_UP_Y))
            face.draw(*at(*home))
            view.kit.points.draw("+" + number(event.points), *at(x + 0.48, SET_UP_Y - 0.85))

    def _draw_team_drop(self, event: events.TeamDropped, age: float) -> None:
        """A band in the two players' colours. It is thin enough to aim through."""
        if age >= TEAM_TICKS:
            return
        view, place = self._view, self._view.place
        opened = 1 if view.calm else min(1, age / OPENING, (TEAM_TICKS - age) / OPENING)
        middle, height = place.width / 2, BAND * opened
        self._draw_link(age)
        pair = sorted((event.player, event.partner), key=lambda one: view.stations[one].x)
        for side, player in enumerate(pair):
            half = place.box(side * middle, TEAM_Y - height / 2, middle, height)
            self._halves[player].draw_within(*half.center, half)
            for y in (TEAM_Y - height / 2, TEAM_Y + height / 2):
                self._art.screen.fill(place.box(side * middle, y - 0.05, middle, 0.1), GOLD)
        if opened < 1:
            return
        hop = 0 if view.calm else 0.3 * abs(math.sin(age * math.pi / 24))
        for way, player in zip((-1, 1), pair, strict=True):
            x = middle + way * (WORDS + FACE + 0.4) / 2
            self._large[player].draw(*place.at(x, TEAM_Y - hop))
        self._team.draw(*place.at(middle, TEAM_Y - 0.35))
        view.kit.points.draw("+" + number(event.points), *place.at(middle, TEAM_Y + 0.85))

    def _draw_link(self, age: float) -> None:
        """Sparks run from both anchors, and meet."""
        view = self._view
        if not self._link or view.calm or age >= LINK_TICKS:
            return
        steps = max(2, round(math.dist(*self._link) / LINK_GAP))
        reach = 0.1 + age / LINK_TICKS
        parts = (step / steps for step in range(steps + 1))
        lit = (part for part in parts if min(part, 1 - part) <= reach)
        spark = view.kit.sparks[1 + int(4 * age / LINK_TICKS)]
        spark.draw_each(view.place.at(*arc(*self._link, part, 0)) for part in lit)
