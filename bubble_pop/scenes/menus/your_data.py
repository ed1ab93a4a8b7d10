"""Your data: exporting it, and choosing an export to import."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import N_, _, number
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.paged_list import Listing
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import awards, campaign_progress, my_levels, records
from bubble_pop.storage.transfer.contents import Contents
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Widget

ABOUT = N_("Export your records, progress, levels and replays as one file. Import it anywhere.")
IN_A_BROWSER = N_(
    "Your data lives only in this browser. A private window forgets it on closing, and a browser "
    "may clear it: an iPhone does after a week away, unless the game is on the home screen. "
    "Export to keep it."
)


@dataclass(eq=False)
class YourData(Menu):
    in_browser: bool
    on_export: Action
    on_import: Action
    on_licences: Action

    columns = (9, 11)
    fills_rows = True

    def rows(self) -> Rows:
        self.heading = _("Your data")
        self.picture = (4, 5) if self.in_browser else (1.5, 1.8)
        both: list[Widget] = [
            Button(_("Export"), self.on_export),
            Button(_("Import"), self.on_import),
        ]
        licences = [Button(_("Licenses"), self.on_licences)] if self.in_browser else []
        return [both, [self.back_button(), *licences]]

    def draw_picture(self, box: Rect) -> None:
        pen, size = self.stage.art.pen, self.card.row * 0.36
        if self.in_browser:
            box, below = split(box, [1, 2.2], down=True)
            pen.paragraph(_(IN_A_BROWSER), below, size)
        pen.paragraph(_(ABOUT), box, size)


@dataclass(eq=False)
class ExportsFound(Listing[Path]):
    files: Sequence[Path]
    on_open: Callable[[Path], None]

    title = N_("Import")
    nothing = N_("No export is among your downloads.")
    summary = 1

    def entries(self) -> Sequence[Path]:
        return self.files

    def item(self, entry: Path) -> Widget:
        return Button(entry.name, partial(self.on_open, entry))

    def draw_summary(self, box: Rect) -> None:
        words = _("You can drop an export on this window.")
        self.stage.art.pen.paragraph(words, box, self.card.row * 0.36)


@dataclass(eq=False)
class ImportQuestion(Menu):
    contents: Contents
    on_import: Action

    picture = (3.6, 4)
    columns = (9, 9)
    fills_rows = True

    def rows(self) -> Rows:
        self.heading = _("Import")
        return [[self.back_button(), Button(_("Import"), self.on_import)]]

    def draw_picture(self, box: Rect) -> None:
        art, held = self.stage.art, self.contents
        figures = {
            _("Records"): len(held.value(records.FILE).bests),
            _("Stars"): held.value(campaign_progress.FILE).stars,
            _("Awards"): len(held.value(awards.FILE)),
            _("Replays"): len(held.runs),
            _("My levels"): len(held.levels),
            _("Drafts"): len(held.value(my_levels.FILE)),
        }
        tiles = [(label, number(count)) for label, count in figures.items()]
        date, upper, lower, words = split(box, [0.6, 1, 1, 1.2], box.height * 0.025, down=True)
        art.pen.write(dates.day(held.date), date, self.card.row * 0.36, art.theme.soft_ink)
        pictures.draw_tiles(art, upper, tiles[:3])
        pictures.draw_tiles(art, lower, tiles[3:])
        promise = _("This is added to what you have here. Nothing is lost.")
        art.pen.paragraph(promise, words, self.card.row * 0.36)
