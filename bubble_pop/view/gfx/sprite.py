"""A texture with an anchor, which is made in the background or else when it is first drawn."""

import weakref
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from bubble_pop import main_thread
from bubble_pop.later import Later, Queue

UPLOADS_A_TICK = 30


class Cut(NamedTuple):
    surface: Surface
    anchor: tuple[float, float]


Make = Callable[[], Cut | Surface]  # a bare surface is anchored in its middle
Shown = tuple[Texture, float, float, int, int]  # with its anchor and its size


class Easel:
    """What a screen shares with all its sprites."""

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.x = self.y = 0  # where (0, 0) is drawn
        self.rehearsing = False  # drawing out of sight, only to learn which sprites are needed
        self.unfinished: deque[weakref.ref[Sprite]] = deque()

    def collect(self) -> None:
        """Hand the renderer what has been made meanwhile, which only this thread may do."""
        for _ in range(min(len(self.unfinished), UPLOADS_A_TICK)):
            if sprite := self.unfinished[0]():
                if not sprite.ready:
                    return
                sprite.finish()
            self.unfinished.popleft()


class Sprite:
    """A picture that is already the right size, drawn by its anchor."""

    __slots__ = ("__weakref__", "_easel", "_picture", "_shown")

    def __init__(self, make: Make, easel: Easel, queue: Queue | None = None) -> None:
        self._easel = easel
        self._picture: Later[Cut | Surface] | None = Later(make, queue)
        self._shown: Shown | None = None
        easel.unfinished.append(weakref.ref(self))

    @property
    def ready(self) -> bool:
        return not self._picture or self._picture.ready

    def finish(self) -> Shown:
        if self._picture:
            made = self._picture.get()
            surface, anchor = (
                made if isinstance(made, Cut) else (made, (made.width / 2, made.height / 2))
            )
            texture = main_thread.keep(Texture.from_surface(self._easel.renderer, surface))
            self._shown = texture, *anchor, *surface.size
            self._picture = None
        assert self._shown
        return self._shown

    def _first_draw(self) -> Shown | None:
        if self._picture and self._easel.rehearsing:
            self._picture.hurry()
            return None
        return self.finish()

    @property
    def texture(self) -> Texture:
        return (self._shown or self.finish())[0]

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

    def _moved(self, box: Rect) -> Rect:
        return box.move(self._easel.x, self._easel.y)

    def draw(self, x: float, y: float) -> None:
        if shown := self._shown or self._first_draw():
            (texture, left, top, width, height), easel = shown, self._easel
            x, y = (x - left + 0.5) // 1 + easel.x, (y - top + 0.5) // 1 + easel.y
            texture.draw(None, (x, y, width, height))  # pygame is slow to take a bare corner

    def draw_each(self, spots: Iterable[tuple[float, float]]) -> None:
        if shown := self._shown or self._first_draw():
            (texture, left, top, width, height), easel = shown, self._easel
            draw, left, top = texture.draw, easel.x + 0.5 - left, easel.y + 0.5 - top
            for x, y in spots:
                draw(None, ((x + left) // 1, (y + top) // 1, width, height))

    def draw_faded(self, x: float, y: float, opacity: float) -> None:
        if shown := self._shown or self._first_draw():
            shown[0].alpha = int(255 * opacity)
            self.draw(x, y)
            shown[0].alpha = 255

    def draw_part(self, box: Rect, size: tuple[int, int]) -> None:
        """What would be in the box, if the whole were stretched to this size."""
        if shown := self._shown or self._first_draw():
            across, down = self.width / size[0], self.height / size[1]
            part = Rect(box.x * across, box.y * down, box.width * across + 1, box.height * down + 1)
            shown[0].draw(part, self._moved(box))

    def draw_turned(self, x: float, y: float, degrees: float) -> None:
        if shown := self._shown or self._first_draw():
            texture, left, top, _, _ = shown
            texture.draw(None, self._moved(self.box(x, y)), degrees, (int(left), int(top)))

    def draw_within(self, x: float, y: float, limits: Rect) -> None:
        if shown := self._shown or self._first_draw():
            box = self.box(x, y)
            if part := box.clip(limits):
                shown[0].draw(part.move(-box.x, -box.y), self._moved(part))

    def draw_over(self, box: Rect) -> None:
        if shown := self._shown or self._first_draw():
            shown[0].draw(None, self._moved(box))
