"""One seat of Versus: whether a person or the computer has it, and as whom."""

from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.modes.versus.setup import PLAYERS
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.versus.character_choice import CastMenu
from bubble_pop.scenes.versus.seating import Seats
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.seats import SitterTile


class SeatMenu(CastMenu):
    def __init__(self, stage: Stage, seats: Seats, at: int) -> None:
        self._seats, self._at = seats, at
        super().__init__(stage, "", seats.characters[at], seats.choices_for(at), self._pick)

    def rows(self) -> Rows:
        seats, self.heading = self._seats, _("Seat {number}", number=self._at + 1)
        if not self._at:  # which is always a person's
            return super().rows()
        person = SitterTile(_("Person"), partial(self._hand_over, True))
        computer = SitterTile(_("Computer"), partial(self._hand_over, False))
        nobody = SitterTile(_("Nobody"), self._empty, enabled=lambda: seats.players > PLAYERS[0])
        (person if self._at < seats.people else computer).chosen = True
        self.loose = 1 + CastMenu.loose
        return [[person, computer, nobody], *super().rows()]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        if not self._at:
            return super().loose_boxes(box)
        row, gap = self.card.row, self.gap
        top, rest = split(box, [row, box.height - row - gap], gap, down=True)
        top = top.inflate(min(0, 12 * row - top.width), 0)
        return [*split(top, [1, 1, 1], gap), *super().loose_boxes(rest)]

    def _pick(self, character: str) -> None:
        self._seats.cast(self._at, character)
        self.back()

    def _hand_over(self, to_person: bool) -> None:
        self._at = self._seats.hand_over(self._at, to_person)
        self.current = self._seats.characters[self._at]
        self.unlocked = self._seats.choices_for(self._at)
        self.stage.speaker.set_cast(self.unlocked)
        self.stage.arrange()
        self.focus_on(self.first_focus or self.focused)  # whom they play as comes next

    def _empty(self) -> None:
        self.back()
        self._seats.empty(self._at)
