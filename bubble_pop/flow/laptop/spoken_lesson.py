"""The spoken lesson, on a small field of its own. It is no `Run`, so it leaves no trace."""

from bubble_pop.flow import match_scenes
from bubble_pop.flow.flow import Flow
from bubble_pop.language.words import N_, _
from bubble_pop.rules import start
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.button_menus import Pause, stacked
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.tile import Go

ROWS = ("111222333", "11.22.33", ".2..3..1.")


def begin(flow: Flow) -> None:
    stage, stack, before = flow.stage, flow.stack, flow.stack.scenes

    def leave() -> None:
        stack.show(*before, backwards=True)

    def paused() -> None:
        buttons = Go(_("Resume"), stack.pop), Button(_("Leave"), leave)
        stack.push(Pause(stage, _("Paused"), lambda: stacked(*buttons)))

    def over() -> None:
        stage.tell(_("The lesson is over."))
        leave()
        stack.guard()

    if not stage.by_ear:
        stage.choose("by_ear", "on")
    match = start(Level(seed="ear", name=_("Spoken lesson"), rows=ROWS, misses=9))
    scene = match_scenes.played(stage, match, Stakes(practice=True), [], paused, over)
    scene.unseen_heading = N_("Spoken lesson")  # or it would pass for one of My levels
    stack.push(scene)
    flow.hearing.start().teach(scene)
