"""How a run ended, and what next."""

from dataclasses import dataclass

from pygame import Rect

from bubble_pop.rules.field import CLEARED, ENDED, LOST
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage import records
from bubble_pop.storage.profile import Run
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.words import N_, _, joined, number

HEADINGS = {CLEARED: N_("Field cleared!"), LOST: N_("Danger line reached"), ENDED: N_("Run ended")}
POSES = {CLEARED: "cheer0", LOST: "slump"}


@dataclass(eq=False)
class Results(Menu):
    """Classic's. Another mode overrides what it shows differently."""

    run: Run
    best_before: int
    steps: list[Widget]  # the ways to play on
    others: list[Widget]

    picture = (3.6, 4.6)

    def __post_init__(self) -> None:
        self.match = self.run.match
        self.heading = self.headline()

    @property
    def column(self) -> float:
        return 11.5 if self.wide and self.steps else 7

    def rows(self) -> Rows:
        steps = [self.steps] if self.wide and self.steps else [[step] for step in self.steps]
        return [*steps, self.others]

    def headline(self) -> str:
        return _(HEADINGS[self.match.outcome])

    def figures(self) -> list[tuple[str, str]]:
        field = self.match.field
        totals = {_("Matched"): field.matched, _("Dropped"): field.dropped, _("Shots"): field.shots}
        return [(label, number(total)) for label, total in totals.items()]

    def best_line(self, score: str) -> str:
        return _("Best for this setup: {score}", score=score)

    def verdict(self) -> str:
        score, best = self.match.field.score, self.best_before
        return joined(
            self.best_line(number(max(best, score))), _("New best!") if score > best else ""
        )

    def footnote(self) -> str:
        setup, date = self.match.setup, self.run.date
        if not records.is_daily(setup, date):
            return _("Seed: {seed}", seed=setup.seed)
        kept = self.stage.profile.records.value
        best = number(kept.daily[date].score if date in kept.daily else 0)
        return _(
            "Daily {date} · best {best} · streak {days}",
            date=date,
            best=best,
            days=kept.streak(date),
        )

    def draw_picture(self, box: Rect) -> None:
        art = self.stage.art
        top, best, tiles, foot = split(box, [1.9, 0.6, 1.25, 0.55], box.height * 0.02, down=True)
        self.draw_top(top)
        art.pen.write(self.verdict(), best, best.height * 0.64, art.theme.accent)
        pictures.draw_tiles(art, tiles, self.figures())
        art.pen.write(self.footnote(), foot, foot.height * 0.62, art.theme.soft_ink)

    def draw_top(self, box: Rect) -> None:
        art = self.stage.art
        box = box.inflate(min(0, box.height * 3.7 - box.width), 0)
        pet, words = split(box, [1, 2.3])
        pictures.draw_mascot(art, POSES.get(self.match.outcome, "look5"), pet)
        label, score = split(words, [1, 2.6], down=True)
        details = joined(*names.details(self.match.setup))
        art.pen.write(details, label, label.height * 0.66, art.theme.soft_ink)
        art.pen.write(number(self.match.field.score), score, score.height * 0.82)
