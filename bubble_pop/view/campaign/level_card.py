"""The card of the level that is chosen on the map, and its buttons."""

from collections.abc import Callable
from functools import cache

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.content.goal_texts import GOALS
from bubble_pop.language.words import _, joined, ngettext, number
from bubble_pop.rules.grid import ROW_HEIGHT
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.specials import VALUES
from bubble_pop.storage.records import Best
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.tile import Go, Tile

PAD, GAP = 0.27, 0.14  # rows
TOP, HAND_ROWS = 0.9, 2  # in a field: above its bubbles, and for a puzzle's hand under them
LONG_TERM = 12  # letters, past which the picture makes room for the stars' terms


def _in_shots(shots: int) -> str:
    return ngettext("in {count} shot", "in {count} shots", shots)


@cache
def star_terms(level: Level) -> list[tuple[int, int]]:
    """Three stars, and two if the level can end with two, each with the most shots that earn it."""
    allowed = range(1, min(level.new_goal().most_shots, 2 * level.par + 2) + 1)
    most = {level.stars(shots): shots for shots in allowed}
    return [(stars, most[stars]) for stars in (3, 2) if stars in most]


class PlayTile(Go):
    def __init__(self, label: str, play: Callable[[], None], why_locked: str) -> None:
        super().__init__(label, play, enabled=lambda: not why_locked)
        self._why_locked = why_locked

    def draw(self, art: Art, lit: bool) -> None:
        if self.enabled:
            super().draw(art, lit)
            return
        art.draw_rounded(self.box, (*WHITE, 30), self.unit * 0.36)
        lock, words = split(self.face, [self.unit * 0.7, self.face.width - self.unit * 0.7])
        art.sprite("prize/lock", self.unit * 0.8).draw(*lock.center)
        art.pen.paragraph(self._why_locked, words, self.unit * 0.32, WHITE)


class BestTile(Tile):
    """A best score, which plays its replay."""

    hue = "violet"

    def __init__(self, best: Best, watch: Callable[[], None]) -> None:
        self._title = names.assisted(best.assisted) or _("Best")
        super().__init__(_("Watch"), watch)
        self._score = number(best.score)

    def draw_face(self, art: Art, color: Color) -> None:
        unit = self.unit
        face = self.face.inflate(unit * 0.1, -unit * 0.04).move(0, unit * 0.06)
        roomy = face.width > 1.9 * unit
        if roomy:
            arrow, face = split(face, [unit * 0.55, face.width - unit * 0.55])
            self._draw_arrow(art, arrow, unit * 0.52, color)
        if face.width > 2.6 * unit:
            label, face = split(face, [1, 1], unit * 0.1)
            art.pen.write(self.label, label.move(unit * 0.1, 0), unit * 0.36, color, -1)
        title, score = split(face, [4, 5], down=True)
        if not roomy:
            score = score.inflate(unit * 0.12, 0)
            arrow, score = split(score, [unit * 0.32, score.width - unit * 0.32])
            self._draw_arrow(art, arrow, unit * 0.29, color)
        art.pen.write(self._title, title, unit * 0.26, color)
        art.pen.write(self._score, score, unit * 0.34, color)

    def _draw_arrow(self, art: Art, box: Rect, size: float, color: Color) -> None:
        art.disc(size, color, color, 0).draw(*box.center)
        on_disc = art.theme.accent if color == WHITE else WHITE
        art.icon("right", size * 0.54, on_disc).draw(box.centerx + size * 0.06, box.centery)


class LevelCard:
    """Upright beside the map, or else lying under it."""

    def __init__(self, level: Level, box: Rect, row: int, upright: bool, bests: int) -> None:
        self._level, self._row, self._upright = level, row, upright
        self._board = level.board()
        inside, gap = box.inflate(-2 * PAD * row, -2 * PAD * row), round(GAP * row)
        if upright:
            inside = inside.inflate(-gap, -gap * (box.height > 9 * row))
            play = inside.move_to(height=row * (1.3 if box.height > 9 * row else 1))
            play = play.move_to(bottom=inside.bottom)
            scores = play.move_to(height=row).move_to(bottom=play.top - gap)
            self.buttons = [*split(scores, [1] * bests, gap), play]
            inside.height = self.buttons[0].top - gap - inside.top
            lines = [0.4, 0.62, 0.6, 0.85]
            rest = max(0.1, inside.height / row - sum(lines))
            self._number, self._name, self._picture, self._goal, self._terms = split(
                inside, [*lines[:2], rest, *lines[2:]], down=True
            )
        else:
            wordy = len(_in_shots(level.par)) > LONG_TERM
            across = row * (1.5 if bests > 1 or wordy else 2.15)
            self._picture, words = split(inside, [across, inside.width - across], gap)
            line = words.move_to(height=row).move_to(bottom=words.bottom)
            self.buttons = split(line, [*[1] * bests, 1.15 if bests < 2 else 0.85], gap)
            words.height -= row + gap
            self._name, self._goal, self._terms = split(words, [6, 5, 5], down=True)

    def draw(self, art: Art) -> None:
        level, row, pen = self._level, self._row, art.pen
        title, name = names.details(level)
        if self._upright:
            pen.write(title, self._number, row * 0.32, WHITE)
            pen.write(name, self._name.move(0, -row * 0.04), row * 0.48, GOLD)
            pen.read_together(title, name, saying=joined(title, name))
        else:
            pen.write(joined(title, name), self._name, row * 0.4, GOLD)
        if self._picture.height > row:  # which a low window has no room for, with one switch
            self._draw_field(art, self._picture)
        pen.write(_(GOALS[level.goal].order), self._goal, row * 0.32, WHITE)
        terms = star_terms(level)
        shares = [1.0 if self._upright else stars + 9 for stars, _shots in terms]
        boxes = split(self._terms, shares, down=self._upright)
        for (stars, shots), box in zip(terms, boxes, strict=True):
            self._draw_term(art, stars, shots, box)

    def _draw_field(self, art: Art, box: Rect) -> None:
        board = self._board
        for pane in (WHITE, art.theme.pane):  # which may be translucent
            art.draw_rounded(box, pane, self._row * 0.12)
        inside = box.inflate(-self._row * 0.1, -self._row * 0.1)
        rows = board.depth() + HAND_ROWS * bool(self._level.hand)
        wide, tall = board.grid.width, TOP + rows * ROW_HEIGHT
        unit = max(2, int(min(inside.width / wide, inside.height / tall)))
        rows = max(rows, int((inside.height / unit - TOP) / ROW_HEIGHT))  # so that it hangs high
        pictures.draw_board(art, board, inside, rows, self._level.boss)
        for at, symbol in enumerate(hand := self._level.hand):  # a puzzle's
            x = inside.centerx + (at - (len(hand) - 1) / 2) * unit * 1.1
            art.bubble(VALUES[symbol], unit).draw(x, inside.bottom - unit * 0.9)

    def _draw_term(self, art: Art, stars: int, shots: int, box: Rect) -> None:
        size = self._row * (0.36 if self._upright else 0.3)
        pitch = size * 0.8
        words = _in_shots(shots)
        wide = (3 if self._upright else stars) * pitch + size * 0.4
        natural = art.pen.width(words, size * 0.9 * art.pen.scale) + 2
        # One under the other, they share a left edge.
        room = min(box.width - wide - size * 0.3, max(natural, self._upright * self._row * 1.8))
        line = Rect(box.centerx - (room - wide) / 2, box.y, room, box.height)
        for star in range(stars):
            x = line.left - size * 0.8 - star * pitch
            art.sprite("prize/star", size).draw(x, box.centery)
        art.pen.write(words, line, size * 0.9, WHITE, -1)
        if art.pen.describing:
            art.pen.read_together(words, saying=f"{names.for_stars(stars)}: {words}")
