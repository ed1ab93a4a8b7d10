"""Setting up Versus: the four seats, and on a second page, the rarer settings."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content.seeds import random_seed
from bubble_pop.language.words import _
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus.line_up import teams
from bubble_pop.rules.modes.versus.setup import FRIEND, HANDICAPS, PLAYERS, STRENGTHS, VersusSetup
from bubble_pop.rules.setup import COLOR_COUNTS, AnySetup
from bubble_pop.scenes.buttons import continue_buttons
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.scenes.versus.seat_choice import SeatMenu
from bubble_pop.scenes.versus.seating import Seats
from bubble_pop.scenes.versus_choices import chains_choice, rule_choice, teams_choice
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.explained_choice import ExplainedChoice
from bubble_pop.view.widgets.seats import Seat, seat_boxes
from bubble_pop.view.widgets.tile import Go

SEATS, CHOICES = PLAYERS[-1], 4
CHOICE_HEIGHT = (1.25, 2.05)  # in rows: one under another, and side by side


def _handicap(bubbles: int) -> str:
    if not bubbles:
        return _("None")
    return _("P{player} sends -{count}", player=1 if bubbles > 0 else 2, count=abs(bubbles))


@dataclass(eq=False)
class MoreSettings(SetupMenu):
    seats: Seats

    mode = "versus"
    handicap = 0

    def make_setup(self, seed: str) -> VersusSetup:
        options, seats = self.stage.options, self.seats
        all_people = seats.people == seats.players
        return VersusSetup(
            seed,
            FRIEND if all_people else seats.strength,
            options.colors,
            self.handicap,
            seats.players,
            0 if all_people else seats.people - 1,
            teams(options.teams, seats.players),
            seats.characters,
            options.chains,
            rule=options.rule,
        )

    def choices(self) -> Rows:
        stage = self.stage
        colors = ExplainedChoice(
            _("Bubble colors"),
            _("More colors are harder to match"),
            COLOR_COUNTS,
            stage.options.colors,
            partial(stage.choose, "colors"),
        )
        line = _("Weakens the stronger player's attacks")
        handicap = ExplainedChoice(
            _("Handicap"), line, HANDICAPS, self.handicap, self._set_handicap, _handicap
        )
        return [[colors], [handicap]]

    def _set_handicap(self, bubbles: int) -> None:
        self.handicap = bubbles
        self.stage.arrange()

    def describe(self, match: Match) -> str:
        return _("First to two rounds · big pops attack")

    def back(self) -> None:
        if not self.setup():  # the seats' page has nowhere to say that a seed is wanted
            self.seed.set(random_seed())
        super().back()


@dataclass(eq=False)
class VersusMenu(OpenAirMenu):
    on_start: Callable[[AnySetup], None]
    on_continue: Callable[[str], None]
    on_open: Callable[[Menu], None]

    def __post_init__(self) -> None:
        self.heading = names.mode(VersusSetup.mode)
        self._seats = Seats(self.stage)
        self._more = MoreSettings(self.stage, self.on_start, self.on_continue, self._seats)

    def setup(self) -> VersusSetup:
        return self._more.make_setup(self._more.seed.text)

    @property
    def _across(self) -> int:
        return SEATS if self.wide else 2

    def rows(self) -> Rows:
        duel, across = self.setup(), self._across
        seats: list[Widget] = [Seat(duel, at, partial(self._press, at)) for at in range(SEATS)]
        rows = [seats[at : at + across] for at in range(0, SEATS, across)]
        rows += [[choice] for choice in self._choices()]
        self.loose = len(rows)
        self.first_focus = Go(_("Start game"), lambda: self.on_start(self.setup()))
        small: list[Widget] = [
            self.back_button(),
            Button(_("More…"), partial(self.on_open, self._more)),
            *continue_buttons(self.stage, self.on_continue, VersusSetup.mode),
        ]
        return rows + self.foot_with(small, self.first_focus)

    def _choices(self) -> list[Widget]:
        seats, options = self._seats, self.stage.options
        return [
            rule_choice(options.rule, lambda rule: seats.choose(rule=rule)),
            ExplainedChoice(
                _("Skill"),
                _("How well the computer plays"),
                STRENGTHS,
                seats.strength,
                lambda strength: seats.choose(opponent=strength),
            ),
            teams_choice(seats.players, options.teams, lambda sides: seats.choose(teams=sides)),
            chains_choice(options.chains, lambda on: seats.choose(chains=on)),
        ]

    def _press(self, seat: int) -> None:
        if seat < self._seats.players:
            self.on_open(SeatMenu(self.stage, self._seats, seat))
        else:
            self._seats.choose(players=seat + 1)

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap, wide = self.gap, self.wide
        tall = CHOICE_HEIGHT[wide] * self.card.row * (1 + (self.stage.art.pen.scale - 1) * 0.3)
        tall = tall if wide else CHOICES * tall + gap
        seats, choices = split(box, [box.height - tall - gap, tall], gap, down=True)
        return [
            *seat_boxes(seats, SEATS, self._across, gap),
            *split(choices, [1] * CHOICES, gap if wide else gap / 2, down=not wide),
        ]
