"""Co-op's play screen, for the tour."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from driver import fire, person, setting_up, wait

from bubble_pop.bot.rivals import SKILLS
from bubble_pop.flow import match_scenes
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules import start
from bubble_pop.rules.commands import PASS, Command
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, CoopLevel, Team
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.runner.partner import Partner, warm_up_team
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.storage import coop_levels
from bubble_pop.view.hud.classic import Stakes

# Straight up from each of two launchers hangs an anchor.
ANCHORS = CoopLevel(
    "tour",
    "Two Anchors",
    (
        "1122.........1223",
        "1o.............3",
        "....&4411223&....",
        ".....2o331o.....",
        "......42213......",
    ),
    par=12,
    goal="rescue",
)
# The first bubble dealt to each player is of this one colour.
PAIR = CoopLevel("tour", "One Pair", ("1.......1.......1",), par=4)
AT_THE_MIDDLE = 185


def staged(flow: Laptop, setup: Team) -> MatchScene:
    """With partners that wait to be told what to do. It is not saved."""
    with setting_up():  # as the menus that lead here would have
        list(warm_up_team(setup.players))
    match = start(setup)
    play = match_scenes.played(flow.stage, match, Stakes(), [], flow.go_home, flow.go_home)
    for player in range(setup.people, setup.players):
        play.runner.seats[player] = idle = Person(match, player)
        idle.turn_to(260 - 170 * player)
    flow.stack.show(play)
    wait(flow)
    return play


def until(flow: Laptop, done: Callable[[], object]) -> None:
    for _tick in range(6000):
        if done():
            return
        flow.tick()
    raise AssertionError("it never came")


def shoot(flow: Laptop, play: MatchScene, player: int, aim: int = 0) -> None:
    seat = play.runner.seats[player]
    assert isinstance(seat, Person)
    seat.turn_to(aim)
    seat.fire()
    flow.tick()
    until(flow, lambda: play.match.ready(player) or play.match.over)


def coop_play(flow: Laptop) -> Iterator[str]:
    play = staged(flow, ANCHORS)
    yield "coop-play"
    play.runner.send(Command(PASS, 0, 0))
    wait(flow, 12)
    yield "coop-play-pass"
    wait(flow)
    shoot(flow, play, 0)
    wait(flow, 18)
    yield "coop-play-anchor"
    shoot(flow, play, 1)
    wait(flow, 24)
    yield "coop-play-team-drop"

    play = staged(flow, PAIR)
    shoot(flow, play, 1, -AT_THE_MIDDLE)
    shoot(flow, play, 0, AT_THE_MIDDLE)
    wait(flow, 30)
    yield "coop-play-set-up"

    play = staged(
        flow, replace(ANCHORS, rows=(ANCHORS.rows[0], "12.............3", *ANCHORS.rows[2:]))
    )
    shoot(flow, play, 1)
    fire(play, 0)
    until(flow, lambda: play.match.over)
    wait(flow, 12)
    yield "coop-play-finale"

    play = staged(flow, replace(coop_levels.level(1), players=4))
    person(play).turn_to(180)
    fire(play, -80, 2)
    wait(flow, 10)
    yield "coop-play-four"
    play.runner.end()
    flow.watch(Replay.of(play.match))
    wait(flow)
    yield "coop-play-replay"
    staged(flow, CoopEndlessSetup("tour", players=3))
    wait(flow, 100)
    yield "coop-play-endless"
    play = staged(flow, coop_levels.level(10))
    yield "coop-play-boss"
    play.runner.seats[:] = [Partner(play.match, player, SKILLS["expert"]) for player in range(2)]
    until(flow, lambda: ANCHOR in play.match.field.board.cells and not play.held)
    yield "coop-play-shield"
    staged(flow, replace(ANCHORS, players=4, friends=2))
    yield "coop-play-joining"
    flow.go_home()
