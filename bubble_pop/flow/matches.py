"""Putting the match scene together: who sits where, and which parts it has."""

from bubble_pop.bot.pilot import SKILLS
from bubble_pop.flow.modes import MODES
from bubble_pop.rules.commands import HINT, SWAP
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus import Duel
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.person import Person
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.runner import Runner, Source
from bubble_pop.scenes.match.controls import Controls, DeadButtons
from bubble_pop.scenes.match.cups import Cups
from bubble_pop.scenes.match.hint import Hint
from bubble_pop.scenes.match.joining import Joining
from bubble_pop.scenes.match.saving import Saving
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.match.tips import FirstShot, Tips
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage.profile import Run
from bubble_pop.view.widgets.basic import Button, Widget

FILM_WAIT = 36  # ticks, at most, between a film's shots


def shown(stage: Stage, runner: Runner, best: int, on_over: Action) -> MatchScene:
    mode = MODES[runner.match.setup.mode]
    return MatchScene(stage, runner, lambda match: mode.hud(match, best), on_over, mode.track)


def played(
    stage: Stage, match: Match, run: Run | None, best: int, on_pause: Action, on_over: Action
) -> MatchScene:
    """By people. Without a run, nothing is kept."""
    people = [Person(match, player) for player in range(match.setup.people)]
    seats: list[Source] = [*people]
    if isinstance(match.setup, Duel) and len(people) == 1:
        seats.append(Computer(match, 1, SKILLS[match.setup.opponent]))
    scene = shown(stage, Runner(match, seats), best, on_over)
    if run:
        Saving(scene, run)
    if len(people) > 1:
        Joining(scene, people)
    elif SWAP in match.verbs:
        Tips(scene)
        Cups(scene, people[0])
    else:
        FirstShot(scene)
    if HINT in match.verbs:
        Hint(scene, people[0])
    Controls(scene, people, on_pause)
    return scene


def film(stage: Stage, replay: Replay) -> MatchScene:
    """A replay that looks like play, and quits at its end."""
    scene = shown(stage, ReplayRunner(replay, FILM_WAIT), 0, stage.quit)
    DeadButtons(scene)
    return scene


def hint_buttons(scene: MatchScene, label: str, resume: Action) -> list[Widget]:
    def ask() -> None:
        scene.part(Hint).ask()
        resume()

    return [Button(label, ask)] if HINT in scene.match.verbs else []
