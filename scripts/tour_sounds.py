"""The tour's pages of sounds."""

from collections.abc import Iterator

from driver import pick

from bubble_pop.flow.laptop.laptop import Laptop


def sounds(flow: Laptop) -> Iterator[str]:
    flow.go_home()
    for label in ("Options", "Assists", "Play by ear", "Sounds"):
        pick(flow, label)
    for page in ("colors", "specials", "aiming", "events"):
        yield f"sounds-{page}"
        pick(flow, "Next page")
