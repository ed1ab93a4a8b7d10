"""Saves real frames from whatever SDL draws with here: `frames FOLDER WxH [PIXELS_A_POINT]`.

The last argument makes the software renderer lay out as a dense screen does.
"""

import json
import sys
import tempfile
from pathlib import Path

import pygame
import tour

from bubble_pop import sdl
from bubble_pop.app import RESETS
from bubble_pop.cli.arguments import size
from bubble_pop.rules.modes.versus import Duel
from bubble_pop.scenes.options import OptionsMenu
from bubble_pop.storage.profile import Profile
from bubble_pop.view.gfx.screen import Screen


def laptop(stage):
    yield "title"
    stage.push(OptionsMenu(stage))
    tour.wait(stage, 4)
    yield "slide"
    play = tour.before_big_drop(stage)
    yield "resting"
    drop = tour.big_drop(stage)
    for _ in range(9):
        next(drop)
    yield "drop"
    whole = stage.screen.window.size
    for window in ((500, 400), whole):  # on which Direct3D loses what its textures hold
        stage.screen.window.size = window
        settle(stage)
    yield "resized"
    play.pause()
    tour.wait(stage)
    yield "pause"
    play = tour.playing(stage, Duel("tulip", "friend"))
    tour.fire(play, 200)
    tour.wait(stage, 40)
    yield "versus"
    stage.go_home()
    tour.wait(stage, 4)
    yield "slide-back"


def cabinet(stage):
    stage.configure("rotation", 90)
    tour.playing(stage, tour.SHOWCASE)
    yield "rotated"


def pretend(point):
    measure = Screen.measure

    def dense(screen, *again):
        changed = measure(screen, *again)
        screen.point = point
        return changed

    Screen.measure = dense


def settle(stage):
    """A real window learns its size and its scale from the system."""
    for _ in range(10):
        stage.draw(0)
        stage.screen.present()
        pygame.time.wait(10)
        stage.resized(again=any(event.type in RESETS for event in pygame.event.get()))


def main(folder, window, point=None):
    if point:
        pretend(float(point))
    with tempfile.TemporaryDirectory() as data:
        stages = tour.stages(Profile(Path(data)), size(window), music=0, effects=0)
        for stage, scenes in zip(stages, (laptop, cabinet), strict=True):
            settle(stage)
            for name in scenes(stage):
                stage.draw(0)
                stage.screen.present()
                stage.draw(0)  # the second comes from whatever is cached
                pygame.image.save(picture := stage.screen.capture(), Path(folder, f"{name}.png"))
            facts = {"renderer": sdl.renderer_name(), "driver": pygame.display.get_driver()}
            facts |= {"pixels": picture.size, "point": stage.screen.point}
    print(json.dumps(facts))


if __name__ == "__main__":
    main(*sys.argv[1:])
