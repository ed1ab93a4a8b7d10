"""One screen slides out, and the next slides in."""

from bubble_pop.scenes.scene import Scene

SLIDE_TICKS = 14
HEAD_START = 6  # ticks for the screen that leaves, during which the next one's sprites are made
LONGEST_WAIT = 20  # ticks, to which the head start grows while they are still being made


def _ease(ticks_left: float) -> float:
    return (ticks_left / SLIDE_TICKS) ** 3


class Slide:
    leaving: Scene | None = None
    longest_wait = LONGEST_WAIT
    ticks_left = age = way = 0

    def start(self, ticks: int) -> None:
        self.ticks_left, self.age = ticks, 0

    def tick(self, is_ready: bool) -> None:
        self.age += 1
        if is_ready or self.ticks_left != SLIDE_TICKS + 1 or self.age >= self.longest_wait:
            self.ticks_left -= 1

    @property
    def waiting(self) -> bool:
        """Whether the next screen has yet to show."""
        return self.ticks_left > SLIDE_TICKS

    def draw(self, arriving: Scene, blend: float) -> None:
        left = SLIDE_TICKS - self.age - blend
        if self.leaving and (self.leaving.abuts or arriving.abuts):
            left = min(SLIDE_TICKS, self.ticks_left - blend)
        if self.leaving and left > 0:
            with arriving.stage.art.made.for_the_last_screen():
                self._draw_at(self.leaving, _ease(left) - 1)
        if not self.waiting:
            self._draw_at(arriving, _ease(self.ticks_left - blend))

    def _draw_at(self, scene: Scene, at: float) -> None:
        screen = scene.stage.screen
        with screen.shifted(round(at * self.way * screen.size[0]), 0):
            scene.draw_whole()
