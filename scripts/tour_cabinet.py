"""The tour of a cabinet, from its attract loop to the operator's menu."""

from collections.abc import Iterator

from driver import pick, playing, press, shoot_until, to_results, wait
from tour_coop import cabinet_coop
from tour_online import linked
from tour_versus import cabinet_ladder

from bubble_pop.flow.cabinet.cabinet import ABANDONED, Cabinet
from bubble_pop.rules import Setup
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.cabinet import Score
from bubble_pop.view import names


def cabinet(flow: Cabinet) -> Iterator[str]:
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
