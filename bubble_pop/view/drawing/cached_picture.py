"""A way to draw many sprites that are at rest for the price of one."""

from collections.abc import Callable
from functools import cached_property

from bubble_pop.backend.drawing import Texture
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.screen import Screen


class CachedPicture:
    """Part of the still picture with more painted on it, kept while `key` stays the same.

    It is opaque, so it costs one plain copy however many translucent sprites went into it.
    """

    def __init__(self, screen: Screen, limits: Rect) -> None:
        self._screen, self._limits = screen, limits
        self._key: object = None

    @cached_property
    def _texture(self) -> Texture | None:
        """Not before it is needed, which a game behind a menu or in mid-slide never is."""
        return self._screen.renderer.target(self._limits.size)

    @property
    def usable(self) -> bool:
        return bool(self._screen.on_still and self._texture)

    def draw(self, key: object, height: int, paint: Callable[[], None]) -> None:
        screen, box = self._screen, self._limits.move_to(height=min(height, self._limits.height))
        if not (screen.on_still and self._texture):
            paint()
            return
        if (key, screen.stills) != self._key:
            self._key = key, screen.stills
            with screen.patching(self._texture, box):
                paint()
        screen.frame.add_part(self._texture, Rect((0, 0), box.size), box)
