"""One screen slides out, and the next slides in."""

from bubble_pop.scenes.scene import Scene

SLIDE_TICKS = 14
HEAD_START = 6  # ticks for the screen that leaves, during which the next one's sprites are made


def _ease(ticks_left: float) -> float:
    return (ticks_left / SLIDE_TICKS) ** 3


class Slide:
    leaving: Scene | None = None
    ticks_left = way = 0

    @property
    def waiting(self) -> bool:
        """Whether the next screen has yet to show."""
        return self.ticks_left > SLIDE_TICKS

    def draw(self, arriving: Scene, blend: float) -> None:
        left = self.ticks_left - blend
        if self.leaving and left > HEAD_START:
            with arriving.stage.art.made.for_the_last_screen():
                self._draw_at(self.leaving, _ease(left - HEAD_START) - 1)
        if not self.waiting:
            self._draw_at(arriving, _ease(left))

    def _draw_at(self, scene: Scene, at: float) -> None:
        screen = scene.stage.screen
        with screen.shifted(round(at * self.way * screen.size[0]), 0):
            scene.draw_whole()
