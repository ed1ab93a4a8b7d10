"""Exporting a player's data, and importing it."""

from collections.abc import Callable
from functools import partial

from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.downloading import download
from bubble_pop.language.words import _, number
from bubble_pop.scenes.menus.your_data import ExportsFound, ImportQuestion, YourData
from bubble_pop.storage.json_reading import BadFile, cause
from bubble_pop.storage.transfer import exporting, finding, importing
from bubble_pop.storage.transfer.contents import Contents


class YourDataFlow:
    def __init__(self, flow: Flow, on_imported: Callable[[], None]) -> None:
        self._flow, self._stage, self._stack = flow, flow.stage, flow.stack
        self._system, self._on_imported = flow.stage.backend.system, on_imported

    def open(self) -> None:
        actions = self._export, self._choose, self._system.show_licences
        self._stack.push(YourData(self._stage, self._system.in_browser, *actions))

    def _export(self) -> None:
        made = exporting.export(self._stage.profile)
        download(self._stage, made.name, made.data)
        if made.left_out:
            self._stage.tell(
                _(
                    "Left out, as unreadable or too large ({count}): {names}",
                    count=number(len(made.left_out)),
                    names=", ".join(made.left_out[:3]) + ", …" * (len(made.left_out) > 3),
                )
            )

    def _choose(self) -> None:
        if not self._system.ask_for_file():
            folder = self._system.downloads()
            files = finding.exports_in(folder) if folder else []
            self._stack.push(ExportsFound(self._stage, files, self._flow.open_file))

    def question(self, contents: Contents) -> ImportQuestion:
        for notice in contents.notices:
            self._stage.tell(notice)
        return ImportQuestion(self._stage, contents, partial(self._import, contents))

    def _import(self, contents: Contents) -> None:
        stage = self._stage
        try:
            changed = importing.merge(stage.profile, contents)
            stage.tell(_("Your data is imported.") if changed else _("You already have all of it."))
        except OSError as error:
            stage.tell(_("Cannot save ({cause}).", cause=cause(error)))
        except BadFile as error:
            stage.tell(str(error))
        stage.devices.remap(stage.profile.bindings.value)
        stage.apply_options()
        self._on_imported()
