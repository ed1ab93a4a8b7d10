"""The editor: testing a level, and what is asked before one is replaced."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bubble_pop.flow import match_scenes
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.downloading import download
from bubble_pop.flow.laptop.sharing import SharingFlow
from bubble_pop.language.words import _, ngettext
from bubble_pop.rules import start
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.button_menus import Choices, stacked
from bubble_pop.scenes.campaign.drafts import DraftsMenu
from bubble_pop.scenes.campaign.editor import Editor
from bubble_pop.scenes.campaign.level_settings import Details, Naming
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import level_codes, level_file
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.storage.json_reading import cause
from bubble_pop.storage.my_levels import Claim, Draft, Unsaved
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.widgets.basic import Button


class EditorFlow:
    def __init__(self, flow: Flow, sharing: SharingFlow) -> None:
        self._flow, self._stage, self._stack = flow, flow.stage, flow.stack
        self.sharing = sharing

    def editor(
        self,
        file: Path | None = None,
        level: Level | None = None,
        claim: Claim | None = None,
        width: int = WIDTH,
    ) -> Editor:
        """The `width` is that of a new level."""
        stage, own_levels = self._stage, self._stage.profile.own_levels
        saved = Draft.of(level) if level else Draft.blank(width)
        sketch = EditedLevel(own_levels, file, saved, claim)
        if sketch.unsaved:
            stage.tell(_("Your unsaved work is back."))
        if not (file or claim) and len(own_levels.unsaved(None)) > 1:
            stage.tell(_("There is other unsaved work under New."))
        for warning in level_file.warnings_in(file) if file else ():
            stage.tell(warning)
        return Editor(
            stage,
            sketch,
            on_test=self._test,
            on_details=lambda: self._stack.push(
                Details(stage, sketch, partial(self._set_width, sketch))
            ),
            on_new=lambda: self.new(self._stack.replace, sketch.draft.width),
            on_save=partial(self._save, sketch),
            on_save_as=partial(self._save_as, sketch),
            on_share=self.share,
        )

    def copy_code(self, level: Level) -> None:
        done = _("Its code is on the clipboard. A friend can paste it in Create.")
        copied = self._stage.backend.system.copy(level_codes.to_code(level))
        self._stage.tell(done if copied else _("There is no clipboard."))

    def share(self, level: Level) -> None:
        """As it is now, whether or not it is saved."""
        stem = "-".join(level_file.words(level.name.lower())) or "level"
        text = level_file.to_text(level).encode()
        words = (
            _("Ready to share. Par is {par}.", par=level.par)
            if level.par
            else _("You can share it, but it is not proven that it can be cleared.")
        )
        save = Button(_("Download"), partial(download, self._stage, f"{stem}.txt", text))
        self.sharing.level(level, words, save)

    def _test(self, level: Level) -> None:
        """It saves nothing and sets no record."""
        stage, stack, match = self._stage, self._stack, start(level)

        def rows() -> Rows:
            resume = [
                Button(_("Resume"), stack.pop),
                *match_scenes.hint_buttons(scene, _("Hint"), stack.pop),
            ]
            return [resume, [Button(_("Back to the editor"), scene.end)]]

        def paused() -> None:
            stack.push(Choices(stage, _("Testing"), rows))

        def finished() -> None:
            by_itself = stack.scene is scene
            stack.show(*stack.scenes[: stack.scenes.index(scene)])
            if by_itself:
                stack.guard()
            if match.outcome == CLEARED:
                shots = match.field.shots
                stage.tell(
                    ngettext(
                        "You cleared it in {count} shot.", "You cleared it in {count} shots.", shots
                    )
                )

        scene = match_scenes.played(
            stage, match, Stakes(self._flow.best(level)), [], paused, finished
        )
        stack.push(scene)

    def _ask(self, heading: str, words: str, *answers: tuple[str, Action]) -> None:
        """The first answer has the focus, so it must lose nothing."""
        stack = self._stack

        def answer(action: Action) -> None:
            stack.pop()
            action()

        buttons = [Button(label, partial(answer, action)) for label, action in answers]
        rows = stacked(*buttons, Button(_("Back"), stack.pop))
        stack.push(Choices(self._stage, heading, lambda: rows, [words]))

    def _set_width(self, sketch: EditedLevel, width: int) -> None:
        def change(keeps_a_copy: bool = False) -> None:
            if keeps_a_copy:
                sketch.keep_a_copy()
                self._stage.tell(_("The copy is in My levels."))
            sketch.set_width(width)
            self._stage.arrange()

        if not sketch.would_lose_at(width):
            change()
            return
        if width == WIDTH:
            heading = _("Make it for one?")
            words = _("Some of its bubbles will go.")
        else:
            heading = _("Make it for co-op?")
            words = _("Co-op has no puzzles or towers.")
        safely = _("Keep a copy and change it"), partial(change, keeps_a_copy=True)
        self._ask(heading, words, safely, (_("Change it"), change))

    def new(self, show: Callable[[Editor], None], width: int = WIDTH) -> None:
        """Unsaved changes to a level that has a file stay as its draft."""
        own_levels = self._stage.profile.own_levels

        def go_on(found: Unsaved | None) -> None:
            self._stack.pop()
            show(self.editor(claim=Claim.on(found), width=width))

        def discard(found: Unsaved) -> None:
            own_levels.keep(None, None, Claim.on(found))
            go_on(None)

        if drafts := own_levels.unsaved(None):
            self._stack.push(DraftsMenu(self._stage, drafts, go_on, discard))
        else:
            show(self.editor(width=width))

    def _save(self, sketch: EditedLevel) -> None:
        if sketch.file and sketch.would_replace_another():
            self._ask(
                _("Keep both?"),
                _("{file} holds a different level.", file=sketch.file.name),
                (_("Save as a new level"), partial(self._write, sketch, as_new=True)),
                (_("Replace it"), partial(self._write, sketch)),
            )
        else:
            self._write(sketch)

    def _save_as(self, sketch: EditedLevel) -> None:
        def save(name: str) -> None:
            sketch.change(name=name)
            self._write(sketch, as_new=True)
            self._stack.pop()

        self._stack.push(Naming(self._stage, _("Save as a new level"), sketch.draft.name, save))

    def _write(self, sketch: EditedLevel, as_new: bool = False) -> None:
        try:
            self._stage.tell(_("Saved as {file}.", file=sketch.save(as_new).name))
        except OSError as error:
            self._stage.tell(_("Cannot save ({cause}).", cause=cause(error)))
