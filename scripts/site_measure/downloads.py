"""Bytes on the wire, headers and all, on a phone's first visit."""

from collections.abc import Iterator
from typing import Any

import chromium
from playwright.sync_api import Browser, Page

from bubble_pop.bench import Figure
from site_measure.tabs import new_device, to_title

GOALS = {"br": (7.5, 9.5), "gzip": (9.5, 11.5)}  # MB, to the title and to the first shot
FIRST_LOOK = 100  # KB
NO_MORE_TO_MAKE = "not (stage.backend.work.background.waiting or flow.stack.sliding_in)"
HOLDS = """(condition) => bubblePop.python.runPython(
  `lambda flow: bool((lambda stage, scene: ${condition})(flow.stage, flow.stack.scene))`
)(bubblePop.game.flow)"""


class Wire:
    def __init__(self, page: Page) -> None:
        self._page, self._total = page, 0
        self._coming: set[str] = set()
        self.encodings: set[str] = set()
        session = page.context.new_cdp_session(page)
        session.on("Network.requestWillBeSent", self._begin)
        session.on("Network.responseReceived", self._answer)
        session.on("Network.loadingFinished", self._end)
        session.on("Network.loadingFailed", self._end)
        session.send("Network.enable")

    def _begin(self, event: dict[str, Any]) -> None:
        url = event["request"]["url"]
        if url.startswith("http") and not url.endswith(".mp3"):
            self._coming.add(event["requestId"])

    def _answer(self, event: dict[str, Any]) -> None:
        if encoding := event["response"]["headers"].get("Content-Encoding"):
            self.encodings.add(encoding)

    def _end(self, event: dict[str, Any]) -> None:
        if event["requestId"] in self._coming:
            self._coming.remove(event["requestId"])
            self._total += event.get("encodedDataLength", 0)

    def so_far(self) -> int:
        return self._total

    def when_quiet(self) -> int:
        """With what the screen fetches ahead, so that the figure does not depend on timing."""
        _until(self._page, NO_MORE_TO_MAKE)
        self._page.wait_for_timeout(200)
        while self._coming:
            self._page.wait_for_timeout(200)
        return self._total


def _until(page: Page, condition: str) -> None:
    page.wait_for_function(HOLDS, arg=condition, polling=100)


def _first_look(browser: Browser, address: str) -> Figure:
    """The page alone has to show the mascot and the bar: nothing else is ever answered."""
    with new_device(browser, **chromium.PHONE) as phone:
        wire = Wire(page := phone.new_page())
        page.route(lambda url: url != address, lambda _route: None)
        page.goto(address, wait_until="commit")
        page.locator("#progress").wait_for()
        page.wait_for_function("document.querySelector('#cover img').naturalWidth")
        while not wire.so_far():
            page.wait_for_timeout(50)
        page.unroute_all(behavior="ignoreErrors")
        return Figure("something to look at", wire.so_far() / 1e3, "KB", most=FIRST_LOOK)


def _first_visit(browser: Browser, address: str, encoding: str) -> Iterator[Figure]:
    accepting = {"Accept-Encoding": encoding}
    with new_device(browser, **chromium.PHONE, extra_http_headers=accepting) as phone:
        wire = Wire(page := phone.new_page())
        to_title(page, address)
        title = wire.when_quiet()
        _until(page, "not flow.stack.press_guard.ticks_left")
        page.get_by_role("button", name="Play", exact=True).tap()
        _until(page, "scene.is_game and not scene.held and scene.match.ready()")
        page.touchscreen.tap(195, 300)
        _until(page, "scene.match.field.shots")
        shot = wire.when_quiet()
    assert wire.encodings == {encoding}, wire.encodings
    yield Figure(f"to the title, {encoding}", title / 1e6, "MB", most=GOALS[encoding][0])
    yield Figure(f"to the first shot, {encoding}", shot / 1e6, "MB", most=GOALS[encoding][1])


def figures(browser: Browser, address: str) -> Iterator[Figure]:
    yield _first_look(browser, address)
    for encoding in GOALS:
        yield from _first_visit(browser, address, encoding)
