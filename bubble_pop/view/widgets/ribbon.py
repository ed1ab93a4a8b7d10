"""A title card: a ribbon across the window, whose words sweep in and out."""

import math
from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.geometry import split

OPENING = 7  # ticks


def _swept(band: Rect, edge: float, arriving: bool) -> Rect:
    away = band.width * max(0, 1 - edge / OPENING) ** 3
    return band.inflate(-band.height * 0.2, 0).move(round(away if arriving else -away), 0)


def between(lines: Sequence[Rect], band: Rect, garland: float) -> Rect:
    """The band, changed so that it and its garlands hide a line of the HUD wholly or not at all."""

    def settled(edge: float) -> float:
        cut = next((line for line in lines if line.top < edge < line.bottom), None)
        return edge if cut is None else cut.top if edge < cut.centery else cut.bottom

    reach = garland / 2
    top, bottom = settled(band.top - reach) + reach, settled(band.bottom + reach) - reach
    return band.move_to(y=top, height=bottom - top)


def draw_ribbon(art: Art, band: Rect, title: str, line: str, edge: float, arriving: bool) -> Rect:
    """`edge` is how many ticks it is from its start or its end. Returns the part that is open."""
    part = min(1, edge / OPENING)
    rim = max(2, band.height // 30)
    opened = band.inflate(0, -band.height * (1 - part) ** 2)
    art.screen.fill(opened, art.theme.ink)
    for y in (opened.top, opened.bottom - rim):
        art.screen.fill(Rect(0, y, band.width, rim), GOLD)
    words = _swept(band, edge, arriving)
    lift = band.height * 0.15 if line else 0
    top = words.inflate(0, -band.height * (0.48 if line else 0.2)).move(0, -lift)
    art.pen.write(title, top, band.height * (0.42 if line else 0.56), GOLD)
    if line:
        under = words.inflate(0, -band.height * 0.62).move(0, band.height * 0.26)
        art.pen.write(line, under, band.height * 0.22, outlined=True)
    return opened


def draw_speech(
    art: Art, band: Rect, pet: str, name: str, line: str, edge: float, arriving: bool, now: int
) -> None:
    """A character stands on the ribbon, taller than it, and bobs as it speaks."""
    room = _swept(band, edge, arriving)
    room = room.inflate(min(0, 6 * band.height - room.width), 0)
    unit = min(band.height * 0.95, room.width * 0.17)
    words, figure = split(room, [room.width - 2.1 * unit, 2.1 * unit])
    bob = 0.06 * unit * abs(math.sin(now / 7))
    art.sprite(f"{pet}/look1", unit).draw(figure.centerx, band.bottom - bob)
    top, under = split(words.inflate(0, -band.height * 0.2), [1, 1.35], down=True)
    art.pen.write(name, top, top.height * 0.9, GOLD)
    art.pen.paragraph(line, under, band.height * 0.2, outlined=True)


def draw_garlands(beads: Sequence[Sprite], band: Rect, now: float) -> None:
    """Bubbles roll along the ribbon's edges, in opposite directions."""
    gap = max(4, beads[0].width * 1.25)
    for y, way in ((band.top, 1), (band.bottom, -1)):
        passed, offset = divmod(way * now * gap / 24, gap)
        for index in range(-1, int(band.width / gap) + 2):
            beads[int(index - passed) % len(beads)].draw(index * gap + offset, y)
