"""The ways into a run."""

from bubble_pop.rules import start
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes import catalog
from bubble_pop.scenes.stage import Stage
from bubble_pop.view.widgets.basic import Button, Widget


def play(stage: Stage, setup: Challenge) -> None:
    stage.show_play(catalog.modes()[setup.mode].play(stage, stage.profile.begin(start(setup))))


def resume(stage: Stage, name: str) -> None:
    """Back into a saved run, paused."""
    if run := stage.profile.resume(name):
        scene = catalog.modes()[run.match.setup.mode].play(stage, run)
        stage.show_play(scene)
        scene.pause()
    else:
        stage.go_home()


def continue_buttons(stage: Stage, mode: str | None = None) -> list[Widget]:
    """One for this mode's save, or for the latest of any mode; none if there is no save."""
    name = stage.profile.shelf.save(mode)
    return [Button("Continue", lambda: resume(stage, name))] if name else []
