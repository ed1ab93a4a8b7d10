"""A field as a diagram, with one shot on it: its path, its landing, and what it pops and drops."""

import math
from itertools import pairwise

from bubble_pop.backend.rect import Rect
from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.language.words import _, joined
from bubble_pop.rules.field import PLAYING, Field
from bubble_pop.rules.grid import DANGER_Y, ROW_HEIGHT, WIDTH
from bubble_pop.rules.shot import LAUNCH_X, LAUNCH_Y, Shot
from bubble_pop.runner.what_if import Trial
from bubble_pop.view import shot_words
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, NIGHT, WHITE
from bubble_pop.view.field.frame import NEXT_AT
from bubble_pop.view.field.sprites import LAUNCHER_AIMS
from bubble_pop.view.geometry import BEAM, FLOOR, Place, split
from bubble_pop.view.widgets.small_field import draw_contents

# In bubble diameters.
RIM, TITLE, FOOT = 0.4, 1.75, 1.6
CARD_WIDTH, CARD_HEIGHT = WIDTH + 2 * RIM, TITLE + BEAM + FLOOR + FOOT
FIRST_DOT, DOT_GAP, CLEAR_OF_LANDING = 1.9, 0.55, 0.7
# In ticks of the reveal.
FIRED, LANDED = 24, 54
VEIL = 105  # of 255


def _dots(shot: Shot) -> list[float]:
    """How far along the path each is. They are spaced anew on each leg, so one marks a rebound."""
    corners = [0.0]
    for start, end in pairwise(shot.path):
        corners.append(corners[-1] + math.dist(start, end))
    dots = []
    for near, far in pairwise(corners):
        count = max(1, round((far - near) / DOT_GAP))
        dots += [near + (far - near) * step / count for step in range(count)]
    return [dot for dot in dots if FIRST_DOT <= dot <= shot.length - CLEAR_OF_LANDING]


class FieldCard:
    """A tile with a title, a field, and a line under it."""

    def __init__(
        self, art: Art, box: Rect, hue: str, title: str, field: Field, boss: str, line: str = ""
    ) -> None:
        self.art, self._box, self._hue, self._title = art, box, hue, title
        self._field, self._boss, self._line = field, boss, line
        unit = max(2, int(min(box.width / CARD_WIDTH, box.height / CARD_HEIGHT)))
        top = box.centery + (TITLE + BEAM - CARD_HEIGHT / 2) * unit
        self.place = Place(round(box.centerx - WIDTH * unit / 2), round(top), unit)
        self.foot = self.place.box(0, FLOOR + 0.1, WIDTH, FOOT - 0.55)
        self.ink = art.theme.on_tile(hue)

    def draw_still(self) -> None:
        art, place, unit = self.art, self.place, self.place.unit
        art.draw_tile(self._box, self._hue, unit * 1.8)
        title = place.box(0, 0.3 - BEAM - TITLE, WIDTH, TITLE - 0.35)
        art.pen.write(self._title, title, unit * 1.0, self.ink)
        self._draw_field()
        if self._line:
            art.pen.write(self._line, self.foot, unit * 0.76, self.ink)

    def _draw_field(self) -> None:
        art, place, field, unit = self.art, self.place, self._field, self.place.unit
        pane = place.box(0, -BEAM, WIDTH, BEAM + FLOOR)
        art.screen.fill(pane.inflate(2, 2), art.theme.ink)
        art.screen.fill(pane, NIGHT if art.contrast else art.theme.pane[:3])
        zone = place.box(0, DANGER_Y, WIDTH, FLOOR - DANGER_Y)
        art.screen.fill(zone, WHITE if art.contrast else art.theme.zone)
        draw_contents(art, field, place, pane, self._boss)
        art.sprite("base", unit).draw(*place.at(LAUNCH_X, LAUNCH_Y))

    def draw_launcher(self, aim: int) -> None:
        art, unit, pivot = self.art, self.place.unit, self.place.at(LAUNCH_X, LAUNCH_Y)
        nearest = round((aim - LAUNCHER_AIMS.start) / LAUNCHER_AIMS.step)
        art.sprite(f"launcher/{nearest}", unit).draw_turned(
            *pivot, (aim - LAUNCHER_AIMS[nearest]) / 10
        )
        art.sprite("launcher/hub", unit).draw(*pivot)
        field, cup = self._field, self.place.at(*NEXT_AT)
        art.sprite("cup", unit).draw(*cup)
        following = field.launcher.in_cup
        for bubble, size, spot in ((field.launcher.in_hand, 1.1, pivot), (following, 0.85, cup)):
            if bubble and field.outcome == PLAYING:
                art.bubble(bubble, unit * size).draw(*spot)

    def draw(self, shown: int) -> None:
        """`shown` counts the ticks of the reveal."""
        self.draw_launcher(0)


class ShotCard(FieldCard):
    def __init__(self, art: Art, box: Rect, hue: str, title: str, tried: Trial, boss: str) -> None:
        super().__init__(art, box, hue, title, tried.before, boss)
        self._tried, self._dots = tried, _dots(tried.shot)

    def draw(self, shown: int) -> None:
        art, place, unit, shot = self.art, self.place, self.place.unit, self._tried.shot
        field, color = self._field, self._field.launcher.in_hand
        flown = shot.length * min(1, max(0, (shown - FIRED) / (LANDED - FIRED)))
        if shown >= LANDED:
            self._draw_veil()
        edge = WHITE if art.contrast else art.theme.ink
        dot = art.disc(unit * 0.34, art.color(color), edge, max(1, unit * 0.06))
        dot.draw_each(place.at(*shot.at(far)) for far in self._dots if far <= flown)
        self.draw_launcher(shot.aim)
        if shown < LANDED:
            art.bubble(color, unit).draw(*place.at(*shot.at(flown)))
        else:
            self._draw_outcome()
        self._draw_counts()
        if art.pen.describing:
            hand = _("In the launcher: {bubble}", bubble=bubble_name(field.launcher.in_hand))
            where = "" if shot.cell is None else shot_words.place(field, shot.cell)
            saying = joined(self._title, hand, shot_words.path(shot), where, *self._counts())
            art.pen.read_together(self._title, *self._counts(), saying=saying)

    def _draw_veil(self) -> None:
        """It fades what the shot leaves alone, so that a small pop shows in a full field."""
        art, place, tried = self.art, self.place, self._tried
        top = tried.before.descents * ROW_HEIGHT
        shade = NIGHT if art.contrast else art.theme.pane[:3]
        art.screen.fill(place.box(0, top, WIDTH, DANGER_Y - 0.1 - top), (*shade, VEIL))
        for x, y, color in (*tried.matched, *tried.dropped):
            art.hanging(color, place.unit).draw(*place.at(x, y))

    def _draw_outcome(self) -> None:
        art, place, tried, field = self.art, self.place, self._tried, self._field
        for x, y, _color in tried.matched:
            self._draw_pop_mark(*place.at(x, y), place.unit)
        for x, y, _color in tried.dropped:
            self._draw_drop_mark(*place.at(x, y + 0.25), place.unit * 0.66)
        if tried.shot.cell is not None:
            landing = place.at(*field.board.grid.centre(tried.shot.cell, field.descents))
            art.rimmed(field.launcher.in_hand, place.unit * 1.3).draw(*landing)

    def _draw_pop_mark(self, x: float, y: float, size: float) -> None:
        art, ink = self.art, self.art.theme.ink
        art.disc(size * 1.12, (*ink, 0), ink, size * 0.22).draw(x, y)
        art.disc(size * 1.03, (*GOLD, 0), GOLD, size * 0.12).draw(x, y)

    def _draw_drop_mark(self, x: float, y: float, size: float) -> None:
        art = self.art
        art.disc(size, WHITE, art.theme.ink, max(1, size * 0.08)).draw(x, y)
        art.icon("down", size * 0.62, art.theme.ink).draw(x, y + size * 0.05)

    def _counts(self) -> list[str]:
        matched, dropped = len(self._tried.matched), len(self._tried.dropped)
        if not matched:
            return [_("No pop")]
        return [
            _("Matched {count}", count=matched),
            *[_("Dropped {count}", count=dropped)] * bool(dropped),
        ]

    def _draw_counts(self) -> None:
        """Each after its mark, so that they are also the key to the picture."""
        pen, size, counts = self.art.pen, self.place.unit * 0.76, self._counts()
        if not self._tried.matched:
            pen.write(counts[0], self.foot, size, self.ink)
            return
        marks = self._draw_pop_mark, self._draw_drop_mark
        boxes = split(self.foot, [1] * len(counts), size * 0.2)
        figures = len(self._tried.matched), len(self._tried.dropped)
        step = size * 1.2
        in_words = all(pen.fits(words, round(boxes[0].width - step), size) for words in counts)
        for words, figure, box, draw_mark in zip(counts, figures, boxes, marks, strict=False):
            room = box.inflate(-step, 0).move(step / 2, 0)
            written = pen.write(words if in_words else str(figure), room, size, self.ink)
            draw_mark(written.left - step * 0.55, box.centery, size * 0.9)
            pen.read_together(words if in_words else str(figure), saying=words)
