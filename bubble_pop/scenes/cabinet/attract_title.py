"""The attract loop's title."""

from collections.abc import Callable
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.scenes.scene import Scene
from bubble_pop.view.widgets import menu_layout, pictures
from bubble_pop.view.widgets.title_logo import Banner

PULSE = 70  # ticks


@dataclass(eq=False)
class AttractTitle(Scene):
    invitation: Callable[[], str]
    unseen_heading = "Bubble Pop"

    def arrange(self) -> None:
        stage = self.stage
        width, height = stage.screen.size
        self._row = row = menu_layout.row_height(stage.screen.size, stage.screen.point)
        box = Rect(row * 0.3, row * 0.4, width - row * 0.6, height - row * 3.1)
        self._banner = Banner(stage.art, box, stage.options.reduced_motion)
        self._call = Rect(0, height - row * 2.5, width, row * 1.4)
        self._foot = Rect(0, height - row, width, row * 0.6)

    @property
    def moving(self) -> bool:
        return True

    def draw(self, blend: float) -> None:
        art, now = self.stage.art, self.age + blend
        self._banner.draw(now)
        if now % PULSE < PULSE * 0.75:
            art.pen.write(self.invitation(), self._call, self._row, outlined=True)
        elif art.pen.describing:  # only the picture blinks
            art.pen.read_together(self.invitation())
        pictures.draw_pill(art, self.stage.credit_line(), self._foot)
