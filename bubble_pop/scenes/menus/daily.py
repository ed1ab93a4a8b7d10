"""The Daily: a month's results, today's run, and a line to share."""

import calendar
import datetime
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import _, joined, number
from bubble_pop.scenes.buttons import arrows, share_daily
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view import looks, names
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.tile import Go

MARKS = (1, 3, 5, 7)  # colours that show on today's blue too


@dataclass(eq=False)
class DailyMenu(Dated):
    on_play: Action

    picture = (5.8, 7.4)
    columns = (7.6, 11)
    fills_rows = True
    look = looks.DAILY
    _today = datetime.date.min

    def rows(self) -> Rows:
        self.heading = _("Daily")
        if (day := datetime.date.fromisoformat(self.today)) != self._today:
            self._today, self.month = day, day.replace(day=1)
        today, kept = self.today, self.stage.profile.records.value
        self.first_focus = Go(_("Play today"), self.on_play)
        earlier, later = arrows(_("Previous month"), _("Next month"), self._turn, 0.35)
        share = partial(share_daily, self.stage, today)
        return [
            [earlier, self.first_focus, later],
            [self.back_button(), Button(_("Share"), share, enabled=lambda: today in kept.daily)],
        ]

    def _turn(self, way: int) -> None:
        within = self.month + datetime.timedelta(days=31 if way > 0 else -1)
        self.month = min(within, self._today).replace(day=1)
        self.stage.repaint()

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        first, weekdays = dates.week()
        days = calendar.Calendar(first).monthdatescalendar(self.month.year, self.month.month)
        title, head, *weeks = split(box, [0.6, 0.45, *[1] * len(days)], row * 0.04, down=True)
        streak = self.stage.profile.records.value.streak(self.today)
        month = dates.month(self.month)
        art.pen.write(joined(month, names.streak(streak) if streak else ""), title, row * 0.38)
        for name, cell in zip(weekdays, split(head, [1] * 7), strict=True):
            art.pen.write(name, cell, row * 0.27, art.theme.soft_ink)
        art.pen.read_together(*weekdays)
        for week, line in zip(days, weeks, strict=True):
            for day, cell in zip(week, split(line, [1] * 7, row * 0.04), strict=True):
                if day.month == self.month.month:
                    self._draw_day(day, cell)
            art.pen.read_together(*(str(day.day) for day in week if day.month == self.month.month))

    def _draw_day(self, day: datetime.date, cell: Rect) -> None:
        art, today = self.stage.art, day == self._today
        best = self.stage.profile.records.value.daily.get(day.isoformat())
        if today:
            art.draw_rounded(cell, art.theme.accent, cell.height * 0.2)
        elif day < self._today:
            pictures.draw_inset(art, cell)
        if not best:
            color = WHITE if today else art.theme.soft_ink
            art.pen.write(str(day.day), cell, cell.height * 0.42, color)
            return
        top, score = split(cell.inflate(-2, -2), [1.25, 1], down=True)
        art.bubble(MARKS[day.day % len(MARKS)], top.height * 1.05).draw(*top.center)
        art.pen.write(str(day.day), top, top.height * 0.58, outlined=True)
        points = number(best.score)
        art.draw_rounded(score, art.theme.ink, score.height * 0.4)
        art.pen.write(points, score.inflate(-2, 0), score.height * 0.7, GOLD)
        art.pen.read_together(points, saying=f"{dates.day(day.isoformat())}: {points}")
