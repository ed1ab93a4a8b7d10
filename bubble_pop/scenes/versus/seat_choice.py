"""A seat of Versus or a launcher of co-op: whether a person has it, and as whom."""

from functools import partial
from typing import Protocol

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.modes.versus.setup import PLAYERS
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.versus.character_choice import CastMenu
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.seats import SitterTile


class Seats(Protocol):
    title: str  # of one, untranslated
    attacks: bool  # whether they attack each other

    @property
    def players(self) -> int: ...
    @property
    def characters(self) -> tuple[str, ...]: ...
    def is_person(self, seat: int) -> bool: ...
    def is_fixed(self, seat: int) -> bool: ...
    def choices_for(self, seat: int) -> list[str]: ...
    def cast(self, seat: int, character: str) -> None: ...
    def hand_over(self, seat: int, to_person: bool) -> int: ...
    def empty(self, seat: int) -> None: ...


class SeatMenu(CastMenu):
    def __init__(self, stage: Stage, seats: Seats, at: int) -> None:
        self._seats, self._at, self.attacks = seats, at, seats.attacks
        super().__init__(stage, "", seats.characters[at], seats.choices_for(at), self._pick)

    def rows(self) -> Rows:
        seats, self.heading = self._seats, _(self._seats.title, number=self._at + 1)
        if seats.is_fixed(self._at):
            return super().rows()
        person = SitterTile(_("Person"), partial(self._hand_over, True))
        computer = SitterTile(_("Computer"), partial(self._hand_over, False))
        nobody = SitterTile(_("Nobody"), self._empty, enabled=lambda: seats.players > PLAYERS[0])
        (person if seats.is_person(self._at) else computer).chosen = True
        self.loose = 1 + CastMenu.loose
        return [[person, computer, nobody], *super().rows()]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        if self._seats.is_fixed(self._at):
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
