"""A replay, with pause, speed and stepping."""

from functools import partial

from pygame import Rect

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.rules.commands import FIRE
from bubble_pop.rules.replay import LONGEST_WAIT, Playback, Replay
from bubble_pop.scenes import launch
from bubble_pop.scenes.game import LINGER, Game
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.stage import Stage
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button, Choice

SPEEDS = (0.5, 1, 2, 4)
TURN_SPEED = 0.12  # of what is left, each tick
LOOK_AHEAD = 40  # moves


class Watch(Game):
    longest_wait = LONGEST_WAIT

    def __init__(self, stage: Stage, replay: Replay, name: str | None = None) -> None:
        self.playback = Playback(replay)
        self.name = name  # on the shelf, if it is the player's own
        self.best = stage.best(replay.setup)
        super().__init__(stage, self.playback.match, self.best)
        self.speed: float = 1
        self.paused = False
        self._owed = 0.0
        self._done_for = 0
        self._aims = [0.0] * len(self.views)

    def aim(self, player: int, blend: float) -> float:
        return self._aims[player]

    @property
    def in_play(self) -> bool:
        return not self.paused

    def _next_aim(self, player: int) -> float:
        at = self.playback.position
        for _, command in self.playback.replay.moves[at : at + LOOK_AHEAD]:
            if (command.verb, command.player) == (FIRE, player):
                return command.aim
        return self._aims[player]

    def caption(self) -> str:
        pace = "paused" if self.paused else f"{self.speed:g}×"
        return f"Replay · {self.playback.position} of {len(self.playback.replay.moves)} · {pace}"

    def make_buttons(self) -> list[tuple[Button, Rect]]:
        keys = (
            Button("Step", partial(self.step, -1), icon="earlier"),
            Button("Play" if self.paused else "Pause", self.toggle, main=True),
            Button("Step", partial(self.step, 1), icon="later"),
        )
        menu = Button("Menu", self.open_menu, icon="menu")
        return [(menu, self.layout.pause), *zip(keys, self.layout.keys, strict=False)]

    def open_menu(self) -> None:
        self.stage.push(WatchMenu(self.stage, self))

    def toggle(self) -> None:
        self.paused = not self.paused
        self.stage.arrange()

    def step(self, way: int) -> None:
        self.paused = True
        self.seek(self.playback.position + way)

    def seek(self, position: int) -> None:
        self.playback.skip_to(max(0, position))
        self.load(self.playback.match, self.best)
        self._aims = [self._next_aim(player) for player in range(len(self.views))]
        self._done_for = 0
        self.stage.arrange()

    def handle(self, item: Input) -> None:
        if isinstance(item, Pointer):
            self.press_button(item)
        elif isinstance(item, Press) and item.down:
            if item.action in (inputs.LEFT, inputs.RIGHT):
                self.step(1 if item.action == inputs.RIGHT else -1)
            elif item.action in (inputs.FIRE, inputs.PAUSE):
                self.toggle()
            elif item.action == inputs.UP and not item.repeat:
                self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
            elif item.action in (inputs.DOWN, inputs.BACK, inputs.START):
                self.open_menu()

    def tick(self) -> None:
        self._owed += self.speed * (not self.paused)
        while self._owed >= 1:
            self._owed -= 1
            self._advance()
        if self._done_for >= LINGER:
            self._done_for = 0
            self.finished()

    def finished(self) -> None:
        self.paused = True
        self.open_menu()

    def _advance(self) -> None:
        super().tick()
        playback, before = self.playback, self.match.tick
        while not playback.done and self.match.tick == before:  # a move takes no time
            position = playback.position
            self.react(playback.step(self.longest_wait))
            if playback.position > position and (made := self.match.moves[-1].command).verb == FIRE:
                self._aims[made.player] = made.aim
        self._done_for += playback.done
        for player, aim in enumerate(self._aims):
            if self.match.ready(player):
                gap = self._next_aim(player) - aim
                self._aims[player] += gap if abs(gap) < 1 else gap * TURN_SPEED

    @property
    def moving(self) -> bool:
        return not self.paused and super().moving

    def draw(self, blend: float) -> None:
        super().draw(min(0.99, self._owed + blend * self.speed) * (not self.paused))


class Film(Watch):
    """A replay that looks like play, with the long thinks cut, and quits at its end."""

    longest_wait = 36

    def caption(self) -> str:
        return ""

    def make_buttons(self) -> list[tuple[Button, Rect]]:
        return self.play_buttons(lambda: None, lambda: None, lambda _: None)

    def finished(self) -> None:
        self.stage.quit()


class WatchMenu(Menu):
    heading = "Replay"
    picture = (1.1, 1.1)

    def __init__(self, stage: Stage, watch: Watch) -> None:
        super().__init__(stage)
        self.watch = watch
        self._unfinished = bool(watch.name) and not watch.playback.replay.play().over

    def rows(self) -> Rows:
        stage, watch = self.stage, self.watch
        setup = watch.match.setup
        set_speed = partial(setattr, watch, "speed")
        rows: Rows = [
            [Button("Watch again" if watch.playback.done else "Keep watching", self._watch)],
            [Choice("Speed", SPEEDS, lambda: watch.speed, set_speed, "{:g}×".format)],
            [Button("Try this seed", lambda: launch.play(stage, setup))],
            [Button("Close replay", self.close)],
        ]
        if watch.name and self._unfinished:
            rows.insert(2, [Button("Continue this run", partial(launch.resume, stage, watch.name))])
        return rows

    def _watch(self) -> None:
        self.watch.paused = False
        if self.watch.playback.done:
            self.watch.seek(0)
        self.stage.pop()

    def close(self) -> None:
        self.stage.pop()
        self.stage.pop()

    def draw_picture(self, box: Rect) -> None:
        art, setup = self.stage.art, self.watch.match.setup
        lines = (f"{setup.mode.title()} · {setup.label}", f"Seed: {setup.seed}")
        for words, line in zip(lines, split(box, [1, 1], down=True), strict=True):
            art.pen.write(words, line, line.height * 0.7, art.theme.soft_ink)
