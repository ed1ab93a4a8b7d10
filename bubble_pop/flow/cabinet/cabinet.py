"""On a cabinet: coins, Start, the attract loop, a credit's games and the operator's menu."""

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from bubble_pop.backend.interface import Backend
from bubble_pop.backend.jobs import Job
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Plugged, Pointer, Press
from bubble_pop.flow import match_scenes
from bubble_pop.flow.cabinet.attract import Attract
from bubble_pop.flow.cabinet.credit import Credit
from bubble_pop.flow.cabinet.operator_menu import OperatorMenu
from bubble_pop.flow.cabinet.settings_and_coins import Machine
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.modes import coop
from bubble_pop.flow.modes.mode import ShownRun
from bubble_pop.language.words import _
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.button_menus import Choices, stacked
from bubble_pop.scenes.cabinet.operator import InputTest
from bubble_pop.scenes.cabinet.questions import Continue
from bubble_pop.scenes.match.title_cards import TitleCard
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.shared_services import Launch
from bubble_pop.storage.profile import Profile, Run
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.offer import Offer
from bubble_pop.view.widgets.poster import Look
from bubble_pop.view.widgets.tile import Go

if TYPE_CHECKING:
    from bubble_pop.flow.cabinet.network_play import NetworkPlay

# In ticks.
OPERATOR_HOLD = 5 * TICKS_A_SECOND
ABANDONED = 30 * TICKS_A_SECOND
OPERATOR_GONE = 180 * TICKS_A_SECOND
NOBODY_CAME = 120 * TICKS_A_SECOND
OF_ONE_SIDE = (*inputs.DIRECTIONS, *inputs.ACCEPTING)


class Cabinet(Flow):
    online_play: "NetworkPlay | None" = None

    def __init__(self, backend: Backend, profile: Profile, launch: Launch) -> None:
        self.machine = Machine(backend, profile, launch)
        super().__init__(self.machine.stage)
        self.attract = Attract(self, self.machine)
        self.credit = Credit(self, self.machine, self.attract)
        self.credit.choice.linking = self._linking
        self._operator = OperatorMenu(self, self.machine)
        self._game: ShownRun | None = None
        self._idle_for = self._held_for = 0
        self._fire_starts = False
        self.warm(coop.warm_up_panel())

    def begin(self) -> None:
        """A game that was paid for outlives a power cut, at whatever stage."""
        books = self.machine.credits.books
        if books.in_play and books.run:
            self.resume(books.run)
        elif books.in_play and books.challenged:
            self.credit.start_versus()
        elif books.in_play:
            self.credit.choose_mode()
        else:
            self.go_home()

    def go_home(self) -> None:
        self.credit.close()
        self.attract.next(backwards=True)

    def _linking(self) -> list[Offer]:
        house, globe = (Look("green", [(f"emblem/{one}", 1, 0, 0)]) for one in ("house", "globe"))
        host = Offer(_("Host"), house, lambda: self.online().host_here())
        join = Offer(_("Join"), globe, lambda: self.online().look())
        if not self.machine.operator.linked_play:
            return []
        self._loading = Job(self._load_online, self.stage.backend.work.background)
        return [host, join]

    def _load_online(self) -> None:
        """The slow part of the first Host or Join."""
        from bubble_pop.flow.cabinet import network_play  # noqa: F401

        self.stage.backend.system.network()

    def online(self) -> "NetworkPlay":
        from bubble_pop.flow.cabinet.network_play import NetworkPlay  # slow to import

        self.online_play = self.online_play or NetworkPlay(self, self.machine, self.credit)
        return self.online_play

    def best(self, setup: AnySetup) -> int:
        table = self.machine.credits.books.tables.get(self.credit.table(setup)[0])
        return max((entry.score for entry in table.scores), default=0) if table else 0

    def stakes(self, run: Run) -> Stakes:
        return Stakes(self.best(run.match.setup), self.machine.credits.books.carried)

    def learned(self) -> Container[str]:
        return self.credit.learned

    def learn(self, lesson: str) -> None:
        self.credit.learned.add(lesson)

    def show_run(self, run: Run, cards: Sequence[TitleCard] = ()) -> ShownRun:
        run.pin()
        self.machine.credits.set(run=run.name)
        self._game, self._idle_for = super().show_run(run, cards), 0
        return self._game

    def paused(self, game: ShownRun) -> None:
        scene, resume = game.scene, self.stack.pop

        def rows() -> Rows:
            return stacked(
                Go(_("Resume"), resume),
                *match_scenes.move_buttons(scene, resume),
                *match_scenes.hint_buttons(scene, _("Hint (no score)"), resume),
                Button(_("End game"), scene.end),
            )

        menu = Choices(self.stage, "", rows)
        menu.heading_line = lambda: _("Paused")
        self.stack.push(menu)

    def finished(self, game: ShownRun) -> None:
        self.credit.show_results(game)

    @property
    def _under_way(self) -> ShownRun | None:
        game = self._game
        return (
            game if game and game.scene in self.stack.scenes and not game.run.match.over else None
        )

    @property
    def _is_watching(self) -> bool:
        """Whether every person is out of a round that the computers are playing on."""
        game = self._under_way
        if not game or self.stack.scene is not game.scene:
            return False
        fields, people = game.run.match.fields, game.run.match.setup.people
        playing = [field.player for field in fields if field.outcome == PLAYING]
        return len(playing) > 1 and playing[0] >= people

    def handle(self, item: Input) -> None:
        action, scene, game = inputs.pressed(item), self.stack.scene, self._under_way
        if not isinstance(item, Plugged):
            self._idle_for = 0
        if action == inputs.COIN and not isinstance(scene, InputTest):
            self.machine.insert_coin()
            if isinstance(scene, Continue) and scene.countdown:
                scene.countdown.restart()  # time to find another
        elif action == inputs.OPERATOR:
            self._open_operator()
        elif action == inputs.QUIT:
            self.stage.running &= not self.machine.operator.quit_keys
        elif self.attract.showing:
            self._while_attracting(item)
        elif self.credit.choice.is_open and self._is_second_start(item):
            self.credit.choose_for_two()
        elif (
            game
            and scene is game.scene
            and isinstance(item, Press)
            and self._is_onlooker(item, game)
        ):
            if action == inputs.START and self.machine.pay():
                self.credit.challenge(game)
        else:
            if self.credit.choice.is_open and action == inputs.FIRE and isinstance(item, Press):
                self.stage.seats.lone_side = self.stage.seats.side_of(
                    item.device
                )  # who picks, plays
            super().handle(item)

    def _is_second_start(self, item: Input) -> bool:
        if not (isinstance(item, Press) and item.down and item.action == inputs.START):
            return False
        return self.stage.seats.is_second_player(item.device)

    def _is_onlooker(self, press: Press, game: ShownRun) -> bool:
        """From the side of the panel that is not playing, which can only challenge."""
        seats = self.stage.seats
        if game.run.match.setup.people > 1 or press.action not in OF_ONE_SIDE:
            return False
        if seats.lone_side is None and press.action != inputs.START:
            seats.lone_side = seats.side_of(press.device)
        return not seats.plays_alone(press.device)

    def _while_attracting(self, item: Input) -> None:
        if self._wants_a_game(item) and self.machine.pay():
            self.stage.speaker.hushed = False
            if self._is_second_start(item):
                self.credit.choose_for_two()
            else:
                self.credit.choose_mode()
            self.stage.speaker.play("select")

    def _wants_a_game(self, item: Input) -> bool:
        if not isinstance(item, Press):
            return isinstance(item, Pointer) and item.phase == inputs.PRESS
        if item.action == inputs.FIRE and not item.down:
            # On release, since a press may yet become the operator's gesture.
            armed, self._fire_starts = self._fire_starts, False
            return armed
        if item.down:
            up = (item.device, inputs.UP) in self.stage.devices.held
            self._fire_starts = item.action == inputs.FIRE and not up
        return item.down and item.action == inputs.START

    def _open_operator(self) -> None:
        if not self._operator.is_open:
            if (
                self.online_play and not self.online_play.in_match
            ):  # or the next match would close the menu
                self.online_play.give_up()
            self.stack.scene.interrupt()
            self._operator.open(over=[] if self.attract.showing else self.stack.scenes)

    def tick(self) -> None:
        operator, held = self.machine.operator, self.stage.devices.held
        self.stage.speaker.hushed = self.attract.showing and not operator.attract_sound
        super().tick()
        gesture = any(
            held >= {(device, inputs.UP), (device, inputs.FIRE)} for device, _action in held
        )
        allowed = self.attract.showing and operator.stick_opens_menu
        self._held_for = self._held_for + 1 if gesture and allowed else 0
        if self._held_for == OPERATOR_HOLD:
            self._open_operator()

        self._idle_for = 0 if self._is_watching else self._idle_for + 1
        abandoned = ABANDONED * self.stage.patience
        if self._idle_for == (OPERATOR_GONE if self._operator.is_open else abandoned):
            if game := self._under_way:
                self.credit.ask_if_still_there(game)
            elif self._operator.is_open:
                self.go_home()
        if self.online_play and self.online_play.in_match:
            self._idle_for = 0
        elif self.online_play and self._idle_for == NOBODY_CAME:
            self.online_play.give_up()
