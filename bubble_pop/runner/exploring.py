"""The computer in an expedition's seat, at a pace that can be watched."""

from typing import Any

from bubble_pop.bot.expedition.explorer import Explorer
from bubble_pop.bot.rivals import Skill
from bubble_pop.rules.commands import Command
from bubble_pop.runner.runner import Source


class Exploring(Source):
    def __init__(self, match: Any, player: int, skill: Skill) -> None:
        """The match is one that takes choices."""
        super().__init__(match, player)
        self._explorer = Explorer(match, skill.shake, whims=skill.blunders)
        self._skill, self._wait = skill, skill.think
        self._commands: list[Command] = []
        self._aim = 0.0

    def tick(self) -> None:
        if self.match.ready() and not self.match.stuck:
            self._wait -= 1
            self._commands = self._commands or self._explorer.commands()
            self._aim += (self._commands[-1].aim - self._aim) / max(1, self._wait / 2)

    def command(self) -> Command | None:
        if self._wait > 0 or not self._commands:
            return None
        command = self._commands.pop(0)
        self._wait = self._skill.settle if self._commands else self._skill.think
        return command

    def shown_aim(self, blend: float) -> float:
        return self._aim
