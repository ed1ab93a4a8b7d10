"""All that a match on the screen asks of its parts. Each overrides what it needs."""

from collections.abc import Sequence

from bubble_pop.controls.inputs import Input
from bubble_pop.rules.events import Event
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.view.widgets.basic import Button


class Hooks:
    in_play = False  # whether someone is playing or watching through it
    holds = False  # whether the match's clock must wait for it
    moving = False
    spoken = True  # whether its caption is the mascot's, and not a plain figure
    unseen: Sequence[Button] = ()  # that only a page's screen reader finds

    def load(self) -> None:
        """The scene has a new HUD and new fields, which have yet to be arranged."""

    def arrange(self) -> None:
        pass

    def buttons(self) -> Placed:
        return []

    def caption(self) -> Sequence[str]:
        """Phrases of help, shown beside the field."""
        return ()

    def handle(self, item: Input) -> bool:
        """True keeps it from the later parts."""
        return False

    def see(self, events: list[Event]) -> None:
        pass

    def tick(self) -> None:
        pass

    def interrupt(self) -> None:
        pass

    def draw(self) -> None:
        pass

    def retell(self, events: list[Event]) -> list[Event]:
        """While it is in the spotlight: what the fields show and sound in place of these."""
        return events

    def draw_behind(self, blend: float) -> None:
        """While it is in the spotlight: over the figures, and under the fields."""

    def draw_in_front(self, blend: float) -> None:
        """While it is in the spotlight: last, in place of every part's `draw`."""
