"""Who is attacking whom: each player's target, the news on its way, and the bubbles that wait."""

from collections.abc import Sequence
from functools import lru_cache

from bubble_pop.language.words import _, ngettext
from bubble_pop.rules.events import Attacked
from bubble_pop.rules.field import CLEARED, PLAYING
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.side import Side
from bubble_pop.view.characters import Token
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.field.frame import SLOT_AT, labelled
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.versus.arc import Airspace
from bubble_pop.view.hud.versus.nameplate import Nameplate

# In bubble diameters.
QUEUE_X, QUEUE_Y, QUEUE_GAP = 0.4, -0.3, 0.52
TARGET_AT, TARGET_SIZE = (SLOT_AT[0], 13.15), 1.2
WAITING_SIZE, COMING_SIZE, HEAD_SIZE, TAIL_SIZE = 0.74, 0.6, 1.35, 0.85
MOST_QUEUED, LONGEST_TAIL = 14, 8  # bubbles
TAIL_GAP = 0.04  # of the way
TEAM_BUBBLES = {"red": 1, "blue": 2, "green": 3, "gold": 4}


class Attacks:
    def __init__(
        self, art: Art, match: Versus, views: list[Playfield], plates: Sequence[Nameplate]
    ) -> None:
        self._art, self._match, self._views = art, match, views
        duel, seats = match.setup, range(len(views))
        units = [view.place.unit for view in views]
        self._unit = unit = (min(units) + max(units)) / 2

        def bubbles(size: float) -> list[Sprite]:
            return [art.rimmed(TEAM_BUBBLES[duel.team(seat)], size) for seat in seats]

        self._pips = {u: (bubbles(u * WAITING_SIZE), bubbles(u * COMING_SIZE)) for u in units}
        self._heads, self._tails = bubbles(unit * HEAD_SIZE), bubbles(unit * TAIL_SIZE)
        head = unit * HEAD_SIZE
        scores = [plate.score_box.inflate(head, head) for plate in plates]
        boxes = [plate.box.inflate(head, head) for plate in plates]
        self._arc = lru_cache(16)(Airspace(scores, boxes, art.screen.size[0], max(units)).arc)
        self._couriers = [Token.of(art, duel, seat, unit * 1.35) for seat in seats]
        self._counts = art.pen.digits(round(unit * 0.8))
        self._star = art.sprite("prize/star", unit)
        self._targets = {
            size: [Token.of(art, duel, seat, size * TARGET_SIZE) for seat in seats]
            for size in (units if duel.players > 2 else ())
        }
        self.draw = art.screen.remembering(self._draw)
        self._draw_targets = [art.screen.remembering(self._draw_target) for _view in views]

    def state(self) -> object:
        """All that `draw` depends on."""
        match = self._match
        sides = [(side.outcome, side.target, side.chosen, *side.waiting) for side in match.sides]
        return sides, *match.on_its_way

    def _draw(self, queue_end: float, state: object) -> None:
        for side, view in zip(self._match.sides, self._views, strict=True):
            if side.outcome == PLAYING:
                self._draw_queue(side, view, queue_end)
                if self._targets:
                    self._draw_targets[side.player](view, side.target, side.chosen is not None)

    def _draw_target(self, view: Playfield, target: int, chosen: bool) -> None:
        """A gold ring says that the player has picked it."""
        place, (x, y) = view.place, TARGET_AT
        self._targets[place.unit][target].draw(*place.at(x, y))
        for layer in view.kit.halo if chosen else ():
            layer.draw(*place.at(x, y))
        if labelled(self._art, place):
            word = _("Target") if chosen else _("Auto")
            box = place.box(x - 1, y - 1.1, 2, 0.45)
            self._art.pen.write(word, box, place.unit * 0.34, GOLD, outlined=True)

    def _draw_queue(self, side: Side, view: Playfield, end: float) -> None:
        """In their senders' colours. Those that are still on their way are smaller."""
        coming = [
            news.sender
            for news in self._match.on_its_way
            if news.attack and news.attack.target == side.player
            for _each in range(news.attack.sent)
        ]
        (pips, small_pips), waiting = self._pips[view.place.unit], len(side.waiting)
        most = MOST_QUEUED
        if waiting > most:
            wide = view.kit.points.width(str(waiting)) / view.place.unit
            view.kit.points.draw(str(waiting), *view.place.at(end - wide / 2, QUEUE_Y + 0.1))
            self._name_count(waiting)
            most = min(most, round((end - wide - QUEUE_X) / QUEUE_GAP))
        for index, sender in enumerate((side.waiting + coming)[:most]):
            at = view.place.at(QUEUE_X + index * QUEUE_GAP, QUEUE_Y)
            (pips if index < waiting else small_pips)[sender].draw(*at)

    def draw_news(self, blend: float) -> None:
        match = self._match
        for news in match.on_its_way:
            lag = min(match.lag(news.sender), match.setup.news_ticks - 1)  # so it flies faster
            part = max(0, match.tick - lag + blend - news.tick) / (match.setup.news_ticks - lag)
            if news.attack:
                self._draw_attack(news.attack, part)
            elif news.outcome == CLEARED:  # a loss stays on its own field, or it looks like yours
                self._draw_clear(news.sender, part)

    def _draw_clear(self, player: int, part: float) -> None:
        start = self._views[player].place.at(WIDTH / 2, 7)
        for side in self._match.sides:
            if side.outcome == PLAYING:
                end = self._views[side.player].place.at(WIDTH / 2, QUEUE_Y)
                x, y = self._arc(start, end).at(part)
                self._couriers[player].draw(x, y)
                self._star.draw(x, y + self._unit * 0.8)

    def _draw_attack(self, attack: Attacked, part: float) -> None:
        """A string of bubbles, with the count on the first."""
        start = self._views[attack.player].place.at(attack.source.x, attack.source.y)
        way = self._arc(start, self._views[attack.target].place.at(1.5, QUEUE_Y))
        tail = range(min(attack.sent - 1, LONGEST_TAIL), 0, -1)
        behind = (part - (index + 0.3) * TAIL_GAP for index in tail)
        self._tails[attack.player].draw_each(way.at(each) for each in behind if each > 0)
        self._heads[attack.player].draw(*way.at(part))
        self._counts.draw(str(attack.sent), *way.at(part))
        self._name_count(attack.sent)

    def _name_count(self, count: int) -> None:
        if self._art.pen.describing:
            said = ngettext("{count} bubble", "{count} bubbles", count)
            self._art.pen.read_together(str(count), saying=said)
