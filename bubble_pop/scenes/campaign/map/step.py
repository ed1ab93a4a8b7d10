"""The map just after a level: its new stars land, and the mascot hops to the next."""

from dataclasses import dataclass

from bubble_pop.content import campaign_route
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press, Turn
from bubble_pop.scenes.campaign.map.world import SETTLED, WorldMap
from bubble_pop.storage import campaign_levels
from bubble_pop.view.widgets.basic import Widget

# In ticks.
ARRIVAL = SETTLED - 4
REST, STILL_REST = 14, 50  # before the level starts: after the hop, and where nothing moves


@dataclass(eq=False)
class MapStep(WorldMap):
    """Once the step is over or has been stopped, it is the map like any other."""

    coming_from: int
    new_stars: int
    starts_next: bool

    def __post_init__(self) -> None:
        super().__post_init__()
        here, calm = self.coming_from, self.stage.options.reduced_motion
        self._next = (self.progress.after(here) if self.progress.of(here).cleared else None) or here
        self._show(self._next if calm and not self.starts_next else here)
        if not calm:
            self.trail.drop_stars(min(self.new_stars, self.progress.of(here).stars), ARRIVAL)
        self.stepping = self.starts_next or not calm
        self._rest = STILL_REST if calm else REST
        self._skipping = False  # a finger is down

    def tick(self) -> None:
        if self.trail.star_lands:
            self.stage.speaker.play("stamp")
        super().tick()
        if self.age == ARRIVAL:
            self.prepare_card(self._next)
        if not self.stepping or self.trail.moving:
            return
        # After a boss, its own chapter stays in view until the story takes over.
        in_view = campaign_route.chapter_of(self._next) == self.trail.chapter
        if in_view and self.trail.cursor != self._next:
            self.choose(self._next)
            self.stage.dirty = True
            self.stepping = self.starts_next
        elif self._rest:
            self._rest -= 1
        elif self.starts_next:
            self._start_next()
        else:
            self._stay()

    def _start_next(self) -> None:
        self.stepping = False
        self.on_start(campaign_levels.level(self._next))

    def _stay(self) -> None:
        if self.stepping:
            self.stepping = False
            self.choose(self._next)
            self.stage.dirty = True

    def interrupt(self) -> None:
        """No level starts behind the player's back."""
        self._stay()

    def scan(self) -> None:
        if not self.stepping:
            super().scan()

    def operate(self, widget: Widget) -> None:
        """What is asked for by name is not just any press."""
        was_stepping, self.stepping = self.stepping, False
        if not (was_stepping and widget.box == self._plan.doors[0]):
            super().operate(widget)

    def handle(self, item: Input) -> None:
        if self.stepping and self.starts_next:
            self._skip_or_stay(item)
            return
        touches = isinstance(item, Pointer) and item.phase == inputs.PRESS
        if touches or inputs.pressed(item) or isinstance(item, Turn):
            self._stay()
        super().handle(item)

    def _skip_or_stay(self, item: Input) -> None:
        if inputs.pressed(item) == inputs.BACK:
            self._stay()
        elif isinstance(item, Press) and item.down and not item.repeat:
            self._start_next()
        elif isinstance(item, Pointer) and item.phase == inputs.PRESS:
            self._skipping = True
        elif isinstance(item, Pointer) and item.phase == inputs.RELEASE and self._skipping:
            on_back = self._plan.doors[0].collidepoint(item.x, item.y)
            self._stay() if on_back else self._start_next()
