"""The part of the tour that sets up Versus, and looks at the ladder."""

from collections.abc import Iterator

from driver import pick, press, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.scenes.menu import Menu
from bubble_pop.storage.ladder_progress import Ascent, Ladders
from bubble_pop.view.widgets.characters import PlayAs


def before_a_match(flow: Laptop) -> Iterator[str]:
    flow.stack.show(flow.mode_menu("versus"))
    wait(flow)
    yield "versus-setup"
    for label in ("Empty seat", "Empty seat", "Computer", "Person"):
        pick(flow, label)
    yield "versus-seat"
    for label in ("Skip", "Teams"):
        pick(flow, label)
    yield "versus-setup-teams"
    pick(flow, "More…")
    yield "versus-more"


def before_a_climb(flow: Laptop) -> Iterator[str]:
    flow.stack.show(flow.mode_menu("ladder"))
    wait(flow)
    yield "ladder-foot"
    so_far = Ascent(wins=3, score=21_480, losses=1)
    beaten = dict.fromkeys(("dawdle", "skip", "pinch"), "")
    ladders = Ladders({"normal": so_far}, {"normal": so_far}, beaten)
    flow.stage.profile.ladders.change("tour", lambda old: ladders)
    flow.stage.choose("difficulty", "normal")
    flow.stack.show(flow.mode_menu("ladder"))
    wait(flow)
    yield "ladder"
    menu = flow.stack.scene
    assert isinstance(menu, Menu)
    next(widget for widget in menu.widgets if isinstance(widget, PlayAs)).activate()
    wait(flow)
    press(flow, "right")
    yield "ladder-cast"
    flow.stack.pop()
