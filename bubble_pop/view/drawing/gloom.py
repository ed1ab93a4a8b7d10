"""A veil over the scenery, which shades from one colour to another."""

from bubble_pop.backend.drawing import Tint
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art

BANDS = 64


def draw_gloom(art: Art, top: Tint, foot: Tint, pane: Rect) -> None:
    """Around the pane, which would hide it anyway."""
    width, height = art.screen.size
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
