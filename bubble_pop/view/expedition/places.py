"""Where a choice is made: an island with the traveller on it, a caption, and a shop's stall."""

import math
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.view.characters import sprites_of
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.expedition.card import write_evenly
from bubble_pop.view.expedition.faces import charm_sprite
from bubble_pop.view.expedition.outcome import draw_charms
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.tile import draw_rays

REGIONS = (2, 3, 5)  # the chapters whose land the acts cross; no two have the same music
STRIPE = 0.8  # of an awning, in rows
ARCH, CHARM_APART, ARCH_RADIUS = 4.4, 0.52, 1.72  # two angles, and a length at the figure's scale


class Vignette(NamedTuple):
    """A character, and perhaps a thing on an island of its own."""

    character: str
    pose: str
    thing: str = ""
    asleep: bool = False
    charms: tuple[str, ...] = ()  # which float in an arch over the character

    def draw(self, art: Art, box: Rect, act: int, now: float) -> None:
        if self.charms and box.width > 2 * box.height:  # too low for an arch
            left, middle, right = split(box, [1, 0.8, 1])
            half = (len(self.charms) + 1) // 2
            draw_charms(art, self.charms[:half], left, box.height / 2)
            draw_charms(art, self.charms[half:], right, box.height / 2)
            self._replace(charms=()).draw(art, middle, act, now)
            return
        island = f"map{REGIONS[act]}/island"
        if self.thing and box.height > box.width * 1.15:  # the thing floats over the character
            unit = max(1, round(min(box.width / 3.9, box.height / 7)))
            feet = box.centerx - 0.6 * unit, box.centery + 2.3 * unit
            x, y = box.centerx + 0.3 * unit, box.centery - 0.9 * unit
        else:
            wide, tall = (5.9, 3.7) if self.thing else (4.3, 4.5) if self.charms else (2.9, 3.7)
            unit = max(1, round(min(box.width / wide, box.height / tall)))
            feet = (
                box.centerx - 1.65 * unit * bool(self.thing),
                box.centery + (tall / 2 - 1.3) * unit,
            )
            x, y = box.centerx + 1.35 * unit, feet[1] + 0.05 * unit
        if self.thing:
            y += 0.05 * unit * math.sin(now / 34)
            draw_rays(art, (x, y - unit), 2.1 * unit, box.inflate(unit, unit))
            art.sprite(island, unit * 1.15).draw(x, y - 0.1 * unit)
            art.sprite(self.thing, unit * 2.3).draw(x, y - 1.05 * unit)
        x, y = feet[0], feet[1] + 0.05 * unit * math.sin(now / 40 + 2)
        art.sprite(island, unit).draw(x, y - 0.1 * unit)
        art.sprite(f"{sprites_of(self.character)}/{self.pose}", unit).draw(x, y)
        self._draw_charms(art, x, y - 1.05 * unit, unit, now)
        for at in range(3 * self.asleep):
            risen = (at / 3 + now / 240) % 1
            letter = art.icon("z", unit * 0.3, WHITE)
            spot = x + unit * (0.8 + 0.5 * risen), y - unit * (1.6 + 0.7 * risen)
            letter.draw_faded(*spot, 1 - risen)

    def _draw_charms(self, art: Art, x: float, y: float, unit: int, now: float) -> None:
        step = min(CHARM_APART, ARCH / max(1, len(self.charms)))
        size = unit * max(0.5, ARCH_RADIUS * step * 0.95)
        for at, key in enumerate(self.charms):
            angle = (at - (len(self.charms) - 1) / 2) * step
            away = unit * (ARCH_RADIUS + 0.05 * math.sin(now / 25 + at))
            spot = x + away * math.sin(angle), y - away * math.cos(angle)
            art.sprite(charm_sprite(key), size).draw(*spot)


def draw_caption(art: Art, words: str, box: Rect, row: int) -> None:
    art.draw_panel(box, row * 0.5)
    write_evenly(art, words, box.inflate(-row * 0.5, -row * 0.26), row * 0.35)


def draw_stall(art: Art, box: Rect, row: int) -> None:
    """Shelves in a frame, under a striped awning that takes the top 0.6 rows."""
    frame = box.move_to(y=box.y + row * 0.2, height=box.height - row * 0.2)
    art.draw_tile(frame, "gold", row * 0.6)
    art.draw_rounded(frame.inflate(-row * 0.2, -row * 0.24), art.theme.ink, row * 0.16)
    awning = box.move_to(height=row * 0.56).inflate(row * 0.16, 0)
    count = int(awning.width / (STRIPE * row)) | 1
    for at, stripe in enumerate(split(awning, [1] * count)):
        color = WHITE if at % 2 else art.theme.danger
        art.draw_rounded(stripe, color, row * 0.28)
        art.screen.fill(stripe.move_to(height=stripe.height // 2), color)
    beam = awning.move_to(height=row * 0.18).inflate(row * 0.1, 0).move(0, -row * 0.04)
    art.draw_tile(beam, "gold", beam.height)
