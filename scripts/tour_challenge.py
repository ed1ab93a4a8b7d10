"""The part of the tour that sends a challenge, opens it and plays it."""

from collections.abc import Iterator

from driver import pick, playing, shoot_until, to_results, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules import Setup, start
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import challenge_codes, links

SITE = "https://example.org/bubbles/"
AIMS = (314, -313, 210, -150, 40, 420)


def challenge(flow: Laptop) -> Iterator[str]:
    theirs = start(Setup("tulip"))
    for aim in AIMS:
        theirs.shoot(aim)
    flow.go_home()
    flow.open_code(links.link(SITE, links.CHALLENGE, challenge_codes.to_code(Replay.of(theirs))))
    wait(flow)
    yield "challenge-offer"
    pick(flow, "Play")
    play = playing(flow)
    shoot_until(flow, play, lambda: play.match.field.shots >= 3)
    yield "challenge-ghost"
    play.runner.end()
    to_results(flow, 25)
    yield "challenge-results"
    pick(flow, "Send back")
    yield "challenge-share"
