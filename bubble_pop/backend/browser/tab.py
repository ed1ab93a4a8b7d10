"""Puts the back end together."""

from typing import Any, cast

from bubble_pop.backend.browser import images, shapes
from bubble_pop.backend.browser.disk import Disk
from bubble_pop.backend.browser.fonts import Fonts
from bubble_pop.backend.browser.input import Input
from bubble_pop.backend.browser.mixer import Mixer
from bubble_pop.backend.browser.renderer import Renderer
from bubble_pop.backend.browser.system import System
from bubble_pop.backend.browser.window import Window
from bubble_pop.backend.browser.work import Work
from bubble_pop.backend.drawing import Images
from bubble_pop.backend.interface import Backend


def backend(page: Any) -> Backend:
    renderer = Renderer(page)
    return Backend(
        cast(Images, images),  # they take only recipes, which are all that they give out
        shapes,
        Fonts(page),
        Window(page, renderer),
        Input(page),
        Mixer(page),
        Work(renderer),
        Disk(page),
        System(page),
    )
