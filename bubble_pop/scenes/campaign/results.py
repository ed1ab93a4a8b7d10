"""How a level ended."""

from contextlib import suppress
from functools import partial

from pygame import Rect

from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign, Level
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes import launch
from bubble_pop.scenes.campaign.ending import Ending
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.stage import Stage
from bubble_pop.scenes.watch import Watch
from bubble_pop.storage import campaign, levels
from bubble_pop.storage.reading import BadFile
from bubble_pop.view.widgets import trail
from bubble_pop.view.widgets.basic import Button, Widget

FAILURES_FOR_SOLUTION = 3


def solution_buttons(stage: Stage, level: Level) -> list[Widget]:
    failures = stage.profile.progress.value.of(level.number).failures
    if failures < FAILURES_FOR_SOLUTION or not campaign.holds(level) or stage.footer():
        return []
    return [Button("Solution", lambda: stage.push(Watch(stage, campaign.solution(level.number))))]


class LevelResults(Results):
    match: Campaign
    picture = (4.4, 5.4)
    retry_on_credit = True

    def onward(self) -> Challenge | None:
        level = self.match.setup
        if self.match.outcome != CLEARED:
            return None
        if campaign.holds(level):
            return (
                campaign.level(level.number + 1) if level.number + 1 in campaign.NUMBERS else None
            )
        passed = None
        for file in self.stage.profile.workshop.files():
            with suppress(BadFile):
                other = levels.load(file)
                if passed == file.parent:
                    return other
                if other == level:
                    passed = file.parent
        return None

    def finale(self) -> Ending | None:
        level = self.match.setup
        last = campaign.holds(level) and level.number == campaign.NUMBERS[-1]
        return Ending(self.stage) if last and self.match.outcome == CLEARED else None

    def rows(self) -> Rows:
        stage, level = self.stage, self.match.setup
        steps: list[Widget] = [Button("Try again", partial(launch.play, stage, level))]
        if ending := self.finale():
            steps.insert(0, Button("The end", partial(stage.show, ending)))
        elif onward := self.onward():
            steps.insert(0, Button("Next level", partial(launch.play, stage, onward)))
        steps += solution_buttons(stage, level) if self.match.outcome != CLEARED else []
        others: list[Widget] = [self.watch_button(), Button("Map", self.change_setup)]
        others.append(Button("Title", self.back))
        return [steps, others] if self.wide else [*([step] for step in steps), others]

    def figures(self) -> list[tuple[str, str]]:
        match = self.match
        bonus = match.bonus if match.outcome == CLEARED else 0
        par = str(match.setup.par or "-")
        return [("Shots", str(match.field.shots)), ("Par", par), ("Time bonus", f"{bonus:,}")]

    def verdict(self) -> str:
        if self.match.hinted:
            return "Hinted, so no stars and no record"
        return super().verdict().replace("setup", "level")

    def footnote(self) -> str:
        field = self.match.field
        return f"Matched {field.matched} · Dropped {field.dropped}"

    def draw_picture(self, box: Rect) -> None:
        band = box.move_to(height=box.height * 0.2)
        trail.draw_stars(
            self.stage.art, self.match.stars * self.match.ranked, *band.center, band.height * 0.9
        )
        super().draw_picture(Rect(box.x, band.bottom, box.width, box.height - band.height))
