"""The campaign: its map and story, and what follows a level."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bubble_pop import lazy
from bubble_pop.content import campaign_route
from bubble_pop.content.goal_texts import GOALS
from bubble_pop.content.wardrobe import HATS, LAUNCHERS
from bubble_pop.flow.modes.mode import LaptopFlow, Mode, Offers, Onward, ShownRun
from bubble_pop.flow.modes.sequel import AnotherTry, NextRun, Sequel, TheEnd
from bubble_pop.language.words import N_, _, joined
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.goals.tower import Tower
from bubble_pop.rules.modes.campaign import Campaign, Level
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.campaign_progress import FAILURES_TO_PASS
from bubble_pop.storage.profile import Run
from bubble_pop.view import names
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.poster import Look

with lazy.imports():
    from bubble_pop.scenes.ending import campaign_ending
    from bubble_pop.scenes.match.title_cards import TitleCard, ready_go, survey
    from bubble_pop.scenes.results import Results
    from bubble_pop.view import tips
    from bubble_pop.view.campaign import story
    from bubble_pop.view.hud.campaign import CampaignHud
    from bubble_pop.view.hud.classic import Seating, Stakes
    from bubble_pop.view.results import rewards
    from bubble_pop.view.widgets import offer

if TYPE_CHECKING:
    from bubble_pop.scenes.campaign.map.world import WorldMap

CABINET_CHAPTERS = 3  # that a credit can start from


def _opening(level: Level, date: str) -> list[TitleCard]:
    chapter = [
        TitleCard(_("Chapter {number}", number=count), _(chapter.name), 80)
        for count, chapter in enumerate(campaign_route.CHAPTERS, 1)
        if level.number == chapter.path[0] and campaign_levels.holds(level)
    ]
    if level.boss_fought and campaign_levels.holds(level):  # whose entrance has given its name
        return ready_go()
    title, *name = names.details(level)
    return [*chapter, TitleCard(title, joined(*name), 50), *_goal_cards(level)]


def _goal_cards(level: Level) -> list[TitleCard]:
    if level.goal == CLEAR:
        return ready_go()
    order = TitleCard(_(GOALS[level.goal].name), _(GOALS[level.goal].order), 70)
    first = [survey(len(level.rows))] if level.goal == Tower.name else []
    return [*first, order, *(ready_go() if level.kind.has_clock else ())]


def _sequel(stage: Stage, level: Level, outcome: str) -> Sequel[Level]:
    if outcome == CLEARED and campaign_levels.is_last(level):
        return TheEnd(lambda total: campaign_ending(stage))
    if outcome == CLEARED and (following := _level_after(stage, level)):
        return NextRun(N_("Next level"), following)
    return AnotherTry(N_("Try again"), lambda: level, for_a_coin=True)


def _level_after(stage: Stage, level: Level) -> Level | None:
    if stage.cabinet:  # where the way is open whatever has been played
        return campaign_levels.after(level)
    if not campaign_levels.holds(level):
        return stage.profile.own_levels.after(level)
    number = stage.profile.progress.value.after(level.number)
    return campaign_levels.level(number) if number else None


def world_map(laptop: LaptopFlow, make: "Callable[..., WorldMap] | None" = None) -> "WorldMap":
    from bubble_pop.scenes.campaign.map.world import WorldMap
    from bubble_pop.scenes.campaign.wardrobe import Wardrobe

    return (make or WorldMap)(
        laptop.stage,
        on_start=partial(_play, laptop),
        on_watch=laptop.watch_saved,
        on_wardrobe=lambda: laptop.stack.push(Wardrobe(laptop.stage)),
        on_story=lambda chapter: _tell(laptop, chapter, then=laptop.stack.pop),
    )


def _to_map(laptop: LaptopFlow, game: ShownRun, level: Level, starts_next: bool) -> None:
    from bubble_pop.scenes.campaign.map.step import MapStep

    gained = laptop.stage.profile.progress.value.stars - game.stakes.stars
    step = partial(MapStep, coming_from=level.number, new_stars=gained, starts_next=starts_next)
    laptop.stack.show(world_map(laptop, step))


def _play(laptop: LaptopFlow, level: Level) -> None:
    """After its chapter's story, if that is new. Nothing delays the very first level."""
    play = partial(laptop.resume_or_play, level)
    has_story = campaign_levels.holds(level) and level.number != campaign_route.PATH[0]
    if has_story and f"story {campaign_route.chapter_of(level.number)}" not in laptop.learned():
        _tell(laptop, campaign_route.chapter_of(level.number), play)
    else:
        play()


def go_on(laptop: LaptopFlow) -> Onward:
    """To the next level, with a story only if it begins a chapter."""
    level = campaign_levels.level(laptop.stage.profile.progress.value.reached)
    if any(level.number == chapter.path[0] for chapter in campaign_route.CHAPTERS):
        return Onward(level, partial(_play, laptop, level))
    return Onward(level, partial(laptop.resume_or_play, level))


def _tell(laptop: LaptopFlow, act: int, then: Action, page: int = 0) -> None:
    from bubble_pop.scenes.campaign.story import Story

    def done() -> None:
        laptop.learn(f"story {act}")
        then()

    turn = done if page + 1 == len(story.ACTS[act]) else partial(_tell, laptop, act, then, page + 1)
    scene = Story(laptop.stage, story.ACTS[act][page], on_next=turn, on_skip=done)
    if page:
        laptop.stack.replace(scene)
    else:
        laptop.stack.show(*(one for one in laptop.stack.scenes if not one.is_game), scene)


def _stakes(stage: Stage, level: Level) -> Stakes:
    """A level of one's own could be drawn to give any feat."""
    progress, held = stage.profile.progress.value, campaign_levels.holds(level)
    uncleared = held and not progress.of(level.number).cleared
    return Stakes(stars=progress.stars, awards=held, uncleared=uncleared)


def _rewards(stage: Stage, stakes: Stakes) -> list[rewards.Reward]:
    """What the level's stars have unlocked."""
    gained = range(stakes.stars + 1, stage.profile.progress.value.stars + 1)
    chapters = enumerate(campaign_route.CHAPTERS, 1)
    return [
        *(rewards.hat(name) for name, price in HATS.items() if price in gained),
        *(rewards.launcher(name) for name, price in LAUNCHERS.items() if price in gained),
        *(rewards.side_path(at, one.name) for at, one in chapters if one.stars in gained),
    ]


def _aids(laptop: LaptopFlow, game: ShownRun, level: Level) -> list[Widget]:
    """For a level that has been failed often enough, counting a puzzle's dead ends so far."""
    match, kept = game.run.match, laptop.stage.profile.progress
    failures = kept.value.of(level.number).failures + (0 if match.over else match.goal.dead_ends)
    if not campaign_levels.holds(level) or failures < FAILURES_TO_PASS:
        return []

    def pass_by() -> None:
        game.scene.runner.end()
        if following := kept.value.after(level.number):
            kept.change("moved on", lambda old: old.moved_on(following))
            _play(laptop, campaign_levels.level(following))

    solution = campaign_levels.solution(level.number)
    aids: list[Widget] = [Button(_("Solution"), partial(laptop.watch, solution))]
    if not campaign_levels.is_last(level):
        aids.append(Button(_("Pass it by"), pass_by))
    return aids


def _buttons(laptop: LaptopFlow, game: ShownRun, level: Level, sequel: Sequel[Level]) -> Rows:
    """The next level and the end each come after their part of the story."""
    again = Button(_("Try again"), partial(laptop.play, level))
    to_map = Button(_("Map"), partial(_to_map, laptop, game, level, False))
    to_own = Button(_("My levels"), laptop.go_to_my_levels)
    away = to_map if campaign_levels.holds(level) else to_own
    large = laptop.button_to(sequel)
    if isinstance(sequel, AnotherTry):
        aids = [] if game.run.match.outcome == CLEARED else _aids(laptop, game, level)
        return [[large], [*aids, away], []]
    if isinstance(sequel, TheEnd):
        large = Button(large.label, partial(_tell, laptop, len(story.ACTS) - 1, large.activate))
    elif campaign_levels.holds(level) and level.number in laptop.stage.profile.progress.value.open:
        large = Button(large.label, partial(_to_map, laptop, game, level, True))
    else:
        large = Button(large.label, partial(_play, laptop, sequel.setup))
    return [[large], [again, away], []]


def _offers(seed: str, difficulty: str) -> Offers:
    chapters = campaign_route.CHAPTERS[:CABINET_CHAPTERS]
    return [(_(chapter.name), campaign_levels.level(chapter.path[0])) for chapter in chapters]


def _offer_look(level: Level) -> Look:
    chapter = campaign_route.chapter_of(level.number)
    return Look(offer.HUES[chapter % len(offer.HUES)], [(f"map{chapter + 1}/sight1", 1, 0, 0)])


def _hud(match: Campaign, stakes: Stakes, seating: Seating) -> CampaignHud:
    if not match.setup.boss_fought:
        return CampaignHud(match, stakes, seating)
    from bubble_pop.view.boss.hud import BossHud

    return BossHud(match, stakes, seating)


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.campaign.results import LevelResults

    return LevelResults(stage, run, stakes, onward, others)


MODE = Mode[Level, Campaign](
    name=Level.mode,
    hud=_hud,
    results=_results,
    opening=_opening,
    has_goals=True,
    sequel=_sequel,
    tips=lambda level: tips.level(level.goal),
    menu=world_map,
    stakes=_stakes,
    pause_buttons=_aids,
    results_buttons=_buttons,
    rewards=_rewards,
    go_on=lambda laptop, level, sequel: go_on(laptop),
    offers=_offers,
    offer_look=_offer_look,
)
