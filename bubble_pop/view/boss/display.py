"""The boss in its orb, what it does to the field, and marks where it is about to strike."""

import math

from bubble_pop.content.animation_timing import GROWTH_AFTER, RAGE_AFTER, ROAR_AFTER
from bubble_pop.language.words import N_, _
from bubble_pop.rules import events
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.field import LOST
from bubble_pop.rules.goals.boss import Boss, Change
from bubble_pop.rules.goals.boss_attacks import BOSS_CELLS
from bubble_pop.rules.grid import ROW_HEIGHT
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import BOSS
from bubble_pop.view.boss import figure
from bubble_pop.view.boss.figure import MIDDLE, RAGE
from bubble_pop.view.boss.health_bar import HEALED, HealthBar
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field.cluster import LONG_AGO, SLIDE_TICKS
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.goals.display import Display

# Times are in ticks and lengths in bubble diameters.
ACT_TICKS, HOP_TICKS, PULSE_TICKS, ROAR_TICKS, MEAL_TICKS = 54, 26, 44, 60, 24
BOB = 0.045
RAGE_SPREAD, GROWTH_SPREAD = 44, 10  # from the first bubble's setting out to the last's
RINGED_TICKS, SHOCK_TICKS, GROWING_TICKS = 30, 24, 12


class BossDisplay(Display):
    label = N_("Health")

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        assert isinstance(match.goal, Boss)
        self.boss = match.goal
        self.seat = self._was = self.boss.seat(self.field) or (0.0, 0.0)
        self.in_its_orb = bool(self.count())  # and not out on the stage
        self.darkens_the_sky = self.in_its_orb
        self._hurt = self._struck = self._hopped = self._roared = self._healed = LONG_AGO
        self._arrived = LONG_AGO
        self._damage, self._foiled = 0, False
        self._threat = self.boss.threat or ()  # as it was before the latest shot
        self._left, self._gained = self.count(), 0  # its health before a meal, and from it
        self._meal: list[events.Bubble] = []
        self._ringed: dict[int, int] = {}  # cells that a rage has changed, and when each arrives
        self._busy_until = LONG_AGO  # sending out bubbles
        self._weak_spot: tuple[int, ...] = ()
        self._health: tuple[float, int] = 0, LONG_AGO  # before its last change, and that tick
        self._drawn: object = None

    def arrange(self, art: Art, view: Playfield) -> None:
        super().arrange(art, view)
        unit, danger = self.place.unit, art.theme.danger
        view.celebrates = False  # its defeat does that
        self._poses = figure.poses(art, self.boss.terms.boss, unit)
        self._orbs = art.sprite("goal/orb", unit), art.tinted("goal/orb", unit, RAGE)
        self._rim = art.disc(unit * 2.64, (*RAGE, 0), RAGE, unit * 0.12)
        self._temper = figure.Temper(art, self.boss.terms.boss, unit, unit * 0.55)
        self._heart = art.sprite("goal/heart", unit * 0.7)
        self._gain = art.pen.digits(round(unit * 0.7), HEALED)
        self._gain_plate = art.rounded(
            (round(unit * 1.7), round(unit * 0.8)), art.theme.ink, unit * 0.4
        )
        self._ring = (
            art.disc(unit * 1.14, (*WHITE, 0), WHITE, unit * 0.2),
            art.disc(unit * 1.06, (*danger, 0), danger, unit * 0.12),
        )
        self._new = art.disc(unit * 1.08, (*WHITE, 110), WHITE, unit * 0.1)
        badge = art.disc(unit * 0.72, WHITE, danger, unit * 0.08)
        self._cross, self._down = (
            (badge, art.icon(n, unit * 0.4, danger)) for n in ("cross", "down")
        )
        self._bar = HealthBar(art, self.place, self.boss)
        self._dodged = art.pen.sprite(_("Foiled!"), 9 * unit, unit * 0.9, GOLD, outlined=True)

    def follow(self) -> None:
        super().follow()
        assert isinstance(self.match.goal, Boss)
        self.boss, self._left = self.match.goal, self.count()

    def see(self, event: events.Event, now: int) -> None:
        match event:
            case events.Fired():
                self._threat, self._weak_spot = self.boss.threat or (), ()
                self._left = self.count()
                self._land_the_bubbles()  # or the shot would meet what cannot be seen
                return
            case events.Hurt():
                self._hurt, self._damage = now, event.damage
                self._health = self._left, now
                self._left -= event.damage
            case events.Struck():
                self._see_attack(event, now)
            case events.Enraged():
                self._roared = now + ROAR_AFTER
                self._ringed = self._send(event.cells, now + RAGE_AFTER, RAGE_SPREAD)
            case events.Regrew():
                self._send(event.cells, now + GROWTH_AFTER, GROWTH_SPREAD)
            case events.Exposed():
                self._weak_spot = event.cells
                self._send(event.cells, now + GROWTH_AFTER, 0)
            case events.Undone():
                self._weak_spot, self._healed = (), LONG_AGO
                self.catch_up()
        self.seat = self.boss.seat(self.field) or self.seat
        self.until = max(now + ACT_TICKS, self._healed + ACT_TICKS, self._busy_until + RINGED_TICKS)

    def _see_attack(self, event: events.Struck, now: int) -> None:
        self._struck, self._foiled = now, event.foiled
        if BOSS in self.field.board.cells[list(event.cells)]:
            self._was, self._hopped = event.seat, now
        eaten = (c for c in self._threat if c.becomes == EMPTY and c.cell in event.cells)
        self._meal = [self.field.bubble(c.cell)._replace(color=c.was) for c in eaten]
        self._healed = now + MEAL_TICKS if self._meal else LONG_AGO
        self._gained, self._left = self.count() - self._left, self.count()
        self.view.cluster.bring(dict.fromkeys(event.cells, now), event.seat)
        for cell in event.cells:
            self.view.effects.spark(*self.field.bubble(cell)[:2], now)

    def _send(self, cells: tuple[int, ...], start: int, spread: int) -> dict[int, int]:
        """One after another, the nearest first. It gives the tick at which each sets out."""
        seat, start = self.boss.seat(self.field) or self.seat, max(start, self._busy_until)
        order = sorted(cells, key=lambda cell: math.dist(self.field.bubble(cell)[:2], seat))
        starts = {cell: start + spread * at // len(order) for at, cell in enumerate(order)}
        self.view.cluster.bring(starts, seat)
        self._busy_until = start + spread + SLIDE_TICKS // 2
        return starts

    def catch_up(self) -> None:
        """Its rage is over, or has been skipped."""
        self._roared, self._ringed = LONG_AGO, {}
        self._land_the_bubbles()

    def is_sending(self, now: float) -> bool:
        return now < self._busy_until

    def _land_the_bubbles(self) -> None:
        self._busy_until = LONG_AGO
        self.view.cluster.catch_up()

    def settle_in(self) -> None:
        """Its entrance is over: its bar fills, and its giant self springs up."""
        self._arrived = self.view.now
        self._health, self.until = (0, self.view.now), self.view.now + ACT_TICKS

    @property
    def phase(self) -> int:
        """As it is shown: a new one begins with the roar."""
        return self.boss.phase - (self.view.now < self._roared)

    def pose(self, now: float) -> str:
        if not self.count():
            return figure.HURT
        if 0 <= now - self._roared < ROAR_TICKS or now < self._healed:
            return figure.ROARING
        if now - self._struck < ACT_TICKS and not self._foiled:
            return figure.HURT if now - self._hurt < HOP_TICKS / 2 else figure.STRIKING
        if now - max(self._hurt, self._struck) < ACT_TICKS:
            return figure.HURT
        if self.field.outcome == LOST:
            return figure.GLOATING
        if self.boss.threat is not None:
            return figure.WINDING_UP
        return figure.GLARING if self.phase else figure.AT_EASE

    def shake(self, now: float) -> float:
        """From 1 down to 0, after a hit or with a roar."""
        roaring = 1 - (now - self._roared) / ROAR_TICKS if now >= self._roared else 0
        return 0 if self.view.calm else max(0, roaring, 1 - (now - self._hurt) / HOP_TICKS)

    def lunge(self, now: float) -> float:
        """Likewise, with an attack."""
        return 0 if self.view.calm or self._foiled else max(0, 1 - (now - self._struck) / HOP_TICKS)

    def grown(self, now: float) -> float:
        return 1 if self.view.calm else min(1, (now - self._arrived + 1) / GROWING_TICKS)

    def blinks(self, now: float) -> bool:
        return now % 200 > 192 and not (self.view.calm or self.match.over)

    def _idling(self) -> tuple[int, float, bool]:
        """Its bob, the marks' opacity and its blink: in steps, so that most ticks need no frame."""
        now = self.view.now
        if self.view.calm or self.match.over:
            return 0, 1, False
        marked = self.boss.threat is not None
        pulse = round(0.8 + 0.2 * math.sin(now * math.tau / PULSE_TICKS), 1) if marked else 1
        bob = round(2 * math.sin(now / 16)) * max(1, round(BOB * self.place.unit / 2))
        return bob, pulse, self.blinks(now)

    @property
    def moving(self) -> bool:
        return super().moving or self._idling() != self._drawn

    def where(self, now: float) -> Point:
        (x, y), (across, down) = self.seat, self.view.cluster.sway
        if self.view.calm:
            return x, y + down
        if (left := 1 - (now - self._hopped) / HOP_TICKS) > 0:
            x, y = x + (self._was[0] - x) * left, y + (self._was[1] - y) * left
            y += 1.2 * math.sin(left * math.pi)
        return x + across + 0.14 * self.shake(now) * math.sin(now * 1.5), y + down

    def draw(self, now: float) -> None:
        self._drawn = bob, pulse, blinks = self._idling()
        x, y = self.place.at(*self.where(now))
        if not (self.in_its_orb or self.count()):
            return
        self._orbs[bool(self.phase)].draw(x, y)
        if self.in_its_orb:
            self._draw_figure(x, y, bob, now, blinks)
        if not (self.is_sending(now) or self.match.over):
            self._draw_weak_spot()
        if self.boss.threat is not None:
            self._draw_threat(self.boss.threat, pulse)
        self._draw_bar(now)

    def _draw_bar(self, now: float) -> None:
        """A meal heals it only once it has been swallowed."""
        (before, changed), health = self._health, self.count() * self.in_its_orb
        if now < self._healed:
            health -= self._gained
        elif now - self._healed < ACT_TICKS and self._gained:
            before, changed = health - self._gained, self._healed
        left = min(1, max(0, 2 - 2 * (now - changed) / ACT_TICKS))
        self._bar.draw(health, health + (before - health) * left, self.phase)

    def _draw_figure(self, x: float, y: float, bob: int, now: float, blinks: bool) -> None:
        pose, unit = self.pose(now), self.place.unit
        if self.phase:
            self._rim.draw(x, y)
        pose = figure.ASLEEP if blinks and pose == figure.AT_EASE else pose
        self._poses[pose].draw(x, y + MIDDLE * unit + bob)
        self._temper.draw(self.phase, x, y + MIDDLE * unit + bob)

    def _draw_weak_spot(self) -> None:
        for layer in self.view.kit.halo:
            for cell in self._weak_spot:
                layer.draw(*self.place.at(*self.field.bubble(cell)[:2]))

    def _draw_threat(self, threat: tuple[Change, ...], opacity: float) -> None:
        at, field, kit = self.place.at, self.field, self.view.kit
        seat = sorted(change.cell for change in threat if change.becomes == BOSS)
        if seat:
            self._orbs[0].draw_faded(*at(*field.bubble(seat[BOSS_CELLS // 2])[:2]), opacity)
        for cell, was, becomes in threat:
            spot = at(*field.bubble(cell)[:2])
            if becomes not in (EMPTY, BOSS) and was != BOSS:
                kit.sized[becomes][1].draw(*spot)
            for layer in () if was == BOSS else self._ring if becomes else self._cross:
                layer.draw_faded(*spot, opacity)
        right = self.place.width
        for x in (0.5, 2.5, right - 2.5, right - 0.5) if self.boss.fight.descends else ():
            for layer in self._down:
                layer.draw_faded(*at(x, field.descents * ROW_HEIGHT + 0.35), opacity)

    def draw_on_top(self, now: float) -> None:
        if now > self.until:
            return
        (x, y), at, calm = self.where(now), self.place.at, self.view.calm
        self._draw_rage(now)
        if (part := 1 - (self._healed - now) / MEAL_TICKS) < 1:
            gone = 0 if calm else part * part
            for across, down, color in self._meal:
                spot = at(across + (x - across) * gone, down + (y - down) * gone)
                self.view.kit.sized[color][4 - int(part * 4)].draw(*spot)
        elif (part := (now - self._healed) / ACT_TICKS) < 1 and self._gained:
            down = y + 1.2 - (0 if calm else 0.5 * part)
            self._gain_plate.draw(*at(x, down))
            self._heart.draw(*at(x - 0.6, down))
            self._gain.draw(f"+{self._gained}", *at(x + 0.25, down))
        if (part := (now - self._hurt) / ACT_TICKS) < 1 and self.in_its_orb:
            rise = 0 if calm else 0.7 * part
            self._heart.draw(*at(x - 0.4, y - 0.6 - rise))
            self.view.kit.points.draw(str(self._damage), *at(x + 0.3, y - 0.6 - rise))
        if self._foiled and now - self._struck < ACT_TICKS:
            self._dodged.draw(*at(self.place.width / 2, y + 2.2))

    def _draw_rage(self, now: float) -> None:
        """Its roar spreads in rings, and each cell that it has changed is ringed for a moment."""
        for wave in () if self.view.calm else range(3):
            if 0 <= (part := (now - self._roared - 9 * wave) / SHOCK_TICKS) < 1:
                self._rim.draw_scaled(*self.place.at(*self.seat), 1 + 3 * part, 1 - part)
        for cell, start in self._ringed.items():
            if 0 <= (part := (now - start - SLIDE_TICKS / 2) / RINGED_TICKS) < 1:
                self._new.draw_faded(*self.place.at(*self.field.bubble(cell)[:2]), 1 - part * part)
