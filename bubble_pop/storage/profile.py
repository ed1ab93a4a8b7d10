"""Everything that is kept for a player, behind one door."""

import traceback
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bubble_pop import lazy
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.storage import (
    atomic,
    bindings,
    crash_logs,
    lessons_done,
    records,
    replay_file,
    settings,
    window_place,
)
from bubble_pop.storage.data_file import SavedValue
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.disk import Disk
from bubble_pop.storage.options import Options
from bubble_pop.storage.replay_file import Recording
from bubble_pop.storage.saved_runs import CHALLENGE, ONLINE, SavedRuns, is_apart, is_online

with lazy.imports():
    from bubble_pop.storage import (
        awards,
        campaign_progress,
        coop_progress,
        dailies,
        expeditions,
        ladder_progress,
        puzzle_progress,
    )
    from bubble_pop.storage.my_levels import MyLevels

if TYPE_CHECKING:
    from bubble_pop.storage.links import Sites
    from bubble_pop.storage.mistakes import KeptMistakes

# How a finished run counts, in the modes that keep progress beside their records.
PROGRESS: dict[str, Callable[["Profile", str, Any, str], None]] = {
    "campaign": lambda profile, name, match, date: campaign_progress.count(
        profile.progress, name, match
    ),
    "coop": lambda profile, name, match, date: coop_progress.count(profile.coop, name, match),
    "expedition": lambda profile, name, match, date: profile.expeditions.change(
        name, lambda old: old.after(name, match, date)
    ),
    "ladder": lambda profile, name, match, date: profile.ladders.change(
        name, lambda old: old.after(name, match)
    ),
}


class Profile:
    def __init__(self, disk: Disk, path: Path, record_to: Path | None = None) -> None:
        self.folder = folder = Folder(disk, path)
        self.record_to = record_to
        self.record_error: OSError | None = None  # of the latest try
        self.options = settings.keep(folder, "options.json", Options)
        self.records = records.FILE.keep(folder)
        self.bindings = bindings.FILE.keep(folder)
        self.placement = window_place.FILE.keep(folder)
        self.learned = lessons_done.FILE.keep(folder)
        self.saves = SavedRuns(folder)
        self.playing: Run | None = None
        self._count_the_uncounted()

    @cached_property
    def progress(self) -> "SavedValue[campaign_progress.Progress]":
        return campaign_progress.keep(self.folder)

    @cached_property
    def coop(self) -> "SavedValue[coop_progress.Progress]":
        return coop_progress.FILE.keep(self.folder)

    @cached_property
    def ladders(self) -> "SavedValue[ladder_progress.Ladders]":
        return ladder_progress.keep(self.folder)

    @cached_property
    def awards(self) -> "SavedValue[awards.Earned]":
        return awards.FILE.keep(self.folder)

    @cached_property
    def dailies(self) -> "SavedValue[dailies.Dailies]":
        return dailies.FILE.keep(self.folder)

    @cached_property
    def sites(self) -> "SavedValue[Sites]":
        from bubble_pop.storage import links  # a launch does without

        return links.FILE.keep(self.folder)

    @cached_property
    def puzzles(self) -> "SavedValue[puzzle_progress.Solver]":
        return puzzle_progress.FILE.keep(self.folder)

    @cached_property
    def expeditions(self) -> "SavedValue[expeditions.Journal]":
        return expeditions.FILE.keep(self.folder)

    @cached_property
    def mistakes(self) -> "KeptMistakes":
        from bubble_pop.storage.mistakes import KeptMistakes  # a launch does without

        return KeptMistakes(self.folder)

    @cached_property
    def own_levels(self) -> MyLevels:
        return MyLevels(self.folder)

    def kept(self) -> list[SavedValue[Any]]:
        """What is the player's, and not this machine's."""
        earned: list[SavedValue[Any]] = [self.records, self.progress, self.ladders, self.awards]
        earned += [self.dailies, self.puzzles, self.mistakes, self.expeditions, self.coop]
        chosen: list[SavedValue[Any]] = [self.options, self.bindings, self.sites]
        return [*earned, self.learned, *chosen, self.own_levels.drafts]

    def reload(self) -> None:
        """Once all has been saved, since it forgets any change that has not."""
        for kept in self.kept():
            kept.reload()
        self.saves.reload()

    def _count_the_uncounted(self) -> None:
        """A power cut can fall between saving a finished run and saving its record.

        The file is made before any run is saved, so if there is none, it was deleted to reset it.
        """
        counted = self.records.value.counted
        for name in self.saves.own_names()[:1]:
            found = self.saves.peek(name)
            if found and found.replay.setup.brief_kind:
                continue
            if found and found.outcome != PLAYING and self.records.exists and name not in counted:
                opened = self.saves.open(name)
                if opened and opened[1].over:
                    self.count(name, opened[1], found.date)

    def count(self, name: str, match: Match, date: str) -> None:
        if is_apart(name):
            self.folder.later("prune", self._prune)
            return
        if (count := PROGRESS.get(match.setup.mode)) and name not in self.records.value.counted:
            count(self, name, match, date)
        if match.begun and not match.setup.brief_kind:
            self.records.change(name, lambda old: old.after(name, match, date))
        self.folder.later("prune", self._prune)

    def _prune(self) -> None:
        kept = self.records.on_disk()
        self.saves.prune(kept.holders(), 1 + len(kept.imported))

    def record(self, state: Recording) -> None:
        def save(path: Path) -> None:
            try:
                replay_file.save(path, state)
                self.record_error = None
            except OSError as error:
                self.record_error = error
                raise

        if self.record_to:
            self.folder.writer.later("record", partial(save, self.record_to))

    def begin(self, match: Match, date: str = "") -> "Run":
        brief = match.setup.brief_kind
        replaced = self.saves.latest(brief) if brief else None
        return Run(self, match, date or replay_file.today(), was=replaced)

    def begin_online(self, match: Match, names: tuple[str, ...], late: bool = True) -> "OnlineRun":
        """A match that is rejoined, and so entered `late`, goes on in the same file."""
        saves = self.saves
        last = next(filter(is_online, saves.names()), "")
        found = saves.peek(last) if last else None
        same = found and found.replay.setup == match.setup and found.names == names
        if found and match.setup.drawn:  # each try at a level has the same setup
            same = same and late and found.outcome == PLAYING
        name = last if same else saves.new_name(ONLINE)
        run = OnlineRun(self, match, replay_file.today(), name=name)
        run.names = names
        return run

    def begin_challenge(self, match: Match) -> "Run":
        return Run(self, match, replay_file.today(), name=self.saves.new_name(CHALLENGE))

    def resume_challenge(self, name: str) -> "Run | None":
        opened = self.saves.open(name)
        return Run(self, opened[1], opened[0].date, name=name) if opened else None

    def resume(self, name: str) -> "Run | None":
        opened = self.saves.open(name)
        if not opened:
            return None
        saved, match = opened
        if saved.outcome != PLAYING:  # it keeps its name, under which it has been counted
            return Run(self, match, saved.date, name=name)
        return Run(self, match, saved.date, was=name)

    def save_now(self) -> str:
        """Gives the reason if anything is still unsaved."""
        if self.playing:
            self.playing.save()
        return self.folder.flush()

    def close(self) -> None:
        self.save_now()

    def log_crash(self, fault: BaseException) -> Path:
        path = crash_logs.dated(self.folder.path)
        with self.folder.locked():
            text = "".join(traceback.format_exception(fault))
            atomic.write(path, text.encode(errors="backslashreplace"))
        return path


class Run:
    """A match that is being played, and is saved as it goes."""

    names: tuple[str, ...] = ()

    def __init__(
        self, profile: Profile, match: Match, date: str, was: str | None = None, name: str = ""
    ) -> None:
        self.profile, self.match, self.date = profile, match, date
        # A resumed run takes a new name, which makes it the newest of its kind again.
        self.name = name or profile.saves.new_name(match.setup.mode)
        self._was = was
        # One that is already over had its last shot in the air when the game stopped.
        self._saved = (None, None) if match.over else (self._state(TICKS_A_SECOND), self._state(1))
        self._pinned = False
        profile.record(Recording.of(match, date))
        profile.playing = self

    def pin(self) -> None:
        """Save it now, although nothing may have been played yet."""
        self._pinned = True
        self._store()

    def _state(self, ticks: int) -> tuple[int, int, str, int]:
        match = self.match
        shots = sum(field.shots for field in match.fields)
        return len(match.moves), shots, match.outcome, match.timed * match.tick // ticks

    def keep_up(self) -> None:
        """Save after every move and landing, and each second where time counts."""
        if self._state(TICKS_A_SECOND) != self._saved[0]:
            self.save()

    def save(self) -> None:
        if self._state(1) != self._saved[1]:
            self._store()

    def _store(self) -> None:
        match, profile = self.match, self.profile
        self._saved = self._state(TICKS_A_SECOND), self._state(1)
        state = Recording.of(match, self.date, self.names)
        profile.record(state)
        if match.begun or match.over or self._pinned:
            if not profile.records.exists:
                profile.records.change("made", lambda old: old)
            profile.saves.keep(self.name, state, self._was)
        if match.over:
            profile.count(self.name, match, self.date)


class OnlineRun(Run):
    """Of the server's log, which is played again into a new match if the fields ever differ."""

    def follow(self, confirmed: Match) -> None:
        self.match = confirmed
        self.keep_up()
