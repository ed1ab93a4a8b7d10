"""Bests, the Daily and lifetime totals."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from bubble_pop.scenes.listing import Listing
from bubble_pop.scenes.replays import watch
from bubble_pop.storage import recording
from bubble_pop.storage.records import Best
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Item, Widget

Line = tuple[str, str, Best]


class RecordsMenu(Listing[Line]):
    title = "Records"
    nothing = "Finish a run to set your first record."
    summary = 2

    def entries(self) -> Sequence[Line]:
        kept, today = self.stage.profile.records.value, recording.today()
        lines = [("Daily", f"Today, {today}", kept.daily[today])] if today in kept.daily else []
        if kept.daily and (day := max(kept.daily, key=lambda d: kept.daily[d].score)) != today:
            lines.append(("Daily", f"Best ever, {day}", kept.daily[day]))
        # The campaign's bests are many, so they come last.
        for key, best in sorted(
            kept.bests.items(), key=lambda p: (p[0].startswith("campaign"), p[0])
        ):
            lines.append((key.split("/")[0].title(), best.label, best))
        return lines

    def item(self, entry: Line) -> Widget:
        mode, detail, best = entry
        return Item(mode, detail, f"{best.score:,}", partial(watch, self.stage, best.replay))

    def draw_summary(self, box: Rect) -> None:
        kept = self.stage.profile.records.value
        figures = [(name.title(), f"{total:,}") for name, total in kept.totals.items()]
        figures.insert(2, ("Daily streak", str(kept.streak(recording.today()))))
        upper, lower = split(box, [1, 1], box.height * 0.05, down=True)
        pictures.draw_tiles(self.stage.art, upper, figures[:3])
        pictures.draw_tiles(self.stage.art, lower, figures[3:])
