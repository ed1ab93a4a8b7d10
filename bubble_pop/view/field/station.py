"""One player's part of a field: the launcher, its cup, guide and mascot, and its shot."""

import math

from bubble_pop.rules import events
from bubble_pop.rules.field import PLAYING, Field
from bubble_pop.rules.launcher import Launcher
from bubble_pop.rules.shot import LAUNCH_Y, Point, heading
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field import mascot
from bubble_pop.view.field.cluster import LONG_AGO
from bubble_pop.view.field.frame import BERTHS, SLOT_AT, cup_at
from bubble_pop.view.field.guide import Guide
from bubble_pop.view.field.sprites import LAUNCHER_AIMS, NEXT_SIZE, SIZES, FieldSprites
from bubble_pop.view.geometry import FLOOR, Place

# Times are in ticks and lengths in bubble diameters.
RECOIL_TICKS, RECOIL = 12, 0.24
LOAD_TICKS = 9
TRAIL = ((2, 0.75, 0.5), (1, 1.3, 0.32), (0, 1.75, 0.2))  # size, distance behind, opacity
SMALL = SIZES.index(NEXT_SIZE)

Stance = tuple[float, str, float]  # the aim, the mascot's pose, and how high it hops


class Station:
    def __init__(self, field: Field, index: int, pet: str) -> None:
        """For the field's launcher with this index."""
        self.field, self.index, self._pet = field, index, pet
        self.player, self.x = self.launcher.player, self.launcher.x
        berth = BERTHS[len(field.launchers)]
        self.cup, self.mascot_x = cup_at(field, self.launcher), self.x + berth.mascot
        self._mascot_size = berth.mascot_size
        self.mascot = mascot.Mascot()
        self.aim = 0.0  # in the latest tick
        self._fired = self._loaded = self._dealt = LONG_AGO
        self._pivot = 0.0, 0.0

    @property
    def launcher(self) -> Launcher:
        return self.field.launchers[self.index] if self.index else self.field.launcher

    def arrange(self, art: Art, kit: FieldSprites, place: Place, calm: bool, guide: str) -> None:
        self._kit, self._place, self._calm = kit, place, calm
        self._at_rest = place.at(self.x, LAUNCH_Y)  # the launcher's pivot
        unit = place.unit * self._mascot_size
        self.poses = {pose: art.sprite(f"{self._pet}/{pose}", unit) for pose in mascot.POSES}
        self._wheels = [art.sprite(f"wheel/{turn}", unit) for turn in range(mascot.TURNS)]
        self.guide = Guide(art.screen, self.field, self.index, kit, place, guide)
        self._draw_figures = art.screen.remembering(self._paint_figures)
        self._draw_bubbles = art.screen.remembering(self._paint_bubbles)

    def see(self, event: events.Event, now: int) -> None:
        """One of its player's."""
        match event:
            case events.Fired():
                self._fired = self._loaded = self.mascot.loaded = now
            case events.Landed() | events.Caught():
                self._dealt = now
            case events.Swapped() | events.Undone() | events.PuzzleBegan() | events.Passed():
                self._loaded = self._dealt = self.mascot.loaded = now

    def tick(self, aim: float, now: int) -> None:
        self.aim = aim
        self.mascot.follow(aim, now)

    def stance(self, aim: float, spare: int, now: float) -> Stance:
        return aim, *self.mascot.pose(self.field, spare, aim, now)

    def animated(self, now: int) -> bool:
        """Whether it changes by itself just now, its mascot apart."""
        since = now - RECOIL_TICKS - 1
        return since <= self._loaded or since <= self._dealt or self.launcher.flight is not None

    def draw(self, stance: Stance, now: float) -> None:
        self._pivot = self._at_rest
        if (part := (now - self._fired) / RECOIL_TICKS) < 1 and not self._calm:
            (across, up), kick = heading(round(stance[0])), RECOIL * (1 - part) ** 2
            self._pivot = self._place.at(self.x - across * kick, LAUNCH_Y + up * kick)
        self._draw_figures(stance, self._pivot)
        self.draw_bubbles(now)

    def _paint_figures(self, stance: Stance, pivot: Point) -> None:
        (aim, pose, hop), kit, at = stance, self._kit, self._place.at
        self._wheels[mascot.wheel(aim)].draw(*at(self.mascot_x, FLOOR))
        self.poses[pose].draw(*at(self.mascot_x, FLOOR if self._calm else FLOOR - hop))
        nearest = round((aim - LAUNCHER_AIMS.start) / LAUNCHER_AIMS.step)
        kit.launchers[nearest].draw_turned(*pivot, (aim - LAUNCHER_AIMS[nearest]) / 10)
        kit.hub.draw(*pivot)

    def draw_bubbles(self, now: float) -> None:
        launcher = self.launcher
        if self.field.outcome == PLAYING and (in_hand := launcher.in_hand):
            in_cup = launcher.in_cup if launcher.next and not launcher.flight else 0
            part, grown = (now - self._loaded) / LOAD_TICKS, (now - self._dealt) // 2
            self._draw_bubbles(in_hand, min(1, part), in_cup, min(SMALL, grown), self._pivot)

    def _paint_bubbles(
        self, in_hand: int, part: float, in_cup: int, grown: float, pivot: Point
    ) -> None:
        sized, at = self._kit.sized, self._place.at
        if part < 1:  # it hops from its cup
            x, y = SLOT_AT if self.launcher.loaded else self.cup
            x, y = x + (self.x - x) * part, y + (LAUNCH_Y - y) * part
            sized[in_hand][SMALL + int(part * 3)].draw(*at(x, y - 0.6 * math.sin(part * math.pi)))
        else:
            sized[in_hand][-1].draw(*pivot)
        if in_cup:
            sized[in_cup][int(grown)].draw(*at(*self.cup))

    def draw_flight(self, blend: float) -> None:
        if not (flight := self.launcher.flight):
            return
        distance, at = flight.distance(blend), self._place.at
        for size, behind, opacity in () if self._calm else TRAIL:
            if distance - behind > 0.8:
                spot = at(*flight.shot.at(distance - behind))
                self._kit.sized[flight.color][size].draw_faded(*spot, opacity)
        self._kit.ball[flight.color].draw(*at(*flight.shot.at(distance)))
