"""The card of a level, and that of Endless. Friends join and leave at the launchers under it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.content.coop_route import CHAPTERS
from bubble_pop.content.goal_texts import GOALS
from bubble_pop.content.seeds import random_seed
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules import start
from bubble_pop.rules.match import ASSISTED
from bubble_pop.rules.modes.coop.crew import seated
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, CoopLevel, Team
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.buttons import continue_buttons, option
from bubble_pop.scenes.coop.launchers import AtTheLaunchers
from bubble_pop.scenes.menu import Rows
from bubble_pop.storage import coop_levels
from bubble_pop.storage.records import Best
from bubble_pop.view import names
from bubble_pop.view.campaign.level_card import star_terms
from bubble_pop.view.coop.briefing import Briefing
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.tile import Go


@dataclass(eq=False)
class Card(AtTheLaunchers):
    on_play: Callable[[AnySetup], None]
    on_watch: Callable[[str], None]

    foot_width = 14.0

    def setup(self) -> Team:
        """For whoever has the launchers now."""
        raise NotImplementedError

    def briefing(self) -> Briefing:
        raise NotImplementedError

    def foot(self, small: list[Widget], go: Go) -> Rows:
        return self.foot_with(small, go)

    @property
    def best(self) -> Best | None:
        bests, key = self.stage.profile.records.value.bests, self.setup().key
        return bests.get(key) or bests.get(key + ASSISTED)

    def best_words(self) -> str:
        if not (best := self.best):
            return _("No best yet")
        return joined(_("Best {score}", score=number(best.score)), names.assisted(best.assisted))

    def rows(self) -> Rows:
        self.loose, self._briefing, best = 1, self.briefing(), self.best
        self.first_focus = go = Go(_("Play"), partial(self.on_play, self.setup()))
        watch = [Button(_("Watch"), partial(self.on_watch, best.replay), share=1.4)] if best else []
        return [self.stands(), *self.foot([self.back_button(), *watch], go)]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        self._room, places = self.share_out(box, 0.38 if self.wide else 0.3)
        return places

    def draw_picture(self, box: Rect) -> None:
        self._briefing.draw(self.stage.art, self._room, self.card.row)


@dataclass(eq=False)
class LevelCard(Card):
    level: CoopLevel

    def setup(self) -> CoopLevel:
        return seated(self.level, self.progress.crew)

    def backdrop(self) -> str:
        return coop_levels.scenery(self.level.number) if coop_levels.holds(self.level) else ""

    def rows(self) -> Rows:
        self.heading = joined(*names.details(self.level))
        return super().rows()

    def briefing(self) -> Briefing:
        level = self.level
        stars = self.progress.of(level.number).stars if coop_levels.holds(level) else None
        words = _(GOALS[level.goal].order), self.best_words()
        return Briefing(level.board(), level.boss_fought, *words, stars, star_terms(level))


@dataclass(eq=False)
class EndlessCard(Card):
    on_continue: Callable[[str], None]

    def __post_init__(self) -> None:
        self._seed = random_seed()

    def setup(self) -> CoopEndlessSetup:
        setup = CoopEndlessSetup(self._seed, self.stage.options.difficulty)
        return seated(setup, self.progress.crew)

    def backdrop(self) -> str:
        return CHAPTERS[0].scenery

    def foot(self, small: list[Widget], go: Go) -> Rows:
        self.heading = names.mode(CoopEndlessSetup.mode)
        small += continue_buttons(self.stage, self.on_continue, CoopEndlessSetup.mode)
        return [[option(self.stage, _("Difficulty"), "difficulty")], *self.foot_with(small, go)]

    def briefing(self) -> Briefing:
        setup = self.setup()
        note = joined(names.players(setup.players), self.best_words())
        return Briefing(start(setup).field.board, "", _("Hold back the rows together"), note)
