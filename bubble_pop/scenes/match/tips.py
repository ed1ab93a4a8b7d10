"""Lines of help over the field."""

from collections.abc import Callable
from functools import partial

from bubble_pop.rules.events import Earned, Event
from bubble_pop.rules.specials import ON_THE_FIELD
from bubble_pop.scenes import prompts
from bubble_pop.scenes.match.scene import MatchScene, Part
from bubble_pop.view.field.kit import NEXT_SIZE, SIZES
from bubble_pop.words import _

TIP_TICKS = 170
PICTURE_AT = (0.5, 10.83)

Tip = tuple[int, Callable[[], str]]  # a special to picture, or 0, and a line


class Caption(Part):
    def __init__(self, scene: MatchScene, line: Callable[[], str]) -> None:
        super().__init__(scene)
        self._line = line

    def caption(self) -> str:
        return self._line()


class FirstShot(Part):
    def caption(self) -> str:
        field = self.scene.match.field
        return "" if field.shots or field.flight else self.stage.prompt(prompts.PLAY)


class Tips(Part):
    """How to swap, and what each special does when it first appears."""

    def __init__(self, scene: MatchScene) -> None:
        super().__init__(scene)
        self._explained: set[int] = set()
        self._tips: list[Tip] = []
        self._shown_for = 0
        self.see([])
        if not self._tips and not scene.match.moves:
            self._tips = [
                (0, partial(self.stage.prompt, tip)) for tip in (prompts.PLAY, prompts.SWAP)
            ]

    def _explain(self, special: int, *more: Callable[[], str]) -> None:
        if special not in self._explained:
            self._explained.add(special)
            lines: list[Callable[[], str]] = [partial(_, prompts.SPECIALS[special]), *more]
            self._tips += [(special, line) for line in lines]

    def see(self, events: list[Event]) -> None:
        field = self.scene.match.field
        for event in events:
            if isinstance(event, Earned):
                self._explain(event.special, partial(self.stage.prompt, prompts.LOAD))
        present = set(field.board.cells.tolist())
        for special in reversed(ON_THE_FIELD):
            if special in present:
                self._explain(special)
        self._tips = [tip for tip in self._tips if tip[0] in (0, *present, *field.saved)]

    def tick(self) -> None:
        self._shown_for = self._shown_for + 1 if self._tips else 0
        if self._shown_for > TIP_TICKS:
            tip, self._shown_for = self._tips.pop(0), 1
            if not self.scene.match.moves:  # they go round until the player begins
                self._tips.append(tip)
            self.stage.dirty = True

    def caption(self) -> str:
        return self._tips[0][1]() if self._tips and not self.scene.match.over else ""

    def draw(self) -> None:
        if self.caption() and (special := self._tips[0][0]):
            view = self.scene.views[0]
            view.kit.sized[special][SIZES.index(NEXT_SIZE)].draw(*view.place.at(*PICTURE_AT))
