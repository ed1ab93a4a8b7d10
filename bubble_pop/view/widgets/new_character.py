"""A character that has just been unlocked, on a card."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.view import characters, names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.tile import Tile, draw_rays


class NewCharacter(Tile):
    """The whole card is the button that chooses it. Without an `action` it is only a picture."""

    hue = "violet"

    def __init__(
        self, character: str, action: Callable[[], object] | None = None, chosen: bool = False
    ) -> None:
        name = names.character(character)
        label = _("Playing as {name}", name=name) if chosen else _("Play as {name}", name=name)
        super().__init__(label, action or (lambda: None))
        self._character, self._chosen, self._offered = character, chosen, bool(action)

    def draw(self, art: Art, lit: bool) -> None:
        self._lit = lit
        super().draw(art, lit)

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face, self.unit
        if face.height > face.width * 0.7:
            picture, words = split(face, [face.height - 1.9 * unit, 1.9 * unit], down=True)
        else:
            picture, words = split(face, [face.height, face.width - face.height], unit * 0.1)
        size = min(picture.size) / 2.35
        draw_rays(art, picture.center, size * 1.7, face)
        pose = f"{characters.sprites_of(self._character)}/cheer0"
        art.sprite(pose, size).draw(picture.centerx, picture.centery + size * 1.1)
        if self._offered:
            words, key = split(words, [1, 0.95], down=True)
            self._draw_key(art, key, color)
        news = _("You can now play as {name}!", name=names.character(self._character))
        art.pen.paragraph(news, words, unit * 0.33, color)

    def _draw_key(self, art: Art, box: Rect, on_card: Color) -> None:
        size, line = self.unit * 0.34, box.inflate(-box.height * 0.5, 0)
        if self._chosen:
            tick, line = split(box, [size * 1.4, box.width - size * 1.4])
            written = art.pen.write(self.label, line, size, on_card)
            art.icon("tick", size, on_card).draw(written.left - size * 0.8, tick.centery)
        else:
            art.key(box, self._lit).draw_over(box)
            color = WHITE if self._lit else art.theme.ink
            if art.pen.fits(self.label, line.width, size):
                art.pen.write(self.label, line, size, color)
            else:
                art.pen.paragraph(self.label, line.inflate(0, -line.height * 0.16), size, color)
