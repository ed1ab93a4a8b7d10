"""One of the games that a cabinet offers within a mode, as a pictured tile."""

import math
from collections.abc import Callable, Sequence

from bubble_pop.backend.drawing import Color
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.poster import Look
from bubble_pop.view.widgets.tile import Emblem, Tile, draw_emblem, draw_rays

HUES = ("green", "blue", "pink", "red")  # from the easiest to the hardest


def ring(sprites: Sequence[str]) -> Emblem:
    """Each touches the next."""
    step = math.tau / len(sprites)
    out = 0.5 / math.sin(step / 2) if len(sprites) > 1 else 0
    turns = [(at - 0.5) * step for at in range(len(sprites))]
    return [
        (sprite, 1, out * math.sin(turn), -out * math.cos(turn))
        for sprite, turn in zip(sprites, turns, strict=True)
    ]


def stars(step: int) -> Look:
    """For a step of difficulty, from 0."""
    return Look(HUES[step], ring(["prize/star"] * (step + 1)))


class Offer(Tile):
    def __init__(self, name: str, look: Look, action: Callable[[], object]) -> None:
        super().__init__(name, action)
        self.hue, self._emblem = look

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face, self.unit
        tall = min(face.height * 0.42, unit * 1.1)
        picture, name = split(face, [face.height - tall, tall], down=True)
        draw_rays(art, picture.center, min(picture.size) * 0.85, face)
        draw_emblem(art, self._emblem, picture.inflate(*[-min(picture.size) * 0.16] * 2))
        art.pen.paragraph(self.label, name, min(unit * 0.56, face.width * 0.155), color)
