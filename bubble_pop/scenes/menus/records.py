"""Bests, the Daily and lifetime totals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from bubble_pop import dates
from bubble_pop.scenes.listing import Listing
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import recording
from bubble_pop.storage.records import Best
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Item, Widget
from bubble_pop.words import N_, _, joined, number

Line = tuple[str, str, Best]
TOTALS = {
    **{"runs": N_("Runs"), "cleared": N_("Clears"), "shots": N_("Shots")},
    **{"matched": N_("Matched"), "dropped": N_("Dropped"), "points": N_("Points")},
}


@dataclass(eq=False)
class RecordsMenu(Listing[Line]):
    on_watch: Callable[[str], None]
    on_awards: Action

    title = N_("Records")
    nothing = N_("Finish a run to set your first record.")
    summary = 2

    def entries(self) -> Sequence[Line]:
        kept, today = self.stage.profile.records.value, recording.today()
        lines = []
        if today in kept.daily:
            lines.append((_("Daily"), _("Today, {date}", date=dates.day(today)), kept.daily[today]))
        if kept.daily and (day := max(kept.daily, key=lambda d: kept.daily[d].rank)) != today:
            lines.append((_("Daily"), _("Best ever, {date}", date=dates.day(day)), kept.daily[day]))
        # The ladder's and the campaign's bests are many, so they come last.
        for key in sorted(
            kept.bests, key=lambda key: (key.startswith(("campaign", "ladder")), key)
        ):
            best = kept.bests[key]
            lines.append((names.mode(key.partition("/")[0]), names.record(key, best.label), best))
        return lines

    def item(self, entry: Line) -> Widget:
        mode, detail, best = entry
        if mode == _("Daily"):
            detail = joined(detail, names.assisted(best.assisted))
        return Item(mode, detail, number(best.score), partial(self.on_watch, best.replay))

    def buttons(self) -> list[Widget]:
        return [Button(_("Awards"), self.on_awards)]

    def draw_summary(self, box: Rect) -> None:
        kept = self.stage.profile.records.value
        figures = [(_(TOTALS[name]), number(total)) for name, total in kept.totals.items()]
        figures.insert(2, (_("Daily streak"), str(kept.streak(recording.today()))))
        upper, lower = split(box, [1, 1], box.height * 0.05, down=True)
        pictures.draw_tiles(self.stage.art, upper, figures[:3])
        pictures.draw_tiles(self.stage.art, lower, figures[3:])
