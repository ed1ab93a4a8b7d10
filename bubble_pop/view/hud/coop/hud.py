"""What a level and Endless share in co-op: the players, their teamwork, and one gauge."""

from collections.abc import Callable, Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.view import characters
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.hud.coop import layout
from bubble_pop.view.hud.coop.marks import Marks
from bubble_pop.view.hud.coop.team import members
from bubble_pop.view.hud.layout import Layout, with_a_strip
from bubble_pop.view.hud.specials import ArcadeHud


class CoopHud(ArcadeHud):
    match: Together
    has_slot = False

    def __init__(self, match: Together, stakes: Stakes, seating: Seating) -> None:
        super().__init__(match, stakes, seating)
        self._seating = seating
        self.draw_bars: Callable[[], None] | None = None  # in `bars_box`, across a network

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

    def arrange_figures(self) -> None:
        super().arrange_figures()
        team = members(self.match.setup, self._seating)
        self._marks = [Marks(self.art, self.views[0], member) for member in team]

    def draw_gauge(self, view: Playfield) -> None:
        pass
