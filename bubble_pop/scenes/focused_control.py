"""Tells whoever listens when the focus has moved, or another screen has opened."""

from collections.abc import Callable

from bubble_pop.scenes.description import Description, describe
from bubble_pop.scenes.scene import Scene


class FocusWatch:
    """It looks once a tick, so no move can go untold, and none is told that is undone at once."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[Description, bool], None]] = []  # True for a new screen
        self._screen: object = None
        self._focus: object = None

    def tick(self, scene: Scene) -> None:
        if not self.listeners:
            return
        screen = scene, scene.describe_heading()
        focus = [(at, w.label, w.cursor) for at, (w, lit) in enumerate(scene.controls()) if lit]
        if (is_new := screen != self._screen) or focus != self._focus:
            self._screen, self._focus, description = screen, focus, describe(scene)
            for listener in self.listeners:
                listener(description, is_new)
