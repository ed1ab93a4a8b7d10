"""Who has each seat of a match on this machine."""

from bubble_pop.language.words import N_
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.line_up import USUAL, line_up, playable
from bubble_pop.rules.modes.versus.setup import FRIEND
from bubble_pop.scenes.shared_services import Stage


def own_character(stage: Stage) -> str:
    """The first player's."""
    unlocked = stage.profile.ladders.value.unlocked
    return stage.options.character if stage.options.character in unlocked else unlocked[0]


class Seats:
    """The rules seat people first and then computers, with no gaps, so a seat may have to move."""

    title, attacks = N_("Seat {number}"), True

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._picked: dict[int, str] = {}  # for the seats after the first

    @property
    def players(self) -> int:
        return self._stage.options.players

    @property
    def people(self) -> int:
        options = self._stage.options
        return self.players if options.opponent == FRIEND else min(options.people, self.players)

    @property
    def strength(self) -> str:
        opponent = self._stage.options.opponent
        return "normal" if opponent == FRIEND else opponent

    @property
    def characters(self) -> tuple[str, ...]:
        picked = {at: one for at, one in self._picked.items() if one in self.choices_for(at)}
        seated = line_up(picked | {0: own_character(self._stage)}, self.players)
        # Where a seat's usual character is taken, the next may be one that is still locked.
        return tuple(
            one if one in self.choices_for(at) else USUAL[at] for at, one in enumerate(seated)
        )

    def is_person(self, seat: int) -> bool:
        return seat < self.people

    def is_fixed(self, seat: int) -> bool:
        """The first is always a person's."""
        return not seat

    def choices_for(self, seat: int) -> list[str]:
        unlocked = self._stage.profile.ladders.value.unlocked
        return playable(unlocked, seat) if seat < self.people else [*CAST]

    def choose(self, **changes: object) -> None:
        """An options file may say "friend", which is every seat, for as long as it is left so."""
        for key, value in ({"people": self.people, "opponent": self.strength} | changes).items():
            if getattr(self._stage.options, key) != value:
                self._stage.choose(key, value)

    def cast(self, seat: int, character: str) -> None:
        if seat:
            self._picked[seat] = character
        else:
            self._stage.choose("character", character)

    def hand_over(self, seat: int, to_person: bool) -> int:
        """Returns where that seat is now."""
        if to_person == (seat < self.people):
            return seat
        place = self.people if to_person else self.people - 1
        unlocked = self._stage.profile.ladders.value.unlocked
        if not to_person or self.characters[seat] in playable(unlocked, place):
            self._move(seat, place)
        self.choose(people=self.people + (1 if to_person else -1))
        return place

    def empty(self, seat: int) -> None:
        self._move(seat, self.players - 1)
        self._picked.pop(self.players - 1)
        self.choose(people=self.people - (seat < self.people), players=self.players - 1)

    def _move(self, seat: int, place: int) -> None:
        characters = list(self.characters)
        characters.insert(place, characters.pop(seat))
        self._picked = dict(enumerate(characters))
