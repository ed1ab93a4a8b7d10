"""A room's QR code, as large as the screen allows."""

from collections.abc import Callable
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.net import invitation
from bubble_pop.net.invitation import Invitation
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.qr_code import draw_code

WORDS = 2.2  # rows


@dataclass(eq=False)
class LargeCode(Menu):
    room: Callable[[], Invitation]

    columns = (7.4, 15)
    _drawn: Invitation | None = None

    def rows(self) -> Rows:
        self.heading = _("Room {code}", code=self.room().room)
        self.picture = (3, 8 if self.wide else 7.4 + WORDS)
        return [[self.back_button()]]

    def tick(self) -> None:
        if self.room() != self._drawn:  # a host's address can change
            self._drawn = self.room()
            self.stage.repaint()
        super().tick()

    def draw_picture(self, box: Rect) -> None:
        art, row, room = self.stage.art, self.card.row, self.room()
        if self.wide:
            side = min(box.height, box.width // 2)
            code, beside = split(box, [side, box.width - side], row * 0.3)
        else:
            code, beside = split(box, [max(1, box.height - WORDS * row), WORDS * row], down=True)
        beside = beside.inflate(0, min(0, 1.5 * WORDS * row - beside.height))
        words, address = split(beside, [3, 1], down=True)
        draw_code(art, room.link, code)
        art.pen.read_together(saying=_("QR code"))
        advice = (
            _("This address works only on this machine.")
            if invitation.is_local(room)
            else _("Point a phone's camera at the code to join. There is nothing to install.")
        )
        art.pen.paragraph(advice, words, row * 0.36)
        art.pen.write(room.link, address, row * 0.3, art.theme.soft_ink)
