"""The weather that a boss brings: its own gloom over the scenery, which reddens with each phase."""

from bubble_pop.backend.rect import Rect
from bubble_pop.view.boss.figure import LOOKS
from bubble_pop.view.drawing.art import Art

BANDS = 64
EMBERS = ((200, 20, 80), (255, 50, 10))  # the foot's colour in each later phase
OPACITY = ((205, 50), (225, 130), (240, 185))  # at the top and the foot


def draw_sky(art: Art, who: str, phase: int, pane: Rect) -> None:
    """Around the pane, which would hide it anyway."""
    (width, height), gloom = art.screen.size, LOOKS[who].sky
    top = (*gloom, OPACITY[phase][0])
    foot = (*(gloom, *EMBERS)[phase], OPACITY[phase][1])
    ends = list(zip(top, foot, strict=True))
    for index in range(BANDS):
        part = index / (BANDS - 1)
        red, green, blue, alpha = (round(one + (other - one) * part) for one, other in ends)
        y = height * index // BANDS
        band = Rect(0, y, width, height * (index + 1) // BANDS - y)
        boxes = [band]
        if pane.top <= band.top and band.bottom <= pane.bottom:
            boxes = [
                band.move_to(width=pane.left),
                band.move_to(x=pane.right, width=width - pane.right),
            ]
        for box in boxes:
            art.screen.fill(box, (red, green, blue, alpha))
