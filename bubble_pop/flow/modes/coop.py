"""Co-op: its levels and its Endless. A launch does without their screens and their computers."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from bubble_pop.content.coop_route import CHAPTERS, NUMBERS, chapter_of
from bubble_pop.content.goal_texts import GOALS
from bubble_pop.flow.modes import endless
from bubble_pop.flow.modes.mode import LaptopFlow, Mode, Offers, Onward, ShownRun
from bubble_pop.flow.modes.sequel import AnotherTry, NextRun, Sequel, TheEnd, afresh
from bubble_pop.language.words import N_, _, joined, number
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.coop.crew import crew_of, seated, usual_crew
from bubble_pop.rules.modes.coop.matches import Coop, CoopEndless
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, CoopLevel
from bubble_pop.runner.runner import Source
from bubble_pop.scenes import prompts
from bubble_pop.scenes.ending import Ending
from bubble_pop.scenes.match.title_cards import TitleCard, ready_go
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage import coop_levels
from bubble_pop.storage.campaign_progress import FAILURES_TO_PASS
from bubble_pop.storage.profile import Run
from bubble_pop.view import looks, names, tips
from bubble_pop.view.hud.classic import Hud, Seating, Stakes
from bubble_pop.view.widgets import offer
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.poster import Look

if TYPE_CHECKING:
    from bubble_pop.flow.modes.coop_menus import CoopMenus

PANEL = usual_crew(people=2)  # a cabinet's two sides


def _hud(match: Coop, stakes: Stakes, seating: Seating) -> Hud:
    if match.setup.boss_fought:
        from bubble_pop.view.boss.coop_hud import CoopBossHud

        return CoopBossHud(match, stakes, seating)
    from bubble_pop.view.hud.coop.level import CoopLevelHud

    return CoopLevelHud(match, stakes, seating)


def _endless_hud(match: CoopEndless, stakes: Stakes, seating: Seating) -> Hud:
    from bubble_pop.view.hud.coop.endless import CoopEndlessHud

    return CoopEndlessHud(match, stakes, seating)


def _partners(match: Coop | CoopEndless) -> list[Source]:
    from bubble_pop.runner.partner import partners  # a launch does without it

    return partners(match)


def _stand_in(match: Coop | CoopEndless, player: int) -> Source:
    from bubble_pop.runner.partner import Partner

    return Partner(match, player)


def _warm_up(players: int) -> Iterator[None]:
    from bubble_pop.runner.partner import warm_up_team

    yield from warm_up_team(players)


def warm_up_panel() -> Iterator[None]:
    """The tables for a cabinet's two launchers, which its demo needs."""
    return _warm_up(len(PANEL))


def _load_menus() -> "type[CoopMenus]":
    from bubble_pop.flow.modes.coop_menus import CoopMenus

    return CoopMenus


def _menus(laptop: LaptopFlow) -> "CoopMenus":
    return _load_menus()(laptop)


def _opening(level: CoopLevel, date: str) -> list[TitleCard]:
    if level.boss_fought:  # whose entrance gives its name
        return ready_go()
    chapter = [
        TitleCard(_("Chapter {number}", number=count), _(chapter.name), 80)
        for count, chapter in enumerate(CHAPTERS, 1)
        if level.number == chapter.numbers[0] and coop_levels.holds(level)
    ]
    card = TitleCard(joined(*names.details(level)), _(GOALS[level.goal].order), 70)
    return [*chapter, card, *ready_go()]


def _after(level: CoopLevel) -> CoopLevel | None:
    """With the same crew."""
    following = coop_levels.after(level)
    return following and seated(following, crew_of(level))


def _sequel(stage: Stage, level: CoopLevel, outcome: str) -> Sequel[CoopLevel]:
    if outcome == CLEARED and (following := _after(level)):
        return NextRun(N_("Next level"), following)
    if outcome == CLEARED and coop_levels.holds(level):
        return TheEnd(partial(_ending, stage, level))
    return AnotherTry(N_("Try again"), lambda: level, for_a_coin=True)


def _ending(stage: Stage, level: CoopLevel, total: int) -> Ending:
    from bubble_pop.view.coop.ending import WholeCrew

    def feat() -> str:
        if stage.cabinet:
            return _("Total {score}", score=number(total))
        return names.stars(stage.profile.coop.value.stars, 3 * len(NUMBERS))

    cast = [mate.character for mate in crew_of(level)]
    crew = partial(WholeCrew, cast=cast, calm=stage.options.reduced_motion)
    story = N_("The last anchor is up and the night is clear. Nobody could have done it alone.")
    return Ending(stage, CHAPTERS[-1].scenery, crew, story, feat)


def _stakes(stage: Stage, level: CoopLevel) -> Stakes:
    """A level of one's own could be drawn to give any feat."""
    held = coop_levels.holds(level)
    uncleared = held and not stage.profile.coop.value.of(level.number).cleared
    return Stakes(awards=held, uncleared=uncleared)


def _ways_past(laptop: LaptopFlow, game: ShownRun, level: CoopLevel) -> list[Widget]:
    """For a level that has been failed often enough."""
    following, standing = _after(level), laptop.stage.profile.coop.value.of(level.number)
    if not following or standing.failures < FAILURES_TO_PASS:
        return []

    def pass_by() -> None:
        game.scene.runner.end()
        laptop.play(following)

    return [Button(_("Pass it by"), pass_by)]


def _to_levels(laptop: LaptopFlow) -> Button:
    return Button(_("Levels"), lambda: laptop.stack.show(_menus(laptop).levels(), backwards=True))


def _buttons(
    laptop: LaptopFlow, game: ShownRun, level: CoopLevel, sequel: Sequel[CoopLevel]
) -> Rows:
    coming = sequel.setup if isinstance(sequel, NextRun) else level
    change = Button(_("Players"), lambda: _menus(laptop).change_players(level, coming))
    large, again = laptop.button_to(sequel), Button(_("Try again"), partial(laptop.play, level))
    won = game.run.match.outcome == CLEARED
    if not coop_levels.holds(level):
        away = Button(_("My levels"), laptop.go_to_my_levels)
        if won and (own := laptop.stage.profile.own_levels.after(level)):
            onward = Button(_("Next level"), partial(laptop.play, seated(own, crew_of(level))))
            return [[onward], [again, change, away], []]
        return [[large], [change, away], []]
    aids = [again] if won else _ways_past(laptop, game, level)
    return [[large], [*aids, change, _to_levels(laptop)], []]


def _endless_buttons(
    laptop: LaptopFlow, game: ShownRun, setup: CoopEndlessSetup, sequel: Sequel[CoopEndlessSetup]
) -> Rows:
    again = Button(_("Same field"), partial(laptop.play, setup))
    change = Button(_("Players"), lambda: _menus(laptop).change_players(setup, None))
    return [[laptop.button_to(sequel)], [again, change, _to_levels(laptop)], []]


def _go_on(laptop: LaptopFlow, level: CoopLevel, sequel: Sequel[CoopLevel]) -> Onward:
    progress = laptop.stage.profile.coop.value
    following = progress.level(progress.reached)
    return Onward(following, partial(laptop.resume_or_play, following))


def _offers(seed: str, difficulty: str) -> Offers:
    return [(_(one.name), seated(coop_levels.level(one.numbers[0]), PANEL)) for one in CHAPTERS]


def _offer_look(level: CoopLevel) -> Look:
    sight = f"map{coop_levels.scenery(level.number)}/sight1"
    return Look(offer.HUES[chapter_of(level.number)], [(sight, 1, 0, 0)])


def _endless_offers(seed: str, difficulty: str) -> Offers:
    setup = seated(CoopEndlessSetup(seed, difficulty), PANEL)
    return [(names.mode(setup.mode), setup)]


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.coop.results import CoopResults

    return CoopResults(stage, run, stakes, onward, others)


def _endless_results(
    stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows
) -> Results:
    from bubble_pop.scenes.coop.results import CoopEndlessResults

    return CoopEndlessResults(stage, run, stakes, onward, others)


MODE = Mode[CoopLevel, Coop](
    name=CoopLevel.mode,
    hud=_hud,
    results=_results,
    opening=_opening,
    sequel=_sequel,
    computers=_partners,
    warming=lambda setup: _warm_up(setup.players),
    stand_in=_stand_in,
    has_goals=True,
    load_menu=_load_menus,
    menu=lambda laptop: _menus(laptop).levels(),
    tips=lambda level: tips.coop(level.goal),
    specials=prompts.COOP_SPECIALS,
    more_controls=prompts.SWAP_AND_PASS,
    stakes=_stakes,
    pause_buttons=_ways_past,
    results_buttons=_buttons,
    go_on=_go_on,
    offers=_offers,
    offer_look=_offer_look,
    needs_two=True,
)
ENDLESS = Mode[CoopEndlessSetup, CoopEndless](
    name=CoopEndlessSetup.mode,
    hud=_endless_hud,
    results=_endless_results,
    opening=endless.MODE.opening,
    sequel=lambda stage, setup, outcome: AnotherTry(N_("Play again"), lambda: afresh(setup)),
    cards_in_play=endless.MODE.cards_in_play,
    computers=_partners,
    warming=lambda setup: _warm_up(setup.players),
    stand_in=_stand_in,
    menu=lambda laptop: _menus(laptop).endless(),
    tips=lambda setup: tips.COOP_ENDLESS,
    specials=prompts.COOP_SPECIALS,
    more_controls=prompts.SWAP_AND_PASS,
    results_buttons=_endless_buttons,
    offers=_endless_offers,
    offer_look=lambda setup: looks.MODES[setup.mode],
    needs_two=True,
)
