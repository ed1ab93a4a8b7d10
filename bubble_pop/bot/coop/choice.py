"""Which shot or pass is best for the team. It yields between slices, so that no frame waits."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from bubble_pop.bot.coop.claims import Claim, spoils
from bubble_pop.bot.coop.digging import Tunnel, tunnels
from bubble_pop.bot.coop.sight import Position, Sight
from bubble_pop.bot.goals import JUDGES, MET, Landing
from bubble_pop.bot.judge import ROOM, trouble
from bubble_pop.bot.player import EASY_WIDTH
from bubble_pop.rules.commands import PASS
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.specials import BOSS, CREATURE

# Worths, on the scale of `judge.trouble`, where a bubble is 4 and a stray one 22.
WON, FATAL = 5000, 100_000
A_MISS, A_LONE_RING, THEIR_PAIR, BESIDE_THE_GOAL, DUG, EASY = 8, 14, 14, 16, 60, 6
SAFE_ROWS, CROWDED = 4, 12  # for each row to spare fewer than that, squared
MINE_NEXT, THEIRS_NEXT = 2, 3  # for each bubble that the following shot could take
A_SLICE, CONSIDERED = 8, 5  # landings that are judged in a tick, and that are followed up
LEAN = 150  # the aim that shows to whom it passes


class Option(NamedTuple):
    worth: float  # more than that of not firing
    aim: int
    color: int
    cell: int
    size: int  # of its pop


class Chooser:
    def __init__(self, match: Together, player: int, sight: Sight, people: Sequence[int]) -> None:
        self._match, self._player, self._sight, self._people = match, player, sight, people
        self._field, self._soon = match.field.copy(), sight.soon  # as it is when it starts to think
        self._tunnels: list[Tunnel] = []
        self._as_it_is = self._trouble(self._soon, 0, 0)

    def options(
        self, colors: Sequence[int], least_width: int, claimed: list[Claim]
    ) -> Generator[None, None, list[Option]]:
        """The best few that spoil nothing, best first."""
        for tunnel in tunnels(self._soon, self._player, self._match.goal.shielded):
            self._tunnels.append(tunnel)
            yield
        judged: list[Option] = []
        for cell, (aim, width) in self._soon.windows(self._player, least_width).items():
            # Otherwise it would matter whose shot lands first.
            for color in colors if self._sight.now.cell(self._player, aim) == cell else ():
                judged.append(self._judge(cell, aim, width, color))
                if len(judged) % A_SLICE == 0:
                    yield
        kept: list[Option] = []
        for option in sorted(judged, reverse=True):
            yield
            if not spoils(claimed, self._player, option.aim, option.color):
                yield
                kept.append(option._replace(worth=option.worth + self._follow_up(option, colors)))
            if len(kept) == CONSIDERED:
                break
        return sorted(kept, reverse=True)

    def gift(self) -> int | None:
        """The aim at which to pass its bubble, if a neighbour can pop with it and it cannot."""
        match, player, soon = self._match, self._player, self._soon
        color = match.launcher_of(player).current
        if not match.allows(PASS, player) or soon.best_pop(player, color).size:
            return None
        for lean in (-LEAN, LEAN):
            taker = match.launcher_of(match.field.neighbour(player, lean))
            served = any(one.taker == taker.player for one in match.passes)
            if not served and color not in (taker.in_hand, taker.next):
                given, lost = (soon.best_pop(taker.player, c).size for c in (color, taker.next))
                if given > lost:
                    return lean
        return None

    def _trouble(self, position: Position, color: int, popped: int) -> int:
        field, goal = self._field, self._match.goal
        plain = trouble(position.bubbles, ROOM) if position.bubbles.filled else MET
        judge = JUDGES.get(goal.name)
        found = judge and judge(goal, Landing(field, color, popped, position.bubbles, plain))
        if MET in (found, plain):
            return -WON
        spare = position.rows_to_spare - (bool(color) and not popped and self._miss_lowers)
        return (found or plain) + CROWDED * max(0, SAFE_ROWS - spare) ** 2 + FATAL * (spare < 0)

    @property
    def _miss_lowers(self) -> bool:
        missing = sum(not self._sight.now.takes(one.cell, one.color) for one in self._sight.in_air)
        return 0 < self._field.misses_left <= 1 + missing

    def _judge(self, cell: int, aim: int, width: int, color: int) -> Option:
        soon, ease = self._soon, EASY * min(width, EASY_WIDTH) / EASY_WIDTH
        later, popped = soon.after(cell, color)
        if later is soon:
            return Option(ease - A_LONE_RING, aim, color, cell, 0)
        layout, filled, kinds = soon.bubbles
        worth = ease + self._as_it_is - self._trouble(later, color, popped)
        for cells, cover in self._tunnels:
            dug = (cells & filled).bit_count() - (cells & later.bubbles.filled).bit_count()
            worth += DUG * dug / (2 + cover)
        if popped:
            return Option(worth, aim, color, cell, soon.takes(cell, color))
        around, hands = layout.around[cell], self._field.launchers
        theirs = any(hands[person].in_hand == color for person in self._people)
        worth += THEIR_PAIR * bool(theirs and around & kinds[color])
        worth += BESIDE_THE_GOAL * bool(around & (kinds[BOSS] | kinds[CREATURE]))
        return Option(worth - A_MISS * bool(self._field.allowance), aim, color, cell, 0)

    def _follow_up(self, option: Option, colors: Sequence[int]) -> float:
        """How much better it leaves the next pop: its own, and each person's."""
        soon, hands = self._soon, self._field.launchers
        later, _popped = soon.after(option.cell, option.color)
        if later.rows_to_spare < 0:
            return 0
        own = hands[self._player]
        following = [(MINE_NEXT, own.player, own.next if option.color == colors[0] else colors[0])]
        following += [(THEIRS_NEXT, person, hands[person].in_hand) for person in self._people]
        return sum(
            each * (later.best_pop(player, color).size - soon.best_pop(player, color).size)
            for each, player, color in following
        )
