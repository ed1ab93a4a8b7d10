"""The figures around a field."""

from collections.abc import Sequence

from pygame import Rect

from bubble_pop.rules import events
from bubble_pop.rules.match import Match
from bubble_pop.view import names
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.field.well import labelled
from bubble_pop.view.geometry import split
from bubble_pop.view.gfx.art import Art
from bubble_pop.view.gfx.theme import Color
from bubble_pop.view.hud import layout
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.widgets import pictures
from bubble_pop.words import N_, _, joined, ngettext, number

COUNT_UP = 8  # each tick the score closes this part of what is left
GAUGE_X, GAUGE_Y = 1.17, 13.12
NAMEPLATE = (0.5, -0.86, 8, 0.56)
LABELS = {
    **{"score": N_("Score"), "best": N_("Best"), "combo": N_("Combo"), "bubbles": N_("Bubbles")},
    **{"bonus": N_("Bonus"), "shots": N_("Shots"), "par": N_("Shots/par"), "stage": N_("Stage")},
}


def counted_up(shown: int, score: int) -> int:
    return shown - (shown - score) // COUNT_UP


class Figure:
    """A label with a number under it. A long number takes smaller digits."""

    def __init__(self, art: Art, label: str, box: Rect, main: bool = False) -> None:
        self._art, self._label = art, label
        self._head, self._body = split(box, [0.36, 0.64], down=True)
        color = art.theme.accent if main else art.theme.ink
        sizes = (0.98, 0.76, 0.55)
        self._digits = [art.pen.digits(round(self._body.height * s), color) for s in sizes]

    def draw_still(self) -> None:
        self._art.pen.write(
            self._label, self._head, self._head.height * 0.8, self._art.theme.soft_ink
        )

    def draw(self, text: str) -> None:
        for digits in self._digits:
            if digits.width(text) <= self._body.width:
                break
        digits.draw(text, *self._body.center)


class Hud:
    """Classic's. Another mode overrides what it shows differently."""

    specials = False  # whether their sprites are needed

    def __init__(self, match: Match, best: int) -> None:
        self.match, self.best = match, best
        self._score = match.field.score
        self._bubbles = match.field.board.count()
        self._drawn: object = None
        self._last: tuple[int, int, int] | None = None

    def backdrop(self) -> str:
        return ""

    def lay_out(self, art: Art) -> Layout:
        return layout.solo(art.screen.size, art.screen.point, art.theme.score_on_left)

    def figures(self) -> dict[str, str]:
        """By their keys in LABELS: score, one that only landscape has room for, and two more."""
        return {
            "score": number(self._score),
            "best": number(self.best),
            "combo": f"×{self.match.field.combo}",
            "bubbles": str(self._bubbles),
        }

    def arrange(self, art: Art, plan: Layout, views: list[Playfield]) -> None:
        self.art, self.plan, self.views = art, plan, views
        self.arrange_figures()

    def arrange_figures(self) -> None:
        art, plan = self.art, self.plan
        unit = plan.places[0].unit
        score, second, *rest = self.figures()
        if plan.wide:
            inner = [card.inflate(-0.7 * unit, -0.62 * unit) for card in plan.cards]
            boxes = dict(zip((score, second, *rest), (*inner[:2], *inner[3:5]), strict=True))
            self._last_lines = split(inner[2], [1] * 4, down=True)
            self._about_lines = split(inner[5], [1] * 4, down=True)
        else:
            (bar,) = plan.cards
            order, shares = [*rest, score], [1.15, 1.4, 1.7]
            if art.theme.score_on_left:
                order, shares = [score, *rest], [1.7, 1.15, 1.4]
            parts = split(bar.inflate(-bar.height * 0.4, -bar.height * 0.24), shares)
            boxes = dict(zip(order, parts, strict=True))
            pictures.pill_end(art, plan.places[0].box(*NAMEPLATE))
        self._figures = {
            name: Figure(art, _(LABELS[name]), box, name == score) for name, box in boxes.items()
        }

    def see(self, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Popped):
                self._last = len(event.matched), len(event.dropped), event.points
            elif isinstance(event, events.Missed):
                self._last = 0, 0, 0
        self._bubbles = self.match.field.board.count()

    def tick(self) -> None:
        self._score = counted_up(self._score, self.match.field.score)

    def catch_up(self) -> None:
        self._score = self.match.field.score

    @property
    def moving(self) -> bool:
        return self.state() != self._drawn

    def draw_still(self) -> None:
        art, unit = self.art, self.plan.places[0].unit
        for card in self.plan.cards:
            art.draw_panel(card, unit * (0.8 if self.plan.wide else 0.55))
        for figure in self._figures.values():
            figure.draw_still()
        if self.plan.wide:
            self._write((_("Last shot"),), self._last_lines, art.theme.soft_ink)
            title, *lines = self.about()
            self._write((title,), self._about_lines, art.theme.soft_ink)
            self._write(lines, self._about_lines[1:])

    def about(self) -> tuple[str, ...]:
        setup = self.match.setup
        return names.mode(setup.mode), *names.details(setup), setup.seed

    def _write(self, lines: Sequence[str], boxes: list[Rect], color: Color | None = None) -> None:
        for line, box in zip(lines, boxes, strict=False):
            self.art.pen.write(line, box, box.height * 0.76, color)

    def state(self) -> object:
        """All that `paint` depends on."""
        field = self.match.field
        return self._score, self._bubbles, field.shots, field.combo, field.misses_left, self._last

    def draw(self, blend: float) -> None:
        self._drawn = self.state()
        self.paint()

    def paint(self) -> None:
        for name, text in self.figures().items():
            if name in self._figures:
                self._figures[name].draw(text)
        self.draw_gauge(self.views[0])
        matched, dropped, points = self._last or (0, 0, 0)
        lines = (
            _("Matched {count}", count=matched),
            _("Dropped {count}", count=dropped),
            _("Earned {points}", points=number(points)),
        )
        if self.plan.wide:
            self._write(lines, self._last_lines[1:])
        elif self._last:  # as a nameplate on the top rail
            pictures.draw_pill(self.art, joined(*lines), self.plan.places[0].box(*NAMEPLATE))

    def draw_gauge(self, view: Playfield) -> None:
        field, place = view.field, view.place
        gap = min(0.38, 1.74 / max(1, field.allowance - 1))
        for index in range(field.allowance):
            pip = view.kit.pips[index < field.misses_left]
            if field.warned and index == 0:
                pip = view.kit.last_pip
            pip.draw(*place.at(GAUGE_X + gap * (index - (field.allowance - 1) / 2), GAUGE_Y))
        left = ngettext("{count} miss left", "{count} misses left", field.misses_left)
        self.draw_caption(view, left)

    def draw_caption(self, view: Playfield, text: str) -> None:
        if labelled(self.art, view.place):
            box = view.place.box(GAUGE_X - 1.08, GAUGE_Y + 0.2, 2.16, 0.44)
            self.art.pen.write(text, box, view.place.unit * 0.33)
