"""Saves real frames from whatever SDL draws with here: `frames FOLDER WxH [PIXELS_A_POINT]`.

The last argument makes the software renderer lay out as a dense screen does.
"""

import json
import sys
import tempfile
from pathlib import Path

import driver
import filmstrips
import pygame
import tour
import tour_campaign

from bubble_pop.backend.input_events import WindowEvent
from bubble_pop.backend.pygame import desktop, sdl
from bubble_pop.cli.arguments import size
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.view.drawing.screen import Screen


def laptop(flow):
    yield "title"
    flow.options()
    driver.wait(flow, 4)
    yield "slide"
    play = filmstrips.before_big_drop(flow)
    yield "resting"
    drop = filmstrips.big_drop(flow)
    for _ in range(9):
        next(drop)
    yield "drop"
    whole = flow.stage.screen.window.size
    for window in ((500, 400), whole):  # on which Direct3D loses what its textures hold
        flow.stage.screen.window.size = window
        settle(flow)
    yield "resized"
    play.interrupt()
    driver.wait(flow)
    yield "pause"
    play = driver.playing(flow, VersusSetup("tulip", "friend"))
    driver.fire(play, 200)
    driver.wait(flow, 40)
    yield "versus"
    flow.go_home()
    driver.wait(flow, 4)
    yield "slide-back"


def cabinet(flow):
    flow.machine.configure("rotation", 90)
    driver.playing(flow, tour_campaign.SHOWCASE)
    yield "rotated"


def pretend(point):
    measure = Screen.measure

    def dense(screen, *again):
        changed = measure(screen, *again)
        screen.point = point
        return changed

    Screen.measure = dense


def settle(flow):
    """A real window learns its size and its scale from the system."""
    for _ in range(10):
        flow.stack.draw(0)
        flow.stage.screen.renderer.present()
        pygame.time.wait(10)
        flow.stack.resized(again=WindowEvent.TEXTURES_LOST in [*flow.stage.backend.input.events()])


def main(folder, window, point=None):
    if point:
        pretend(float(point))
    with tempfile.TemporaryDirectory() as data:
        flows = tour.flows(desktop.backend(), Path(data), size(window), music=0, effects=0)
        for flow, scenes in zip(flows, (laptop, cabinet), strict=True):
            settle(flow)
            for name in scenes(flow):
                flow.stack.draw(0)
                flow.stage.screen.renderer.present()
                flow.stack.draw(0)  # the second comes from whatever is cached
                pygame.image.save(
                    picture := flow.stage.screen.renderer.surface(), Path(folder, f"{name}.png")
                )
            facts = {"renderer": sdl.renderer_name(), "driver": pygame.display.get_driver()}
            facts |= {"pixels": picture.size, "point": flow.stage.screen.point}
    print(json.dumps(facts))


if __name__ == "__main__":
    main(*sys.argv[1:])
