"""Aiming from landing to landing. Whatever turns the launcher, each new landing is said."""

from collections.abc import Iterator
from contextlib import suppress

from bubble_pop.audio.tones import Tones
from bubble_pop.backend.jobs import advance
from bubble_pop.bot.paths import warm_up
from bubble_pop.ear import field_words, landings
from bubble_pop.ear.landings import Landing
from bubble_pop.ear.speech import Speech
from bubble_pop.language.words import _, ngettext
from bubble_pop.rules.commands import FIRE
from bubble_pop.rules.field import PLAYING, Field
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.scene import MatchScene

SURVEY_SECONDS = 0.003  # a tick


class Aiming:
    def __init__(self, scene: MatchScene, person: Person, speech: Speech, tones: Tones) -> None:
        self._scene, self._person, self._speech, self._tones = scene, person, speech, tones
        self._state: object = None  # of the field, when it was surveyed
        self._found: list[Landing] = []
        self._work: Iterator[None] = iter(())
        self._aim = person.aim  # that the player knows of
        self._said: object = None
        self._jumped: int | None = None  # to which of the ways

    @property
    def field(self) -> Field:
        player = self._person.player
        return self._scene.match.field_of(player).seen_by(player)

    @property
    def possible(self) -> bool:
        match, player = self._scene.match, self._person.player
        return match.ready(player) and match.allows(FIRE, player) and self.field.outcome == PLAYING

    @property
    def whole(self) -> bool:
        """Whether outcomes are said."""
        return self._scene.stage.options.say_outcomes

    @property
    def surveyed(self) -> bool:
        return bool(self._found)

    def _survey(self, found: list[Landing]) -> Iterator[None]:
        field = self.field
        yield from warm_up(field.board.grid.width, field.launcher.x)
        yield from landings.survey(self._scene.match, field, found)

    def _follow_the_field(self) -> None:
        field = self.field
        state = field.board.cells.tobytes(), field.descents, field.launcher.in_hand, field.shots
        if state != self._state:
            self._state, self._found, self._jumped = state, [], None
            self._work = self._survey(self._found)

    def all(self) -> list[Landing]:
        self._follow_the_field()
        for _step in self._work:
            pass
        return self._found

    def tick(self) -> None:
        if not self.possible:
            return
        self._follow_the_field()
        with suppress(StopIteration):
            advance(self._work, SURVEY_SECONDS)
        if (aim := self._person.aim) != self._aim:
            self._aim = aim
            if landings.way_in(self.field.trace(aim)) != self._said:
                self._speech.expect_answer()
                self.say()

    def _current(self) -> Landing:
        return landings.landing(self._scene.match, self.field, self._person.aim)

    def words(self) -> str:
        one = self._current()
        self._aim, self._said = self._person.aim, landings.way_in(one.shot)
        return field_words.landing(self.field, one, self.whole)

    def say(self, first: str = "") -> None:
        field, (shot, outcome, _result) = self.field, self._current()
        pops = self.whole and outcome.matched > 0
        at = landings.position(field, shot)
        self._tones.aim(shot, field.launcher.in_hand, field.board.grid.width, pops, at)
        self._speech.say(first, self.words())

    def turn_to(self, one: Landing, first: str = "") -> None:
        self._person.turn_to(one.shot.aim)
        self._scene.stage.dirty = True
        self.say(first)

    def _beyond(self, way: int) -> list[Landing]:
        """The landings on that side of the aim, the nearest first."""
        field, found, (shot, outcome, _result) = self.field, self.all()[::way], self._current()
        for at, one in enumerate(found):
            if (one.shot.cell, one.outcome) == (shot.cell, outcome):
                return found[at + 1 :]
        x = landings.position(field, shot)[0]
        return [one for one in found if way * (landings.position(field, one.shot)[0] - x) >= 0]

    def step(self, way: int, wraps: bool = False) -> None:
        if ahead := self._beyond(way) or self.all()[::way] * wraps:
            self.turn_to(ahead[0])
        else:
            self._tones.edge(way)
            self._speech.say(_("Furthest left") if way < 0 else _("Furthest right"), self.words())

    def pops(self) -> list[Landing]:
        """One landing for each different pop: the best first, if outcomes are said at all."""
        found = [one for one in self.all() if one.outcome.matched]
        plainest = sorted(found, key=lambda one: (-one.shot.rebounds, -abs(one.shot.aim)))
        chosen = {(one.result, one.outcome): one for one in plainest}.values()
        pops = [one for one in found if one in chosen]
        return sorted(pops, key=lambda one: one.outcome.worth, reverse=True) if self.whole else pops

    def _joins(self) -> list[Landing]:
        board, color = self.field.board, self.field.launcher.in_hand
        landed = ((one, cell) for one in self.all() if (cell := one.shot.cell) is not None)
        return [one for one, cell in landed if color in board.cells[board.grid.neighbours[cell]]]

    def count(self) -> str:
        if not (count := len(self.pops())):
            return _("Nothing pops")
        return ngettext("{count} way to pop", "{count} ways to pop", count)

    def jump(self, way: int) -> None:
        """Round the pops; or with none, round the landings beside the bubble's own colour."""
        ways = (pops := self.pops()) or self._joins()
        if not ways:
            self._tones.edge(0)
            self._speech.say(self.count(), _("No landing joins your color"))
            return
        self._jumped = (min(way, 0) if self._jumped is None else self._jumped + way) % len(ways)
        self.turn_to(ways[self._jumped], "" if pops else self.count())
        if len(ways) > 1:
            self._speech.say(_("Way {number} of {count}", number=self._jumped + 1, count=len(ways)))
