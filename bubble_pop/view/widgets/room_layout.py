"""Where things go in a room: the seats, a plaque and a note under them, and the code's card."""

from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.view.geometry import split

# In rows.
SEAT = 2.5  # the least height for a line of them
PLAQUE, LINE = 0.45, 0.38  # its rim, and each line on it
NOTE, ADVICE = 0.64, 0.72  # and more for two lines of advice
CODE = (3.0, 4.2)  # the QR code's least and best side, in portrait
WORDS = 0.8  # above and below the code
BESIDE = 3.1  # or else beside it
NOWHERE = Rect(0, 0, 0, 0)


class Needs(NamedTuple):
    seats: int
    across: int
    lines: int  # on the plaque
    code: bool
    advice: bool


class RoomLayout(NamedTuple):
    seats: list[Rect]
    plaque: Rect
    note: Rect  # for the address, where there is no code
    code: Rect
    code_side: float


def lay_out(box: Rect, row: int, gap: int, wide: bool, needs: Needs) -> RoomLayout:
    plaque, down = (PLAQUE + LINE * needs.lines) * row, needs.seats // needs.across
    code, side = NOWHERE, 0.0
    if needs.code and wide:
        side = min(box.height, box.width * 0.34)
        width = side if box.height >= side + WORDS * row else side + BESIDE * row
        box, code = split(box, [box.width - width - gap, width], gap)
    elif needs.code:
        spare = box.height - plaque - down * (SEAT * row + gap) - gap
        side = min(CODE[1] * row, max(CODE[0] * row, spare))
        box, code = split(box, [box.height - side - gap, side], gap, down=True)
    note = NOWHERE
    if not needs.code:
        tall = (NOTE + ADVICE * needs.advice) * row
        box, note = split(box, [box.height - tall - gap / 2, tall], gap / 2, down=True)
    box, under = split(box, [box.height - plaque - gap, plaque], gap, down=True)
    box = box.inflate(0, min(0, box.width / needs.across * 2.4 * down - box.height))
    lines = split(box, [1] * down, gap, down=True)
    seats = [seat for line in lines for seat in split(line, [1] * needs.across, gap)]
    return RoomLayout(seats, under, note, code, side)
