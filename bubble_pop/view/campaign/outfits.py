"""The wardrobe's things: each on its tile, and large on its island."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.content.wardrobe import HATS, LAUNCHERS
from bubble_pop.language.words import _, ngettext, number
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.tile import Tile

HAT, LAUNCHER = "hat", "launcher"
PRICES = {HAT: HATS, LAUNCHER: LAUNCHERS}
TALLEST = 2.55  # of a launcher or the mascot in a hat, in bubble diameters


def draw_outfit(art: Art, kind: str, name: str, unit: float, x: float, floor: float) -> None:
    if kind == HAT:
        art.mascot("look3", unit, name).draw(x, floor)
        return
    pivot = x, floor - 0.9 * unit
    art.sprite("base", unit).draw(*pivot)
    for part in ("4", "hub"):
        art.launcher_part(part, unit, name).draw(*pivot)
    art.bubble(1, unit * 1.1).draw(*pivot)


class OutfitTile(Tile):
    def __init__(
        self, kind: str, thing: str, stars: int, worn: bool, wear: Callable[[], None]
    ) -> None:
        super().__init__(names.outfit(thing), wear)
        self.kind, self.thing, self._worn, self._price = kind, thing, worn, PRICES[kind][thing]
        self.locked = self._price > stars
        self.hue = "gold" if worn else "violet" if self.locked else "blue"
        self.name = f"{_('Hat') if kind == HAT else _('Launcher')}: {self.label}"

    @property
    def standing(self) -> str:
        if self.locked:
            return ngettext("Needs {count} star", "Needs {count} stars", self._price)
        return _("Worn") if self._worn else ""

    def describe_value(self, written: list[str]) -> str:
        return self.standing

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face, max(self.unit, self.box.height / 2.7)
        picture, line = split(face, [face.height - unit * 0.42, unit * 0.42], down=True)
        if self.kind == HAT:  # only her head, so that the hat is large
            size = min(picture.height / 1.62, picture.width / 1.9)
            above_the_name = picture.union(picture.move(0, -unit * 0.05))
            art.mascot("look3", size, self.thing).draw_within(
                picture.centerx, picture.bottom + 0.75 * size, above_the_name
            )
        else:
            size = min(picture.height / TALLEST, picture.width / 2.3)
            draw_outfit(art, self.kind, self.thing, size, picture.centerx, picture.bottom)
        corner = face.right - unit * 0.14, face.top + unit * 0.2
        if self.locked:
            art.sprite("prize/lock", unit * 0.66).draw(*corner)
            cost = line.inflate(-unit * 0.4, 0).move(unit * 0.2, 0)
            written = art.pen.write(number(self._price), cost, unit * 0.36, color)
            art.sprite("prize/star", unit * 0.38).draw(written.left - unit * 0.24, line.centery)
            return
        if art.pen.fits(self.label, line.width, unit * 0.3):  # or else only the caption names it
            art.pen.write(self.label, line, unit * 0.3, color)
        if self._worn:
            art.disc(unit * 0.48, art.theme.ink, WHITE, unit * 0.04).draw(*corner)
            art.icon("tick", unit * 0.26, WHITE).draw(*corner)
