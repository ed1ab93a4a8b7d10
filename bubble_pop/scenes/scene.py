"""What every screen can do."""

from typing import TYPE_CHECKING

from bubble_pop.controls.inputs import Input

if TYPE_CHECKING:
    from bubble_pop.scenes.stage import Stage


class Scene:
    is_game = False  # a menu opened over a game shows it through a veil
    listening = False  # whether it wants signals instead of presses

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.age = 0  # ticks

    def arrange(self) -> None:
        """Lay out, and make every sprite: on coming to the top, on a resize, on a new theme."""

    def handle(self, item: Input) -> None:
        pass

    def tick(self) -> None:
        self.age += 1

    def interrupt(self) -> None:
        """The window has lost the focus."""

    def draw_still(self) -> None:
        """What does not move. It is kept as a picture until `Stage.repaint`."""

    def draw(self, blend: float) -> None:
        """What moves, `blend` of the way from this tick to the next."""

    @property
    def moving(self) -> bool:
        """Whether to draw a frame although there has been no input."""
        return False

    @property
    def in_play(self) -> bool:
        """Whether someone is playing or watching, so that nothing may disturb them."""
        return False

    @property
    def typing(self) -> bool:
        return False

    def music(self) -> tuple[str | None, bool]:
        """The track, and whether it is held."""
        return "title", False

    def backdrop(self) -> str:
        """Which variation of the theme's backdrop."""
        return ""
