"""The campaign on a laptop: the map, the story, and what follows a level."""

from functools import partial

from bubble_pop.content import campaign_route
from bubble_pop.content.wardrobe import HATS, LAUNCHERS
from bubble_pop.flow.flow import Flow, ShownRun
from bubble_pop.flow.laptop.my_levels import MyLevelsFlow
from bubble_pop.flow.laptop.replays import ReplayFlow
from bubble_pop.language.words import _, joined
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.campaign import Campaign, Level
from bubble_pop.scenes.campaign.map import WorldMap
from bubble_pop.scenes.campaign.story import Story
from bubble_pop.scenes.campaign.wardrobe import Wardrobe
from bubble_pop.scenes.ending import campaign_ending
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.campaign_progress import FAILURES_TO_PASS
from bubble_pop.view import names
from bubble_pop.view.campaign.story import ACTS
from bubble_pop.view.widgets.basic import Button, Widget


class CampaignFlow:
    def __init__(self, flow: Flow, watching: ReplayFlow, library: MyLevelsFlow) -> None:
        self._flow, self._stage, self._stack = flow, flow.stage, flow.stack
        self._watching, self._library = watching, library
        self._stars = 0  # when the level began

    def map(self, coming_from: int | None = None) -> WorldMap:
        stack = self._stack
        return WorldMap(
            self._stage,
            on_start=self.play,
            on_continue=self._flow.resume,
            on_wardrobe=lambda: stack.push(Wardrobe(self._stage)),
            on_story=lambda chapter: self._tell(chapter, then=stack.pop),
            coming_from=coming_from,
        )

    def play(self, level: Level) -> None:
        """After its chapter's story, if that is new. Nothing delays the very first level."""
        play = partial(self._flow.resume_or_play, level)
        if not campaign_levels.holds(level) or level.number == campaign_route.PATH[0]:
            play()
            return
        act = campaign_route.chapter_of(level.number)
        if f"story {act}" in self._flow.learned():
            play()
        else:
            self._tell(act, play)

    def go_on(self) -> None:
        """To the next level, with a story only if it begins a chapter."""
        level = campaign_levels.level(self._stage.profile.progress.value.reached)
        begins = any(level.number == chapter.path[0] for chapter in campaign_route.CHAPTERS)
        (self.play if begins else self._flow.resume_or_play)(level)

    def _tell(self, act: int, then: Action, page: int = 0) -> None:
        stack = self._stack

        def done() -> None:
            self._flow.learn(f"story {act}")
            then()

        turn = done if page + 1 == len(ACTS[act]) else partial(self._tell, act, then, page + 1)
        story = Story(self._stage, ACTS[act][page], on_next=turn, on_skip=done)
        if page:
            stack.replace(story)
        else:
            stack.show(*(scene for scene in stack.scenes if not scene.is_game), story)

    def begun(self, match: Match) -> None:
        if isinstance(match, Campaign):
            self._stars = self._stage.profile.progress.value.stars

    def tell_of_gains(self) -> None:
        """What the level's stars have unlocked."""
        gained = range(self._stars + 1, self._stage.profile.progress.value.stars + 1)
        prices = (*HATS.items(), *LAUNCHERS.items())
        if new := [names.outfit(name) for name, price in prices if price in gained]:
            self._stage.tell(_("New in the wardrobe: {things}", things=joined(*new)))
        for chapter in campaign_route.CHAPTERS:
            if chapter.stars in gained:
                self._stage.tell(_("A side path has opened in {chapter}.", chapter=_(chapter.name)))

    def aids(self, game: ShownRun) -> list[Widget]:
        """For a level that has been failed often enough, counting a puzzle's dead ends so far."""
        match = game.run.match
        if not (isinstance(match, Campaign) and campaign_levels.holds(level := match.setup)):
            return []
        kept = self._stage.profile.progress
        uncounted = 0 if match.over else match.failures
        if kept.value.of(level.number).failures + uncounted < FAILURES_TO_PASS:
            return []

        def pass_by() -> None:
            game.scene.runner.end()
            if following := kept.value.after(level.number):
                kept.change("moved on", lambda old: old.moved_on(following))
                self.play(campaign_levels.level(following))

        solution = campaign_levels.solution(level.number)
        aids: list[Widget] = [Button(_("Solution"), partial(self._watching.open, solution))]
        if not campaign_levels.is_last(level):
            aids.append(Button(_("Pass it by"), pass_by))
        return aids

    def onward(self, game: ShownRun, level: Level) -> list[Widget]:
        """The buttons of its results, the large one first."""
        stack, own = self._stack, campaign_levels.holds(level)
        again = Button(_("Try again"), partial(self._flow.play, level))
        to_map = Button(_("Map"), lambda: stack.show(self.map(level.number)))
        away = to_map if own else Button(_("My levels"), self._to_my_levels)
        if game.run.match.outcome != CLEARED:
            return [again, *self.aids(game), away]
        if campaign_levels.is_last(level):
            ending = partial(
                self._tell, len(ACTS) - 1, lambda: stack.show(campaign_ending(self._stage))
            )
            return [Button(_("The end"), ending), again, away]
        if following := self._following(level):
            return [Button(_("Next level"), partial(self.play, following)), again, away]
        return [again, away]

    def _following(self, level: Level) -> Level | None:
        profile = self._stage.profile
        if not campaign_levels.holds(level):
            return profile.workshop.after(level)
        number = profile.progress.value.after(level.number)
        return campaign_levels.level(number) if number else None

    def _to_my_levels(self) -> None:
        self._flow.go_home()
        self._library.open()
