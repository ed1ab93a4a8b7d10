"""The shots that are left, a meter of the climb, and flags on the top row."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_, _
from bubble_pop.rules.events import Bubble
from bubble_pop.rules.goals.tower import FEW_SHOTS, IN_VIEW
from bubble_pop.rules.grid import ROW_HEIGHT
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field.frame import GAUGE_X, GAUGE_Y, label_gauge
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import WALL
from bubble_pop.view.goals.display import Display

# In diameters. The meter stands to the left of the field, or on its wall if there is no room.
METER_TOP, METER_FOOT, METER_WIDTH, APART = 7.6, 11.0, 0.2, -1.1


class TowerDisplay(Display):
    label = N_("Rows")

    def arrange(self, art: Art, view: Playfield) -> None:
        super().arrange(art, view)
        unit, drawing = self.place.unit, self.match.goal.drawing
        colors = art.theme.ink, art.theme.danger
        self._digits = [art.pen.digits(round(unit * 0.95), color) for color in colors]
        self._flag, self._climber = (
            art.sprite("goal/flag", unit),
            art.sprite(f"face/{self.hero}", unit * 0.8),
        )
        self._x = APART if self.place.well.left > 1.5 * unit else -WALL / 3
        self._rows = max(1, drawing.depth() - IN_VIEW)
        above = self.count()
        view.cluster.overhead = [
            Bubble(*drawing.grid.centre(cell, -above), int(drawing.cells[cell]))
            for cell in drawing.cells[: drawing.grid.starts[above]].nonzero()[0].tolist()
        ]

    def _meter_from(self, y: float) -> Rect:
        return self.place.box(self._x - METER_WIDTH / 2, y, METER_WIDTH, METER_FOOT - y)

    def draw_still(self) -> None:
        art, place = self.art, self.place
        track = self._meter_from(METER_TOP)
        for rim, color in ((0.28, art.theme.ink), (0.18, WHITE), (0, art.theme.ink)):
            box = track.inflate(rim * place.unit, rim * place.unit)
            art.draw_rounded(box, color, box.width / 2)
        self._flag.draw(*place.at(self._x, METER_TOP - 0.1))
        label_gauge(art, place, _("shots left"))

    def draw(self, now: float) -> None:
        place, field, above = self.place, self.field, self.count()
        shots = self.match.goal.most_shots - field.shots - bool(field.launcher.flight)
        self._digits[shots <= FEW_SHOTS].draw(str(shots), *place.at(GAUGE_X + 0.17, GAUGE_Y - 0.3))
        if self.art.pen.describing:
            self.art.pen.read_together(str(shots), _("shots left"))
        hidden = above * ROW_HEIGHT + self.view.cluster.lift(now)  # of the tower, above the beam
        y = METER_TOP + (METER_FOOT - METER_TOP) * min(1, hidden / (self._rows * ROW_HEIGHT))
        self.art.screen.fill(self._meter_from(y), GOLD)
        self._climber.draw(*place.at(self._x if self._x == APART else 0.05, y))
        summit = self.match.goal.drawing if above else field.board
        for cell in (summit.grid.top * summit.cells).nonzero()[0] if hidden < 0.05 else ():
            self._flag.draw(*place.at(summit.grid.xs[cell], 0.1))
