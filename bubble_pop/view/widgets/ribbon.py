"""A title card: a ribbon across the window, whose words sweep in and out."""

from pygame import Rect

from bubble_pop.view.gfx.art import Art
from bubble_pop.view.gfx.theme import GOLD

OPENING = 7  # ticks


def draw_ribbon(art: Art, band: Rect, title: str, line: str, edge: float, arriving: bool) -> None:
    """`edge` is how many ticks it is from its start or its end."""
    part = min(1, edge / OPENING)
    rim = max(2, band.height // 30)
    opened = band.inflate(0, -band.height * (1 - part) ** 2)
    art.screen.fill(opened, art.theme.ink)
    for y in (opened.top, opened.bottom - rim):
        art.screen.fill(Rect(0, y, band.width, rim), GOLD)
    words = band.inflate(-band.height * 0.2, 0)
    words.x += round(band.width * (1 - part) ** 3 * (1 if arriving else -1))
    lift = band.height * 0.15 if line else 0
    art.pen.write(title, words.move(0, -lift), band.height * (0.42 if line else 0.56), GOLD)
    if line:
        art.pen.write(line, words.move(0, band.height * 0.26), band.height * 0.22, outlined=True)
