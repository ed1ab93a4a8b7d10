"""One thing that is added to a match on the screen, such as its controls or its lessons."""

from bubble_pop.scenes.match.hooks import Hooks
from bubble_pop.scenes.match.scene import MatchScene


class Part(Hooks):
    """Making one adds it to the scene. Parts get each input in the order that they were made."""

    def __init__(self, scene: MatchScene) -> None:
        self.scene, self.stage = scene, scene.stage
        scene.parts.append(self)
