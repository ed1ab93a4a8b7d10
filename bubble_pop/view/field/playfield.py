"""One field in motion: its cluster, its line and its effects, and a station for each launcher."""

import math
from collections.abc import Callable, Sequence

from bubble_pop.content import animation_timing
from bubble_pop.rules import events
from bubble_pop.rules.field import CLEARED, PLAYING, Field
from bubble_pop.rules.grid import DANGER_Y, ROW_HEIGHT
from bubble_pop.rules.specials import BOSS
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.cluster import LONG_AGO, Cluster
from bubble_pop.view.field.effects import Effects
from bubble_pop.view.field.frame import SLOT_AT
from bubble_pop.view.field.sprites import FieldSprites
from bubble_pop.view.field.station import Stance, Station
from bubble_pop.view.geometry import Place

# Times are in ticks and lengths in bubble diameters.
TREMBLE_EVERY, TREMBLE_TICKS = 80, 36
PULSE_TICKS, PULSE_STEP = 50, 3  # so faint a glow needs no more than 20 frames a second
POINTER_GAP, POINTER_BOB = 1.35, 0.14
MOST_MENDED = 12  # bubbles that a rebuild is seen to change; more is another field altogether
LEAVE_THE_BOARD = (
    *(events.Fired, events.Rebounded, events.Swapped, events.Hurried, events.Targeted),
    *(events.Passed, events.Caught),
)

Look = tuple[list[Stance], bool, float]  # with whether it trembles, and the line's glow


def painted(
    event: events.Painted, happened: list[events.Event], field: Field
) -> list[events.Bubble]:
    """Where they were when they were painted: rows that came down since have renumbered them."""
    rows = sum(other.rows for other in happened if isinstance(other, events.Lowered))
    bubbles = (field.bubble(cell + field.board.grid.starts[rows]) for cell in event.cells)
    return [bubble._replace(y=bubble.y - rows * ROW_HEIGHT) for bubble in bubbles]


class Playfield:
    """`aims` are those of all the match's players, of which it takes its own."""

    def __init__(
        self, field: Field, specials: bool, pet_of: Callable[[int], str], leeway: int = 0
    ) -> None:
        self.field, self._specials = field, specials
        self.stations = {  # by player
            launcher.player: Station(field, index, pet_of(launcher.player))
            for index, launcher in enumerate(field.launchers)
        }
        self._stations = list(self.stations.values())
        self.shared = len(self._stations) > 1
        self._leeway = leeway  # see Hud
        self.pose = ""  # its first mascot's, as it was last drawn
        self.cluster, self.effects = Cluster(field), Effects(field.board.grid.width)
        self.hint: int | None = None  # an aim
        self.guided = True  # whether the guide is drawn
        self.celebrates = True  # a clear, with a word and confetti
        self.celebrates_refill = True  # in a fight, that would look like the round's end
        self.spare = field.rows_to_spare() + leeway
        self.now = 0
        self._warned = LONG_AGO
        self._over = False
        self._piercing = False  # whether the next bubbles to fall are those that the shot pierces
        self._drawn: object = None
        self._seen = 0  # events

    def arrange(self, art: Art, place: Place, calm: bool, guide: str) -> None:
        self.kit = self.effects.kit = FieldSprites(art, place, self._specials, self.shared)
        self.place = self.effects.place = place
        self.calm = self.effects.calm = calm
        for station in self._stations:
            station.arrange(art, self.kit, place, calm, guide)
        self.cluster.arrange(art.screen, self.kit, place, calm)
        self._line = place.at(place.width / 2, DANGER_Y)
        self._draw_at_rest = art.screen.remembering(
            lambda look, *whatever_else_shows: self._draw(look, 0)
        )

    def follow(self, field: Field) -> None:
        """This has been put in its field's place. What differs bursts or glints, and no more."""
        self.field = self.cluster.field = field
        for station in self._stations:
            station.field = station.guide.field = field
        before = self.cluster.shown()
        self.cluster.read()
        after = self.cluster.shown()
        if len(before ^ after) <= MOST_MENDED:
            for bubble in sorted(before - after):
                self.effects.splash(bubble, self.now)
            for bubble in sorted(after - before):
                self.effects.spark(bubble.x, bubble.y, self.now)

    def cheer(self, *players: int) -> None:
        """These players' mascots, or else all."""
        for player in players or self.stations:
            self.stations[player].mascot.cheered = self.now

    def see(self, happened: list[events.Event]) -> None:
        self._seen += len(happened)
        for event in happened:
            self.cluster.see(event, self.now)
            if station := self.stations.get(event.player):
                station.see(event, self.now)
            self._see(event, self.now)
            if isinstance(event, events.Painted):
                self._paint(event, happened)
        if not all(isinstance(event, LEAVE_THE_BOARD) for event in happened):
            self.cluster.read()
            self.spare = self.field.rows_to_spare() + self._leeway

    def _see(self, event: events.Event, now: int) -> None:
        effects, field, width = self.effects, self.field, self.field.board.grid.width
        match event:
            case events.Fired():
                self._piercing = bool(event.shot.through)
            case events.Rebounded():
                effects.spark(event.x + math.copysign(0.45, event.x - width / 2), event.y, now)
            case events.Popped():
                effects.pop(event, now)
                if len(event.dropped) >= animation_timing.BIG_DROP:
                    self.cheer(event.player)
            case events.Fell() if self._piercing:
                self._piercing = False
                for bubble in event.bubbles:
                    effects.shatter(bubble, now)
            case events.Fell():
                lower, ceiling = self.cluster.still_to_rise(now), field.descents * ROW_HEIGHT
                seen = (one._replace(y=one.y + lower) for one in event.bubbles if one.y > ceiling)
                effects.shed(tuple(seen), now)
            case events.Raised():
                for x in range(1, width, 2):
                    y = (field.descents + event.rows) * ROW_HEIGHT
                    effects.spark(x + 0.5, y, now + animation_timing.LIFT_AFTER)
            case events.Freed() | events.Hurt() | events.Solved() | events.Relieved():
                self.cheer()
            case events.Knocked():
                effects.spark(event.stone.x, event.stone.y + 0.3, now)
            case events.Earned():
                self.cheer()
                effects.spark(*SLOT_AT, now)
            case events.Bonus():
                effects.bonus(event.points, event.reason, now)
            case events.Refilled():
                self.cheer()
                if self.celebrates_refill:
                    effects.celebrate(now, cleared=True)
            case events.Warned():
                self._warned = now
            case events.Descended():
                for x in range(1, width, 2):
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

    def tick(self, aims: Sequence[float]) -> None:
        self.now += 1
        for station in self._stations:
            station.tick(aims[station.player], self.now)
        self.effects.tick(self.now)

    def _trembling(self, now: float) -> bool:
        warned = self.field.warned and self.field.outcome == PLAYING and not self.calm
        return warned and (now - self._warned) % TREMBLE_EVERY < TREMBLE_TICKS

    def _stances(self, aims: Sequence[float], now: float) -> list[Stance]:
        return [one.stance(aims[one.player], self.spare, now) for one in self._stations]

    def _animated(self) -> bool:
        """Whether it changes by itself just now, its effects and its mascots apart."""
        now = self.now
        for station in self._stations:
            if station.animated(now):
                return True
        return now - 1 <= self.cluster.until or now - 1 <= self.effects.chain_until

    def _glow(self) -> float:
        """The opacity of the line's."""
        if self.spare > animation_timing.NEAR_DANGER or self.field.outcome != PLAYING:
            return 0
        return 0.55 + 0.45 * math.sin((self.now - self.now % PULSE_STEP) * math.tau / PULSE_TICKS)

    def in_motion(self) -> bool:
        """Whether the next frame would differ from the last, whatever the aims."""
        now = self.now
        return now <= self.effects.until + 1 or self._animated() or self._trembling(now)

    def has_changed(self, aims: Sequence[float]) -> bool:
        """Since it was last drawn, if it is not in motion."""
        return (self._stances(aims, self.now), False, self._glow()) != self._drawn

    def draw(self, aims: Sequence[float], blend: float) -> None:
        now = self.now + blend
        trembling, stances = self._trembling(now), self._stances(aims, now)
        self._drawn = look = stances, trembling, self._glow()
        self.pose = stances[0][1]
        if trembling or self._animated():
            self._draw(look, blend)
        else:
            self._draw_at_rest(look, self._seen, self.hint, self.cluster.pan, self.guided)

    def _draw(self, look: Look, blend: float) -> None:
        (stances, trembling, glow), now = look, self.now + blend
        self.cluster.draw(now, trembling)
        if glow:
            self.kit.glow.draw_faded(*self._line, glow)
        self.kit.line.draw(*self._line)
        guided = self.guided and self.field.outcome == PLAYING and not self.cluster.pan
        if guided and now >= self.effects.chain_until:
            for station in reversed(self._stations):  # people come first, so theirs lie on top
                station.guide.draw(round(stances[station.index][0]), self.hint)
        for station in self._stations:
            station.draw(stances[station.index], now)
        for station in self._stations:
            station.draw_flight(blend)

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
            for station in self._stations:
                station.draw_bubbles(now)
