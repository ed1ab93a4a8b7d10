"""Two fields, one over the other, for a tall window. Lengths are in bubble diameters."""

from bubble_pop.backend.rect import Rect
from bubble_pop.view.geometry import WELL_HEIGHT, WELL_WIDTH, Place, split
from bubble_pop.view.hud.layout import Layout

RIVAL = 0.4, 0.48  # its field against the lone person's: the least and the most
CAPTION, GAP = 0.55, 0.12  # in buttons
FOOT = 1 + CAPTION + 5 * GAP  # all the height that is not the fields', in buttons
PLATE, COLUMN = 1.5, 4.5  # a nameplate's height, and the least width beside a field


def _key(size: tuple[int, int], least: float) -> int:
    return round(max(least, min(size[0] / 9, size[1] / 19)))


def _under(box: Rect, key: int) -> tuple[Rect, Rect]:
    """The line of help, and the row of buttons."""
    caption = Rect(box.x, box.bottom + GAP * key, box.width, CAPTION * key)
    return caption, Rect(box.x, caption.bottom + GAP * key, box.width, key)


def lone(size: tuple[int, int], least: float) -> Layout:
    """Over the person's field are the rival's small one, both nameplates, and Pause."""
    width, height = size
    key = _key(size, least)
    gap, room = GAP * key, (height - FOOT * key) / WELL_HEIGHT
    unit = max(1, int(min(width / WELL_WIDTH, room / (1 + RIVAL[0]))))
    small = max(1, int(min(room - unit, unit * RIVAL[1])))
    top = (room - unit - small) * WELL_HEIGHT / 2 + gap
    own = Place.of(width / 2, top + WELL_HEIGHT * small + gap, unit)
    span = min(width - 2 * gap, (WELL_WIDTH + 1) * unit)
    band = Rect((width - span) / 2, top, span, WELL_HEIGHT * small)
    rival = Place.of(band.right - WELL_WIDTH * small / 2, top, small)

    tall = round(min(max(least, PLATE * unit), (band.height - key) / 2 - gap))
    mine = Rect(band.x, band.bottom - tall, rival.well.left - gap - band.x, tall)
    theirs = mine.move(0, -tall - gap / 2)
    pause = Rect(band.x, band.y, key, key)
    stand = Rect(pause.right, band.y, theirs.right - pause.right, theirs.top - band.y)
    caption, foot = _under(band.move_to(bottom=own.well.bottom), key)
    keys = tuple(split(foot, [1, 2.4, 1], gap))
    return Layout(
        (own, rival), False, pause, keys, (mine, theirs), caption, foot, stands={1: stand}
    )


def equal(size: tuple[int, int], least: float) -> Layout:
    """Beside each field, its character stands on its nameplate."""
    width, height = size
    key = _key(size, least)
    gap, room = GAP * key, height - FOOT * key
    unit = max(1, int(min((width - 3 * gap) / (WELL_WIDTH + COLUMN), room / WELL_HEIGHT / 2)))
    span = min(width - 2 * gap, (WELL_WIDTH + 1.5 * COLUMN) * unit)
    deep = 2 * WELL_HEIGHT * unit
    both = Rect((width - span) / 2, (room - deep) / 2 + gap, span, deep + gap)
    places, plates, stands = [], [], {}
    for player, row in enumerate(split(both, [1, 1], gap, down=True)):
        shares = [WELL_WIDTH * unit, span - gap - WELL_WIDTH * unit]
        way = -1 if player else 1  # the second is the first's mirror
        well, column = split(row, shares[::way], gap)[::way]
        tall = round(max(least, 2.2 * unit))
        plate = column.move_to(y=column.y + round(column.height * 0.62), height=tall)
        places.append(Place.of(well.centerx, well.top, unit))
        plates.append(plate)
        stands[player] = column.move_to(height=plate.top - column.top)
    caption, foot = _under(both, key)
    pause, *keys = split(foot, [1, 1, 2.6, 1], gap)
    return Layout(
        tuple(places), False, pause, tuple(keys), tuple(plates), caption, foot, stands=stands
    )
