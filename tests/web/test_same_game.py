"""The built site passes what the desktop does: the back ends' tests, the replays and the tour."""

import io
import zipfile
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest
import site_tour
import tour
from PIL import Image

from bubble_pop.backend.pygame import desktop, fonts, images
from tests.bot.test_par import PARS
from tests.web.alike import apart, desktops_results, results_in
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
BARS = """
lambda text, face, size: len(text) * size // 2,
lambda text, face, size, color, rim=0: images.blank(
    (len(text) * size // 2 + 2 * rim + 1, size + 2 * rim), (*color, 255))
"""
UNLIKE = ["online-room-site-advice"]  # which tells a checkout to run another command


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
    other.goto(site + "licences.html")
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
    assert results_in(laptop) == desktops_results()


def test_the_dailys_par_is_the_desktops(laptop):
    imports = "from bubble_pop.bot import par; from bubble_pop.storage import records\n"
    found = laptop.python(f"{imports}[par.par(records.daily(date)) for date in {[*PARS]}]")
    assert found == [*PARS.values()]


def unlike_the_desktop(tab, data, size, **options):
    """How far apart each screen is. One tour after the other, as Playwright also draws lots."""
    with closing(tour.flows(desktop.backend(), data, size, **options)) as flows:
        flow, own = next(flows), {}
        for name in tour.screens(flow):
            flow.stack.draw(0)
            own[name] = Image.fromarray(flow.stage.screen.renderer.pixels())
    there = site_tour.screens(tab.page, size, **options)
    found = {name: apart(own[name], tab.picture()) for name in there}
    assert list(found) == list(own) and len(found) > 100
    return {name: gaps for name, gaps in found.items() if name not in UNLIKE}


def test_with_bars_for_words_the_tour_is_the_desktops_in_every_patch(laptop, tmp_path, monkeypatch):
    """SDL spaces letters more widely, and a line that breaks elsewhere would hide real faults."""
    laptop.python(
        "from bubble_pop.backend.browser import fonts, images\n"
        f"fonts.Fonts.width, fonts.Fonts.write = map(staticmethod, ({BARS})); 0"
    )
    for name, bar in zip(("width", "write"), eval(f"({BARS})", {"images": images}), strict=True):
        monkeypatch.setattr(fonts, name, bar)
    found = unlike_the_desktop(laptop, tmp_path, (360, 640), theme="aero")
    assert {name: gaps for name, gaps in found.items() if gaps[0] > 3.5 or gaps[1] > 28} == {}


def test_with_words_the_tour_is_close_to_the_desktops(laptop, tmp_path):
    found = unlike_the_desktop(laptop, tmp_path, (640, 480), theme="candy", language="ja")
    assert {name: gaps for name, gaps in found.items() if gaps[0] > 5} == {}
