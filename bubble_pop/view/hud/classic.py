"""The figures around a field."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules import events
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import Point
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import split
from bubble_pop.view.hud import layout
from bubble_pop.view.hud.figures import BADGE_POP, Badge, Speech, counted_up
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.hud.miss_gauge import draw_misses
from bubble_pop.view.widgets.plaque import Figure, Notes, inside

TRIO = ((1, -0.5, -0.43), (2, 0.5, -0.43), (4, 0, 0.43))  # the goal's picture: colour and place


class Stakes(NamedTuple):
    """What a run is measured against, and what it can earn."""

    best: int = 0
    carried: int = 0  # from earlier fields of the same credit, or wins of the same climb
    daily: bool = False
    assisted_best: int = 0
    out_of_turn: bool = False  # a ladder's match that is not the next of its climb
    stars: int = 0  # in the campaign, when the run began
    awards: bool = True
    uncleared: bool = False  # a level of the campaign, when the run began
    best_ticks: int = 0  # how long the best run of Endless lasted
    ghost: bool = False  # whether a challenge's needs room
    counts: bool = False  # the first attempt at a puzzle that is on offer, or due
    rating: int = 0  # the player's, at puzzles
    streak: int = 0
    par: Callable[[], int] = int  # a Daily's, which is 0 until it has been worked out
    first_attempt: bool = False  # at a Daily
    practice: bool = False  # from a review's moment: it counts for nothing

    def best_for(self, match: Match) -> int:
        return self.assisted_best if match.assisted else self.best


class Seating(NamedTuple):
    """Who plays a match."""

    here: Sequence[int]  # the seats of the people at this screen
    names: tuple[str, ...] = ()  # of all its people, across a network


class Hud:
    """Classic's. Another mode overrides what it shows differently."""

    specials = False  # whether their sprites are needed
    plain_pane = True  # whether a theme that has a solid pane uses it
    has_strip = False  # whether to leave room along the foot, for a timeline
    boss = ""  # who is being fought
    leeway = 0  # rows by which a field may come nearer the line before it is shown in danger

    def __init__(self, match: Match, stakes: Stakes, seating: Seating) -> None:
        self.match, self.stakes = match, stakes
        self.here, self.names = seating
        self.first = next(iter(self.here), 0)  # whose field has the first place
        self._score = match.field.score
        self._bubbles = match.field.board.count()
        self._drawn: object = None
        self._heard = 0  # times, since any event may change what it shows
        self._last: events.Popped | None = None
        self._popped_for = len(BADGE_POP)

    def backdrop(self) -> str:
        """Which variation of the theme's scenery, and of its frame."""
        return ""

    def track(self) -> str:
        """What follows the theme in the name of the music."""
        return ""

    def pet(self, player: int) -> str:
        """The family of sprites that stands at this player's launcher."""
        return "mascot"

    def lay_out(self, art: Art) -> Layout:
        screen = art.screen
        if self.has_strip:
            return layout.over_a_strip(screen.size, screen.point, art.theme.score_on_left)
        return layout.solo(screen.size, screen.point, art.theme.score_on_left, self.stakes.ghost)

    def lessons(self) -> Sequence[str]:
        """Those about its own figures that matter just now."""
        return ()

    @property
    def waits_for_lessons(self) -> bool:
        """Whether the match's clock may stand still while one is said."""
        return True

    def lesson_spot(self, lesson: str) -> Point | None:
        """Where that figure is, in the field's diameters."""
        return None

    def score_label(self) -> str:
        return _("Total") if self.stakes.carried else _("Score")

    def goal(self) -> tuple[str, int]:
        return _("To clear"), self._bubbles

    def about(self) -> Sequence[str]:
        setup = self.match.setup
        return names.mode(setup.mode), joined(*names.details(setup))

    def notes(self) -> Sequence[str]:
        """Figures that come and go."""
        if not (last := self._last):
            return ()
        dropped = [_("Dropped {count}", count=len(last.dropped))] if last.dropped else []
        earned = _("Earned {points}", points=number(last.points))
        return _("Matched {count}", count=len(last.matched)), *dropped, earned

    def best_line(self) -> str:
        best = self.stakes.best_for(self.match)
        return _("Best {score}", score=number(best)) if best else ""

    def _mark(self) -> str:
        return _("Practice") if self.stakes.practice else names.assisted(self.match.assisted)

    def arrange(self, art: Art, plan: Layout, views: list[Playfield]) -> None:
        self.art, self.plan, self.views = art, plan, views
        self._speech = Speech(art, plan)
        self._notes = Notes(art, plan.under_score[1:] if plan.wide else [plan.caption])
        self._gauges = {
            view: art.screen.remembering(partial(draw_misses, art, view)) for view in views
        }
        self._draw_figures = art.screen.remembering(self._paint_with_words)
        self.arrange_figures()

    def arrange_figures(self) -> None:
        art, plan = self.art, self.plan
        sunk = 0 if plan.wide else plan.places[0].unit * 0.14  # its foot is behind the frame
        score, goal = (inside(plaque).move(0, sunk) for plaque in plan.plaques)
        self._total = Figure(art, self.score_label(), score)
        self.picture, count = split(goal, [0.4, 0.6])
        self._goal = Figure(art, self.goal()[0], count)
        self._badge = Badge(art, plan.badge)

    def see(self, happened: list[events.Event]) -> None:
        self._heard += 1
        for event in happened:
            if isinstance(event, events.Popped):
                self._last, self._popped_for = event, 0
            elif isinstance(event, events.Missed):
                self._last = None
            elif isinstance(event, events.Undone):
                self._last, self._score = None, self.match.field.score
        self._bubbles = self.match.field.board.count()

    def tick(self) -> None:
        self._score = counted_up(self._score, self.match.field.score, self.views[0].now)
        self._popped_for = (
            len(BADGE_POP) if self.views[0].calm else min(len(BADGE_POP), self._popped_for + 1)
        )

    def catch_up(self) -> None:
        self._score = self.match.field.score

    @property
    def moving(self) -> bool:
        return self.state() != self._drawn

    def panels(self) -> Sequence[Rect]:
        """The plaques, with whatever hangs under them."""
        return self.plan.plaques

    def lines(self) -> Sequence[Rect]:
        """Of words beside the field, which a title card should not cut in half."""
        stars, shots = self.plan.stars, layout.SHOTS_HEIGHT * self.plan.places[0].unit
        last = stars.move_to(height=min(shots, stars.height), bottom=stars.bottom)
        return (*self.plan.under_goal, last)

    def draw_plaques(self) -> None:
        """Before the frame, whose edge they reach under."""
        well, unit = self.plan.places[0].well, self.plan.places[0].unit
        for plaque in self.panels():
            near = plaque.inflate(unit * 0.7, unit * 0.7).clip(well)
            under = (
                Rect(near.x, plaque.y, near.width, 1)
                if self.plan.wide
                else Rect(plaque.x, near.y, 1, near.height)
            )
            self.art.draw_plaque(plaque.union(under), unit)

    def draw_still(self) -> None:
        self._total.draw_still()
        self._goal.draw_still()
        self.draw_goal(min(self.picture.size), *self.picture.center)
        Notes(self.art, self.plan.under_score).draw(joined(self._mark(), self.best_line()))
        self.draw_about()

    def draw_about(self) -> None:
        Notes(self.art, self.plan.under_goal).draw(*self.about())

    def draw_goal(self, size: float, x: float, y: float) -> None:
        size *= 0.44
        for color, across, down in TRIO:
            self.art.bubble(color, size).draw(x + across * size, y + down * size)

    def state(self) -> object:
        """All that `paint` and `draw_notes` depend on, and that can change without an event."""
        field = self.match.field
        return self._score, self._bubbles, field.shots, field.misses_left, self._popped_for

    def draw(self, blend: float, caption: Sequence[str], spoken: bool = True) -> None:
        self._drawn = self.state()
        self._draw_figures(caption, spoken, self._drawn, self._heard)

    def _paint_with_words(self, caption: Sequence[str], spoken: bool, *shown: object) -> None:
        self.paint()
        if caption:
            self._speech.draw(spoken, *caption)
        if self.plan.wide or not caption:  # whose line they share in portrait
            self.draw_notes()

    def draw_notes(self) -> None:
        if self.plan.wide:
            self._notes.draw(*self.notes())
        else:
            self._notes.draw(joined(self._mark(), *self.notes()))

    def draw_under_field(self, blend: float) -> None:
        """Where it can hide nothing of the play."""

    def draw_on_field(self, blend: float) -> None:
        """What belongs with the bubbles, and stays lit with them in a finale."""

    def draw_on_top(self, blend: float) -> None:
        """Over the fields' effects."""

    def paint(self) -> None:
        self._total.draw(number(self.stakes.carried + self._score))
        self._goal.draw(str(self.goal()[1]))
        self._badge.draw(self.match.field.combo, self._popped_for)
        self.draw_gauge(self.views[0])

    def draw_gauge(self, view: Playfield) -> None:
        field = view.field
        self._gauges[view](field.allowance, field.misses_left, field.warned)
