"""As much of pygame's Rect as the game uses, for a back end that has no pygame."""

from collections.abc import Iterable, Iterator
from typing import Any

_store = object.__setattr__


def _numbers(values: tuple[Any, ...]) -> list[int]:
    """From numbers, pairs or a rectangle. Fractions are cut off."""
    # Not `isinstance` with Iterable, which is Python code and many times slower.
    return [int(n) for one in values for n in (one if hasattr(one, "__iter__") else (one,))]


def _edge(corner: str, side: str, halves: int) -> property:
    def get(rect: "Rect") -> int:
        return int(getattr(rect, corner) + int(getattr(rect, side) * halves / 2))

    def put(rect: "Rect", value: float) -> None:
        setattr(rect, corner, int(value) - int(getattr(rect, side) * halves / 2))

    return property(get, put)


def _pair(first: str, second: str) -> property:
    def put(rect: "Rect", value: Iterable[float]) -> None:
        for name, one in zip((first, second), value, strict=True):
            setattr(rect, name, one)

    return property(lambda rect: (getattr(rect, first), getattr(rect, second)), put)


class Rect:
    __slots__ = ("height", "width", "x", "y")
    x: int
    y: int
    width: int
    height: int

    left, centerx, right = (_edge("x", "width", halves) for halves in range(3))
    top, centery, bottom = (_edge("y", "height", halves) for halves in range(3))
    topleft, midtop, topright = (_pair(x, "top") for x in ("left", "centerx", "right"))
    midleft, center, midright = (_pair(x, "centery") for x in ("left", "centerx", "right"))
    bottomleft, midbottom, bottomright = (_pair(x, "bottom") for x in ("left", "centerx", "right"))
    size = _pair("width", "height")

    def __init__(self, *values: Any) -> None:
        x, y, width, height = _numbers(values)
        _store(self, "x", x)  # past `__setattr__`, since every frame makes many of these
        _store(self, "y", y)
        _store(self, "width", width)
        _store(self, "height", height)

    def __setattr__(self, name: str, value: Any) -> None:
        _store(self, name, int(value) if name in self.__slots__ else value)

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.width, self.height))

    def __bool__(self) -> bool:
        return bool(self.width and self.height)

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Iterable) and tuple(self) == tuple(other)

    def copy(self) -> "Rect":
        return Rect(self)

    def move(self, *by: Any) -> "Rect":
        across, down = _numbers(by)
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def move_to(self, **changes: Any) -> "Rect":
        moved = self.copy()
        for name, value in changes.items():
            setattr(moved, name, value)
        return moved

    def inflate(self, *by: Any) -> "Rect":
        wider, taller = _numbers(by)
        x, y = self.x - int(wider / 2), self.y - int(taller / 2)
        return Rect(x, y, self.width + wider, self.height + taller)

    def union(self, *values: Any) -> "Rect":
        other = Rect(*values)
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def clip(self, *values: Any) -> "Rect":
        other = Rect(*values)
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, width, height) if min(width, height) > 0 else Rect(self.x, self.y, 0, 0)

    def collidepoint(self, *point: Any) -> bool:
        x, y = _numbers(point)
        return bool(self.x <= x < self.right and self.y <= y < self.bottom)
