"""The ground under the podium, with a line on it: a climb's total, or a room's matches won."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.view.characters import Token
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split

HEIGHT, WIDTH, A_PERSON = 0.72, 9.5, 1.15  # in rows


class Foot:
    """At the bottom of `box`. With nothing to say it takes no room."""

    def __init__(
        self,
        art: Art,
        box: Rect,
        row: float,
        note: str,
        duel: VersusSetup,
        names: Sequence[str],
        tally: Sequence[int],
    ) -> None:
        self._art, self._row, self._note, self._names, self._tally = art, row, note, names, tally
        wide = min(box.width, row * (3.6 + A_PERSON * len(tally) if tally else WIDTH))
        self._box = Rect(0, 0, wide, HEIGHT * row).move_to(midbottom=box.midbottom)
        self.top = round(self._box.top - row * 0.06) if note or tally else box.bottom
        self._tokens = [Token.of(art, duel, seat, row * 0.5) for seat in range(len(tally))]

    def draw(self) -> None:
        art, row = self._art, self._row
        if not (self._note or self._tally):
            return
        art.draw_plaque(self._box, row * 0.4)
        line = self._box.inflate(-row * 0.4, -row * 0.16)
        if not self._tally:
            art.pen.write(self._note, line, row * 0.36, GOLD)
            return
        each, counts = A_PERSON * row, [number(wins) for wins in self._tally]
        label, *cells = split(line, [line.width - each * len(counts)] + [each] * len(counts))
        art.pen.write(_("Matches won"), label, row * 0.34, GOLD)
        for token, count, cell in zip(self._tokens, counts, cells, strict=True):
            face, figure = split(cell, [1, 1])
            token.draw(*face.center)
            art.pen.write(count, figure, row * 0.42, WHITE)
        tally = joined(
            *(f"{name} {count}" for name, count in zip(self._names, counts, strict=False))
        )
        said = _("Matches won: {tally}", tally=tally)
        art.pen.read_together(_("Matches won"), *counts, saying=said)
