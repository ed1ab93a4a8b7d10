"""Hats and launchers. One that is still locked can be looked at, but is not worn."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage.wardrobe import HATS, LAUNCHERS
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Choice
from bubble_pop.words import _, ngettext

PRICES = {"hat": HATS, "launcher": LAUNCHERS}


@dataclass(eq=False)
class Wardrobe(Menu):
    picture = (3, 5.5)

    def __post_init__(self) -> None:
        self.heading = _("Wardrobe")
        self._stars = self.stage.profile.progress.value.stars
        self._shown = {kind: getattr(self.stage.options, kind) for kind in PRICES}

    def rows(self) -> Rows:
        def choice(label: str, kind: str) -> Choice:
            shown = partial(self._shown.get, kind)
            return Choice(label, [*PRICES[kind]], shown, partial(self._try_on, kind), names.outfit)

        return [
            [choice(_("Hat"), "hat")],
            [choice(_("Launcher"), "launcher")],
            [self.back_button()],
        ]

    def _try_on(self, kind: str, name: str) -> None:
        self._shown[kind] = name
        if PRICES[kind][name] <= self._stars:
            self.stage.choose(kind, name)
        self.stage.repaint()

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        pictures.draw_inset(art, box)
        floor, captions = split(box, [box.height - row * 0.7, row * 0.7], down=True)
        left, right = split(floor, [1, 1])
        unit = min(floor.height / 2.8, left.width / 2.4)
        art.mascot("look4", unit, self._shown["hat"]).draw(*left.midbottom)
        pivot = right.centerx, right.bottom - 0.9 * unit
        art.sprite("base", unit).draw(*pivot)
        for part in ("4", "hub"):
            art.launcher_part(part, unit, self._shown["launcher"]).draw(*pivot)
        art.bubble(1, unit * 1.1).draw(*pivot)
        for (kind, name), half, line in zip(
            self._shown.items(), (left, right), split(captions, [1, 1]), strict=True
        ):
            if (price := PRICES[kind][name]) > self._stars:
                art.sprite("prize/lock", unit).draw(
                    half.centerx + unit * 0.7, half.bottom - unit / 3
                )
                words = ngettext("Needs {count} star", "Needs {count} stars", price)
                art.pen.write(words, line, row * 0.34)

    def prompt(self) -> str:
        return ngettext("You have {count} star", "You have {count} stars", self._stars)
