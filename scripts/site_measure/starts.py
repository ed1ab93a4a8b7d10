"""Time to the title, beside two pages that only start Python and import numpy."""

import json
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import chromium
from playwright.sync_api import Browser, BrowserContext
from site_build import packages, python

from bubble_pop.bench import Figure
from site_measure.tabs import PATIENCE

ROUNDS, GOAL = 5, 1.5
STOCK = "stock-000000000000"  # named so that it is cached as the site's own folders are
# The site's own runtime, with the standard library and the wheel as they are published.
BARE = """<!doctype html><link rel="icon" href="data:,"><div id="cover"></div>
<script type="module">
  import { loadPyodide } from "./%(runtime)s/pyodide.js";
  import createPyodideModule from "./%(runtime)s/asm.js";
  const wheel = fetch("%(stock)s/numpy.zip").then((response) => response.arrayBuffer());
  const python = await loadPyodide({
    indexURL: new URL("%(runtime)s/", location.href).href,
    stdLibURL: new URL("%(stock)s/python_stdlib.zip", location.href).href,
    lockFileContents: %(lock)s,
    createPyodideModule,
  });
  python.unpackArchive(await wheel, "zip");
  python.runPython("import numpy");
  document.getElementById("cover").hidden = true;
</script>"""
# In place of main.js, in the site's own page.
COMPILED = """<script type="module">
  import { startPython } from "./%s/python.js";
  (await startPython()).runPython("import numpy");
  byId("cover").hidden = true;
</script>"""
WATCH = """new MutationObserver(() => {
  if (document.getElementById("cover")?.hidden) globalThis.startedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["hidden"] })"""
PAGES = ("index", "bare", "compiled")


def _add_floors(site: Path) -> None:
    (code,), (runtime,) = site.glob("code-*"), site.glob("python-*")
    (wheel,) = (wheel for wheel in packages.wheels() if wheel.name.startswith("numpy"))
    (site / STOCK).mkdir()
    shutil.copy(wheel, site / STOCK / "numpy.zip")
    shutil.copy(packages.PYODIDE / "python_stdlib.zip", site / STOCK)
    gaps = {"runtime": runtime.name, "stock": STOCK, "lock": json.dumps(python.lock())}
    (site / "bare.html").write_text(BARE % gaps, "utf-8")
    page = (site / "index.html").read_text("utf-8")
    page = re.sub(r'<script type="module" src=.*</script>', COMPILED % code.name, page)
    (site / "compiled.html").write_text(page, "utf-8")


def _seconds(device: BrowserContext, address: str) -> float:
    with device.new_page() as page:
        page.add_init_script(WATCH)
        page.goto(address)
        return float(page.wait_for_function("self.startedAt", polling=200).json_value()) / 1000


def _two_visits(browser: Browser, address: str) -> tuple[float, float]:
    """On a profile of its own, since a private window keeps no compiled code."""
    how: dict[str, Any] = {"executable_path": chromium.program(), "args": chromium.FLAGS}
    launch = browser.browser_type.launch_persistent_context
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        launch(profile, service_workers="block", **how, **chromium.PHONE) as phone,
    ):
        phone.set_default_timeout(PATIENCE)
        return _seconds(phone, address), _seconds(phone, address)


def figures(browser: Browser, _address: str) -> Iterator[Figure]:
    """All three come from one server, in turns, so that a busy spell slows them alike."""
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        _add_floors(site := shutil.copytree(chromium.SITE, Path(folder, "site")))
        with chromium.serving(site) as address:
            for name in PAGES * ROUNDS:
                times[name].append(_two_visits(browser, f"{address}{name}.html"))
    for at, visit in enumerate(("cold", "cached")):
        own, bare, compiled = (median(pair[at] for pair in times[name]) for name in PAGES)
        yield Figure(f"{visit}, beside a bare Pyodide", own, "s", bare, GOAL)
        yield Figure(f"{visit}, beside our compiled one", own, "s", compiled)
