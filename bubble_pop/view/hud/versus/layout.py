"""Where two, three or four fields go. Lengths are in bubble diameters."""

import math
from dataclasses import replace

from bubble_pop.backend.rect import Rect
from bubble_pop.view.geometry import SMALLEST_BUTTON, WELL_HEIGHT, WELL_WIDTH, Place, split
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.hud.versus import lone_layout, tall_layout
from bubble_pop.view.hud.versus.lone_layout import GAP, PLATE

MIDDLE = 3.6  # between two fields, in landscape
SMALL = 0.5  # a computer's field against the only person's, in portrait
LEAST_STAND, MOST_STAND = 3, 8.5  # the height of a character on its nameplate
FOOT = 1.85  # the caption and the buttons, in buttons
WORTH_STACKING = (
    1.1  # friends stay side by side unless stacking makes their fields this much larger
)

Rows = list[dict[int, float]]  # the players in each row, with their fields' sizes


def lay_out(size: tuple[int, int], point: float, players: int, people: int) -> Layout:
    width, height = size
    least = SMALLEST_BUTTON * point
    seats = range(players)
    if width >= height * 0.95:
        if players > 2 and people == 1:
            return lone_layout.flanked(size, least, players - 1)
        if players > 2:
            return _in_rows(size, least, [dict.fromkeys(seats, 1)])
        unit = min(height / (WELL_HEIGHT + 0.2), width / (2 * WELL_WIDTH + MIDDLE + 0.3))
        return _two_wide(size, max(1, int(unit)), least)
    if players == 2:
        return _upright_duel(size, least, people)
    if people > 1:
        return _in_rows(size, least, [dict.fromkeys(pair, 1) for pair in (seats[:2], seats[2:])])
    under = _in_rows(size, least, [dict.fromkeys(seats[1:], SMALL), {0: 1}])
    beside = lone_layout.beside(size, least, players - 1)
    return max(under, beside, key=lambda plan: plan.places[0].unit * plan.places[1].unit)


def _upright_duel(size: tuple[int, int], least: float, people: int) -> Layout:
    if people > 1:
        level, stacked = _in_rows(size, least, [{0: 1, 1: 1}]), tall_layout.equal(size, least)
        return stacked if stacked.places[0].unit >= WORTH_STACKING * level.places[0].unit else level
    level = _in_rows(size, least, [{0: 1, 1: SMALL}])
    own, other = (place.well for place in level.places)
    stand = other.move_to(top=other.bottom, height=own.bottom - other.bottom)
    plans = replace(level, stands={1: stand}), tall_layout.lone(size, least)
    return max(plans, key=lambda plan: plan.places[0].unit)


def for_seat(plan: Layout, seat: int) -> Layout:
    """With this player in the first place, and the others in their order."""
    at = [*range(1, seat + 1), 0, *range(seat + 1, len(plan.places))]
    places, plaques = tuple(plan.places[i] for i in at), tuple(plan.plaques[i] for i in at)
    stands = {at.index(place): box for place, box in plan.stands.items()}
    return replace(plan, places=places, plaques=plaques, stands=stands)


def _two_wide(size: tuple[int, int], unit: int, least: float) -> Layout:
    width, height = size
    top, apart = (height - WELL_HEIGHT * unit) / 2, (WELL_WIDTH + MIDDLE + 0.2) * unit / 2
    left, right = (Place.of(width / 2 + side * apart, top, unit) for side in (-1, 1))
    column = Rect(0, top, MIDDLE * unit, WELL_HEIGHT * unit).move_to(centerx=width // 2)
    card = Rect(column.x, column.y + 0.1 * unit, column.width, 2.9 * unit)
    key = round(max(least, 1.25 * unit))
    pause = Rect(column.x, column.bottom - key - 0.1 * unit, column.width, key)
    fire = pause.move(0, -key - 0.5 * unit)
    aim_left, aim_right = split(fire.move(0, -key - 0.15 * unit), [1, 1], 0.1 * unit)
    cards = (card, card.move(0, 3.1 * unit))
    bottom = min(column.y + 9.7 * unit, aim_left.top - 0.1 * unit)
    top = max(cards[1].bottom + 0.1 * unit, bottom - 2.9 * unit)
    speech = Rect(column.x + 0.3 * unit, top, column.width - 0.3 * unit, max(unit, bottom - top))
    return Layout((left, right), True, pause, (aim_left, fire, aim_right), cards, speech, pause)


def _in_rows(size: tuple[int, int], least: float, rows: Rows) -> Layout:
    """Each field under its nameplate, and one line of help and one of buttons under them all.

    Where one row of equal fields leaves room, each character stands on its nameplate.
    """
    width, height = size
    key = round(max(least, min(width / 9, height / 13)))
    widest = max(sum(row.values()) for row in rows) * (WELL_WIDTH + GAP)
    unit = math.ceil(width / widest)

    def plate(row: dict[int, float]) -> int:
        return round(max(least, PLATE * unit * max(row.values())))

    def tall(row: dict[int, float]) -> float:
        return plate(row) + (WELL_HEIGHT + GAP) * unit * max(row.values())

    while unit > 2 and (unit * widest > width or sum(map(tall, rows)) + FOOT * key > height):
        unit -= 1
    spare = height - sum(map(tall, rows)) - FOOT * key
    roomy = len(rows) == 1 and min(rows[0].values()) == 1 and spare >= LEAST_STAND * unit
    stand = round(min(spare * 0.95, MOST_STAND * unit)) * roomy
    top = (spare + stand) / 2 + 0.05 * key
    places, plates = {}, {}
    for row in rows:
        span = min(width, sum(row.values()) * (WELL_WIDTH + 1) * unit)
        line = Rect((width - span) / 2, top, span, plate(row))
        for (player, scale), box in zip(row.items(), split(line, [*row.values()]), strict=True):
            places[player] = Place.of(box.centerx, box.bottom, int(unit * scale))
            plates[player] = box.inflate(places[player].well.width - box.width, 0)
        top += tall(row)
    span = min(width - 0.2 * key, 12 * key)
    caption = Rect((width - span) / 2, top, span, 0.55 * key)
    foot = Rect(caption.x, caption.bottom + 0.12 * key, span, key)
    pause, *keys = split(foot, [1, 1, 2.6, 1], 0.12 * key)
    pause.x = min(pause.x, max(round(0.1 * key), min(box.x for box in plates.values())))
    seats = range(len(places))
    in_order = tuple(places[seat] for seat in seats), tuple(plates[seat] for seat in seats)
    stands = {at: box.move_to(y=box.y - stand, height=stand) for at, box in plates.items() if stand}
    return Layout(in_order[0], False, pause, tuple(keys), in_order[1], caption, foot, stands=stands)
