"""Characters on the menus: a portrait to pick, and the card of the one that is on show."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.view import names
from bubble_pop.view.characters import CHARACTERS, sprites_of
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.tile import Tile, draw_rays

# The tile that each stands out from.
HUES = {
    **{"lottie": "blue", "dawdle": "violet", "skip": "pink", "pinch": "blue"},
    **{"prickle": "violet", "tuck": "red", "inka": "blue", "gulp": "pink"},
}
FIGURE = 2.3  # the width and the height that hold a character, in its units


def draw_figure(art: Art, character: str, pose: str, box: Rect) -> None:
    """In the middle of the box, with light behind it."""
    unit = max(1, round(min(box.size) / FIGURE))
    draw_rays(art, box.center, min(box.size) * 0.62, box.inflate(0, box.height * 0.1))
    art.sprite(f"{sprites_of(character)}/{pose}", unit).draw(box.centerx, box.centery + unit * 1.1)


def draw_vacancy(art: Art, box: Rect, row: float) -> None:
    """Frosted glass, where a tile would be."""
    art.draw_rounded(box, (*art.theme.ink, 60), row * 0.36)
    art.draw_rounded(box.inflate(-row * 0.12, -row * 0.12), (*WHITE, 215), row * 0.3)


class Portrait(Tile):
    def __init__(self, character: str, unlocked: bool, pick: Callable[[], None]) -> None:
        super().__init__(names.character(character), pick, enabled=lambda: unlocked)
        self.character, self.hue = character, HUES[character]
        self.state = lambda: "" if unlocked else _("Locked")

    def draw(self, art: Art, lit: bool) -> None:
        if self.enabled:
            super().draw(art, lit)
        else:
            draw_vacancy(art, self.box, self.unit)
            self.draw_face(art, art.theme.soft_ink)

    def draw_face(self, art: Art, color: Color) -> None:
        line = self.unit * 0.42
        top, name = split(self.face, [self.face.height - line, line], down=True)
        size, (x, y) = min(top.width, top.height * 0.95), top.center
        art.sprite(f"face/{self.character}", size).draw_faded(x, y, 1 if self.enabled else 0.35)
        if not self.enabled:
            art.sprite("prize/lock", size * 0.5).draw(x + size * 0.26, y + size * 0.26)
        art.pen.write(self.label, name.inflate(self.unit * 0.1, 0), self.unit * 0.3, color)


class PlayAs(Button):
    def __init__(self, character: str, pick: Callable[[], None]) -> None:
        super().__init__(_("Play as {name}", name=names.character(character)), pick)
        self._character = character

    def draw_face(self, art: Art, color: Color) -> None:
        inside, size = self.face.inflate(0, -self.box.height * 0.16), self.box.height * 0.62
        face, words = split(inside, [size, inside.width - size])
        art.sprite(f"face/{self._character}", size).draw(*face.center)
        art.pen.paragraph(self.label, words, self.box.height * 0.28, color)


def draw_profile(
    art: Art, character: str, box: Rect, row: int, title: str = "", attacks: bool = True
) -> None:
    """A card with the figure, its name, its temper and its attack."""
    found, hue = CHARACTERS[character], HUES[character]
    color, inside = art.theme.on_tile(hue), box.inflate(-row * 0.5, -row * 0.5)
    art.draw_tile(box, hue, row)
    if inside.width > inside.height * 1.25:
        side = min(inside.height, inside.width * 0.46)
        figure, words = split(inside, [side, inside.width - side], row * 0.1)
    else:
        tall = min(inside.height * 0.55, row * 3.2)
        figure, words = split(inside, [inside.height - tall, tall], down=True)
    draw_figure(art, character, "look3", figure)
    size = min(row * 1.3, words.height / 3.1, words.width / 3.2)
    words = words.inflate(0, min(0, 3.5 * size - words.height))
    over, name, temper, attack = split(
        words, [0.45 * bool(title), 0.9, 0.95, 0.95 * attacks], down=True
    )
    if title:
        art.pen.write(title, over, size * 0.32, color)
    art.pen.write(_(found.name), name, size * 0.72, color)
    art.pen.paragraph(_(found.temper), temper, size * 0.34, color)
    if attacks:
        art.pen.paragraph(_(found.attack), attack, size * 0.34, color)
