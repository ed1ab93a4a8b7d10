"""Hats and launchers. Any can be looked at, and a press wears one that is unlocked."""

from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content.wardrobe import HATS, LAUNCHERS
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Press
from bubble_pop.language.words import _, ngettext
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Choice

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
            [self.back_button(), Button(_("Wear"), self._wear, enabled=lambda: bool(self._new()))],
        ]

    def _try_on(self, kind: str, name: str) -> None:
        self._shown[kind] = name
        self.stage.repaint()

    def _new(self) -> list[str]:
        """The kinds of which what is shown can be worn, and is not yet."""
        return [
            kind
            for kind, name in self._shown.items()
            if PRICES[kind][name] <= self._stars and name != getattr(self.stage.options, kind)
        ]

    def _wear(self, only: str = "") -> None:
        for kind in self._new():
            if only in ("", kind):
                self.stage.choose(kind, self._shown[kind])

    def press(self, press: Press) -> None:
        """One switch has only its press to look further with, so it wears by the button."""
        kind = dict(zip(self.widgets, PRICES, strict=False)).get(self.focused)
        if kind and not self.stage.options.has_switch and press.action in inputs.ACCEPTING:
            self.stage.speaker.play("select")
            self._wear(kind)
        else:
            super().press(press)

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
            elif name == getattr(self.stage.options, kind):
                words = _("Worn")
            else:
                continue
            art.pen.write(words, line, row * 0.34)
            art.pen.read_together(words, saying=f"{names.outfit(name)}: {words}")

    def prompt(self) -> str:
        return ngettext("You have {count} star", "You have {count} stars", self._stars)
