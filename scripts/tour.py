"""A walk through every screen, for the screenshots and the layout tests."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from driver import (
    autoplay,
    fire,
    person,
    pick,
    playing,
    press,
    setting_up,
    shoot_until,
    to_results,
    wait,
)
from tour_campaign import goals, journey, making, specials
from tour_challenge import challenge
from tour_coop import cabinet_coop, coop
from tour_coop_play import coop_play
from tour_daily import daily, find_par
from tour_expedition import expedition
from tour_expedition_play import fights
from tour_online import linked, online
from tour_play import finale
from tour_puzzles import puzzles
from tour_records import bests
from tour_results import results
from tour_review import finish_review, review
from tour_seats import before_a_climb, before_a_match
from tour_sounds import sounds
from tour_versus import cabinet_ladder, ladder, versus
from tour_wide_editor import making_for_coop

from bubble_pop.backend.interface import Backend
from bubble_pop.bot import outcomes
from bubble_pop.controls.inputs import KEYS, MOUSE
from bubble_pop.flow.cabinet.cabinet import ABANDONED, Cabinet
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.language.words import _
from bubble_pop.rules import Setup
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.menus.your_data import ExportsFound, YourData
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.scenes.shared_services import Launch
from bubble_pop.scenes.slide import Slide
from bubble_pop.storage import campaign_levels, records, replay_file
from bubble_pop.storage.cabinet import Score
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.transfer import exporting
from bubble_pop.view import names

SIZES = [(360, 640), (640, 480), (1080, 1920), (1920, 1080), (3840, 2160)]
# After the bot's third shot, one here drops 31 bubbles.
BIG_DROP = Setup("drop 149", "hard", 5)
HELP = {
    "endless": EndlessSetup("any"),
    "versus": VersusSetup("any", chains=True),
    **{level.goal: level for level in map(campaign_levels.level, (121, 122, 123, 130))},
}


def before_big_drop(flow: Flow) -> MatchScene:
    play = playing(flow, BIG_DROP)
    field = play.match.field
    shoot_until(
        flow, play, lambda: outcomes(field.board, field.launcher.current).dropped.max() >= 30
    )
    wait(flow, 120)
    return play


def big_drop(flow: Flow) -> Iterator[None]:
    play = playing(flow)
    found = outcomes(play.match.field.board, play.match.field.launcher.current)
    fire(play, int(found.aims[found.dropped.argmax()]))
    for _each in range(16):
        wait(flow, 5)
        yield


def ending(flow: Flow, won: bool) -> Iterator[None]:
    """From the last shot of a level into its results."""
    play = playing(flow, campaign_levels.level(2 if won else 45))
    shoot_until(flow, play, lambda: False, None if won else 0)
    for _each in range(16):
        wait(flow, 16 if won else 12)
        yield


def screens(flow: Flow) -> Iterator[str]:
    """Stops on each screen in turn, and gives its name."""
    if isinstance(flow, Cabinet):
        yield from _cabinet(flow)
    if isinstance(flow, Laptop):
        for part in PARTS:
            yield from part(flow)


def _menus(flow: Laptop) -> Iterator[str]:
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


def _first_minute(flow: Laptop) -> Iterator[str]:
    flow.restart(campaign_levels.level(1))
    wait(flow, 40)
    yield "card-chapter"
    wait(flow, 110)
    yield "card-ready"
    wait(flow, 260)
    yield "lesson-aim"
    for lesson in ("aim", "fire", "match"):
        flow.learn(lesson)
    playing(flow, campaign_levels.level(2))
    yield "lesson-drop"
    press(flow, "hint")
    yield "hint-warning"
    flow.stage.devices.last = MOUSE
    playing(flow, campaign_levels.level(41))
    yield "play-by-mouse"
    flow.stage.devices.last = KEYS


def _classic(flow: Laptop) -> Iterator[str]:
    play = playing(flow, Setup("tulip", "normal", 5))
    yield "play-start"
    field = play.match.field
    shoot_until(flow, play, lambda: field.combo >= 2)
    person(play).turn_to(-560)
    wait(flow, 14)
    yield "play-pop"
    play.interrupt()
    wait(flow)
    yield "pause"
    pick(flow, "Resume")
    shoot_until(flow, play, lambda: False)
    wait(flow, 55)
    yield "play-cleared"
    to_results(flow)
    yield "results-cleared"

    play = playing(
        flow, Setup("泡泡 🫧 and a seed that is far too long to be shown whole", "hard", 6)
    )
    for aim in (-600, 600, -300, 300, 500, -500) * 2:
        shots = play.match.field.shots
        if play.match.field.rows_to_spare() > 0:
            shoot_until(flow, play, lambda: play.match.field.shots > shots, aim)  # noqa: B023
    wait(flow, 70)
    yield "play-danger"
    shoot_until(flow, play, lambda: False, 0)
    wait(flow, 30)
    yield "play-lost"
    to_results(flow)
    yield "results-lost"


def _kept(flow: Laptop) -> Iterator[str]:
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


def _your_data(flow: Laptop) -> Iterator[str]:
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


def _endless(flow: Laptop) -> Iterator[str]:
    flow.stack.show(flow.mode_menu("endless"))
    wait(flow)
    yield "endless-setup"
    play = playing(flow, EndlessSetup("tulip"))
    autoplay(flow, play, lambda: play.match.field.launcher.saved)
    wait(flow, 20)
    yield "endless"
    play.end()
    to_results(flow)
    yield "endless-results"


def _assisted(flow: Laptop) -> Iterator[str]:
    stage, before = flow.stage, dict(flow.stage.overrides)
    stage.overrides |= {"relaxed": True, "high_contrast": True, "one_switch": "slow"}
    stage.apply_options()
    play = playing(flow, campaign_levels.level(8))
    shoot_until(flow, play, lambda: play.match.field.shots >= 2)
    wait(flow, 90)
    yield "assisted-level"
    play.interrupt()
    wait(flow)
    yield "assisted-pause"
    play = playing(flow, Setup("tulip", "hard", 6))
    shoot_until(flow, play, lambda: play.match.stuck, 0)
    wait(flow)
    yield "assisted-dead-end"
    play.end()
    to_results(flow, 90)
    yield "assisted-results"
    flow.stack.show(flow.mode_menu("campaign"))
    wait(flow)
    yield "assisted-map"
    stage.overrides = before
    stage.apply_options()


def _cabinet(flow: Cabinet) -> Iterator[str]:
    flow.machine.configure("coins_a_credit", 2)
    yield "attract-title"
    for name, ticks in (("help", 25), ("demo", 500), ("scores", 25)):
        flow.attract.next()
        wait(flow, ticks)
        yield f"attract-{name}"
    for action in ("coin", "coin", "coin", "start"):
        press(flow, action)
    yield "cabinet-modes"
    pick(flow, "Classic")
    yield "cabinet-classic"
    pick(flow, names.colors(3))
    play = playing(flow, Setup("tulip", "normal", 3))
    for index, initials in enumerate(("AXO", "POP", "WWW", "ZED")):
        flow.machine.credits.enter(
            *play.match.setup.table, Score(initials, 9990 // (1 + index**3), initials)
        )
    play.interrupt()
    wait(flow)
    yield "cabinet-pause"
    wait(flow, ABANDONED)
    yield "cabinet-abandoned"
    press(flow, "fire")
    shoot_until(flow, play, lambda: False)
    to_results(flow)
    yield "cabinet-results"
    pick(flow, "Next field")
    yield "cabinet-next-field"
    wait(flow, 60)
    yield "cabinet-total"
    playing(flow).end()
    wait(flow, 90)
    pick(flow, "OK")
    wait(flow, 60)
    for action in ("up", "fire", "down"):
        press(flow, action)
    yield "cabinet-initials"
    for action in ("fire", "fire"):
        press(flow, action)
    yield "cabinet-top-ten"
    playing(flow, campaign_levels.level(1)).runner.send(Command(FIRE, 700))
    playing(flow).match.field.descents = 11  # so that the shot loses
    to_results(flow)
    pick(flow, "OK")
    yield "cabinet-continue"
    yield from cabinet_ladder(flow)
    yield from cabinet_coop(flow)
    yield from linked(flow)
    flow.go_home()
    press(flow, "operator")
    yield "operator"
    for label in (
        "Picture and sound",
        "Controls",
        "Input test",
        "Play counts",
        "Clear scores",
        "Assists",
    ):
        pick(flow, label)
        yield f"operator-{label.split()[0].lower()}"
        flow.stack.pop()


def flows(backend: Backend, data: Path, size: tuple[int, int], **options: Any) -> Iterator[Flow]:
    """The game as on a laptop, then as a cabinet."""
    random.seed(1)  # for the same pictures each time
    Slide.longest_wait = 0  # likewise, since its ticks take no time
    profile = Profile(backend.disk, data)
    for kind in (Laptop, Cabinet):
        flow = kind(backend, profile, Launch(size, options | {"fullscreen": False}))
        try:
            flow.go_home()
            yield flow
        finally:
            flow.close()


PARTS = (
    _menus,
    _first_minute,
    _classic,
    _kept,
    journey,
    specials,
    finale,
    goals,
    making,
    making_for_coop,
    _your_data,
    _endless,
    coop_play,
    _assisted,
    sounds,
    results,
    challenge,
    daily,
    review,
    before_a_match,
    versus,
    before_a_climb,
    ladder,
    online,
    coop,
    puzzles,
    expedition,
    fights,
    bests,
)
