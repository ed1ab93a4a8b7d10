"""The player's standing at puzzles, over the three ways in."""

from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language import dates
from bubble_pop.language.words import _, number
from bubble_pop.rules.match import ASSISTED
from bubble_pop.rules.modes.puzzle_kinds import RATED, RUSH
from bubble_pop.rules.modes.puzzles import PuzzleSetup
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.view import looks, names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.plaque import Figure, inside
from bubble_pop.view.widgets.poster import Poster, Tag

# In rows.
STANDING, LYING = (4.8, 6.6), (8.6, 2.9)  # a poster at its largest
PLAQUES, GAP = 1.45, 0.24
RUSH_KEY = f"{PuzzleSetup.mode}/{PuzzleSetup.latest_rules}/{RUSH}"


@dataclass(eq=False)
class PuzzlesMenu(OpenAirMenu, Dated):
    on_rated: Action
    on_rush: Action
    on_mistakes: Action

    columns = (9.6, 20.0)

    def rows(self) -> Rows:
        self.heading = names.mode(PuzzleSetup.mode)
        posters: list[Widget] = [self._rated(), self._rush(), self._mistakes()]
        rows = [posters] if self.wide else [[poster] for poster in posters]
        self.loose = len(rows)
        return [*rows, [self.back_button()]]

    def _unfinished(self, kind: str) -> Tag | None:
        saved = self.stage.profile.saves.save_of(kind)
        return Tag("goal/puzzle", _("Unfinished")) if saved else None

    def _rated(self) -> Poster:
        kept = self.stage.profile.puzzles.value
        solved = Tag("prize/star", _("Solved: {count}", count=number(kept.solved)))
        tag = (self._unfinished(RATED) if kept.begun else None) or solved
        about = _("Picked to suit your rating")
        return Poster(_("Rated"), looks.MODES[PuzzleSetup.mode], self.on_rated, about, tag)

    def _rush(self) -> Poster:
        about = _("As many as you can in three minutes")
        tag = self._unfinished(PuzzleSetup.mode) or Tag("special/lightning", "3:00")
        return Poster(_("Rush"), looks.RUSH, self.on_rush, about, tag)

    def _mistakes(self) -> Poster:
        kept = self.stage.profile.mistakes.value
        due = len(kept.due(self.today))
        words = _("Due: {count}", count=due) if due else _("None due")
        about = _("Shots from your reviews, to put right")
        action = self.on_mistakes if due else self._explain
        return Poster(_("Mistakes"), looks.MISTAKES, action, about, Tag("emblem/calendar", words))

    def _explain(self) -> None:
        if waiting := self.stage.profile.mistakes.value.waiting:
            self.stage.tell(_("The next one is due on {date}.", date=dates.day(waiting[0].due)))
        else:
            self.stage.tell(_("Review a run, and its mistakes come back here the next day."))

    def loose_boxes(self, box: Rect) -> list[Rect]:
        row, wide = self.card.row, self.wide
        (across, down), (width, height) = ((3, 1), STANDING) if wide else ((1, 3), LYING)
        width = min(box.width, (across * (width + GAP) - GAP) * row)
        height = min(box.height, (down * (height + GAP) + PLAQUES) * row)
        area = box.inflate(width - box.width, height - box.height)
        top, rest = split(area, [PLAQUES * row, height - PLAQUES * row], GAP * row, down=True)
        self._plaques = split(top, [1, 1, 1], GAP * row * (1 if wide else 0.5))
        return split(rest, [1, 1, 1], GAP * row, down=not wide)

    def draw_picture(self, box: Rect) -> None:
        art, profile = self.stage.art, self.stage.profile
        kept, bests = profile.puzzles.value, profile.records.value.bests
        best = bests.get(RUSH_KEY) or bests.get(RUSH_KEY + ASSISTED)
        figures = {
            _("Rating"): kept.rating,
            _("Streak"): kept.streak,
            _("Best rush"): best.score if best else 0,
        }
        for (label, value), plaque in zip(figures.items(), self._plaques, strict=True):
            art.draw_plaque(plaque, plaque.height * 0.4)
            figure = Figure(art, label, inside(plaque), head=0.38)
            figure.draw_still()
            figure.draw(number(value))
