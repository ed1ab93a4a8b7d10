"""A link as a QR code, for a phone's camera."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from bubble_pop.backend.drawing import Color, Image, Images
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.tile import Tile

QUIET_ZONE = 4  # modules on each side, as the standard asks
DARK, LIGHT = (0, 0, 0, 255), (255, 255, 255, 255)  # in every theme
Modules = tuple[bytearray, ...]


@lru_cache(2)
def _modules(link: str) -> Modules:
    import segno  # slow to import

    return tuple(segno.make_qr(link).matrix)


def _picture(images: Images, modules: Modules, side: int) -> Image:
    """As large as fits, with every module the same whole number of pixels."""
    count = len(modules) + 2 * QUIET_ZONE
    unit = max(1, side // count)
    picture = images.blank((count * unit, count * unit), LIGHT)
    bars: dict[int, Image] = {}
    for y, row in enumerate(modules, QUIET_ZONE):
        x = QUIET_ZONE
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                if length not in bars:
                    bars[length] = images.blank((length * unit, unit), DARK)
                images.paste(picture, bars[length], (x * unit, y * unit))
            x += length
    return picture


def draw_code(art: Art, link: str, box: Rect) -> None:
    backend, side = art.screen.backend, min(box.size)

    def make() -> Image:
        return _picture(backend.images, _modules(link), side)

    art.made.get(("code", link, side), lambda: art.screen.sprite(make)).draw(*box.center)


class CodeTile(Tile):
    """The code fills a square of `side`. Words take the rest, above and below it or beside it."""

    hue = "violet"
    side = 0.0

    def __init__(self, link: Callable[[], str], enlarge: Callable[[], None]) -> None:
        super().__init__(_("QR code"), enlarge, state=link)

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        face, unit = self.face, self.unit
        self._code = code = Rect(0, 0, self.side * 0.9, self.side * 0.9)  # clear of the rim
        if box.height > box.width:
            code.center = box.centerx, round(box.centery + unit * 0.08)
            self._caption = face.move_to(height=code.top - face.top)
            self._address = [face.move_to(y=code.bottom, height=face.bottom - code.bottom)]
            return
        code.midleft = round(box.x + self.side * 0.05), box.centery
        words = face.move_to(x=code.right + unit * 0.1, width=face.right - code.right - unit * 0.1)
        words = words.inflate(0, min(0, 2.4 * unit - words.height))
        self._caption, *self._address = split(words, [4, 1, 1], down=True)

    def draw_face(self, art: Art, color: Color) -> None:
        draw_code(art, self.state(), self._code)

    def draw_words(self, art: Art) -> None:
        """Apart from the face, so that in a description the control's value is only its link."""
        color, link = art.theme.on_tile(self.hue), self.state()
        art.pen.paragraph(_("Scan to join"), self._caption, self.unit * 0.52, color)
        server, mark, room = (typed := as_typed(link)).partition("#")
        parts = [server, mark + room] if self._address[1:] else [typed]
        for part, box in zip(parts, self._address, strict=True):
            art.pen.write(part, box, self.unit * 0.26, color)
        art.pen.read_together(*parts, saying=link)


def as_typed(address: str) -> str:
    """Without the beginning that a browser, or Join, takes for granted."""
    return re.sub(r"^http://|^ws://(?=[^/]+:\d+/)", "", address)
