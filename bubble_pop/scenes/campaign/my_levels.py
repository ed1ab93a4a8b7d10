"""My levels: those saved by the editor, typed, or imported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bubble_pop.backend.rect import Rect
from bubble_pop.content.goal_texts import GOALS
from bubble_pop.language.words import N_, _, number
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.paged_list import Listing
from bubble_pop.storage import level_file
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Item, Widget


@dataclass(eq=False)
class MyLevelsMenu(Listing[Path]):
    on_open: Callable[[Path, Level], None]
    make_tools: Callable[[], Rows]

    title = N_("My levels")
    nothing = N_("Levels that you make, paste from a friend or import appear here.")

    def entries(self) -> Sequence[Path]:
        return self.stage.profile.own_levels.files()

    def tools(self) -> Rows:
        return self.make_tools()

    def item(self, entry: Path) -> Widget:
        stage = self.stage
        where = str(entry.relative_to(stage.profile.own_levels.path))
        try:
            level = level_file.load(entry)
        except BadFile as error:
            trouble = str(error).replace(str(entry), where, 1)
            return Item(_("Cannot be read"), where, "", partial(stage.tell, trouble))
        best = stage.profile.records.value.best(level)
        return Item(
            level.name, where, number(best) if best else "", partial(self.on_open, entry, level)
        )


@dataclass(eq=False)
class LevelMenu(Menu):
    level: Level
    buttons: Rows

    picture = (4, 6.5)
    beside = fills_rows = True

    def rows(self) -> Rows:
        self.heading = self.level.name
        return self.buttons

    def prompt(self) -> str:
        return _(GOALS[self.level.goal].order)

    def draw_picture(self, box: Rect) -> None:
        level = self.level
        pictures.draw_board(self.stage.art, level.board(), box, max(9, len(level.rows)), level.boss)
