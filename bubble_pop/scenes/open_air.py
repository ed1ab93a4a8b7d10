"""The frame of every menu with no card, whose things stand on the scenery."""

from bubble_pop.backend.rect import Rect
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.gallery_layout import draw_heading
from bubble_pop.view.widgets.menu_layout import MenuLayout
from bubble_pop.view.widgets.tile import Go

# In rows.
GAP, HEADING, PROMPT, LAST_ROW = 0.2, 1.0, 0.46, 1.2
TALLEST = 18
BUTTON = 3.4  # the width of one at the foot


class OpenAirMenu(Menu):
    """From the top: the heading, a picture that takes all the room, the rows and the prompt."""

    columns = (9.6, 20.0)
    foot_width = 14.0  # the most that the rows take, in rows
    least = ((7.0, 11.0), (11.0, 5.85))  # a window, less its rows: in portrait, and in landscape
    fills_rows = True

    def foot_with(self, small: list[Widget], main: Widget, beside: int = 2) -> Rows:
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
        return self.frame(self._rows[self.loose :])

    def frame(self, foot: Rows) -> MenuLayout:
        """The buttons at the foot are small, unless the main one is among them."""
        screen, rows = self.stage.screen, len(foot)
        has_main = any(isinstance(widget, Go) for line in foot for widget in line)
        shares = max((sum(widget.share for widget in line) for line in foot), default=0)
        span = self.foot_width if has_main else min(self.foot_width, BUTTON * shares)
        (width, height), row = screen.size, menu_layout.row_height(screen.size, screen.point)
        across, down = self.least[self.wide]
        row = max(8, int(min(row, width / across, height / (down + 1.15 * rows))))
        gap = round(GAP * row)
        area = Rect(0, 0, min(width - 2 * gap, self.column * row), min(height - gap, TALLEST * row))
        area.center = (width // 2, height // 2)
        prompt = Rect(gap, area.bottom - PROMPT * row, width - 2 * gap, PROMPT * row)
        area = self.make_way(area.move_to(height=prompt.top - gap - area.top), row)
        heading = area.move_to(height=HEADING * row)
        line = area.inflate(min(0, span * row - area.width), 0)
        boxes: list[Rect] = []
        bottom = area.bottom
        for at in range(rows):
            tall = round(LAST_ROW * row) if has_main and not at else row
            boxes.insert(0, line.move_to(height=tall, bottom=bottom))
            bottom -= tall + (gap if at == 0 or at == rows - 1 else gap // 2)
        top = heading.bottom + gap // 2
        picture = Rect(area.x, top, area.width, bottom - top)
        return MenuLayout(row, area, heading, picture, boxes, prompt)

    @property
    def gap(self) -> int:
        return round(GAP * self.card.row)

    def draw_still(self) -> None:
        self.draw_heading(self.card.heading)
        self.draw_picture(self.card.picture)

    def draw_heading(self, box: Rect) -> None:
        draw_heading(self.stage.art, self.heading, box)

    def draw_large_heading(self) -> None:
        """For a great moment. It reaches a little into the picture."""
        row = self.card.row
        box = self.card.heading.move_to(height=1.3 * row)
        self.stage.art.pen.write(self.heading, box, row * 1.1, GOLD, outlined=True)
