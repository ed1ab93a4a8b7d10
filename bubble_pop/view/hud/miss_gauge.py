"""Beside the launcher: how many misses are left before the ceiling comes down."""

import math

from bubble_pop.language.words import ngettext
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.frame import GAUGE_X, GAUGE_Y, label_gauge, labelled
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import Place

PIPS_A_ROW, PIP_GAP = 5, 0.33
SMALLEST_WORDED = 30  # points a diameter; in a smaller field the pips must do


def _spots(place: Place, pips: int) -> list[Point]:
    rows = math.ceil(pips / PIPS_A_ROW)
    across = math.ceil(pips / rows)
    left, top = GAUGE_X - PIP_GAP * (across - 1) / 2, GAUGE_Y - PIP_GAP * (rows - 1)
    return [
        place.at(left + PIP_GAP * (pip % across), top + PIP_GAP * (pip // across))
        for pip in range(pips)
    ]


def draw_misses(art: Art, view: Playfield, allowance: int, left: int, warned: bool) -> None:
    if not allowance:
        return
    spots, kit = _spots(view.place, allowance), view.kit
    (kit.last_pip if warned else kit.pips[True]).draw_each(spots[:left])
    kit.pips[False].draw_each(spots[left:])
    words = ngettext("{count} miss left", "{count} misses left", left)
    if view.place.unit >= SMALLEST_WORDED * art.screen.point:
        label_gauge(art, view.place, words)
    elif labelled(art, view.place):
        art.pen.read_together(saying=words)
