"""The charms that are held, as large as their box allows, with the uses that some have left."""

import math

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.expedition.faces import charm_sprite

FEW_USES = 9  # more than any that is worth counting


def name(key: str) -> str:
    return _(EVERY_CHARM[key].name)


class CharmTray:
    def __init__(self, art: Art, box: Rect, keys: tuple[str, ...]) -> None:
        def side(rows: int) -> float:
            return min(box.height / rows, box.width / math.ceil(len(keys) / rows))

        self._art, self.keys = art, keys
        rows = max(range(1, len(keys) + 1), key=side)
        pitch, across = side(rows), math.ceil(len(keys) / rows)
        left, top = box.centerx - across * pitch / 2, box.centery - rows * pitch / 2
        self.boxes = {
            key: Rect(left + at % across * pitch, top + at // across * pitch, pitch, pitch)
            for at, key in enumerate(keys)
        }
        self._lit = {key: art.sprite(charm_sprite(key), pitch * 0.94) for key in keys}
        counted = (key for key in keys if EVERY_CHARM[key].uses <= FEW_USES)
        self._spent = {key: art.greyed(charm_sprite(key), pitch * 0.94) for key in counted}
        self._digits = art.pen.digits(round(pitch * 0.46))

    def draw(self, acted: tuple[str, ...]) -> None:
        for key, box in self.boxes.items():
            if key not in self._spent:
                self._lit[key].draw(*box.center)
                self._art.pen.read_together(saying=name(key))
                continue
            uses = EVERY_CHARM[key].uses - acted.count(key)
            if uses:
                self._lit[key].draw(*box.center)
            else:
                self._spent[key].draw_faded(*box.center, 0.55)
            self._digits.draw(str(uses), box.right - 0.2 * box.width, box.bottom - 0.28 * box.width)
            left = ngettext("{count} use left", "{count} uses left", uses)
            self._art.pen.read_together(str(uses), saying=joined(name(key), left))
