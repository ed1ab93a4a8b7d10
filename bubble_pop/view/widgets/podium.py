"""The results of Versus: the characters stand on steps by place, and the rival has a word."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.view import characters, names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field import mascot
from bubble_pop.view.geometry import split
from bubble_pop.view.standings import Standing
from bubble_pop.view.widgets.balloon import Balloon
from bubble_pop.view.widgets.podium_foot import Foot
from bubble_pop.view.widgets.podium_step import Step, Table
from bubble_pop.view.widgets.results_picture import COUNT_FROM, COUNT_UNTIL, POSES, STAMPS
from bubble_pop.view.widgets.tile import draw_rays
from bubble_pop.view.widgets.title_logo import Drifters

# In rows.
WIDEST, GAP = 4.3, 0.06  # one player's part of a step, and between steps
HEAD, RISE = 0.72, 0.3  # the lowest step's medal and stars, and how much higher each place is
FIGURE, BALLOON = 2.5, 0.95  # the heights of a character and of what it says
SIDE, ONE_LINE = 3.2, 6.5  # the least width of a balloon, and of one that is a line high
LOSER = 0.85  # a character's size beside a winner's
SCALES = (1, 0.93, 0.86, 0.8, 0.72, 0.64)  # of the figures
TALL, SLUMPED = 2.45, 1.85  # a character, in its own units


class Outcome(NamedTuple):
    duel: VersusSetup
    standings: Sequence[Standing]
    happy: bool
    speaker: int
    words: str  # none without a winner
    score_label: str
    note: str = ""
    tally: Sequence[int] = ()  # matches that each person has won


def _in_order(standings: Sequence[Standing]) -> list[Standing]:
    """Two stand as their fields did. Of more, the second is at the winner's left."""
    if len(standings) == 2 or not standings[0].place:
        return sorted(standings, key=lambda one: one.players[0].seat)
    return [standings[1], standings[0], *standings[2:]]


def _fitted(table: Table, box: Rect) -> Table:
    """In a low box the figures shrink, so that the characters are not left tiny."""
    row = table.row
    for scale in SCALES:
        width = box.width / (row * scale) / table.duel.players
        width = min(width, max(WIDEST / scale, (WIDEST + 0.8) * table.faces))
        table = table._replace(row=row * scale, width=width)
        if (table.height + HEAD) * table.row <= box.height * (0.5 if scale > 0.8 else 0.72):
            break
    return table


class VersusPodium:
    def __init__(self, art: Art, box: Rect, row: float, outcome: Outcome, calm: bool) -> None:
        self._art, self._outcome = art, outcome
        order = _in_order(outcome.standings)
        players = sorted(player for standing in order for player in standing.players)
        seats = tuple(player.name for player in players)
        self._foot = Foot(art, box, row, outcome.note, outcome.duel, seats, outcome.tally)
        box = box.move_to(height=self._foot.top - box.top)

        chains = outcome.duel.chains and any(player.best_chain for player in players)
        targets = max(sum(map(bool, player.sent.values())) for player in players)
        table = _fitted(Table(outcome.duel, seats, outcome.score_label, row, chains, targets), box)
        self._row = row = table.row
        floor = box.inflate(table.width * row * len(players) - box.width, 0)
        # The podium gives up height only if the balloon finds no room without that.
        for band in (0, 0.5 * BALLOON * row, BALLOON * row):
            boxes = self._measure(
                order, table, floor.move_to(y=box.y + band, height=box.height - band)
            )
            room = self._room(box)
            lines = 1 if room.width > ONE_LINE * row else 2
            if not outcome.words or room.height >= (0.3 + 0.42 * lines) * row:
                break
        self._steps = [Step(art, one, table, step) for one, step in zip(order, boxes, strict=True)]
        self._arrange_cast(order)
        x, y = self._feet[outcome.speaker]
        name = names.character(outcome.duel.character(outcome.speaker))
        mouth = x, y - self._unit * 1.4
        self._balloon = outcome.words and Balloon(art, name, outcome.words, room, mouth, row * 0.36)
        self._drifters = Drifters(art, 16 if outcome.happy and not calm else 0)

    def _measure(self, order: Sequence[Standing], table: Table, floor: Rect) -> list[Rect]:
        """The steps. What their figures leave goes to the characters, the rise, and the medals."""
        row, places = self._row, sorted({standing.place for standing in order}, reverse=True)
        free = max(0.5, floor.height / row - table.height - HEAD)
        rises = RISE * max(len(places) - 1, 1.6 * (len(places) > 1))
        # A lone winner stands above its neighbours, so it may be wider than its step.
        alone = sum(len(one.players) for one in order if one.place == 1) == 1
        widest = table.width * (1.5 if alone and len(order) > 2 else 1.12)
        figure = min(free * FIGURE / (FIGURE + rises), widest, FIGURE * 1.4)
        self._loser_unit = min(figure * LOSER, table.width * 1.08) * row / TALL
        rises = min(free - figure, rises * 1.4)
        head = HEAD + min(0.5, free - figure - rises)
        self._unit, self._feet, steps = figure * row / TALL, {}, []
        columns = split(floor, [len(standing.players) for standing in order], GAP * row)
        for standing, column in zip(order, columns, strict=True):
            rise = rises * places.index(standing.place) / max(1, len(places) - 1)
            tall = round((table.height + head + rise) * row)
            steps.append(Rect(column.x, floor.bottom - tall, column.width, tall))
            parts = split(steps[-1], [1] * len(standing.players))
            for player, part in zip(standing.players, parts, strict=True):
                self._feet[player.seat] = part.centerx, part.top + row * 0.06
        return steps

    def _arrange_cast(self, order: Sequence[Standing]) -> None:
        firsts = [standing for standing in order if standing.place == 1]
        self._winner = self._steps[order.index(firsts[0])].box if len(firsts) == 1 else None
        self._cup = self._place_cup(self._winner, len(firsts[0].players)) if self._winner else None
        self._cast = []
        for standing in order:
            mood = "slump" if standing.place > 1 else "cheer" if self._winner else "look"
            unit = self._loser_unit if mood == "slump" else self._unit
            for player in standing.players:
                family = characters.sprites_of(player.character)
                poses = {one: self._art.sprite(f"{family}/{one}", unit) for one in POSES[mood]}
                self._cast.append((player.seat, mood, poses))

    def _place_cup(self, step: Rect, winners: int) -> tuple[Sprite, float, float] | None:
        """Beside a winner or between two, where the step has room."""
        unit, size = self._unit, min(self._unit * 1.1, step.width * 0.27)
        if step.width < (2.6 if winners == 1 else 3.1 * winners) * unit:
            return None
        inwards = 1 if step.centerx < self._art.screen.size[0] / 2 else -1  # clear of the balloon
        aside = min(unit * 1.55, step.width / 2 - size * 0.3) * (winners % 2)
        cup = self._art.sprite("emblem/trophy", size)
        return cup, step.centerx + inwards * aside, step.top - size * 0.45

    def _room(self, box: Rect) -> Rect:
        """For the balloon: beside a speaker at an end, or over it and as few others as will do."""
        row, unit, spots = self._row, self._unit, self._feet.values()
        x, y = self._feet[self._outcome.speaker]
        reach, across = unit * 1.25 + row * 0.36, [at for at, _y in spots]
        for end, start in ((min(across), x - reach - WIDEST * row), (max(across), x + reach)):
            side = Rect(start, box.top, WIDEST * row, y - box.top - row * 0.2).clip(box)
            if x == end and side.width >= SIDE * row:
                return side
        for level in sorted({top for _at, top in spots if top <= y}, reverse=True):
            taller = [at for at, top in spots if top < level]
            left = max([box.left, *(at + unit * 1.2 for at in taller if at < x)])
            right = min([box.right, *(at - unit * 1.2 for at in taller if at > x)])
            if right - left >= SIDE * row:
                break
        highest = level == min(top for _at, top in spots)
        bottom = level - (TALL * unit if highest else SLUMPED * self._loser_unit) - row * 0.2
        return Rect(left, box.top, right - left, max(1, bottom - box.top)).inflate(-row * 0.1, 0)

    def draw(self, heading: str, top: Rect, shown: int, now: float) -> None:
        """`shown` is how far the reveal has come; `now` runs on, for the characters."""
        art, unit = self._art, self._unit
        self._drifters.draw(now * 3)
        if winner := self._winner:
            limits = Rect(0, 0, art.screen.size[0], winner.bottom)
            draw_rays(art, (winner.centerx, winner.top - unit * 1.1), unit * 2.4, limits)
        color = GOLD if self._outcome.happy else WHITE
        art.pen.write(heading, top, top.height * 1.05, color, outlined=True)
        part = min(1, max(0, (shown - COUNT_FROM) / (COUNT_UNTIL - COUNT_FROM)))
        for step in self._steps:
            step.draw(sum(shown >= stamp for stamp in STAMPS), 1 - (1 - part) ** 2)
        if self._cup:
            cup, x, y = self._cup
            cup.draw(x, y)
        for seat, mood, poses in self._cast:
            if mood == "cheer":
                pose, hop = mascot.cheering(now + 24 * seat)
            else:  # a slump heaves a sigh
                pose = mascot.idle(now + 70 * seat, 0)[0] if mood == "look" else "slump"
                hop = 0.03 * math.sin(now / 25 + seat) if mood == "slump" else 0
            x, y = self._feet[seat]
            poses[pose].draw(x, y - hop * unit)
        if self._balloon:
            self._balloon.draw()
        self._foot.draw()
