"""What `backend.rect` hands out on the desktop."""

from pygame import Rect

__all__ = ["Rect"]
