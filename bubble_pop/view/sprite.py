"""A texture with an anchor, and a tape that repeats draws."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from pygame import Rect

if TYPE_CHECKING:
    from pygame._sdl2.video import Texture

Call = tuple[Callable[[Any, Any], None], Any, Any]
taping: list[list[Call]] = []  # the tapes that are recording


class Sprite:
    """A picture that is already the right size, drawn by its anchor."""

    __slots__ = ("anchor_x", "anchor_y", "height", "texture", "width")

    def __init__(self, texture: "Texture", anchor: tuple[float, float]) -> None:
        self.texture = texture
        self.width, self.height = texture.width, texture.height
        self.anchor_x, self.anchor_y = anchor

    def box(self, x: float, y: float) -> tuple[int, int, int, int]:
        return round(x - self.anchor_x), round(y - self.anchor_y), self.width, self.height

    def draw(self, x: float, y: float) -> None:
        box = (x - self.anchor_x + 0.5) // 1, (y - self.anchor_y + 0.5) // 1
        self.texture.draw(None, box)
        if taping:
            taping[-1].append((self.texture.draw, None, box))

    def draw_each(self, spots: Iterable[tuple[float, float]]) -> None:
        draw, left, top = self.texture.draw, 0.5 - self.anchor_x, 0.5 - self.anchor_y
        boxes = [((x + left) // 1, (y + top) // 1) for x, y in spots]
        for box in boxes:
            draw(None, box)
        if taping:
            taping[-1] += [(draw, None, box) for box in boxes]

    def draw_faded(self, x: float, y: float, opacity: float) -> None:
        self.texture.alpha = int(255 * opacity)
        self.draw(x, y)
        self.texture.alpha = 255

    def draw_turned(self, x: float, y: float, degrees: float) -> None:
        self.texture.draw(None, self.box(x, y), degrees, (int(self.anchor_x), int(self.anchor_y)))

    def draw_within(self, x: float, y: float, limits: Rect) -> None:
        box = Rect(self.box(x, y))
        if part := box.clip(limits):
            self.texture.draw(part.move(-box.x, -box.y), part)

    def draw_over(self, box: Rect) -> None:
        self.texture.draw(None, box)


class Tape:
    """Remembers a run of plain draws and fills, and repeats them while `key` stays the same.

    Working out where things go costs several times as much as drawing them.
    """

    def __init__(self) -> None:
        self._key: object = self
        self._calls: list[Call] = []

    def draw(self, key: object, paint: Callable[[], None]) -> None:
        if key == self._key:
            for call, first, second in self._calls:
                call(first, second)
            return
        self._key, self._calls = key, []
        taping.append(self._calls)
        try:
            paint()
        finally:
            taping.pop()
