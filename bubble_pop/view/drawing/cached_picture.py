"""A way to draw many sprites that are at rest for the price of one."""

from collections.abc import Callable

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.screen import Screen


class CachedPicture:
    """Part of the still picture with more painted on it, kept while `key` stays the same.

    It is opaque, so it costs one plain copy however many translucent sprites went into it.
    """

    def __init__(self, screen: Screen, limits: Rect) -> None:
        self._screen, self._limits = screen, limits
        self._texture = screen.renderer.target(limits.size)
        self._key: object = None

    @property
    def usable(self) -> bool:
        return bool(self._texture and self._screen.on_still)

    def draw(self, key: object, height: int, paint: Callable[[], None]) -> None:
        screen, box = self._screen, self._limits.move_to(height=min(height, self._limits.height))
        if not (self._texture and screen.on_still):
            paint()
            return
        if (key, screen.stills) != self._key:
            self._key = key, screen.stills
            with screen.patching(self._texture, box):
                paint()
        screen.frame.add_part(self._texture, Rect((0, 0), box.size), box)
