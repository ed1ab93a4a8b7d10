"""A button that is a coloured card, and the emblems that stand on one."""

from collections.abc import Sequence

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import FADED, Button

# Sprites, each with its size and its place from the middle.
Emblem = Sequence[tuple[str, float, float, float]]
LANDMARK = 2.8  # diameters across, where other sprites have one
RING = 0.15  # round the one with the focus, in rows


def draw_emblem(art: Art, emblem: Emblem, box: Rect) -> None:
    wide = max(2 * abs(x) + size for _sprite, size, x, _y in emblem)
    tall = max(2 * abs(y) + size for _sprite, size, _x, y in emblem)
    unit = min(box.width / wide, box.height / tall)
    for sprite, size, x, y in emblem:
        picture = art.sprite(sprite, unit * size / (LANDMARK if "/sight" in sprite else 1))
        picture.draw(box.centerx + x * unit, box.centery + y * unit)


def draw_rays(art: Art, centre: tuple[float, float], radius: float, limits: Rect) -> None:
    art.sprite("emblem/rays", radius).draw_within(*centre, limits)


class Tile(Button):
    """A subclass draws its face. The focus is a ring, so leave `RING` clear on every side."""

    hue = "blue"

    def place(self, art: Art, box: Rect) -> None:
        self.box = box
        self.unit = min(menu_layout.row_height(art.screen.size, art.screen.point), *box.size)

    @property
    def face(self) -> Rect:
        """Inside the rim, and above the lower edge."""
        return self.box.inflate(-self.unit * 0.3, -self.unit * 0.34).move(0, -self.unit * 0.03)

    def draw(self, art: Art, lit: bool) -> None:
        if lit:
            self.draw_ring(art)
        art.draw_tile(self.box, self.hue, self.unit)
        self.draw_face(art, art.theme.on_tile(self.hue))

    def draw_ring(self, art: Art) -> None:
        """Dark and then light, to show on any scenery."""
        for share, color in ((1, art.theme.ink), (0.68, WHITE if self.hue == "gold" else GOLD)):
            out = round(min(self.unit * RING, self.box.height * 0.1) * share)
            art.draw_rounded(self.box.inflate(2 * out, 2 * out), color, self.unit * 0.36 + out)


class Go(Tile):
    """The way onward: gold, with an arrow, and perhaps a line that says where it leads."""

    hue = "gold"
    line = ""

    def draw(self, art: Art, lit: bool) -> None:
        if self.enabled:
            super().draw(art, lit)
        else:
            art.key(self.box, False).draw_faded(*self.box.center, 0.6)
            art.pen.write(self.label, self.face, self.text_size, FADED)

    def draw_face(self, art: Art, color: Color) -> None:
        top, *under = split(self.face, [1.75, 1] if self.line else [1], down=True)
        size = min(top.height * 0.86, self.box.height * 0.48)
        step = size * 0.8 * (top.width > 5 * size)
        words = top.inflate(-step, 0).move(step / 2, 0)
        written = art.pen.write(self.label, words, size, color)
        if step:
            art.icon("right", size * 0.7, color).draw(written.left - step * 0.6, top.centery)
        for box in under:
            art.pen.write(self.line, box, box.height * 0.74, color)
