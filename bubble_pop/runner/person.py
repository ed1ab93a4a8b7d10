"""A person at a launcher. Commands carry an absolute aim, so no device can change a replay."""

from collections.abc import Callable

from bubble_pop.rules.commands import FIRE, PASS, Command
from bubble_pop.rules.match import Match
from bubble_pop.rules.shot import within_reach
from bubble_pop.runner.runner import Source

KEEP_FIRE = 15  # ticks; a press this long before the landing still fires


class Person(Source):
    def __init__(self, match: Match, player: int) -> None:
        super().__init__(match, player)
        own = (move.command for move in reversed(match.moves) if move.command.player == player)
        self.turn_to(next((command.aim for command in own if command.verb == FIRE), 0))
        self.is_seated: Callable[[], bool] = lambda: True
        self._field = match.field_of(player)
        self._asked: list[str] = []  # verbs that wait for the launcher to be ready
        self._fire_for = self._passing = 0
        self._promised = 0  # the bubble that was shown in hand during the flight

    @property
    def aim(self) -> int:
        return round(self._aim)

    def shown_aim(self, blend: float) -> float:
        return self._aim_before + (self.aim - self._aim_before) * blend

    def turn_to(self, aim: float) -> None:
        self._aim = within_reach(aim)
        self._aim_before = self.aim

    def turn_by(self, amount: float) -> None:
        self.turn_to(self._aim + amount)

    def sweep(self, amount: float) -> None:
        """One tick's turn, which is drawn smoothly."""
        self._aim_before, self._aim = self.aim, within_reach(self._aim + amount)

    def fire(self) -> None:
        self._fire_for = KEEP_FIRE

    def forget_fire(self) -> None:
        self._fire_for = 0

    def may(self, verb: str) -> bool:
        return self.match.allows(verb, self.player)

    def ask(self, verb: str) -> None:
        """Swap, load, hint, undo, target or pass, in a mode that has them."""
        if self.may(verb):
            self._asked.append(verb)

    def pass_towards(self, way: int) -> None:
        """To the left or the right, whichever way the launcher leans."""
        if self.may(PASS):
            self._asked.append(PASS)
            self._passing = way

    def has_asked(self, verb: str) -> bool:
        return verb in self._asked

    @property
    def is_firing(self) -> bool:
        return self._fire_for > 0

    def holds(self) -> bool:
        return not self.is_seated()

    def tick(self) -> None:
        field, launcher = self.match.field_of(self.player), self.match.launcher_of(self.player)
        self._aim_before = self.aim
        self._fire_for = max(0, self._fire_for - 1)
        # A kept press was not meant for a new round, or for a colour other than the one shown.
        if field is not self._field or self._promised not in (0, launcher.in_hand):
            self.forget_fire()
        if field is not self._field:
            self._asked.clear()
        self._field, self._promised = field, launcher.in_hand if launcher.flight else 0

    def command(self) -> Command | None:
        match, player = self.match, self.player
        if not (self._asked or self._fire_for or match.last_chance(player)) or not match.ready(
            player
        ):
            return None
        if self._asked:
            verb = self._asked.pop(0)
            aim = 0
            if verb == PASS:
                aim = self._passing * max(1, abs(self.aim)) or self.aim
                self._passing = 0
            return Command(verb, aim, player) if self.may(verb) else None
        self.forget_fire()
        return Command(FIRE, self.aim, player) if self.may(FIRE) else None
