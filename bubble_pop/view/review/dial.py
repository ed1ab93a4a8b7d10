"""The accuracy, in a ring of bubbles. The same ring shows the progress until it is known."""

import math

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_, _, number
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import counted
from bubble_pop.view.widgets.results_picture import COUNT_UNTIL
from bubble_pop.view.widgets.tile import draw_rays

BEADS = 20
PROUD = 75  # from which the mascot cheers
VERDICTS = (
    (92, N_("Masterful!")),
    (PROUD, N_("Sharp shooting!")),
    (55, N_("A solid run")),
    (0, N_("Room to grow")),
)
WAITING, EARNED = "bubble/2", "bubble/4"


class Dial:
    def __init__(self, art: Art, box: Rect, row: int, title: str, accuracy: int | None) -> None:
        self._art, self._box, self._row = art, box, row
        self._title, self._accuracy, self._ink = title, accuracy, art.theme.on_tile("blue")
        face = box.inflate(-0.5 * row, -0.5 * row)
        words = min(1.5 * row, face.height * 0.24)
        ring, under = split(face, [face.height - words, words], down=True)
        self._verdict, self._title_box = split(under, [1.7, 1], down=True)
        self._middle, self._size = ring.center, min(ring.size) * 0.97
        self._digits = art.pen.digits(round(self._size * 0.33), WHITE)

    def _spot(self, bead: int) -> tuple[float, float]:
        (x, y), angle, radius = self._middle, math.tau * (bead + 0.5) / BEADS, self._size * 0.41
        return x + radius * math.sin(angle), y - radius * math.cos(angle)

    def _line(self, width: float, height: float, down: float) -> Rect:
        size = self._size
        return (
            Rect(0, 0, width * size, height * size)
            .move_to(center=self._middle)
            .move(0, down * size)
        )

    def draw_still(self) -> None:
        art, size = self._art, self._size
        art.draw_tile(self._box, "blue", self._row)
        if (self._accuracy or 0) >= PROUD:
            above = self._box.inflate(-0.3 * self._row, -0.3 * self._row)
            draw_rays(art, self._middle, size * 0.85, above)
        art.disc(size, art.theme.ink, GOLD, size * 0.016).draw(*self._middle)
        socket = art.disc(size * 0.085, (*WHITE, 60), art.theme.ink, 0)
        socket.draw_each(map(self._spot, range(BEADS)))
        art.pen.write(self._title, self._title_box, self._title_box.height * 0.66, self._ink)

    def draw_progress(self, progress: float) -> None:
        art, beads = self._art, int(progress * BEADS)
        art.sprite(WAITING, self._size * 0.118).draw_each(map(self._spot, range(beads)))
        art.sprite("special/rainbow", self._size * 0.36).draw(*self._middle)
        words = _("Reviewing: {percent}%", percent=100 * beads // BEADS)
        art.pen.write(words, self._verdict, self._verdict.height * 0.6, self._ink)

    def draw(self, shown: int) -> None:
        """`shown` counts the ticks of the reveal."""
        art, accuracy, label = self._art, self._accuracy or 0, _("Accuracy")
        so_far = round(accuracy * counted(shown))
        beads = range(so_far * BEADS // 100)
        art.sprite(EARNED, self._size * 0.118).draw_each(map(self._spot, beads))
        art.pen.write(label, self._line(0.48, 0.11, -0.17), self._size * 0.085, GOLD)
        self._digits.draw(number(so_far), *self._line(0, 0, 0.06).center)
        art.pen.read_together(label, number(so_far), saying=f"{label}: {number(accuracy)}")
        if shown >= COUNT_UNTIL:
            verdict = _(next(words for least, words in VERDICTS if accuracy >= least))
            art.pen.write(verdict, self._verdict, self._verdict.height * 0.7, GOLD, outlined=True)
