"""A shared field as anyone at it sees it, and as it will be when the shots in the air are down."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import WIDE, landings, windows
from bubble_pop.rules.grid import DANGER_ROW, Indices
from bubble_pop.rules.modes.coop.shared_field import SharedField
from bubble_pop.rules.shot import MAX_AIM
from bubble_pop.rules.specials import ANCHOR, BOMB, LIGHTNING, MOST_COLORS, STAR

POSITIONS_KEPT = 64


class Pop(NamedTuple):
    size: int = 0  # the bubbles that it takes, its own among them
    aim: int = 0


class Position:
    """Some bubbles under a ceiling, and where each launcher can put a shot among them."""

    def __init__(self, bubbles: Bubbles, descents: int, xs: tuple[float, ...]) -> None:
        self.bubbles, self.descents, self.xs = bubbles, descents, xs
        self._landings: dict[int, Indices] = {}
        self._windows: dict[tuple[int, int], dict[int, tuple[int, int]]] = {}
        self._pops: dict[tuple[int, int], Pop] = {}

    @property
    def rows_to_spare(self) -> int:
        return DANGER_ROW - self.descents - self.bubbles.layout.depth(self.bubbles.filled)

    def landings(self, player: int) -> Indices:
        if player not in self._landings:
            layout, filled, _kinds = self.bubbles
            self._landings[player] = landings(filled, layout.grid, self.descents, self.xs[player])
        return self._landings[player]

    def cell(self, player: int, aim: int) -> int:
        return int(self.landings(player)[MAX_AIM + aim])

    def windows(self, player: int, least_width: int = WIDE) -> dict[int, tuple[int, int]]:
        """As `paths.windows`."""
        if (player, least_width) not in self._windows:
            self._windows[player, least_width] = windows(self.landings(player), least_width)
        return self._windows[player, least_width]

    def anchor_beside(self, cell: int) -> int | None:
        """The one that a shot landing here rings."""
        layout, _filled, kinds = self.bubbles
        beside = layout.around[cell] & kinds[ANCHOR]
        return (beside & -beside).bit_length() - 1 if beside else None

    def takes(self, cell: int, color: int) -> int:
        popped, dropped = self.bubbles.strike(cell, color)
        return (popped | dropped).bit_count()

    def best_pop(self, player: int, color: int) -> Pop:
        """Of those that a person can hit."""
        if (player, color) not in self._pops:
            self._pops[player, color] = self._find_pop(player, color)
        return self._pops[player, color]

    def _find_pop(self, player: int, color: int) -> Pop:
        layout, filled, kinds = self.bubbles
        own = kinds[color] if color <= MOST_COLORS else filled
        near = layout.spread(own | kinds[BOMB] | kinds[STAR] | kinds[LIGHTNING])
        shots = [(cell, *at) for cell, at in self.windows(player).items() if near >> cell & 1]
        pops = ((self.takes(cell, color), width, aim) for cell, aim, width in shots)
        size, _width, aim = max(pops, default=(0, 0, 0))
        return Pop(size, aim)

    def after(self, cell: int, color: int) -> tuple["Position", int]:
        """With the cells that pop."""
        left, popped = self.bubbles.after(cell, color)
        if not popped and self.anchor_beside(cell) is not None:
            return self, 0  # it rings and falls
        return position(left, self.descents, self.xs), popped


# What one computer has worked out serves the others, and still holds when a shot has come down.
position = lru_cache(POSITIONS_KEPT)(Position)


class InAir(NamedTuple):
    due: int  # the tick
    player: int
    aim: int
    cell: int
    color: int


def looks(field: SharedField) -> Hashable:
    """A `Sight` holds for as long as this is the same."""
    shots = [one.flight and one.flight.shot.cell for one in field.launchers]
    return field.board.cells.tobytes(), field.board.grid, field.descents, field.shots, *shots


class Sight:
    """It never tries a shot on a copy of the match, which would show it the deal."""

    def __init__(self, field: SharedField, tick: int) -> None:
        self.looks = looks(field)
        xs = tuple([launcher.x for launcher in field.launchers])
        self.now = self.soon = position(Bubbles.of(field.board), field.descents, xs)
        self.in_air = sorted(
            InAir(tick + one.ticks - one.flown, one.player, one.shot.aim, one.shot.cell, one.color)
            for one in (launcher.flight for launcher in field.launchers)
            if one and one.shot.cell is not None
        )
        for shot in self.in_air:
            if not self.soon.bubbles.filled >> shot.cell & 1:
                later, _popped = self.soon.after(shot.cell, shot.color)
                self.soon = later if later.rows_to_spare >= 0 else self.soon
