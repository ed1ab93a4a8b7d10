"""How a level looks on the world map. Lengths are in strides from one stop to the next."""

from typing import NamedTuple

from bubble_pop.content import campaign_route
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.campaign_progress import Progress
from bubble_pop.view.campaign.map_ground import Soil
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.goals.table import icon

BALL, BOSS_BALL, SHUT_BALL, STAR = 0.62, 1.2, 0.46, 0.25
# Behind each goal's picture, which helps to tell them apart when they are small.
PLATES = {"rescue": (44, 28, 110), "puzzle": (226, 60, 140), "tower": (40, 150, 240)}

Layers = list[tuple[Sprite, float, float]]


class Stop(NamedTuple):
    body: Layers
    marks: Layers  # which show in front of the mascot


def size_of(number: int) -> float:
    """When it is open or chosen."""
    return BOSS_BALL if campaign_levels.level(number).goal == Boss.name else BALL


def stop(art: Art, progress: Progress, number: int, unit: int, soil: Soil) -> Stop:
    """One that is not open is a small, pale stone, unless it is the boss."""
    route = campaign_route.CHAPTERS[campaign_route.chapter_of(number)]
    level, ink = campaign_levels.level(number), art.theme.ink
    is_open, is_boss = number in progress.open, size_of(number) == BOSS_BALL
    part = size_of(number) if is_open or is_boss else SHUT_BALL
    size = unit * part
    picture = icon(art, level, size * (0.84 if is_boss else 0.94 if is_open else 1.08))
    if not (is_open or is_boss):
        ball = art.disc(size, soil.stone, soil.kerb, unit * 0.02)
        face = picture or art.pen.sprite(str(number), round(size * 0.86), size * 0.5, ink)
    elif picture:
        rim = GOLD if is_boss else WHITE
        ball, face = art.disc(size, PLATES.get(level.goal, ink), rim, size * 0.06), picture
    else:
        ball = art.sprite(f"bubble/{1 + route.path.index(number) // 5 % 6}", size)
        face = art.pen.sprite(str(number), round(size * 1.1), size * 0.48, outlined=True)
    foot = art.disc(size, soil.kerb, soil.kerb, 0)
    marks: Layers = []
    if number == route.side[0] and progress.stars < route.stars:
        needed = art.pen.sprite(str(route.stars), unit, unit * 0.25, GOLD, outlined=True)
        marks = [(art.sprite("prize/star", unit * STAR), -0.24, 0.33), (needed, 0.13, 0.33)]
    elif is_boss and not is_open:
        marks = [(art.sprite("prize/lock", unit * 0.46), 0.45, 0.36)]
    return Stop([(foot, 0, part * 0.08), (ball, 0, 0), (face, 0, 0)], marks)
