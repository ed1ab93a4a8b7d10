"""The picture that ends co-op: the whole crew, cheering on their islands."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.widgets.tableau import Spot, Tableau
from bubble_pop.view.widgets.title_logo import Drifters


class WholeCrew(Tableau):
    def __init__(self, art: Art, box: Rect, cast: Sequence[str], calm: bool) -> None:
        super().__init__(art, box)
        self._cast, self._drifters = cast, Drifters(art, 0 if calm else 24)

    def _spot(self, at: int) -> Spot:
        """In a line, or upright in a zigzag."""
        aside = at - (len(self._cast) - 1) / 2
        if self._wide:
            return aside * 3.9, 5 + 0.4 * (at % 2), 1.3
        return 2 if at % 2 else -2, 6.4 + aside * 2.2, 1.25

    def draw(self, now: float) -> None:
        self._drifters.draw(now * 3)
        for at, who in enumerate(self._cast):
            self._draw_rays(self._spot(at))
            self._draw_islander(who, "cheer", at + 1, self._spot(at), now + 17 * at)
