"""One section of Records. Pressing a best opens its replay."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.language import dates
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules import start
from bubble_pop.rules.match import ASSISTED
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.gallery import Gallery, Placed
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.records import Best
from bubble_pop.view import looks, names, record_sections
from bubble_pop.view.geometry import split
from bubble_pop.view.record_sections import CAMPAIGN, DAILY, OTHER, OWN, PUZZLES, SECTIONS, look_of
from bubble_pop.view.widgets import gallery_layout, pictures, run_card, shelf
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.poster import Look
from bubble_pop.view.widgets.record_table import Score, TablePicture
from bubble_pop.view.widgets.run_card import RunCard
from bubble_pop.view.widgets.shelf import LevelCard


@dataclass(eq=False)
class Bests(Gallery):
    """As a list."""

    section: str
    on_watch: Callable[[str], None]

    nothing = N_("Finish a run to set your first record.")
    shows_vacancies = True

    def __post_init__(self) -> None:
        self.title, self.look = SECTIONS[self.section].name, look_of(self.section)

    @property
    def bests(self) -> dict[str, Best]:
        return self.stage.profile.records.value.bests

    def keys(self) -> list[str]:
        return record_sections.filed(self.bests)[self.section]

    def boxes(self, room: Rect) -> list[list[Rect]]:
        return gallery_layout.boxes_that_fit(room, self.card.row, run_card.LEAST)

    def cards(self, room: Rect) -> Placed:
        return self.paged(self.keys(), self.boxes(room), self._card)

    def _card(self, key: str) -> Widget:
        best, look = self.bests[key], look_of(record_sections.section_of(key))
        older = self.section == OTHER and record_sections.section_of(key) in SECTIONS
        detail = joined(names.record(key, best.label), _("Other rules") * older)
        return self.card_for(best, names.section(key), detail, look)

    def card_for(self, best: Best, title: str, detail: str, look: Look) -> Widget:
        return RunCard(title, detail, number(best.score), partial(self.on_watch, best.replay), look)

    def prompt(self) -> str:
        return _("Pick a score to watch its replay") if self.loose else super().prompt()


class TableOfBests(Bests):
    """A page for each of its tables that holds a best, with the assisted ones last."""

    nothing = ""

    def cards(self, room: Rect) -> Placed:
        tables = record_sections.tables(self.section, self.bests)
        self.count_pages(len(tables))
        self._picture = picture = TablePicture(tables[self.page], room, self.card.row)
        return [
            [
                (self._score(picture.name(line, column), key), picture.cells[line][column])
                for column, key in enumerate(keys)
                if key in self.bests
            ]
            for line, keys in enumerate(picture.table.keys)
        ]

    def _score(self, name: str, key: str) -> Widget:
        best = self.bests[key]
        hue = "green" if key.endswith(ASSISTED) else self.look.hue
        return Score(name, number(best.score), hue, partial(self.on_watch, best.replay))

    def prompt(self) -> str:
        return super().prompt() if self.loose else _(Bests.nothing)

    def draw_picture(self, box: Rect) -> None:
        self._picture.draw(self.stage.art, self.bests.__contains__)


class DailyBests(Bests, Dated):
    """The best day ever, and then each day, the latest first."""

    def cards(self, room: Rect) -> Placed:
        daily = self.stage.profile.records.value.daily
        top = max(daily, key=lambda day: daily[day].rank, default="")

        def card(day: str) -> Widget:
            best, date = daily[day], _("Today") if day == self.today else dates.day(day)
            title, detail = (_("Best ever"), date) if day == top else (date, "")
            look = looks.RECORDS._replace(hue="gold") if day == top else self.look
            return self.card_for(best, title, joined(detail, names.assisted(best.assisted)), look)

        days = sorted(daily, key=lambda day: (day == top, day), reverse=True)
        return self.paged(days, self.boxes(room), card)


class OwnLevelBests(Bests):
    """With each level's field as its replay has it, since the level may be changed or gone."""

    def boxes(self, room: Rect) -> list[list[Rect]]:
        return gallery_layout.boxes_that_fit(room, self.card.row, shelf.least(self.wide))

    def _card(self, key: str) -> Widget:
        best = self.bests[key]
        note = joined(number(best.score), names.assisted(key.endswith(ASSISTED)))
        watch, hue = partial(self.on_watch, best.replay), self.look.hue
        if not (run := self.stage.profile.saves.peek(best.replay)):
            card = LevelCard(best.label, note, watch, hue)
            card.pose = "cheer0"  # the best stands, though its replay is gone
            return card
        setup = run.replay.setup
        return LevelCard(best.label, note, watch, hue, start(setup).field.board, setup.boss_fought)


class CampaignBests(Bests):
    """The stars of each chapter, and then any bests that the map does not show."""

    nothing = ""

    def keys(self) -> list[str]:
        open_levels, keys = self.stage.profile.progress.value.open, super().keys()
        numbers = {key.removesuffix(ASSISTED).rpartition("/")[2][:3] for key in keys}
        shown = {campaign_levels.level(n).key for n in open_levels if f"{n:03}" in numbers}
        return [key for key in keys if key.removesuffix(ASSISTED) not in shown]

    def cards(self, room: Rect) -> Placed:
        keys, boxes = self.keys(), self.boxes(room)
        size = sum(map(len, boxes))
        self.count_pages(1 + math.ceil(len(keys) / size))
        # The first page has the stars, and no cards.
        return self.paged([""] * size + keys, boxes, self._card) if self.page else []

    def prompt(self) -> str:
        return super().prompt() if self.page else _("Each level's best is on the map")

    def draw_picture(self, box: Rect) -> None:
        if self.page:
            return
        row, across = self.card.row, 3 if self.wide else 2
        lines = split(box, [1] * (len(campaign_route.CHAPTERS) // across), row * 0.17, down=True)
        boxes = [part for line in lines for part in split(line, [1] * across, row * 0.17)]
        for at, part in enumerate(boxes):
            self._draw_chapter(at, part)

    def _draw_chapter(self, at: int, box: Rect) -> None:
        art, row, chapter = self.stage.art, self.card.row, campaign_route.CHAPTERS[at]
        progress, most = self.stage.profile.progress.value, 3 * len(chapter.numbers)
        earned = sum(progress.of(level).stars for level in chapter.numbers)
        art.draw_panel(box, row * 0.5)
        inside = box.inflate(-row * 0.4, -row * 0.4)
        sight, name, count = split(inside, [inside.height / row - 0.95, 0.45, 0.5], down=True)
        art.sprite(f"map{at + 1}/sight0", min(sight.size) / 3.2).draw(*sight.center)
        art.pen.write(_(chapter.name), name, row * 0.36)
        art.sprite("prize/star", row * 0.5).draw(count.centerx - row * 0.8, count.centery)
        figure = f"{earned}/{most}"
        art.pen.write(
            figure, count.inflate(row * 1.4 - count.width, 0).move(row * 0.2, 0), row * 0.38
        )
        art.pen.read_together(
            _(chapter.name), figure, saying=joined(_(chapter.name), names.stars(earned, most))
        )


class PuzzleBests(Bests):
    """The player's figures, over their best rush."""

    nothing = ""
    shows_vacancies = False

    def cards(self, room: Rect) -> Placed:
        row = self.card.row
        tall = row * (1.5 if self.wide else 2.6)
        self._figures, room = split(room, [tall, room.height - tall], row * 0.2, down=True)
        return super().cards(room)

    def draw_picture(self, box: Rect) -> None:
        art, row, kept = self.stage.art, self.card.row, self.stage.profile.puzzles.value
        figures = [
            *((_("Rating"), kept.rating), (_("Best rating"), kept.best_rating)),
            *((_("Solved"), kept.solved), (_("Best streak"), kept.best_streak)),
        ]
        art.draw_panel(self._figures, row * 0.5)
        inside = self._figures.inflate(-row * 0.36, -row * 0.34)
        lines = [figures] if self.wide else [figures[:2], figures[2:]]
        parts = split(inside, [1] * len(lines), row * 0.08, down=True)
        for line, part in zip(lines, parts, strict=True):
            pictures.draw_tiles(art, part, [(label, number(value)) for label, value in line])
        if not self.keys():
            room = box.move_to(y=self._figures.bottom, height=box.bottom - self._figures.bottom)
            run_card.draw_nothing_yet(art, _("Finish a rush to set a best."), room, row)


def bests_of(section: str) -> type[Bests]:
    if SECTIONS[section].tables:
        return TableOfBests
    own = {DAILY: DailyBests, OWN: OwnLevelBests, CAMPAIGN: CampaignBests, PUZZLES: PuzzleBests}
    return own.get(section, Bests)
