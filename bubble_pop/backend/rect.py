"""The game's rectangle: pygame's own where there is one, since that is many times quicker."""

from typing import TYPE_CHECKING

try:
    from bubble_pop.backend.pygame.rect import Rect
except ImportError:
    if not TYPE_CHECKING:
        from bubble_pop.backend.plain_rect import Rect

__all__ = ["Rect"]
