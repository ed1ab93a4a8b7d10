"""The part of the tour that sets up Versus, and looks at the ladder."""

from collections.abc import Iterator

from driver import pick, press, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.storage.ladder_progress import Ascent, Ladders


def before_a_match(flow: Laptop) -> Iterator[str]:
    for name, value in (("players", 4), ("people", 2), ("teams", "pairs")):
        flow.stage.choose(name, value)
    flow.stack.show(flow.mode_menu("versus"))
    wait(flow)
    yield "versus-setup"
    pick(flow, "More…")
    yield "versus-more"


def before_a_climb(flow: Laptop) -> Iterator[str]:
    so_far = Ascent(wins=3, score=21_480, losses=1)
    beaten = dict.fromkeys(("dawdle", "skip", "pinch"), "")
    ladders = Ladders({"normal": so_far}, {"normal": so_far}, beaten)
    flow.stage.profile.ladders.change("tour", lambda old: ladders)
    flow.stage.choose("difficulty", "normal")
    flow.stack.show(flow.mode_menu("ladder"))
    wait(flow)
    yield "ladder"
    for action in ("up", "up", "fire"):
        press(flow, action)
    press(flow, "right")
    yield "ladder-cast"
    flow.stack.pop()
