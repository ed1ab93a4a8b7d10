"""A card that plays a sound, and the pictures that stand on one."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.shot import LAUNCH_Y, Point
from bubble_pop.rules.specials import BOSS
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.tile import Emblem, Tile, draw_emblem

Picture = Callable[[Art, Rect], None]
DOT_GAP = 1.3  # diameters


def bubble(value: int, art: Art, box: Rect) -> None:
    size = min(box.size)
    if value == EMPTY:
        art.disc(size * 0.8, (*WHITE, 30), WHITE, size * 0.04).draw(*box.center)
    elif value == BOSS:
        sprite("face/gulp", art, box)
    else:
        art.bubble(value, size * 0.9).draw(*box.center)


def place(value: int, path: Sequence[Point], pops: bool, art: Art, box: Rect) -> None:
    """A field in small, with a bubble at the end of a dotted path."""
    size = min(box.size) * 0.36
    field = box.inflate(min(0, box.height * 1.3 - box.width), 0)
    art.draw_rounded(field, (*WHITE, 40), size * 0.4)
    field = field.inflate(-size * 1.1, -size * 1.1)

    def at(x: float, y: float) -> Point:
        across, down = (x - 0.5) / (WIDTH - 1), (y - 0.5) / (LAUNCH_Y - 0.5)
        return field.x + across * field.width, field.y + down * field.height

    for (x, y), (to_x, to_y) in pairwise(path):
        dots = math.ceil(math.hypot(to_x - x, to_y - y) / DOT_GAP)
        for part in (dot / dots for dot in range(dots)):
            spot = at(x + part * (to_x - x), y + part * (to_y - y))
            art.disc(size * 0.16, WHITE, WHITE, 0).draw(*spot)
    x, y = at(*path[-1])
    art.bubble(value, size).draw(x, y)
    for side in (-1, 1) if pops else ():
        art.icon("star", size * 0.55, GOLD).draw(x + side * size * 0.8, y + side * size * 0.15)


def emblem(sprites: Emblem, art: Art, box: Rect) -> None:
    draw_emblem(art, sprites, box)


def sprite(name: str, art: Art, box: Rect) -> None:
    art.sprite(name, min(box.size)).draw(*box.center)


def mascot(pose: str, art: Art, box: Rect) -> None:
    size = min(box.size)
    art.sprite(f"mascot/{pose}", size * 0.52).draw(box.centerx, box.centery + size * 0.5)


def icon(name: str, art: Art, box: Rect) -> None:
    art.icon(name, min(box.size) * 0.7, GOLD).draw(*box.center)


class SoundCard(Tile):
    clicks = False  # which would hide its own sound

    def __init__(self, label: str, picture: Picture, play: Callable[[], object], hue: str) -> None:
        super().__init__(label, play)
        self._picture, self.hue = picture, hue
        self.hop = 0.0  # from 0 to 1, while it sounds

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face, self.unit
        if face.width > 2.3 * face.height:
            well, caption = split(face, [1, 1.6], unit * 0.1)
        else:
            tall = min(unit * 0.8, face.height * 0.45)
            well, caption = split(face, [face.height - tall, tall], down=True)
        art.draw_rounded(well, art.theme.ink, unit * 0.22)
        margin = min(well.size) * 0.2
        self._picture(art, well.inflate(-margin, -margin).move(0, -self.hop * margin / 2))
        art.pen.paragraph(self.label, caption, unit * 0.36, color)
