"""A texture with an anchor, which is made in the background or else when it is first drawn."""

import weakref
from collections import deque
from collections.abc import Callable, Iterable
from math import floor, hypot, radians
from typing import NamedTuple

from bubble_pop.backend.drawing import Box, Draw, Image, Renderer, Style, Texture
from bubble_pop.backend.jobs import Budget, Job, Queue
from bubble_pop.backend.rect import Rect

UPLOADS_A_TICK = 30


class Cut(NamedTuple):
    image: Image
    anchor: tuple[float, float]


Pair = tuple[float, float]
Make = Callable[[], Cut | Image]  # a bare image is anchored in its middle
Shown = tuple[Texture, float, float, int, int]  # with its anchor and its size


class DrawList:
    """The frame that is being drawn, which a screen shares with all its sprites."""

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.draws: list[Draw] = []
        self.x = self.y = 0  # where (0, 0) is drawn
        self.rehearsing = False  # drawing out of sight, only to learn which sprites are needed
        self.words: list[str] | None = None  # those drawn, while a screen is being described
        self.unfinished: deque[weakref.ref[Sprite]] = deque()
        self.wanted: dict[Sprite, None] = {}  # those that a rehearsal lacked, in its order

    def moved(self, box: Rect) -> Box:
        return box.x + self.x, box.y + self.y, box.width, box.height

    def add_part(self, texture: Texture | None, part: Rect, box: Rect, alpha: int = 255) -> None:
        self.draws.append((texture, self.moved(box), Style((part.x, part.y, *part.size), alpha)))

    def collect(self) -> None:
        """Hand the renderer what has been made meanwhile, which only the loop may do."""
        for made in [sprite for sprite in self.wanted if sprite.ready]:
            made.finish()
        for _ in range(min(len(self.unfinished), UPLOADS_A_TICK)):
            if sprite := self.unfinished[0]():
                if not sprite.ready:
                    return
                sprite.finish()
            self.unfinished.popleft()

    def make_wanted(self, budget: Budget) -> bool:
        """From the last, since the background begins with the first. True once all are made."""
        while self.wanted and (seconds := budget.left()):
            next(reversed(self.wanted)).finish_within(seconds)
        return not self.wanted


class Sprite:
    """A picture that is already the right size, drawn by its anchor."""

    __slots__ = ("__weakref__", "_frame", "_picture", "_shown")

    def __init__(self, make: Make, frame: DrawList, queue: Queue) -> None:
        self._frame = frame
        self._picture: Job[Cut | Image] | None = Job(make, queue)
        self._shown: Shown | None = None
        frame.unfinished.append(weakref.ref(self))

    @property
    def ready(self) -> bool:
        return not self._picture or self._picture.ready

    def finish(self) -> Shown:
        if self._picture:
            made = self._picture.get()
            if not isinstance(made, Cut):
                made = Cut(made, (made.size[0] / 2, made.size[1] / 2))
            self._shown = self._frame.renderer.texture(made.image), *made.anchor, *made.image.size
            self._picture = None
            self._frame.wanted.pop(self, None)
        assert self._shown
        return self._shown

    def finish_within(self, seconds: float) -> None:
        """Unless the background has it in hand for longer than that."""
        if self._picture and self._picture.wait_for_maker(seconds):
            self.finish()

    def _first_draw(self) -> Shown | None:
        if self._picture and self._frame.rehearsing:
            if self not in self._frame.wanted:
                self._frame.wanted[self] = None
                self._picture.hurry()
            return None
        return self.finish()

    @property
    def width(self) -> int:
        return shown[3] if (shown := self._shown or self._first_draw()) else 1

    @property
    def height(self) -> int:
        return shown[4] if (shown := self._shown or self._first_draw()) else 1

    def box(self, x: float, y: float) -> Rect:
        if shown := self._shown or self._first_draw():
            _, left, top, width, height = shown
            return Rect(round(x - left), round(y - top), width, height)
        return Rect(x, y, 1, 1)  # a rehearsal goes on without it

    def draw(self, x: float, y: float, style: Style | None = None) -> None:
        if shown := self._shown or self._first_draw():
            (texture, left, top, width, height), frame = shown, self._frame
            x, y = floor(x - left + 0.5) + frame.x, floor(y - top + 0.5) + frame.y
            frame.draws.append((texture, (x, y, width, height), style))

    def draw_each(self, spots: Iterable[tuple[float, float]]) -> None:
        if shown := self._shown or self._first_draw():
            (texture, left, top, width, height), frame = shown, self._frame
            left, top = frame.x + 0.5 - left, frame.y + 0.5 - top
            frame.draws += [
                (texture, (floor(x + left), floor(y + top), width, height), None) for x, y in spots
            ]

    def draw_faded(self, x: float, y: float, opacity: float) -> None:
        self.draw(x, y, Style(None, int(255 * opacity)))

    def draw_scaled(self, x: float, y: float, scale: float, opacity: float = 1) -> None:
        """Stretched by the renderer, which is slower and softer: only for a moment's motion."""
        if shown := self._shown or self._first_draw():
            texture, left, top, width, height = shown
            corner = round(x - left * scale), round(y - top * scale)
            box = Rect(corner, (round(width * scale), round(height * scale)))
            style = Style(None, int(255 * opacity))
            self._frame.draws.append((texture, self._frame.moved(box), style))

    def draw_part(self, box: Rect, size: tuple[int, int]) -> None:
        """What would be in the box, if the whole were stretched to this size."""
        if shown := self._shown or self._first_draw():
            across, down = self.width / size[0], self.height / size[1]
            part = Rect(box.x * across, box.y * down, box.width * across + 1, box.height * down + 1)
            self._frame.add_part(shown[0], part, box)

    def draw_turned(self, x: float, y: float, degrees: float) -> None:
        if shown := self._shown or self._first_draw():
            (texture, left, top, width, height), frame = shown, self._frame
            x, y = round(x - left) + frame.x, round(y - top) + frame.y
            style = Style(None, 255, ((x, y, width, height), degrees, (int(left), int(top))))
            swing = int(hypot(width, height) * abs(radians(degrees))) + 2
            box = x - swing, y - swing, width + 2 * swing, height + 2 * swing
            frame.draws.append((texture, box, style))

    def draw_posed(
        self, x: float, y: float, pivot: Pair, scale: Pair, degrees: float, opacity: float
    ) -> None:
        """Stretched and turned about a point, which is given from its anchor and lands on x, y."""
        if shown := self._shown or self._first_draw():
            (texture, left, top, width, height), frame = shown, self._frame
            left, top = round((left + pivot[0]) * scale[0]), round((top + pivot[1]) * scale[1])
            size = max(1, round(width * scale[0])), max(1, round(height * scale[1]))
            box, turn = Rect((round(x) - left, round(y) - top), size), None
            if degrees % 360:
                turn = frame.moved(box), degrees % 360, (left, top)
                box = box.inflate(hypot(*size), hypot(*size))
            frame.draws.append((texture, frame.moved(box), Style(None, int(255 * opacity), turn)))

    def draw_within(self, x: float, y: float, limits: Rect, opacity: float = 1) -> None:
        if shown := self._shown or self._first_draw():
            box = self.box(x, y)
            if (part := box.clip(limits)) == box and opacity == 1:
                self._frame.draws.append((shown[0], self._frame.moved(box), None))
            elif part:
                self._frame.add_part(shown[0], part.move(-box.x, -box.y), part, int(255 * opacity))

    def draw_over(self, box: Rect) -> None:
        if shown := self._shown or self._first_draw():
            style = None if box.size == shown[3:] else Style()
            self._frame.draws.append((shown[0], self._frame.moved(box), style))


class Row:
    """Sprites side by side, such as the digits of a number, which are drawn in one go."""

    def __init__(self, frame: DrawList, placed: list[tuple[Sprite, float]]) -> None:
        """Each is so far to the right of the row's anchor."""
        self._frame, self._placed = frame, placed
        self._shown: list[Shown] = []

    def draw(self, x: float, y: float, style: Style | None) -> None:
        frame = self._frame
        if frame.rehearsing:
            for sprite, aside in self._placed:
                sprite.draw(x + aside, y, style)
            return
        if not self._shown:
            for sprite, aside in self._placed:
                texture, left, top, width, height = sprite.finish()
                self._shown.append((texture, left - aside, top, width, height))
        x, y = x + frame.x + 0.5, y + frame.y + 0.5
        frame.draws += [
            (texture, (floor(x - left), floor(y - top), width, height), style)
            for texture, left, top, width, height in self._shown
        ]
