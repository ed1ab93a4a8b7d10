"""A menu whose picture is one level's field."""

from dataclasses import dataclass

from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.scenes.menu import Menu
from bubble_pop.storage.my_levels import Draft
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import gallery_layout, shelf
from bubble_pop.view.widgets.menu_layout import MenuLayout


@dataclass(eq=False)
class LevelOnShow(Menu):
    fills_rows = True

    def on_show(self) -> tuple[Draft, str]:
        """With the words that go under it."""
        raise NotImplementedError

    def lay_out(self, rows: int) -> MenuLayout:
        screen = self.stage.screen
        plan = gallery_layout.with_a_field(screen.size, screen.point, rows, 0.85, heading=True)
        if len(self._rows[-1]) == 1:  # Back
            plan.rows[-1] = gallery_layout.narrowed(plan.rows[-1], gallery_layout.BUTTON)
        return plan

    def draw_still(self) -> None:
        art, plan, row = self.stage.art, self.card, self.card.row
        draft, words = self.on_show()
        gallery_layout.draw_heading(art, self.heading, plan.heading)
        box, hue = plan.picture, shelf.GOAL_HUES[draft.goal]
        box = box.inflate(min(0, box.height - box.width), 0)
        field_height = box.width * (2 + max(6, len(draft.rows)) * ROW_HEIGHT) / WIDTH
        box = box.inflate(0, min(0, field_height + row * 1.2 - box.height))
        art.draw_tile(box, hue, row)
        inside = box.inflate(-row * 0.5, -row * 0.5)
        field, note = split(inside, [inside.height - row * 1.1, row * 1.1], down=True)
        shelf.draw_field(art, draft.board(), draft.boss, field)
        art.pen.paragraph(words, note, row * 0.36, art.theme.on_tile(hue))
