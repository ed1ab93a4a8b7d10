"""The tour of every screen, in a browser that has the built site open."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

ROOT = Path(__file__).resolve().parents[1]
# Of the game, it is given only what no browser runs: the cabinet, and a server to play against.
GIVEN = ("scripts/tour*.py", "scripts/driver.py", "scripts/made_up.py", "bubble_pop/**/*.py")
GIVE = """(files) => {
  const { FS } = bubblePop.python;
  for (const [name, text] of Object.entries(files)) {
    const path = `/site/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (!FS.analyzePath(`${path}c`).exists) FS.writeFile(path, text);
  }
  bubblePop.python.globals.set("page", bubblePop.page);
  bubblePop.game.flow.stage.quit();
}"""
BEGIN = """
import pathlib, sys, tempfile
sys.path_importer_cache.clear()
import tour
from bubble_pop.backend.browser import tab
from bubble_pop.page.mirror import Mirror

def stops(size, options):
    backend = tab.backend(page)
    backend.system.in_browser = False  # so that the screens are the desktop's
    backend.system.downloads = pathlib.Path.home
    flows = tour.flows(backend, pathlib.Path(tempfile.mkdtemp()), size, **options)
    flow = next(flows)
    mirror = Mirror(flow, page.mirror)
    for name in tour.screens(flow):
        flow.stack.draw(0)
        mirror.follow(1, True)
        yield name
    flows.close()
"""


def run(page: Page, code: str) -> Any:
    return page.evaluate("(code) => bubblePop.python.runPython(code)", code)


def screens(page: Page, size: tuple[int, int], **options: str) -> Iterator[str]:
    """It ends the page's own game. Each screen is on the canvas when its name is given."""
    files = (file for pattern in GIVEN for file in ROOT.glob(pattern))
    named = {file.relative_to(ROOT).as_posix().removeprefix("scripts/"): file for file in files}
    page.evaluate(GIVE, {name: file.read_text("utf-8") for name, file in named.items()})
    run(page, f"{BEGIN}\nwalk = stops({size}, {options})")
    while name := run(page, "next(walk, '')"):
        page.wait_for_function("!bubblePop.page.canvas.waiting")
        yield name


def heap(page: Page) -> float:
    """WebAssembly's memory in MB. It never shrinks."""
    return float(page.evaluate("bubblePop.python._module.HEAPU8.length")) / 1e6
