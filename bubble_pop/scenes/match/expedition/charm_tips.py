"""Pointing at a charm in the tray says what it does, and fires nothing."""

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.language.words import _
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.scenes.match.expedition.part import ExpeditionPart
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.expedition import charm_tray
from bubble_pop.view.widgets.plaque import inside

WIDTH, HEIGHT = 7.4, 2.4  # diameters


class CharmTips(ExpeditionPart):
    _key = ""

    def load(self) -> None:
        self._key = ""

    def handle(self, item: Input) -> bool:
        """A finger that is aiming may pass over the tray, so only its press counts."""
        if not isinstance(item, Pointer):
            self._key = ""
        elif item.phase == inputs.PRESS or item.device == inputs.MOUSE:
            boxes = self.hud.tray.boxes.items()
            self._key = next((key for key, box in boxes if box.collidepoint(item.x, item.y)), "")
            return bool(self._key) and item.phase == inputs.PRESS
        return False

    def draw(self) -> None:
        if not self._key or self.scene.held:
            return
        art, unit = self.stage.art, self.scene.layout.places[0].unit
        card = Rect(0, self.hud.boxes.charms.bottom + 0.1 * unit, WIDTH * unit, HEIGHT * unit)
        left = self.hud.tray.boxes[self._key].centerx - card.width // 2
        card.x = max(0, min(art.screen.size[0] - card.width, left))
        art.draw_plaque(card, unit)
        name, line = split(inside(card), [1, 1.9], down=True)
        art.pen.write(charm_tray.name(self._key), name, name.height * 0.85, GOLD)
        art.pen.paragraph(_(EVERY_CHARM[self._key].line), line, unit * 0.44, WHITE)
