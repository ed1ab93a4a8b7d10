"""The axolotl beside the launcher: which pose it strikes, and when."""

import math

from bubble_pop import feel
from bubble_pop.rules.field import CLEARED, LOST, Field
from bubble_pop.rules.shot import MAX_AIM

LOOKS = 7
POSES = (
    *(f"look{i}" for i in range(LOOKS)),
    *("blink", "cheer0", "cheer1", "worry0", "worry1", "slump"),
)
CHEER_TICKS = 80
BLINK_EVERY, BLINK_TICKS = 230, 8


def cheering(now: float) -> tuple[str, float]:
    """A pose, and how high it hops."""
    return f"cheer{int(now / 12) % 2}", 0.3 * abs(math.sin(now * math.pi / 24))


def idle(now: float, aim: float) -> tuple[str, float]:
    look = round((aim + MAX_AIM) / (2 * MAX_AIM) * (LOOKS - 1))
    # The blink is baked with the head straight; from another look the head would jump.
    blinking = look == LOOKS // 2 and now % BLINK_EVERY > BLINK_EVERY - BLINK_TICKS
    return "blink" if blinking else f"look{look}", 0


def pose(field: Field, spare: int, aim: float, now: float, cheered: float) -> tuple[str, float]:
    if field.outcome == LOST:
        return "slump", 0
    if field.outcome == CLEARED or now - cheered < CHEER_TICKS:
        return cheering(now)
    if spare <= feel.NEAR_DANGER:
        return f"worry{int(now / 22) % 2}", 0
    return idle(now, aim)
