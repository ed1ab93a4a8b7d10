"""The settings of a level that name its goal and shape it."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

CLEAR = "clear"
LONGEST_HAND = 8
HAND_SYMBOLS = "12345678br"
SHOTS, HEALTH = range(1, 1000), range(1, 100)
T = TypeVar("T")


def _since_rules_2(default: T) -> T:
    return field(default=default, metadata={"rules": 2})


@dataclass(frozen=True, kw_only=True)
class GoalSettings:
    goal: str = _since_rules_2(CLEAR)
    hand: str = _since_rules_2("")  # a puzzle's bubbles, in order
    shots: int = _since_rules_2(40)  # for a tower
    boss: str = _since_rules_2("dawdle")
    health: int = _since_rules_2(12)  # the boss's

    @property
    def terms(self) -> dict[str, Any]:
        return {term.name: getattr(self, term.name) for term in fields(GoalSettings)}
