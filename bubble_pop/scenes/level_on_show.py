"""A menu whose picture is one level's field."""

from dataclasses import dataclass, replace

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.scenes.open_air import GAP, OpenAirMenu
from bubble_pop.storage.my_levels import Draft
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import shelf
from bubble_pop.view.widgets.menu_layout import MenuLayout


@dataclass(eq=False)
class LevelOnShow(OpenAirMenu):
    columns = (8.4, 16.0)

    def on_show(self) -> tuple[Draft, str]:
        """With the words that go under it."""
        raise NotImplementedError

    def lay_out(self, rows: int) -> MenuLayout:
        """All but the last row stand under the field, or in landscape beside it."""
        plan = self.frame(self._rows[-1:])
        room, row, gap = plan.picture, plan.row, GAP * plan.row
        tall = (rows - 1) * (row + gap) - gap
        if self.wide:
            field, column = split(room, [1, 1], 2 * gap)
            column = column.inflate(0, tall - column.height)
        else:
            field, column = split(room, [room.height - tall - gap, tall], gap, down=True)
        above = [
            column.move_to(y=column.y + at * (row + gap), height=row) for at in range(rows - 1)
        ]
        return replace(plan, picture=field, rows=[*above, *plan.rows])

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        draft, words = self.on_show()
        hue = shelf.GOAL_HUES[draft.goal]
        box = box.inflate(min(0, box.height * draft.width / WIDTH - box.width), 0)
        field_height = box.width * (2 + max(6, len(draft.rows)) * ROW_HEIGHT) / draft.width
        box = box.inflate(0, min(0, field_height + row * 1.2 - box.height))
        art.draw_tile(box, hue, row)
        inside = box.inflate(-row * 0.5, -row * 0.5)
        field, note = split(inside, [inside.height - row * 1.1, row * 1.1], down=True)
        shelf.draw_field(art, draft.board(), draft.boss, field)
        art.pen.paragraph(words, note, row * 0.36, art.theme.on_tile(hue))
