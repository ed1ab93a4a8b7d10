"""The display of the plain goal. Each other goal's overrides what it shows differently."""

from bubble_pop.language.words import N_
from bubble_pop.rules.events import Event
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.playfield import Playfield


class Display:
    label = N_("To clear")  # of the count on the plaque
    plaque: Point = (0, 0)  # the middle of the goal's picture there, in pixels
    hero = "lottie"  # whom the player plays

    def __init__(self, match: Match) -> None:
        self.match, self.field = match, match.field
        self.until = -1  # the tick until which it moves

    def arrange(self, art: Art, view: Playfield) -> None:
        self.art, self.view, self.place = art, view, view.place

    def follow(self) -> None:
        """The match has been rebuilt, and may have a new field and goal."""
        self.field = self.match.field

    def count(self) -> int:
        return self.match.goal.left(self.field)

    def see(self, event: Event, now: int) -> None:
        pass

    @property
    def moving(self) -> bool:
        return self.view.now <= self.until

    def draw_still(self) -> None:
        pass

    def draw(self, now: float) -> None:
        """Over the field, and under its effects."""

    def draw_on_top(self, now: float) -> None:
        pass
