"""Who sets out: a face to pick, and the one that is picked, with its power."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.modes.expedition.charms import POWERS
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.expedition.card import Chip, at_most, draw_chips, write_evenly
from bubble_pop.view.expedition.places import Vignette
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.characters import HUES
from bubble_pop.view.widgets.tile import Tile


class Traveller(Tile):
    def __init__(self, who: str, chosen: bool, won: int, action: Callable[[], object]) -> None:
        super().__init__(names.character(who), action)
        self._who, self._chosen, self._won = who, chosen, won
        self.hue = "gold" if chosen else HUES[who]

    def draw_face(self, art: Art, color: Color) -> None:
        size, (x, y), mark = min(self.box.size) * 0.8, self.face.center, self.unit * 0.44
        art.sprite(f"face/{self._who}", size).draw(x, y)
        if self._won:
            art.sprite("prize/star", mark).draw(self.box.x + mark * 0.66, self.box.y + mark * 0.66)
        if self._chosen:
            corner = self.box.right - mark * 0.66, self.box.y + mark * 0.66
            art.disc(mark, art.theme.ink, WHITE, mark * 0.08).draw(*corner)
            art.icon("tick", mark * 0.55, WHITE).draw(*corner)
            art.pen.read_together(saying=_("Chosen"))


def draw_traveller(art: Art, who: str, won: int, box: Rect, row: int) -> None:
    """`won` is the depth of its deepest win."""
    if box.width > box.height * 1.2:
        figure, panel = split(box, [1, 1.45])
        panel = at_most(panel, panel.width, 3.6 * row)
    else:
        tall = min(box.height * 0.52, 3.4 * row)
        figure, panel = split(box, [box.height - tall, tall], down=True)
    Vignette(who, "look3").draw(art, figure, 0, 0)
    art.draw_panel(panel, row * 0.6)
    inside = panel.inflate(-row * 0.5, -row * 0.4)
    name, power, line, best = split(inside, [0.7, 0.5, 1.05, 0.5 * bool(won)], down=True)
    art.pen.write(names.character(who), name, name.height * 0.85)
    art.pen.write(_(POWERS[who].name), power, power.height * 0.8, art.theme.accent)
    write_evenly(art, _(POWERS[who].line), line, row * 0.33)
    if won:
        draw_chips(art, [Chip("prize/star", _("Won at depth {number}", number=won))], best)
