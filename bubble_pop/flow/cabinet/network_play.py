"""Host and Join on a cabinet, where a match costs a credit and nothing waits for ever."""

from collections.abc import Callable

from bubble_pop.flow.cabinet.credit import Credit
from bubble_pop.flow.cabinet.settings_and_coins import Machine
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.online.host_and_join import Online
from bubble_pop.flow.online.in_room import Payment
from bubble_pop.language.words import _
from bubble_pop.net.messages import RoomSettings
from bubble_pop.rules.modes.versus.setup import SURVIVAL
from bubble_pop.scenes.online.join import JoinMenu
from bubble_pop.scenes.online.leaving import Farewell


class NetworkPlay(Online):
    def __init__(self, flow: Flow, machine: Machine, credit: Credit) -> None:
        super().__init__(flow)
        self._machine, self._credits, self._credit = machine, machine.credits, credit
        self.payment = Payment(self._pay, self._played)

    def terms(self) -> RoomSettings:
        return RoomSettings().by_rule(SURVIVAL)

    def _pay(self) -> bool:
        """The credit that opened the menus pays for the first match."""
        paid = self._credits.books.in_play or self._machine.pay()
        if not paid:
            self._stage.tell(_("Insert coin"))
        return paid

    def _played(self, mode: str) -> None:
        self._credits.count_play(mode)
        self._credits.set(in_play=False)

    def _out(self) -> None:
        if self._credits.books.in_play:
            self._credit.choose_mode()
        else:
            self._flow.go_home()

    def way_out(self) -> Callable[[], None]:
        """Back to the list of games, if there is still a credit to play one with."""
        to_list = super().way_out() if isinstance(self._stack.scene, JoinMenu) else self._out
        return lambda: to_list() if self._credits.books.in_play else self._out()

    def look(self) -> None:
        super().look()
        self._stack.scene.on_back = self._out

    def give_up(self) -> None:
        """Nobody has touched the controls for a long while, or the operator has come."""
        if self.in_room and not self.in_room.is_over:
            self.in_room.end()
            self._out()
        elif isinstance(self._stack.scene, JoinMenu | Farewell):
            self._out()
