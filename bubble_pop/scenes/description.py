"""What is on a screen, as plain data. Its words come from a draw, so they are those shown."""

from functools import partial
from typing import NamedTuple

from bubble_pop.scenes.scene import Scene
from bubble_pop.view.drawing.text import without
from bubble_pop.view.widgets.basic import Control


class Description(NamedTuple):
    heading: str
    lines: list[str]  # in the order that they are drawn
    controls: list[Control]
    notice: str

    @property
    def focused(self) -> Control | None:
        return next((control for control in self.controls if control.focused), None)


def describe(scene: Scene) -> Description:
    """Between frames, of the scene on top."""
    stage, heading, controls = scene.stage, scene.describe_heading(), []
    stage.dirty |= scene.moving  # which a scene stops saying once it has drawn, even out of sight
    lines = stage.screen.words_of(scene.draw_whole)
    for at, (widget, focused) in enumerate(scene.controls()):
        own = stage.screen.words_of(partial(widget.draw, stage.art, focused))
        lines = without(lines, own)
        parts = widget.describe(without(own, [widget.label]), focused)
        controls += [part._replace(widget=at) for part in parts]
    return Description(heading, without(lines, [heading]), controls, stage.notices.showing)
