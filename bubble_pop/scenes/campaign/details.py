"""A level's name, misses and top row; and its name alone, to save it anew."""

from collections.abc import Callable
from dataclasses import dataclass

from bubble_pop.controls.inputs import Input
from bubble_pop.rules.modes.campaign import LONGEST_NAME, MISSES
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage.sketch import Sketch
from bubble_pop.view.widgets.basic import Button, Choice, TextField
from bubble_pop.words import _


@dataclass(eq=False)
class Details(Menu):
    sketch: Sketch

    def __post_init__(self) -> None:
        self.heading = _("Details")
        self.name = TextField(_("Name"), self.sketch.draft.name, LONGEST_NAME)
        self._renamed = False

    def rows(self) -> Rows:
        sketch = self.sketch

        def clear() -> None:
            sketch.clear()
            self.back()

        return [
            [self.name],
            [
                Choice(
                    _("Misses"),
                    MISSES,
                    lambda: sketch.draft.misses,
                    lambda n: sketch.change(misses=n),
                )
            ],
            [Choice(_("Top row"), (9, 8), lambda: sketch.board().grid.widths[0], sketch.set_top)],
            [self.back_button(), Button(_("Clear the grid"), clear, share=1.6)],
        ]

    def handle(self, item: Input) -> None:
        super().handle(item)
        if name := " ".join(self.name.text.split()):
            self._renamed |= self.sketch.change(self._renamed, name=name)


@dataclass(eq=False)
class SaveAs(Menu):
    old_name: str
    on_save: Callable[[str], None]

    def __post_init__(self) -> None:
        self.heading = _("Save as a new level")
        self.name = TextField(_("Name"), self.old_name, LONGEST_NAME)

    def rows(self) -> Rows:
        save = Button(_("Save"), self.enter, enabled=lambda: bool(self.name.text.strip()))
        return [[self.name], [self.back_button(), save]]

    def enter(self) -> None:
        if name := " ".join(self.name.text.split()):
            self.on_save(name)
