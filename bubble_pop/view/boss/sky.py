"""The weather that a boss brings: its own gloom over the scenery, which reddens with each phase."""

from bubble_pop.backend.rect import Rect
from bubble_pop.view.boss.figure import LOOKS
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.gloom import draw_gloom

EMBERS = ((200, 20, 80), (255, 50, 10))  # the foot's colour in each later phase
OPACITY = ((205, 50), (225, 130), (240, 185))  # at the top and the foot


def draw_sky(art: Art, who: str, phase: int, pane: Rect) -> None:
    gloom = LOOKS[who].sky
    top = (*gloom, OPACITY[phase][0])
    foot = (*(gloom, *EMBERS)[phase], OPACITY[phase][1])
    draw_gloom(art, top, foot, pane)
