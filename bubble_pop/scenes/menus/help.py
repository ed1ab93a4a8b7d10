"""How to play."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes import prompts
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view import tips
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.help_pictures import Lesson


@dataclass(eq=False)
class Help(Menu):
    shown: Sequence[tips.Tip] = tips.CLASSIC
    on_specials: Action | None = None  # without it there are no buttons, as in an attract loop
    more_controls: dict[str, str] = field(default_factory=prompts.MORE.copy)

    columns = (7.4, 17)

    def arrange(self) -> None:
        self.heading = _("How to play")
        self.picture = (4, 6.8 if self.wide else 10)
        super().arrange()

    def rows(self) -> Rows:
        if not self.on_specials:
            return []
        return [[self.back_button(), Button(_("Specials"), self.on_specials)]]

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        grid = box.move_to(height=box.height - row * 1.5)
        bands = [grid] if self.wide else split(grid, [1, 1], row * 0.1, down=True)
        cells = [c for band in bands for c in split(band, [1] * (4 // len(bands)), row * 0.25)]
        for (draw, words), cell in zip(self.shown, cells, strict=True):
            picture, caption = split(cell, [2.1, 1], row * 0.08, down=True)
            draw(Lesson(art, picture))
            art.pen.paragraph(_(words), caption, row * 0.31)
        self._lines = split(Rect(box.x, grid.bottom, box.width, row * 1.5), [1, 1, 1], down=True)
        if tips.MATCH in self.shown:  # as it is wherever there are points
            combo = _("Pops in a row multiply your points.")
            art.pen.write(combo, self._lines[0], row * 0.33, art.theme.accent)

    def draw(self, blend: float) -> None:
        art = self.stage.art
        for words, line in zip((prompts.PLAY, self.more_controls), self._lines[1:], strict=True):
            art.pen.write(self.stage.prompt(words), line, self.card.row * 0.31, art.theme.soft_ink)
        super().draw(blend)


@dataclass(eq=False)
class Specials(Menu):
    page: prompts.SpecialsPage = prompts.USUAL_SPECIALS

    picture = (5, 6.6)

    def rows(self) -> Rows:
        self.heading = _("Special bubbles")
        return [[self.back_button()]]

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        *lines, foot = split(box, [*[1] * len(self.page.lines), 1.9], down=True)
        for (special, words), line in zip(self.page.lines.items(), lines, strict=True):
            icon, text = split(line, [1, 5.5])
            art.bubble(special, line.height * 0.84).draw(*icon.center)
            art.pen.write(_(words), text, row * 0.34, align=-1)
        art.pen.paragraph(_(self.page.earning), foot, row * 0.31, art.theme.soft_ink)
