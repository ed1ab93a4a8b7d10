"""Trying a moment of a review again: its better shot as a hint, and a word on the one taken."""

from collections.abc import Sequence

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import N_, _
from bubble_pop.rules.commands import LOAD, SWAP, Command
from bubble_pop.rules.events import Event, Fired, Landed
from bubble_pop.runner.person import Person
from bubble_pop.runner.what_if import Trial
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.review_work import Position
from bubble_pop.scenes.scene import Action
from bubble_pop.view.widgets.basic import Button

VERDICT_TICKS = 240
MOST_CHANGES = 6  # of the bubble in hand: enough to come round to any saved special
FOUND, SAME, OTHER = N_("That's the shot!"), N_("That's the same shot"), N_("There is a better one")
AS_GOOD = N_("That one is as good")


class Practice(Part):
    def __init__(
        self, scene: MatchScene, person: Person, position: Position, on_again: Action
    ) -> None:
        super().__init__(scene)
        self._person, self._position, self._on_again = person, position, on_again
        self._verdict, self._said_for = "", 0
        self.at_the_moment = True  # the shot has yet to be taken, or has been taken back
        scene.waits_for = person.player  # so that there is time to think

    def hint(self) -> None:
        if not self.at_the_moment:
            return
        scene, better = self.scene, self._position.better
        field, wanted = scene.match.field, better.before.launcher.in_hand
        for _change in range(MOST_CHANGES):  # the player may have swapped or loaded meanwhile
            if field.launcher.in_hand != wanted:
                scene.runner.send(Command(LOAD if better.before.launcher.loaded else SWAP))
        self._person.turn_to(better.shot.aim)
        scene.views[0].hint, self.stage.dirty = better.shot.aim, True

    def arrange(self) -> None:
        self.scene.layout = self.scene.layout.with_hint()

    def buttons(self) -> Placed:
        if self.at_the_moment:
            button = Button(_("Hint"), self.hint, icon="bulb")
        else:
            button = Button(_("Try again"), self._on_again, icon="undo")
        return [(button, self.scene.layout.hint)] if self.stage.pointing else []

    def handle(self, item: Input) -> bool:
        if inputs.pressed(item) == inputs.HINT:
            self.hint()
        return False

    def _judge(self, fired: Fired) -> str:
        position, better = self._position, self._position.better

        def is_like(tried: Trial, *cells: int) -> bool:
            return fired.color == tried.before.launcher.in_hand and fired.shot.cell in (
                tried.shot.cell,
                *cells,
            )

        if is_like(better) or (position.is_best and is_like(position.played)):
            return FOUND
        if is_like(better, *position.moment.good_cells):  # which may only prepare the same pop
            return AS_GOOD
        return SAME if is_like(position.played) else OTHER

    def see(self, events: list[Event]) -> None:
        scene, was = self.scene, self.at_the_moment
        scene.views[0].hint = None
        for event in events:
            if isinstance(event, Fired):
                self._verdict, self._said_for = self._judge(event) if was else "", 0
            elif isinstance(event, Landed) and self._verdict:
                self._said_for = VERDICT_TICKS
                if self._verdict in (FOUND, AS_GOOD):
                    self.stage.speaker.play("earn")
        field, then = scene.match.field, self._position.match.field
        same = field.shots == then.shots and field.board.rows() == then.board.rows()
        self.at_the_moment = same and scene.match.ready()
        scene.waits_for = self._person.player if self.at_the_moment else None
        if was != self.at_the_moment:
            scene.place_buttons()
            self.stage.repaint()

    def tick(self) -> None:
        if self._said_for:
            self._said_for -= 1
            self.stage.dirty |= not self._said_for

    def caption(self) -> Sequence[str]:
        if self.at_the_moment:
            task = _("Find it again") if self._position.is_best else _("Find a better shot")
            return _("Practice"), task
        return (_("Practice"), _(self._verdict)) if self._said_for else ()
