"""Choosing a character."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.characters import Portrait, draw_profile
from bubble_pop.view.widgets.seats import seat_boxes

ACROSS = 4


@dataclass(eq=False)
class CastMenu(OpenAirMenu):
    heading: str = field()  # which takes no default from Menu
    current: str
    unlocked: Collection[str]
    on_pick: Callable[[str], None]

    loose = len(CAST) // ACROSS
    attacks = True  # whether the characters' matter

    def __post_init__(self) -> None:
        self._shown = self.current
        self.stage.speaker.set_cast(self.unlocked)

    def rows(self) -> Rows:
        faces = [Portrait(one, one in self.unlocked, partial(self.on_pick, one)) for one in CAST]
        self.first_focus = faces[CAST.index(self.current)]
        rows: Rows = [[*faces[at : at + ACROSS]] for at in range(0, len(faces), ACROSS)]
        return rows if self.stage.cabinet else [*rows, [self.back_button()]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap, note = self.gap, round(self.card.row * 0.5)
        if len(self.unlocked) < len(CAST):
            box = box.move_to(height=box.height - note - gap)
        if self.wide:
            box = box.inflate(0, min(0, box.width * 0.5 - box.height))
            self._profile, grid = split(box, [1, 1.7], gap)
        else:
            tall = min(box.height * 0.55, box.width * 0.58)
            self._profile, grid = split(box, [box.height - tall, tall], gap, down=True)
        self._note = box.move_to(height=note, y=box.bottom + gap)
        return seat_boxes(grid, len(CAST), ACROSS, gap)

    def tick(self) -> None:
        if isinstance(self.focused, Portrait) and self.focused.character != self._shown:
            self._shown = self.focused.character
            self.stage.speaker.play(f"{self._shown}-hello")
            self.stage.repaint()
        super().tick()

    def draw_picture(self, box: Rect) -> None:
        art = self.stage.art
        draw_profile(art, self._shown, self._profile, self.card.row, attacks=self.attacks)
        if len(self.unlocked) < len(CAST):
            pictures.draw_pill(art, _("Beat a rival on the ladder to unlock it"), self._note)
