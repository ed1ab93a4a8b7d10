"""A computer at one launcher of a shared field, which it turns as a person does.

It sees what a person does: the field, everyone's bubbles and aims, and the shots in the air.
"""

import random
from collections.abc import Generator, Iterator, Mapping, Sequence

from bubble_pop.bot.coop.choice import FATAL, Chooser, Option
from bubble_pop.bot.coop.claims import Claim, claims, spoils
from bubble_pop.bot.coop.duties import Duties
from bubble_pop.bot.coop.pace import Pace
from bubble_pop.bot.coop.sight import Sight, looks
from bubble_pop.bot.paths import WIDE
from bubble_pop.bot.pilot import LOOK, turned
from bubble_pop.bot.rivals import Skill
from bubble_pop.rules.commands import FIRE, PASS, SWAP, Command
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.shot import FASTEST_TURN, within_reach

NARROWEST = 4  # aims in a range that it tries for, unless its hand shakes more
STILL, LONGEST_WAIT = 6, 40  # ticks for which a person's aim must rest, and that it waits for that
PUT_OFF, A_WHILE = 2, 30  # times that it puts a poor shot off, and ticks for each
NEARLY_CLEAR = 12  # bubbles, among which a stray one would only make work

Steps = Iterator[Command | None]  # one a tick


class Teammate:
    def __init__(self, match: Together, player: int, skill: Skill) -> None:
        self.match, self.player, self._skill = match, player, skill
        self.aim = 0.0
        self._chance = random.Random(f"{match.setup.seed} {player} {match.tick}")
        self._pace, self._duties = Pace(match), Duties(match, player)
        self._sight = Sight(match.field, match.tick)
        self._people: dict[int, int] = {}  # with their aims
        self._still = 0  # ticks since one of them turned
        self._put_off = 0
        self._steps: Steps | None = None

    def tick(self, aims: Mapping[int, int], people: Sequence[int]) -> Command | None:
        """`aims` are where the launchers point."""
        match = self.match
        if match.over:
            return None
        if looks(match.field) != self._sight.looks:
            self._sight = Sight(match.field, match.tick)
        pointing = {person: aims[person] for person in people}
        self._still, self._people = (self._still + 1) * (pointing == self._people), pointing
        self._pace.watch(people)
        if duty := self._duties.due(self._sight, aims, people, self._has_turn()):
            self._steps = None
            self.aim += max(-FASTEST_TURN, min(FASTEST_TURN, duty.aim - self.aim))
            if duty.fire and round(self.aim) == duty.aim and match.ready(self.player):
                return self._fire(duty.aim)
        elif match.ready(self.player):
            self._steps = self._steps or self._play()
            return next(self._steps)
        return None

    def _is_needed(self) -> bool:
        return not self._people or self._pace.is_needed(self._sight.now, list(self._people))

    def _has_turn(self) -> bool:
        return self._pace.turns >= 1 or self._is_needed()

    def _claims(self) -> list[Claim]:
        return list(claims(self._sight, self.match.field, self._people))

    def _fire(self, aim: int) -> Command:
        self._pace.spend()
        self._put_off = 0
        return Command(FIRE, aim, self.player)

    def _pause(self, ticks: float) -> Steps:
        for _tick in range(round(ticks * self._chance.uniform(2 / 3, 4 / 3))):
            yield None

    def _turn_to(self, aim: int) -> Steps:
        while self.aim != aim:
            self.aim = turned(self.aim, aim)
            yield None
        yield from self._pause(self._skill.settle)

    def _play(self) -> Steps:
        while True:
            yield from self._pause(self._skill.think)
            while not (yield from self._attempt()):
                yield None

    def _attempt(self) -> Generator[Command | None, None, bool]:
        """Whether it fired. If the field changes under its plan, it gives that up."""
        while not self._has_turn():
            if (aim := self._duties.invitation(self._sight, list(self._people))) is not None:
                self.aim = turned(self.aim, aim)
            yield None
        if (lean := self._chooser().gift()) is not None:
            yield from self._turn_to(lean)
            if self._chooser().gift() == lean:
                yield Command(PASS, lean, self.player)
            return False
        yield None
        option = yield from self._choose()
        if not option or self._would_rather_wait(option):
            self._put_off += 1
            self._pace.spend()
            yield from self._pause(A_WHILE)
            return False
        launcher = self.match.launcher_of(self.player)
        if option.color != launcher.current and option.color == launcher.next:
            yield Command(SWAP, player=self.player)
        aim = round(within_reach(self._chance.gauss(option.aim, self._skill.shake)))
        yield from self._turn_to(aim)
        for _tick in range(LONGEST_WAIT):  # to see what a person is turning to
            if self._still < STILL:
                yield None
        if not self._holds_good(option, aim):
            return False
        yield self._fire(aim)
        return True

    def _chooser(self) -> Chooser:
        return Chooser(self.match, self.player, self._sight, list(self._people))

    def _choose(self) -> Generator[None, None, Option | None]:
        chance, skill, launcher = self._chance, self._skill, self.match.launcher_of(self.player)
        colors = [launcher.current]
        if launcher.next != launcher.current and chance.random() < skill.cunning:
            colors.append(launcher.next)
        width = max(NARROWEST, round(min(skill.shake, WIDE)))
        options = yield from self._chooser().options(colors, width, self._claims())
        if options and chance.random() < skill.blunders:
            return chance.choice(
                [options[0], *(o for o in options[1:LOOK] if o.worth > -FATAL / 2)]
            )
        return options[0] if options else None

    def _would_rather_wait(self, option: Option) -> bool:
        """Misses are shared, so a shot that does no good is worse than none."""
        field = self.match.field
        if option.worth >= 0 or option.size or not field.allowance:
            return False
        harmful = field.warned or option.worth < -FATAL / 2 or field.board.count() <= NEARLY_CLEAR
        return self._put_off < PUT_OFF or (harmful and not self._is_needed())

    def _holds_good(self, option: Option, aim: int) -> bool:
        """`aim` is the option's, as its shaking hand has it."""
        soon, player = self._sight.soon, self.player
        if self.match.launcher_of(player).current != option.color:
            return False
        cell = soon.cell(player, option.aim)
        takes = soon.takes(cell, option.color)
        same = takes >= option.size if option.size else cell == option.cell
        return same and not spoils(self._claims(), player, aim, option.color)
