"""The charms, in the order in which they act and play unlocks them, and the characters' powers."""

import numpy as np

from bubble_pop.language.words import N_
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.expedition.bent_shot import Bent, misses, pierce, slide
from bubble_pop.rules.modes.expedition.charm import Charm
from bubble_pop.rules.modes.expedition.hit import Hit
from bubble_pop.rules.modes.expedition.turn import Turn
from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, STAR, STONE

BUILDS = {
    "bank": N_("Bank shots"),
    "drop": N_("Avalanche"),
    "blast": N_("Demolition"),
    "paint": N_("Painter"),
    "streak": N_("Hot streak"),
    "dare": N_("Daredevil"),
}
NEAR_THE_LINE = 0  # rows to spare


def _pierce_two(field: Field, shot: Bent) -> Bent | None:
    once = pierce(field, shot)
    return once and (pierce(field, once) or once)


def _pair(hit: Hit) -> bool:
    pair = hit.groups_at(hit.near(0.5))
    return int(pair.sum()) > 1 and hit.take(pair)


def _every_group(hit: Hit) -> bool:
    return hit.take(hit.groups_at(hit.near()))


def _all_around(hit: Hit) -> bool:
    return hit.take(hit.rim(hit.taken))


def _mirrored(hit: Hit) -> bool:
    across = abs(hit.grid.x + hit.grid.x[hit.cell] - WIDTH) < 1
    return hit.take(hit.groups_at(hit.lowest(1, across)))


def _by_a_thread(hit: Hit) -> bool:
    left = (hit.cells > 0) & ~hit.taken
    loose = hit.rim(hit.taken) & hit.colored & ~hit.grid.top
    loose[[at for at in np.flatnonzero(loose) if left[hit.grid.neighbours[at]].sum() > 1]] = False
    return hit.take(loose)


def _break_stones(hit: Hit) -> bool:
    stones = hit.rim(hit.taken) & (hit.cells == STONE)
    hit.taken |= stones
    return bool(stones.any())


def _repaint_rarest(turn: Turn) -> bool:
    cells = turn.field.board.cells
    colors = sorted(turn.field.board.colors(), key=lambda color: (cells == color).sum())
    return turn.paint([at for at in turn.colored() if cells[at] == colors[0]][-4:], colors[-1])


def _dab(turn: Turn) -> bool:
    others = [at for at in turn.touched() if turn.field.board.cells[at] != turn.color]
    return not turn.popped and turn.paint(others[:1], turn.color)


def _every(count: int, turn: Turn) -> bool:
    """So many pops in a row."""
    return turn.popped and turn.field.combo % count == 0


def _plant(turn: Turn, special: int) -> bool:
    """Just behind the lowest bubbles."""
    return turn.paint(turn.one_of(turn.colored()[-26:-9]), special)


def _harvest(turn: Turn) -> bool:
    turn.strike_boss(min(2, len(turn.dropped)))
    return turn.charge(2 * len(turn.dropped))


CHARMS = {
    "drill": Charm(
        N_("Drill"),
        N_("Four times a field, a miss off a wall pierces a bubble"),
        "bank",
        flies=lambda field, shot: (
            pierce(field, shot) if shot.rebounds and misses(field, shot) else None
        ),
        uses=4,
    ),
    "spring": Charm(
        N_("Spring"),
        N_("A pop off a wall takes all that the shot touches"),
        "bank",
        hits=lambda hit: hit.rebounds and hit.take(hit.near()),
    ),
    "chalk": Charm(
        N_("Chalk"),
        N_("Twice a field, a miss off a wall is free"),
        "bank",
        forgives=lambda hit: hit.rebounds,
        uses=2,
    ),
    "boomerang": Charm(
        N_("Boomerang"),
        N_("Four times a field, a pop off a wall adds more to your meter"),
        "bank",
        follows=lambda turn: turn.rebounds and turn.popped and turn.charge(turn.taken),
        uses=4,
    ),
    "anvil": Charm(
        N_("Anvil"),
        N_("Drop 2, and the two lowest bubbles fall too"),
        "drop",
        follows=lambda turn: len(turn.dropped) >= 2 and turn.knock(turn.colored()[-2:]),
    ),
    "net": Charm(
        N_("Net"),
        N_("Drop 3 without a special, and get a rainbow"),
        "drop",
        follows=lambda turn: len(turn.dropped) >= 3 and not turn.special and turn.give(RAINBOW),
    ),
    "balloon": Charm(
        N_("Balloon"),
        N_("Drop 2, and the ceiling goes up"),
        "drop",
        follows=lambda turn: len(turn.dropped) >= 2 and turn.lift(),
    ),
    "scissors": Charm(
        N_("Scissors"),
        N_("A pop cuts off bubbles that it leaves hanging by one"),
        "drop",
        hits=_by_a_thread,
    ),
    "fuse": Charm(
        N_("Fuse"),
        N_("A bomb is planted in every field"),
        "blast",
        opens=lambda turn: _plant(turn, BOMB),
    ),
    "satchel": Charm(
        N_("Satchel"),
        N_("Begin each field with a special from your bag"),
        "blast",
        opens=Turn.draw,
    ),
    "horseshoe": Charm(
        N_("Horseshoe"),
        N_("Once a field, a special that takes 10 comes back"),
        "blast",
        follows=lambda turn: turn.special and turn.taken >= 10 and turn.give(turn.color),
        uses=1,
    ),
    "pickaxe": Charm(
        N_("Pickaxe"),
        N_("Once a field, a pop breaks the stones beside it"),
        "blast",
        hits=_break_stones,
        uses=1,
    ),
    "twins": Charm(
        N_("Twins"),
        N_("Once a field, even a pair pops"),
        "paint",
        pops=_pair,
        uses=1,
    ),
    "brush": Charm(
        N_("Brush"),
        N_("Four times a field, a miss paints a bubble that it touches"),
        "paint",
        follows=_dab,
        uses=4,
    ),
    "palette": Charm(
        N_("Palette"),
        N_("Four bubbles of each field's rarest color are repainted"),
        "paint",
        opens=_repaint_rarest,
    ),
    "comet": Charm(
        N_("Comet"),
        N_("Pop 7, and that color's lone bubbles pop too"),
        "paint",
        hits=lambda hit: hit.size >= 7 and hit.take(hit.singles() & (hit.cells == hit.color)),
    ),
    "drum": Charm(
        N_("Drum"),
        N_("Every fifth pop in a row takes all around it"),
        "streak",
        hits=lambda hit: hit.streak % 5 == 0 and _all_around(hit),
    ),
    "torch": Charm(
        N_("Torch"),
        N_("From the fourth pop in a row, the lowest bubble burns"),
        "streak",
        hits=lambda hit: hit.streak >= 4 and hit.take(hit.lowest(1)),
    ),
    "cushion": Charm(
        N_("Cushion"),
        N_("Twice a field, a miss keeps your streak and is free"),
        "streak",
        forgives=lambda hit: hit.field.combo,
        uses=2,
    ),
    "bell": Charm(
        N_("Bell"),
        N_("Five pops in a row earn a star"),
        "streak",
        follows=lambda turn: _every(5, turn) and turn.give(STAR),
    ),
    "pepper": Charm(
        N_("Pepper"),
        N_("On the brink of the line, a pop takes all around it"),
        "dare",
        hits=lambda hit: hit.field.rows_to_spare() <= NEAR_THE_LINE and _all_around(hit),
    ),
    "anchor": Charm(
        N_("Anchor"),
        N_("Once a field, the falling ceiling gives you a bomb"),
        "dare",
        follows=lambda turn: turn.descended and turn.give(BOMB),
        uses=1,
    ),
    "feather": Charm(
        N_("Feather"),
        N_("Win a field on your last heart, and gain one"),
        "dare",
        closes=lambda turn: turn.field.pack.hearts == 1 and turn.heal(),
    ),
    "magnet": Charm(
        N_("Magnet"),
        N_("Once a field, a near miss slides in and pops"),
        "streak",
        flies=slide,
        uses=1,
    ),
    # A new player has those above.
    "prism": Charm(
        N_("Prism"),
        N_("Once a field, a miss off two walls pops every group it touches"),
        "bank",
        pops=lambda hit: hit.rebounds >= 2 and _every_group(hit),
        uses=1,
    ),
    "acorn": Charm(
        N_("Acorn"),
        N_("Drops hurt a boss, and add more to your bag's meter"),
        "drop",
        follows=_harvest,
    ),
    "keg": Charm(
        N_("Powder Keg"),
        N_("Once a field, popping 6 turns the lowest bubble into a bomb"),
        "blast",
        follows=lambda turn: len(turn.matched) >= 6 and turn.paint(turn.colored()[-1:], BOMB),
        uses=1,
    ),
    "cherries": Charm(
        N_("Cherries"),
        N_("Once a field, with two alike in hand, a pop takes all around it"),
        "paint",
        hits=lambda hit: hit.field.launcher.current == hit.field.launcher.next and _all_around(hit),
        uses=1,
    ),
    "kite": Charm(
        N_("Kite"),
        N_("Every fourth pop in a row lifts the ceiling"),
        "streak",
        follows=lambda turn: _every(4, turn) and turn.lift(),
    ),
    "glove": Charm(
        N_("Boxing Glove"),
        N_("The falling ceiling knocks off the two lowest bubbles"),
        "dare",
        follows=lambda turn: turn.descended and turn.knock(turn.colored()[-2:]),
    ),
    "piggy": Charm(
        N_("Piggy Bank"),
        N_("A pop off a wall pays 3 coins, five times a field"),
        "bank",
        follows=lambda turn: turn.rebounds and turn.popped and turn.pay(3),
        uses=5,
    ),
    "saw": Charm(
        N_("Saw"),
        N_("Five times a field, a pop cuts on along the shot's row"),
        "drop",
        hits=lambda hit: hit.take(hit.rim(hit.taken) & (hit.grid.row == hit.grid.row[hit.cell])),
        uses=5,
    ),
    "battery": Charm(
        N_("Battery"),
        N_("Your thirtieth shot in a field earns a lightning"),
        "blast",
        follows=lambda turn: turn.field.shots == 30 and turn.give(LIGHTNING),
    ),
    "inkpot": Charm(
        N_("Inkpot"),
        N_("Five times a field, a pop paints its neighbors in your next color"),
        "paint",
        follows=lambda turn: (
            turn.popped and turn.paint(turn.touched(), turn.field.launcher.current)
        ),
        uses=5,
    ),
    "mirror": Charm(
        N_("Looking Glass"),
        N_("Three times a field, a pop off a wall pops the group opposite"),
        "bank",
        hits=lambda hit: hit.rebounds and _mirrored(hit),
        uses=3,
    ),
    "apple": Charm(
        N_("Apple"),
        N_("Win on a streak of ten, and gain a heart"),
        "streak",
        closes=lambda turn: turn.field.combo >= 10 and turn.heal(),
    ),
    "rocket": Charm(
        N_("Rocket"),
        N_("Firing a special lifts the ceiling"),
        "blast",
        follows=lambda turn: turn.special and turn.lift(),
    ),
    "dice": Charm(
        N_("Dice"),
        N_("Once a field, your last miss pops every group it touches"),
        "dare",
        pops=lambda hit: hit.field.warned and _every_group(hit),
        uses=1,
    ),
    "needle": Charm(
        N_("Needle"),
        N_("Twice a field, a special pierces two bubbles first"),
        "blast",
        flies=lambda field, shot: (
            _pierce_two(field, shot) if field.launcher.in_hand > STONE else None
        ),
        uses=2,
    ),
    "lantern": Charm(
        N_("Lantern"),
        N_("A star is planted in every field but a tower"),
        "paint",
        opens=lambda turn: turn.field.allowance and _plant(turn, STAR),
    ),
}
POWERS = {
    "lottie": Charm(
        N_("Regrowth"),
        N_("Beat a boss: an extra heart, and all are filled"),
        closes=lambda turn: turn.boss_beaten and turn.grow_heart(),
    ),
    "dawdle": Charm(
        N_("No Hurry"),
        N_("The ceiling allows one more miss"),
        opens=lambda turn: turn.allow_misses(1),
    ),
    "skip": Charm(
        N_("Leapfrog"),
        N_("Three times a field, a miss pierces a bubble"),
        flies=lambda field, shot: pierce(field, shot) if misses(field, shot) else None,
        uses=3,
    ),
    "pinch": Charm(
        N_("Claws"),
        N_("Five times a field, a pop off a wall nips the two lowest bubbles"),
        "bank",
        hits=lambda hit: hit.rebounds and hit.take(hit.lowest(2)),
        uses=5,
    ),
    "prickle": Charm(
        N_("Quills"),
        N_("A pop pricks the lone bubbles beside the shot"),
        hits=lambda hit: hit.take(hit.near() & hit.singles()),
    ),
    "tuck": Charm(
        N_("Shell"),
        N_("Twice a field, the ceiling bounces back"),
        follows=lambda turn: turn.descended and turn.lift(),
        uses=2,
    ),
    "inka": Charm(
        N_("Ink Cloud"),
        N_("Three times a field, a miss paints all that it touches"),
        follows=lambda turn: not turn.popped and turn.paint(turn.touched(), turn.color),
        uses=3,
    ),
    "gulp": Charm(
        N_("Appetite"),
        N_("Take 8 at once, and get 3 coins"),
        follows=lambda turn: turn.taken >= 8 and turn.pay(3),
    ),
}
EVERY_CHARM = CHARMS | POWERS
