"""Beside the launcher: the meter that fills until the next row comes in."""

from bubble_pop.language.words import _
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.field.frame import GAUGE_X, GAUGE_Y, label_gauge
from bubble_pop.view.geometry import Place

METER = (GAUGE_X - 0.85, GAUGE_Y - 0.14, 1.7, 0.28)


def filled(place: Place, left: int, wait: int) -> int:
    """In pixels, with so many ticks left of the wait."""
    return round((1 - max(0, left) / max(1, wait)) * METER[2] * place.unit)


def draw_empty(art: Art, place: Place) -> None:
    box = place.box(*METER)
    rim = max(2, box.height // 4)
    art.draw_rounded(box.inflate(rim, rim), art.theme.ink, rim)
    art.screen.fill(box, WHITE)
    label_gauge(art, place, _("Next row"))


def draw_bar(art: Art, place: Place, width: int, warned: bool) -> None:
    if bar := place.box(*METER).move_to(width=width):
        art.screen.fill(bar, art.theme.danger if warned else art.theme.accent)
