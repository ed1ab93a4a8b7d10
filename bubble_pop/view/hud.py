"""The figures around a field."""

from pygame import Rect

from bubble_pop.rules import events
from bubble_pop.rules.match import Match
from bubble_pop.view import layout
from bubble_pop.view.art import Art
from bubble_pop.view.layout import Layout, split
from bubble_pop.view.playfield import Playfield
from bubble_pop.view.well import labelled

COUNT_UP = 8  # each tick the score closes this part of what is left


class Figure:
    """A label with a number under it. A long number takes smaller digits."""

    def __init__(self, art: Art, label: str, box: Rect, main: bool = False) -> None:
        self._art, self._label = art, label
        self._head, self._body = split(box, [0.36, 0.64], down=True)
        color = art.theme.accent if main else art.theme.ink
        sizes = (0.98, 0.72, 0.5)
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

    def __init__(self, match: Match, best: int) -> None:
        self.match, self.best = match, best
        self._score = match.field.score
        self._bubbles = match.field.board.count()
        self._last: tuple[int, int, int] | None = None

    def lay_out(self, art: Art) -> Layout:
        return layout.solo(art.screen.size, art.screen.point, art.theme.score_on_left)

    def figures(self) -> dict[str, str]:
        """Score, then the one that only landscape has room for, then two more."""
        return {
            "Score": f"{self._score:,}",
            "Best": f"{max(self.best, self._score):,}",
            "Combo": f"×{self.match.field.combo}",
            "Bubbles": str(self._bubbles),
        }

    def arrange(self, art: Art, plan: Layout, views: list[Playfield]) -> None:
        self.art, self.plan, self.views = art, plan, views
        unit = plan.places[0].unit
        score, second, *rest = self.figures()
        if plan.wide:
            inner = [card.inflate(-0.7 * unit, -0.62 * unit) for card in plan.cards]
            boxes = dict(zip((score, second, "", *rest), inner, strict=True))
            head, self._last_box = split(boxes.pop(""), [0.25, 0.75], down=True)
            self._last_head = head
        else:
            (bar,) = plan.cards
            names, shares = [*rest, score], [1.0, 1.1, 2.0]
            if art.theme.score_on_left:
                names, shares = [score, *rest], [2.0, 1.0, 1.1]
            parts = split(bar.inflate(-bar.height * 0.4, -bar.height * 0.24), shares)
            boxes = dict(zip(names, parts, strict=True))
            self._last_box = plan.places[0].box(0.16, 12.55, 1.8, 1.26)
        self._figures = {name: Figure(art, name, box, name == score) for name, box in boxes.items()}

    def see(self, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Popped):
                self._last = len(event.matched), len(event.dropped), event.points
            elif isinstance(event, events.Missed):
                self._last = 0, 0, 0
        self._bubbles = self.match.field.board.count()

    def tick(self) -> None:
        self._score += -((self._score - self.match.field.score) // COUNT_UP)

    def catch_up(self) -> None:
        self._score = self.match.field.score

    @property
    def moving(self) -> bool:
        return self._score != self.match.field.score

    def draw_still(self) -> None:
        art, unit = self.art, self.plan.places[0].unit
        for card in self.plan.cards:
            art.draw_panel(card, unit * (0.8 if self.plan.wide else 0.55))
        for figure in self._figures.values():
            figure.draw_still()
        if self.plan.wide:
            art.pen.write("Last shot", self._last_head, unit * 0.51, art.theme.soft_ink)

    def draw(self, blend: float) -> None:
        for name, text in self.figures().items():
            if name in self._figures:
                self._figures[name].draw(text)
        self.draw_gauge(self.views[0])
        self.draw_last_shot()

    def draw_last_shot(self) -> None:
        if not (self.plan.wide or (self._last and labelled(self.art, self.plan.places[0]))):
            return
        matched, dropped, points = self._last or (0, 0, 0)
        lines = (f"Matched {matched}", f"Dropped {dropped}", f"Earned {points:,}")
        for line, box in zip(lines, split(self._last_box, [1, 1, 1], down=True), strict=True):
            self.art.pen.write(line, box, box.height * 0.76, align=0 if self.plan.wide else -1)

    def draw_gauge(self, view: Playfield) -> None:
        field, place = view.field, view.place
        for index in range(field.allowance):
            pip = view.kit.pips[index < field.misses_left]
            if field.warned and index == 0:
                pip = view.kit.last_pip
            pip.draw(*place.at(0.32 + 0.37 * index, 11.75))
        self.draw_caption(view, f"{field.misses_left} miss{'es' * (field.misses_left != 1)} left")

    def draw_caption(self, view: Playfield, text: str) -> None:
        if labelled(self.art, view.place):
            box = view.place.box(0.16, 11.94, 2.7, 0.42)
            self.art.pen.write(text, box, view.place.unit * 0.34, align=-1)
