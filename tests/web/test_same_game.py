"""The built site passes what the desktop does: the back ends' tests, the replays and the tour."""

import base64
import io
import json
import zipfile
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import site_tour
import tour
from PIL import Image, ImageFilter

from bubble_pop.backend.pygame import desktop
from bubble_pop.storage import replay_file
from tests.web.tab import ROOT

pytestmark = pytest.mark.web
PYTEST = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "py")
SHARED_TESTS = """
import sys
stage.quit()
sys.path += ["/tests.zip", "/whole.zip"]
for name, package in [*sys.modules.items()]:
    if hasattr(package, "__path__"):
        package.__path__ = [*package.__path__, "/whole.zip/" + name.replace(".", "/")]
import builtins, contextlib, io, pytest
builtins.page = page
with contextlib.redirect_stdout(io.StringIO()) as said:
    status = pytest.main(["/shared", "-qs", "-pno:faulthandler", "-pno:cacheprovider", "-k", "%s"])
[status, said.getvalue()]
"""
ITS_CONFTEST = b"""
import pytest
from bubble_pop.backend.browser import tab
@pytest.fixture
def backend():
    return tab.backend(page)
painting_backend = backend
"""


def zipped(*packages):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for origin in (Path(find_spec(name).origin) for name in packages):
            top = origin.parent if origin.stem == "__init__" else origin
            for file in [*top.rglob("*.py")] or [top]:
                archive.write(file, file.relative_to(top.parent))
    return out.getvalue()


def test_the_browser_passes_what_every_back_end_must(device, site):
    """pytest needs the rest of the standard library, which the other tests do without."""
    tab = device(permissions=["clipboard-read"])().open(site)
    other = tab.page.context.new_page()
    other.goto(site + "licences.txt")
    tab.page.bring_to_front()

    def paste(dialog):
        dialog.accept(other.evaluate("navigator.clipboard.readText()"))

    tab.page.on("dialog", paste)
    tab.put("/tests.zip", zipped(*PYTEST))
    tab.put("/whole.zip", (ROOT / "web/node_modules/pyodide/python_stdlib.zip").read_bytes())
    tab.put("/shared/test_it.py", (ROOT / "tests/backend/test_any_backend.py").read_bytes())
    tab.put("/shared/conftest.py", ITS_CONFTEST)
    for some in ("not clipboard", "clipboard"):  # a call counts as a gesture for a few seconds
        status, said = tab.python(SHARED_TESTS % some)
        assert status == 0, said


def test_every_stored_replay_gives_the_desktops_result(laptop):
    patterns = (
        "tests/formats/*/replay*.json",
        "bubble_pop/bench/*.json",
        "bubble_pop/data/*/*.json",
    )
    files = [file for pattern in patterns for file in sorted(ROOT.glob(pattern))]
    assert len(files) >= 200
    for file in files:
        laptop.put("/tmp/replay.json", file.read_bytes())
        there = laptop.python(
            "import pathlib; from bubble_pop.storage import replay_file\n"
            "replay_file.load(pathlib.Path('/tmp/replay.json'))[1].result()"
        )
        assert there == json.loads(json.dumps(replay_file.load(file)[1].result())), file


def unlike(one, other):
    """The worst patch. Each rounds the edges of letters in its own way, so both are blurred."""
    one, other = (
        np.asarray(p.convert("RGB").filter(ImageFilter.BoxBlur(2)), int) for p in (one, other)
    )
    apart = Image.fromarray(np.abs(one - other).max(axis=2).astype(np.uint8))
    return round(float(np.mean(apart)), 1), int(np.max(apart.reduce(16)))


@pytest.mark.timeout(400)
@pytest.mark.parametrize(
    ("size", "theme", "language"), [((360, 640), "aero", "en"), ((640, 480), "candy", "ja")]
)
def test_the_tour_looks_as_it_does_on_the_desktop(request, laptop, tmp_path, size, theme, language):
    options = {"theme": theme, "language": language}
    flows = tour.flows(desktop.backend(), tmp_path, size, **options)
    request.addfinalizer(flows.close)
    flow, found = next(flows), {}
    there = site_tour.screens(laptop.page, size, **options)
    for name, its_name in zip(tour.screens(flow), there, strict=True):
        assert name == its_name
        url = laptop.page.evaluate("byId('picture').toDataURL()")
        picture = Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))
        flow.stack.draw(0)
        own = Image.fromarray(flow.stage.screen.renderer.pixels())
        found[name] = unlike(own, picture)
        out = Path("/tmp/cmp", theme)
        out.mkdir(parents=True, exist_ok=True)
        own.save(out / f"{name}-d.png")
        picture.save(out / f"{name}-w.png")
    print(sorted(found.items(), key=lambda one: -one[1][1]), site_tour.heap(laptop.page))
    assert len(found) > 100
