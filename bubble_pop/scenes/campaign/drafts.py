"""Before a new level is begun: the ones that have never been saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes.button_menus import stacked
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage.my_levels import Unsaved
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Choice


@dataclass(eq=False)
class DraftsMenu(Menu):
    drafts: Sequence[Unsaved]
    on_open: Callable[[Unsaved], None]
    on_discard: Callable[[Unsaved], None]

    picture = (4, 6.5)
    beside = fills_rows = True
    shown = 0

    def rows(self) -> Rows:
        self.heading, count = _("Start a new level?"), len(self.drafts)
        which = Choice(
            _("Draft"), range(count), lambda: self.shown, self._show, lambda at: f"{at + 1}/{count}"
        )
        return stacked(
            *([which] if count > 1 else []),
            Button(_("Go on with it"), lambda: self.on_open(self.drafts[self.shown])),
            Button(_("Discard it"), lambda: self.on_discard(self.drafts[self.shown])),
            self.back_button(),
        )

    def _show(self, at: int) -> None:
        self.shown = at
        self.stage.repaint()

    def draw_picture(self, box: Rect) -> None:
        art, row, draft = self.stage.art, self.card.row, self.drafts[self.shown].draft
        board, note = split(box, [box.height - row, row], down=True)
        pictures.draw_board(art, draft.board(), board, max(9, len(draft.rows)), draft.boss)
        words = _("{level} has never been saved.", level=draft.name)
        art.pen.paragraph(words, note, row * 0.34, art.theme.soft_ink)
