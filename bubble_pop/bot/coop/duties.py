"""What the anchors ask of one computer just now."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bubble_pop.bot.coop.anchors import Ring, answers, duet, rings
from bubble_pop.bot.coop.sight import Sight
from bubble_pop.rules.modes.coop.teamwork import TOGETHER
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.shot import FASTEST_TURN
from bubble_pop.rules.specials import ANCHOR

MEANT = 8  # ticks for which a person must point at an anchor, and not just sweep past it
PATIENCE = 900  # ticks for which computers leave the anchors to a person who could ring one
MARGIN = 4  # ticks, since a flight's are only reckoned


class Duty(NamedTuple):
    aim: int
    fire: bool = False


class Call(NamedTuple):
    player: int
    anchor: int
    rings_at: int  # the tick


class Duties:
    def __init__(self, match: Together, player: int) -> None:
        self._match, self._player = match, player
        self._pointed: dict[int, int] = {}  # the ticks for which each person has, at an anchor
        self._ignored = 0  # and for which two computers could have rung

    def due(
        self, sight: Sight, aims: Mapping[int, int], people: Sequence[int], has_turn: bool
    ) -> Duty | None:
        """Ask in every tick. `aims` has everyone's."""
        now = sight.now
        if not now.bubbles.kinds[ANCHOR]:
            return None
        at = {one: now.anchor_beside(now.cell(one, aim)) for one, aim in aims.items()}
        self._pointed = {p: self._pointed.get(p, 0) + 1 for p in people if at[p] is not None}
        computers = [one for one in aims if one not in people]
        if calls := self._calls(sight):
            if len({call.anchor for call in calls}) > 1:
                return None  # it is answered
            if ring := self._answer(sight, calls[-1], aims, computers):
                early = self._match.tick + ring.ticks < calls[-1].rings_at - TOGETHER // 2
                return self._own(ring, fire=not early)
        meant = {at[one] for one, ticks in self._pointed.items() if ticks >= MEANT}
        anchor = meant.pop() if len(meant) == 1 else None  # two people need no help
        if anchor is not None and (found := answers(now, anchor, computers)):
            return self._own(found[0])
        pair = duet(now, computers)
        self._ignored = self._ignored + 1 if pair else 0
        theirs = any(not ring.narrow for one in people for ring in rings(now, one))
        if not pair or (theirs and self._ignored < PATIENCE):
            return None
        first, second = pair
        if first.player == self._player:
            set_ = at[second.player] == second.anchor and self._match.ready(second.player)
            return Duty(first.aim, set_) if has_turn else None
        return self._own(second) if has_turn or at[first.player] == first.anchor else None

    def invitation(self, sight: Sight, people: Sequence[int]) -> int | None:
        """Where to point while it has nothing to do, to show a person that it is ready."""
        easy = (ring for one in people for ring in rings(sight.now, one) if not ring.narrow)
        found = (ring for one in easy for ring in answers(sight.now, one.anchor, [self._player]))
        return next((ring.aim for ring in found), None)

    def _own(self, ring: Ring, fire: bool = False) -> Duty | None:
        return Duty(ring.aim, fire) if ring.player == self._player else None

    def _calls(self, sight: Sight) -> list[Call]:
        """The anchors that are ringing, and those that a shot is flying to."""
        match, now = self._match, sight.now
        rung = [(one.player, one.anchor, one.tick) for one in match.deeds]
        coming = [(one.player, now.anchor_beside(one.cell), one.due) for one in sight.in_air]
        return [
            Call(player, anchor, tick)
            for player, anchor, tick in rung + coming
            if anchor is not None
            and now.bubbles.kinds[ANCHOR] >> anchor & 1
            and match.tick - tick < TOGETHER
        ]

    def _answer(
        self, sight: Sight, call: Call, aims: Mapping[int, int], computers: Sequence[int]
    ) -> Ring | None:
        """The one that can land soonest, if that is soon enough."""
        free_at = {one.player: one.due for one in sight.in_air}

        def lands_at(ring: Ring) -> float:
            turn = abs(ring.aim - aims[ring.player]) / FASTEST_TURN
            return max(self._match.tick + turn, free_at.get(ring.player, 0)) + ring.ticks

        others = [one for one in computers if one != call.player]
        ring = min(answers(sight.now, call.anchor, others), key=lands_at, default=None)
        return ring if ring and lands_at(ring) <= call.rings_at + TOGETHER - MARGIN else None
