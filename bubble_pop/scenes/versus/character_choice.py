"""Choosing a character."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.characters import Portrait, draw_profile

ACROSS = 4


@dataclass(eq=False)
class CastMenu(Menu):
    heading: str = field()  # which takes no default from Menu
    current: str
    unlocked: Collection[str]
    on_pick: Callable[[str], None]

    loose = len(CAST) // ACROSS
    picture = (6.2, 7.6)

    def __post_init__(self) -> None:
        self._shown = self.current
        self.stage.speaker.set_cast(self.unlocked)

    def rows(self) -> Rows:
        faces = [Portrait(one, one in self.unlocked, partial(self.on_pick, one)) for one in CAST]
        self.first_focus = faces[CAST.index(self.current)]
        rows: Rows = [[*faces[at : at + ACROSS]] for at in range(0, len(faces), ACROSS)]
        return rows if self.stage.cabinet else [*rows, [self.back_button()]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap = self.card.row * 0.1
        self._profile, grid, self._note = split(box, [3, 3.2, 0.5], gap, down=True)
        lines = split(grid, [1] * self.loose, gap, down=True)
        return [part for line in lines for part in split(line, [1] * ACROSS, gap)]

    def tick(self) -> None:
        if isinstance(self.focused, Portrait) and self.focused.character != self._shown:
            self._shown = self.focused.character
            self.stage.speaker.play(f"{self._shown}-hello")
            self.stage.repaint()
        super().tick()

    def draw_picture(self, box: Rect) -> None:
        art = self.stage.art
        draw_profile(art, self._shown, self._profile, self.card.row)
        if len(self.unlocked) < len(CAST):
            note = _("Beat a rival on the ladder to unlock it")
            art.pen.write(note, self._note, self.card.row * 0.3, art.theme.soft_ink)
