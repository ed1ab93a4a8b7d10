"""An award on its shelf, and the card that tells of it."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import _, joined
from bubble_pop.rules.awards import AWARDS
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.results.rewards import award_sprite
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.tile import draw_rays

TALL, FOOT = 1.2, 0.55  # a trophy's height, and how far under its anchor it stands, in diameters


class Trophy(Widget):
    def __init__(self, key: str, date: str | None) -> None:
        super().__init__(_(AWARDS[key].name))
        self._sprite, self._feat, self.earned = (
            award_sprite(key),
            _(AWARDS[key].feat),
            date is not None,
        )
        self._day = dates.day(date) if date else ""
        self._when = _("Earned on {date}", date=self._day) if date else _("Not earned yet")

    def place(self, art: Art, box: Rect) -> None:
        self.box = box

    def describe_value(self, written: list[str]) -> str:
        return joined(self._feat, self._when)

    def _draw_picture(self, art: Art, x: float, y: float, unit: float) -> None:
        if self.earned:
            art.sprite(self._sprite, unit).draw(x, y)
        else:
            art.greyed(self._sprite, unit).draw_faded(x, y, 0.7)

    def draw(self, art: Art, lit: bool) -> None:
        box = self.box
        if lit:
            size = min(box.size)
            art.draw_rounded(box, GOLD, size * 0.2)
            art.draw_rounded(box.inflate(-size * 0.1, -size * 0.1), art.theme.accent, size * 0.15)
        unit = min(box.width * 0.88, box.height * 0.94 / TALL)
        self._draw_picture(art, box.centerx, box.bottom - unit * FOOT, unit)

    def draw_card(self, art: Art, box: Rect, row: int) -> None:
        """Large, with its words under it or beside it."""
        hue = "gold" if self.earned else "blue"
        art.draw_tile(box, hue, row)
        face = box.inflate(-row * 0.4, -row * 0.44)
        if box.width > box.height * 1.3:
            stand, words = split(face, [face.height, face.width - face.height], row * 0.1)
        else:
            stand, words = split(face, [face.height - 2.4 * row, 2.4 * row], down=True)
        unit = min(min(stand.size) / TALL, row * 3.6)
        if self.earned:
            draw_rays(art, stand.center, unit * 1.2, box.inflate(-row * 0.24, -row * 0.3))
        self._draw_picture(art, *stand.center, unit)
        if not self.earned:
            art.sprite("prize/lock", unit * 0.5).draw(
                stand.centerx + unit * 0.36, stand.centery + unit * 0.36
            )
        name, feat, when = split(words, [0.75, 1.1, 0.5], down=True)
        color = art.theme.on_tile(hue)
        art.pen.write(self.label, name, row * 0.56, color)
        art.pen.paragraph(self._feat, feat, row * 0.38, color)
        art.draw_rounded(when, art.theme.ink, when.height / 2)
        room, size = when.inflate(-when.height * 0.6, 0), row * 0.3
        only_day = self._day and not art.pen.fits(self._when, room.width, size)
        art.pen.write(self._day if only_day else self._when, room, size, WHITE)
