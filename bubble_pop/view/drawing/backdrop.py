"""A backdrop that fills the window, and the same as it looks through frosted glass."""

from bubble_pop.backend.drawing import Image
from bubble_pop.backend.jobs import Job
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.baked_sprites import Baked
from bubble_pop.view.drawing.screen import Screen
from bubble_pop.view.drawing.theme import Theme

MIST = 100  # of 255: enough for a stone or a blue bubble to show against the night


class Scenery:
    def __init__(self, screen: Screen, baked: Baked, theme: Theme, variation: str) -> None:
        self._window = window = Rect((0, 0), screen.size)

        def paint() -> dict[str, Image]:
            image = baked.backdrop(("wide" if window.width > window.height else "tall") + variation)
            mist = *theme.pane[:3], MIST
            clear, frosted = screen.backend.images.backdrop(image, window.size, mist)
            return {"clear": clear, "frosted": frosted}

        # Each takes its own away, or one that is not drawn yet would keep the other's in memory.
        both = Job(paint, screen.backend.work.background)
        self._clear = screen.sprite(lambda: both.get().pop("clear"))
        self._frosted = screen.sprite(lambda: both.get().pop("frosted"))

    def draw(self) -> None:
        self._clear.draw_over(self._window)

    def draw_faded(self, opacity: float) -> None:
        self._clear.draw_faded(self._window.width / 2, self._window.height / 2, opacity)

    def draw_frosted(self, box: Rect) -> None:
        self._frosted.draw_part(box, self._window.size)
