"""The review's pages, as a row of tabs: the accuracy, and then each moment."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.language.words import _
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.review.marks import draw_mark, moment_name
from bubble_pop.view.widgets.tile import Tile


class Tab(Tile):
    """The one that is open is a coloured tile, and the others are plain keys."""

    def __init__(self, label: str, figure: int, is_open: bool, action: Callable[[], None]) -> None:
        super().__init__(label, action, state=lambda: _("Shown") if is_open else "")
        self._figure, self._is_open = figure, is_open

    def draw(self, art: Art, lit: bool) -> None:
        if self._is_open:
            super().draw(art, lit)
            return
        if lit:
            self.draw_ring(art)
        art.key(self.box, False, round(self.unit * 0.72)).draw_over(self.box)
        self.draw_face(art, art.theme.ink)

    def draw_face(self, art: Art, color: Color) -> None:
        above, under = split(self.face, [1.15, 1], down=True)
        self.draw_emblem(art, *above.center, above.height * 0.95)
        art.pen.write(str(self._figure), under, under.height * 0.95, color, exact=True)

    def draw_emblem(self, art: Art, x: float, y: float, size: float) -> None:
        raise NotImplementedError


class AccuracyTab(Tab):
    def __init__(self, accuracy: int, is_open: bool, action: Callable[[], None]) -> None:
        super().__init__(_("Accuracy"), accuracy, is_open, action)

    def draw_emblem(self, art: Art, x: float, y: float, size: float) -> None:
        """A target."""
        for share in (1, 0.45):
            art.disc(size * share, WHITE, art.theme.accent, size * 0.16).draw(x, y)


class MomentTab(Tab):
    def __init__(self, is_best: bool, shot: int, is_open: bool, action: Callable[[], None]) -> None:
        super().__init__(moment_name(is_best), shot, is_open, action)
        self._is_best, self.hue = is_best, "green" if is_best else "red"

    def draw_emblem(self, art: Art, x: float, y: float, size: float) -> None:
        draw_mark(art, self._is_best, x, y, size)
