"""Versus: where two fields go, who is ahead, and the attacks that fly between them."""

import math
from collections.abc import Sequence

from pygame import Rect

from bubble_pop.rules import events
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.versus import FRIEND, HURRY, WINS, Versus
from bubble_pop.view import names
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import SMALLEST_BUTTON, WELL_HEIGHT, WELL_WIDTH, Place, split
from bubble_pop.view.gfx.art import Art
from bubble_pop.view.gfx.theme import GOLD
from bubble_pop.view.hud.classic import Hud, Stakes
from bubble_pop.view.hud.figures import counted_up
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.widgets.plaque import Figure, inside
from bubble_pop.words import number

MIDDLE = 3.6  # diameters between the fields, in landscape
OWN_SHARE = 0.7  # of the width, against the computer in portrait
FLY_TICKS, FLY_GAP, MOST_FLYING = 30, 4, 12
QUEUE_Y, QUEUE_GAP, MOST_QUEUED = -0.5, 0.52, 14


def _landscape(size: tuple[int, int], unit: int, least: float) -> Layout:
    width, height = size
    top, apart = (height - WELL_HEIGHT * unit) / 2, (WELL_WIDTH + MIDDLE + 0.2) * unit / 2
    left, right = (Place.of(width / 2 + side * apart, top, unit) for side in (-1, 1))
    column = Rect(0, top, MIDDLE * unit, WELL_HEIGHT * unit).move_to(centerx=width // 2)
    card = Rect(column.x, column.y + 0.1 * unit, column.width, 2.9 * unit)
    key = round(max(least, 1.25 * unit))
    pause = Rect(column.x, column.bottom - key - 0.1 * unit, column.width, key)
    fire = pause.move(0, -key - 0.5 * unit)
    aim_left, aim_right = split(fire.move(0, -key - 0.15 * unit), [1, 1], 0.1 * unit)
    cards = (card, card.move(0, 3.1 * unit))
    speech = Rect(
        column.x + 0.3 * unit, column.y + 6.8 * unit, column.width - 0.3 * unit, 2.9 * unit
    )
    return Layout((left, right), True, pause, (aim_left, fire, aim_right), cards, speech, pause)


def _portrait(size: tuple[int, int], least: float, share: float) -> Layout:
    width, height = size
    key = round(max(least, width / 9))
    span = min(width, (height - 3.6 * key) / WELL_HEIGHT * WELL_WIDTH / share)
    units = [max(1, int(span * part / WELL_WIDTH)) for part in (share, 1 - share)]
    tall = WELL_HEIGHT * units[0]
    top = (height - tall - 3.5 * key) / 2
    head = Rect(0.1 * key, top, width - 0.2 * key, 1.6 * key)
    edge, below = (width - span) / 2, head.bottom + 0.15 * key
    middles = (edge + span * share / 2, edge + span * (1 + share) / 2)
    places = tuple(Place.of(x, below, unit) for x, unit in zip(middles, units, strict=True))
    caption = Rect(head.x, below + tall + 0.08 * key, head.width, 0.55 * key)
    foot = Rect(head.x, caption.bottom + 0.12 * key, head.width, key)
    pause, *keys = split(foot, [1, 1, 2.6, 1], 0.12 * key)
    return Layout(
        places, False, pause, tuple(keys), tuple(split(head, [1, 1], 0.1 * key)), caption, foot
    )


class VersusHud(Hud):
    match: Versus
    plain_pane = False

    def __init__(self, match: Versus, stakes: Stakes) -> None:
        super().__init__(match, stakes)
        self._scores = [side.score for side in match.sides]
        self._now = 0
        self._flying: list[tuple[int, events.Attacked]] = []

    def track(self) -> str:
        return "-versus"

    def notes(self) -> Sequence[str]:
        return ()

    def lay_out(self, art: Art) -> Layout:
        width, height = size = art.screen.size
        least = SMALLEST_BUTTON * art.screen.point
        if width < height * 0.95:
            return _portrait(size, least, 0.5 if self.match.setup.opponent == FRIEND else OWN_SHARE)
        unit = min(height / (WELL_HEIGHT + 0.2), width / (2 * WELL_WIDTH + MIDDLE + 0.3))
        return _landscape(size, max(1, int(unit)), least)

    def arrange_figures(self) -> None:
        art, plan = self.art, self.plan
        self._totals, self._wins = [], []
        for name, card in zip(names.players(self.match.setup), plan.plaques, strict=True):
            face = inside(card).inflate(card.width * 0.1 if plan.wide else 0, 0)
            figure, wins = split(face, [1.6, 1] if plan.wide else [1.7, 1], down=plan.wide)
            self._totals.append(Figure(art, name, figure))
            self._wins.append(split(wins, [1] * WINS))
        size = min(self._wins[0][0].size) * 0.9
        self._stars = [art.sprite(f"prize/{name}", size) for name in ("empty", "star")]
        self._clocks = [art.pen.digits(round(place.unit * 1.5)) for place in plan.places]

    def see(self, happened: list[events.Event]) -> None:
        if not self.views[0].calm:
            self._flying += [(self._now, e) for e in happened if isinstance(e, events.Attacked)]

    def tick(self) -> None:
        self._now += 1
        sides = self.match.sides
        self._scores = [
            counted_up(n, side.score) for n, side in zip(self._scores, sides, strict=True)
        ]
        if self._flying and self._now - self._flying[0][0] > FLY_TICKS + FLY_GAP * MOST_FLYING:
            self._flying.pop(0)

    def catch_up(self) -> None:
        self._scores = [side.score for side in self.match.sides]

    @property
    def moving(self) -> bool:
        return bool(self._flying) or super().moving

    def draw_plaques(self) -> None:
        for plaque in self.plan.plaques:
            self.art.draw_plaque(plaque, min(plaque.size) * 0.4)

    def draw_still(self) -> None:
        for total in self._totals:
            total.draw_still()
        if self.plan.wide:  # an arrow beside each name, to its field
            first, second = (total.head for total in self._totals)
            self.art.icon("left", first.height * 0.6, GOLD).draw(*first.midleft)
            self.art.icon("right", second.height * 0.6, GOLD).draw(*second.midright)

    def _shown(self, player: int) -> tuple[int, int, int, int]:
        """The score, the rounds won, the bubbles waiting, and the seconds left if they are few."""
        side = self.match.sides[player]
        hurried = side.clock <= HURRY and self.match.ready(player)
        waiting = side.waiting - (self._on_the_way(player) if self._flying else 0)
        seconds = math.ceil(side.clock / TICKS_A_SECOND) * hurried
        return self._scores[player], self.match.wins(player), waiting, seconds

    def state(self) -> object:
        one, two = self.match.sides
        return self._shown(0), self._shown(1), one.misses_left, two.misses_left

    def paint(self) -> None:
        for player, view in enumerate(self.views):
            score, wins, waiting, seconds = self._shown(player)
            self._totals[player].draw(number(score))
            for index, box in enumerate(self._wins[player]):
                self._stars[index < wins].draw(*box.center)
            self.draw_gauge(view)
            self._draw_queue(view, waiting)
            if seconds:
                self._clocks[player].draw(str(seconds), *view.place.at(6.2, 12.3))

    def draw(self, blend: float, caption: Sequence[str]) -> None:
        super().draw(blend, caption)
        for start, attack in self._flying:
            self._draw_attack(attack, self._now + blend - start)

    def _on_the_way(self, player: int) -> int:
        return sum(
            attack.sent
            for start, attack in self._flying
            if attack.player != player and self._now - start < FLY_TICKS
        )

    def _draw_queue(self, view: Playfield, waiting: int) -> None:
        for index in range(min(waiting, MOST_QUEUED)):
            view.kit.threat.draw(*view.place.at(0.4 + index * QUEUE_GAP, QUEUE_Y))
        if waiting > MOST_QUEUED:
            view.kit.points.draw(str(waiting), *view.place.at(WIDTH - 0.9, QUEUE_Y + 0.1))

    def _draw_attack(self, attack: events.Attacked, age: float) -> None:
        """What cancels flies to the player's own queue, and the rest to the other's."""
        own = self.views[attack.player]
        x, y = own.place.at(attack.source.x, attack.source.y)
        ball = own.kit.sized[attack.source.color][2]
        for index in range(min(attack.cancelled + attack.sent, MOST_FLYING)):
            if 0 < (part := (age - index * FLY_GAP) / FLY_TICKS) < 1:
                goal = own if index < attack.cancelled else self.views[1 - attack.player]
                to_x, to_y = goal.place.at(0.4 + index * QUEUE_GAP, QUEUE_Y)
                swoop = math.sin(part * math.pi) * own.place.unit * (3.5 + index % 3 * 0.7)
                ball.draw(x + (to_x - x) * part, y + (to_y - y) * part**2 + swoop)
