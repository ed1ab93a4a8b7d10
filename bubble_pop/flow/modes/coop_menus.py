"""Which of co-op's screens follows which, on a laptop. A launch does without."""

from functools import partial

from bubble_pop.flow.modes.mode import LaptopFlow
from bubble_pop.rules.modes.coop.crew import crew_of
from bubble_pop.rules.modes.coop.setup import CoopLevel, Team
from bubble_pop.runner.partner import warm_up_team
from bubble_pop.scenes.coop.cards import EndlessCard, LevelCard
from bubble_pop.scenes.coop.launchers import Launchers
from bubble_pop.scenes.coop.levels import CoopMenu
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.versus.seat_choice import SeatMenu
from bubble_pop.storage import coop_levels, coop_progress


class CoopMenus:
    def __init__(self, laptop: LaptopFlow) -> None:
        self._laptop, self._stage, self._stack = laptop, laptop.stage, laptop.stack
        launchers = Launchers(self._stage, self._warm)
        self._warm(launchers.players)

        def open_launcher(at: int) -> None:
            self._stack.push(SeatMenu(self._stage, launchers, at))

        self._shared = self._stage, launchers, open_launcher

    def _warm(self, players: int) -> None:
        """So that no level waits for its computers' tables."""
        self._laptop.warm(warm_up_team(players))

    def levels(self) -> Scene:
        laptop, push = self._laptop, self._stack.push
        return CoopMenu(
            *self._shared,
            on_level=lambda number: push(self.card(coop_levels.level(number))),
            on_play=laptop.play,
            on_continue=laptop.resume,
            on_endless=lambda: push(self.endless()),
            on_host=lambda: laptop.host_game(self._stage.profile.coop.value.reached),
            on_join=laptop.find_game,
            load_online=laptop.load_online,
        )

    def card(self, level: CoopLevel) -> Scene:
        return LevelCard(
            *self._shared, self._laptop.resume_or_play, self._laptop.watch_saved, level
        )

    def endless(self) -> Scene:
        laptop = self._laptop
        return EndlessCard(*self._shared, laptop.play, laptop.watch_saved, laptop.resume)

    def change_players(self, played: Team, following: CoopLevel | None) -> None:
        """After a run: the card of the level to come, or of Endless, with that run's crew."""
        coop_progress.set_crew(self._stage.profile.coop, crew_of(played))
        make = partial(self.card, following) if following else self.endless
        self._stack.show(self.levels(), make())
