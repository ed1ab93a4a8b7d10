"""Where things go in a review: the tabs, the pictures, and the mascot with what it says."""

from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.view.geometry import split
from bubble_pop.view.review.shot_card import CARD_HEIGHT, CARD_WIDTH

# In rows.
GAP, TAB, WIDEST_TAB = 0.16, 1.12, 1.6
SPEECH, MOST_SPEECH = 1.5, 2.8  # its height in portrait
SIDE, WIDEST_SIDE = 5.7, 7.5  # the width in landscape of the column beside the pictures


class ReviewLayout(NamedTuple):
    tabs: list[Rect]
    pictures: Rect
    cards: list[Rect]  # its two halves
    mascot: Rect
    balloon: Rect


def lay_out(box: Rect, row: int, tabs: int, wide: bool) -> ReviewLayout:
    gap = round(GAP * row)
    box = box.move_to(y=box.y + gap // 2, height=box.height - gap // 2)  # for a tab's ring
    strip, pictures, mascot, balloon = (_landscape if wide else _portrait)(box, row, gap)
    strip = strip.inflate(min(0, tabs * (WIDEST_TAB * row + gap) - gap - strip.width), 0)
    boxes = split(strip, [1] * tabs, gap) if tabs else []
    return ReviewLayout(boxes, pictures, split(pictures, [1, 1], gap), mascot, balloon)


def _two_cards(width: float, height: float, gap: int) -> Rect:
    unit = max(2, int(min((width - gap) / 2 / CARD_WIDTH, height / CARD_HEIGHT)))
    return Rect(0, 0, 2 * CARD_WIDTH * unit + gap + 2, CARD_HEIGHT * unit + 1)


def _portrait(box: Rect, row: int, gap: int) -> tuple[Rect, Rect, Rect, Rect]:
    room = box.height - TAB * row - 2 * gap
    pictures = _two_cards(box.width, room - SPEECH * row, gap)
    tall = min(MOST_SPEECH * row, room - pictures.height)
    strip = box.move_to(y=box.y + (room - pictures.height - tall) / 2, height=TAB * row)
    pictures = pictures.move_to(midtop=(box.centerx, strip.bottom + gap))
    speech = box.move_to(y=pictures.bottom + gap, height=tall)
    side = min(tall, 1.6 * row)
    mascot, balloon = split(speech, [side, speech.width - side], 0.25 * row)
    return strip, pictures, mascot.inflate(0, side - tall), balloon.inflate(-4, -4)


def _landscape(box: Rect, row: int, gap: int) -> tuple[Rect, Rect, Rect, Rect]:
    between = 1.5 * gap
    pictures = _two_cards(box.width - SIDE * row - between, box.height, gap)
    wide = min(WIDEST_SIDE * row, box.width - pictures.width - between)
    left = box.centerx - (pictures.width + between + wide) / 2
    pictures = pictures.move_to(x=left, centery=box.centery)
    side = Rect(pictures.right + between, pictures.y, wide, pictures.height)
    rest = side.height - TAB * row
    strip, balloon, mascot = split(side, [TAB * row, rest * 0.56, rest * 0.44], down=True)
    return strip, pictures, mascot, balloon.inflate(-4, -0.3 * row - gap).move(0, -gap / 4)
