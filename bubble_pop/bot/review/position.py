"""What a player can see before a shot, and what a landing makes of it.

The review judges nothing but these. They hold no seed and no chance, which is what makes it fair.
"""

from typing import NamedTuple

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.goals import A_CREATURE, A_HEALTH, A_ROW
from bubble_pop.bot.judge import ROOM, trouble
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.commands import LOAD, SWAP
from bubble_pop.rules.field import CLEARED, LOST, PLAYING
from bubble_pop.rules.goals.boss import PHASED, Boss
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.rules.goals.rescue import Rescue
from bubble_pop.rules.goals.tower import Tower
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.earned_specials import MOST_SAVED, PRIZES
from bubble_pop.rules.specials import BOMB, BOSS, CREATURE, RAINBOW

UNKNOWN = EMPTY  # a bubble that has not been dealt yet
CLIMB = 2  # rows of a tower a shot, which even good play does not keep up
# On the scale of `judge.trouble`.
A_SHOT, A_LOSS = 30, 2000
SAVED = {RAINBOW: 40, BOMB: 70}


class Terms(NamedTuple):
    """What no landing changes."""

    goal: str
    allowance: int
    may_swap: bool
    earns: bool  # specials
    rows_come: bool  # on the clock
    rows_above: int  # of a tower; what is in them is out of sight


class Choice(NamedTuple):
    """A bubble to fire, and what the player then still holds."""

    bubble: int
    hand: tuple[int, ...]
    saved: tuple[int, ...]


class Position(NamedTuple):
    terms: Terms
    bubbles: Bubbles
    descents: int
    misses_left: int
    hand: tuple[int, ...]  # the two bubbles, or all of a puzzle's
    saved: tuple[int, ...]
    health: int  # the boss's
    shots_left: int | None = None  # on a tower
    knocking: bool = False  # the boss lowers the ceiling, unless this shot hurts it
    least_health: int = 0  # that this shot can leave a boss which has phases to come
    steady: bool = True  # nothing but this shot is about to change the bubbles
    outcome: str = PLAYING

    @classmethod
    def of(cls, match: Match) -> "Position":
        field, goal = match.field, match.goal
        above = goal.left(field) if isinstance(goal, Tower) else 0
        verbs, rows_come = match.verbs, not match.clearable
        threatened = isinstance(goal, Boss) and goal.threat is not None
        health = goal.left(field) if isinstance(goal, Boss) else 0
        restless = threatened or (isinstance(goal, Boss) and goal.rules >= PHASED)
        return cls(
            Terms(goal.name, field.allowance, SWAP in verbs, LOAD in verbs, rows_come, above),
            Bubbles.of(field.board),
            field.descents,
            field.misses_left,
            tuple(goal.hand(field))
            if isinstance(goal, Puzzle)
            else (field.launcher.current, field.launcher.next),
            tuple(field.launcher.saved),
            health=health,
            shots_left=goal.most_shots - field.shots if isinstance(goal, Tower) else None,
            knocking=isinstance(goal, Boss) and threatened and goal.fight.descends,
            least_health=health - goal.harm(field, health) if isinstance(goal, Boss) else 0,
            steady=not (above or restless or (rows_come and field.warned)),
        )

    @property
    def rows_to_spare(self) -> int:
        return DANGER_ROW - self.descents - self.bubbles.layout.depth(self.bubbles.filled)

    @property
    def out_of_reach(self) -> bool:
        """Whether a tower has far too many rows for the shots that are left."""
        return self.shots_left is not None and self.terms.rows_above > CLIMB * self.shots_left

    def plain(self) -> Choice:
        return Choice(self.hand[0], self.hand[1:], self.saved)

    def special(self, bubble: int) -> Choice:
        at = self.saved.index(bubble)
        return Choice(bubble, self.hand, self.saved[:at] + self.saved[at + 1 :])

    def choices(self) -> list[Choice]:
        """One for each kind of bubble that could be fired. The first of the hand must be known."""
        found = [self.plain()]
        if self.terms.may_swap and self.hand[1] not in (UNKNOWN, self.hand[0]):
            found.append(Choice(self.hand[1], self.hand[:1], self.saved))
        return found + [self.special(s) for s in dict.fromkeys(self.saved) if s not in self.hand]

    def after(self, choice: Choice, cell: int) -> "Position":
        terms, before = self.terms, self.bubbles
        layout, (_, hand, saved) = before.layout, choice
        bubbles, popped = before.after(cell, choice.bubble)
        descents, misses_left, health = self.descents, terms.allowance, self.health
        won = not bubbles.filled and not terms.rows_above
        if not popped and terms.allowance:
            misses_left = self.misses_left - 1
            if not misses_left:
                descents, misses_left = descents + 1, terms.allowance
        elif popped:
            if health:
                hits = (popped & layout.spread(before.kinds[BOSS])).bit_count()
                health = max(self.least_health, health - hits)
                won = not health
            elif terms.goal == Rescue.name:
                won = not bubbles.kinds[CREATURE]
            elif terms.goal == Tower.name:
                won = not terms.rows_above and bool(popped & layout.top)
            if terms.earns and len(saved) < MOST_SAVED:
                dropped = (before.filled & ~bubbles.filled & ~popped).bit_count()
                saved += tuple([prize for least, prize in PRIZES if dropped >= least][:1])
        if self.knocking and terms.allowance and health == self.health:
            descents += 1
        if terms.goal != Puzzle.name:  # a colour that has left the field is dealt again
            kinds, following = bubbles.kinds, hand[1] if len(hand) > 1 else UNKNOWN
            hand = (
                hand[0] if kinds[hand[0]] else UNKNOWN,
                following if kinds[following] else UNKNOWN,
            )
        shots_left = self.shots_left and self.shots_left - 1
        lost = shots_left == 0 or descents + layout.depth(bubbles.filled) > DANGER_ROW
        outcome = CLEARED if won else LOST if lost else PLAYING
        return Position(
            terms, bubbles, descents, misses_left, hand, saved, health, shots_left, outcome=outcome
        )

    def trouble(self) -> int:
        """How far the goal is. Lower is better, and 0 is there."""
        if self.outcome != PLAYING:
            return A_LOSS if self.outcome == LOST else 0
        terms, bubbles, rows = self.terms, self.bubbles, self.rows_to_spare
        if terms.allowance:
            room = rows * terms.allowance + self.misses_left
        else:
            room = rows - 1 if terms.rows_come else rows * ROOM // 2
        total = trouble(bubbles, room)
        total += A_HEALTH * self.health + A_CREATURE * bubbles.kinds[CREATURE].bit_count()
        if terms.goal == Tower.name:
            total += A_ROW * (terms.rows_above + DANGER_ROW - rows)
        if self.saved:  # they are worth less as the work runs out
            total -= min(total // 2, sum([SAVED[special] for special in self.saved]))
        return total
