"""A texture with an anchor."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import Rect
from pygame._sdl2.video import Texture


@dataclass(slots=True)
class Origin:
    """Where (0, 0) is drawn. A screen shares one with all its sprites, and so moves them all."""

    x: int = 0
    y: int = 0


class Sprite:
    """A picture that is already the right size, drawn by its anchor."""

    __slots__ = ("_origin", "anchor_x", "anchor_y", "height", "texture", "width")

    def __init__(self, texture: Texture, anchor: tuple[float, float], origin: Origin) -> None:
        self.texture, self._origin = texture, origin
        self.width, self.height = texture.width, texture.height
        self.anchor_x, self.anchor_y = anchor

    def box(self, x: float, y: float) -> Rect:
        return Rect(round(x - self.anchor_x), round(y - self.anchor_y), self.width, self.height)

    def _moved(self, box: Rect) -> Rect:
        return box.move(self._origin.x, self._origin.y)

    def draw(self, x: float, y: float) -> None:
        left, top = (x - self.anchor_x + 0.5) // 1, (y - self.anchor_y + 0.5) // 1
        self.texture.draw(None, (left + self._origin.x, top + self._origin.y))

    def draw_each(self, spots: Iterable[tuple[float, float]]) -> None:
        draw = self.texture.draw
        left, top = self._origin.x + 0.5 - self.anchor_x, self._origin.y + 0.5 - self.anchor_y
        for x, y in spots:
            draw(None, ((x + left) // 1, (y + top) // 1))

    def draw_faded(self, x: float, y: float, opacity: float) -> None:
        self.texture.alpha = int(255 * opacity)
        self.draw(x, y)
        self.texture.alpha = 255

    def draw_part(self, box: Rect, size: tuple[int, int]) -> None:
        """What would be in the box, if the whole were stretched to this size."""
        across, down = self.width / size[0], self.height / size[1]
        part = Rect(box.x * across, box.y * down, box.width * across + 1, box.height * down + 1)
        self.texture.draw(part, self._moved(box))

    def draw_turned(self, x: float, y: float, degrees: float) -> None:
        pivot = int(self.anchor_x), int(self.anchor_y)
        self.texture.draw(None, self._moved(self.box(x, y)), degrees, pivot)

    def draw_within(self, x: float, y: float, limits: Rect) -> None:
        box = self.box(x, y)
        if part := box.clip(limits):
            self.texture.draw(part.move(-box.x, -box.y), self._moved(part))

    def draw_over(self, box: Rect) -> None:
        self.texture.draw(None, self._moved(box))
