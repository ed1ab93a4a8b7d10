"""One person against two or three: their field is large, and the others stand beside it.

Lengths are in bubble diameters.
"""

from bubble_pop.backend.rect import Rect
from bubble_pop.view.geometry import WELL_HEIGHT, WELL_WIDTH, Place, split
from bubble_pop.view.hud.layout import SPEECH_HEIGHT, Layout

PLATE, GAP = 1.9, 0.12
LARGEST = {2: 0.64, 3: 0.53}  # another's field against the person's, by how many others there are
FLANK = 5.2  # the least on each side of the person's field
ONE_ROW = 4.7  # the width, in buttons, from which Aim stands on each side of Fire
LOW_PLATE = 0.75  # the lowest that a plate can be read at, in buttons
OWN_PLATE = 2.5  # times as wide as it is high

Field = tuple[Place, Rect]  # with its nameplate


def flanked(size: tuple[int, int], least: float, others: int) -> Layout:
    """For landscape. The buttons and the character's speech are at the launcher's right hand."""
    width, height = size
    unit = max(1, int(min(height / (WELL_HEIGHT + 0.2), width / (WELL_WIDTH + 2 * FLANK))))
    key = round(max(least, 1.25 * unit))
    plans = [_level(size, unit, key, least, others)]
    if others > 2:
        plans.append(_stacked(size, unit, key, least))
    return max(plans, key=lambda plan: plan.places[1].unit)


def _level(size: tuple[int, int], unit: int, key: int, least: float, others: int) -> Layout:
    """The others in one row: the first to the left, and the rest to the right."""
    width, height = size
    gap = 0.2 * unit
    cell = min((width - WELL_WIDTH * unit) / others, (WELL_WIDTH * LARGEST[others] + 0.6) * unit)
    start = (width - WELL_WIDTH * unit - others * cell) / 2
    own = Place.of(start + cell + WELL_WIDTH * unit / 2, (height - WELL_HEIGHT * unit) / 2, unit)
    well, tall = own.well, round(max(least, 1.9 * unit))
    span = min(width - well.right, max((others - 1) * cell, (ONE_ROW + 1) * key)) - 2 * gap
    keys = key if span > ONE_ROW * key else 2 * key + gap
    box = Rect(0, well.top, cell, well.height - max(tall + key, keys + 2.1 * unit) - 2 * gap)
    lefts = [start, *(well.right + at * cell for at in range(others - 1))]
    fields = [_fit(box.move_to(x=round(left)), unit * LARGEST[others], least) for left in lefts]

    # Joined to the person's wall, by the launcher, so as not to pass for the field's above it.
    plate = Rect(0, 0, min(cell - gap, OWN_PLATE * tall), tall).move_to(bottomright=well.bottomleft)
    pause = Rect(start + gap, plate.centery - key / 2, key, key)
    if pause.right + gap > plate.left:
        pause.bottom = round(plate.top - gap)
    top = fields[0][0].well.bottom + gap
    desk = Rect(well.right + gap, top, span, well.bottom - top)
    return _with_desk([(own, plate), *fields], pause, desk, key)


def _stacked(size: tuple[int, int], unit: int, key: int, least: float) -> Layout:
    """Two of the others to the left, one over the other, and the third over the buttons."""
    width, height = size
    gap = 0.15 * unit
    own = Place.of(width / 2, (height - WELL_HEIGHT * unit) / 2, unit)
    side = round(min(own.well.left, 6.4 * unit))
    left = Rect(own.well.left - side, gap / 2, side, height - gap)
    upper, lower = split(left, [1, 1], gap / 2, down=True)
    fields = [
        _fit(box, unit * LARGEST[3], least)
        for box in (upper, lower, upper.move_to(x=own.well.right))
    ]
    desk = lower.move_to(x=own.well.right).inflate(-2 * gap, -gap)
    tall = round(max(least, 1.5 * unit))
    pause = Rect(0, 0, key, key).move_to(right=desk.right, centery=desk.top + tall // 2)
    plate = Rect(desk.x, desk.y, desk.width - key - gap, tall)
    below = Rect(desk.x, plate.bottom + gap, desk.width, desk.height - tall - gap)
    return _with_desk([(own, plate), *fields], pause, below, key)


def _fit(box: Rect, most: float, least: float) -> Field:
    """At the top of the box, and as large as that allows, up to a diameter of `most`."""
    beside = min(most, box.width / (WELL_WIDTH + 2 * GAP))
    under = min(box.height / (WELL_HEIGHT + PLATE), (box.height - LOW_PLATE * least) / WELL_HEIGHT)
    unit = max(1, int(min(beside, under)))
    tall = min(max(least, PLATE * unit), box.height - WELL_HEIGHT * unit)
    place = Place.of(box.centerx, box.top + tall, unit)
    return place, Rect(place.well.x, box.top, place.well.width, place.well.top - box.top)


def _with_desk(fields: list[Field], pause: Rect, desk: Rect, key: int) -> Layout:
    places, plates = zip(*fields, strict=True)
    unit = places[0].unit
    gap = 0.15 * unit
    foot = Rect(desk.x, desk.bottom - key, min(desk.width, 7 * key), key)
    if foot.width > ONE_ROW * key:
        keys = tuple(split(foot, [1, 2.4, 1], gap))
    else:
        left, right = split(foot.move(0, -key - gap), [1, 1], gap)
        keys = left, foot, right
    bottom = keys[0].top - gap
    tall = max(unit, min(SPEECH_HEIGHT * unit, bottom - desk.top))
    speech = Rect(desk.x + 0.3 * unit, bottom - tall, min(foot.width, 7 * unit) - 0.3 * unit, tall)
    return Layout(places, True, pause, keys, plates, speech, foot)


def beside(size: tuple[int, int], least: float, others: int) -> Layout:
    """For portrait. The others are in a column to the right, and the buttons under the field."""
    width, height = size
    cell = min(width * (0.3 if others > 2 else 0.33), height / others * 0.58)
    unit = max(1, int(min((width - cell) / (WELL_WIDTH + GAP), height / (WELL_HEIGHT + 5.6))))
    key, tall = (round(max(least, share * unit)) for share in (1.5, PLATE))
    gap, span = 0.15 * unit, WELL_WIDTH * unit
    whole = tall + WELL_HEIGHT * unit + 1.55 * key + 2 * gap
    top, left = (height - whole) / 2, (width - cell - span) / 2
    own = Place.of(left + span / 2, top + tall, unit)
    well = own.well
    pause = Rect(well.x, top + (tall - key) / 2, key, key)
    plate = Rect(pause.right + gap, top, well.width - key - gap, well.top - round(top))
    caption = Rect(well.x, well.bottom + gap, well.width, 0.55 * key)
    foot = Rect(well.x, caption.bottom + gap, well.width, key)

    deep = min(height - 2 * gap, max(whole, others * (cell * 1.6 + least)))
    column = Rect(well.right, (height - deep) / 2, cell, deep)
    fields = [
        _fit(box, unit * LARGEST[others], least)
        for box in split(column, [1] * others, gap, down=True)
    ]
    places, plates = zip((own, plate), *fields, strict=True)
    return Layout(places, False, pause, tuple(split(foot, [1, 2.4, 1], gap)), plates, caption, foot)
