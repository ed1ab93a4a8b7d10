"""The danger that all share: misses until the ceiling comes down, or time until the next row."""

from bubble_pop.language.words import _, ngettext
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.hud.star_meter import TRACK

URGENT = (255, 70, 96)


class Gauge:
    """Under the score in landscape, and on a pill over the field in portrait."""

    def __init__(self, art: Art, plan: Layout) -> None:
        self._art, self._box, self._has_pill = art, plan.gauge, not plan.wide
        box = plan.gauge
        if plan.wide:
            inner = box.inflate(-0.75 * box.height, -0.1 * box.height).move(0, -0.22 * box.height)
            self.meter, self._words = split(inner, [1, 1], down=True)
        else:
            self._words, self.meter = split(box.inflate(-box.height, 0), [1, 1], box.height / 3)
        self._size = self._words.height * (0.78 if plan.wide else 0.6)
        self._bar = self.meter.inflate(0, -0.5 * self.meter.height)
        self._fills = [art.rounded(self._bar.size, c, self._bar.height / 2) for c in (GOLD, URGENT)]
        self._pitch = min(self.meter.height * (0.95 if plan.wide else 0.8), self.meter.width / 9)
        self._pips = [art.disc(self._pitch * 0.84, c, WHITE, 0) for c in (GOLD, URGENT, TRACK)]
        self.draw_misses = art.screen.remembering(self._draw_misses)

    def draw_still(self) -> None:
        if self._has_pill:
            self._art.draw_rounded(self._box, self._art.theme.ink, self._box.height / 2)

    def _draw_misses(self, allowance: int, left: int, warned: bool) -> None:
        x, y = self.meter.center
        spots = [(x + self._pitch * (pip - (allowance - 1) / 2), y) for pip in range(allowance)]
        self._pips[warned].draw_each(spots[:left])
        self._pips[-1].draw_each(spots[left:])
        words = ngettext("{count} miss left", "{count} misses left", left)
        self._art.pen.write(words, self._words, self._size, WHITE)

    def draw_empty_bar(self) -> None:
        self._art.draw_rounded(self._bar, TRACK, self._bar.height / 2)
        self._art.pen.write(_("Next row"), self._words, self._size, WHITE)

    def filled(self, left: int, wait: int) -> int:
        """In pixels, with so many ticks left of the wait."""
        return round((1 - max(0, left) / max(1, wait)) * self._bar.width)

    def draw_bar(self, width: int, warned: bool) -> None:
        self._fills[warned].draw_within(*self._bar.center, self._bar.move_to(width=width))
