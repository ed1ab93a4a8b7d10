"""The depths to choose from, and the runs that are past."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_, _
from bubble_pop.rules.modes.expedition.depths import DEPTHS
from bubble_pop.scenes.gallery import Gallery, Placed
from bubble_pop.storage.expeditions import PastRun
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.card import Card, alone, at_most
from bubble_pop.view.expedition.outcome import PastRunCard
from bubble_pop.view.geometry import grid
from bubble_pop.view.widgets import gallery_layout


@dataclass(eq=False)
class Depths(Gallery):
    current: int
    on_pick: Callable[[int], None]

    title = N_("Depths")

    def cards(self, room: Rect) -> Placed:
        row, cards = self.card.row, map(self._card, DEPTHS)
        across = (4 if room.width > 2.2 * room.height else 3) if self.wide else 2
        lines = grid(at_most(room, room.width, 13 * row), len(DEPTHS), across, self.gap * 0.85)
        return [[(next(cards), box) for box in line] for line in lines]

    def _card(self, depth: int) -> Card:
        face, pick = faces.depth(depth), partial(self.on_pick, depth)
        if depth <= self.stage.profile.expeditions.value.deepest:
            return Card(face, pick)
        card = Card(face._replace(emblem=alone("prize/lock")), pick, possible=False)
        card.state = lambda: _("Locked")
        return card

    def arrange(self) -> None:
        is_new = not self.widgets
        super().arrange()
        if is_new:
            self.focus_on(self.widgets[DEPTHS.index(self.current)])

    def prompt(self) -> str:
        return _("Hardships add up. A win opens the next depth.")


@dataclass(eq=False)
class PastRuns(Gallery):
    on_watch: Callable[[str], None]

    title = N_("Past runs")
    nothing = N_("Finish an expedition, and it is kept here with its charms.")

    def cards(self, room: Rect) -> Placed:
        boxes = gallery_layout.boxes_that_fit(room, self.card.row, PastRunCard.least)
        return self.paged(self.stage.profile.expeditions.value.runs[::-1], boxes, self._card)

    def _card(self, run: PastRun) -> PastRunCard:
        return PastRunCard(run, partial(self.on_watch, run.name))
