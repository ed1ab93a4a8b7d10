"""A pictured way into a part of the game: an emblem, a name, a line about it, and a tag."""

from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.tile import Emblem, Tile, draw_emblem, draw_rays

LYING = 1.9  # times as wide as it is high, from which the emblem stands beside the words


class Look(NamedTuple):
    hue: str
    emblem: Emblem


class Tag(NamedTuple):
    """How the player stands there."""

    sprite: str
    words: str
    brief: str = ""  # where they do not fit
    said: str = ""  # in a description, if they need their picture


class Poster(Tile):
    brief = ""  # its title, where the label does not fit

    def __init__(
        self,
        name: str,
        look: Look,
        action: Callable[[], object],
        blurb: str = "",
        tag: Tag | None = None,
    ) -> None:
        super().__init__(name, action)
        (self.hue, self._emblem), self._blurb, self._tag = look, blurb, tag

    def draw_face(self, art: Art, color: Color) -> None:
        if not self._blurb:
            self._draw_small(art, color)
            return
        face, unit = self.face, self.unit
        if lying := self.box.width > LYING * self.box.height:
            wide = min(face.height * 1.5, face.width * 0.36)
            picture, words = split(face, [wide, face.width - wide], unit * 0.1)
            words = words.inflate(0, min(0, 1.9 * unit - words.height))
            shares = [1.25, 0.85, 0.95] if self._tag else [1.1, 1.15]
            name, blurb, *tag = split(words, shares, down=True)
            small = unit * 0.3
        else:
            scale = min(unit * 1.35, face.width / 2.1, face.height / 3.6)
            small, foot = scale * 0.28, [0.62 * scale, 0.85 * scale, 0.5 * scale]
            picture, name, blurb, *tag = split(face, [face.height - sum(foot), *foot], down=True)
        draw_rays(art, picture.center, min(picture.size) * 0.85, face)
        margin = min(picture.size) * (0.04 if lying else 0.12)
        draw_emblem(art, self._emblem, picture.inflate(-margin, -margin))
        size = min(name.height * 0.86, unit * 0.72)
        title = (
            self.label if art.pen.fits(self.label, name.width, size) else self.brief or self.label
        )
        art.pen.write(title, name, size, color)
        art.pen.read_together(title, saying=self.label)
        lines = self._blurb if lying else self._blurb.replace(" · ", "\n")
        art.pen.paragraph(lines, blurb.inflate(-unit * 0.1, 0), small, color)
        if self._tag:
            draw_tag(art, self._tag, tag[0].inflate(0, min(0, unit * 0.46 - tag[0].height)))

    def _draw_small(self, art: Art, color: Color) -> None:
        """Its emblem stands out over the top."""
        face = self.face
        name = face.move_to(height=self.unit * 0.42 * art.pen.scale).move_to(bottom=face.bottom)
        top = self.box.y - self.unit * 0.08
        draw_emblem(art, self._emblem, Rect(face.x, top, face.width, name.top - top))
        art.pen.write(self.label, name, self.unit * 0.36, color)


def draw_band(art: Art, heading: str, look: Look, box: Rect, row: int) -> None:
    """Across the top of a panel."""
    art.draw_tile(box, look.hue, row)
    step = box.height * 0.9 * bool(look.emblem)
    room = box.inflate(-row * 0.6 - step, -row * 0.2).move(step / 2, -row * 0.02)
    written = art.pen.write(heading, room, row * 0.64, art.theme.on_tile(look.hue))
    if look.emblem:
        draw_emblem(art, look.emblem, Rect(written.x - step, room.y, step * 0.88, room.height))


def draw_tag(art: Art, tag: Tag, box: Rect) -> None:
    tall = box.height
    room, size = box.width - round(tall * 1.45), tall * 0.64
    words = tag.words if art.pen.fits(tag.words, room, size) else tag.brief or tag.words
    wide = min(room, art.pen.width(words, size * art.pen.scale) + 2)
    pill = box.inflate(wide - room, 0)
    art.draw_rounded(pill, art.theme.ink, tall / 2)
    art.sprite(tag.sprite, tall * 1.05).draw(pill.x + tall * 0.5, pill.centery)
    art.pen.write(words, Rect(pill.x + tall * 1.1, pill.y, wide, tall), size, WHITE)
    art.pen.read_together(words, saying=tag.said or tag.words)
