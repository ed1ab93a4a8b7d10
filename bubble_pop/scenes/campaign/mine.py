"""My levels: those saved by the editor, typed, or imported."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes import launch
from bubble_pop.scenes.campaign.editor import Editor
from bubble_pop.scenes.listing import Listing
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage import levels
from bubble_pop.storage.reading import BadFile
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Item, Widget


class MyLevels(Listing[Path]):
    title = "My levels"
    nothing = "Levels that you save in the editor, or import into the data folder, appear here."

    def entries(self) -> Sequence[Path]:
        return self.stage.profile.workshop.files()

    def item(self, entry: Path) -> Widget:
        stage = self.stage
        where = str(entry.relative_to(stage.profile.workshop.path))
        try:
            level = levels.load(entry)
        except BadFile as error:
            trouble = str(error).replace(str(entry), where, 1)
            return Item("Cannot be read", where, "", partial(stage.tell, trouble))
        best = f"{stage.best(level):,}" if stage.best(level) else ""
        return Item(level.name, where, best, lambda: stage.push(LevelMenu(stage, entry, level)))


class LevelMenu(Menu):
    picture = (4, 6.5)
    beside = fills_rows = True

    def __init__(self, stage: Stage, file: Path, level: Level) -> None:
        super().__init__(stage)
        self.file, self.level, self.heading = file, level, level.name

    def rows(self) -> Rows:
        stage = self.stage
        return [
            [Button("Play", partial(launch.play, stage, self.level))],
            [Button("Edit", lambda: stage.replace(Editor(stage, self.file, self.level)))],
            [self.back_button()],
        ]

    def draw_picture(self, box: Rect) -> None:
        pictures.draw_board(self.stage.art, self.level.board(), box, max(9, len(self.level.rows)))
