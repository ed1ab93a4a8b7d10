"""Co-op's Endless: its stage, and the meter that fills until the next row."""

from bubble_pop.rules.modes.coop.matches import CoopEndless
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.coop.hud import CoopHud
from bubble_pop.view.hud.endless import EndlessHud


class CoopEndlessHud(CoopHud, EndlessHud):
    match: CoopEndless

    @property
    def waits_for_lessons(self) -> bool:
        return not self.match.passes

    def filled(self) -> int:
        return self.gauge.filled(self.match.due - self.match.tick, self.match.wait)

    def draw_empty_meter(self) -> None:
        self.gauge.draw_empty_bar()

    def draw_gauge(self, view: Playfield) -> None:
        self.gauge.draw_bar(self.filled(), view.field.warned)
