"""The part of the tour that goes through the home's menus and what a player has kept."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from driver import pick, playing, press, setting_up, shoot_until, to_results, wait
from tour_daily import find_par
from tour_review import finish_review

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.language.words import _
from bubble_pop.rules import Setup
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes.menus.your_data import ExportsFound, YourData
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.storage import campaign_levels, records, replay_file
from bubble_pop.storage.transfer import exporting

HELP = {
    "endless": EndlessSetup("any"),
    "versus": VersusSetup("any", chains=True),
    **{level.goal: level for level in map(campaign_levels.level, (121, 122, 123, 130))},
}


def menus(flow: Laptop) -> Iterator[str]:
    flow.go_home()
    wait(flow)
    yield "home"
    for door in ("Solo", "Versus"):
        pick(flow, door)
        yield f"home-{door.lower()}"
        flow.stack.pop()
    press(flow, "back")
    yield "home-quit"
    flow.stack.pop()
    for label in ("Records", "Replays"):
        pick(flow, label)
    yield "no-replays"
    flow.go_home()
    pick(flow, "Options")
    yield "options"
    for label, name in {"Assists": "assists", "How to play": "help"}.items():
        pick(flow, label)
        yield name
        if name == "assists":
            pick(flow, "Play by ear")
            yield "by-ear"
            flow.stack.pop()
        flow.stack.pop()
    for name, other in HELP.items():
        flow.help(other)
        wait(flow)
        yield f"help-{name}"
        flow.stack.pop()
    flow.remapping.open()
    wait(flow)
    yield "controls"
    pick(flow, _("Keyboard, player {number}", number=1))
    yield "remap"
    setup = flow.mode_menu("classic")
    assert isinstance(setup, SetupMenu)
    setup.seed.set("jolly-otter-42")
    flow.stack.push(setup)
    wait(flow)
    yield "setup"


def kept(flow: Laptop) -> Iterator[str]:
    find_par(flow)
    for setup in (
        records.daily(replay_file.today()),
        *(Setup("fern", "easy", n) for n in range(3, 7)),
    ):
        play = playing(flow, setup)
        shoot_until(flow, play, lambda: playing(flow).match.field.shots >= 4)
        play.end()
    to_results(flow)
    yield "results-ended"
    pick(flow, "More…")
    yield "results-more"
    flow.stack.pop()
    shoot_until(flow, playing(flow, Setup("maple")), lambda: playing(flow).match.field.shots >= 4)
    flow.go_home()
    cause = "No space left on device"
    flow.stage.tell(_("Cannot save just now ({cause}). You can play on.", cause=cause))
    wait(flow)
    yield "home-notice"
    wait(flow, 300)
    pick(flow, "Records")
    yield "records"
    flow.go_home()
    for label in ("Solo", "Daily"):
        pick(flow, label)
    yield "daily"
    flow.go_home()
    for label in ("Records", "Replays"):
        pick(flow, label)
    yield "replays"
    pick(flow, "Classic")
    finish_review(flow)
    yield "watch"
    wait(flow, 400)
    yield "watch-menu"


def your_data(flow: Laptop) -> Iterator[str]:
    """It downloads nothing, and looks at nobody's downloads."""
    stage, stack = flow.stage, flow.stack
    flow.go_home()
    for label in ("Options", "Your data"):
        pick(flow, label)
    yield "your-data"
    found = [Path("Otter 2026-12-25"), Path("Panda")]
    for name, scene in (
        ("your-data-in-a-browser", YourData(stage, True, *[stack.pop] * 3)),
        ("import-none-found", ExportsFound(stage, [], flow.open_file)),
        ("import-found", ExportsFound(stage, found, flow.open_file)),
    ):
        stack.replace(scene)
        wait(flow)
        yield name
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "phone.zip")
        with setting_up():
            file.write_bytes(exporting.export(stage.profile).data)
        flow.open_file(file)
    wait(flow)
    yield "import"
    pick(flow, "Import")
    wait(flow, 300)
