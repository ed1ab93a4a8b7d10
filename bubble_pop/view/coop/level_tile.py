"""One of co-op's levels among its chapter's: its field in small, its number and its stars."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.modes.coop.setup import CoopLevel
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.goals.table import icon
from bubble_pop.view.widgets import pictures, shelf
from bubble_pop.view.widgets.characters import draw_vacancy
from bubble_pop.view.widgets.tile import Tile

ROOMY, LONG = 2.1, 2.9  # rows of height or of width, from which the best is shown too


class LevelTile(Tile):
    def __init__(
        self, level: CoopLevel, pick: Callable[[], None], is_open: bool, stars: int, best: int
    ) -> None:
        super().__init__(joined(*names.details(level)), pick, enabled=lambda: is_open)
        self._level, self._stars, self._best = level, stars, best
        self._board, self.hue = level.board(), shelf.GOAL_HUES[level.goal]

    def describe_value(self, written: list[str]) -> str:
        if not self.enabled:
            return _("Locked")
        best = _("Best {score}", score=number(self._best)) if self._best else ""
        return joined(names.goal(self._level.goal), names.stars(self._stars, 3), best)

    def draw(self, art: Art, lit: bool) -> None:
        if self.enabled:
            super().draw(art, lit)
            return
        draw_vacancy(art, self.box, self.unit)
        picture, line, _best = self._parts(False)
        self._draw_picture(art, picture)
        art.draw_rounded(picture, (*WHITE, 120), self.unit * 0.08)
        line, lock = split(line, [1, 1])
        art.sprite("prize/lock", min(lock.size) * 1.05).draw(*lock.center)
        self._draw_number(art, line, art.theme.soft_ink)

    def _parts(self, with_best: bool) -> list[Rect]:
        face = self.face.inflate(self.unit * 0.06, 0)
        line = min(face.height * 0.34, self.unit * 0.44)
        best = line * 0.72 * with_best
        return split(face, [face.height - line - best, line, best], down=True)

    def _draw_number(self, art: Art, box: Rect, color: Color) -> None:
        size = min(box.height * 0.9, box.width * 0.8)
        art.pen.write(str(self._level.number), box, size, color, exact=True)

    def _draw_picture(self, art: Art, box: Rect) -> None:
        shelf.draw_field(art, self._board, self._level.boss_fought, box)
        size = min(box.size) * 0.5
        if mark := icon(art, self._level, size):
            mark.draw(box.right - size * 0.48, box.bottom - size * 0.48)

    def draw_face(self, art: Art, color: Color) -> None:
        long = self.box.width > LONG * self.unit
        picture, line, best = self._parts(self.box.height > ROOMY * self.unit and not long)
        if long:
            line, best = split(line, [1.5, 1])
        self._draw_picture(art, picture)
        count, stars = split(line, [1, 1.7])
        self._draw_number(art, count, color)
        pictures.draw_stars(art, self._stars, *stars.center, min(stars.height, stars.width / 2.7))
        if best.height and self._best:
            art.pen.write(number(self._best), best, self.unit * 0.27, color, exact=True)
