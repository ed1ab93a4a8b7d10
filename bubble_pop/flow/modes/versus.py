"""Versus, which announces each round."""

from functools import partial

from bubble_pop.flow.modes.mode import LaptopFlow, Mode, Offers
from bubble_pop.flow.modes.sequel import AnotherTry, afresh
from bubble_pop.language.words import N_, _
from bubble_pop.rules.events import Event, RoundBegan
from bubble_pop.rules.modes.versus.line_up import recast, teams
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.setup import SURVIVAL, VersusSetup
from bubble_pop.runner.computer import computers
from bubble_pop.scenes.match.title_cards import TitleCard, greeting, round_cards
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage.profile import Run
from bubble_pop.view import names, tips
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.hud.versus.hud import VersusHud
from bubble_pop.view.widgets import offer
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.poster import Look


def new_round(match: Versus, happened: list[Event]) -> list[TitleCard]:
    if not any(isinstance(event, RoundBegan) for event in happened):
        return []
    count = len(match.winners) + 1
    first, *rest = round_cards(count, count == match.most_rounds)
    return [first._replace(skippable=False), *rest]  # fire is still being tapped


def _menu(laptop: LaptopFlow) -> Scene:
    from bubble_pop.scenes.versus.setup import VersusMenu

    return VersusMenu(laptop.stage, laptop.play, laptop.resume, laptop.stack.push)


def _offers(seed: str, difficulty: str) -> Offers:
    fight = partial(VersusSetup, seed, rule=SURVIVAL)
    offers = [(_(name), fight(opponent)) for opponent, name in names.OPPONENTS.items()]
    pair = fight(difficulty, players=4, friends=1, teams=teams("pairs", 4))
    offers += [
        (_("Two against the computer"), pair),
        (_("Four fields, with chains"), fight(difficulty, players=4, chains=True)),
        (_("Race"), VersusSetup(seed, difficulty)),
    ]
    return [(label, recast(duel, {})) for label, duel in offers]


def _offer_look(duel: VersusSetup) -> Look:
    if duel.survival and duel.players == 2 and duel.people == 1:
        return offer.stars(list(names.OPPONENTS).index(duel.opponent))
    faces = [f"face/{duel.character(seat)}" for seat in range(duel.players)]
    return Look("violet" if duel.people > 1 else "blue", offer.ring(faces))


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.versus.results import VersusResults

    return VersusResults(stage, run, stakes, onward, others)


MODE = Mode[VersusSetup, Versus](
    name=VersusSetup.mode,
    hud=VersusHud,
    results=_results,
    opening=lambda setup, date: [greeting(setup), *round_cards(1)],
    sequel=lambda stage, setup, outcome: AnotherTry(N_("Rematch"), lambda: afresh(setup)),
    cards_in_play=new_round,
    computers=computers,
    tips=tips.versus,
    menu=_menu,
    offers=_offers,
    offer_look=_offer_look,
    offers_online=True,
)
