"""How a run ended, and what next."""

import dataclasses

from pygame import Rect

from bubble_pop.controls.keyboard import copy
from bubble_pop.rules.field import CLEARED, ENDED, LOST
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes import catalog, launch
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.stage import Stage
from bubble_pop.scenes.watch import Watch
from bubble_pop.seeds import random_seed
from bubble_pop.storage import records
from bubble_pop.storage.profile import Run
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Widget

HEADINGS = {CLEARED: "Field cleared!", LOST: "Danger line reached", ENDED: "Run ended"}
POSES = {CLEARED: "cheer0", LOST: "slump"}


class Results(Menu):
    picture = (3.6, 4.6)
    deaf_for = 20
    retry_on_credit = False  # whether a cabinet offers to continue after a loss

    def __init__(self, stage: Stage, run: Run, best_before: int) -> None:
        super().__init__(stage)
        self.run, self.match, self.best_before = run, run.match, best_before
        self.heading = HEADINGS.get(run.match.outcome, "")

    @property
    def column(self) -> float:
        return 11.5 if self.wide else 7

    def onward(self) -> Challenge | None:
        """What follows a win, where a mode has levels."""
        return None

    def finale(self) -> Menu | None:
        return None

    def watch_button(self) -> Button:
        return Button("Watch", lambda: self.stage.push(Watch(self.stage, Replay.of(self.match))))

    def next_steps(self) -> list[Widget]:
        stage, setup = self.stage, self.match.setup

        def new_seed() -> None:
            launch.play(stage, dataclasses.replace(setup, seed=random_seed()))

        return [
            Button("Replay same seed", lambda: launch.play(stage, setup)),
            Button("New seed", new_seed),
            Button("Change setup", self.change_setup),
        ]

    def rows(self) -> Rows:
        steps = self.next_steps()
        others: list[Widget] = [
            self.watch_button(),
            Button("Copy seed", self._copy_seed),
            Button("Title", self.back),
        ]
        return [steps, others] if self.wide else [*([step] for step in steps), others]

    def change_setup(self) -> None:
        self.stage.show(catalog.modes()[self.match.setup.mode].menu(self.stage))

    def back(self) -> None:
        self.stage.go_home()

    def _copy_seed(self) -> None:
        copied = copy(self.match.setup.seed)
        self.stage.tell("The seed is on the clipboard." if copied else "There is no clipboard.")

    def figures(self) -> list[tuple[str, str]]:
        field = self.match.field
        totals = (("Matched", field.matched), ("Dropped", field.dropped), ("Shots", field.shots))
        return [(label, f"{total:,}") for label, total in totals]

    def verdict(self) -> str:
        score, best = self.match.field.score, self.best_before
        return f"Best for this setup: {max(best, score):,}" + " · New best!" * (score > best)

    def footnote(self) -> str:
        setup, date = self.match.setup, self.run.date
        if records.is_daily(setup, date):
            kept = self.stage.profile.records.value
            best = kept.daily[date].score if date in kept.daily else 0
            return f"Daily {date} · best {best:,} · streak {kept.streak(date)}"
        return f"Seed: {setup.seed}"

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
        art.pen.write(self.match.setup.label, label, label.height * 0.66, art.theme.soft_ink)
        art.pen.write(f"{self.match.field.score:,}", score, score.height * 0.82)
