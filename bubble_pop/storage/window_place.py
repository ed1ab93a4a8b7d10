"""Where the window last stood, in points."""

from typing import Annotated, NamedTuple

from bubble_pop.storage.data_file import DataFile

Position = Annotated[int, range(-100_000, 100_001)]
Length = Annotated[int, range(100_001)]


class Placement(NamedTuple):
    x: Position = 0
    y: Position = 0
    width: Length = 0  # 0 until the window has been moved or resized
    height: Length = 0


FILE = DataFile("window.json", Placement)
