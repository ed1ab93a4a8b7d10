"""A frame's draws cross to web/js/canvas.js as one list of commands."""

import itertools
import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bubble_pop.backend.drawing import Draw, Size

LARGEST_TARGET = 4096 * 4096  # pixels, on an iPhone
_numbers = itertools.count(1)
_freed: list[int] = []
_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=int).encode


class Texture(int):
    """Its number, which is how a list of draws becomes JSON with no loop in Python."""

    __slots__ = ()

    def __del__(self) -> None:
        _freed.append(int(self))


class Renderer:
    def __init__(self, page: Any) -> None:
        self._canvas = page.canvas
        self._commands: list[tuple[Any, ...]] = []

    def size(self) -> Size:
        width, height = self._canvas.measure()
        return width, height

    def texture(self, image: Any) -> Texture:
        self._commands.append(("texture", texture := Texture(next(_numbers)), image.recipe))
        return texture

    def target(self, size: Size) -> Texture | None:
        if size[0] * size[1] > LARGEST_TARGET:
            return None
        self._commands.append(("target", texture := Texture(next(_numbers)), size))
        return texture

    def paint(self, target: Any, draws: Sequence[Draw]) -> None:
        self._commands.append(("paint", target, draws))

    def present(self) -> None:
        """Also between frames, so that pictures are fetched before they are needed."""
        while _freed:
            self._commands.append(("free", _freed.pop()))
        if self._commands:
            commands, self._commands = self._commands, []
            self._canvas.run(_as_json(commands))

    def pixels(self) -> NDArray[np.uint8]:
        self.present()
        found = self._canvas.pixels()
        data = np.frombuffer(found.data.to_bytes(), np.uint8)
        return data.reshape(found.height, found.width, 4)[..., :3]
