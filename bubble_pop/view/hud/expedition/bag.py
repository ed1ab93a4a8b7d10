"""The bag: a meter that fills until the next draw, and the specials that are left to draw."""

from bubble_pop.backend.rect import Rect
from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.language.words import _, joined
from bubble_pop.rules.modes.expedition.pack import KINDS, Pack
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.geometry import split

TRACK = (120, 118, 150)


class Bag:
    def __init__(self, art: Art, box: Rect) -> None:
        self._art = art
        side = min(box.height, box.width * 0.22)
        picture, rest = split(box, [side, box.width - side], 0.08 * side)
        self._kinds, meter = split(rest, [3.1, 1], down=True)
        self._meter = meter.inflate(0, min(0, 0.3 * side - meter.height))
        self.spot: Point = picture.center
        self._bag = art.sprite("pack/bag", side)
        self._size = size = min(self._kinds.height * 0.9, self._kinds.width / len(KINDS) * 0.72)
        self._bubbles = {kind: (art.grey(kind, size), art.bubble(kind, size)) for kind in KINDS}
        self._digits = art.pen.digits(round(size * 0.72))
        self._star = (
            art.icon("star", size * 0.56, art.theme.ink),
            art.icon("star", size * 0.42, GOLD),
        )
        self._bars = [
            art.rounded(self._meter.size, c, self._meter.height / 2) for c in (TRACK, GOLD)
        ]

    def draw(self, pack: Pack, left: tuple[int, ...], charge: int, full: int) -> None:
        meter, pen = self._meter, self._art.pen
        self._bag.draw(*self.spot)
        self._bars[0].draw(*meter.center)
        self._bars[1].draw_within(*meter.center, meter.move_to(width=meter.width * charge / full))
        pen.read_together(saying=_("Bag's meter: {count} of {most}", count=charge, most=full))
        kinds = [kind for kind in KINDS if kind in pack.bag]
        for kind, box in zip(kinds, split(self._kinds, [1] * max(3, len(kinds))), strict=False):
            self._draw_kind(kind, left.count(kind), pack.level(kind), box)

    def _draw_kind(self, kind: int, count: int, level: int, box: Rect) -> None:
        """With a star for each level that it has gained."""
        size = self._size
        x, y = box.centerx - 0.16 * size, box.centery
        self._bubbles[kind][count > 0].draw(x, y)
        for layer in self._star:
            layer.draw_each(
                (x - 0.36 * size, y + (0.36 * at - 0.3) * size) for at in range(level - 1)
            )
        self._digits.draw(str(count), x + 0.6 * size, y + 0.14 * size)
        left = _("{count} left to draw", count=count)
        saying = joined(bubble_name(kind), _("Grade {number}", number=level), left)
        self._art.pen.read_together(str(count), saying=saying)
