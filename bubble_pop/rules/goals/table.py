"""The goals by name."""

from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.rules.goals.rescue import Rescue
from bubble_pop.rules.goals.tower import Tower

GOALS: dict[str, type[Goal]] = {goal.name: goal for goal in (Goal, Rescue, Puzzle, Tower, Boss)}
