"""A field at a glance: its bubbles, its ceiling and the line, with no launcher."""

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.field import Field
from bubble_pop.rules.goals.boss_attacks import middle_of
from bubble_pop.rules.grid import DANGER_Y, WIDTH
from bubble_pop.rules.specials import BOSS
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import NIGHT
from bubble_pop.view.field.frame import draw_across
from bubble_pop.view.geometry import BEAM, Place
from bubble_pop.view.widgets import pictures

FIELD_HEIGHT = DANGER_Y + 1.7  # in diameters: with the beam, and a bubble over the line
RIM = 0.3


def draw_on_pane(art: Art, field: Field, place: Place, pane: Rect, boss: str) -> None:
    art.screen.fill(pane, NIGHT if art.contrast else art.theme.pane[:3])
    draw_contents(art, field, place, pane, boss)


def draw_contents(art: Art, field: Field, place: Place, pane: Rect, boss: str) -> None:
    unit, width = place.unit, place.width
    ceiling = field.board.grid.centre(0, field.descents)[1] - 1
    shutter, lowered = art.sprite("shutter", unit), place.box(0, -BEAM, width, ceiling + BEAM)
    for at in range(field.descents + 1 if field.descents else 0):
        draw_across(shutter, place, lowered.y + at * shutter.height, lowered)
    pictures.draw_beam(art, place, ceiling)
    line = art.dashes(pane.width, round(unit * 0.16), 14 * width // WIDTH, art.theme.danger)
    line.draw(*place.at(width / 2, DANGER_Y))
    for x, y, color in map(field.bubble, field.board.cells.nonzero()[0].tolist()):
        if color != BOSS:
            art.hanging(color, unit).draw_within(*place.at(x, y), pane)
    if boss and (middle := middle_of(field.board)) is not None:
        pictures.draw_boss(art, boss, unit, *place.at(*field.bubble(middle)[:2]))


class SmallField:
    """As large as fits the room, in a frame that may then be moved."""

    def __init__(self, art: Art, room: Rect, boss: str, width: int) -> None:
        self._art, self._boss, self._width = art, boss, width
        wide, tall = width + 2 * RIM, FIELD_HEIGHT + 2 * RIM
        self.unit = unit = max(2, int(min(room.width / wide, room.height / tall)))
        rim = 2 * max(2, round(RIM * unit))
        self.frame = Rect(0, 0, width * unit + rim, round(FIELD_HEIGHT * unit) + rim)
        self.frame.center, self._rim = room.center, rim

    @property
    def pane(self) -> Rect:
        return self.frame.inflate(-self._rim, -self._rim)

    @property
    def place(self) -> Place:
        return Place(self.pane.x, round(self.pane.y + self.unit / 2), self.unit, self._width)

    def draw(self, field: Field) -> None:
        self._art.draw_rounded(self.frame, self._art.theme.ink, self._rim * 0.7)
        draw_on_pane(self._art, field, self.place, self.pane, self._boss)
