"""A hint: the bot thinks a little in each tick, and then turns the launcher."""

from collections.abc import Callable, Sequence

from bubble_pop.backend.jobs import advance
from bubble_pop.bot.hint import Thinking, hint
from bubble_pop.bot.paths import warm_up
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import N_, _, ngettext
from bubble_pop.rules.commands import HINT, UNDO, Command
from bubble_pop.rules.events import Event
from bubble_pop.rules.match import Match
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.widgets.basic import Button

THINKING_SECONDS = 0.007  # a tick; by the clock, so that a slow machine keeps its frames
WARNING_TICKS = 240


class Hint(Part):
    def __init__(self, scene: MatchScene, person: Person) -> None:
        super().__init__(scene)
        self._person = person
        self.think: Callable[[Match], Thinking] = hint
        self.cost = N_("Hints cost stars")  # the warning at the first press, if any
        self._wanted = False
        self._warned_for = 0
        self._thinking: Thinking | None = None
        self._warming = warm_up()

    def ask(self) -> None:
        self._wanted, self._warned_for = True, 0

    @property
    def is_thinking(self) -> bool:
        return self._wanted or self._thinking is not None

    def caption(self) -> Sequence[str]:
        return [_(self.cost), _("Press again")] if self._warned_for and self.cost else []

    def arrange(self) -> None:
        self.scene.layout = self.scene.layout.with_hint()

    def buttons(self) -> Placed:
        button = Button(_("Hint"), self._press, icon="bulb")
        return [(button, self.scene.layout.hint)] if self.stage.pointing else []

    def _press(self) -> None:
        match = self.scene.match
        if match.over:
            return
        if self._warned_for or not (self.cost and match.ranked):  # as a hinted one is not
            self.ask()
        else:
            self._warned_for = WARNING_TICKS
            self.stage.speaker.play("tick")

    def handle(self, item: Input) -> bool:
        if inputs.pressed(item) == inputs.HINT:
            self._press()
        return False

    def see(self, events: list[Event]) -> None:
        self._thinking = self.scene.views[0].hint = None  # it was for the field as it was
        self._warned_for = 0

    def tick(self) -> None:
        scene = self.scene
        next(self._warming, None)  # so that a hint need not wait for the bot's tables
        if self._warned_for:
            self._warned_for -= 1
            self.stage.dirty |= not self._warned_for
        if self._wanted and scene.match.ready() and not (scene.held or scene.match.stuck):
            self._wanted, self._thinking = False, self.think(scene.match)
        try:
            if self._thinking:
                advance(self._thinking, self.stage.budget.left(THINKING_SECONDS))
        except StopIteration as done:
            self._show(*done.value)

    def _show(self, *commands: Command) -> None:
        if not commands:
            self._thinking = None
            self.stage.tell(_("No way to clear it was found."))
            return
        *first, shot = commands
        if undone := first.count(Command(UNDO)):
            self.stage.tell(
                ngettext("{count} shot is taken back.", "{count} shots are taken back.", undone)
            )
        for command in (Command(HINT), *first):
            self._person.ask(command.verb)
        self._person.turn_to(shot.aim)
        self.scene.runner.take_commands()
        self._thinking, self.scene.views[0].hint = None, shot.aim
        self.stage.dirty = True
