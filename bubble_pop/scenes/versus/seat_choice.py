"""One seat of Versus: whether a person or the computer has it, and as whom."""

from functools import partial

from bubble_pop.language.words import _
from bubble_pop.rules.modes.versus.setup import PLAYERS
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.versus.character_choice import CastMenu
from bubble_pop.scenes.versus.seating import Seats
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.seats import SitterButton


class SeatMenu(CastMenu):
    def __init__(self, stage: Stage, seats: Seats, at: int) -> None:
        self._seats, self._at = seats, at
        super().__init__(stage, "", seats.characters[at], self._choices(), self._pick)

    def _choices(self) -> list[str]:
        return sorted({*self._seats.choices_for(self._at), self._seats.characters[self._at]})

    def rows(self) -> Rows:
        self.heading = _("Seat {number}", number=self._at + 1)
        *faces, (back,) = super().rows()
        if not self._at:  # which is always a person's
            return [*faces, [back]]
        is_person = self._at < self._seats.people
        sitters: list[Widget] = [
            SitterButton(_("Person"), is_person, partial(self._hand_over, True)),
            SitterButton(_("Computer"), not is_person, partial(self._hand_over, False)),
        ]
        nobody = Button(_("Nobody"), self._empty, enabled=lambda: self._seats.players > PLAYERS[0])
        self.foot_width, back.share = 14, 0.7
        if self.wide:
            return [*faces, [back, *sitters, nobody]]
        return [*faces, sitters, [back, nobody]]

    def _pick(self, character: str) -> None:
        self._seats.cast(self._at, character)
        self.back()

    def _hand_over(self, to_person: bool) -> None:
        self._at = self._seats.hand_over(self._at, to_person)
        self.current, self.unlocked = self._seats.characters[self._at], self._choices()
        self.stage.speaker.set_cast(self.unlocked)
        self.stage.arrange()
        self.focus_on(self.first_focus or self.focused)  # whom they play as comes next

    def _empty(self) -> None:
        self.back()
        self._seats.empty(self._at)
