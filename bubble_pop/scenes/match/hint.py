"""A hint: the bot thinks a little in each tick, and then turns the launcher."""

from collections.abc import Generator

from bubble_pop.bot.hint import hint
from bubble_pop.bot.paths import warm_up
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Press
from bubble_pop.rules.commands import HINT
from bubble_pop.rules.events import Event
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.scene import MatchScene, Part


class Hint(Part):
    def __init__(self, scene: MatchScene, person: Person) -> None:
        super().__init__(scene)
        self._person = person
        self._wanted = False
        self._thinking: Generator[None, None, int] | None = None
        self._warming = warm_up()

    def ask(self) -> None:
        self._wanted = True

    def handle(self, item: Input) -> bool:
        if isinstance(item, Press) and item.down and item.action == inputs.HINT:
            self.ask()
        return False

    def see(self, events: list[Event]) -> None:
        self._thinking = self.scene.views[0].hint = None  # it was for the field as it was

    def tick(self) -> None:
        scene = self.scene
        next(self._warming, None)  # so that a hint need not wait for the bot's tables
        if self._wanted and scene.match.ready():
            self._wanted, self._thinking = False, hint(scene.match)
        if self._thinking:
            try:
                next(self._thinking)
            except StopIteration as done:
                self._thinking = None
                self._person.ask(HINT)
                self._person.turn_to(done.value)
                scene.runner.take_commands()
                scene.views[0].hint = done.value
                self.stage.dirty = True
