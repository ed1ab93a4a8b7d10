"""The charms, in the order in which play unlocks them, and the characters' powers."""

import numpy as np

from bubble_pop.language.words import N_
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.expedition.bent_shot import pierce, slide
from bubble_pop.rules.modes.expedition.charm import Charm
from bubble_pop.rules.modes.expedition.hit import Hit
from bubble_pop.rules.modes.expedition.turn import Turn
from bubble_pop.rules.specials import BOMB, BOSS, LIGHTNING, RAINBOW, STAR, STONE

BUILDS = {
    "bank": N_("Bank shots"),
    "drop": N_("Avalanche"),
    "blast": N_("Demolition"),
    "paint": N_("Painter"),
    "streak": N_("Hot streak"),
    "dare": N_("Daredevil"),
}
NEAR_THE_LINE = 1  # rows to spare


def _pair(hit: Hit) -> bool:
    pair = hit.groups_at(hit.near(0.5))
    return not hit.special and int(pair.sum()) > 1 and hit.take(pair)


def _mirrored(hit: Hit) -> bool:
    grid = hit.grid
    across = (grid.x == WIDTH - grid.x[hit.cell]) & ~hit.taken
    return hit.take(hit.groups_at(hit.lowest(1, across)))


def _by_a_thread(hit: Hit) -> bool:
    left = (hit.cells > 0) & ~hit.taken
    loose = hit.rim(hit.taken) & hit.colored
    loose[[at for at in np.flatnonzero(loose) if left[hit.grid.neighbours[at]].sum() > 1]] = False
    return hit.take(loose)


def _lose_a_color(turn: Turn) -> bool:
    cells, colors = turn.field.board.cells, turn.field.board.colors()
    rarest, *_others, commonest = sorted(colors, key=lambda color: (cells == color).sum())
    return turn.paint([at for at in turn.colored() if cells[at] == rarest][-6:], commonest)


def _dab(turn: Turn) -> bool:
    others = [at for at in turn.touched() if turn.field.board.cells[at] != turn.color]
    return not (turn.popped or turn.special) and turn.paint(others[:1], turn.color)


def _keep_streak(turn: Turn) -> bool:
    if kept := not turn.popped and turn.combo_before > 1:
        turn.field.combo = turn.combo_before
    return kept


def _every(count: int, turn: Turn) -> bool:
    """So many pops in a row."""
    return turn.popped and turn.field.combo % count == 0


def _plant(turn: Turn, special: int) -> bool:
    return turn.paint(turn.some(1, turn.colored()[-30:-9]), special)


CHARMS = {
    "drill": Charm(
        N_("Drill"),
        N_("After a rebound, your shot pierces a bubble"),
        "bank",
        flies=lambda field, shot: pierce(field, shot) if shot.rebounds else None,
    ),
    "spring": Charm(
        N_("Spring"),
        N_("A pop off a wall takes all that the shot touches"),
        "bank",
        hits=lambda hit: hit.rebounds and hit.pops and hit.take(hit.near()),
    ),
    "chalk": Charm(
        N_("Chalk"),
        N_("Three misses off a wall are free in each field"),
        "bank",
        forgives=lambda hit: hit.rebounds,
        uses=3,
    ),
    "boomerang": Charm(
        N_("Boomerang"),
        N_("A pop off a wall fills your bag's meter twice over"),
        "bank",
        follows=lambda turn: turn.rebounds and turn.charge(len(turn.matched + turn.dropped)),
    ),
    "net": Charm(
        N_("Net"),
        N_("Drop 4, and they come back as a rainbow"),
        "drop",
        follows=lambda turn: len(turn.dropped) >= 4 and not turn.special and turn.give(RAINBOW),
    ),
    "balloon": Charm(
        N_("Balloon"),
        N_("Drop 2, and the ceiling goes up"),
        "drop",
        follows=lambda turn: len(turn.dropped) >= 2 and turn.lift(),
    ),
    "anvil": Charm(
        N_("Anvil"),
        N_("A drop takes the two lowest bubbles with it"),
        "drop",
        follows=lambda turn: turn.dropped and turn.knock(turn.colored()[-2:]),
    ),
    "scissors": Charm(
        N_("Scissors"),
        N_("A pop cuts bubbles that it leaves hanging by one"),
        "drop",
        hits=lambda hit: hit.pops and _by_a_thread(hit),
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
        N_("Once a field, a special that takes 8 comes back"),
        "blast",
        follows=lambda turn: (
            turn.special and len(turn.matched + turn.dropped) >= 8 and turn.give(turn.color)
        ),
        uses=1,
    ),
    "pickaxe": Charm(
        N_("Pickaxe"),
        N_("A pop breaks the stones beside it, and their neighbors"),
        "blast",
        hits=lambda hit: (
            hit.take(stones := hit.rim(hit.taken) & (hit.cells == STONE), stones=True)
            and (hit.take(hit.rim(stones)) or True)
        ),
    ),
    "twins": Charm(
        N_("Twins"),
        N_("After a miss, even a pair pops"),
        "paint",
        hits=lambda hit: hit.field.shots and not hit.field.combo and _pair(hit),
    ),
    "brush": Charm(
        N_("Brush"), N_("A miss paints a bubble that it touches"), "paint", follows=_dab
    ),
    "palette": Charm(
        N_("Palette"),
        N_("Each field's rarest color is mostly painted over"),
        "paint",
        opens=_lose_a_color,
    ),
    "comet": Charm(
        N_("Comet"),
        N_("Match 4, and that color's lone bubbles pop too"),
        "paint",
        hits=lambda hit: hit.size >= 4 and hit.take(hit.singles() & (hit.cells == hit.color)),
    ),
    "drum": Charm(
        N_("Drum"),
        N_("Every third pop in a row takes all around it"),
        "streak",
        hits=lambda hit: hit.pops and hit.streak % 3 == 0 and hit.take(hit.rim(hit.taken)),
    ),
    "torch": Charm(
        N_("Torch"),
        N_("From the second pop in a row, the lowest bubble burns"),
        "streak",
        hits=lambda hit: hit.streak >= 2 and hit.take(hit.lowest(1)),
    ),
    "cushion": Charm(
        N_("Cushion"),
        N_("Twice a field, a miss keeps your streak and is free"),
        "streak",
        forgives=lambda hit: hit.field.combo > 1,
        follows=_keep_streak,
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
        N_("Near the line, a pop takes all around it"),
        "dare",
        hits=lambda hit: (
            hit.field.rows_to_spare() <= NEAR_THE_LINE and hit.take(hit.rim(hit.taken))
        ),
    ),
    "anchor": Charm(
        N_("Anchor"),
        N_("When the ceiling comes down, you get a bomb"),
        "dare",
        follows=lambda turn: turn.descended and turn.give(BOMB),
    ),
    "feather": Charm(
        N_("Feather"),
        N_("Win a field that cost a heart, and get one back"),
        "dare",
        closes=lambda turn: turn.field.wounds and turn.heal(),
    ),
    "magnet": Charm(
        N_("Magnet"),
        N_("Three times a field, a near miss slides in and pops"),
        "streak",
        flies=slide,
        uses=3,
    ),
    # A new player has those above.
    "prism": Charm(
        N_("Prism"),
        N_("After two rebounds, your shot pops every group that it touches"),
        "bank",
        hits=lambda hit: hit.rebounds >= 2 and hit.take(hit.groups_at(hit.near())),
    ),
    "acorn": Charm(
        N_("Acorn"),
        N_("Drops hurt a boss, and fill your bag's meter twice over"),
        "drop",
        follows=lambda turn: (
            turn.charge(len(turn.dropped))
            and (BOSS not in turn.field.board.cells or turn.strike_boss(min(3, len(turn.dropped))))
        ),
    ),
    "keg": Charm(
        N_("Powder Keg"),
        N_("Match 6, and a bubble nearby becomes a bomb"),
        "blast",
        follows=lambda turn: (
            len(turn.matched) >= 6 and not turn.special and turn.paint(turn.colored()[-1:], BOMB)
        ),
    ),
    "cherries": Charm(
        N_("Cherries"),
        N_("With two of a color in hand, even a pair pops"),
        "paint",
        hits=lambda hit: hit.field.current == hit.field.next and _pair(hit),
    ),
    "kite": Charm(
        N_("Kite"),
        N_("Every second pop in a row lifts the ceiling"),
        "streak",
        follows=lambda turn: _every(2, turn) and turn.lift(),
    ),
    "glove": Charm(
        N_("Boxing Glove"),
        N_("The falling ceiling knocks off the four lowest bubbles"),
        "dare",
        follows=lambda turn: turn.descended and turn.knock(turn.colored()[-4:]),
    ),
    "piggy": Charm(
        N_("Piggy Bank"),
        N_("A pop off a wall pays 2 coins, five times a field"),
        "bank",
        follows=lambda turn: turn.rebounds and turn.popped and turn.pay(2),
        uses=5,
    ),
    "saw": Charm(
        N_("Saw"),
        N_("A pop cuts on along its row, a bubble each way"),
        "drop",
        hits=lambda hit: hit.take(hit.rim(hit.taken) & (hit.grid.row == hit.grid.row[hit.cell])),
    ),
    "battery": Charm(
        N_("Battery"),
        N_("Every tenth shot earns a lightning"),
        "blast",
        follows=lambda turn: turn.field.shots % 10 == 0 and turn.give(LIGHTNING),
    ),
    "inkpot": Charm(
        N_("Inkpot"),
        N_("A pop paints the bubbles beside the shot in your next color"),
        "paint",
        follows=lambda turn: (
            turn.popped and not turn.special and turn.paint(turn.touched(), turn.field.current)
        ),
    ),
    "mirror": Charm(
        N_("Mirror"),
        N_("A pop off a wall also pops a group on the other side"),
        "bank",
        hits=lambda hit: hit.rebounds and hit.pops and _mirrored(hit),
    ),
    "apple": Charm(
        N_("Apple"),
        N_("Win on a streak of five, and gain a heart"),
        "streak",
        closes=lambda turn: turn.field.combo >= 5 and turn.heal(),
    ),
    "rocket": Charm(
        N_("Rocket"),
        N_("Firing a special lifts the ceiling"),
        "blast",
        follows=lambda turn: turn.special and turn.lift(),
    ),
    "dice": Charm(
        N_("Dice"),
        N_("On your last miss, the shot pops every group that it touches"),
        "dare",
        hits=lambda hit: hit.field.warned and hit.take(hit.groups_at(hit.near())),
        uses=2,
    ),
    "needle": Charm(
        N_("Needle"),
        N_("A special pierces a bubble before it goes off"),
        "blast",
        flies=lambda field, shot: pierce(field, shot) if field.in_hand > STONE else None,
    ),
    "lantern": Charm(
        N_("Lantern"),
        N_("A star is planted in every field"),
        "paint",
        opens=lambda turn: _plant(turn, STAR),
    ),
}
POWERS = {
    "lottie": Charm(
        N_("Regrowth"),
        N_("Beat a boss, and gain a heart"),
        closes=lambda turn: turn.boss_beaten and turn.heal(),
    ),
    "dawdle": Charm(
        N_("No Hurry"),
        N_("The ceiling allows one more miss"),
        opens=lambda turn: turn.allow_misses(1),
    ),
    "skip": Charm(
        N_("Leapfrog"),
        N_("Every fourth shot pierces a bubble"),
        flies=lambda field, shot: pierce(field, shot) if field.shots % 4 == 3 else None,
    ),
    "pinch": Charm(
        N_("Claws"),
        N_("A pop off a wall nips the lowest bubble too"),
        hits=lambda hit: hit.rebounds and hit.pops and hit.take(hit.lowest(1)),
    ),
    "prickle": Charm(
        N_("Quills"),
        N_("A pop pricks the lone bubbles beside the shot"),
        hits=lambda hit: hit.pops and hit.take(hit.near() & hit.singles()),
    ),
    "tuck": Charm(
        N_("Shell"),
        N_("Once a field, the ceiling bounces back"),
        follows=lambda turn: turn.descended and turn.lift(),
        uses=1,
    ),
    "inka": Charm(
        N_("Ink Cloud"),
        N_("Your first miss in a field paints all that it touches"),
        follows=lambda turn: (
            not (turn.popped or turn.special) and turn.paint(turn.touched(), turn.color)
        ),
        uses=1,
    ),
    "gulp": Charm(
        N_("Appetite"),
        N_("Take 8 at once, and get 2 coins"),
        follows=lambda turn: len(turn.matched + turn.dropped) >= 8 and turn.pay(2),
    ),
}
EVERY_CHARM = CHARMS | POWERS
