"""One sentence on a shot. Each states only what has been worked out for that very position."""

from bubble_pop.bot.bitboards import to_mask
from bubble_pop.bot.review.position import UNKNOWN, Position
from bubble_pop.bot.review.verdict import Option, Verdict, aims_in, every_aim
from bubble_pop.language.words import N_, _, ngettext
from bubble_pop.rules.board import Board
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.rules.shot import trace
from bubble_pop.rules.specials import BOMB, CREATURE, RAINBOW

A_DROP = 2  # fewer are not worth the word
MORE = 2  # bubbles, for one shot to have taken clearly more than another
CRAMPED = 3  # rows to spare, under which room matters

# For a drop, and for a pop.
DIRECT = (
    N_("A direct shot would have dropped {count}."),
    N_("A direct shot would have popped {count}."),
)
LEFT = (
    N_("A bank shot off the left wall would have dropped {count}."),
    N_("A bank shot off the left wall would have popped {count}."),
)
RIGHT = (
    N_("A bank shot off the right wall would have dropped {count}."),
    N_("A bank shot off the right wall would have popped {count}."),
)
OTHER = (
    N_("Your other bubble would have dropped {count}."),
    N_("Your other bubble would have popped {count}."),
)
SPECIAL = {
    RAINBOW: N_("Your rainbow would have cleared {count}."),
    BOMB: N_("Your bomb would have cleared {count}."),
}
YOUR_DIRECT = N_("You dropped {count} with one shot."), N_("You popped {count} with one shot.")
YOUR_BANK = N_("You dropped {count} with a bank shot."), N_("You popped {count} with a bank shot.")


def why_better(verdict: Verdict) -> str:
    """Nothing, if the difference cannot be put plainly."""
    for reason in (_ending, _goal, _haul, _next_bubble, _what_is_left):
        if sentence := reason(verdict.position, verdict.played, verdict.best):
            return sentence
    return ""


def why_good(position: Position, shot: Option) -> str:
    """For a shot that popped."""
    return _counted(YOUR_BANK if banks(position, shot) else YOUR_DIRECT, position, shot)


def strike(position: Position, shot: Option) -> tuple[int, int]:
    """How many it pops, itself among them, and how many it drops."""
    popped, dropped = position.bubbles.strike(shot.cell, shot.choice.bubble)
    return popped.bit_count(), dropped.bit_count()


def banks(position: Position, shot: Option) -> bool:
    bubbles = position.bubbles
    board = Board(to_mask(bubbles.filled).astype("uint8"), bubbles.layout.grid.long_top)
    return trace(board, shot.aim, position.descents).rebounds > 0


def _counted(sentences: tuple[str, str], position: Position, shot: Option) -> str:
    popped, dropped = strike(position, shot)
    return _(sentences[0], count=dropped) if dropped >= A_DROP else _(sentences[1], count=popped)


def _ending(position: Position, played: Option, better: Option) -> str:
    if better.after.outcome == CLEARED:
        if better.after.bubbles.filled:
            return _("The better shot would have won the level.")
        return _("The better shot would have cleared the field.")
    if played.after.rows_to_spare < 0 <= better.after.rows_to_spare:
        return _("The better shot would have kept the bubbles above the line.")
    if position.terms.goal == Puzzle.name:
        return _("The better shot would have kept the puzzle solvable.")
    return ""


def _goal(position: Position, played: Option, better: Option) -> str:
    before, yours, left = (
        p.bubbles.kinds[CREATURE].bit_count() for p in (position, played.after, better.after)
    )
    if left < yours:
        return ngettext(
            "The better shot would have freed {count} firefly.",
            "The better shot would have freed {count} fireflies.",
            before - left,
        )
    if better.after.health < played.after.health:
        damage = position.health - better.after.health
        return _("The better shot would have cost the boss {count} health.", count=damage)
    return ""


def _haul(position: Position, played: Option, better: Option) -> str:
    (popped, dropped), yours = strike(position, better), strike(position, played)
    if popped + dropped < sum(yours) + MORE:
        return ""
    bubble = better.choice.bubble
    if bubble in SPECIAL:
        return _(SPECIAL[bubble], count=popped + dropped)
    if bubble != played.choice.bubble:
        sentences = OTHER
    else:
        sentences = DIRECT if not banks(position, better) else LEFT if better.aim < 0 else RIGHT
    if dropped >= A_DROP and dropped > yours[1]:
        return _(sentences[0], count=dropped)
    return _(sentences[1], count=popped) if popped > yours[0] else ""


def _most_taken(position: Position, bubble: int, aims: dict[int, int]) -> int:
    strikes = (position.bubbles.strike(cell, bubble) for cell in aims)
    return max(((popped | dropped).bit_count() for popped, dropped in strikes), default=0)


def _next_bubble(position: Position, played: Option, better: Option) -> str:
    following, yours = better.after.hand[0], played.after.hand[0]
    if following == UNKNOWN or not position.steady:
        return ""
    most = _most_taken(better.after, following, aims_in(better.after))
    if most < MORE + (yours and _most_taken(played.after, yours, aims_in(played.after))):
        return ""
    if following == yours and not any(strike(position, played)):
        was = _most_taken(position, yours, aims_in(position))
        if was >= most and not _most_taken(played.after, yours, every_aim(played.after)):
            return _(
                "Your shot blocked the next bubble, which could have cleared {count}.", count=was
            )
    return _("The better shot would have set up the next bubble to clear {count}.", count=most)


def _what_is_left(position: Position, played: Option, better: Option) -> str:
    layout, kinds = position.bubbles.layout, position.bubbles.kinds
    if len(played.choice.saved) < len(better.choice.saved):
        return _("The better shot would have saved your special bubble for later.")
    if len(better.after.bubbles.colors()) < len(played.after.bubbles.colors()) and position.steady:
        return _("The better shot would have taken the last of a color off the field.")
    if not any(strike(position, played)):
        alone = not layout.around[played.cell] & kinds[played.choice.bubble]
        on_top, better_on_top = (layout.top >> shot.cell & 1 for shot in (played, better))
        top_stays = not (position.terms.rows_above or position.terms.rows_come)
        if alone and on_top and top_stays and not better_on_top:
            return _("Your bubble stuck to the ceiling alone, where it cannot be dropped.")
        if alone and layout.around[better.cell] & kinds[better.choice.bubble]:
            return _("The better shot would have joined its own color, and yours landed alone.")
    if played.after.rows_to_spare < min(better.after.rows_to_spare, CRAMPED):
        return _("The better shot would have left more room above the line.")
    return ""
