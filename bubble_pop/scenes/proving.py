"""The editor's search for a way to clear a level, a little on each tick."""

from collections.abc import Generator

from bubble_pop.bot import solver
from bubble_pop.language.words import _, ngettext
from bubble_pop.rules import start
from bubble_pop.rules.commands import FIRE
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.coop.setup import WIDE, CoopLevel
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage.edited_level import EditedLevel

Search = Generator[float, None, int | None]  # yields its progress, and returns the shots it took


def _alone(level: Level) -> Search:
    solution = yield from solver.search(start(level))
    return None if solution is None else sum(command.verb == FIRE for command in solution)


def _together(level: Level) -> Search:
    from bubble_pop.bot.coop.solver import search  # a launch does without it

    won = yield from search(CoopLevel(**vars(level)))
    return won.field.shots if won else None


SEARCHES = {WIDTH: (_alone, 12), WIDE: (_together, 4)}  # each with its slices in a tick


class Proving:
    def __init__(self, stage: Stage, sketch: EditedLevel) -> None:
        self._stage, self._sketch, self._draft = stage, sketch, sketch.draft
        self._search: Search | None = None
        self._done, self._slices = 0.0, 0

    def begin(self, level: Level) -> None:
        search, self._slices = SEARCHES[level.width]
        self._search, self._draft, self._done = search(level), self._sketch.draft, 0

    @property
    def progress(self) -> str:
        return _("Proving: {percent}%", percent=round(100 * self._done)) if self._search else ""

    def tick(self) -> None:
        if self._draft != self._sketch.draft:
            self._search = None
        if not self._search:
            return
        self._stage.dirty = True
        try:
            for _slice in range(self._slices):
                self._done = next(self._search)
        except StopIteration as done:
            self._search = None
            self._stage.tell(self._conclude(done.value))

    def _conclude(self, shots: int | None) -> str:
        if shots is None:
            return _("No way to clear it was found.")
        self._sketch.change(par=solver.par_for(self._draft.level(), shots))
        return ngettext(
            "Proven in {count} shot. Par is {par}.",
            "Proven in {count} shots. Par is {par}.",
            shots,
            par=self._sketch.draft.par,
        )
