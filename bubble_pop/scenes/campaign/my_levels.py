"""My levels: a shelf of those saved by the editor, typed, or imported, and of the drafts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.coop.setup import WIDE
from bubble_pop.scenes.gallery import Gallery, Placed
from bubble_pop.scenes.menu import Rows
from bubble_pop.storage import level_file
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.my_levels import Unsaved
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import gallery_layout, pictures, shelf
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.shelf import GOAL_HUES, LevelCard, NewCoopLevel, NewLevel

CAPTION = 0.5  # in rows


@dataclass(eq=False)
class MyLevelsMenu(Gallery):
    on_new: Callable[[int], None]  # given its width
    on_open: Callable[[Path, Level], None]
    on_draft: Callable[[Unsaved], None]
    make_tools: Callable[[], Rows]  # the last row stands beside Back

    title = N_("Create")
    _caption = Rect(0, 0, 0, 0)

    def foot(self) -> Rows:
        *above, last = self.make_tools()
        back = self.back_button()
        back.share = 0.7
        if self.wide:
            return [[back, *last, *(tool for row in above for tool in row)]]
        return [*above, [back, *last]]

    def cards(self, room: Rect) -> Placed:
        own_levels, row = self.stage.profile.own_levels, self.card.row
        entries: list[Unsaved | Path] = [*own_levels.unsaved(None), *own_levels.files()]
        narrow, wide = partial(self.on_new, WIDTH), partial(self.on_new, WIDE)
        if not entries:
            self.count_pages(1)
            self._caption = Rect(0, 0, 0, 0)
            blurb = _("Paint a field of bubbles, play it, and send it to a friend.")
            tallest = (7 if self.wide else 10) * row
            box = room.inflate(min(0, 14 * row - room.width), min(0, tallest - room.height))
            first, second = split(box, [2.3, 1], self.gap, down=not self.wide)
            tiles: Placed = [[(NewLevel(narrow, blurb), first)], [(NewCoopLevel(wide, ""), second)]]
            return [tiles[0] + tiles[1]] if self.wide else tiles
        self._caption, room = split(room, [CAPTION, room.height / row - CAPTION], self.gap, True)
        boxes = gallery_layout.boxes_that_fit(room, row, shelf.least(self.wide))
        cards: list[Callable[[], Widget]] = [partial(NewCoopLevel, wide, "")]
        cards += [partial(self._card, entry) for entry in entries]
        return self.paged(cards, boxes, lambda make: make(), [NewLevel(narrow, "")])

    def draw_picture(self, box: Rect) -> None:
        if self._caption:
            pictures.draw_pill(self.stage.art, _("My levels"), self._caption)

    def _card(self, entry: Unsaved | Path) -> Widget:
        if isinstance(entry, Unsaved):
            draft, go_on = entry.draft, partial(self.on_draft, entry)
            return LevelCard(draft.name, _("unsaved"), go_on, "gold", draft.board(), draft.boss)
        profile = self.stage.profile
        where = entry.relative_to(profile.own_levels.path)
        try:
            level = level_file.load(entry)
        except BadFile as error:
            tell = partial(self.stage.tell, str(error).replace(str(entry), str(where), 1))
            return LevelCard(_("Cannot be read"), str(where), tell, "red")
        best = profile.records.value.best(level)
        note = joined(
            names.mode(level.mode) if level.width == WIDE else "",
            str(where.parent) if where.parent.name else names.goal(level.goal),
            _("unsaved") if profile.own_levels.draft(entry) else number(best) if best else "",
        )
        show = partial(self.on_open, entry, level)
        return LevelCard(level.name, note, show, GOAL_HUES[level.goal], level.board(), level.boss)
