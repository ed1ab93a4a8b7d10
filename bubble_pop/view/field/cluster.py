"""The ceiling and the bubbles that hang from it."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from bubble_pop.content import animation_timing
from bubble_pop.rules import events
from bubble_pop.rules.field import LOST, Field
from bubble_pop.rules.grid import DANGER_Y, ROW_HEIGHT, WIDTH
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import BOSS
from bubble_pop.view.drawing.cached_picture import CachedPicture
from bubble_pop.view.drawing.screen import Screen
from bubble_pop.view.field.frame import draw_across
from bubble_pop.view.field.sprites import FieldSprites
from bubble_pop.view.geometry import BEAM, FLOOR, Place

# Times are in ticks and lengths in bubble diameters.
LONG_AGO = -10_000
GIVE_TICKS, GIVE, GIVE_REACH = 22, 0.2, 2.1
THUD_TICKS = SLIDE_TICKS = 22
GREY_SPEED, GREY_TICKS = 0.22, 60
SHADOW = 0.2
REACH = 0.8  # of a bubble and its shadow, from its middle
STRIPS = 5  # of a wide field
LIFT_TICKS = 16
BEFORE_LOWERING = 12  # so that the pop is seen first


class Arrival(NamedTuple):
    start: int
    source: Point | None  # otherwise it rises from the line
    was: int = 0  # what its cell is seen to hold until it sets out


Hanging = dict[int, tuple[float, float, int]]  # each cell's place and colour


class Strip:
    """An upright part of the resting cluster, which is painted again only when it changes."""

    def __init__(self, picture: CachedPicture, left: float, right: float) -> None:
        self.picture, self._left, self._right = picture, left, right
        self.bubbles: Hanging = {}
        self.version = self.height = 0
        self._top = 0.0

    def take(self, bubbles: Hanging, top: float, unit: int) -> None:
        """Those that reach into it. `top` is where the first row hangs."""
        left, right = self._left, self._right
        own = {cell: one for cell, one in bubbles.items() if left < one[0] < right}
        if (own, top) != (self.bubbles, self._top):
            self.bubbles, self._top, self.version = own, top, self.version + 1
            lowest = next(reversed(own.values()), (0, top - 1))[1]
            self.height = math.ceil((BEAM + lowest + 0.5 + SHADOW) * unit)


class Cluster:
    def __init__(self, field: Field) -> None:
        self.field = field
        self._landed = self._descended = self._entered = self._lost = LONG_AGO
        self._lift = LONG_AGO, 0  # when the ceiling starts up, and by how many rows
        self._rows = 0  # that are sliding in
        self._give: dict[int, Point] = {}  # how far each bubble beside the landing is pushed
        self._arrivals: dict[int, Arrival] = {}
        self._reads = 0  # a loft may show something else after each
        self.overhead: list[events.Bubble] = []  # a tower's, as they were at the start
        # Drawn in place of the shutter, given how far down the ceiling is, and any `lift`.
        self.loft: Callable[[float, float], None] | None = None
        self.pan = 0.0  # how far up them the view is, from 0 to 1
        self.sway: Point = (0, 0)  # how far from its place it was last drawn
        self.until = LONG_AGO  # it moves until this tick

    def arrange(self, screen: Screen, kit: FieldSprites, place: Place, calm: bool) -> None:
        self._kit, self._place, self._calm = kit, place, calm
        self._inside = place.box(0, -BEAM, place.width, FLOOR + BEAM)
        # After so many ticks it moves no bubble by half a pixel.
        self._gives_for = math.ceil(GIVE_TICKS * (1 - math.sqrt(0.5 / (GIVE * place.unit))))
        self._draw_strips = screen.remembering(self._copy_strips)
        self._draw_ceiling = screen.remembering(self._paint_ceiling)
        whole = place.box(-SHADOW, -BEAM, place.width + 2 * SHADOW, DANGER_Y + BEAM)
        count = 1 if place.width <= WIDTH else STRIPS
        edges = [whole.left + whole.width * edge // count for edge in range(count + 1)]
        self._strips = [
            Strip(
                CachedPicture(screen, whole.move_to(x=left, width=right - left)),
                place.from_canvas(left, 0)[0] - REACH,
                place.from_canvas(right, 0)[0] + REACH,
            )
            for left, right in pairwise(edges)
        ]
        self.read()

    def read(self) -> None:
        field = self.field
        cells, xs, places = field.board.cells.tolist(), field.board.grid.xs, field.board.grid.places
        top = 0.5 + field.descents * ROW_HEIGHT
        self._bubbles = {
            cell: (xs[cell], top + places[cell][0] * ROW_HEIGHT, color)
            for cell, color in enumerate(cells)
            if color and color != BOSS
        }
        self._reads += 1
        for strip in self._strips:
            strip.take(self._bubbles, top, self._place.unit)

    def shown(self) -> set[events.Bubble]:
        return {events.Bubble(*bubble) for bubble in self._bubbles.values()}

    def see(self, event: events.Event, now: int) -> None:
        match event:
            case events.Landed():
                self._landed, self.until = now, max(self.until, now + self._gives_for)
                self._push_neighbours(event.bubble)
            case events.Descended():
                self._descended = now
                self.until = max(self.until, now + animation_timing.DESCENT_TICKS + THUD_TICKS)
            case events.Raised():
                start = now + animation_timing.LIFT_AFTER
                self._lift = start, event.rows + (self._lift[1] if self._lift[0] == start else 0)
                self.until = max(self.until, start + LIFT_TICKS)
            case events.Fired() | events.Undone():  # or the shot would not meet what is seen
                self._lift = LONG_AGO, 0
            case events.RowEntered() | events.Refilled() | events.PuzzleBegan():
                whole = not isinstance(event, events.RowEntered)
                self._rows, self._give = self.field.board.depth() if whole else 1, {}
                self._entered, self.until = now, now + SLIDE_TICKS
            case events.Lowered():
                self._rows, self._give, self._entered = event.rows, {}, now + BEFORE_LOWERING
                self.until = self._entered + SLIDE_TICKS
            case events.Arrived():
                self._arrivals = dict.fromkeys(event.cells, Arrival(now, None))
                self.until = max(self.until, now + SLIDE_TICKS)
            case events.Popped() if self._arrivals:
                self._forget(event.matched + event.dropped)
            case events.Finished() | events.RoundOver() | events.Stopped() if (
                self._lost == LONG_AGO
            ):
                self._lost, self.until = now, now + GREY_TICKS

    def bring(self, starts: dict[int, int], source: Point) -> None:
        """These cells' bubbles fly in from there, each at its own tick. Call it before `read`."""
        for cell, start in starts.items():
            self._arrivals[cell] = Arrival(start, source, self._bubbles.get(cell, (0, 0, 0))[2])
            self.until = max(self.until, start + SLIDE_TICKS)

    def repaint(self, cells: tuple[int, ...], tick: int) -> None:
        """They keep their old colours until then. Call it before `read`."""
        for cell in cells:
            self.bring({cell: tick}, self.field.bubble(cell)[:2])

    def _forget(self, gone: tuple[events.Bubble, ...]) -> None:
        """What the shot took is not there to be replaced."""
        for cell, arrival in self._arrivals.items():
            was = self._bubbles.get(cell)
            if was and any(math.dist(was[:2], bubble[:2]) < 0.5 for bubble in gone):
                self._arrivals[cell] = arrival._replace(was=0)

    def catch_up(self) -> None:
        self._arrivals = {}

    def _push_neighbours(self, shot: events.Bubble) -> None:
        self._give, top, foot = {}, shot.y - GIVE_REACH, shot.y + GIVE_REACH
        for cell, (x, y, _) in () if self._calm else self._bubbles.items():
            if top < y < foot and 0 < (away := math.hypot(x - shot.x, y - shot.y)) < GIVE_REACH:
                self._give[cell] = (x - shot.x) * GIVE / away**2, (y - shot.y) * GIVE / away**2

    def draw(self, now: float, trembling: bool) -> None:
        if now > self.until + 1 and not (trembling or self.pan or self.field.outcome == LOST):
            self.sway, self._arrivals = (0, 0), {}
            self._draw_strips(set(), self._reads)
            return
        across = 0.035 * math.sin(now * 1.3) if trembling else 0.0
        down = self._descent(now - self._descended) + self.still_to_rise(now)
        self.sway, loose = (across, down), self._loose(now)
        if self.field.outcome == LOST:
            self._draw_greying(DANGER_Y + 1 - (now - self._lost) * GREY_SPEED, down)
        elif lift := self.lift(now):
            self._draw_entering(lift, down)
        else:
            if across or down:
                self._paint(self._bubbles, set(loose), across, down)
            else:
                self._draw_strips(set(loose), self._reads)
            self._draw_loose(loose, now)

    def _copy_strips(self, without: set[int], reads: int) -> None:
        if not self._strips[0].picture.usable:
            self._paint(self._bubbles, without, 0, 0)
            return
        for strip in self._strips:
            key = strip.version, strip.bubbles.keys() & without, self.loft and reads
            strip.picture.draw(
                key, strip.height, partial(self._paint, strip.bubbles, without, 0, 0)
            )

    def _draw_loose(self, loose: dict[int, Point], now: float) -> None:
        hanging, unit = self._kit.hanging, self._place.unit
        left, top = self._place.at(*self.sway)
        for cell, (push_x, push_y) in loose.items():
            if bubble := self._bubbles.get(cell):
                x, y, color = bubble
                if (arrival := self._arrivals.get(cell)) and now < arrival.start:
                    color = arrival.was
                if color:
                    hanging[color].draw(left + (x + push_x) * unit, top + (y + push_y) * unit)

    def lift(self, now: float) -> float:
        """How far above its place it is drawn, as rows come in; below 0 while the view pans."""
        if self.pan and self.overhead:
            return self.pan * (self.overhead[0].y - 0.5)
        part = max(0, min(1, (now - self._entered) / SLIDE_TICKS))
        return self._rows * ROW_HEIGHT * (1 - part) ** 3

    def still_to_rise(self, now: float) -> float:
        """How far under its place it is drawn, while the ceiling goes up."""
        start, rows = self._lift
        return rows and rows * ROW_HEIGHT * min(1, max(0, 1 - (now - start) / LIFT_TICKS)) ** 2

    def _descent(self, age: float) -> float:
        """How far the ceiling is drawn from where the rules have it."""
        if age < animation_timing.DESCENT_TICKS:
            return float(ROW_HEIGHT * ((age / animation_timing.DESCENT_TICKS) ** 2.5 - 1))
        age -= animation_timing.DESCENT_TICKS
        if age < THUD_TICKS and not self._calm:
            return 0.16 * math.sin(age * 0.6) * (1 - age / THUD_TICKS) ** 2
        return 0.0

    def _loose(self, now: float) -> dict[int, Point]:
        """The bubbles that are out of place, and by how much."""
        loose = {}
        if now - self._landed < self._gives_for:
            part = (now - self._landed) / GIVE_TICKS
            spring = math.sin(part * 3 * math.pi) * (1 - part) ** 2
            loose = {cell: (x * spring, y * spring) for cell, (x, y) in self._give.items()}
        if self._arrivals and now > self.until:
            self._arrivals = {}
        for cell, (start, source, _was) in self._arrivals.items():
            if (part := (now - start) / SLIDE_TICKS) < 1 and (bubble := self._bubbles.get(cell)):
                stays = part < 0 or (source and self._calm)
                (x, y), left = source or (bubble[0], DANGER_Y), 0 if stays else (1 - part) ** 3
                loose[cell] = (x - bubble[0]) * left, (y - bubble[1]) * left
        return loose

    def _paint_ceiling(self, down: float, lift: float, reads: int) -> None:
        ceiling = self.field.descents * ROW_HEIGHT + down
        if self.loft:
            self.loft(ceiling, lift)
        y = self._place.at(0, ceiling - BEAM)[1]
        draw_across(self._kit.beam, self._place, y, self._inside)
        while not self.loft and y > self._inside.top + 1:
            y -= self._kit.shutter.height
            draw_across(self._kit.shutter, self._place, y, self._inside)

    def _paint(self, bubbles: Hanging, without: set[int], across: float, down: float) -> None:
        self._draw_ceiling(down, 0, self._reads)
        hanging, unit = self._kit.hanging, self._place.unit
        left, top = self._place.at(across, down)
        for cell, (x, y, color) in bubbles.items():
            if cell not in without:
                hanging[color].draw(left + x * unit, top + y * unit)

    def _draw_greying(self, line: float, down: float) -> None:
        self._draw_ceiling(down, 0, self._reads)
        for x, y, color in self._bubbles.values():
            sprites = self._kit.grey if y > line else self._kit.hanging
            sprites[color].draw(*self._place.at(x, y + down))

    def _draw_entering(self, lift: float, down: float) -> None:
        """Out from under the beam."""
        self._draw_ceiling(down, lift, self._reads)
        top, lift = self.field.descents * ROW_HEIGHT + down, lift - down
        below = self._place.box(
            -1, top, self._place.width + 2, (DANGER_Y if self.pan else FLOOR) - top
        )
        for x, y, color in (*(self.overhead if self.pan else ()), *self._bubbles.values()):
            if -1 < y - lift < FLOOR:
                self._kit.hanging[color].draw_within(*self._place.at(x, y - lift), below)
