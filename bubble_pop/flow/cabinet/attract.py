"""The attract loop: title, how to play, a game played by the computer, high scores."""

from bubble_pop.content.seeds import random_seed
from bubble_pop.flow import match_scenes
from bubble_pop.flow.cabinet.settings_and_coins import Machine
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.modes import MODES
from bubble_pop.language.words import _, joined
from bubble_pop.rules import start
from bubble_pop.rules.modes import cabinet_modes
from bubble_pop.runner.runner import Runner
from bubble_pop.scenes.cabinet.attract_title import AttractTitle
from bubble_pop.scenes.cabinet.high_scores import HighScores
from bubble_pop.scenes.countdown import Countdown
from bubble_pop.scenes.match.caption import Caption
from bubble_pop.scenes.menu import Menu
from bubble_pop.scenes.menus.help import Help
from bubble_pop.scenes.scene import Scene
from bubble_pop.view.hud.classic import Stakes

PAGE_SECONDS, DEMO_SECONDS = 9, 40


class Attract:
    def __init__(self, flow: Flow, machine: Machine) -> None:
        self._flow, self._machine, self._stage = flow, machine, flow.stage
        self._shows = (self._marquee, self._lessons, self.demo, self._scores)
        self._shown = 0
        self._scene: Scene | None = None

    @property
    def showing(self) -> bool:
        return self._flow.stack.scene is self._scene

    def rewind(self) -> None:
        """To the title of the next turn of the loop, each of which shows something else."""
        self._shown += -self._shown % len(self._shows)

    def next(self, backwards: bool = False) -> None:
        turn, index = divmod(self._shown, len(self._shows))
        self._shown += 1
        self.show(self._shows[index](turn), backwards)

    def show(self, scene: Scene, backwards: bool = False) -> None:
        machine, self._scene = self._machine, scene
        scene.countdown = Countdown(DEMO_SECONDS if scene.is_game else PAGE_SECONDS, self.next)
        if isinstance(scene, Menu):
            scene.prompt_line = lambda: joined(machine.invitation(), self._stage.credit_line())
        self._stage.speaker.hushed = not machine.operator.attract_sound
        self._flow.stack.show(scene, backwards=backwards)

    def _marquee(self, turn: int) -> Scene:
        return AttractTitle(self._stage, self._machine.invitation)

    def _lessons(self, turn: int) -> Scene:
        return Help(self._stage)

    def demo(self, turn: int) -> Scene:
        """A real game, which is never saved and sets no record."""
        loop, index = divmod(turn, len(cabinet_modes()))
        mode = MODES[cabinet_modes()[index]]
        offers = mode.offers(random_seed(), self._machine.operator.difficulty)
        match = start(offers[(loop + 1) % len(offers)][1])
        runner = Runner(match, [mode.stand_in(match, player) for player in range(match.players)])
        scene = match_scenes.shown(
            self._stage, runner, Stakes(self._flow.best(match.setup)), self.next
        )
        Caption(scene, lambda: (_("Demo"), self._machine.invitation()))
        return scene

    def _scores(self, turn: int) -> Scene:
        tables = self._machine.credits.books.tables
        key = sorted(tables)[turn % len(tables)] if tables else ""
        return HighScores(self._stage, key, tables.get(key))
