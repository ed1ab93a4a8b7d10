"""Putting the match scene together: who sits where, and which parts it has."""

from collections.abc import Sequence
from functools import partial

from bubble_pop import lazy
from bubble_pop.flow.modes import MODES
from bubble_pop.language.words import N_, _
from bubble_pop.rules.commands import HINT, LOAD, PASS, SWAP, TARGET, UNDO
from bubble_pop.rules.match import Match
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.person import Person
from bubble_pop.runner.runner import Runner
from bubble_pop.scenes.match.assisting import Assisting
from bubble_pop.scenes.match.controls import Controls
from bubble_pop.scenes.match.finale import Finale
from bubble_pop.scenes.match.launcher_taps import LauncherTaps
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.match.title_cards import TitleCard, TitleCards
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.widgets.basic import Button, Widget

with lazy.imports():
    from bubble_pop.runner.recorded import ReplayRunner
    from bubble_pop.scenes.match import hint
    from bubble_pop.scenes.match.goal_alerts import Alerts
    from bubble_pop.scenes.match.joining import Joining

MOVES = {SWAP: N_("Swap"), LOAD: N_("Load"), TARGET: N_("Next target"), UNDO: N_("Undo")}
MOVES[PASS] = N_("Pass")
FILM_WAIT = 36  # ticks, at most, between a film's shots


def shown(
    stage: Stage,
    runner: Runner,
    stakes: Stakes,
    on_over: Action,
    seating: Seating | None = None,
    opens: bool = False,
) -> MatchScene:
    """If it `opens` with a ceremony, any boss makes its entrance."""
    setup = runner.match.setup
    mode, seated = MODES[setup.mode], seating or Seating(range(setup.people))
    scene = MatchScene(stage, runner, lambda match: mode.hud(match, stakes, seated), on_over)
    mode.add_show(scene, opens)
    return scene


def played(
    stage: Stage,
    match: Match,
    stakes: Stakes,
    cards: Sequence[TitleCard],
    on_pause: Action,
    on_over: Action,
) -> MatchScene:
    """By people. Saving and lessons can be added to it."""
    mode = MODES[match.setup.mode]
    people = [Person(match, player) for player in range(match.setup.people)]
    runner = Runner(match, [*people, *mode.computers(match)])
    scene = shown(stage, runner, stakes, on_over, opens=bool(cards))
    stage.last_played = match.setup
    TitleCards(scene, cards, partial(mode.cards_in_play, match))
    if len(people) > 1:
        Joining(scene, people)
    Assisting(scene, people[0])
    for person in people:
        LauncherTaps(scene, person)
    if HINT in match.verbs and not stakes.practice:  # which has a hint of its own
        hint.Hint(scene, people[0])
    if mode.has_goals:
        Alerts(scene)
    if match.clearable and mode.has_finale:
        Finale(scene)
    Controls(scene, people, on_pause)
    return scene


def film(stage: Stage, replay: Replay, skipped: int = 0) -> MatchScene:
    """A replay that looks like play, from after so many moves. It quits at its end."""
    runner = ReplayRunner(replay, FILM_WAIT)
    if skipped:
        runner.seek(skipped)
    return shown(stage, runner, Stakes(), stage.quit)


def move_buttons(scene: MatchScene, resume: Action) -> list[Widget]:
    """For the moves that have no control of their own: a relaxed undo, and all with one switch."""
    person = scene.part(Controls).aimers[0].person

    def ask(verb: str) -> None:
        person.ask(verb)
        resume()

    verbs = MOVES if scene.stage.options.has_switch else [UNDO] if scene.match.relaxed else []
    return [Button(_(MOVES[verb]), partial(ask, verb)) for verb in verbs if person.may(verb)]


def hint_buttons(scene: MatchScene, label: str, resume: Action) -> list[Widget]:
    def ask() -> None:
        scene.part(hint.Hint).ask()
        resume()

    return [Button(label, ask)] if HINT in scene.match.verbs else []
