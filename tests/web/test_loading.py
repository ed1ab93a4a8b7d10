"""Any static host, updates, and never a blank page."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import chromium
import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.web


class PlainHost(SimpleHTTPRequestHandler):
    """It compresses nothing, says nothing of caching, and does not know WebAssembly."""

    extensions_map = {".wasm": "application/octet-stream"}

    def log_message(self, *line):
        pass


@pytest.fixture
def host(tmp_path):
    """A copy of the site, under a path."""
    folder = shutil.copytree(chromium.SITE, tmp_path / "games" / "pop")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=tmp_path)) as server:
        server.handle_error = lambda *request: None  # a tab that closes in mid-download
        threading.Thread(target=server.serve_forever).start()
        yield folder, f"http://127.0.0.1:{server.server_port}/games/pop/"
        server.shutdown()


def publish_another(folder):
    """As a build does: the code's folder has a new name, and the old one is gone."""
    (old,) = folder.glob("code-*")
    new = old.rename(folder / "code-0123456789ab")
    page = folder / "index.html"
    page.write_text(page.read_text("utf-8").replace(old.name, new.name), "utf-8")
    return old.name, new.name


def test_an_update_leaves_a_run_alone_and_comes_whole_at_the_next_visit(device, host):
    folder, address = host
    new_tab = device(phone=True, offline=True)
    playing = new_tab().open(address)
    playing.pick("Play")
    playing.shoot()
    playing.kept_offline("all")
    old, new = publish_another(folder)

    later, asked = new_tab(), []
    later.page.on("request", lambda request: asked.append(request.url))
    later.open(address).kept_offline("all")
    assert any(new in url for url in asked) and not any(old in url for url in asked)
    assert playing.page.evaluate("SITE.folders.code") == old
    assert any(old in name for name in later.page.evaluate("caches.keys()"))
    later.page.close()
    playing.shoot()
    field = playing.python("scene.match.result()")

    playing.reload().kept_offline("all")
    assert not any(old in name for name in playing.page.evaluate("caches.keys()"))
    playing.page.context.set_offline(True)
    playing.reload().pick("Continue", "Resume")
    assert playing.page.evaluate("SITE.folders.code") == new
    assert playing.python("scene.match.result()") == field


def test_the_title_opens_offline_before_the_rest_has_been_kept(device, site):
    tab = device(offline=True)().open(site)
    tab.kept_offline("title")
    tab.page.context.set_offline(True)
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.reload().expect_heading("Bubble Pop")
    assert tab.page.locator("#banner").is_hidden()


def test_a_plain_http_page_plays_and_saves(device, site):
    tab = device(phone=True, offline=True)().open(site.replace("127.0.0.1", chromium.HOME_NETWORK))
    assert not tab.page.evaluate("isSecureContext")
    tab.pick("Play")
    tab.shoot()
    tab.reload().pick("Continue", "Resume")


@pytest.mark.parametrize(
    "file", ["loop.js", "asm.js", ".wasm", "standard.bin", "game.bin", ".woff2"]
)
def test_a_failed_download_is_told_and_can_be_tried_again(device, site, file):
    tab = device()()
    tab.page.route(lost := re.compile(f"{re.escape(file)}$"), lambda route: route.abort())
    tab.page.goto(site)
    expect(tab.page.locator("#message")).to_contain_text("could not be downloaded")
    tab.page.unroute(lost)
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Try again").click()
    tab.started().expect_heading("Bubble Pop")
    tab.faults.clear()


def test_a_picture_that_fails_in_play_is_told_and_comes_when_the_link_does(device, site):
    tab = device(reduced_motion="reduce")().open(site)
    tab.page.context.set_offline(True)
    tab.pick("Play")
    expect(tab.page.locator("#banner")).to_contain_text("could not be downloaded")
    tab.until_ready()
    expect(tab.page.locator("#banner")).to_be_hidden()  # or it would cover buttons for good
    without = tab.picture().getpixel((5, 240))
    tab.page.context.set_offline(False)
    tab.until("not stage.stale and not page.canvas.waiting")
    tab.page.wait_for_function(
        "(old) => String(bubblePop.page.canvas.pixels().data.slice(614420, 614423)) !== old",
        arg=",".join(map(str, without[:3])),
    )


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.OffscreenCanvas",
        "WebAssembly.instantiate = WebAssembly.instantiateStreaming ="
        " async () => { throw new WebAssembly.CompileError() }",
    ],
)
def test_a_browser_that_is_too_old_is_told_in_its_language(device, site, lack):
    tab = device(locale="de-AT")()
    tab.page.add_init_script(lack)
    tab.page.goto(site)
    expect(tab.page.locator("#message")).to_contain_text("Dieser Browser ist zu alt")
    tab.faults.clear()


def test_a_crash_is_told_and_keeps_the_run(phone):
    phone.pick("Play")
    phone.shoot()
    phone.python("flow.tick = lambda: 1 / 0")
    expect(phone.page.locator("#cover")).to_contain_text("ZeroDivisionError")
    phone.reload().pick("Continue", "Resume")
