"""Playing a level."""

from collections.abc import Generator

from bubble_pop.bot.hint import hint
from bubble_pop.bot.paths import warm_up
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Press
from bubble_pop.rules.commands import HINT, Command
from bubble_pop.rules.events import Event, Finished
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes.arcade import ArcadePlay
from bubble_pop.scenes.campaign.results import LevelResults, solution_buttons
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage import campaign
from bubble_pop.storage.profile import Run
from bubble_pop.storage.progress import Standing
from bubble_pop.view.widgets.basic import Button, Widget

CABINET_CHAPTERS = 3  # that a credit can start from


def campaign_offers(seed: str, difficulty: str) -> dict[str, Challenge]:
    return {
        name: campaign.level(1 + index * campaign.CHAPTER_LENGTH)
        for index, name in enumerate(campaign.CHAPTERS[:CABINET_CHAPTERS])
    }


class LevelPlay(ArcadePlay):
    match: Campaign
    results_type = LevelResults

    def __init__(self, stage: Stage, run: Run) -> None:
        super().__init__(stage, run)
        self._hint_wanted = False
        self._thinking: Generator[None, None, int] | None = None
        self._warming = warm_up()
        if self.match.over:  # resumed with its last shot just landed
            self._record_progress()

    def pause_buttons(self) -> list[Widget]:
        def ask() -> None:
            self._hint_wanted = True
            self.stage.pop()

        return [
            Button("Hint (no score)" if self.stage.footer() else "Hint", ask),
            *solution_buttons(self.stage, self.match.setup),
        ]

    def handle(self, item: Input) -> None:
        self._hint_wanted |= isinstance(item, Press) and item.down and item.action == inputs.HINT
        super().handle(item)

    def react(self, happened: list[Event]) -> None:
        if happened:  # the hint was for the field and the bubble as they were
            self._thinking = self.views[0].hint = None
        super().react(happened)
        if any(isinstance(event, Finished) for event in happened):
            self._record_progress()

    def _record_progress(self) -> None:
        match, kept = self.match, self.stage.profile.progress
        number = match.setup.number
        if campaign.holds(match.setup) and number <= kept.value.reached and match.field.shots:
            cleared = match.outcome == CLEARED
            failures = kept.value.of(number).failures + (not cleared)
            new = Standing(cleared, match.stars * match.ranked, failures)
            kept.change(self.run.name, lambda old: old.raised(number, new))

    def tick(self) -> None:
        super().tick()
        next(self._warming, None)  # so that a hint need not wait for the bot's tables
        if self._hint_wanted and self.match.ready():
            self._hint_wanted, self._thinking = False, hint(self.match)
        if self._thinking:
            try:
                next(self._thinking)
            except StopIteration as done:
                self._thinking = None
                self.match.send(Command(HINT))
                self.views[0].hint = done.value
                self.aimers[0].turn_to(done.value)
                self.stage.dirty = True
