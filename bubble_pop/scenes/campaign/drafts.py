"""Before a new level is begun: the ones that have never been saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bubble_pop.language.words import _
from bubble_pop.scenes.level_on_show import LevelOnShow
from bubble_pop.scenes.menu import Rows
from bubble_pop.storage.my_levels import Draft, Unsaved
from bubble_pop.view.widgets.basic import Button, Choice
from bubble_pop.view.widgets.shelf import HueButton


@dataclass(eq=False)
class DraftsMenu(LevelOnShow):
    drafts: Sequence[Unsaved]
    on_open: Callable[[Unsaved | None], None]  # with none, a new one
    on_discard: Callable[[Unsaved], None]

    shown = 0

    def rows(self) -> Rows:
        self.heading, count = _("Start a new level?"), len(self.drafts)
        which = Choice(
            _("Draft"), range(count), lambda: self.shown, self._show, lambda at: f"{at + 1}/{count}"
        )
        rows: Rows = [
            [HueButton(_("Go on with it"), lambda: self.on_open(self.drafts[self.shown]), "green")],
            [Button(_("Keep it and start another"), lambda: self.on_open(None))],
            [Button(_("Discard it"), lambda: self.on_discard(self.drafts[self.shown]))],
            [self.back_button()],
        ]
        return [[which], *rows] if count > 1 else rows

    def _show(self, at: int) -> None:
        self.shown = at
        self.stage.repaint()

    def on_show(self) -> tuple[Draft, str]:
        draft = self.drafts[self.shown].draft
        return draft, _("{level} has never been saved.", level=draft.name)
