"""Pictures for finding others to play with: a game to join, and a poster with advice."""

from collections.abc import Callable

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Item
from bubble_pop.view.widgets.tile import Tile, draw_emblem, draw_rays

FRIENDS = (("lottie", -1.15), ("skip", 1.15))


class GameTile(Tile, Item):
    hue = "violet"

    def __init__(self, label: str, room: str, address: str, join: Callable[[], object]) -> None:
        super().__init__(label, address, "", join)
        self._room = _("Room {code}", code=room)

    def describe_value(self, written: list[str]) -> str:
        return joined(*written, self.detail)

    def draw(self, art: Art, lit: bool) -> None:
        if lit:
            self.draw_ring(art)
        art.draw_tile(self.box, self.hue, self.unit * 0.7)
        color, size = art.theme.on_tile(self.hue), self.unit * 0.85
        inside = self.box.inflate(-self.unit * 0.3, -self.unit * 0.22)
        emblem, words, arrow = split(inside, [size, inside.width - 1.5 * size, size / 2], size / 6)
        art.sprite("emblem/house", size * 0.9).draw(*emblem.center)
        name, room = split(words, [1.5, 1], down=True)
        art.pen.write(self.label, name, self.unit * 0.44, color, -1)
        art.pen.write(self._room, room, self.unit * 0.27, color, -1)
        art.icon("right", size * 0.45, color).draw(*arrow.center)


def draw_meeting(art: Art, box: Rect, row: int, emblem: str, words: str = "") -> None:
    """Two friends beside an emblem, as far as there is room for them."""
    if words:
        art.draw_tile(box, "blue", row)
        inside = box.inflate(-row * 0.5, -row * 0.4)
        tall = min(inside.height, row * 1.6)
        box, under = split(inside, [inside.height - tall, tall], down=True)
        art.pen.paragraph(words, under, row * 0.36, art.theme.on_tile("blue"))
    if box.height >= row:
        faces = [(f"face/{friend}", 1.1, x, 0.2) for friend, x in FRIENDS]
        draw_rays(art, box.center, box.height * 0.6, box.inflate(0, row * 0.2))
        draw_emblem(art, [(emblem, 1.5, 0, 0), *faces], box.inflate(0, -row * 0.2))
