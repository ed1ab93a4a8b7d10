"""Bubbles on their way to a partner, and whom each person's next pass would go to."""

from collections.abc import Sequence

from bubble_pop.rules.commands import PASS
from bubble_pop.rules.modes.coop.together import PASS_TICKS, Pass, Together
from bubble_pop.rules.shot import LAUNCH_Y, Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import arc
from bubble_pop.view.hud.coop.team import Member

# Lengths are in bubble diameters.
HEIGHT, TRAIL, TRAIL_GAP = 2.4, 6, 0.06
SIGN, SIGN_ABOVE, SIGN_ASIDE = 0.6, 0.74, 0.24


class Passes:
    """It reads the match, and so is right after a rebuild or a jump in a replay."""

    def __init__(
        self, art: Art, view: Playfield, match: Together, team: list[Member], here: Sequence[int]
    ) -> None:
        self._view, self._match, self._here, unit = view, match, here, view.place.unit
        rim, size = max(1, unit * 0.05), unit * SIGN
        self._dots = [art.disc(unit * 0.34, one.color, WHITE, rim) for one in team]
        self._rings = [art.disc(unit * 1.15, WHITE, one.color, unit * 0.11) for one in team]
        self._signs = [art.disc(size, one.color, WHITE, rim) for one in team]
        self._arrow = art.icon("down", size * 0.56, WHITE)

    def taker(self, giver: int) -> int:
        return self._match.field.neighbour(giver, round(self._view.stations[giver].aim))

    def offered(self) -> list[tuple[int, int]]:
        """Each person here who may pass, and to whom."""
        match = self._match
        givers = () if match.over else (one for one in self._here if match.allows(PASS, one))
        return [(giver, self.taker(giver)) for giver in givers]

    def draw_signs(self, offered: list[tuple[int, int]]) -> None:
        """Over the taker's cup, in the giver's colour, and on the side from which it would come."""
        stations = self._view.stations
        for giver, taker in offered:
            (x, y), rightwards = stations[taker].cup, stations[giver].x < stations[taker].x
            spot = self._view.place.at(
                x + (-SIGN_ASIDE if rightwards else SIGN_ASIDE), y - SIGN_ABOVE
            )
            self._signs[giver].draw(*spot)
            self._arrow.draw(*spot)

    def _along(self, one: Pass, part: float) -> Point:
        stations = self._view.stations
        start, end = (stations[one.giver].x, LAUNCH_Y), stations[one.taker].cup
        return self._view.place.at(*arc(start, end, part, HEIGHT))

    def draw(self, blend: float) -> None:
        """One whose taker has a shot in the air waits in the cup."""
        view = self._view
        for one in self._match.passes:
            part = max(0, min(1, 1 - (one.due - self._match.tick - blend) / PASS_TICKS))
            if view.calm:
                part, trail = 1, [(step + 1) / (2 * TRAIL + 1) for step in range(2 * TRAIL)]
            else:
                trail = [part - TRAIL_GAP * step for step in range(2, TRAIL + 2) if part < 1]
            self._dots[one.giver].draw_each(self._along(one, at) for at in trail if at > 0)
            spot = self._along(one, part)
            self._rings[one.giver].draw(*spot)
            view.kit.sized[one.color][3].draw(*spot)
