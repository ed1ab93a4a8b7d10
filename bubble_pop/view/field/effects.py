"""Pops, falls, sparks and floating points.

An effect is a function of its age, so it needs no updating and is exact between ticks. Places are
in bubble diameters, so it survives a resize.
"""

import math
import random
from collections.abc import Callable
from functools import partial

from bubble_pop.content import animation_timing
from bubble_pop.language.words import number
from bubble_pop.rules.events import Bubble, Popped, Rise
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.resolve import DROP_POINTS
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import BOMB, BOSS, LIGHTNING
from bubble_pop.view.field import chain_bubbles
from bubble_pop.view.field.frame import draw_across
from bubble_pop.view.field.sprites import COLORS, FieldSprites
from bubble_pop.view.geometry import FLOOR, Place

GRAVITY = 0.011  # of confetti and shards, which are lighter than a bubble
SWELL_TICKS, BURST_FRAME, SHARD_TICKS, SPARK_FRAME = 2, 3, 30, 2
BLAST_FRAME, BOLT_TICKS, GLINT_TICKS = 4, 26, 20
SMALL_POINTS_TICKS, MOST_SMALL_POINTS = 30, 6
POINTS_TICKS = 56
PRAISE_FROM = (8, 14, 22)  # bubbles removed
FALL_FIRST = 24  # ticks, so that praise does not cover a drop
SHED_AFTER = 12  # ticks
CONFETTI, FIREWORK = 120, 60  # pieces

Draw = Callable[[float], None]


def _fallen(bubble: Bubble, across: float, age: float, width: int) -> tuple[float, float]:
    """Where a dropped bubble is: it falls to the floor, and bounces."""
    x, landing = (
        min(width - 0.5, max(0.5, bubble.x + across * age)),
        animation_timing.fall_ticks(bubble.y),
    )
    if age < landing:
        return x, bubble.y + (animation_timing.RESTING_Y - bubble.y) * (age / landing) ** 2
    age -= landing
    spring = 0.3 + 12 * abs(across)  # each its own, or a cluster would rebound as one slab
    return x, animation_timing.RESTING_Y - max(
        0, age * animation_timing.GRAVITY * (landing * spring - age / 2)
    )


class Effects:
    kit: FieldSprites
    place: Place
    shows_points = True

    def __init__(self, width: int) -> None:
        self._width = width
        self.calm = False  # reduced motion
        self._chance = random.Random(0)
        self._live: list[tuple[int, int, Draw]] = []
        self._labels: list[tuple[int, int, Draw]] = []
        self.until = self.chain_until = -1
        self._praised: Draw | None = None
        self.shown_by = 0  # the tick at which the latest pop and its drop have played

    def _add(self, start: int, ticks: int, draw: Draw, on_top: bool = False) -> None:
        (self._labels if on_top else self._live).append((start, start + ticks, draw))
        self.until = max(self.until, start + ticks)

    def tick(self, now: int) -> None:
        if now % 16 == 0:
            self._live = [effect for effect in self._live if effect[1] > now]
            self._labels = [effect for effect in self._labels if effect[1] > now]

    def forget_labels(self) -> None:
        self._labels = []

    def forget_praise(self) -> None:
        self._labels = [label for label in self._labels if label[2] is not self._praised]

    def draw(self, now: float) -> None:
        for layer in (self._live, self._labels) if now < self.until else ():
            for start, end, draw in layer:
                if start <= now < end:
                    draw(now - start)

    def pop(self, event: Popped, now: int) -> None:
        count = len(event.matched)
        for bubble, step in zip(
            event.matched, animation_timing.ripple(count, event.combo), strict=True
        ):
            wait = step * animation_timing.POP_GAP
            self._add(now, wait + SWELL_TICKS + 6 * BURST_FRAME, partial(self._burst, bubble, wait))
            if not self.calm:
                self._scatter(bubble, now + wait + SWELL_TICKS, 5 if count < 10 else 3)
        delay = animation_timing.drop_delay(count, event.combo)
        self._drop(event, now, delay)
        self.shown_by = now + animation_timing.show_ticks(event)
        for rise in event.rising:
            self._add(now, rise.ticks, partial(self._riser, rise), True)
            self.chain_until = max(self.chain_until, now + rise.ticks)

        for special in event.set_off:
            self._set_off(special, event.matched, now)

        won = event.matched + event.dropped
        x = sum(bubble.x for bubble in won) / len(won)
        y = max(1.6, sum(bubble.y for bubble in won) / len(won))
        if self.shows_points:
            self.points(event.points, x, y, now + 4)
        praise = sum(len(won) >= least for least in PRAISE_FROM)
        if praise and not (event.link or event.rising):  # a chain has its count instead
            start = now + delay + (FALL_FIRST if event.dropped else 5)
            self._praised = partial(self._praise, praise - 1, y + 1.3)
            self._add(start, POINTS_TICKS, self._praised, True)

    def _drop(self, event: Popped, now: int, delay: int) -> None:
        worth, labelled = "+" + number(DROP_POINTS * event.combo), set()
        for index, (bubble, life) in enumerate(
            zip(event.falling, animation_timing.burst_ticks(event), strict=True)
        ):
            x, y = self._let_fall(bubble, now, delay + index // 4, life)
            lane = int(
                x / self._width * MOST_SMALL_POINTS
            )  # one label a lane, so that all can be read
            if self.shows_points and lane not in labelled:
                labelled.add(lane)
                x = (lane + 0.5) * self._width / MOST_SMALL_POINTS
                self._add(
                    now + life, SMALL_POINTS_TICKS, partial(self._small_points, worth, x, y), True
                )

    def shed(self, bubbles: tuple[Bubble, ...], now: int) -> None:
        """They fall for nothing, the lowest first."""
        shown = [bubble for bubble in bubbles if bubble.color != BOSS and bubble.y > 0]
        for index, bubble in enumerate(reversed(shown)):
            wait = SHED_AFTER + index // 3
            self._let_fall(
                bubble,
                now,
                wait,
                wait + animation_timing.fall_ticks(bubble.y) + animation_timing.BOUNCE_TICKS,
            )
            self.shown_by = max(self.shown_by, now + wait + animation_timing.fall_ticks(bubble.y))

    def shatter(self, bubble: Bubble, now: int) -> None:
        """A shot has gone through it."""
        self._add(now, 6 * BURST_FRAME, partial(self._burst, bubble, -SWELL_TICKS))
        self.spark(bubble.x, bubble.y, now)
        if not self.calm:
            self._scatter(bubble, now, 8)

    def splash(self, bubble: Bubble, start: int) -> None:
        """It has been painted."""
        self._add(start, 6 * BURST_FRAME, partial(self._burst, bubble, -SWELL_TICKS))
        self.spark(bubble.x + 0.25, bubble.y - 0.25, start + 4 * BURST_FRAME)

    def _let_fall(self, bubble: Bubble, now: int, wait: int, life: int) -> tuple[float, float]:
        """Gives the place where it will burst."""
        across = 0 if self.calm else self._chance.uniform(-0.03, 0.03)
        self._add(now, life, partial(self._fall, bubble, wait, across))
        x, y = _fallen(bubble, across, life - wait, self._width)
        burst = partial(self._burst, Bubble(x, y, bubble.color), -SWELL_TICKS)
        self._add(now + life, 6 * BURST_FRAME, burst)
        return x, y

    def _riser(self, rise: Rise, age: float) -> None:
        chain_bubbles.draw(self.kit, self.place, rise, age, self.calm)

    def _small_points(self, text: str, x: float, y: float, age: float) -> None:
        rise, opacity = self._rise(age * POINTS_TICKS / SMALL_POINTS_TICKS)
        self.kit.small_points.draw(text, *self.place.at(x, y - rise), opacity)

    def _set_off(self, special: Bubble, matched: tuple[Bubble, ...], now: int) -> None:
        if special.color == BOMB:
            self._add(now, 6 * BLAST_FRAME, partial(self._blast, special))
        elif special.color == LIGHTNING:
            self._add(now, BOLT_TICKS, partial(self._bolt, special.y))
        else:  # a star or a rainbow: a glint runs out to each bubble that it takes
            for bubble in () if self.calm else matched:
                self._add(now, GLINT_TICKS, partial(self._glint, special, bubble), True)

    def _blast(self, bomb: Bubble, age: float) -> None:
        self.kit.blasts[int(age / BLAST_FRAME)].draw(*self.place.at(bomb.x, bomb.y))

    def _bolt(self, y: float, age: float) -> None:
        bolt = self.kit.bolts[int(2 * age / BOLT_TICKS)]
        limits = self.place.box(0, y - 1, self._width, 2)
        opacity = min(1, 3 * (1 - age / BOLT_TICKS))
        draw_across(bolt, self.place, self.place.at(0, y)[1], limits, WIDTH / 2, opacity)

    def _glint(self, start: Bubble, end: Bubble, age: float) -> None:
        part = min(1, 2 * age / GLINT_TICKS)
        x, y = start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part
        self.kit.sparks[int(5 * age / GLINT_TICKS)].draw(*self.place.at(x, y))

    def points(self, points: int, x: float, y: float, start: int) -> None:
        self._add(start, POINTS_TICKS, partial(self._points, "+" + number(points), x, y), True)

    def bonus(self, points: int, reason: str, now: int) -> None:
        y, start = (9.6, now + 10) if reason == "quick" else (9.4, max(now, self.shown_by) + 20)
        self.points(points, self._width / 2, y, start)
        self._add(start, POINTS_TICKS, partial(self._reason, reason, y - 0.62), True)

    def _reason(self, reason: str, y: float, age: float) -> None:
        rise, opacity = self._rise(age)
        self.kit.reasons[reason].draw_faded(*self.place.at(self._width / 2, y - rise), opacity)

    def spark(self, x: float, y: float, start: int) -> None:
        if not self.calm:
            self._add(start, 5 * SPARK_FRAME, partial(self._spark, x, y))

    def celebrate(self, now: int, cleared: bool) -> None:
        now = max(now, self.shown_by - 12)
        self.forget_praise()
        self._add(now + 12, 100, partial(self._cheer, -1 if cleared else -2), True)
        self.confetti(now)

    def confetti(self, now: int, pieces: int = CONFETTI) -> None:
        spread = self._chance.uniform
        for index in range(0 if self.calm else min(CONFETTI, pieces)):
            side = index % 2
            push = (
                (1 - 2 * side) * spread(0.015, 0.085 * (self._width / WIDTH)),
                -spread(0.33, 0.54),
            )
            bubble = Bubble(
                0.3 + (self._width - 0.6) * side, FLOOR, self._chance.choice(COLORS[:6])
            )
            piece = self._toss if index % 5 < 2 else self._shard
            self._add(now + 10 + index // 3, 110, partial(piece, bubble, *push))
            if index % 3 == 0:
                self.spark(spread(0.7, self._width - 0.7), spread(1, 10), now + 14 + index)

    def firework(self, x: float, y: float, now: int) -> None:
        for index in range(0 if self.calm else FIREWORK):
            angle, speed = index * 2.4, self._chance.uniform(0.14, 0.42)
            across, down = speed * math.cos(angle), speed * math.sin(angle)
            bubble = Bubble(x + 2 * across, y + 2 * down, self._chance.choice(COLORS[:6]))
            piece = self._shard if index % 4 else self._toss
            self._add(now, 90, partial(piece, bubble, across, down - 0.04))

    def _scatter(self, bubble: Bubble, start: int, pieces: int) -> None:
        turn, pushes = self._chance.uniform(0, math.tau), []
        for piece in range(pieces):
            angle, speed = turn + piece * math.tau / pieces, self._chance.uniform(0.05, 0.1)
            pushes.append((speed * math.cos(angle), speed * math.sin(angle) - 0.06))
        self._add(start, SHARD_TICKS, partial(self._scattered, bubble, pushes))

    def _scattered(self, bubble: Bubble, pushes: list[Point], age: float) -> None:
        """The last goes first, and another every second tick."""
        self._shards(bubble, pushes[: math.ceil((SHARD_TICKS - age) / 2)], age)

    def _burst(self, bubble: Bubble, wait: int, age: float) -> None:
        x, y, color = bubble
        age -= wait
        if age < 0:
            sprite = self.kit.hanging[color]
        elif age < SWELL_TICKS:
            sprite = self.kit.sized[color][-1]
        else:
            sprite = self.kit.bursts[color][int((age - SWELL_TICKS) / BURST_FRAME)]
        sprite.draw(*self.place.at(x, y))

    def _shard(self, bubble: Bubble, across: float, down: float, age: float) -> None:
        self._shards(bubble, [(across, down)], age)

    def _shards(self, bubble: Bubble, pushes: list[Point], age: float) -> None:
        (x, y, color), unit = bubble, self.place.unit
        x, y = self.place.at(x, y + GRAVITY / 2 * age * age)
        turns, spin, far, deep = self.kit.shards[color], age * 0.25, (age + 3) * unit, age * unit
        for across, down in pushes:
            turns[int(spin + across * 99) & 3].draw(x + across * far, y + down * deep)

    def _toss(self, bubble: Bubble, across: float, down: float, age: float) -> None:
        x, y, color = bubble
        spot = self.place.at(x + across * age, y + (down + GRAVITY / 2 * age) * age)
        self.kit.sized[color][1 + (color & 1)].draw(*spot)

    def _cheer(self, word: int, age: float) -> None:
        bounce = 0 if self.calm else 2.5 * abs(math.cos(age / 7)) * math.exp(-age / 11)
        self.kit.praise[word].draw(*self.place.at(self._width / 2, 5.6 - bounce))

    def _fall(self, bubble: Bubble, wait: int, across: float, age: float) -> None:
        self.kit.ball[bubble.color].draw(
            *self.place.at(*_fallen(bubble, across, max(0, age - wait), self._width))
        )

    def _spark(self, x: float, y: float, age: float) -> None:
        self.kit.sparks[int(age / SPARK_FRAME)].draw(*self.place.at(x, y))

    def _rise(self, age: float) -> tuple[float, float]:
        """How far a label has floated up, and its opacity."""
        part = age / POINTS_TICKS
        return 1.1 * (1 - (1 - part) ** 3) * (not self.calm), min(1, 10 * (1 - part))

    def _points(self, text: str, x: float, y: float, age: float) -> None:
        rise, opacity = self._rise(age)
        margin = self.kit.points.width(text) / self.place.unit / 2 + 0.2
        x = min(self._width - margin, max(margin, x))
        self.kit.points.draw(text, *self.place.at(x, y - rise), opacity)

    def _praise(self, word: int, y: float, age: float) -> None:
        rise, opacity = self._rise(age)
        self.kit.praise[word].draw_faded(*self.place.at(self._width / 2, y - rise / 2), opacity)
