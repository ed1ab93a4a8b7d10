"""One field in motion: bubbles, ceiling, guide, launcher and mascot."""

import itertools
import math

from bubble_pop import feel
from bubble_pop.rules import events
from bubble_pop.rules.field import CLEARED, LOST, PLAYING, Field
from bubble_pop.rules.grid import DANGER_Y, ROW_HEIGHT, WIDTH
from bubble_pop.rules.shot import LAUNCH_X, LAUNCH_Y, Point, heading, trace
from bubble_pop.view import mascot
from bubble_pop.view.art import Art
from bubble_pop.view.effects import Effects
from bubble_pop.view.kit import LAUNCHER_AIMS, NEXT_SIZE, SIZES, Kit
from bubble_pop.view.layout import BEAM, FLOOR, Place
from bubble_pop.view.screen import Sprite
from bubble_pop.view.well import MASCOT_AT, NEXT_AT, SLOT_AT

# Times are in ticks and lengths in bubble diameters.
LONG_AGO = -10_000
RECOIL_TICKS, RECOIL = 12, 0.24
LOAD_TICKS = 9
GIVE_TICKS, GIVE, GIVE_REACH = 22, 0.2, 2.1
THUD_TICKS = SLIDE_TICKS = 22
TREMBLE_EVERY, TREMBLE_TICKS = 80, 36
GREY_SPEED = 0.22
PULSE_TICKS = 50
FIRST_DOT, DOT_GAP = 1.9, 0.46
TRAIL = ((2, 0.75, 0.5), (1, 1.3, 0.32), (0, 1.75, 0.2))  # size, distance behind, opacity
PETS = ("mascot", "rival")
REBOUNDS_SHOWN = {"full": 99, "one rebound": 1}


class Playfield:
    def __init__(self, field: Field, specials: bool) -> None:
        self.field, self._specials = field, specials
        self.hint: int | None = None  # an aim
        self.effects = Effects()
        self.guide = "full"
        self.now = 0
        self._fired = self._landed = self._descended = self._warned = LONG_AGO
        self._cheered = self._finished = self._swapped = LONG_AGO
        self._entered = self._arrived = LONG_AGO
        self._rows = 0  # that are sliding in
        self._arrivals: tuple[int, ...] = ()
        self._give: dict[int, Point] = {}
        self._drawn: object = None

    def arrange(self, art: Art, place: Place, calm: bool, guide: str) -> None:
        self.kit = self.effects.kit = Kit(art, place.unit, self._specials, PETS[self.field.player])
        self.place = self.effects.place = place
        self.calm = self.effects.calm = calm
        self.guide = guide
        self._inside = place.box(0, -BEAM, WIDTH, FLOOR + BEAM)
        self._read_board()

    def _read_board(self) -> None:
        field = self.field
        cells = field.board.cells.nonzero()[0].tolist()
        self._bubbles = {cell: field.bubble(cell) for cell in cells}
        self._sprites = [
            (cell, sprite.texture.draw, *sprite.box(*self.place.at(x, y))[:2])
            for cell, (x, y, color) in self._bubbles.items()
            for sprite in [self.kit.hanging[color]]
        ]
        self.spare = field.rows_to_spare()
        self._guide_aim: int | None = None

    def see(self, happened: list[events.Event]) -> None:
        now = self.now
        for event in happened:
            match event:
                case events.Fired():
                    self._fired = now
                case events.Rebounded():
                    self.effects.spark(event.x + math.copysign(0.45, event.x - 4.5), event.y, now)
                case events.Landed():
                    self._landed = now
                    self._push_neighbours(event.bubble)
                case events.Popped():
                    self.effects.pop(event, now)
                    if len(event.dropped) >= feel.BIG_DROP:
                        self._cheered = now
                case events.Knocked():
                    self.effects.spark(event.stone.x, event.stone.y + 0.3, now)
                case events.Swapped():
                    self._swapped = now
                case events.Earned():
                    self._cheered = now
                    self.effects.spark(*SLOT_AT, now)
                case events.Bonus():
                    self.effects.bonus(event.points, event.reason, now)
                case events.RowEntered():
                    self._entered, self._rows, self._give = now, 1, {}
                case events.Refilled():
                    self._entered, self._rows, self._give = now, self.field.board.depth(), {}
                    self._cheered = now
                    self.effects.celebrate(now, cleared=True)
                case events.Arrived():
                    self._arrived, self._arrivals = now, event.cells
                case events.Warned():
                    self._warned = now
                case events.Descended():
                    self._descended = now
                    for x in range(1, WIDTH, 2):
                        y = self.field.descents * ROW_HEIGHT
                        self.effects.spark(x + 0.5, y, now + feel.DESCENT_TICKS)
                case events.Finished() | events.RoundOver() if self._finished == LONG_AGO:
                    self._finished = now
                    if self.field.outcome == CLEARED:
                        self.effects.celebrate(now, cleared=not self.field.board.count())
        if any(not isinstance(event, events.Fired | events.Rebounded) for event in happened):
            self._read_board()

    def _push_neighbours(self, shot: events.Bubble) -> None:
        self._give = {}
        for cell, (x, y, _) in self._bubbles.items():
            if 0 < (away := math.hypot(x - shot.x, y - shot.y)) < GIVE_REACH:
                push = GIVE * self.place.unit / away**2
                self._give[cell] = (x - shot.x) * push, (y - shot.y) * push

    def tick(self) -> None:
        self.now += 1
        self.effects.tick(self.now)

    def _trembling(self, now: float) -> bool:
        warned = self.field.warned and self.field.outcome == PLAYING and not self.calm
        return warned and (now - self._warned) % TREMBLE_EVERY < TREMBLE_TICKS

    def _look(self, aim: float, now: float) -> tuple[object, ...]:
        pose = mascot.pose(self.field, self.spare, aim, now, self._cheered)
        return aim, pose, self._trembling(now)

    def moving(self, aim: float) -> bool:
        """Whether the next frame would differ from the last."""
        latest = max(
            self._entered,
            self._arrived,
            self._fired,
            self._swapped,
            self._landed,
            self._descended + 16,
            self._finished + 40,
        )
        return (
            self.field.flight is not None
            or self.now <= max(latest + 25, self.effects.until + 1)
            or (self.spare <= feel.NEAR_DANGER and self.field.outcome == PLAYING)
            or self._trembling(self.now)
            or self._look(aim, self.now) != self._drawn
        )

    def draw(self, aim: float, blend: float) -> None:
        now = self.now + blend
        self._drawn = self._look(aim, self.now)
        across, down = self._sway(now)
        self._draw_line(now)
        self._draw_ceiling(down)
        if self.field.outcome == PLAYING and self.guide in REBOUNDS_SHOWN:
            self._draw_guide(round(aim))
        if self.hint is not None:
            self._draw_hint(self.hint)
        self._draw_bubbles(round(across * self.place.unit), round(down * self.place.unit), now)
        pose, hop = mascot.pose(self.field, self.spare, aim, now, self._cheered)
        self.kit.mascot[pose].draw(*self.place.at(MASCOT_AT[0], FLOOR - hop * (not self.calm)))
        self._draw_launcher(aim, now)
        self._draw_flight(blend)

    def draw_effects(self, blend: float) -> None:
        self.effects.draw(self.now + blend)

    def _sway(self, now: float) -> Point:
        """How far the ceiling and its bubbles are drawn from where the rules have them."""
        across = 0.035 * math.sin(now * 1.3) if self._trembling(now) else 0.0
        age = now - self._descended
        if age < feel.DESCENT_TICKS:
            return across, ROW_HEIGHT * ((age / feel.DESCENT_TICKS) ** 2.5 - 1)
        age -= feel.DESCENT_TICKS
        if age < THUD_TICKS and not self.calm:
            return across, 0.16 * math.sin(age * 0.6) * (1 - age / THUD_TICKS) ** 2
        return across, 0.0

    def _draw_line(self, now: float) -> None:
        x, y = self.place.at(WIDTH / 2, DANGER_Y)
        if self.spare <= feel.NEAR_DANGER and self.field.outcome == PLAYING:
            self.kit.glow.draw_faded(x, y, 0.55 + 0.45 * math.sin(now * math.tau / PULSE_TICKS))
        self.kit.line.draw(x, y)

    def _draw_ceiling(self, down: float) -> None:
        x, y = self.place.at(0, self.field.descents * ROW_HEIGHT + down - BEAM)
        self.kit.beam.draw_within(x, y, self._inside)
        while y > self._inside.top + 1:
            y -= self.kit.shutter.height
            self.kit.shutter.draw_within(x, y, self._inside)

    def _draw_bubbles(self, across: int, down: int, now: float) -> None:
        if self.field.outcome == LOST:
            line = DANGER_Y + 1 - (now - self._finished) * GREY_SPEED
            for x, y, color in self._bubbles.values():
                left, top = self.place.at(x, y)
                (self.kit.grey if y > line else self.kit.hanging)[color].draw(left, top + down)
            return
        if (part := (now - self._entered) / SLIDE_TICKS) < 1:  # out from under the beam
            lift = self._rows * ROW_HEIGHT * (1 - part) ** 3
            below = self.place.box(-1, 0, WIDTH + 2, FLOOR)
            for x, y, color in self._bubbles.values():
                self.kit.hanging[color].draw_within(*self.place.at(x, y - lift), below)
            return
        age = (now - self._landed) / GIVE_TICKS
        give = self._give if age < 1 and not self.calm else {}
        spring = math.sin(age * 3 * math.pi) * (1 - age) ** 2
        if (part := (now - self._arrived) / SLIDE_TICKS) < 1:  # up from the line
            rise = (1 - part) ** 3 * self.place.unit
            rising = (cell for cell in self._arrivals if cell in self._bubbles)
            give, spring = {c: (0, (DANGER_Y - self._bubbles[c].y) * rise) for c in rising}, 1
        for cell, draw, x, y in self._sprites:
            if cell in give:
                x, y = x + round(give[cell][0] * spring), y + round(give[cell][1] * spring)
            draw(None, (x + across, y + down))

    def _draw_guide(self, aim: int) -> None:
        field = self.field
        if aim != self._guide_aim:
            self._guide_aim = aim
            self._dots, self.landing = self._plan_guide(
                aim, REBOUNDS_SHOWN[self.guide], self.kit.dots[1]
            )
        color = field.in_hand
        dot = self.kit.dots[color].texture.draw
        for corner in self._dots:
            dot(None, corner)
        if self.landing is not None and not field.flight:
            centre = field.board.grid.centre(self.landing, field.descents)
            self.kit.rings[color].draw(*self.place.at(*centre))

    def _draw_hint(self, aim: int) -> None:
        dot, field = self.kit.hint_dot, self.field
        corners, cell = self._plan_guide(aim, REBOUNDS_SHOWN["full"], dot)
        for corner in corners:
            dot.texture.draw(None, corner)
        if cell is not None:
            self.kit.hint_star.draw(*self.place.at(*field.board.grid.centre(cell, field.descents)))

    def _plan_guide(
        self, aim: int, rebounds: int, dot: Sprite
    ) -> tuple[list[tuple[int, int]], int | None]:
        shot = trace(self.field.board, aim, self.field.descents)
        path = shot.path[: rebounds + 2]
        cell = shot.cell if len(path) == len(shot.path) else None
        # Spaced anew along each leg, so that a dot marks every rebound.
        points = [shot.at(min(FIRST_DOT, shot.length)), *path[1:]]
        dots = []
        for (x, y), (to_x, to_y) in itertools.pairwise(points):
            length = math.hypot(to_x - x, to_y - y)
            for step in range(math.ceil(length / DOT_GAP - 0.5)):
                part = step * DOT_GAP / length
                dots.append((x + (to_x - x) * part, y + (to_y - y) * part))
        if cell is not None:
            centre = self.field.board.grid.centre(cell, self.field.descents)
            dots = [spot for spot in dots if math.dist(spot, centre) > 0.56]
        return [dot.box(*self.place.at(x, y))[:2] for x, y in dots], cell

    def _draw_launcher(self, aim: float, now: float) -> None:
        field, kit, at = self.field, self.kit, self.place.at
        since = now - self._fired
        kick = RECOIL * max(0, 1 - since / RECOIL_TICKS) ** 2 * (not self.calm)
        across, up = heading(round(aim))
        pivot = at(LAUNCH_X - across * kick, LAUNCH_Y + up * kick)
        nearest = round((aim - LAUNCHER_AIMS.start) / LAUNCHER_AIMS.step)
        kit.launchers[nearest].draw_turned(*pivot, (aim - LAUNCHER_AIMS[nearest]) / 10)
        if field.outcome != PLAYING:
            return

        small = SIZES.index(NEXT_SIZE)
        loaded = kit.sized[field.in_hand]
        if (
            part := (now - max(self._fired, self._swapped)) / LOAD_TICKS
        ) < 1:  # it hops from the cup into the launcher
            start = (SLOT_AT if field.loaded and not field.flight else NEXT_AT)[0]
            x = start + (LAUNCH_X - start) * part
            y = NEXT_AT[1] + (LAUNCH_Y - NEXT_AT[1]) * part - 0.6 * math.sin(part * math.pi)
            loaded[small + int(part * 3)].draw(*at(x, y))
        else:
            loaded[-1].draw(*pivot)
        if not field.flight:
            grown = min(small, int((now - max(self._landed, self._swapped)) / 2))
            kit.sized[field.current if field.loaded else field.next][grown].draw(*at(*NEXT_AT))

    def _draw_flight(self, blend: float) -> None:
        if flight := self.field.flight:
            distance = flight.distance(blend)
            for size, behind, opacity in () if self.calm else TRAIL:
                if distance - behind > 0.8:
                    spot = self.place.at(*flight.shot.at(distance - behind))
                    self.kit.sized[flight.color][size].draw_faded(*spot, opacity)
            self.kit.ball[flight.color].draw(*self.place.at(*flight.shot.at(distance)))
