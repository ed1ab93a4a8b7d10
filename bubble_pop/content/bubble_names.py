"""What a bubble is called where it cannot be seen."""

from bubble_pop.language.words import N_, _
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.specials import ANCHOR, BOMB, BOSS, CREATURE, LIGHTNING, RAINBOW, STAR, STONE

NAMES = {
    **{EMPTY: N_("Empty"), STONE: N_("Stone"), BOMB: N_("Bomb"), STAR: N_("Star")},
    **{LIGHTNING: N_("Lightning"), RAINBOW: N_("Rainbow"), CREATURE: N_("Firefly")},
    BOSS: N_("Boss"),
    ANCHOR: N_("Anchor"),
}
# From 1, in both themes.
COLORS = (
    *(N_("red"), N_("blue"), N_("green"), N_("yellow")),
    *(N_("pink"), N_("cyan"), N_("orange"), N_("purple")),
)


def bubble_name(value: int) -> str:
    return _(NAMES[value] if value in NAMES else COLORS[value - 1])
