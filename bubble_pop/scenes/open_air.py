"""A menu with no card, whose things stand on the scenery."""

from bubble_pop.backend.rect import Rect
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.menu_layout import MenuLayout

# In rows.
GAP, HEADING, PROMPT, LAST_ROW = 0.2, 0.95, 0.46, 1.2
TALLEST = 18
LEAST = ((7, 11), (11, 5.85))  # a window, less its rows, in portrait and in landscape


class OpenAirMenu(Menu):
    """The picture takes all the room between the heading and the rows."""

    columns = (9.6, 20.0)
    foot_width = 14.0  # the most that the rows take, in rows
    fills_rows = True

    def foot(self, small: list[Widget], main: Widget, beside: int = 2) -> Rows:
        """Two of the small buttons go above, if more than `beside` would crowd the main one."""
        main.share = 2.2
        for third in small[2:]:  # Continue, which is a long word in many languages
            third.share = 1.4
        return (
            [[*small, main]]
            if len(small) <= beside + self.wide
            else [small[:2], [*small[2:], main]]
        )

    def make_way(self, area: Rect, row: int) -> Rect:
        """What is left for the menu, if something stands beside it."""
        return area

    def lay_out(self, rows: int) -> MenuLayout:
        screen = self.stage.screen
        (width, height), row = screen.size, menu_layout.row_height(screen.size, screen.point)
        across, down = LEAST[self.wide]
        row = max(8, int(min(row, width / across, height / (down + 1.15 * rows))))
        gap = round(GAP * row)
        area = Rect(0, 0, min(width - 2 * gap, self.column * row), min(height - gap, TALLEST * row))
        area.center = (width // 2, height // 2)
        prompt = Rect(gap, area.bottom - PROMPT * row, width - 2 * gap, PROMPT * row)
        area = self.make_way(area.move_to(height=prompt.top - gap - area.top), row)
        heading = area.move_to(height=HEADING * row)
        line = area.inflate(min(0, self.foot_width * row - area.width), 0)
        boxes: list[Rect] = []
        bottom = area.bottom
        for at in range(rows):
            tall = row if at else round(LAST_ROW * row)
            boxes.insert(0, line.move_to(height=tall, bottom=bottom))
            bottom -= tall + (gap if at == 0 or at == rows - 1 else gap // 2)
        top = heading.bottom + gap // 2
        picture = Rect(area.x, top, area.width, bottom - top)
        return MenuLayout(row, area, heading, picture, boxes, prompt)

    @property
    def gap(self) -> int:
        return round(GAP * self.card.row)

    def draw_still(self) -> None:
        plan = self.card
        self.stage.art.pen.write(self.heading, plan.heading, plan.row * 0.72, outlined=True)
        self.draw_picture(plan.picture)
