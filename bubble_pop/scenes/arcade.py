"""Playing with swap and special bubbles."""

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Pointer
from bubble_pop.rules.commands import LOAD, SWAP, Command
from bubble_pop.rules.events import Earned, Event
from bubble_pop.rules.specials import ON_THE_FIELD
from bubble_pop.scenes import prompts
from bubble_pop.scenes.play import Play
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage.profile import Run
from bubble_pop.view.field.kit import NEXT_SIZE, SIZES
from bubble_pop.view.field.well import NEXT_AT, SLOT_AT
from bubble_pop.view.hud.arcade import ArcadeHud

TIP_TICKS = 170


class ArcadePlay(Play):
    hud: ArcadeHud

    def __init__(self, stage: Stage, run: Run) -> None:
        super().__init__(stage, run)
        self._waiting: list[str] = []  # taps made while the shot was in flight
        self._explained: set[int] = set()
        self._tips: list[tuple[int, str]] = []  # a special to picture, or 0, and a line
        self._tip_since = 0
        self._explain_the_field()
        if not self._tips and not run.match.moves:
            self._tips = [(0, stage.prompt(lines)) for lines in (prompts.PLAY, prompts.SWAP)]

    def _explain(self, special: int, *more: str) -> None:
        if special not in self._explained:
            self._explained.add(special)
            self._tip_since = self._tip_since if self._tips else self.age
            self._tips += [(special, line) for line in (prompts.SPECIALS[special], *more)]

    def _explain_the_field(self) -> None:
        present = set(self.match.field.board.cells.tolist())
        for special in reversed(ON_THE_FIELD):
            if special in present:
                self._explain(special)
        kept = {0, *present, *self.match.field.saved}
        self._tips = [tip for tip in self._tips if tip[0] in kept]

    def caption(self) -> str:
        return self._tips[0][1] if self._tips and not self.match.over else ""

    def tap(self, player: int, direction: str) -> None:
        if direction == inputs.DOWN:
            self._waiting.append(SWAP)
        elif self.match.field.saved:
            self._waiting.append(LOAD)
        else:
            super().tap(player, direction)

    def press_button(self, pointer: Pointer) -> bool:
        for at, direction in ((NEXT_AT, inputs.DOWN), (SLOT_AT, inputs.UP)):
            useful = direction == inputs.DOWN or self.match.field.saved
            if useful and self.hud.target(at).collidepoint(pointer.x, pointer.y):
                if pointer.phase == inputs.PRESS:
                    self.tap(0, direction)
                if pointer.phase == inputs.PRESS or pointer.device == inputs.MOUSE:
                    return True
        return super().press_button(pointer)

    def before_fire(self, player: int) -> None:
        while self._waiting:
            self.react(self.match.send(Command(self._waiting.pop(0))))

    def react(self, happened: list[Event]) -> None:
        super().react(happened)
        for event in happened:
            if isinstance(event, Earned):
                self._explain(event.special, self.stage.prompt(prompts.LOAD))
        if happened:
            self._explain_the_field()

    def tick(self) -> None:
        if self._tips and self.age - self._tip_since >= TIP_TICKS:
            tip, self._tip_since = self._tips.pop(0), self.age
            if not self.match.moves:  # they go round until the player begins
                self._tips.append(tip)
            self.stage.dirty = True
        super().tick()

    def draw(self, blend: float) -> None:
        super().draw(blend)
        if self.stage.under is not self and self.caption() and (special := self._tips[0][0]):
            view = self.views[0]
            view.kit.sized[special][SIZES.index(NEXT_SIZE)].draw(*view.place.at(0.5, 10.83))
