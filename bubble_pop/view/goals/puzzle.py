"""The whole hand waits in a tube that leads to the launcher, and a key beside it undoes."""

import itertools

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_, _
from bubble_pop.rules.commands import UNDO
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.field.frame import NEXT_AT, SLOT_AT, draw_undo_key, labelled
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.field.sprites import NEXT_SIZE, SIZES
from bubble_pop.view.goals.display import Display

QUEUE = ((1.98, 13.42), (1.24, 13.42), (0.5, 13.42), (0.5, 12.68), (0.5, 11.94), (1.24, 11.94))
TUBE = 0.84  # diameters across


class PuzzleDisplay(Display):
    label = N_("In hand")

    def _hand(self) -> list[int]:
        goal = self.match.goal
        assert isinstance(goal, Puzzle)
        return goal.hand(self.field)[bool(self.field.launcher.flight) :]

    def count(self) -> int:
        return len(self._hand())

    def arrange(self, art: Art, view: Playfield) -> None:
        super().arrange(art, view)
        self._draw_tube = art.screen.remembering(self._tube)

    def _tube(self, bubbles: int) -> None:
        """It is just as long as what is in it."""
        art, place = self.art, self.place
        spots = [place.at(*spot) for spot in QUEUE[:bubbles]]
        for color, across in ((art.theme.ink, TUBE), (WHITE, TUBE - 0.08)):
            width = round(across * place.unit)
            for one, other in itertools.pairwise(spots[:1] + spots):
                piece = Rect(one, (0, 0)).union(other, (0, 0)).inflate(width, width)
                art.draw_rounded(piece, color, width / 2)

    def draw_still(self) -> None:
        art, place = self.art, self.place
        if labelled(art, place) and UNDO in self.match.verbs:
            x, y = SLOT_AT
            art.pen.write(_("UNDO"), place.box(x - 0.58, y - 0.82, 1.46, 0.4), place.unit * 0.32)

    def draw(self, now: float) -> None:
        place, waiting = self.place, self._hand()[1:]
        self._draw_tube(max(0, len(waiting) - 1))
        spots = (NEXT_AT, *QUEUE)
        # The playfield fills the cup itself, except during a flight.
        for color, spot in list(zip(waiting, spots, strict=False))[
            not self.field.launcher.flight :
        ]:
            self.view.kit.sized[color][SIZES.index(NEXT_SIZE)].draw(*place.at(*spot))
        if UNDO in self.match.verbs:
            draw_undo_key(self.art, place, SLOT_AT, self.match.goal.can_undo())
