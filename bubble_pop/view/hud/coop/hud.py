"""What a level and Endless share in co-op: the players, their teamwork, and one gauge."""

from collections.abc import Callable, Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.events import Event
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.shot import Point
from bubble_pop.view import characters
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.hud.coop import layout, lessons
from bubble_pop.view.hud.coop.anchors import Anchors
from bubble_pop.view.hud.coop.credits import Credits
from bubble_pop.view.hud.coop.gauge import Gauge
from bubble_pop.view.hud.coop.marks import Marks
from bubble_pop.view.hud.coop.passes import Passes
from bubble_pop.view.hud.coop.roster import Roster
from bubble_pop.view.hud.coop.team import members
from bubble_pop.view.hud.layout import Layout, with_a_strip
from bubble_pop.view.hud.specials import ArcadeHud


class CoopHud(ArcadeHud):
    match: Together
    has_slot = False

    def __init__(self, match: Together, stakes: Stakes, seating: Seating) -> None:
        super().__init__(match, stakes, seating)
        self._seating, self._credits = seating, Credits()
        self.views = []
        self._spots: dict[str, Point] = {}  # of lessons
        self.draw_bars: Callable[[], None] | None = None  # in `bars_box`, across a network

    @property
    def waits_for_lessons(self) -> bool:
        """A partner that stood still could not answer an anchor."""
        return False

    def pet(self, player: int) -> str:
        return characters.sprites_of(self.match.setup.cast[player])

    def notes(self) -> Sequence[str]:
        return ()

    def lay_out(self, art: Art) -> Layout:
        def within(size: tuple[int, int]) -> Layout:
            return layout.lay_out(size, point, art.theme.score_on_left, self.match.players)

        size, point = art.screen.size, art.screen.point
        return with_a_strip(size, point, within) if self.has_strip else within(size)

    @property
    def bars_box(self) -> Rect:
        place = self.plan.places[0]
        return place.box(place.width - 1.1, -0.85, 1.05, 0.72)

    def arrange(self, art: Art, plan: Layout, views: list[Playfield]) -> None:
        view, team = views[0], members(self.match.setup, self._seating)
        self.gauge = Gauge(art, plan)
        self._marks = [Marks(art, view, member) for member in team]
        self._roster = Roster(
            art, plan.roster, sorted(team, key=lambda m: view.stations[m.player].x)
        )
        self._passes = Passes(art, view, self.match, team, self.here)
        self._anchors = Anchors(art, view, self.match, team)
        self._draw_signs = art.screen.remembering(self._paint_signs)
        self._credits.arrange(art, view, team)
        super().arrange(art, plan, views)

    def lessons(self) -> Sequence[str]:
        taker = self.match.field.neighbour(self.first, self._aim())
        self._spots = lessons.spots(self.match, self.first, taker)
        return [*self._spots]

    def _aim(self) -> int:
        """The first person's, or straight up until the screen has been laid out."""
        return round(self.views[0].stations[self.first].aim) if self.views else 0

    def lesson_spot(self, lesson: str) -> Point | None:
        if lesson == "ceiling":
            return self.plan.places[0].from_canvas(*self.gauge.meter.center)
        return self._spots.get(lesson)

    def see(self, happened: list[Event]) -> None:
        super().see(happened)
        self._score = min(self._score, self.match.field.score)  # a rebuild may take points back
        for event in happened:
            self._credits.see(event)

    def state(self) -> object:
        return super().state(), self._passes.offered()

    @property
    def moving(self) -> bool:
        in_hand = self.match.passes or self._anchors.rung()
        return bool(in_hand) or self.views[0].now <= self._credits.until or super().moving

    def lines(self) -> Sequence[Rect]:
        return (*super().lines(), *self._roster.cards)

    def panels(self) -> Sequence[Rect]:
        score, goal = super().panels()
        return (score.union(self.plan.gauge) if self.plan.wide else score), goal

    def draw_still(self) -> None:
        self.gauge.draw_still()
        self._roster.draw_still()
        super().draw_still()

    def paint(self) -> None:
        super().paint()
        self._roster.draw(*(one.matched + one.dropped for one in self.match.field.tallies))

    def draw(self, blend: float, caption: Sequence[str], spoken: bool = True) -> None:
        super().draw(blend, caption, spoken)
        if self.draw_bars:
            self.draw_bars()

    def draw_on_field(self, blend: float) -> None:
        super().draw_on_field(blend)
        self._draw_signs(self._passes.offered())

    def _paint_signs(self, offered: list[tuple[int, int]]) -> None:
        for marks in self._marks:
            marks.draw_plate()
        self._passes.draw_signs(offered)

    def draw_on_top(self, blend: float) -> None:
        super().draw_on_top(blend)
        self._credits.draw(self.views[0].now + blend)
        self._anchors.draw(blend)
        self._passes.draw(blend)
