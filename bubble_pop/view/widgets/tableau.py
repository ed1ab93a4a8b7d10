"""The pictures that end the campaign and the ladder: characters on floating islands."""

import math
from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.setup import HERO, RIVALS
from bubble_pop.view import characters
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field import mascot
from bubble_pop.view.widgets.results_picture import POSES
from bubble_pop.view.widgets.tile import draw_rays
from bubble_pop.view.widgets.title_logo import Drifters

KING = RIVALS[-1]
UPRIGHT, WIDE = (8, 11), (16, 7.2)  # a picture's size, in the units of its spots
Spot = tuple[float, float, float]  # across from the middle, down from the top, and a size
FIREFLIES = 24


class Tableau:
    """Pairs of plans are for an upright box and for a wide one."""

    def __init__(self, art: Art, box: Rect) -> None:
        self._art, self._box, self._wide = art, box, box.width > box.height * 1.2
        across, down = WIDE if self._wide else UPRIGHT
        self._down: float = down
        self._unit = min(box.width / across, box.height / self._down)

    def _at(self, spot: Spot) -> Spot:
        (x, y, size), box, unit = spot, self._box, self._unit
        return box.centerx + x * unit, box.centery + (y - self._down / 2) * unit, size * unit

    def _draw_rays(self, spot: Spot) -> None:
        x, y, size = self._at(spot)
        draw_rays(self._art, (x, y - size * 1.3), size * 2.8, Rect((0, 0), self._art.screen.size))

    def _draw_islander(self, who: str, mood: str, chapter: int, spot: Spot, now: float) -> None:
        art, (x, y, size) = self._art, self._at(spot)
        y += size * 0.04 * math.sin(now / 40)
        art.sprite(f"map{chapter}/island", size * 1.1).draw(x, y)
        family = characters.sprites_of(who)
        poses = {pose: art.sprite(f"{family}/{pose}", size) for pose in POSES[mood]}
        pose, hop = mascot.cheering(now) if mood == "cheer" else (mood, 0)
        poses[pose].draw(x, y + size * (0.1 - hop))

    def draw(self, now: float) -> None:
        raise NotImplementedError


class FirefliesFreed(Tableau):
    LOTTIE = (-0.9, 6.4, 1.9), (0, 4.9, 1.95)
    BEATEN = (2.3, 9.7, 1.05), (5, 5.7, 1.2)
    FAR_OFF: tuple[Sequence[Spot], ...] = (
        ((-2.8, 1.1, 0.6), (2.7, 1.6, 0.72), (3.1, 5, 0.5), (-2.8, 9.8, 0.7)),
        ((-6.8, 1.7, 0.7), (4.1, 1.2, 0.62), (6.9, 1.9, 0.5), (-4.8, 4.9, 1.05)),
    )

    def draw(self, now: float) -> None:
        self._draw_rays(self.LOTTIE[self._wide])
        for chapter, spot in enumerate(self.FAR_OFF[self._wide], 1):
            x, y, size = self._at(spot)
            self._art.sprite(f"map{chapter}/sight1", size).draw(x, y)
        self._draw_fireflies(now)
        self._draw_islander(KING, "slump", 6, self.BEATEN[self._wide], now + 60)
        self._draw_islander(HERO, "cheer", 2, self.LOTTIE[self._wide], now)

    def _draw_fireflies(self, now: float) -> None:
        width, height = self._art.screen.size
        for fly in range(FIREFLIES):
            near = fly % 3
            size = self._unit * (0.55 + 0.22 * near)
            wings = [self._art.sprite(f"goal/firefly{beat}", size) for beat in (0, 1)]
            risen = (fly / FIREFLIES + now * (3 + near) / 3600) % 1
            x = width * ((fly + 0.5) * 0.618 % 1) + size * 0.5 * math.sin(now / 35 + fly)
            wings[int(now / 12 + fly) % 2].draw(x, (height + 2 * size) * (1 - risen) - size)


class Champion(Tableau):
    TOP = (0, 5.7, 1.55), (0, 5.4, 1.5)
    # From the first rival to the last.
    ROUND: tuple[Sequence[Spot], ...] = (
        (
            *((x, y, 0.72) for y in (2.9, 6.3, 9.7) for x in (-2.95, 2.95)),
            (0, 10, 0.98),
        ),
        (
            *((x, 2.3 + (abs(x) > 5) * 0.3, 0.8) for x in (-6.6, -3.7, 3.7, 6.6)),
            *((x, 6, 0.85) for x in (-6.2, -3.4)),
            (4.7, 6.1, 1.1),
        ),
    )

    def __init__(self, art: Art, box: Rect, who: str, calm: bool) -> None:
        super().__init__(art, box)
        self._who, self._drifters = who, Drifters(art, 0 if calm else 24)
        self._beaten = sorted((one for one in CAST if one != who), key=lambda one: one == KING)

    def draw(self, now: float) -> None:
        top = self.TOP[self._wide]
        self._drifters.draw(now * 3)
        for _coat in range(2):
            self._draw_rays(top)
        for at, (who, spot) in enumerate(zip(self._beaten, self.ROUND[self._wide], strict=True)):
            mood = "slump" if who == KING else "cheer"
            self._draw_islander(who, mood, min(6, at + 1), spot, now + 17 * (at + 1))
        self._draw_islander(self._who, "cheer", 1, top, now)
        x, y, size = self._at(top)
        cup = self._art.sprite("emblem/trophy", size * 1.25)
        cup.draw(x, y - size * (2.95 + 0.05 * math.sin(now / 20)))
