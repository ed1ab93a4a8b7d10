"""Evening over the scenery, after a loss. One flat tint would turn its yellows to mud."""

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art

BANDS = 96
SKY = ((16, 16, 84, 245), (62, 40, 168, 222), (168, 72, 200, 196))  # top, middle and foot
STARS = 26


def draw_dusk(art: Art) -> None:
    width, height = art.screen.size
    for band in range(BANDS):
        half, part = divmod(2 * band / BANDS, 1)
        ends = zip(SKY[int(half)], SKY[int(half) + 1], strict=True)
        red, green, blue, alpha = (round(one + (other - one) * part) for one, other in ends)
        top, bottom = height * band // BANDS, height * (band + 1) // BANDS
        art.screen.fill(Rect(0, top, width, bottom - top), (red, green, blue, alpha))
    for star in range(STARS):
        spark = art.sprite("spark", min(width, height) * (0.02 + 0.012 * (star % 3)))
        spark.draw(width * (star * 0.618 % 1), height * 0.6 * ((star + 1) / STARS) ** 1.5)
