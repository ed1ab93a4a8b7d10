"""The Daily: a month of medals, and the chosen day's par, attempts and ways onward."""

import calendar
import datetime
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import _, joined, ngettext, number
from bubble_pop.scenes import daily_share
from bubble_pop.scenes.buttons import arrows
from bubble_pop.scenes.daily_par import DailyPar
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.menu import Rows
from bubble_pop.storage.dailies import Day
from bubble_pop.view import looks, names
from bubble_pop.view.geometry import split
from bubble_pop.view.results import medal_pictures
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.calendar_day import CalendarDay, Played
from bubble_pop.view.widgets.menu_layout import GAP, PAD, MenuLayout
from bubble_pop.view.widgets.tile import Go

# In rows.
WEEKDAYS, MONTH, ABOUT = 0.45, 7.5, 2.25  # heights; the last is the chosen day's, in portrait
BESIDE = [1.3, 1]  # the widths of the month and the chosen day, in landscape
# In a low window, where the month's name is beside its days.
LOW_COLUMN, LOW_BESIDE = 9.2, [1.65, 1]


@dataclass(eq=False)
class DailyMenu(Dated):
    on_play: Callable[[str], None]  # given a date

    picture = (MONTH + ABOUT, MONTH + ABOUT + GAP)
    columns = (7.6, 8)
    beside = fills_rows = True
    look = looks.DAILY
    _today = datetime.date.min

    @property
    def date(self) -> str:
        """The chosen one."""
        return self.day.isoformat()

    @property
    def column(self) -> float:
        return LOW_COLUMN if self.low else super().column

    def _kept(self, date: str) -> Day:
        return self.stage.profile.dailies.value.get(date, Day())

    def rows(self) -> Rows:
        self.heading = _("Daily")
        if (today := datetime.date.fromisoformat(self.today)) != self._today:
            self._today = self.day = today
        self._par = DailyPar(self.stage.profile, self.date)
        year = calendar.Calendar(dates.week()[0])
        self._weeks = weeks = year.monthdatescalendar(self.day.year, self.day.month)
        days: Rows = [[self._cell(day) for day in week if self._is_open(day)] for week in weeks]
        months: list[Widget] = [*arrows(_("Previous month"), _("Next month"), self._turn)]
        label = _("Play today") if self.day == today else _("Play this day")
        self.first_focus = play = Go(label, partial(self.on_play, self.date))
        earlier, later = arrows(_("Previous day"), _("Next day"), self._step, 0.35)
        shareable = partial(daily_share.can_share, self.stage.profile, self.date)
        self.loose = 1 + sum(map(bool, days))
        return [
            months,
            *filter(None, days),
            [earlier, play, later] if self.stage.options.has_switch else [play],
            [self.back_button(), Button(_("Share"), self._share, enabled=shareable)],
        ]

    def _is_open(self, day: datetime.date) -> bool:
        return day.month == self.day.month and day <= self._today

    def _cell(self, day: datetime.date) -> CalendarDay:
        return CalendarDay(day, self._played(day), day == self.day, partial(self._pick, day))

    def _played(self, day: datetime.date) -> Played:
        kept, scored = self._kept(str(day)), self.stage.profile.records.value.daily.get(str(day))
        if medal := kept.medal:
            shots = medal_pictures.against_par(kept.best.shots, kept.par)
            marks = names.assisted(kept.best.assisted), _("Played later") * kept.best.late
            return Played(medal, words=joined(_(medal.name), shots, *marks))
        if not (scored or kept.best.finished):
            return Played()
        score = (scored or kept.best).score
        return Played(None, number(score), ngettext("{count} point", "{count} points", score))

    def _choose(self, day: datetime.date) -> None:
        self.day = min(day, self._today)
        self.stage.arrange()

    def _pick(self, day: datetime.date) -> None:
        self._choose(day)
        self.focus_on(self.first_focus or self.focused)

    def _step(self, way: int) -> None:
        with self.keeping_focus_at_foot():
            self._choose(self.day + datetime.timedelta(way))

    def _turn(self, way: int) -> None:
        """To that month's last day that is open."""
        within = self.day.replace(day=1) + datetime.timedelta(31 if way > 0 else -1)
        self._choose(within.replace(day=calendar.monthrange(within.year, within.month)[1]))
        self.focus_on(self.widgets[way > 0])

    def _share(self) -> None:
        daily_share.share(self.stage, self.date, self._kept(self.date).best)

    def scan(self) -> None:
        """Past the days, which are too many to wait for: the switch has arrows for them."""
        super().scan()
        if isinstance(self.focused, CalendarDay):
            self.focus_on(self._rows[self.loose][0])

    def tick(self) -> None:
        known = self._par.shots
        self._par.tick(self.stage.budget)
        if self._par.shots != known:
            self.stage.repaint()
        with self.keeping_focus_at_foot():  # since midnight changes the number of days
            super().tick()

    def lay_out(self, rows: int) -> MenuLayout:
        """The chosen day stands over the buttons: under the month, or beside it."""
        plan = super().lay_out(rows)
        row, whole = plan.row, plan.picture.union(plan.rows[-1])
        if not self.wide:
            month = plan.picture.move_to(height=MONTH * row)
            self._about = month.move_to(y=month.bottom, height=plan.picture.bottom - month.bottom)
            return replace(plan, picture=month)
        month, side = split(whole, LOW_BESIDE if self.low else BESIDE, PAD * row)
        lower = whole.bottom - plan.rows[-1].bottom
        boxes = [box.move_to(x=side.x, width=side.width).move(0, lower) for box in plan.rows]
        self._about = side.move_to(height=boxes[0].top - side.top - 2 * GAP * row)
        return replace(plan, picture=month, rows=boxes)

    def loose_boxes(self, box: Rect) -> list[Rect]:
        row = self.card.row
        if self.low:
            side, box = split(box, [2.2 * row, box.width - 2.2 * row], GAP * row)
            self._title = side.move_to(height=1.5 * row, bottom=side.centery)
            turns = side.move_to(height=row, y=side.centery + GAP * row)
        else:
            turns = box.move_to(height=row)
            box = box.move_to(y=box.y + row, height=box.height - row)
            self._title = turns.inflate(-2.2 * row, 0)
        earlier, later = turns.move_to(width=row), turns.move_to(width=row, right=turns.right)
        self._weekdays = box.move_to(height=WEEKDAYS * row)
        grid = box.move_to(y=self._weekdays.bottom, height=box.bottom - self._weekdays.bottom)
        # Whole pixels for each day, or rounding would make neighbours overlap.
        grid = grid.move_to(height=grid.height - grid.height % len(self._weeks))
        grid = grid.inflate(-(grid.width % 7), 0)
        lines = split(grid, [1] * len(self._weeks), down=True)
        self._cells = {
            day: cell
            for week, line in zip(self._weeks, lines, strict=True)
            for day, cell in zip(week, split(line, [1] * 7), strict=True)
            if day.month == self.day.month
        }
        return [earlier, later, *(cell for day, cell in self._cells.items() if self._is_open(day))]

    def draw_picture(self, box: Rect) -> None:
        pen, row, soft = self.stage.art.pen, self.card.row, self.stage.art.theme.soft_ink
        streak, weekdays = self.stage.profile.records.value.streak(self.today), dates.week()[1]
        month, *under = split(
            self._title, [2.4 if self.low else 1.4, 1] if streak else [1], down=True
        )
        if self.low:
            pen.paragraph(dates.month(self.day), month, row * 0.36)
        else:
            pen.write(dates.month(self.day), month, row * 0.42)
        for line in under:
            pen.write(names.streak(streak), line, row * 0.3, soft)
        for name, cell in zip(weekdays, split(self._weekdays, [1] * 7), strict=True):
            pen.write(name, cell, row * 0.27, soft)
        pen.read_together(*weekdays)
        for day, cell in self._cells.items():
            if not (self._is_open(day) or pen.describing):
                pen.write(str(day.day), cell, min(cell.size) * 0.3, soft)
        self._draw_about()

    def _draw_about(self) -> None:
        art, row, par = self.stage.art, self.card.row, self._par.shots
        shares = [0.75, 1.2, 2.6] if self.wide else [0.55, 0.75, 1]
        title, targets, attempts = split(self._about, shares, GAP * row / 2, down=True)
        day = _("Today") if self.day == self._today else dates.day(self.date)
        art.pen.write(joined(day, _("par {par}", par=par) if par else ""), title, row * 0.38)
        medal_pictures.draw_targets(art, targets, par)
        medal_pictures.draw_attempts(art, attempts, self._kept(self.date))
