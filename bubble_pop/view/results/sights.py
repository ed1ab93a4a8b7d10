"""Who and what is shown beside the figures: the mascot, a boss, or the field as it ended."""

import math
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.field import Field
from bubble_pop.view import characters, names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field import mascot
from bubble_pop.view.geometry import Place, split
from bubble_pop.view.results.blocks import GAP, Block, Fact, draw_cell, row_of
from bubble_pop.view.widgets.balloon import Balloon
from bubble_pop.view.widgets.results_picture import POSES
from bubble_pop.view.widgets.small_field import FIELD_HEIGHT, draw_on_pane
from bubble_pop.view.widgets.tile import draw_rays

LEFT = 0.66  # rows, for what was still to do
SKY, DUSK = (168, 220, 255), (150, 146, 214)
BUBBLES = 6
SHARE, WIDE_SHARE = 0.46, 0.62  # of its block, for an upright field and a wide one


@dataclass
class Pet(Block):
    mood: str
    family: str = "mascot"

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        self._unit = unit = min(box.height / 2.85, box.width / 2.6, row_of(art) * 2.4)
        # A low alcove shows only the top of the island.
        self._feet = box.centerx, max(box.centery + unit * 0.7, box.top + unit * 2.4)
        self._poses = {pose: art.sprite(f"{self.family}/{pose}", unit) for pose in POSES[self.mood]}

    def draw(self, shown: int, now: float) -> None:
        draw_cell(self.art, self.box, DUSK if self.mood == "slump" else SKY)
        if self.mood == "cheer":
            draw_rays(self.art, self.box.center, min(self.box.size) * 0.75, self.box)
        self._draw_distance(now)
        self.draw_island(self.box)
        self.draw_figure(now)

    def _draw_distance(self, now: float) -> None:
        """Bubbles rise, and other islands float where the alcove is wide."""
        art, box, unit = self.art, self.box, self._unit
        for side, chapter in ((-1, 1), (1, 2)) if box.width > 4.6 * unit else ():
            y = box.centery + unit * (0.15 * side + 0.04 * math.sin(now / 45 + chapter))
            sight = art.sprite(f"map{chapter}/sight1", unit * 0.42)
            sight.draw_within(box.centerx + side * (box.width / 4 + unit * 0.5), y, box)
        for at in range(BUBBLES):
            size = unit * (0.16 + 0.05 * (at % 3))
            risen = (0.2 + at * 0.618 + now / 900) % 1
            x = box.left + box.width * (at + 0.5) / BUBBLES
            y = box.bottom + size - (box.height + 2 * size) * risen
            art.sprite(f"bubble/{1 + at % 5}", size).draw_within(x, y, box)

    def draw_island(self, limits: Rect) -> None:
        x, y = self._feet
        self.art.sprite("map1/island", self._unit).draw_within(x, y - self._unit * 0.1, limits)

    def draw_figure(self, now: float) -> None:
        if self.mood == "cheer":
            pose, hop = mascot.cheering(now)
        elif self.mood == "slump":  # and heaves a sigh
            pose, hop = "slump", 0.03 * math.sin(now / 25)
        else:
            pose, hop = mascot.idle(now, 0)
        self._poses[pose].draw(self._feet[0], self._feet[1] - self._unit * hop)


@dataclass
class Speaker(Block):
    """A boss has the last word."""

    who: str
    won: bool

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        size, character = row_of(art) * 0.36, characters.CHARACTERS[self.who]
        box = box.inflate(-size * 0.6, -size * 0.5)
        if box.width > box.height * 1.25:
            box = box.inflate(min(0, box.height + size * 13 - box.width), 0)
            wide = min(box.height, box.width * 0.44)
            stand, room = split(box, [wide, box.width - wide], size)
        else:
            box = box.inflate(0, min(0, box.width * 1.1 + size * 4.6 - box.height))
            words_tall = min(size * 4.2, box.height * 0.4)
            room, stand = split(box, [words_tall, box.height - words_tall], size * 0.4, down=True)
        self._pet = Pet("cheer" if self.won else "slump", characters.sprites_of(self.who))
        self._pet.place(art, stand)
        words = _(character.won if self.won else character.lost)
        self._balloon = Balloon(art, names.character(self.who), words, room, stand.center, size)

    def draw(self, shown: int, now: float) -> None:
        draw_cell(self.art, self.box, DUSK if self.won else SKY)
        self._pet.draw_island(self.box)
        self._pet.draw_figure(now)
        self._balloon.draw()


@dataclass
class EndedField(Block):
    field: Field
    bystander: Block
    left: Fact | None = None  # what was still to do
    boss: str = ""

    def place(self, art: Art, box: Rect) -> None:
        self.bystander.place(art, self.place_field(art, box))

    def place_field(self, art: Art, box: Rect) -> Rect:
        """At the left, over what was still to do. Returns the room beside it."""
        self.art, row = art, row_of(art)
        tall = box.height - (LEFT + GAP) * row * bool(self.left)
        width = self.field.board.grid.width
        share = WIDE_SHARE if width > FIELD_HEIGHT else SHARE
        unit = max(2, int(min(box.width * share / (width + 0.6), tall / (FIELD_HEIGHT + 0.6))))
        self._frame = box.move_to(width=round((width + 0.6) * unit), height=tall)
        self._place = Place(round(box.x + 0.3 * unit), round(box.y + 0.8 * unit), unit, width)
        self._left = self._frame.move_to(height=LEFT * row).move_to(bottom=box.bottom)
        return box.move_to(width=box.width - self._frame.width - GAP * row).move_to(right=box.right)

    def draw(self, shown: int, now: float) -> None:
        self._draw_field()
        self.bystander.draw(shown, now)
        if self.left:
            self.left.draw(self.art, self._left)

    def _draw_field(self) -> None:
        art, place, field, unit = self.art, self._place, self.field, self._place.unit
        pane = place.box(0, -0.5, place.width, self._frame.height / unit - 0.6)
        draw_cell(art, self._frame, art.theme.ink)
        draw_on_pane(art, field, place, pane, self.boss)
        art.pen.read_together(saying=_("The field as it ended"))
