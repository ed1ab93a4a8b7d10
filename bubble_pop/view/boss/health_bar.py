"""The boss's name over the field, and its health, with a notch where each phase begins."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.grid import WIDTH
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import Place

# In bubble diameters, on the usual field.
PLATE, TUBE, NAME = (0.2, -0.47, 8.6, 0.5), (0.9, -0.39, 7.7, 0.34), (1.9, -0.92, 5.2, 0.56)
EMPTY, HEALED = (74, 66, 120), (90, 240, 120)
FILLS = ((255, 64, 96), (255, 120, 30), (255, 30, 30))  # by phase


def title(boss: Boss, phase: int) -> str:
    later = _("Phase {number}", number=phase + 1) if phase else ""
    return joined(names.character(boss.terms.boss), later)


class HealthBar:
    def __init__(self, art: Art, place: Place, boss: Boss) -> None:
        self._art, self._place, self._boss, unit = art, place, boss, place.unit
        more = place.width - WIDTH
        self._plate_box = place.box(*PLATE[:2], PLATE[2] + more, PLATE[3])
        self._name_box = place.box(NAME[0] + more / 2, *NAME[1:])
        self._length = TUBE[2] + more
        self._plate = art.rounded(self._plate_box.size, art.theme.ink, unit * PLATE[3] / 2)
        self._tab = art.rounded(self._name_box.size, art.theme.ink, unit * 0.2)
        self._heart = art.sprite("goal/heart", unit * 0.8)
        self._notch = art.icon("diamond", unit * 0.56, art.theme.ink)
        self._gems = [art.icon("diamond", unit * 0.4, color) for color in (GOLD, EMPTY)]
        self.draw = art.screen.remembering(self._draw)

    def _draw_name(self, phase: int) -> None:
        box = self._name_box
        words = box.inflate(-box.height // 2, 0).move(0, -0.05 * box.height)
        self._art.pen.write(title(self._boss, phase), words, box.height * 0.76, GOLD, exact=True)

    def _up_to(self, health: float) -> Rect:
        (left, top, _usual, height), width = TUBE, self._length
        return self._place.box(left, top, width * health / self._boss.terms.health, height)

    def _draw(self, health: float, lagging: float, phase: int) -> None:
        """What lies between `health` and `lagging` has just been lost or won back."""
        fill, place, most = self._art.screen.fill, self._place, self._boss.terms.health
        self._tab.draw_over(self._name_box)
        self._plate.draw_over(self._plate_box)
        self._draw_name(phase)
        fill(self._up_to(most), EMPTY)
        fill(self._up_to(max(health, lagging)), WHITE if lagging > health else HEALED)
        fill(full := self._up_to(min(health, lagging)), FILLS[phase])
        fill(full.move_to(height=full.height // 3), (*WHITE, 80))
        for index, mark in enumerate(self._boss.phase_marks):
            spot = self._up_to(mark).midright
            self._notch.draw(*spot)
            self._gems[index < phase].draw(*spot)
        self._heart.draw(*place.at(TUBE[0] - 0.25, -0.26))
