"""Bests, the Daily and lifetime totals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.paged_list import Listing
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import records
from bubble_pop.storage.records import Best
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Item, Widget

Line = tuple[str, str, Best]
TOTALS = {
    **{"runs": N_("Runs"), "cleared": N_("Clears"), "shots": N_("Shots")},
    **{"matched": N_("Matched"), "dropped": N_("Dropped"), "points": N_("Points")},
}


def _order(key: str) -> tuple[bool, bool, str]:
    """The bests of the ladder and of levels are many, so they come last."""
    return key.startswith(("campaign", "ladder")), records.is_of_own_level(key), key


@dataclass(eq=False)
class RecordsMenu(Listing[Line], Dated):
    on_watch: Callable[[str], None]
    on_awards: Action
    on_replays: Action

    title = N_("Records")
    nothing = N_("Finish a run to set your first record.")
    summary = 2

    def entries(self) -> Sequence[Line]:
        kept, today = self.stage.profile.records.value, self.today
        lines = []
        if today in kept.daily:
            lines.append((_("Daily"), _("Today, {date}", date=dates.day(today)), kept.daily[today]))
        if kept.daily and (day := max(kept.daily, key=lambda d: kept.daily[d].rank)) != today:
            lines.append((_("Daily"), _("Best ever, {date}", date=dates.day(day)), kept.daily[day]))
        for key in sorted(kept.bests, key=_order):
            best = kept.bests[key]
            lines.append((names.section(key), names.record(key, best.label), best))
        return lines

    def item(self, entry: Line) -> Widget:
        mode, detail, best = entry
        if mode == _("Daily"):
            detail = joined(detail, names.assisted(best.assisted))
        return Item(mode, detail, number(best.score), partial(self.on_watch, best.replay))

    def buttons(self) -> list[Widget]:
        return [Button(_("Replays"), self.on_replays), Button(_("Awards"), self.on_awards)]

    def draw_summary(self, box: Rect) -> None:
        kept = self.stage.profile.records.value
        figures = [(_(TOTALS[name]), number(total)) for name, total in kept.totals.items()]
        figures.insert(2, (_("Daily streak"), str(kept.streak(self.today))))
        upper, lower = split(box, [1, 1], box.height * 0.05, down=True)
        pictures.draw_tiles(self.stage.art, upper, figures[:3])
        pictures.draw_tiles(self.stage.art, lower, figures[3:])
