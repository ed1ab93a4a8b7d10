"""One pointed lesson at a time, where it first matters, until it has been done.

The match stands still between shots while one is said, so reading it costs nothing.
"""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from typing import Any

from bubble_pop.bot import lesson_spots
from bubble_pop.bot.paths import warm_up
from bubble_pop.language.words import _
from bubble_pop.rules import events
from bubble_pop.rules.commands import FIRE, SWAP, TARGET
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.shot import Point
from bubble_pop.runner.person import Person
from bubble_pop.scenes import prompts
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.field.frame import GAUGE_X, GAUGE_Y, SLOT_AT
from bubble_pop.view.field.playfield import LEAVE_THE_BOARD

BASICS = ("aim", "fire", "match")
PRESSING = ("anchor",)  # of a HUD's lessons, those without which a level cannot be won
PATIENCE = 4  # shots, after which any other lesson has been seen enough
AIMED = 20  # tenths of a degree
FURNITURE = {
    "load": SLOT_AT,
    "target": SLOT_AT,
    "knock-out": SLOT_AT,
    "pressure": (GAUGE_X, GAUGE_Y - 0.1),
    "ceiling": (GAUGE_X, GAUGE_Y - 0.1),
}
LUCKY = (events.Popped, events.SetUp)
Fits = Callable[[Any, str, Point | None], bool]  # given the field, a lesson and its spot


class Lessons(Part):
    def __init__(
        self,
        scene: MatchScene,
        person: Person,
        learned: Callable[[], Container[str]],
        on_learned: Callable[[str], None],
        holds: bool = True,
        taught: Collection[str] = prompts.LESSONS,
        fits: Fits = lambda field, lesson, spot: True,
    ) -> None:
        super().__init__(scene)
        self._person, self._first_aim = person, person.aim
        self._learned, self._on_learned = learned, on_learned
        x = scene.match.launcher_of(person.player).x
        self._warming: Iterator[None] | None = warm_up(scene.match.setup.width, x)
        self._shots: dict[str, int] = {}  # fired while each was showing
        self._bob, self._holds, self._taught, self._fits = 0, holds, taught, fits
        self._choose()

    def _learn(self, *lessons: str) -> None:
        for lesson in lessons:
            if lesson not in self._learned():
                self._on_learned(lesson)

    def _choose(self) -> None:
        match, learned = self.scene.match, self._learned()
        playing = not match.over and match.field.outcome == PLAYING
        wanted = [name for name in self._taught if name not in learned]
        chances: dict[str, Point | None] = {}
        player = self._person.player
        field = match.field.seen_by(player)
        if wanted and match.ready(player) and match.allows(FIRE, player) and not self._warming:
            needed = {*wanted, "match"} if "fire" in wanted else wanted
            for name, spot in dict(lesson_spots.chances(field, SWAP in match.verbs)).items():
                if name in needed and self._fits(field, name, spot):
                    chances[name] = spot
        # In a level, even the first shot is shown where to go.
        target = chances.get("match") if SWAP in match.verbs else None
        own = self.scene.hud.lessons()
        first = {"aim": None, "fire": target} | {name: None for name in own if name in PRESSING}
        chances = first | dict(lesson_spots.goal_chances(match)) | chances
        if TARGET in match.verbs:
            chances["knock-out" if SWAP in match.verbs else "target"] = None
        if match.setup.survival:
            chances["pressure"] = None
        if match.setup.chains:
            chances["chain"] = None
        chances |= dict.fromkeys(own)
        self.lesson = next((name for name in chances if name in wanted and playing), "")
        cup = self.scene.view_of(player).stations[player].cup
        self._spot = cup if self.lesson == "swap" else chances.get(self.lesson)
        self.stage.dirty = True
        self._hold_the_clock()

    @property
    def spot(self) -> Point | None:
        return self._spot or self.scene.hud.lesson_spot(self.lesson) or FURNITURE.get(self.lesson)

    def _hold_the_clock(self) -> None:
        """Only while every field is at rest, so that nothing is left hanging in the air."""
        match = self.scene.match
        said = self._holds and match.timed and self.lesson and not self._is_drowned_out()
        waits = said and self.scene.hud.waits_for_lessons
        at_rest = waits and all(map(match.ready, range(match.players)))
        self.scene.waits_for = self._person.player if at_rest else None

    def see(self, happened: list[events.Event]) -> None:
        for event in happened:
            if event.player != self._person.player:
                continue
            shown = lesson_spots.shown_by(event, self.scene.match.field)
            luck = isinstance(event, LUCKY)  # so what a pop shows is always said once
            self._learn(*(name for name in shown if not luck or name in self._shots))
            if isinstance(event, events.Fired) and not self._is_drowned_out():
                rebounded = self.lesson == "rebound" and event.shot.rebounds > 0
                self._shots[self.lesson] = self._shots.get(self.lesson, 0) + 1
                tired = self.lesson not in ("", *BASICS) and self._shots[self.lesson] >= PATIENCE
                if tired or rebounded:
                    self._learn(self.lesson)
        # Working out every angle is too dear for each of a partner's shots and rebounds.
        player = self._person.player
        aside = [one.player != player and isinstance(one, LEAVE_THE_BOARD) for one in happened]
        if not (aside and all(aside)):
            self._choose()

    def tick(self) -> None:
        if self.lesson and self.spot and (bob := self.scene.views[0].pointer_bob()) != self._bob:
            self._bob, self.stage.dirty = bob, True
        if self._warming and next(self._warming, True):  # the bot's tables have just been built
            self._warming = None
            self._choose()
        if self.lesson == "aim" and abs(self._person.aim - self._first_aim) >= AIMED:
            self._learn("aim")
            self._choose()
        if self.lesson:
            self._hold_the_clock()

    def caption(self) -> Sequence[str]:
        if not self.lesson or self.scene.held:
            return []
        line = self.stage.prompt(prompts.LESSONS[self.lesson])
        return [_("Wrong shot?"), line] if self.lesson == "undo" else [line]

    def _is_drowned_out(self) -> bool:
        """Whether something more urgent, such as a boss's threat, is said in its place."""
        parts = self.scene.parts
        return any(part.caption() for part in parts[: parts.index(self)])

    def draw(self) -> None:
        if self.lesson and self.spot and not (self.scene.held or self._is_drowned_out()):
            self.scene.views[0].draw_pointer(*self.spot)
