"""Who and what is shown beside the figures: the mascot, a boss, or the field as it ended."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.field import Field
from bubble_pop.rules.goals.boss_attacks import middle_of
from bubble_pop.rules.grid import DANGER_Y, WIDTH
from bubble_pop.rules.specials import BOSS
from bubble_pop.view import characters, names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import NIGHT
from bubble_pop.view.field import mascot
from bubble_pop.view.geometry import Place, split
from bubble_pop.view.results.blocks import Block, Fact
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.balloon import Balloon
from bubble_pop.view.widgets.menu_layout import row_height
from bubble_pop.view.widgets.results_picture import POSES

FIELD_HEIGHT = DANGER_Y + 1.7  # in diameters: with the beam, and a bubble over the line


def _row(art: Art) -> int:
    return row_height(art.screen.size, art.screen.point)


@dataclass
class Pet(Block):
    mood: str
    family: str = "mascot"

    def place(self, art: Art, box: Rect) -> None:
        self._unit = unit = min(box.height / 2.55, box.width / 2.2, _row(art) * 2.2)
        self._feet = box.centerx, min(box.bottom, box.centery + unit * 1.2)
        self._poses = {pose: art.sprite(f"{self.family}/{pose}", unit) for pose in POSES[self.mood]}

    def draw(self, shown: int, now: float) -> None:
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
        size, character = _row(art) * 0.36, characters.CHARACTERS[self.who]
        if box.width > box.height * 1.25:
            stand, room = split(box, [min(box.height, box.width * 0.42), box.width * 0.55], size)
        else:
            box = box.inflate(0, min(0, box.width * 1.3 - box.height))
            room, stand = split(box, [1, 1.6], size * 0.6, down=True)
        self._pet = Pet("cheer" if self.won else "slump", characters.sprites_of(self.who))
        self._pet.place(art, stand)
        words = _(character.won if self.won else character.lost)
        self._balloon = Balloon(art, names.character(self.who), words, room, stand.center, size)

    def draw(self, shown: int, now: float) -> None:
        self._pet.draw(shown, now)
        self._balloon.draw()


class Left(NamedTuple):
    """What was still to do."""

    fact: Fact
    sprite: str


@dataclass
class EndedField(Block):
    field: Field
    bystander: Block
    left: Left | None = None
    boss: str = ""

    def place(self, art: Art, box: Rect) -> None:
        self.art, row = art, _row(art)
        unit = max(2, int(min(box.width * 0.56 / (WIDTH + 0.6), box.height / (FIELD_HEIGHT + 0.6))))
        wide = (WIDTH + 0.6) * unit
        beside = min(box.width - wide - row * 0.2, row * 4.2)
        x = box.centerx - (wide + row * 0.2 + beside) / 2
        top = box.centery - FIELD_HEIGHT * unit / 2
        self._place = Place(round(x + 0.3 * unit), round(top + 0.5 * unit), unit)
        self._frame = self._place.box(-0.3, -0.8, WIDTH + 0.6, FIELD_HEIGHT + 0.6)
        side = self._frame.move_to(x=self._frame.right + row * 0.2, width=beside)
        tall = min(row * 1.25, side.height * 0.4) if self.left else 0
        self._left = Rect(0, 0, min(beside, row * 3.4), tall).move_to(midbottom=side.midbottom)
        self.bystander.place(art, side.move_to(height=side.height - tall * 1.08))

    def draw(self, shown: int, now: float) -> None:
        self._draw_field()
        self.bystander.draw(shown, now)
        if self.left:
            box, (fact, sprite) = self._left, self.left
            icon = box.height * 0.8 * (box.width > box.height * 2.3)  # where the words have room
            fact.draw(self.art, box.move_to(width=box.width - icon * 0.9, right=box.right))
            if icon:
                self.art.sprite(sprite, icon).draw(box.x + icon * 0.45, box.centery)

    def _draw_field(self) -> None:
        art, place, field, unit = self.art, self._place, self.field, self._place.unit
        pane = place.box(0, -0.5, WIDTH, FIELD_HEIGHT)
        art.draw_rounded(self._frame, art.theme.ink, unit * 0.5)
        art.screen.fill(pane, NIGHT if art.contrast else art.theme.pane[:3])
        ceiling = field.board.grid.centre(0, field.descents)[1] - 1
        shutter, lowered = art.sprite("shutter", unit), place.box(0, -0.5, WIDTH, ceiling + 0.5)
        for at in range(field.descents + 1 if field.descents else 0):
            shutter.draw_within(lowered.x, lowered.y + at * shutter.height, lowered)
        art.sprite("ceiling", unit).draw(*place.at(0, ceiling))
        line = art.dashes(pane.width, round(unit * 0.16), 14, art.theme.danger)
        line.draw(*place.at(WIDTH / 2, DANGER_Y))
        for x, y, color in map(field.bubble, field.board.cells.nonzero()[0].tolist()):
            if color != BOSS:
                art.hanging(color, unit).draw_within(*place.at(x, y), pane)
        if self.boss and (middle := middle_of(field.board)) is not None:
            pictures.draw_boss(art, self.boss, unit, *place.at(*field.bubble(middle)[:2]))
        art.pen.read_together(saying=_("The field as it ended"))
