"""The part of the tour round co-op's menus and results. The computer plays out of sight."""

from collections.abc import Iterator
from dataclasses import replace

from driver import pick, playing, press, setting_up, to_results, wait

from bubble_pop.bot.rivals import SKILLS
from bubble_pop.controls.inputs import Device, Press
from bubble_pop.flow.cabinet.cabinet import Cabinet
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.modes.sequel import TheEnd
from bubble_pop.rules import start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.coop.crew import seated, usual_crew
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, Team
from bubble_pop.runner.autoplay import autoplay
from bubble_pop.storage import coop_levels
from bubble_pop.storage.campaign_progress import Standing
from bubble_pop.storage.coop_progress import Progress
from bubble_pop.view import names

SO_FAR = {number: Standing(True, 1 + number % 3) for number in range(1, 12)}


@setting_up()
def _played(setup: Team, shots: int) -> Match:
    """Played well to its end, or else ended by hand after so many shots each."""
    match = start(setup)
    for shot in range(shots * match.players):
        match.send(Command(FIRE, 130 * (shot % 7 - 3), shot % match.players))
        match.settle()
    if shots:
        match.end()
    else:
        autoplay(match, SKILLS["expert"], [])
    return match


def _results(flow: Laptop | Cabinet, setup: Team, shots: int = 0) -> None:
    run = flow.stage.profile.begin(_played(setup, shots))
    flow.show_run(run)
    run.save()
    playing(flow).end()
    to_results(flow)


def coop(flow: Laptop) -> Iterator[str]:
    kept = flow.stage.profile.coop
    flow.stack.show(flow.mode_menu("coop"))
    wait(flow)
    yield "coop-levels-new"
    _results(flow, kept.value.level(1))
    yield "coop-results"
    pick(flow, "Players")
    for label in ("Add a player", "Add a player", "Computer", "Person"):
        pick(flow, label)
    yield "coop-launcher"
    pick(flow, "Dawdle")
    yield "coop-card-for-four"
    _results(flow, kept.value.level(2))
    yield "coop-results-of-four"
    kept.change("tour", lambda old: replace(old, levels=SO_FAR | old.levels))
    _results(flow, kept.value.level(7), shots=2)
    yield "coop-results-ended"
    pick(flow, "Levels")
    pick(flow, "Previous chapter")
    yield "coop-levels"
    kept.change("tour", lambda old: Progress(old.levels))
    pick(flow, names.details(coop_levels.level(10))[0])
    yield "coop-card-boss"
    _results(flow, seated(CoopEndlessSetup("tulip"), usual_crew(3)), shots=3)
    yield "coop-endless-results"
    pick(flow, "Players")
    yield "coop-endless-card"
    flow.help(kept.value.level(1))
    wait(flow)
    yield "coop-help"
    pick(flow, "Specials")
    yield "coop-specials"
    end = MODES["coop"].sequel(flow.stage, kept.value.level(coop_levels.NUMBERS[-1]), CLEARED)
    assert isinstance(end, TheEnd)
    flow.stack.show(end.make_screen(0))
    wait(flow)
    yield "coop-ending"
    flow.go_home()
    for label in ("Records", "Co-op"):
        pick(flow, label)
    yield "coop-records"


def cabinet_coop(flow: Cabinet) -> Iterator[str]:
    flow.go_home()
    for action in ("coin", "coin"):
        press(flow, action)
    for down in (True, False):
        flow.hear(Press(Device("keys", 1), "start", down))
    wait(flow)
    yield "cabinet-for-two"
    pick(flow, "Co-op")
    yield "cabinet-coop-chapters"
    _results(flow, seated(coop_levels.level(1), usual_crew(people=2)))
    yield "cabinet-coop-results"
