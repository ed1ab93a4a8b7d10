"""My levels: making, sharing, renaming, duplicating and deleting them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.downloading import download
from bubble_pop.flow.laptop.editor import EditorFlow
from bubble_pop.language.words import _
from bubble_pop.rules.modes.campaign import LONGEST_NAME, Level
from bubble_pop.rules.modes.coop.crew import seated
from bubble_pop.rules.modes.coop.setup import WIDE, CoopLevel
from bubble_pop.scenes.campaign.level_menu import LevelMenu
from bubble_pop.scenes.campaign.level_settings import Naming
from bubble_pop.scenes.campaign.my_levels import MyLevelsMenu
from bubble_pop.scenes.menu import Rows
from bubble_pop.storage import any_code, level_codes, links
from bubble_pop.storage.json_reading import BadFile, cause
from bubble_pop.storage.my_levels import Claim, Deleted, Draft, Unsaved
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.shelf import HueButton
from bubble_pop.view.widgets.tile import Go


class MyLevelsFlow:
    def __init__(self, flow: Flow, editing: EditorFlow, open_code: Callable[[str], None]) -> None:
        self._flow, self._stage, self._stack = flow, flow.stage, flow.stack
        self._editing, self._open_code = editing, open_code
        self._deleted: list[Deleted] = []

    @contextmanager
    def _telling_why_not(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._stage.tell(_("Cannot save ({cause}).", cause=cause(error)))
        except BadFile as error:
            self._stage.tell(str(error))

    def open(self) -> None:
        system = self._stage.backend.system

        def ask_for_file() -> None:
            system.ask_for_file()

        def tools() -> Rows:
            others: list[Widget] = [
                Button(_("Paste code"), self._paste),
                Button(_("Open file"), ask_for_file)
                if system.in_browser
                else Button(_("Open folder"), self._open_folder),
            ]
            undo = Button(_("Undo delete"), self._restore)
            return [[undo], others] if self._deleted else [others]

        def go_on(found: Unsaved) -> None:
            self._stack.push(self._editing.editor(claim=Claim.on(found)))

        new = partial(self._editing.new, self._stack.push)
        self._stack.push(MyLevelsMenu(self._stage, new, self._show, go_on, tools))

    def _show(self, file: Path, level: Level) -> None:
        self._stack.push(self.level_menu(file, level))

    def level_menu(self, file: Path, level: Level) -> LevelMenu:
        """A file from elsewhere is not renamed or deleted here, but can be kept."""
        rows: Rows = [
            [
                Go(_("Play"), partial(self._play, level), share=1.6),
                HueButton(_("Edit"), partial(self._edit, file, level), "green"),
            ],
            [
                Button(_("Copy code"), partial(self._editing.copy_code, level)),
                Button(_("Share"), partial(self._editing.share, level)),
            ],
        ]
        download = Button(_("Download"), partial(self._download, file))
        if file.is_relative_to(self._stage.profile.own_levels.path):
            rename = Button(_("Rename"), partial(self._rename, file, level))
            duplicate = Button(_("Duplicate"), partial(self._duplicate, file, level))
            delete = Button(_("Delete"), partial(self._delete, file, level))
            rows += [[download, duplicate], [rename, delete]]
        else:
            rows.append([download, Button(_("Keep it"), partial(self._keep, level))])
        return LevelMenu(
            self._stage, Draft.of(level), [*rows, [Button(_("Back"), self._stack.pop)]]
        )

    def offered(self, level: Level) -> LevelMenu:
        """One from a link is not written down unless the player keeps it."""
        rows: Rows = [
            [Go(_("Play"), partial(self._play, level))],
            [Button(_("Keep it"), partial(self._keep, level))],
            [Button(_("Back"), self._stack.pop)],
        ]
        return LevelMenu(self._stage, Draft.of(level), rows)

    def _play(self, level: Level) -> None:
        """A wide one has the launchers as they were last filled in Co-op."""
        if level.width == WIDE:
            level = seated(CoopLevel(**vars(level)), self._stage.profile.coop.value.crew)
        self._flow.resume_or_play(level)

    def _edit(self, file: Path, level: Level) -> None:
        own_levels = self._stage.profile.own_levels
        with self._telling_why_not():
            # A browser has only a passing copy of a file from elsewhere.
            if self._stage.backend.system.in_browser and not file.is_relative_to(own_levels.path):
                file = own_levels.adopt(level)
            self._stack.replace(self._editing.editor(file, level))

    def _download(self, file: Path) -> None:
        with self._telling_why_not():
            download(self._stage, file.name, file.read_bytes())

    def _paste(self) -> None:
        pasted = self._stage.backend.system.paste()
        if any_code.holds_a_challenge(pasted):
            self._open_code(pasted)
            return
        with self._telling_why_not():
            level = level_codes.from_code(pasted)
            self._editing.sharing.remember(links.site_in(pasted))
            self._show(self._stage.profile.own_levels.adopt(level), level)

    def _keep(self, level: Level) -> None:
        with self._telling_why_not():
            self._stack.replace(self.level_menu(self._stage.profile.own_levels.adopt(level), level))
            self._stack.guard()  # Duplicate or Delete is now under the pointer
            self._stage.tell(_("It is in My levels."))

    def _open_folder(self) -> None:
        folder = self._stage.profile.own_levels.path.absolute()
        with self._telling_why_not():
            folder.mkdir(parents=True, exist_ok=True)
            self._stage.backend.system.show_folder(folder)
            self._stage.tell(_("Your levels are in {folder}", folder=folder))

    def _rename(self, file: Path, level: Level) -> None:
        def rename(name: str) -> None:
            with self._telling_why_not():
                renamed = self._stage.profile.own_levels.rename(file, name)
                self._stack.show(*self._stack.scenes[:-2], self.level_menu(file, renamed))

        self._stack.push(Naming(self._stage, _("Rename"), level.name, rename))

    def _duplicate(self, file: Path, level: Level) -> None:
        name = _("Copy of {level}", level=level.name)[:LONGEST_NAME].strip()
        with self._telling_why_not():
            self._stack.replace(
                self.level_menu(*self._stage.profile.own_levels.duplicate(file, name))
            )

    def _delete(self, file: Path, level: Level) -> None:
        with self._telling_why_not():
            self._deleted.append(self._stage.profile.own_levels.delete(file))
            self._stack.pop()
            self._stage.tell(_("{level} is deleted. My levels can undo that.", level=level.name))

    def _restore(self) -> None:
        with self._telling_why_not():
            self._stage.profile.own_levels.restore(self._deleted[-1])
            self._deleted.pop()
            self._stage.arrange()
