"""A link as a QR code, for a phone's camera."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from bubble_pop.backend.drawing import Color, Image, Images
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.view.drawing.art import Art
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
    hue = "violet"

    def __init__(self, link: Callable[[], str], enlarge: Callable[[], None]) -> None:
        super().__init__(_("QR code"), enlarge, state=link)

    def draw_face(self, art: Art, color: Color) -> None:
        margin = min(self.box.size) * 0.1  # clear of the rim
        draw_code(art, self.state(), self.box.inflate(-margin, -margin))
