"""A line beside the field."""

from collections.abc import Callable, Sequence

from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene


class Caption(Part):
    def __init__(
        self, scene: MatchScene, line: Callable[[], Sequence[str]], spoken: bool = True
    ) -> None:
        super().__init__(scene)
        self._line, self.spoken = line, spoken

    def caption(self) -> Sequence[str]:
        return self._line()
