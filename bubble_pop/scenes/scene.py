"""What every screen can do."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bubble_pop.backend.rect import Rect
from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import _
from bubble_pop.scenes.countdown import Countdown
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.view.widgets.basic import Widget

Action = Callable[[], None]
LAST_SECONDS = 3


@dataclass(eq=False)
class Scene:
    stage: Stage
    # A flow may set these. Left alone, going back closes the screen.
    on_back: Action | None = field(default=None, init=False)
    countdown: Countdown | None = field(default=None, init=False)

    unseen_heading = ""  # for the description of a screen that draws none
    is_game = False  # a menu opened over a game shows it through a veil
    covered = False  # whether it is behind that veil now
    plays_on = False  # whether it ticks while other screens are over it
    hides_game = False  # over a game, it shows only that game's scenery
    veiled = True
    abuts = False  # whether it slides edge to edge with the screens before and after it
    animated = False  # whether it has decorations that move by themselves
    notices_low = False  # in place of the prompt, where they would hide the heading
    listening = False  # whether it wants signals instead of presses
    focus_is_read_first = False  # aloud, before lines that are about it or look beyond it
    stepping = False  # whether it is on its way elsewhere by itself, and so not worth reading
    age = 0  # ticks

    def arrange(self) -> None:
        """Lay out, and make every sprite: on coming to the top, on a resize, on a new theme."""

    def handle(self, item: Input) -> None:
        pass

    def tick(self) -> None:
        self.age += 1
        if self.countdown and self.age % self.stage.patience == 0:
            second = self.countdown.tick()
            self.stage.dirty |= second
            if second and self.countdown and 0 < self.countdown.seconds_left <= LAST_SECONDS:
                self.stage.speaker.play("tick")

    def scan(self) -> None:
        """With one switch: offer the next thing."""

    def interrupt(self) -> None:
        """The window has lost the focus, or another screen is about to cover this one."""

    def draw_still(self) -> None:
        """What does not move. It is kept as a picture until `Stage.repaint`."""

    def draw(self, blend: float) -> None:
        """What moves, `blend` of the way from this tick to the next."""

    def draw_whole(self) -> None:
        self.draw_still()
        self.draw(0)

    def describe_heading(self) -> str:
        return _(self.unseen_heading)

    def details(self) -> list[str]:
        """How the lines begin that are spoken only on request."""
        return []

    def controls(self) -> list[tuple[Widget, bool]]:
        """Each with whether it has the focus."""
        return []

    def focus_on(self, widget: Widget) -> None:
        """If this screen has a focus."""

    def operate(self, widget: Widget) -> None:
        """It has the focus, and was asked for by its name, as with a screen reader."""
        widget.activate()

    @property
    def moving(self) -> bool:
        """Whether to draw a frame although there has been no input."""
        return self.animated and self.stage.focused and not self.stage.options.reduced_motion

    @property
    def in_play(self) -> bool:
        """Whether someone is playing or watching, so that nothing may disturb them."""
        return False

    @property
    def has_time_to_spare(self) -> bool:
        """Whether its ticks may do slow work for the screens to come."""
        return True

    @property
    def typing(self) -> bool:
        return False

    @property
    def caret(self) -> Rect | None:
        """Where text is being typed."""
        return None

    def music(self, game: "Scene | None" = None) -> tuple[str | None, bool]:
        """The track, and whether it is held, given the game that is behind this screen."""
        return "title", False

    def backdrop(self) -> str:
        """Which variation of the theme's backdrop."""
        return ""
