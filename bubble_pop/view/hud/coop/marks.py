"""What makes a launcher and its guide one player's: a nameplate, a colour and a landing mark."""

from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.field.guide import DASH_GAP, DOT_GAP, Ink
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.field.sprites import dashes
from bubble_pop.view.geometry import FLOOR
from bubble_pop.view.hud.coop.team import Member

# Lengths are in bubble diameters.
PLATE_TOP, PLATE_HEIGHT, PLATE_WIDTH = FLOOR - 0.24, 0.7, 2.9
TAG = 0.62  # the number on a landing mark
CORNERS = ((-1, 1), (1, 1), (-1, -1), (1, -1))  # each player's, so that two marks can share a cell
FAINT = 0.6


class Marks:
    def __init__(self, art: Art, view: Playfield, member: Member) -> None:
        self._art, self._view, self._member = art, view, member
        self._station, unit, color = view.stations[member.player], view.place.unit, member.color
        self._plate = view.place.box(
            self._station.x - PLATE_WIDTH / 2, PLATE_TOP, PLATE_WIDTH, PLATE_HEIGHT
        )
        self._number = member.number(art, self._plate.height * 1.2)
        self._tag = member.number(art, max(unit * TAG, 14 * art.screen.point))
        self._ring = art.disc(unit * 1.16, (*color, 0), color, unit * 0.13)
        self._aside = [way * 0.44 * unit for way in CORNERS[member.player]]
        self._opacity = 1 if member.leads or art.contrast else FAINT
        self._station.guide.ink = self._ink()
        self.draw_plate = art.screen.remembering(self._draw_plate)

    def _ink(self) -> Ink:
        art, unit, color = self._art, self._view.place.unit, self._member.color
        if not self._member.leads:
            dot = art.disc(unit * 0.2, (*color, 255 if art.contrast else 170), color, 0)
            return Ink(dot, [], 2 * DOT_GAP, self._draw_landing)
        dot = art.disc(
            unit * 0.3, color, WHITE if art.contrast else art.theme.ink, max(1, unit * 0.05)
        )
        leaning = dashes(art, unit, color)
        return Ink(dot, leaning, DASH_GAP if leaning else DOT_GAP, self._draw_landing)

    def _draw_landing(self, color: int, x: float, y: float) -> None:
        """The bubble keeps its own colour, inside a ring of the player's."""
        if self._art.pen.describing:
            return
        self._view.kit.ghosts[color].draw_faded(x, y, self._opacity)
        self._ring.draw_faded(x, y, self._opacity)
        for layer in self._tag:
            layer.draw(x + self._aside[0], y + self._aside[1])

    def _draw_plate(self) -> None:
        art, plate, member = self._art, self._plate, self._member
        rim = max(1, plate.height // 9)
        art.draw_rounded(plate, member.color, plate.height / 2)
        art.draw_rounded(plate.inflate(-2 * rim, -2 * rim), art.theme.ink, plate.height / 2 - rim)
        words = plate.inflate(-1.35 * plate.height, 0).move(0.35 * plate.height, 0)
        for layer in self._number:
            layer.draw(plate.left + plate.height * 0.4, plate.top + plate.height * 0.42)
        art.pen.write(member.name, words, plate.height * 0.68, WHITE, exact=True)
        art.pen.read_together(str(member.player + 1), member.name)
