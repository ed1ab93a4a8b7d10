"""One field in motion: its cluster, guide, launcher, mascot and effects."""

import math

from bubble_pop.content import animation_timing
from bubble_pop.rules import events
from bubble_pop.rules.field import CLEARED, PLAYING, Field
from bubble_pop.rules.grid import DANGER_Y, ROW_HEIGHT, WIDTH
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.shot import LAUNCH_X, LAUNCH_Y, heading
from bubble_pop.rules.specials import BOSS
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field import mascot
from bubble_pop.view.field.cluster import LONG_AGO, Cluster
from bubble_pop.view.field.effects import Effects
from bubble_pop.view.field.frame import MASCOT_AT, NEXT_AT, SLOT_AT
from bubble_pop.view.field.guide import Guide
from bubble_pop.view.field.sprites import LAUNCHER_AIMS, NEXT_SIZE, SIZES, FieldSprites
from bubble_pop.view.geometry import FLOOR, Place

# Times are in ticks and lengths in bubble diameters.
RECOIL_TICKS, RECOIL = 12, 0.24
LOAD_TICKS = 9
TREMBLE_EVERY, TREMBLE_TICKS = 80, 36
PULSE_TICKS = 50
POINTER_GAP, POINTER_BOB = 1.35, 0.14
TRAIL = ((2, 0.75, 0.5), (1, 1.3, 0.32), (0, 1.75, 0.2))  # size, distance behind, opacity
SMALL = SIZES.index(NEXT_SIZE)
LEAVE_THE_BOARD = (events.Fired, events.Rebounded, events.Swapped, events.Hurried, events.Targeted)


def painted(
    event: events.Painted, happened: list[events.Event], field: Field
) -> list[events.Bubble]:
    """Where they were when they were painted: rows that came down since have renumbered them."""
    rows = sum(other.rows for other in happened if isinstance(other, events.Lowered))
    bubbles = (field.bubble(cell + field.board.grid.starts[rows]) for cell in event.cells)
    return [bubble._replace(y=bubble.y - rows * ROW_HEIGHT) for bubble in bubbles]


class Playfield:
    def __init__(self, field: Field, specials: bool, pet: str, leeway: int = 0) -> None:
        self.field, self._specials, self._pet = field, specials, pet
        self._leeway = leeway  # see Hud
        self.pose = ""  # as it was last drawn
        self.cluster, self.effects = Cluster(field), Effects()
        self.hint: int | None = None  # an aim
        self.guided = True  # whether the guide is drawn
        self.celebrates = True  # a clear, with a word and confetti
        self.celebrates_refill = True  # in a fight, that would look like the round's end
        self.spare = field.rows_to_spare() + leeway
        self.now = 0
        self._fired = self._loaded = self._dealt = self._warned = LONG_AGO
        self._mascot = mascot.Mascot()
        self._over = False
        self._piercing = False  # whether the next bubbles to fall are those that the shot pierces
        self._drawn: object = None
        self._seen = 0  # events

    def arrange(self, art: Art, place: Place, calm: bool, guide: str) -> None:
        self.kit = self.effects.kit = FieldSprites(art, place.unit, self._specials, self._pet)
        self.place = self.effects.place = place
        self.calm = self.effects.calm = calm
        self.guide = Guide(self.field, self.kit, place, guide)
        self.cluster.arrange(art.screen, self.kit, place, calm)
        self._draw_at_rest = art.screen.remembering(
            lambda aim, pose, hop, *whatever_else_shows: self._draw(aim, pose, hop, 0)
        )

    def see(self, happened: list[events.Event]) -> None:
        self._seen += len(happened)
        for event in happened:
            self.cluster.see(event, self.now)
            self._see(event, self.now)
            if isinstance(event, events.Painted):
                self._paint(event, happened)
        if not all(isinstance(event, LEAVE_THE_BOARD) for event in happened):
            self.cluster.read()
            self.spare = self.field.rows_to_spare() + self._leeway

    def _see(self, event: events.Event, now: int) -> None:
        effects, field = self.effects, self.field
        match event:
            case events.Fired():
                self._fired = self._loaded = self._mascot.loaded = now
                self._piercing = bool(event.shot.through)
            case events.Rebounded():
                effects.spark(event.x + math.copysign(0.45, event.x - LAUNCH_X), event.y, now)
            case events.Landed():
                self._dealt = now
            case events.Popped():
                effects.pop(event, now)
                if len(event.dropped) >= animation_timing.BIG_DROP:
                    self._mascot.cheered = now
            case events.Fell() if self._piercing:
                self._piercing = False
                for bubble in event.bubbles:
                    effects.shatter(bubble, now)
            case events.Fell():
                lower, ceiling = self.cluster.still_to_rise(now), field.descents * ROW_HEIGHT
                seen = (one._replace(y=one.y + lower) for one in event.bubbles if one.y > ceiling)
                effects.shed(tuple(seen), now)
            case events.Raised():
                for x in range(1, WIDTH, 2):
                    y = (field.descents + event.rows) * ROW_HEIGHT
                    effects.spark(x + 0.5, y, now + animation_timing.LIFT_AFTER)
            case events.Freed() | events.Hurt() | events.Solved() | events.Relieved():
                self._mascot.cheered = now
            case events.Knocked():
                effects.spark(event.stone.x, event.stone.y + 0.3, now)
            case events.Swapped() | events.Undone() | events.PuzzleBegan():
                self._loaded = self._dealt = self._mascot.loaded = now
            case events.Earned():
                self._mascot.cheered = now
                effects.spark(*SLOT_AT, now)
            case events.Bonus():
                effects.bonus(event.points, event.reason, now)
            case events.Refilled():
                self._mascot.cheered = now
                if self.celebrates_refill:
                    effects.celebrate(now, cleared=True)
            case events.Warned():
                self._warned = now
            case events.Descended():
                for x in range(1, WIDTH, 2):
                    effects.spark(
                        x + 0.5, field.descents * ROW_HEIGHT, now + animation_timing.DESCENT_TICKS
                    )
            case events.Finished() | events.RoundOver() | events.StopWon() if not self._over:
                self._over = True
                if field.outcome == CLEARED and self.celebrates:
                    effects.celebrate(now, cleared=not field.board.count())

    def _paint(self, event: events.Painted, happened: list[events.Event]) -> None:
        start = self.now + animation_timing.PAINT_AFTER
        if not any(isinstance(other, events.Lowered) for other in happened):
            self.cluster.repaint(event.cells, start)
        for bubble in painted(event, happened, self.field):
            if 0 < bubble.color < BOSS:  # unless the same shot has taken it since
                self.effects.splash(bubble, start)

    def tick(self, aim: float) -> None:
        self.now += 1
        self._mascot.follow(aim, self.now)
        self.effects.tick(self.now)

    def _trembling(self, now: float) -> bool:
        warned = self.field.warned and self.field.outcome == PLAYING and not self.calm
        return warned and (now - self._warned) % TREMBLE_EVERY < TREMBLE_TICKS

    def _pose(self, aim: float, now: float) -> tuple[str, float]:
        return self._mascot.pose(self.field, self.spare, aim, now)

    def _animated(self) -> bool:
        """Whether it changes by itself just now, its effects and its mascot apart."""
        now, field = self.now, self.field
        return (
            field.launcher.flight is not None
            or now <= max(self.cluster.until, self._loaded + RECOIL_TICKS) + 1
            or now <= self.effects.chain_until + 1
            or (self.spare <= animation_timing.NEAR_DANGER and field.outcome == PLAYING)
            or self._trembling(now)
        )

    def moving(self, aim: float) -> bool:
        """Whether the next frame would differ from the last."""
        return (
            self.now <= self.effects.until + 1
            or self._animated()
            or (aim, self._pose(aim, self.now), False) != self._drawn
        )

    def draw(self, aim: float, blend: float) -> None:
        now = self.now + blend
        trembling, (pose, hop) = self._trembling(now), self._pose(aim, now)
        self._drawn, self.pose = (aim, (pose, hop), trembling), pose
        if trembling or self._animated():
            self._draw(aim, pose, hop, blend)
        else:
            self._draw_at_rest(aim, pose, hop, self._seen, self.hint, self.cluster.pan, self.guided)

    def _draw(self, aim: float, pose: str, hop: float, blend: float) -> None:
        now, field, kit = self.now + blend, self.field, self.kit
        self.cluster.draw(now, self._trembling(now))
        line = self.place.at(WIDTH / 2, DANGER_Y)
        if field.outcome == PLAYING and self.spare <= animation_timing.NEAR_DANGER:
            kit.glow.draw_faded(*line, 0.55 + 0.45 * math.sin(now * math.tau / PULSE_TICKS))
        kit.line.draw(*line)
        aiming = field.outcome == PLAYING and field.launcher.in_hand and not self.cluster.pan
        if aiming and self.guided and now >= self.effects.chain_until:
            self.guide.draw(round(aim), self.hint)
        kit.wheels[mascot.wheel(aim)].draw(*self.place.at(*MASCOT_AT))
        kit.mascot[pose].draw(*self.place.at(MASCOT_AT[0], FLOOR if self.calm else FLOOR - hop))
        self._draw_launcher(aim, now)
        if field.launcher.flight:
            self._draw_flight(field.launcher.flight, blend)

    def pointer_bob(self) -> int:
        """In whole pixels, so that most ticks need no frame for it."""
        return 0 if self.calm else round(POINTER_BOB * self.place.unit * math.sin(self.now / 7))

    def draw_pointer(self, x: float, y: float) -> None:
        """A ring, and an arrow that bobs towards it: from below, or from above near the floor."""
        way = -1 if y > DANGER_Y else 1
        for layer in self.kit.halo:
            layer.draw(*self.place.at(x, y))
        x, y = self.place.at(x, y + way * POINTER_GAP)
        y += way * self.pointer_bob()
        for layer in self.kit.pointers[way]:
            layer.draw(x, y)

    def draw_effects(self, blend: float) -> None:
        now = self.now + blend
        self.effects.draw(now)
        if now < self.effects.shown_by:  # a drop that bounces must not hide the next shot
            self._draw_bubbles(now)

    def _draw_launcher(self, aim: float, now: float) -> None:
        kit, at = self.kit, self.place.at
        kick = 0 if self.calm else RECOIL * max(0, 1 - (now - self._fired) / RECOIL_TICKS) ** 2
        across, up = heading(round(aim))
        self._pivot = pivot = at(LAUNCH_X - across * kick, LAUNCH_Y + up * kick)
        nearest = round((aim - LAUNCHER_AIMS.start) / LAUNCHER_AIMS.step)
        kit.launchers[nearest].draw_turned(*pivot, (aim - LAUNCHER_AIMS[nearest]) / 10)
        kit.hub.draw(*pivot)
        self._draw_bubbles(now)

    def _draw_bubbles(self, now: float) -> None:
        field, kit, at = self.field, self.kit, self.place.at
        if field.outcome != PLAYING or not field.launcher.in_hand:
            return
        in_hand = kit.sized[field.launcher.in_hand]
        if (part := (now - self._loaded) / LOAD_TICKS) < 1:  # it hops from its cup
            x, y = SLOT_AT if field.launcher.loaded else NEXT_AT
            x, y = x + (LAUNCH_X - x) * part, y + (LAUNCH_Y - y) * part
            in_hand[SMALL + int(part * 3)].draw(*at(x, y - 0.6 * math.sin(part * math.pi)))
        else:
            in_hand[-1].draw(*self._pivot)
        if field.launcher.next and not field.launcher.flight:
            grown = min(SMALL, int((now - self._dealt) / 2))
            kit.sized[field.launcher.in_cup][grown].draw(*at(*NEXT_AT))

    def _draw_flight(self, flight: Flight, blend: float) -> None:
        distance = flight.distance(blend)
        for size, behind, opacity in () if self.calm else TRAIL:
            if distance - behind > 0.8:
                spot = self.place.at(*flight.shot.at(distance - behind))
                self.kit.sized[flight.color][size].draw_faded(*spot, opacity)
        self.kit.ball[flight.color].draw(*self.place.at(*flight.shot.at(distance)))
