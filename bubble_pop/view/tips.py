"""What How to play shows for each mode: four pictures, each with a line."""

from collections.abc import Callable

from bubble_pop.language.words import N_
from bubble_pop.rules.setup import AnySetup
from bubble_pop.view.widgets.help_pictures import Lesson

Tip = tuple[Callable[[Lesson], None], str]

MATCH = (Lesson.match, N_("Join three or more of a color to pop them."))
BANK = (Lesson.bank, N_("Bounce off the walls to reach tricky spots."))
DROP = (Lesson.drop, N_("Cut bubbles loose for double points."))
CUT = (Lesson.drop, N_("Pop these, and what hangs from them drops"))
DANGER = (Lesson.danger, N_("Misses lower the ceiling. Stay above the line!"))
PRIZE = (Lesson.prize, N_("Drop 5 at once to earn a rainbow, or 10 for a bomb."))
STARS = (Lesson.stars, N_("The fewer shots you take, the more stars you earn."))
GOALS = {
    "clear": DANGER,
    "rescue": (Lesson.rescue, N_("Pop beside a firefly, or drop it, to set it free.")),
    "puzzle": (Lesson.puzzle, N_("Clear the field with just your hand. You can undo.")),
    "tower": (Lesson.tower, N_("Pop the top row before your shots run out.")),
    "boss": (Lesson.boss, N_("Pop beside the boss. It marks where it will attack.")),
}
ROWS = (Lesson.rows, N_("New rows come faster and faster. Stay above the line!"))
ATTACK = (Lesson.attack, N_("A big pop sends bubbles to a foe, or cancels theirs."))
CHAIN = (Lesson.chain, N_("With Chains on, dropped bubbles fly up to pop matching pairs."))
ROUNDS = (Lesson.rounds, N_("Clear your field or outlast the others. Two rounds win."))
OUTLAST = (Lesson.rounds, N_("Stay above the line the longest. Two rounds win."))
PRESSURE = (Lesson.rows, N_("As the pressure rises, rows come faster and attacks grow."))
KNOCK_OUT = (Lesson.drop, N_("Knock your target out, and your field gets room."))
ALL_CLEAR = (Lesson.match, N_("Empty your field for a huge attack."))
BAG = (Lesson.bag, N_("Pops fill the meter. When it is full, you draw a special from your bag."))
PASS = (Lesson.give, N_("Lean towards a partner, and pass them the bubble in your hand."))
SET_UP = (Lesson.set_up, N_("Finish a pair that a partner began, and win back a miss."))
TEAM_DROP = (Lesson.team_drop, N_("Cut both ends within a second of each other, for a team drop."))
SHARED = (Lesson.danger, N_("All misses add up, and lower the one ceiling."))
PIERCE = (
    Lesson.pierce,
    N_("The guide allows for your charms. A cross marks what you will pierce."),
)
BAG_STAR = N_("A star takes one color near it")

CLASSIC = (MATCH, BANK, DROP, DANGER)
ENDLESS = (ROWS, MATCH, DROP, PRIZE)
COOP_ENDLESS = (
    ROWS,
    PASS,
    (Lesson.set_up, N_("Finish a pair that a partner began, for a bonus.")),
    TEAM_DROP,
)
EXPEDITION = (
    (Lesson.hearts, N_("Misses add up and lower the ceiling. Crossing the line costs a heart.")),
    BAG,
    (Lesson.charms, N_("Each win earns a charm, which acts by itself. Find some that combine.")),
    PIERCE,
)
PUZZLES = {
    "rated": (
        (Lesson.puzzle, N_("Clear the field with just your hand, in its order.")),
        (Lesson.stars, N_("Solve it first time, with no undo or hint, and your rating rises.")),
        *(BANK, CUT),
    ),
    "rush": (
        (Lesson.puzzle, N_("Clear the field with just your hand, in its order.")),
        (Lesson.stars, N_("You have three minutes. A miss moves on to the next.")),
        *(BANK, CUT),
    ),
    "mistake": (
        (Lesson.match, N_("This field is from your own run. Find a better shot.")),
        *(BANK, CUT, DANGER),
    ),
}


def level(goal: str) -> tuple[Tip, ...]:
    return GOALS[goal], MATCH, DROP, STARS


def coop(goal: str) -> tuple[Tip, ...]:
    return SHARED if GOALS[goal] == DANGER else GOALS[goal], PASS, SET_UP, TEAM_DROP


def versus(duel: AnySetup) -> tuple[Tip, ...]:
    if duel.survival:
        last = KNOCK_OUT if len(duel.cast) > 2 else CHAIN if duel.chains else ALL_CLEAR
        return OUTLAST, ATTACK, PRESSURE, last
    return ROUNDS, MATCH, ATTACK, CHAIN if duel.chains else BANK
