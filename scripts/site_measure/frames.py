"""Python's time for a frame. Nothing is painted, here or on the desktop."""

import gc
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import chromium
import numpy as np
import site_tour
from playwright.sync_api import Browser

from bubble_pop.app import TICK
from bubble_pop.backend.pygame import desktop
from bubble_pop.backend.pygame.renderer import Renderer
from bubble_pop.bench import Figure
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.scenes.shared_services import Launch
from bubble_pop.storage.profile import Profile
from site_measure import frame_costs
from site_measure.tabs import new_device, to_title

WIDTH, HEIGHT = 1280, 720
GOAL, SLOWER = 2, 4  # times the desktop's; and a phone's CPU
# The page's loop idles, and this one takes its place. The draws still cross as a string.
PLAY = """async (match) => {
  const { python, game, page } = bubblePop;
  page.canvas.run = () => {};
  python.globals.set("game", game);
  python.runPython("frame, game.frame = game.frame, lambda seconds: 0");
  const costs = [];
  for (const cost of python.runPython(match)) {
    costs.push(cost);
    await new Promise(requestAnimationFrame);
  }
  return costs;
}"""


def _in_the_page(browser: Browser, address: str, match: str, slower: int, **looks: Any) -> Any:
    with new_device(browser, **looks) as device:
        page = to_title(device.new_page(), address)
        site_tour.run(page, Path(frame_costs.__file__).read_text("utf-8"))
        device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})
        return page.evaluate(PLAY, match)


def _on_the_desktop() -> list[float]:
    """Paced, because a tight loop flatters by two or three."""
    backend, costs = desktop.backend(), []
    unpainted = patch.multiple(Renderer, paint=lambda *_all: None, present=lambda _self: None)
    with tempfile.TemporaryDirectory() as data, unpainted:
        gc.freeze()  # as the game does
        flow = Laptop(backend, Profile(backend.disk, Path(data)), Launch((WIDTH, HEIGHT)))
        flow.go_home()
        for cost in frame_costs.four(flow):
            costs.append(cost)
            time.sleep(max(0, TICK - cost / 1000))
        flow.close()
    return costs


def figures(browser: Browser, address: str) -> Iterator[Figure]:
    viewport = {"width": WIDTH, "height": HEIGHT}
    four = _in_the_page(browser, address, "four(game.flow)", 1, viewport=viewport)
    floor = _on_the_desktop()
    alone = _in_the_page(browser, address, "alone(game.flow, frame)", SLOWER, **chromium.PHONE)
    for rank in (50, 99):
        own, usual = (float(np.percentile(costs, rank)) for costs in (four, floor))
        yield Figure(f"four with chains, p{rank}", own, "ms", usual, GOAL)
    for rank in (50, 99):
        own = float(np.percentile(alone, rank))
        yield Figure(f"one at a quarter of the CPU, p{rank}", own, "ms", most=1000 * TICK)
