"""The tour's pages of sounds."""

from collections.abc import Iterator

from driver import pick, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.scenes.menus.sound_cues import SoundCues


def sounds(flow: Laptop) -> Iterator[str]:
    flow.go_home()
    flow.stack.push(SoundCues(flow.stage))
    wait(flow)
    for page in ("colors", "specials", "aiming", "events"):
        yield f"sounds-{page}"
        pick(flow, "Next page")
