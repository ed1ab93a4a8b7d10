"""Computer players, and the outcome of every angle at once."""

from bubble_pop.bot.outcomes import outcomes
from bubble_pop.bot.player import best_aim

__all__ = ["best_aim", "outcomes"]
