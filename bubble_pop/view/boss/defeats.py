"""How each boss goes down, once it has tumbled out of its orb."""

from bubble_pop.view.boss.acting import Act, Key, braking, falling, steadily
from bubble_pop.view.boss.figure import (
    ASLEEP,
    BEATEN,
    GLARING,
    GLOATING,
    HURT,
    IN_SHADOW,
    ROARING,
    STRIKING,
    WINDING_UP,
)
from bubble_pop.view.boss.flourishes import (
    BLOTS,
    BUBBLES,
    DIZZY,
    DUST,
    FIREFLIES,
    POCKET,
    PUFF,
    SHOCK,
    SNORES,
    SPARKS,
    STONES,
)

OUCH, LAMENT = "{who}-hurt", "{who}-lose"
KING = "gulp"


def _hiccup(tick: int, size: float, turn: float) -> tuple[Key, ...]:
    return (
        Key(tick - 6, ROARING, 0, 0.4, size - 0.4, squash=1.12, sound="hiccup"),
        Key(tick, HURT, 0, -0.9, size, turn, 0.88, ease=braking, flourish=BUBBLES),
        Key(tick + 12, HURT, size=size),
    )


DEFEATS = {
    # One great yawn, and he keels over asleep.
    "dawdle": Act(
        (
            Key(20, ROARING, sound=LAMENT),
            Key(50, ASLEEP, 0, -0.4, turn=-8, squash=0.9),
            Key(64, ASLEEP, turn=8),
            Key(84, ASLEEP, 0, 0.7, 3, 80, ease=falling, sound="stamp", flourish=DUST),
            Key(92, ASLEEP, 0, 0.5, 3, 70, sound="snore", flourish=SNORES),
            Key(130, ASLEEP, 0, 0.6, 3.1, 76),
            Key(170, ASLEEP, 0, 0.7, 2.9, 74),
        ),
        speaks=88,
    ),
    # One hop too many: he meets the ceiling.
    "skip": Act(
        (
            Key(16, WINDING_UP, -2, 2, 2),
            Key(20, GLOATING, -2, 2.4, 2, squash=1.3, sound="rebound"),
            Key(34, WINDING_UP, 2, 2, 2, hop=3, ease=steadily),
            Key(42, GLOATING, 2, 2.6, 2, squash=1.45, sound="rise"),
            Key(50, HURT, 0, -3.6, 2.4, squash=0.8, ease=steadily, sound="stamp", flourish=SPARKS),
            Key(54, HURT, 0, -4.2, 2.4, squash=1.8, ease=braking, sound=OUCH),
            Key(68, HURT, 0, -4.1, 2.4, squash=1.6),
            Key(86, BEATEN, 0, 0.6, 3, ease=falling, sound="stamp", flourish=DUST),
            Key(91, BEATEN, 0, 1.6, 3, squash=1.45, ease=braking, sound=LAMENT),
            Key(102, BEATEN, 0, 0.8, 3, squash=1.08, flourish=DIZZY),
        ),
        speaks=90,
    ),
    # Off every cushion and into the pocket, from which he peeps.
    "pinch": Act(
        (
            Key(16, HURT, 0, 0, 2.2, sound=OUCH, flourish=POCKET),
            Key(26, HURT, 3.2, -1.8, 1.5, 200, ease=steadily, sound="stone", flourish=SPARKS),
            Key(35, HURT, 0.6, -4, 1.5, 380, ease=steadily, sound="stone", flourish=SPARKS),
            Key(46, HURT, -3.2, -0.6, 1.5, 580, ease=steadily, sound="stone", flourish=SPARKS),
            Key(57, HURT, -0.4, 3.4, 1.5, 760, ease=steadily, sound="stone", flourish=SPARKS),
            Key(68, HURT, 3.2, 1.4, 1.5, 920, ease=steadily, sound="stone", flourish=SPARKS),
            Key(84, HURT, 0, 0, 1.2, 1080, ease=braking),
            Key(96, BEATEN, 0, 0, 0.05, 1440, ease=falling, sound="coin"),
            Key(112, BEATEN, 0, 0, 0.05, 1440, sound=LAMENT),
            Key(128, BEATEN, 0, -0.1, 2.1, 1440, ease=braking, flourish=DIZZY),
        ),
        speaks=98,
    ),
    # Over on his back, where he rocks.
    "tuck": Act(
        (
            Key(20, HURT, sound=OUCH),
            Key(32, HURT, -0.3, turn=-14),
            Key(44, HURT, 0.3, turn=16),
            Key(55, HURT, -0.4, turn=-24, sound="descent"),
            Key(70, HURT, 0, 0.6, 3, 130, hop=3, ease=steadily, flourish=STONES),
            *(
                Key(82 + 18 * rock, BEATEN, way / 40, 0.6, 3, 130 + way, sound=sound)
                for rock, (way, sound) in enumerate(
                    ((34, LAMENT), (-28, ""), (20, ""), (-13, ""), (7, ""), (0, ""))
                )
            ),
        ),
        speaks=84,
    ),
    # He swells once too often, and flies about like a balloon let go.
    "prickle": Act(
        (
            Key(16, GLARING, size=2.6, sound="pop0"),
            Key(26, HURT, size=3.4, ease=braking, sound="pop3"),
            Key(38, ROARING, size=4.2, squash=1.1, ease=braking),
            Key(44, HURT, size=4.3, sound="deflate", flourish=SHOCK),
            *(
                Key(
                    52 + 8 * dart,
                    HURT,
                    x,
                    y,
                    3 - 0.33 * dart,
                    150 * dart,
                    ease=steadily,
                    flourish=PUFF,
                )
                for dart, (x, y) in enumerate(
                    ((3, -3), (-3, -2), (2.5, 2.5), (0, -4), (-3.2, 2), (3, 0), (0, -3))
                )
            ),
            Key(116, BEATEN, -1, -1.2, 1.5, 1060, squash=1.3, sound=LAMENT),
            Key(136, BEATEN, 0.8, 0.6, 1.9, 1096, squash=1.3),
            Key(158, BEATEN, 0, 2.4, 2.3, 1080, squash=1.4),
        ),
        speaks=104,
    ),
    # Her arms wind her up in a knot, and her own ink goes off.
    "inka": Act(
        (
            Key(18, STRIKING, sound=OUCH),
            Key(30, WINDING_UP, turn=-20, sound="rise"),
            Key(
                66, HURT, size=2, turn=1080, squash=0.6, ease=falling, sound="bomb", flourish=BLOTS
            ),
            Key(72, IN_SHADOW, -0.1, size=2, turn=1080, flourish=BLOTS),
            Key(84, IN_SHADOW, turn=1080, ease=braking, sound=LAMENT),
            Key(122, BEATEN, 0, 0.2, turn=1080, squash=1.05),
            Key(160, BEATEN, 0, 1, turn=1080, squash=1.3),
        ),
        speaks=92,
    ),
    # Three hiccups and a great one give back all the light that he swallowed. He was never large.
    KING: Act(
        (
            Key(22, GLARING, size=3, sound=OUCH),
            *_hiccup(54, 3.3, -8),
            *_hiccup(88, 3.7, 9),
            *_hiccup(114, 4.1, -10),
            *(
                Key(130 + 4 * at, HURT, 0.15 * (-1) ** at, size=4.2 + 0.07 * at, sound=f"pop{at}")
                for at in range(10)
            ),
            Key(172, ROARING, 0, 0.5, 4.6, squash=1.2, sound="{who}-roar", flourish=SHOCK),
            Key(178, ROARING, 0, -0.8, 5, squash=0.85, sound="bomb", flourish=FIREFLIES),
            Key(184, ROARING, size=4.5, turn=-5, sound="free", flourish=BUBBLES),
            Key(204, ROARING, size=3.7, turn=6, sound="free", flourish=SHOCK),
            Key(224, ROARING, size=2.9, turn=-6, sound="free", flourish=BUBBLES),
            Key(244, HURT, size=2.1, turn=6, sound="free"),
            Key(262, HURT, size=1.8, sound="drop"),
            Key(284, BEATEN, 0, 2.1, 1.8, ease=falling, sound=LAMENT),
            Key(290, BEATEN, 0, 2.5, 1.8, squash=1.25, ease=braking),
            Key(300, BEATEN, 0, 2.1, 1.8),
            Key(350, ROARING, 0, 2.1, 1.8, sound="hiccup"),
            Key(364, BEATEN, 0, 2.1, 1.8, hop=0.8, ease=steadily, sound="record"),
        ),
        speaks=286,
    ),
}
