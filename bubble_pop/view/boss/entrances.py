"""How each boss comes on. Each ends large, in the middle of the stage."""

from bubble_pop.view.boss.acting import OFF, Act, Key, braking, falling, steadily
from bubble_pop.view.boss.figure import (
    ASLEEP,
    AT_EASE,
    GLARING,
    GLOATING,
    HURT,
    IN_SHADOW,
    ROARING,
    STRIKING,
    WINDING_UP,
)
from bubble_pop.view.boss.flourishes import BLOTS_BEHIND, DUST, SHOCK, SNORES, SPARKS, STONES

HELLO, ROAR = "{who}-hello", "{who}-roar"

ENTRANCES = {
    # He inches in asleep, and wakes with a start.
    "dawdle": Act(
        (
            Key(0, ASLEEP, 6.5),
            Key(14, ASLEEP, 4.2, 0.4, squash=1.14, sound="snore"),
            Key(26, ASLEEP, 3.4, -0.2, squash=0.94, flourish=SNORES._replace(ticks=40)),
            Key(42, ASLEEP, 0.8, 0.4, squash=1.14),
            Key(54, HURT, sound="stamp"),
            Key(66, ROARING, hop=1.2, ease=steadily, flourish=DUST, sound=HELLO),
            Key(100, AT_EASE),
        ),
        speaks=44,
    ),
    # Three hops, from far away.
    "skip": Act(
        (
            Key(0, GLOATING, -6, 1, 0.6),
            Key(14, WINDING_UP, 2.8, -1, 1, hop=4, ease=steadily, sound="rebound"),
            Key(17, GLOATING, 2.8, -0.8, 1, squash=1.3),
            Key(31, WINDING_UP, -2.4, 1, 1.9, hop=4, ease=steadily, sound="rebound"),
            Key(34, GLOATING, -2.4, 1.4, 1.9, squash=1.3),
            Key(52, GLOATING, hop=5, ease=steadily, sound="stamp", flourish=DUST),
            Key(57, STRIKING, 0, 0.8, squash=1.3, ease=braking, sound=HELLO),
            Key(66, STRIKING),
            Key(100, AT_EASE),
        ),
        speaks=52,
    ),
    # Off three cushions, like a ball on his table.
    "pinch": Act(
        (
            Key(0, ASLEEP, -OFF, 4, 1.3, -900),
            Key(14, ASLEEP, 3.4, 0.5, 1.3, -620, ease=steadily, sound="stone", flourish=SPARKS),
            Key(24, ASLEEP, 0, -4, 1.5, -440, ease=steadily, sound="stone", flourish=SPARKS),
            Key(34, ASLEEP, -3.2, -1, 1.7, -260, ease=steadily, sound="stone", flourish=SPARKS),
            Key(58, STRIKING, ease=braking, sound=HELLO),
            Key(100, AT_EASE),
        ),
        speaks=50,
    ),
    # A boulder of a shell, out of the sky.
    "tuck": Act(
        (
            Key(0, ASLEEP, 0, -OFF, turn=-200),
            Key(17, ASLEEP, 0, -OFF, turn=-200, sound="descent"),
            Key(32, ASLEEP, ease=falling, flourish=STONES),
            Key(36, ASLEEP, 0, 0.8, squash=1.3, ease=braking, flourish=DUST),
            Key(48, ASLEEP, turn=7),
            Key(60, STRIKING, turn=-4, sound=HELLO),
            Key(72, STRIKING),
            Key(100, AT_EASE),
        ),
        speaks=46,
    ),
    # A tiddler, until he takes three breaths.
    "prickle": Act(
        (
            Key(0, AT_EASE, -2, 5, 0.8, -20),
            Key(20, ASLEEP, 0, 0, 0.9, 10, ease=braking),
            Key(26, GLARING, size=1.7, squash=1.15, ease=braking, sound="pop0"),
            Key(34, ASLEEP, size=1.5),
            Key(40, GLARING, size=2.4, squash=1.15, ease=braking, sound="pop2"),
            Key(48, ROARING, size=2.1, flourish=SHOCK),
            Key(55, ROARING, size=3.9, ease=braking, sound=HELLO, flourish=SPARKS),
            Key(66, ROARING),
            Key(90, GLARING),
        ),
        speaks=52,
    ),
    # Here, there and here, behind her ink.
    "inka": Act(
        (
            Key(0, AT_EASE, -2.4, -2.5, 1.4, opacity=0, flourish=BLOTS_BEHIND, sound="swap"),
            Key(14, AT_EASE, -2.4, -2.5, 1.4, -12),
            Key(21, AT_EASE, -2.4, -2.5, 1.4, -12, opacity=0),
            Key(22, GLOATING, 2.3, 1.5, 1.9, opacity=0, flourish=BLOTS_BEHIND, sound="swap"),
            Key(36, GLOATING, 2.3, 1.5, 1.9, 12),
            Key(43, GLOATING, 2.3, 1.5, 1.9, 12, opacity=0),
            Key(44, STRIKING, size=2.4, opacity=0, flourish=BLOTS_BEHIND, sound="swap"),
            Key(62, STRIKING, sound=HELLO),
            Key(100, AT_EASE),
        ),
        speaks=54,
    ),
    # A shadow rises from the deep, and then his lure lights up.
    "gulp": Act(
        (
            Key(0, IN_SHADOW, 0, OFF, 4.6),
            Key(52, IN_SHADOW, 0, -0.4, 4.2, ease=braking),
            Key(56, ROARING, 0, 0, 3.6, squash=1.1, sound=ROAR, flourish=SHOCK),
            Key(64, ROARING, -0.2, -0.3, 4.2, -3, ease=braking, flourish=SHOCK),
            Key(72, ROARING, 0.2, -0.3, 4.2, 3, flourish=SHOCK),
            Key(80, ROARING, -0.2, -0.3, 4.2, -3),
            Key(96, GLOATING, sound=HELLO),
            Key(126, AT_EASE),
        ),
        speaks=62,
    ),
}
