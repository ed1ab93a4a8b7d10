"""A line beside the field."""

from collections.abc import Callable

from bubble_pop.scenes.match.scene import MatchScene, Part


class Caption(Part):
    def __init__(self, scene: MatchScene, line: Callable[[], str]) -> None:
        super().__init__(scene)
        self._line = line

    def caption(self) -> str:
        return self._line()
