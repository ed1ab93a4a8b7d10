"""Matches that give each frame's milliseconds. This file also runs in the page.

They go by the clock, since a browser tells no CPU time. The caller paces them.
"""

import time
from collections.abc import Callable, Iterator

from bubble_pop.app import TICK, App
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.flow import match_scenes
from bubble_pop.flow.flow import Flow
from bubble_pop.rules import Setup, start
from bubble_pop.rules.modes.versus.line_up import USUAL
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.runner import Runner
from bubble_pop.view.hud.classic import Stakes

# As in bench/frames.py, which needs pygame.
FOUR = VersusSetup("bench four", colors=6, players=4, characters=USUAL, chains=True)
TICKS, SETTLE = 900, 120


def _timed(step: Callable[[], object]) -> float:
    began = time.perf_counter()
    step()
    return 1000 * (time.perf_counter() - began)


def four(flow: Flow) -> Iterator[float]:
    """Updating, drawing and handing the draws over, with the hard computer's thinking."""
    app, stage, match = App(flow), flow.stage, start(FOUR)
    seats = [Computer(match, seat, SKILLS["hard"]) for seat in range(FOUR.players)]
    scene = match_scenes.shown(stage, Runner(match, seats), Stakes(), stage.quit)
    flow.stack.show(scene)
    scene.speed = 0
    for _each in range(SETTLE):
        app.frame(TICK)
        stage.backend.work.wait()
    scene.speed = 1

    def frame() -> None:
        app.update(TICK)
        app.draw()
        stage.screen.renderer.present()

    while match.tick < TICKS and not match.over:
        yield _timed(frame)


def alone(flow: Flow, frame: Callable[[float], object]) -> Iterator[float]:
    """All that the page's `frame` does, in a saved run that the computer plays at a human pace."""
    match = start(Setup("bench alone", "normal", 5))
    scene = flow.show_run(flow.stage.profile.begin(match)).scene
    scene.runner.seats[0] = Computer(match, 0, SKILLS["normal"])
    for _each in range(SETTLE):
        frame(TICK)
    while match.tick < TICKS and not match.over:
        yield _timed(lambda: frame(TICK))
