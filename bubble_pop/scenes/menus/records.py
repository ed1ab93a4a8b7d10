"""Records: the lifetime totals, and a tile for each mode's bests."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route, coop_route
from bubble_pop.language.words import N_, _, number
from bubble_pop.rules.awards import AWARDS
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.gallery import Gallery, Placed
from bubble_pop.scenes.scene import Action
from bubble_pop.storage.records import Best
from bubble_pop.view import looks, names, record_sections
from bubble_pop.view.geometry import split
from bubble_pop.view.record_sections import CAMPAIGN, COOP, DAILY, OTHER, PUZZLES, SECTIONS, look_of
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.gallery_layout import GAP
from bubble_pop.view.widgets.record_table import ReplaysTile, SectionTile

TOTALS = {
    **{"runs": N_("Runs"), "cleared": N_("Clears"), "shots": N_("Shots")},
    **{"matched": N_("Matched"), "dropped": N_("Dropped"), "points": N_("Points")},
}


@dataclass(eq=False)
class RecordsMenu(Gallery, Dated):
    on_section: Callable[[str], None]
    on_awards: Action
    on_replays: Action

    title = N_("Records")

    def cards(self, room: Rect) -> Placed:
        kept, row = self.stage.profile.records.value, self.card.row
        filed = record_sections.filed(kept.bests)
        bests = {name: [kept.bests[key] for key in keys] for name, keys in filed.items()}
        bests[DAILY] = list(kept.daily.values())
        tiles = [self._tile(name, bests[name]) for name in SECTIONS if name != OTHER or bests[name]]
        totals = row * (1.3 if self.wide else 2.3)
        room, self._totals = split(room, [room.height - totals, totals], GAP * row, down=True)
        earned = sum(key in self.stage.profile.awards.value for key in AWARDS)
        count = _("{earned} of {count} earned", earned=earned, count=len(AWARDS))
        doors: list[Widget] = [
            ReplaysTile(_("Replays"), _("Watch"), looks.REPLAYS, self.on_replays),
            SectionTile(_("Awards"), count, looks.AWARDS, self.on_awards),
        ]
        tiles += doors
        across = math.ceil(len(tiles) / (2 if self.wide else 4))
        lines = [tiles[at : at + across] for at in range(0, len(tiles), across)]
        boxes = split(room, [1] * len(lines), GAP * row, down=True)
        return [
            list(zip(line, split(box, [1] * len(line), GAP * row), strict=True))
            for line, box in zip(lines, boxes, strict=True)
        ]

    def _stars(self, name: str) -> tuple[int, int]:
        """Those that are earned, and all that there are."""
        profile = self.stage.profile
        if name == COOP:
            return profile.coop.value.stars, 3 * len(coop_route.NUMBERS)
        return profile.progress.value.stars, 3 * len(campaign_route.NUMBERS)

    def _tile(self, name: str, bests: list[Best]) -> Widget:
        brief = ""
        if name in (CAMPAIGN, COOP):
            stars, most = self._stars(name)
            figure, brief = names.stars(stars, most), f"{stars}/{most}"
        elif name == PUZZLES and (solver := self.stage.profile.puzzles.value).played:
            figure = names.rating(solver.rating)
        elif best := max(bests, key=lambda best: best.rank, default=None):
            score = number(best.score)
            figure = (
                _("Assisted: {score}", score=score)
                if best.assisted
                else _("Best: {score}", score=score)
            )
        else:
            figure = _("No best yet")
        title, look = _(SECTIONS[name].name), look_of(name)
        tile = SectionTile(title, figure, look, partial(self.on_section, name))
        tile.brief = brief
        return tile

    def draw_picture(self, box: Rect) -> None:
        art, row, kept = self.stage.art, self.card.row, self.stage.profile.records.value
        figures = [(_(TOTALS[name]), number(total)) for name, total in kept.totals.items()]
        figures.insert(2, (_("Daily streak"), str(kept.streak(self.today))))
        art.draw_panel(self._totals, row * 0.5)
        lines = [figures] if self.wide else [figures[:3], figures[3:]]
        inside = self._totals.inflate(-row * 0.36, -row * 0.34)
        for line, part in zip(
            lines, split(inside, [1] * len(lines), row * 0.08, down=True), strict=True
        ):
            pictures.draw_tiles(art, part, line)
