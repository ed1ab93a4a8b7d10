"""A rung anchor's second runs out around it, while the other anchors beckon."""

import math

from bubble_pop.rules.modes.coop.teamwork import TOGETHER, Deed
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.coop.team import Member

# Times are in ticks and lengths in bubble diameters.
BEADS, DIAL = 16, 0.8
WAVE_TICKS, WAVES = 24, (3.4, 3.0, 2.6, 2.2, 1.9, 1.6)


def anchors_on(view: Playfield) -> dict[int, Point]:
    """By cell, where each is drawn."""
    field, (across, down) = view.field, view.cluster.sway
    found = {
        cell: field.bubble(cell) for cell in (field.board.cells == ANCHOR).nonzero()[0].tolist()
    }
    return {cell: (one.x + across, one.y + down) for cell, one in found.items()}


class Anchors:
    """It reads the match, and so is right after a rebuild or a jump in a replay."""

    def __init__(self, art: Art, view: Playfield, match: Together, team: list[Member]) -> None:
        self._view, self._match, unit = view, match, view.place.unit
        self._dial = art.disc(
            unit * (2 * DIAL + 0.42), (*art.theme.ink, 0), art.theme.ink, unit * 0.42
        )
        self._beads = [art.disc(unit * 0.32, one.color, WHITE, unit * 0.05) for one in team]
        self._numbers = [one.number(art, unit * 0.7) for one in team]
        self._waves = [art.disc(unit * size, (*GOLD, 0), GOLD, unit * 0.14) for size in WAVES]

    def rung(self) -> list[Deed]:
        """Those that can still be answered."""
        match = self._match
        return [
            deed
            for deed in match.deeds
            if deed.anchor is not None
            and match.tick - deed.tick < TOGETHER
            and match.field.board.cells[deed.anchor] == ANCHOR
            and not match.over
        ]

    def draw(self, blend: float) -> None:
        if not (rung := {deed.anchor: deed for deed in self.rung()}):
            return
        view, now = self._view, self._match.tick + blend
        first = min(deed.tick for deed in rung.values())
        for cell, spot in anchors_on(view).items():
            if deed := rung.get(cell):
                self._draw_dial(deed.player, *spot, 1 - (now - deed.tick) / TOGETHER)
                continue
            if not view.calm:  # closing in, to draw the eye
                part = (now - first) % WAVE_TICKS / WAVE_TICKS
                self._waves[int(part * len(WAVES))].draw_faded(
                    *view.place.at(*spot), 0.3 + 0.7 * part
                )
            view.draw_pointer(*spot)

    def _draw_dial(self, player: int, x: float, y: float, left: float) -> None:
        at = self._view.place.at
        self._dial.draw(*at(x, y))
        turns = (bead * math.tau / BEADS for bead in range(math.ceil(left * BEADS)))
        self._beads[player].draw_each(
            at(x - DIAL * math.sin(t), y - DIAL * math.cos(t)) for t in turns
        )
        for layer in self._numbers[player]:
            layer.draw(*at(x, y - DIAL))
