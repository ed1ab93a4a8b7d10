"""The parts of a field that never move: pane, walls, rails and the launcher's stand."""

import math
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import DANGER_Y, WIDTH
from bubble_pop.rules.launcher import Launcher
from bubble_pop.rules.shot import LAUNCH_X, LAUNCH_Y, Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import NIGHT, WHITE
from bubble_pop.view.geometry import BEAM, FLOOR, WALL, Place

NEXT_AT = (2.75, 13.2)
SLOT_AT = (6.22, 13.2)  # saved specials
GAUGE_X, GAUGE_Y = 1.0, 13.1
UNDO_AT = (1.0, 11.95)  # in a relaxed run
MASCOT_AT = (7.85, FLOOR)
DARK = ("3", "5", "6")  # sceneries on which the launcher zone's words need more light behind them
SMALLEST_LABELLED = 24  # points a diameter; a smaller field has no room for words


class Berth(NamedTuple):
    """How far to the right of a launcher its things stand, in diameters."""

    cup: float
    mascot: float
    mascot_size: float = 1


BERTHS = {  # by how many launchers share the field
    1: Berth(NEXT_AT[0] - LAUNCH_X, MASCOT_AT[0] - LAUNCH_X),
    2: Berth(-1.75, 2.4),
    3: Berth(-1.65, 2.05),
    4: Berth(-1.55, 1.44, 0.7),
}


def cup_at(field: Field, launcher: Launcher) -> Point:
    return launcher.x + BERTHS[len(field.launchers)].cup, NEXT_AT[1]


def draw_across(
    sprite: Sprite, place: Place, y: float, limits: Rect, anchor: float = 0, opacity: float = 1
) -> None:
    """What is baked as wide as the usual field, repeated from the middle to fill any other.

    `y` is in pixels, and `anchor` is how many diameters the sprite's is from its left edge.
    """
    tiles = math.ceil(place.width / WIDTH)
    left = place.box((place.width - tiles * WIDTH) / 2, 0, 0, 0).x + anchor * place.unit
    for tile in range(tiles):
        sprite.draw_within(left + tile * WIDTH * place.unit, y, limits, opacity)


def labelled(art: Art, place: Place) -> bool:
    return place.unit >= SMALLEST_LABELLED * art.screen.point


def label_gauge(art: Art, place: Place, text: str) -> None:
    if labelled(art, place):
        art.pen.write(text, place.box(GAUGE_X - 0.88, GAUGE_Y + 0.22, 2.1, 0.44), place.unit * 0.31)


def draw_undo_key(art: Art, place: Place, at: tuple[float, float], enabled: bool) -> None:
    unit, spot = place.unit, place.at(*at)
    art.disc(unit * 0.8, WHITE, art.theme.ink, unit * 0.05).draw(*spot)
    art.icon("earlier", unit * 0.42, art.theme.accent).draw_faded(*spot, 1 if enabled else 0.3)


def draw_frame(art: Art, place: Place, scenery: str) -> None:
    unit, family = place.unit, f"frame{scenery}/" if scenery else ""
    wall, rail, corner = (art.sprite(family + name, unit) for name in ("wall", "rail", "corner"))
    for x in (-WALL, place.width):
        limits = place.box(x - 1, -BEAM, 2, FLOOR + BEAM)
        for tile in range(math.ceil(FLOOR + BEAM)):
            wall.draw_within(place.at(x, 0)[0], limits.top + tile * wall.height, limits)
    for y in (-BEAM - WALL, FLOOR):
        draw_across(rail, place, place.at(0, y)[1], place.box(0, y - 1, place.width, 2))
        for x in (-WALL / 2, place.width + WALL / 2):
            corner.draw(*place.at(x, y + WALL / 2))


def pane_of(place: Place) -> Rect:
    return place.box(-0.1, -BEAM - 0.1, place.width + 0.2, FLOOR + BEAM + 0.2)


def draw_well(art: Art, place: Place, scenery: str, plain: bool) -> None:
    pane = pane_of(place)
    if art.contrast:
        art.screen.fill(pane, NIGHT)
        art.screen.fill(place.box(0, DANGER_Y, place.width, FLOOR - DANGER_Y), WHITE)
    elif plain and art.theme.solid_pane:
        art.screen.fill(pane, art.theme.pane)
    else:
        art.scenery(scenery).draw_frosted(pane)
    for _coat in range(2 if scenery in DARK else 1):
        art.screen.fill(place.box(0, DANGER_Y, place.width, FLOOR - DANGER_Y), art.theme.zone)
    if not art.pen.describing:
        draw_frame(art, place, scenery)


def draw_stands(art: Art, place: Place, field: Field) -> None:
    for launcher in field.launchers:
        art.sprite("base", place.unit).draw(*place.at(launcher.x, LAUNCH_Y))
        art.sprite("cup", place.unit).draw(*place.at(*cup_at(field, launcher)))
    if labelled(art, place) and len(field.launchers) == 1:
        x, y = NEXT_AT
        art.pen.write(_("NEXT"), place.box(x - 0.72, y - 0.76, 1.05, 0.4), place.unit * 0.32)
