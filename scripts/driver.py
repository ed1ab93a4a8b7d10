"""Driving a flow without devices: waiting, picking buttons and taking shots."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bubble_pop.bot import best_aim
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.controls.inputs import KEYS, Press
from bubble_pop.flow.flow import Flow
from bubble_pop.language.words import _
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.setup import AnySetup
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.menu import Menu

after_setting_up: list[Callable[[], None]] = []


@contextmanager
def setting_up() -> Iterator[None]:
    """By means that a player lacks, such as the bot's playing ahead. No frame is timed with it."""
    yield
    for listener in after_setting_up:
        listener()


def wait(flow: Flow, ticks: int = 25) -> None:
    for _each in range(ticks):
        flow.tick()


def to_results(flow: Flow, ticks: int = 130) -> None:
    while flow.stack.scene.is_game:
        flow.tick()
    wait(flow, ticks)


def pick(flow: Flow, label: str) -> None:
    menu = flow.stack.scene
    assert isinstance(menu, Menu)
    found = (
        widget for widget in menu.widgets if (widget.label or widget.name).startswith(_(label))
    )
    min(found, key=lambda widget: widget.label != _(label)).activate()
    wait(flow)


def press(flow: Flow, action: str) -> None:
    for down in (True, False):
        flow.hear(Press(KEYS, action, down))
    wait(flow)


def playing(flow: Flow, setup: AnySetup | None = None) -> MatchScene:
    if setup:
        flow.restart(setup, cards=[])
        wait(flow)
    assert isinstance(flow.stack.scene, MatchScene)
    return flow.stack.scene


def person(play: MatchScene) -> Person:
    seat = play.runner.seats[0]
    assert isinstance(seat, Person)
    return seat


def fire(play: MatchScene, aim: int, player: int = 0) -> None:
    if not player:
        person(play).turn_to(aim)
    play.runner.send(Command(FIRE, aim, player))


def shoot_until(
    flow: Flow, play: MatchScene, done: Callable[[], object], aim: int | None = None
) -> None:
    while not (play.match.over or done()):
        with setting_up():
            chosen = best_aim(play.match.field) if aim is None else aim
        fire(play, chosen)
        while not (play.match.over or play.match.ready()):
            flow.tick()


def autoplay(flow: Flow, play: MatchScene, done: Callable[[], object]) -> None:
    """The computer takes the first player's launcher."""
    own, seats = person(play), play.runner.seats
    seats[0] = Computer(play.match, 0, SKILLS["expert"])
    while not (play.match.over or done()):
        flow.tick()
    own.turn_to(seats[0].shown_aim(0))
    seats[0] = own
