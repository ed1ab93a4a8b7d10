"""The boss in its orb, its health along the beam, and marks where it is about to strike."""

import math

from bubble_pop.language.words import N_, _
from bubble_pop.rules import events
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.field import LOST
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.boss_attacks import BOSS_CELLS
from bubble_pop.rules.grid import ROW_HEIGHT
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import BOSS
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field.cluster import LONG_AGO
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.goals.display import Display

# Times are in ticks and lengths in bubble diameters.
POSES = ("look3", "blink", "load0", "cheer0", "cheer1", "worry0", "worry1", "slump")
FIGURE, FEET = 1.02, 1.08  # its size, and how far under the middle it stands
ACT_TICKS, HOP_TICKS, SINK_TICKS, PULSE_TICKS = 54, 26, 100, 44
BAR = (1.5, -0.46, 6.4, 0.42)


class BossDisplay(Display):
    match: Campaign
    label = N_("Health")

    def __init__(self, match: Campaign) -> None:
        super().__init__(match)
        assert isinstance(match.goal, Boss)
        self._boss = match.goal
        self._seat = self._was = self._boss.seat(self.field) or (0.0, 0.0)
        self._hurt = self._struck = self._hopped = self._beaten = LONG_AGO
        self._damage, self._foiled = 0, False

    def arrange(self, art: Art, view: Playfield) -> None:
        super().arrange(art, view)
        unit, danger, who = self.place.unit, art.theme.danger, self.match.setup.boss
        self._poses = {pose: art.sprite(f"{who}/{pose}", unit * FIGURE) for pose in POSES}
        self._orb, self._heart = art.sprite("goal/orb", unit), art.sprite("goal/heart", unit * 0.7)
        self._ring = (
            art.disc(unit * 1.14, (*WHITE, 0), WHITE, unit * 0.2),
            art.disc(unit * 1.06, (*danger, 0), danger, unit * 0.12),
        )
        badge = art.disc(unit * 0.72, WHITE, danger, unit * 0.08)
        self._cross, self._down = (
            (badge, art.icon(n, unit * 0.4, danger)) for n in ("cross", "down")
        )
        self._bar = art.rounded(self.place.box(*BAR).size, art.theme.ink, unit * BAR[3] / 2)
        self._dodged = art.pen.sprite(_("Foiled!"), 9 * unit, unit * 0.9, GOLD, outlined=True)

    def see(self, event: events.Event, now: int) -> None:
        if isinstance(event, events.Hurt):
            self._hurt, self._damage = now, event.damage
        elif isinstance(event, events.Struck):
            self._struck, self._foiled = now, event.foiled
            if BOSS in self.field.board.cells[list(event.cells)]:
                self._was, self._hopped = event.seat, now
            for cell in event.cells:
                self.view.effects.spark(*self.field.bubble(cell)[:2], now)
        elif isinstance(event, events.Finished) and not self.count():
            self._beaten = now
        self._seat = self._boss.seat(self.field) or self._seat
        self.until = now + SINK_TICKS

    @property
    def moving(self) -> bool:
        return super().moving or not (self.view.calm or self.match.over)

    def _pose(self, now: float) -> str:
        beat = int(now / 9) % 2 * (not self.view.calm)
        if not self.count():
            return "slump"
        if now - self._hurt < ACT_TICKS or (now - self._struck < ACT_TICKS and self._foiled):
            return f"worry{beat}"
        if now - self._struck < ACT_TICKS or self.field.outcome == LOST:
            return f"cheer{beat}"
        if self._boss.threat is not None:
            return "load0"
        return "blink" if now % 200 > 192 and not self.view.calm else "look3"

    def _where(self, now: float) -> Point:
        (x, y), (across, down) = self._seat, self.view.cluster.sway
        if self.view.calm:
            return x, y + down
        if (left := 1 - (now - self._hopped) / HOP_TICKS) > 0:
            x, y = x + (self._was[0] - x) * left, y + (self._was[1] - y) * left
            y += 1.2 * math.sin(left * math.pi)
        shake = max(0, 1 - (now - self._hurt) / HOP_TICKS)
        return x + across + 0.14 * shake * math.sin(now * 1.5), y + down

    def draw(self, now: float) -> None:
        place, (x, y) = self.place, self._where(now)
        figure = self._poses[self._pose(now)]
        if self.count():
            self._orb.draw(*place.at(x, y))
            bob = 0 if self.view.calm else 0.05 * math.sin(now / 16)
            figure.draw(*place.at(x, y + FEET + bob))
        elif (part := (now - self._beaten) / SINK_TICKS) < 1:
            sunk = 0 if self.view.calm else 5 * part**3
            figure.draw_faded(*place.at(x, y + FEET + sunk), min(1, 4 * (1 - part)))
        if self._boss.threat is not None:
            self._draw_threat(
                1 if self.view.calm else 0.8 + 0.2 * math.sin(now * math.tau / PULSE_TICKS)
            )
        self._bar.draw_over(place.box(*BAR))
        left, top, width, height = BAR
        full = (width - 0.4) * self.count() / self.match.setup.health
        self.art.screen.fill(place.box(left + 0.2, top + 0.1, full, height - 0.2), (255, 64, 96))
        self._heart.draw(*place.at(left, top + height / 2))

    def _draw_threat(self, opacity: float) -> None:
        at, field, kit, threat = self.place.at, self.field, self.view.kit, self._boss.threat or ()
        seat = sorted(change.cell for change in threat if change.becomes == BOSS)
        if seat:
            self._orb.draw_faded(*at(*field.bubble(seat[BOSS_CELLS // 2])[:2]), opacity)
        for cell, was, becomes in threat:
            spot = at(*field.bubble(cell)[:2])
            if becomes not in (EMPTY, BOSS) and was != BOSS:
                kit.sized[becomes][1].draw(*spot)
            for layer in () if was == BOSS else self._ring if becomes else self._cross:
                layer.draw_faded(*spot, opacity)
        for x in (0.5, 2.5, 6.5, 8.5) if self._boss.fight.descends else ():
            for layer in self._down:
                layer.draw_faded(*at(x, field.descents * ROW_HEIGHT + 0.2), opacity)

    def draw_on_top(self, now: float) -> None:
        x, y = self._seat
        if (part := (now - self._hurt) / ACT_TICKS) < 1:
            rise = 0 if self.view.calm else 0.7 * part
            self._heart.draw(*self.place.at(x - 0.4, y - 0.6 - rise))
            self.view.kit.points.draw(str(self._damage), *self.place.at(x + 0.3, y - 0.6 - rise))
        if self._foiled and now - self._struck < ACT_TICKS:
            self._dodged.draw(*self.place.at(4.5, y + 2.2))
