"""Frame costs. Frames are paced as in the game, because a tight loop flatters by two or three."""

import math
import time
from collections.abc import Callable, Iterator
from typing import Any, cast

import numpy as np

from bubble_pop.app import TICK, App
from bubble_pop.backend.pygame import loop
from bubble_pop.backend.pygame.renderer import Renderer
from bubble_pop.bench import COARSE, Figure, replay, work_time
from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.content import campaign_route
from bubble_pop.flow import match_scenes
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.flow.modes import campaign
from bubble_pop.rules import start
from bubble_pop.rules.grid import CELLS, grid
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.route import BOSS
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.modes.versus.line_up import USUAL
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.partner import Partner, warm_up_team
from bubble_pop.runner.runner import Runner
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.match.title_cards import TitleCards, survey
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage import campaign_levels
from bubble_pop.view.hud import layout
from bubble_pop.view.hud.classic import Stakes

TOGETHER = "co-op, four launchers"
# The goal for each film's median frame, in bare frames.
USUAL_COSTS = {
    "classic": 1.5,
    "versus": 1.5,
    "four": 2,
    "tower": 2,
    "map": 2,
    "expedition": 1.5,
    TOGETHER: 2,
}
CHARMS = 10
BARE_DRAWS = 450
FLOOR_FRAMES = 120
FOUR = VersusSetup("bench four", colors=6, players=4, characters=USUAL, chains=True)
FOUR_TICKS = 900
TOWER, A_STOP = 176, 12  # a level; and ticks for each stop of the map
SETTLE = 120  # ticks for a screen to slide in and let go of the last one's sprites


def _paced(stage: Stage, submit: Callable[[], bool], more: Callable[[], bool]) -> np.ndarray:
    """Milliseconds for each frame that is drawn: up to presenting it, in all, and by the clock."""
    costs, renderer = [], cast(Renderer, stage.screen.renderer)
    due = time.perf_counter()
    while more():
        began, filling = work_time(), renderer.target_seconds
        started = time.perf_counter()
        if submit():
            drawing, before = work_time() - began, time.thread_time()
            renderer.present()  # by CPU time everywhere, since it may wait for vsync
            presenting, took = time.thread_time() - before, time.perf_counter() - started
            costs.append((drawing, renderer.target_seconds - filling, presenting, took))
        due = max(due + TICK, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
    drawn, patched, presented, clock = np.array(costs).T * 1000
    whole = drawn + (np.mean(presented) if COARSE else presented)
    return np.column_stack([np.maximum(0, drawn - patched), whole, clock])


def _floor(stage: Stage, draw: Callable[[], None]) -> np.ndarray:
    frames = iter(range(FLOOR_FRAMES))

    def submit() -> bool:
        draw()
        return True

    return np.asarray(np.median(_paced(stage, submit, lambda: next(frames, None) is not None), 0))


def floors(stage: Stage) -> tuple[float, float]:
    """Submitting 450 draws; and a whole frame of a backdrop and 111 spheres."""
    (place,) = layout.solo(stage.screen.size, stage.screen.point, False).places
    ball = stage.art.bubble(1, place.unit)
    draw = cast(Any, ball.finish()[0]).draw  # pygame's own, with none of the game in between
    boxes = [ball.box(*place.at(*grid(True).centre(cell % CELLS))) for cell in range(BARE_DRAWS)]

    black = stage.backend.images.blank(stage.screen.size, (0, 0, 0, 255))
    backdrop: Any = stage.screen.renderer.texture(black)

    def many() -> None:
        for box in boxes:
            draw(None, box)

    def field() -> None:
        backdrop.draw()
        for box in boxes[:CELLS]:
            draw(None, box)

    return _floor(stage, many)[0], _floor(stage, field)[1]


def _expedition() -> tuple[Replay, int]:
    """One field with ten charms, and how many moves lead up to it."""
    explorer = Explorer(match := Expedition(ExpeditionSetup("bench")), shake=0)
    while not match.over and (
        len(match.pack.charms) <= CHARMS or match.offer or match.stop.kind == BOSS
    ):
        explorer.play()
    before = len(match.moves)
    while not (match.offer or match.over):
        match.tick += match_scenes.FILM_WAIT
        explorer.play()
    return Replay.of(match), before


def _scene(stage: Stage, name: str) -> MatchScene:
    """The four are played live, by the hard computer, so that its thinking is in the frames."""
    if name == "expedition":
        return match_scenes.film(stage, *_expedition())
    if name == TOGETHER:
        match = start(CoopEndlessSetup("bench four", players=4))
        list(warm_up_team(match.players))  # as the menus and the title cards would
        partners = [Partner(match, seat, SKILLS["hard"]) for seat in range(match.players)]
        return match_scenes.shown(stage, Runner(match, partners), Stakes(), stage.quit)
    if name != "four":
        return match_scenes.film(stage, replay(name))
    match = start(FOUR)
    seats = [Computer(match, seat, SKILLS["hard"]) for seat in range(FOUR.players)]
    return match_scenes.shown(stage, Runner(match, seats), Stakes(), stage.quit)


def _settle(flow: Flow) -> None:
    app = App(flow)
    for _ in range(SETTLE):
        app.frame(TICK)
        flow.stage.backend.work.wait()


def settled(flow: Flow, name: str) -> MatchScene:
    flow.stack.show(film := _scene(flow.stage, name))
    film.speed = 0
    _settle(flow)
    film.speed = 1
    return film


def goes_on(film: MatchScene, name: str) -> bool:
    last = FOUR_TICKS if name in ("four", TOGETHER) else math.inf
    return not film.runner.done and film.match.tick < last


def _film(flow: Flow, name: str) -> np.ndarray:
    film, app = settled(flow, name), App(flow)

    def submit() -> bool:
        app.update(TICK)
        return app.draw()

    return _paced(flow.stage, submit, lambda: goes_on(film, name))


def _scrolling(flow: Laptop, name: str) -> np.ndarray:
    """The pan down the tallest tower, or the map from one end of a chapter to the other."""
    app, tower = App(flow), campaign_levels.level(TOWER)
    if name == "map":
        flow.stack.show(world := campaign.world_map(flow))
    else:
        flow.play(tower, cards=[])
    _settle(flow)
    pan, stops = survey(len(tower.rows)), campaign_route.CHAPTERS[0].path
    ticks = iter(range(len(stops) * A_STOP if name == "map" else pan.ticks))
    if isinstance(play := flow.stack.scene, MatchScene):
        play.part(TitleCards).announce([pan])

    def submit() -> bool:
        if name == "map" and world.age % A_STOP == 0:
            world.turn(1 if world.trail.cursor != stops[-1] else -1)
        app.work_ahead()  # the next card's words are part of a walk's cost
        app.update(TICK)
        return app.draw()

    return _paced(flow.stage, submit, lambda: next(ticks, None) is not None)


def frame_figures(flow: Laptop) -> Iterator[Figure]:
    submitting, bare = floors(flow.stage)
    for name, usual in USUAL_COSTS.items():
        costs = _scrolling(flow, name) if name in ("tower", "map") else _film(flow, name)
        (p50, whole_p50, _), (p99, whole_p99, _) = np.percentile(costs, [50, 99], axis=0).tolist()
        yield Figure(f"{name}: Python p50", p50, "ms", submitting)  # too noisy for a goal
        yield Figure(f"{name}: Python p99", p99, "ms", submitting)
        yield Figure(f"{name}: whole frame p50", whole_p50, "ms", bare, usual)
        yield Figure(f"{name}: whole frame p99", whole_p99, "ms", bare, 3)
        yield Figure(f"{name}: worst frame", costs[:, 1].max(), "ms", most=1000 / TICKS_A_SECOND)
        # CPU time cannot see a GPU that is too slow. Waiting for vsync may take a whole frame.
        late = float(np.mean(costs[:, 2] > 1.5 * 1000 * TICK))
        yield Figure(f"{name}: late frames", 100 * late, "%", most=1)


def _share_of_a_core(app: App, seconds: float) -> float:
    began, used = time.perf_counter(), time.process_time()
    for _ in loop.frames(app):
        if time.perf_counter() - began > seconds:
            break
    return 100 * (time.process_time() - used) / (time.perf_counter() - began)


def load_figures(flow: Flow) -> Iterator[Figure]:
    """The whole process, sound and saving too, while the computer plays at a human pace."""
    app, match = App(flow), start(replay("classic").setup)
    scene = flow.show_run(flow.stage.profile.begin(match)).scene
    scene.runner.seats[0] = Computer(match, 0, SKILLS["normal"])
    _share_of_a_core(app, 2)
    yield Figure("playing", _share_of_a_core(app, 10), "% of a core")
    scene.interrupt()
    _share_of_a_core(app, 2)
    yield Figure("paused", _share_of_a_core(app, 3), "% of a core", most=1)
