"""WebAssembly's memory, and the textures that are left, after each of several tours."""

from collections.abc import Iterator

import site_tour
from playwright.sync_api import Browser

from bubble_pop.bench import Figure
from site_measure.tabs import new_device, to_title

GOAL, TOURS = 96, 3  # MB
SIZE = 390, 844
# Painting takes none of this memory, so the commands are only counted.
COUNT = """() => {
  globalThis.live = new Set();
  bubblePop.page.canvas.run = (commands) => {
    for (const [kind, number] of JSON.parse(commands)) {
      if (kind === "free") live.delete(number);
      else if (kind !== "paint") live.add(number);
    }
  };
}"""
LET_GO = """
import gc
from bubble_pop.backend.browser.renderer import Renderer
gc.collect()
Renderer(page).present()
"""


def figures(browser: Browser, address: str) -> Iterator[Figure]:
    heaps, left, most = [], [], 0
    with new_device(browser) as device:
        page = to_title(device.new_page(), address)
        page.evaluate(COUNT)
        for _tour in range(TOURS):
            for _screen in site_tour.screens(page, SIZE):
                most = max(most, page.evaluate("live.size"))
            site_tour.run(page, LET_GO)
            heaps.append(site_tour.heap(page))
            left.append(page.evaluate("live.size"))
    for number, heap in enumerate(heaps, 1):
        yield Figure(f"after tour {number}", heap, "MB", most=GOAL)
    yield Figure("growth in the last tour", heaps[-1] - heaps[-2], "MB", most=0)
    yield Figure("most textures alive", most, "")
    for number, count in enumerate(left, 1):
        yield Figure(f"textures left by tour {number}", count, "", most=left[0])
