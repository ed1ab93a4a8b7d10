"""Versus: who is ahead, who is out, the shot clocks and the count of a chain."""

import math
from collections.abc import Callable, Sequence
from itertools import repeat

from bubble_pop.language.words import _
from bubble_pop.rules import events
from bubble_pop.rules.field import LOST
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.versus.chains import LINK_TICKS
from bubble_pop.rules.modes.versus.match import HURRY, Versus
from bubble_pop.rules.modes.versus.side import Side
from bubble_pop.view import characters, names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.classic import Hud, Seating, Stakes
from bubble_pop.view.hud.figures import counted_up
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.hud.versus import layout
from bubble_pop.view.hud.versus.attacks import QUEUE_GAP, QUEUE_X, QUEUE_Y, Attacks
from bubble_pop.view.hud.versus.nameplate import Nameplate
from bubble_pop.view.hud.versus.pressure import Pressure

CLOCK_AT, CHAIN_Y, WHO_Y, OUT_Y = (WIDTH / 2, 10.2), 9.6, 4.3, 6  # diameters
BARS_BOX, QUEUE_MARGIN = (7.9, -0.68, 1.05, 0.72), 0.25  # diameters
CHAIN_TICKS, CHAIN_HOP = LINK_TICKS + 30, 8
BIG_POSES = ("look3", "blink", "cheer0", "cheer1", "worry0", "worry1", "slump")


class VersusHud(Hud):
    match: Versus
    plain_pane = False

    def __init__(self, match: Versus, stakes: Stakes, seating: Seating) -> None:
        super().__init__(match, stakes, seating)
        self.draw_bars: Callable[[], None] | None = None  # in BARS_BOX, across a network
        self._now = 0
        self._links: dict[int, tuple[int, int]] = {}  # each player's latest, and its tick
        self._scores = [side.score for side in match.sides]

    def backdrop(self) -> str:
        return characters.scenery(self.match.setup)

    def track(self) -> str:
        return "-versus"

    def pet(self, player: int) -> str:
        return characters.sprites_of(self.match.setup.character(player))

    def notes(self) -> Sequence[str]:
        return ()

    def lay_out(self, art: Art) -> Layout:
        players, screen = self.match.setup.players, art.screen
        plan = layout.lay_out(screen.size, screen.point, players, len(self.here) or players)
        return layout.for_seat(plan, self.first)

    def _name(self, player: int) -> str:
        if self.names and list(self.here) == [player]:  # among others, across a network
            return _("You")
        return names.player(self.match.setup, player, self.names)

    def arrange_figures(self) -> None:
        art, plan, pen = self.art, self.plan, self.art.pen
        self._called = [self._name(player) for player in range(len(plan.places))]
        self._plates = [
            Nameplate(art, self.match.setup, player, plaque, self._called[player])
            for player, plaque in enumerate(plan.plaques)
        ]
        self._attacks = Attacks(art, self.match, self.views, self._plates)
        self._pressure = Pressure(art, self.views, self.here) if self.match.setup.survival else None
        units = [place.unit for place in plan.places]
        for player, view in enumerate(self.views):
            if view.place.unit < max(units):  # to spare the time that the large field takes
                view.stations[player].guide.turn_off()
        self._digits = [pen.digits(round(unit * 1.5)) for unit in units]
        self._chains, self._outs = (
            [pen.sprite(word, 5 * unit, unit * size, GOLD, outlined=True) for unit in units]
            for word, size in ((_("Chain"), 1.1), (_("Out!"), 1.9))
        )
        self._whos = [
            pen.sprite(name, round(8.5 * unit), unit * 1.3, outlined=True)
            for name, unit in zip(self._called, units, strict=True)
        ]
        self._standing = {
            player: {
                pose: art.sprite(f"{self.pet(player)}/{pose}", min(box.size) / 2.5)
                for pose in BIG_POSES
            }
            for player, box in plan.stands.items()
        }

    def see(self, happened: list[events.Event]) -> None:
        self._heard += 1
        for event in happened:
            if self._pressure:
                self._pressure.see(event)
            if isinstance(event, events.Popped) and event.link:
                self._links[event.player] = event.link, self._now
            elif isinstance(event, events.Attacked):
                view, left = self.views[event.player], self.match.sides[event.player].waiting
                for index in range(min(event.cancelled, 8)):
                    x = QUEUE_X + min(len(left) + index, 14) * QUEUE_GAP
                    view.effects.spark(x, QUEUE_Y, view.now + 2 * index)

    def tick(self) -> None:
        self._now += 1
        if (scores := [side.score for side in self.match.sides]) != self._scores:
            self._scores = [*map(counted_up, self._scores, scores, repeat(self._now))]
        if self._links:
            self._links = {
                p: at for p, at in self._links.items() if self._now - at[1] < CHAIN_TICKS
            }

    def catch_up(self) -> None:
        self._scores = [side.score for side in self.match.sides]

    @property
    def moving(self) -> bool:
        calling = self._pressure and self._pressure.moving
        return bool(self.match.on_its_way or self._links or calling) or super().moving

    def draw_plaques(self) -> None:
        for plaque in self.plan.plaques:
            self.art.draw_plaque(plaque, min(plaque.size) * 0.4)

    def draw_still(self) -> None:
        for plate in self._plates:
            plate.draw_still()
        if self._pressure:
            self._pressure.draw_still()

    def _seconds(self, side: Side) -> int:
        """On its shot clock, if they are few."""
        hurried = side.clock <= HURRY and self.match.ready(side.player)
        return math.ceil(side.clock / TICKS_A_SECOND) if hurried else 0

    def state(self) -> object:
        match, rows = self.match, self._pressure and self._pressure.state()
        sides = [(self._seconds(side), side.misses_left, side.outcome) for side in match.sides]
        rounds = len(match.winners), match.between_rounds
        poses = [self.views[player].pose for player in self._standing]
        return self._scores, sides, self._attacks.state(), len(self._links), rounds, rows, poses

    def paint(self) -> None:
        edge = BARS_BOX[0] if self.draw_bars else WIDTH - QUEUE_MARGIN
        self._attacks.draw(edge - QUEUE_MARGIN, self._attacks.state())
        for player, (view, side) in enumerate(zip(self.views, self.match.sides, strict=True)):
            self._plates[player].draw(self._scores[player], self.match.wins(player))
            (self._pressure or self).draw_gauge(view)
            if seconds := self._seconds(side):
                self._digits[player].draw(str(seconds), *view.place.at(*CLOCK_AT))
            if side.outcome == LOST and not self.match.between_rounds:
                self._whos[player].draw(*view.place.at(WIDTH / 2, WHO_Y))
                self._outs[player].draw(*view.place.at(WIDTH / 2, OUT_Y))
                if self.art.pen.describing:
                    self.art.pen.read_together(self._called[player], _("Out!"))
        for player, poses in self._standing.items():
            pose = poses.get(self.views[player].pose, poses["look3"])
            pose.draw(*self.plan.stands[player].midbottom)

    def draw_on_top(self, blend: float) -> None:
        if self.draw_bars:  # under an attack that flies by
            self.draw_bars()
        for player, (link, since) in self._links.items():
            self._draw_link(self.views[player], link, self._now + blend - since)
        if self._pressure:
            self._pressure.draw_calls(blend)
        if not self.views[0].calm:
            self._attacks.draw_news(blend)

    def _draw_link(self, view: Playfield, link: int, age: float) -> None:
        player = view.field.player
        word, digits = self._chains[player], self._digits[player]
        hop = 0 if view.calm else 0.6 * math.sin(min(1, age / CHAIN_HOP) * math.pi)
        x, y = view.place.at(WIDTH / 2, CHAIN_Y)
        wide = digits.width(str(link)) + view.place.unit * 0.3
        word.draw(x - wide / 2, y)
        digits.draw(str(link), x + word.width / 2, y - hop * view.place.unit)
        if self.art.pen.describing:
            self.art.pen.read_together(_("Chain"), str(link))
