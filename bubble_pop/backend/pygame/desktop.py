"""Puts the back end together. Nothing is opened until the game asks."""

import os
from typing import cast

from bubble_pop.backend.drawing import Images
from bubble_pop.backend.interface import Backend
from bubble_pop.backend.pygame import disk, fonts, images, memory, shapes, system
from bubble_pop.backend.pygame.input import Input
from bubble_pop.backend.pygame.mixer import Mixer
from bubble_pop.backend.pygame.window import Window
from bubble_pop.backend.pygame.work import Work


def backend(cabinet: bool = False) -> Backend:
    if cabinet:  # with no window manager, nothing gives its window the focus
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    memory.economise()
    window, work = Window(), Work()
    own_images = cast(Images, images)  # they take only surfaces, which are all that they give out
    return Backend(
        own_images, shapes, fonts, window, Input(window), Mixer(work), work, disk, system
    )
