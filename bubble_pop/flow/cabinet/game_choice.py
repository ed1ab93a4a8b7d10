"""The menus that a credit begins with: a mode, one of its offers, and who plays."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bubble_pop.content.seeds import random_seed
from bubble_pop.flow.cabinet.settings_and_coins import Machine
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.modes.posters import poster
from bubble_pop.language.words import N_, _, joined
from bubble_pop.rules.modes import cabinet_modes
from bubble_pop.rules.modes.versus.ladder import LadderSetup
from bubble_pop.rules.modes.versus.line_up import playable, recast
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.cabinet.questions import Pick
from bubble_pop.scenes.countdown import Countdown
from bubble_pop.scenes.menu import Menu
from bubble_pop.scenes.menus.modes import ModeMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.versus.character_choice import CastMenu
from bubble_pop.view import names
from bubble_pop.view.widgets.offer import Offer
from bubble_pop.view.widgets.poster import Poster

TO_CHOOSE = 15  # seconds
M = TypeVar("M", bound=Menu)
Start = Callable[[AnySetup], None]


def timed(menu: M, seconds: int, time_up: Action | None = None) -> M:
    """It chooses for itself, so that the machine never waits; and there is no way back."""
    menu.countdown = countdown = Countdown(seconds, time_up or (lambda: menu.focused.activate()))
    menu.on_back = lambda: None
    menu.prompt_line = lambda: joined(
        _("Time {seconds}", seconds=countdown.seconds_left), menu.stage.credit_line()
    )
    return menu


def _who(duel: AnySetup, seat: int) -> str:
    return names.seat(duel, seat) if duel.people > 1 else _("Who are you?")


class GameChoice:
    def __init__(self, flow: Flow, machine: Machine) -> None:
        self._stage, self._stack, self._machine = flow.stage, flow.stack, machine
        self._menu: Menu | None = None
        self.linking: Callable[[], list[Offer]] = list  # more ways to play Versus

    @property
    def is_open(self) -> bool:
        """Whether one player is choosing, and a second could still join."""
        return self._stack.scene is self._menu

    def _offer(self, menu: Menu, for_two: bool = False) -> None:
        self._menu = None if for_two else menu
        self._stack.show(timed(menu, TO_CHOOSE))
        self._stack.guard(until_hands_off=False)

    def mode(self, go: Start) -> None:
        def posters() -> list[Poster]:
            order = dict.fromkeys([LadderSetup.mode, *cabinet_modes()])
            return [
                poster(name, partial(self._setup, go))
                for name in order
                if not MODES[name].needs_two
            ]

        self._offer(ModeMenu(self._stage, N_("Choose a game"), posters))

    def for_two(self, go: Start, versus: Action) -> None:
        """Against each other, or together. Either side may pick."""

        def posters() -> list[Poster]:
            together = (name for name in cabinet_modes() if MODES[name].needs_two)
            against = poster(
                VersusSetup.mode, lambda name: versus(), blurb=N_("One against the other")
            )
            return [against, *(poster(name, partial(self._setup, go)) for name in together)]

        self._offer(ModeMenu(self._stage, N_("Two players"), posters), for_two=True)

    def _setup(self, go: Start, mode: str) -> None:
        seed, difficulty = random_seed(), self._machine.operator.difficulty

        chosen = MODES[mode]

        def tiles() -> list[Offer]:
            return [
                Offer(label, chosen.offer_look(setup), partial(self.cast, setup, go))
                for label, setup in chosen.offers(seed, difficulty)
            ] + (self.linking() if chosen.offers_online else [])

        first, *others = tiles()
        if others:
            menu = Pick(self._stage, tiles, chosen.usual_offer(difficulty))
            menu.heading_line = partial(names.mode, mode)
            self._offer(menu, chosen.needs_two)
        else:
            first.activate()

    def cast(self, setup: AnySetup, go: Start, *picked: str) -> None:
        """Each person in turn picks a character, once there are any to pick. A crew has its own."""
        stage, seat = self._stage, len(picked)
        unlocked = stage.profile.ladders.value.unlocked
        if not setup.cast or len(unlocked) == 1 or MODES[setup.mode].needs_two:
            go(setup)
        elif seat == setup.people:
            go(recast(setup, dict(enumerate(picked))))
        else:
            choices = playable(unlocked, seat)
            usual = next(one for one in (setup.cast[seat], *choices) if one not in picked)
            menu = CastMenu(stage, "", usual, choices, partial(self.cast, setup, go, *picked))
            menu.heading_line = partial(_who, setup, seat)
            self._offer(menu, for_two=setup.people > 1)
