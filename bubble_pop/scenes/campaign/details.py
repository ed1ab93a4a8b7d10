"""A level's name, misses and top row."""

from bubble_pop.controls.inputs import Input
from bubble_pop.rules.modes.campaign import LONGEST_NAME, MISSES
from bubble_pop.scenes.campaign.sketch import Sketch
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.stage import Stage
from bubble_pop.view.widgets.basic import Button, Choice, TextField


class Details(Menu):
    heading = "Details"

    def __init__(self, stage: Stage, sketch: Sketch) -> None:
        super().__init__(stage)
        self.sketch = sketch
        self.name = TextField("Name", sketch.draft.name, LONGEST_NAME)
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
                    "Misses", MISSES, lambda: sketch.draft.misses, lambda n: sketch.change(misses=n)
                )
            ],
            [Choice("Top row", (9, 8), lambda: sketch.board().grid.widths[0], sketch.set_top)],
            [self.back_button(), Button("Clear the grid", clear, share=1.6)],
        ]

    def handle(self, item: Input) -> None:
        super().handle(item)
        if name := " ".join(self.name.text.split()):
            self._renamed |= self.sketch.change(self._renamed, name=name)
