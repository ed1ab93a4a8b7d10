"""The part of the tour that goes through Versus and the ladder."""

import dataclasses
from collections.abc import Iterator

from driver import autoplay, fire, pick, playing, press, to_results, wait

from bubble_pop.flow.cabinet.cabinet import Cabinet
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.language.words import _
from bubble_pop.rules import Board
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.line_up import USUAL, teams
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.setup import HERO, RUNGS, SURVIVAL, VersusSetup
from bubble_pop.rules.modes.versus.survival import STAGE, Survivor
from bubble_pop.storage.ladder_progress import Ascent, Ladders
from bubble_pop.view import names

FOUR = VersusSetup("tulip", "easy", players=4, characters=USUAL, chains=True)

BEATEN = ("dawdle", "skip", "pinch")


def _match(flow: Flow) -> Versus:
    match = playing(flow).match
    assert isinstance(match, Versus)
    return match


def bury(match: Versus, player: int) -> None:
    """In Survival: all of its rows come at once."""
    side = match.sides[player]
    assert isinstance(side, Survivor)
    side.due = -(10**6)


def win(flow: Flow, player: int = 0) -> None:
    """The match, in the fewest shots."""
    play, match, won = playing(flow), _match(flow), None
    while not match.over:
        side, survival = match.sides[player], match.setup.survival
        if match.ready(player) and not play.held and side is not won:
            side.board = Board.from_rows(["2..11...." if survival else "...11...."])
            side.launcher.current, won = 1, side
            fire(play, 0, player)
            for foe in side.foes if survival else ():
                bury(match, foe)
        flow.tick()
    to_results(flow)


def chain_reaction(flow: Flow) -> Iterator[None]:
    play = playing(flow, VersusSetup("tulip", "easy", characters=USUAL[:2], chains=True))
    side = _match(flow).sides[0]
    autoplay(flow, play, lambda: len(side.links) >= 3)
    for _each in range(16):
        yield
        wait(flow, 8)


def versus(flow: Laptop) -> Iterator[str]:
    playing(flow, VersusSetup("tulip", "friend"))
    press(flow, "fire")
    yield "versus-join"
    playing(flow, dataclasses.replace(FOUR, friends=2, teams=teams("last alone", 4)))
    press(flow, "fire")
    yield "versus-join-teams"

    play, match = playing(flow, VersusSetup("tulip", "easy")), _match(flow)
    autoplay(flow, play, lambda: any(n.attack and n.attack.sent > 3 for n in match.on_its_way))
    wait(flow, 30)
    yield "versus-attack"
    win(flow, 1)
    yield "versus-results"

    play = playing(flow, dataclasses.replace(FOUR, players=3, characters=USUAL[:3], chains=False))
    match = _match(flow)
    match.sides[1].descents = 5  # so that its first shot puts it out
    press(flow, "down")
    autoplay(flow, play, lambda: match.sides[1].outcome != "playing")
    wait(flow, 45)
    yield "versus-three"

    play, match = playing(flow, FOUR), _match(flow)
    autoplay(flow, play, lambda: len(match.sides[0].links) >= 3)
    wait(flow, 70)
    yield "versus-four-chain"
    win(flow)
    yield "versus-four-results"
    yield from _other_results(flow)
    yield from _survival(flow)


def _survival(flow: Laptop) -> Iterator[str]:
    duel = VersusSetup("tulip", "hard", characters=USUAL[:2], rule=SURVIVAL)
    play, match = playing(flow, duel), _match(flow)
    autoplay(flow, play, lambda: match.tick > STAGE + 15)
    yield "survival-pressure"

    play, match = playing(flow, dataclasses.replace(FOUR, rule=SURVIVAL)), _match(flow)
    press(flow, "up")
    own = match.sides[0]
    own.board, own.launcher.current = Board.from_rows(["...11...."]), 1
    fire(play, 0)
    wait(flow, 55)
    yield "survival-all-clear"
    bury(match, own.target)
    wait(flow, 85)
    yield "survival-knock-out"


def _other_results(flow: Laptop) -> Iterator[str]:
    play, match = playing(flow, dataclasses.replace(FOUR, teams=teams("pairs", 4))), _match(flow)
    autoplay(flow, play, lambda: match.tick > 400)
    win(flow, 3)
    yield "versus-team-results"

    play = playing(flow, dataclasses.replace(FOUR, players=3, characters=USUAL[:3], chains=False))
    match = _match(flow)
    match.winners += ["blue", "green", None]  # so that a fourth round without a winner draws it
    for side in match.sides:
        side.board, side.launcher.current = Board.from_rows(["...11...."]), 1
        fire(play, 0, side.player)
    to_results(flow)
    yield "versus-draw"

    play, match = playing(flow, VersusSetup("tulip", "easy")), _match(flow)
    autoplay(flow, play, lambda: match.tick > 200)
    play.end()
    wait(flow, 130)
    yield "versus-ended"


def ladder(flow: Laptop) -> Iterator[str]:
    so_far = Ascent(wins=3, score=21_480, losses=1)
    beaten = dict.fromkeys(BEATEN, "")
    ladders = Ladders({"normal": so_far}, {"normal": so_far}, beaten)
    flow.stage.profile.ladders.change("tour", lambda old: ladders)
    flow.stage.choose("difficulty", "normal")
    playing(flow, climb("tulip", "normal", so_far.rung, rule=SURVIVAL))
    yield "ladder-match"
    win(flow)
    yield "ladder-rung"
    pick(flow, _("Play as {name}", name=names.character("prickle")))
    yield "ladder-new-character"
    flow.stage.choose("character", HERO)
    flow.restart(climb("tulip", "normal", RUNGS[-1], rule=SURVIVAL))
    wait(flow, 90)
    yield "ladder-greeting"
    win(flow)
    yield "ladder-results"
    pick(flow, "The end")
    yield "ladder-ending"


def cabinet_ladder(flow: Cabinet) -> Iterator[str]:
    unlocked = Ladders(beaten=dict.fromkeys(BEATEN, ""))  # or nobody is asked who they are
    flow.stage.profile.ladders.change("tour", lambda old: old if old.beaten else unlocked)
    flow.go_home()
    for action in ("coin", "coin", "start"):
        press(flow, action)
    pick(flow, "Versus")
    yield "cabinet-versus"
    flow.credit.choose_mode()
    for label in ("Ladder", "Easy"):
        pick(flow, label)
    yield "cabinet-cast"
    pick(flow, "Skip")
    win(flow)
    yield "cabinet-rung"
