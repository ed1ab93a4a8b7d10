"""The axolotl beside the launcher: which pose it strikes, and when."""

import math

from bubble_pop.content import animation_timing
from bubble_pop.rules.field import CLEARED, LOST, Field
from bubble_pop.rules.shot import MAX_AIM

LOOKS, TURNS = 7, 4
POSES = (
    *(f"look{i}" for i in range(LOOKS)),
    *("blink", "cheer0", "cheer1", "worry0", "worry1", "slump"),
    *(f"crank{turn}" for turn in range(TURNS)),
    *("load0", "load1", "fidget0", "fidget1"),
)
CHEER_TICKS = 80
BLINK_EVERY, BLINK_TICKS = 230, 8
CRANK_TICKS, LOAD_TICKS = 14, 16
A_QUARTER_TURN = 30  # tenths of a degree of aim
BORED_AFTER, FIDGET_EVERY, FIDGET_TICKS = 480, 360, 70


def cheering(now: float) -> tuple[str, float]:
    """A pose, and how high it hops."""
    return f"cheer{int(now / 12) % 2}", 0.3 * abs(math.sin(now * math.pi / 24))


def idle(now: float, aim: float) -> tuple[str, float]:
    look = round((aim + MAX_AIM) / (2 * MAX_AIM) * (LOOKS - 1))
    # The blink is baked with the head straight; from another look the head would jump.
    blinking = look == LOOKS // 2 and now % BLINK_EVERY > BLINK_EVERY - BLINK_TICKS
    return "blink" if blinking else f"look{look}", 0


def wheel(aim: float) -> int:
    return round(aim / A_QUARTER_TURN) % TURNS


class Mascot:
    """It remembers when it last had cause to cheer, to load and to crank."""

    def __init__(self) -> None:
        self.cheered = self.loaded = self._cranked = -CHEER_TICKS
        self._aim: float | None = None

    def follow(self, aim: float, now: int) -> None:
        if self._aim not in (None, aim):
            self._cranked = now
        self._aim = aim

    def pose(self, field: Field, spare: int, aim: float, now: float) -> tuple[str, float]:
        if field.outcome == LOST:
            return "slump", 0
        if field.outcome == CLEARED or now - self.cheered < CHEER_TICKS:
            return cheering(now)
        if now - self.loaded < LOAD_TICKS:
            return "load0" if now - self.loaded < LOAD_TICKS / 4 else "load1", 0
        if now - self._cranked < CRANK_TICKS:
            return f"crank{wheel(aim)}", 0
        if spare <= animation_timing.NEAR_DANGER:
            return f"worry{int(now / 22) % 2}", 0
        fidgets, age = divmod(now - max(0, self.loaded, self._cranked) - BORED_AFTER, FIDGET_EVERY)
        if fidgets >= 0 and age < FIDGET_TICKS:
            return f"fidget{int(fidgets) % 2}", 0
        return idle(now, aim)
