"""What the parts of an expedition share."""

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.scenes.match.part import Part
from bubble_pop.view.hud.expedition.hud import ExpeditionHud


def is_a_shot(item: Input) -> bool:
    pointed = isinstance(item, Pointer) and item.phase == inputs.PRESS
    return pointed or inputs.pressed(item) == inputs.FIRE


class ExpeditionPart(Part):
    """Each fight has a new HUD, and a replay that is wound has a new match."""

    @property
    def hud(self) -> ExpeditionHud:
        assert isinstance(self.scene.hud, ExpeditionHud)
        return self.scene.hud

    @property
    def match(self) -> Expedition:
        return self.hud.match
