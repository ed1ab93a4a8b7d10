"""The ladder, where each win leads to the next rival."""

from bubble_pop.content.seeds import random_seed
from bubble_pop.flow.modes.mode import LaptopFlow, Mode, Offers, Onward, ShownRun
from bubble_pop.flow.modes.sequel import AnotherTry, NextRun, Sequel, TheEnd, afresh
from bubble_pop.flow.modes.versus import new_round
from bubble_pop.language.words import N_, _
from bubble_pop.rules.modes.versus.ladder import Ladder, LadderSetup, climb
from bubble_pop.rules.modes.versus.line_up import recast
from bubble_pop.rules.modes.versus.setup import HERO, RUNGS, SURVIVAL, WON
from bubble_pop.rules.setup import DIFFICULTIES
from bubble_pop.runner.computer import computers
from bubble_pop.scenes.ending import ladder_ending
from bubble_pop.scenes.match.caption import Caption
from bubble_pop.scenes.match.title_cards import TitleCard, greeting, round_cards
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.versus.seating import own_character
from bubble_pop.storage.profile import Run
from bubble_pop.view import names, tips
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.hud.versus.hud import VersusHud
from bubble_pop.view.widgets import offer
from bubble_pop.view.widgets.basic import Button, Widget


def _opening(setup: LadderSetup, date: str) -> list[TitleCard]:
    title = _("The final rival") if setup.rung == RUNGS[-1] else names.rung(setup.rung)
    line = _("Chain reactions!") if setup.chains else ""
    return [TitleCard(title, line), greeting(setup), *round_cards(1)]


def _sequel(stage: Stage, setup: LadderSetup, outcome: str) -> Sequel[LadderSetup]:
    if outcome != WON:
        return AnotherTry(N_("Try again"), lambda: afresh(setup), for_a_coin=True)
    if setup.rung == RUNGS[-1]:
        return TheEnd(lambda total: ladder_ending(stage, setup.character(0), total))
    following = climb(random_seed(), setup.opponent, setup.rung + 1, setup.character(0), setup.rule)
    return NextRun(N_("Next rival"), following)


def _show_total(game: ShownRun, match: Ladder) -> None:
    """Until the first shot."""
    if total := game.stakes.carried:
        line = [names.total(total)]
        Caption(game.scene, lambda: () if match.field.shots else line, spoken=False)


def _menu(laptop: LaptopFlow, just_won: bool = False) -> Scene:
    from bubble_pop.scenes.versus.ladder import LadderMenu

    return LadderMenu(laptop.stage, laptop.play, laptop.resume, laptop.stack.push, just_won)


def _go_on(laptop: LaptopFlow, setup: LadderSetup, sequel: Sequel[LadderSetup]) -> Onward:
    from bubble_pop.scenes.versus.ladder import next_climb

    following = next_climb(laptop.stage, setup.opponent)
    return Onward(following, lambda: laptop.play(following))


def _stakes(stage: Stage, setup: LadderSetup) -> Stakes:
    so_far = stage.profile.ladders.value.climb(setup.opponent)
    return Stakes(carried=so_far.score) if so_far.rung == setup.rung else Stakes(out_of_turn=True)


def _buttons(
    laptop: LaptopFlow, game: ShownRun, setup: LadderSetup, sequel: Sequel[LadderSetup]
) -> Rows:
    large = laptop.button_to(sequel, game.stakes.carried + game.run.match.field.score)
    if isinstance(sequel, NextRun):
        following = sequel.setup

        def next_rival() -> None:
            """As the one who was just beaten, if the player has chosen that on the results."""
            chosen = own_character(laptop.stage)
            own = chosen if chosen == setup.character(1) != HERO else setup.character(0)
            laptop.play(recast(following, {0: own}))

        large = Button(large.label, next_rival)
    won = isinstance(sequel, NextRun)
    return [[large], [Button(_("Ladder"), lambda: laptop.stack.show(_menu(laptop, won)))], []]


def _offers(seed: str, usual: str) -> Offers:
    return [(names.setting(one), climb(seed, one, rule=SURVIVAL)) for one in DIFFICULTIES]


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.versus.results import LadderResults

    return LadderResults(stage, run, stakes, onward, others)


MODE = Mode[LadderSetup, Ladder](
    name=LadderSetup.mode,
    hud=VersusHud,
    results=_results,
    opening=_opening,
    sequel=_sequel,
    cards_in_play=new_round,
    computers=computers,
    add_parts=_show_total,
    tips=tips.versus,
    menu=_menu,
    stakes=_stakes,
    results_buttons=_buttons,
    go_on=_go_on,
    offers=_offers,
    offer_look=lambda setup: offer.stars(DIFFICULTIES.index(setup.opponent)),
    usual_offer=DIFFICULTIES.index,
    winner_goes_on=True,
)
