"""A walk through every screen, for the screenshots and the layout tests."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from bubble_pop.bot import best_aim, outcomes
from bubble_pop.bot.pilot import SKILLS, Pilot
from bubble_pop.controls.inputs import KEYS, Press
from bubble_pop.rules import Setup
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.endless import Marathon
from bubble_pop.rules.modes.versus import Duel, Versus
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes import launch
from bubble_pop.scenes.cabinet.session import Continue, GameOver
from bubble_pop.scenes.cabinet.stage import ABANDONED, Cabinet
from bubble_pop.scenes.campaign.editor import Editor
from bubble_pop.scenes.campaign.ending import Ending
from bubble_pop.scenes.campaign.mine import MyLevels
from bubble_pop.scenes.endless import EndlessMenu
from bubble_pop.scenes.game import LINGER
from bubble_pop.scenes.help import Specials
from bubble_pop.scenes.menu import Menu
from bubble_pop.scenes.modes import ModeMenu
from bubble_pop.scenes.play import Play
from bubble_pop.scenes.remap import ControlsMenu
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.scenes.stage import Stage
from bubble_pop.scenes.title import Title
from bubble_pop.scenes.versus import VersusMenu
from bubble_pop.storage import campaign, recording, records
from bubble_pop.storage.cabinet import Score
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.progress import Progress, Standing

SIZES = [(360, 640), (640, 480), (1080, 1920), (1920, 1080), (3840, 2160)]
# After the bot's third shot, one here drops 31 bubbles.
BIG_DROP = Setup("drop 149", "hard", 5)
SHOWCASE = Level(
    "show", "Showcase", ("112233445", "66778x12", "3z2214455", "..4b45*5", "...x.6..."), par=9
)


def wait(stage: Stage, ticks: int = 25) -> None:
    for _ in range(ticks):
        stage.tick()


def pick(stage: Stage, label: str) -> None:
    menu = stage.scene
    assert isinstance(menu, Menu)
    found = (widget for widget in menu.widgets if widget.label.startswith(label))
    min(found, key=lambda widget: widget.label != label).activate()
    wait(stage)


def press(stage: Stage, action: str) -> None:
    for down in (True, False):
        stage.handle(Press(KEYS, action, down))
    wait(stage)


def playing(stage: Stage, setup: Challenge | None = None) -> Play:
    if setup:
        launch.play(stage, setup)
        wait(stage)
    assert isinstance(stage.scene, Play)
    return stage.scene


def fire(play: Play, aim: int) -> None:
    play.aimers[0].turn_to(aim)
    play.react(play.match.send(Command(FIRE, aim)))


def shoot_until(play: Play, done: Callable[[], object], aim: int | None = None) -> None:
    while not (play.match.over or done()):
        fire(play, best_aim(play.match.field) if aim is None else aim)
        while not (play.match.over or play.match.ready()):
            play.stage.tick()


def before_big_drop(stage: Stage) -> Play:
    play = playing(stage, BIG_DROP)
    field = play.match.field
    shoot_until(play, lambda: outcomes(field.board, field.current).dropped.max() >= 30)
    wait(stage, 120)
    return play


def big_drop(stage: Stage) -> Iterator[None]:
    play = playing(stage)
    found = outcomes(play.match.field.board, play.match.field.current)
    fire(play, int(found.aims[found.dropped.argmax()]))
    for _ in range(16):
        wait(stage, 5)
        yield


def screens(stage: Stage) -> Iterator[str]:
    """Leaves the stage on each screen in turn, and gives its name."""
    for part in (_cabinet,) if isinstance(stage, Cabinet) else PARTS:
        yield from part(stage)


def _menus(stage: Stage) -> Iterator[str]:
    stage.go_home()
    wait(stage)
    yield "title"
    for label, name in (("Options", "options"), ("How to play", "help"), ("Replays", "no-replays")):
        pick(stage, label)
        yield name
        stage.pop()
    stage.push(ControlsMenu(stage))
    wait(stage)
    yield "controls"
    pick(stage, "Keyboard")
    yield "remap"
    setup = SetupMenu(stage)
    setup.seed.set("jolly-otter-42")
    stage.push(setup)
    wait(stage)
    yield "setup"


def _classic(stage: Stage) -> Iterator[str]:
    play = playing(stage, Setup("tulip", "normal", 5))
    yield "play-start"
    field = play.match.field
    shoot_until(play, lambda: field.combo >= 2)
    play.aimers[0].turn_to(-560)
    wait(stage, 14)
    yield "play-pop"
    play.pause()
    wait(stage)
    yield "pause"
    pick(stage, "Resume")
    shoot_until(play, lambda: False)
    wait(stage, 55)
    yield "play-cleared"
    wait(stage, LINGER)
    yield "results-cleared"

    play = playing(
        stage, Setup("泡泡 🫧 and a seed that is far too long to be shown whole", "hard", 6)
    )
    for aim in (-600, 600, -300, 300, 500, -500) * 2:
        shots = play.match.field.shots
        if play.match.field.rows_to_spare() > 0:
            shoot_until(play, lambda: play.match.field.shots > shots, aim)  # noqa: B023
    wait(stage, 70)
    yield "play-danger"
    shoot_until(play, lambda: False, 0)
    wait(stage, 30)
    yield "play-lost"
    wait(stage, LINGER)
    yield "results-lost"


def _kept(stage: Stage) -> Iterator[str]:
    for setup in (
        records.daily(recording.today()),
        *(Setup("fern", "easy", n) for n in range(3, 7)),
    ):
        play = playing(stage, setup)
        shoot_until(play, lambda: playing(stage).match.field.shots >= 4)
        play.end()
    wait(stage)
    yield "results-ended"
    shoot_until(playing(stage, Setup("maple")), lambda: playing(stage).match.field.shots >= 4)
    stage.go_home()
    stage.tell("Cannot save just now (No space left on device). You can play on.")
    wait(stage)
    yield "title-notice"
    wait(stage, 300)
    pick(stage, "Records")
    yield "records"
    stage.pop()
    pick(stage, "Replays")
    yield "replays"
    pick(stage, "Classic")
    yield "watch"
    wait(stage, 400)
    yield "watch-menu"


def _campaign(stage: Stage) -> Iterator[str]:
    stage.show(ModeMenu(stage))
    wait(stage)
    yield "modes"
    for number in range(1, 87):
        new = Standing(True, 1 + number * 7 % 3, 0)
        stage.profile.progress.change(str(number), partial(Progress.raised, number=number, new=new))
    pick(stage, "Campaign")
    yield "campaign-map"
    play = playing(stage, SHOWCASE)
    press(stage, "hint")
    wait(stage, 90)
    yield "campaign-hint"
    for name, aim in (("lightning", -250), ("bomb", 0), ("star", 190)):
        play = playing(stage, SHOWCASE)
        shoot_until(play, lambda: playing(stage).match.field.shots, aim)
        wait(stage, 9)
        yield f"campaign-{name}"
    play = playing(stage, campaign.level(1))
    shoot_until(play, lambda: False)
    wait(stage, LINGER + 25)
    yield "campaign-results"
    for name, scene in (("specials", Specials(stage)), ("campaign-ending", Ending(stage))):
        stage.show(scene)
        wait(stage)
        yield name
    stage.profile.workshop.save(None, SHOWCASE)
    stage.show(MyLevels(stage))
    wait(stage)
    yield "my-levels"
    pick(stage, SHOWCASE.name)
    yield "my-level"
    pick(stage, "Edit")
    assert isinstance(stage.scene, Editor)
    stage.scene.sketch.paint(78, 2, mirrored=True)
    press(stage, "left")
    yield "editor"
    pick(stage, "Details")
    yield "editor-details"
    pick(stage, "Clear")
    stage.scene.sketch.paint(4, 2, mirrored=False)
    for label, name in (("Save as", "editor-save-as"), ("Save", "editor-replace")):
        pick(stage, label)
        yield name
        stage.pop()


def autoplay(play: Play, done: Callable[[], object]) -> None:
    """The computer takes the first player's launcher."""
    pilot = Pilot(play.match, 0, SKILLS["expert"])
    while not (play.match.over or done()):
        for command in pilot.tick():
            fire(play, command.aim)
        play.aimers[0].turn_to(pilot.aim)
        play.stage.tick()


def _endless(stage: Stage) -> Iterator[str]:
    stage.show(EndlessMenu(stage))
    wait(stage)
    yield "endless-setup"
    play = playing(stage, Marathon("tulip"))
    autoplay(play, lambda: play.match.field.saved)
    wait(stage, 20)
    yield "endless"
    play.end()
    wait(stage)
    yield "endless-results"


def _versus(stage: Stage) -> Iterator[str]:
    stage.show(VersusMenu(stage))
    wait(stage)
    yield "versus-setup"
    playing(stage, Duel("tulip", "friend"))
    press(stage, "fire")
    yield "versus-join"
    play = playing(stage, Duel("tulip", "easy"))
    match = play.match
    assert isinstance(match, Versus)
    autoplay(play, lambda: match.sides[1].waiting > 4)
    wait(stage, 20)
    yield "versus-attack"
    autoplay(play, lambda: match.resting)
    wait(stage, 50)
    yield "versus-round"
    play.end()
    wait(stage)
    yield "versus-results"


def _cabinet(stage: Stage) -> Iterator[str]:
    assert isinstance(stage, Cabinet)
    stage.configure("coins_a_credit", 2)
    yield "attract-title"
    for name, ticks in (("help", 25), ("demo", 500), ("scores", 25)):
        stage.show(stage.attract.next())
        wait(stage, ticks)
        yield f"attract-{name}"
    for action in ("coin", "coin", "coin", "start"):
        press(stage, action)
    yield "cabinet-modes"
    pick(stage, "Classic")
    yield "cabinet-classic"
    pick(stage, "3 colors")
    play = playing(stage, Setup("tulip", "normal", 3))
    for index, initials in enumerate(("AXO", "POP", "WWW", "ZED")):
        stage.till.enter(*play.match.setup.table, Score(initials, 9990 // (1 + index**3), initials))
    play.pause()
    wait(stage)
    yield "cabinet-pause"
    wait(stage, ABANDONED)
    yield "cabinet-abandoned"
    press(stage, "fire")
    shoot_until(play, lambda: False)
    wait(stage, LINGER + 40)
    yield "cabinet-results"
    pick(stage, "OK")
    for action in ("up", "fire", "down"):
        press(stage, action)
    yield "cabinet-initials"
    for action in ("fire", "fire"):
        press(stage, action)
    yield "cabinet-top-ten"
    play = playing(stage, campaign.level(1))
    stage.push(Continue(stage, GameOver(stage, play)))
    wait(stage)
    yield "cabinet-continue"
    stage.go_home()
    press(stage, "operator")
    yield "operator"
    for label in ("Picture and sound", "Controls", "Input test", "Play counts", "Clear scores"):
        pick(stage, label)
        yield f"operator-{label.split()[0].lower()}"
        stage.pop()


def stages(profile: Profile, size: tuple[int, int], **options: Any) -> Iterator[Stage]:
    """The game as on a laptop, then as a cabinet."""
    for cabinet in (False, True):
        options["fullscreen"] = False
        stage = Cabinet(profile, size, options) if cabinet else Stage(profile, Title, size, options)
        try:
            stage.go_home()
            yield stage
        finally:
            stage.close()


PARTS = (_menus, _classic, _kept, _campaign, _endless, _versus)
