"""The part of the tour that plays alone: a first level, Classic, Endless and the assists."""

from collections.abc import Iterator

from driver import autoplay, fire, person, pick, playing, press, shoot_until, to_results, wait

from bubble_pop.bot import best_aim
from bubble_pop.controls.inputs import KEYS, MOUSE
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules import Setup
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.storage import campaign_levels


def first_minute(flow: Laptop) -> Iterator[str]:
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


def classic(flow: Laptop) -> Iterator[str]:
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


def finale(flow: Laptop) -> Iterator[str]:
    play = playing(flow, campaign_levels.level(3))
    while not play.in_the_spotlight:
        if play.match.ready():
            fire(play, best_aim(play.match.field))
        flow.tick()
    wait(flow, 30)
    yield "finale"
    wait(flow, 32)
    yield "finale-burst"
    flow.go_home()


def endless(flow: Laptop) -> Iterator[str]:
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


def assisted(flow: Laptop) -> Iterator[str]:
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
