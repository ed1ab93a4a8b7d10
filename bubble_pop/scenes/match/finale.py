"""The winning shot in slow motion. The same ticks pass, only later, so no result can change."""

from itertools import accumulate

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.rules.events import Event, Finished, Fired, Popped, StopWon
from bubble_pop.runner.foresight import winning_pop, winning_pop_within
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.field.close_up import CloseUp, as_one_burst

# For how many of the screen's ticks each of the match's lasts: up to the landing, and after it.
APPROACH = (2, 3, 4, 5, 6, 8, 10, 12)
BURST = (5, 4, 3, 3, 2, 2, 2, 2, *[1] * 20)
BOOM = 0.4  # its gain, which leaves the pops room


class Finale(Part):
    def __init__(self, scene: MatchScene) -> None:
        super().__init__(scene)
        self._coming: Popped | None = None
        self._lengths: tuple[int, ...] = ()  # of the ticks that it has
        self._landing = self._passed = 0  # places among those

    def load(self) -> None:
        self.interrupt()
        self._passed = 0

    def foresee(self) -> Popped | None:
        return winning_pop(self.scene.match)

    def see(self, events: list[Event]) -> None:
        if isinstance(events[0], Fired) and not self.scene.views[0].shared:
            self._coming = self.foresee()
            self._aim_the_view()
        elif isinstance(events[-1], Finished | StopWon) and self.moving:
            self._close_up.burst()
            self.stage.speaker.play("bomb", gain=BOOM)

    def retell(self, events: list[Event]) -> list[Event]:
        return as_one_burst(events)

    def arrange(self) -> None:
        self._close_up = CloseUp(self.stage.art, self.scene.views[0], self.scene.backdrop())
        self._aim_the_view()

    def _aim_the_view(self) -> None:
        if self._coming:
            self._close_up.turn_to(self._coming)

    def tick(self) -> None:
        if self.moving:
            self._passed += 1
            self._slow_down()
        elif self.scene.views[0].shared:
            self._look_ahead()
        elif self._coming and (flight := self.scene.match.field.launcher.flight):
            left = flight.ticks - flight.flown
            if left <= len(APPROACH):
                self._start(left)

    def _look_ahead(self) -> None:
        """A partner's shot may change what this one meets, so it is known only at the last."""
        match, ticks = self.scene.match, len(APPROACH)
        flights = filter(None, (launcher.flight for launcher in match.field.launchers))
        due = any(flight.ticks - flight.flown == ticks for flight in flights)
        if due and not self.scene.held and (win := winning_pop_within(match, ticks)):
            self._coming, left = win
            self._passed = 0
            self._aim_the_view()
            self._start(left)

    def _start(self, ticks_left: int) -> None:
        self._lengths, self._landing = APPROACH[-ticks_left:] + BURST, ticks_left
        self.moving, self.scene.in_the_spotlight = True, self
        view = self.scene.views[0]
        view.guided = False
        view.effects.forget_labels()  # of earlier shots, which would hang over this one
        self.stage.speaker.play("rise")
        self._slow_down()

    def _slow_down(self) -> None:
        if self._passed < len(self._lengths):
            self.scene.slow_motion = 1 / self._lengths[self._passed]
        else:
            self._stop()

    def _stop(self) -> None:
        scene = self.scene
        self._coming = scene.in_the_spotlight = None
        scene.views[0].guided = True
        self.moving, scene.slow_motion, self.stage.dirty = False, 1, True

    def interrupt(self) -> None:
        if self.moving:
            self._stop()

    def handle(self, item: Input) -> bool:
        """A key still does its own job. A pointer does not: the buttons are out of place."""
        pointed = isinstance(item, Pointer) and item.phase == inputs.PRESS
        if not (self.moving and (pointed or (isinstance(item, Press) and _is_new(item)))):
            return False
        self._stop()
        return pointed

    def _progress(self, blend: float) -> float:
        """By the screen's time: from −1 to 0 until the landing, and from there to 1."""
        starts = [0, *accumulate(self._lengths)]
        landing = starts[self._landing]
        since = starts[self._passed] + blend * self._lengths[self._passed] - landing
        return since / (landing if since < 0 else starts[-1] - landing)

    def draw_behind(self, blend: float) -> None:
        self._close_up.draw_behind(self._progress(blend))

    def draw_in_front(self, blend: float) -> None:
        self._close_up.draw_in_front(self._progress(blend), blend)


def _is_new(press: Press) -> bool:
    return press.down and not press.repeat
