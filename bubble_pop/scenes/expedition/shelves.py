"""Cabinets of charms: those that a run holds, with its bag, and the whole collection."""

import math
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, ngettext
from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.pack import KINDS, Pack
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.card import Chip, at_most
from bubble_pop.view.expedition.exhibit import Exhibit
from bubble_pop.view.expedition.purse import draw_purse
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.menu_layout import MenuLayout

# In rows.
SHELF, FRAME, LARGEST = 0.1, 0.18, 1.9
CARD_ABOVE, CARD_BESIDE = (2.7, 5.0), (4.2, 6.0)  # its least and its most


class Shelves(OpenAirMenu):
    """The one that has the focus is on a large card."""

    hides_game = True
    veiled = False
    _on_card = 0  # which stays while Back has the focus

    def groups(self) -> list[list[Exhibit]]:
        """Each begins a shelf."""
        raise NotImplementedError

    def rows(self) -> Rows:
        groups, foot = self.groups(), [self.back_button()]
        self._exhibits = [one for group in groups for one in group]
        self.card = self.frame([[*foot]])
        across = self._place(self.room(), [len(group) for group in groups])
        shelves: Rows = [
            [*group[at : at + across]] for group in groups for at in range(0, len(group), across)
        ]
        self.loose = len(shelves)
        lines = split(self._inside, [1] * len(shelves), down=True)
        thick = SHELF * self.card.row
        self._shelves = [line.move_to(height=thick, bottom=line.bottom) for line in lines]
        self._boxes: list[Rect] = []
        for line, shelf in zip(lines, shelves, strict=True):
            wide = min(line.width / across, LARGEST * self.card.row) * len(shelf)
            room = at_most(line.move_to(height=line.height - thick), wide, line.height)
            self._boxes += split(room, [1] * len(shelf), 1)
        return [*shelves, [*foot]]

    def room(self) -> Rect:
        return self.card.picture

    def _place(self, room: Rect, counts: list[int]) -> int:
        """Gives how many stand on a shelf: as many as leave them largest."""
        row, gap = self.card.row, self.gap
        least, most = (side * row for side in (CARD_BESIDE if self.wide else CARD_ABOVE))
        rim = 2 * FRAME * row
        width = room.width - rim - (least + gap) * self.wide
        height = room.height - rim - (least + gap) * (not self.wide)

        def shelves(across: int) -> int:
            return sum(math.ceil(count / across) for count in counts)

        def size(across: int) -> float:
            return min(LARGEST * row, width / across - 1, height / shelves(across) - SHELF * row)

        across = max(range(12, 3, -1), key=size)
        tall = shelves(across) * (size(across) * 1.12 + SHELF * row) + rim
        if self.wide:
            wide = min(most, room.width - gap - rim - across * (size(across) + 1))
            room = at_most(room, room.width, max(tall, 6.5 * row))
            self._cabinet, self._card = split(room, [room.width - gap - wide, wide], gap)
        else:
            tall = min(max(tall, room.height - gap - most), height + rim)
            self._card, self._cabinet = split(room, [room.height - gap - tall, tall], gap, True)
        self._inside = self._cabinet.inflate(-rim, -rim)
        return across

    def lay_out(self, rows: int) -> MenuLayout:
        return self.card

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return self._boxes

    def focus_on(self, widget: Widget) -> None:
        super().focus_on(widget)
        if isinstance(widget, Exhibit):
            self._on_card = self._exhibits.index(widget)

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        art.draw_tile(self._cabinet, "violet", row * 0.8)
        art.draw_rounded(self._inside.inflate(row * 0.1, row * 0.1), art.theme.ink, row * 0.2)
        for shelf in self._shelves:
            art.draw_tile(shelf, "gold", shelf.height)

    def draw(self, blend: float) -> None:
        self._exhibits[self._on_card].draw_card(self.stage.art, self._card, self.card.row)
        super().draw(blend)


@dataclass(eq=False)
class PackPage(Shelves):
    pack: Pack

    def groups(self) -> list[list[Exhibit]]:
        self.heading, pack = _("Charms and bag"), self.pack
        bag = [
            Exhibit(faces.special(kind, pack), count=pack.bag.count(kind))
            for kind in KINDS
            if kind in pack.bag
        ]
        return [[Exhibit(faces.charm(key)) for key in pack.charms], bag]

    def room(self) -> Rect:
        box, tall = self.card.picture, 0.62 * self.card.row
        self._purse, room = split(box, [tall, box.height - tall], self.gap * 0.6, down=True)
        return room

    def draw_picture(self, box: Rect) -> None:
        super().draw_picture(box)
        draw_purse(self.stage.art, self.pack, self._purse)


class Collection(Shelves):
    def groups(self) -> list[list[Exhibit]]:
        self.heading = _("Collection")
        return [[*map(self._exhibit, CHARMS)]]

    def _exhibit(self, key: str) -> Exhibit:
        journal, face = self.stage.profile.expeditions.value, faces.charm(key)
        if stops := journal.stops_to_unlock(key):
            words = ngettext("Unlocks in {count} stop", "Unlocks in {count} stops", stops)
            return Exhibit(face._replace(chips=[Chip("prize/lock", words)]), locked=True)
        if key in journal.carried:
            return Exhibit(
                face._replace(chips=[*face.chips, Chip("prize/star", _("Carried"))]), starred=True
            )
        return Exhibit(face)

    def prompt(self) -> str:
        pool = self.stage.profile.expeditions.value.pool
        return _("{count} of {most} unlocked", count=pool, most=len(CHARMS))
