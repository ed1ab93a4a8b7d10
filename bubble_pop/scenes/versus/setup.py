"""Setting up Versus: who plays, and on a second page, the rarer settings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.line_up import SPLITS, line_up, playable, teams
from bubble_pop.rules.modes.versus.setup import FRIEND, HANDICAPS, PLAYERS, STRENGTHS, VersusSetup
from bubble_pop.scenes.buttons import option
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.versus.character_choice import CastMenu
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button, Choice, Widget
from bubble_pop.view.widgets.characters import Seat


def _handicap(bubbles: int) -> str:
    if not bubbles:
        return _("None")
    return _("P{player} sends -{count}", player=1 if bubbles > 0 else 2, count=abs(bubbles))


def own_character(stage: Stage) -> str:
    """The first player's."""
    unlocked = stage.profile.ladders.value.unlocked
    return stage.options.character if stage.options.character in unlocked else unlocked[0]


@dataclass(eq=False)
class VersusMenu(SetupMenu):
    on_open: Callable[[CastMenu], None]
    on_host: Action
    on_join: Action

    mode = "versus"
    handicap = 0
    more = False  # whether the second page is showing

    def __post_init__(self) -> None:
        self._picked: dict[int, str] = {}  # for the seats after the first
        super().__post_init__()

    @property
    def _people(self) -> int:
        options = self.stage.options
        return (
            options.players if options.opponent == FRIEND else min(options.people, options.players)
        )

    @property
    def _strength(self) -> str:
        return "normal" if self.stage.options.opponent == FRIEND else self.stage.options.opponent

    def _choose(self, name: str, value: object) -> None:
        """An options file may say "friend", which is every seat, for as long as it is left so."""
        for key, kept in {"people": self._people, "opponent": self._strength, name: value}.items():
            if getattr(self.stage.options, key) != kept:
                self.stage.choose(key, kept)

    def _choices_for(self, seat: int) -> list[str]:
        unlocked = self.stage.profile.ladders.value.unlocked
        return playable(unlocked, seat) if seat < self._people else [*CAST]

    def make_setup(self, seed: str) -> VersusSetup:
        options, people = self.stage.options, self._people
        picked = {at: one for at, one in self._picked.items() if one in self._choices_for(at)}
        return VersusSetup(
            seed,
            FRIEND if people == options.players else self._strength,
            options.colors,
            self.handicap,
            options.players,
            0 if people == options.players else people - 1,
            teams(options.teams, options.players),
            line_up(picked | {0: own_character(self.stage)}, options.players),
            options.chains,
        )

    def choices(self) -> Rows:
        choose = partial(setattr, self, "handicap")
        return [
            *super().choices()[1:],
            [Choice(_("Handicap"), HANDICAPS, lambda: self.handicap, choose, _handicap)],
        ]

    def rows(self) -> Rows:
        *settings, foot = super().rows()
        if self.more:
            self.loose, self.picture = 0, SetupMenu.picture
            return [*settings, foot]
        stage, players = self.stage, self.stage.options.players
        splits = [name for name, sides in SPLITS.items() if players in sides]
        chosen = stage.options.teams if stage.options.teams in splits else splits[0]

        def choice(label: str, name: str, values: Sequence[Any], value: Any, **more: Any) -> Choice:
            return Choice(label, values, lambda: value, partial(self._choose, name), **more)

        seats = self._seats()
        across = self._across = 2 if self.wide else len(seats)
        self.loose, self.picture = len(seats) // across, (2.2, 2.2)
        return [
            *(seats[at : at + across] for at in range(0, len(seats), across)),
            [choice(_("Players"), "players", PLAYERS, players)],
            [choice(_("People"), "people", range(1, players + 1), self._people)],
            [choice(_("Computer"), "opponent", STRENGTHS, self._strength)],
            [choice(_("Teams"), "teams", splits, chosen, spell=partial(names.sides, players))],
            [option(stage, _("Chains"), "chains")],
            [
                Button(_("Host"), self.on_host),
                Button(_("Join"), self.on_join),
                Button(_("More…"), partial(self._turn_page, True)),
            ],
            foot,
        ]

    def _seats(self) -> list[Widget]:
        duel = self.make_setup("any")
        seats: list[Widget] = [
            Seat(duel.character(at), duel.team(at), names.seat(duel, at), partial(self._pick, at))
            for at in range(duel.players)
        ]
        return seats + [Seat("", "", "", self.back) for _empty in range(duel.players, PLAYERS[-1])]

    def _pick(self, seat: int) -> None:
        def picked(character: str) -> None:
            if seat:
                self._picked[seat] = character
            else:
                self.stage.choose("character", character)
            menu.back()

        duel = self.make_setup("any")
        choices = sorted({*self._choices_for(seat), duel.character(seat)})
        menu = CastMenu(self.stage, names.seat(duel, seat), duel.character(seat), choices, picked)
        self.on_open(menu)

    def _turn_page(self, more: bool) -> None:
        self.more = more
        self.stage.arrange()
        self.focus_on(self.widgets[0 if more else -1])

    def back(self) -> None:
        if self.more:
            self._turn_page(False)
        else:
            super().back()

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap = self.card.row * 0.1
        box = box.inflate(0, min(0, box.width * 1.2 * self.loose / self._across - box.height))
        lines = split(box, [1] * self.loose, gap, down=True)
        return [part for line in lines for part in split(line, [1] * self._across, gap)]

    def describe(self, match: Match) -> str:
        return _("First to two rounds · big pops attack")

    def draw_picture(self, box: Rect) -> None:
        if self.more:
            super().draw_picture(box)
