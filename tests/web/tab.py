"""The game in a tab of Chromium, worked as a player would, or through its own Python."""

import base64
import io
import json
from pathlib import Path

from PIL import Image
from playwright.sync_api import TimeoutError, expect

ROOT = Path(__file__).parents[2]
STARTED = "byId('cover').hidden || stopped"
# Until the next frame, the elements are those of the screen that has gone, and do nothing.
MIRRORED = "game.mirror._scene is scene"
PUT = """([name, data]) => {
  const { FS } = bubblePop.python;
  FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
  FS.writeFile(name, Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
}"""
RUN = """(code) => {
  const { python, game, page } = bubblePop;
  python.globals.set("game", game);
  python.globals.set("page", page);
  python.runPython("import json; flow = game.flow; stage = flow.stage; scene = flow.stack.scene");
  python.globals.set("answer", python.runPython(code, { globals: python.globals }));
  return python.runPython("json.dumps(answer)");
}"""
BEST_SPOT = """
from bubble_pop.bot import best_aim
from bubble_pop.rules.shot import LAUNCH_X, LAUNCH_Y, heading
across, up = heading(best_aim(scene.match.field))
x, y = scene.layout.places[0].at(LAUNCH_X + 4 * across, LAUNCH_Y - 4 * up)
[x / stage.screen.point, y / stage.screen.point]
"""


class Tab:
    def __init__(self, page):
        self.page, self.faults = page, []
        page.on("pageerror", self.faults.append)

    def open(self, address):
        self.page.goto(address)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        self.page.wait_for_function(STARTED)
        assert not self.page.evaluate("stopped"), self.page.inner_text("#cover")
        return self

    def python(self, code):
        """The value of its last line. It has `game`, `page`, `flow`, `stage` and `scene`."""
        return json.loads(self.page.evaluate(RUN, code))

    def until(self, expression):
        run = f"({RUN})({json.dumps(f'bool({expression})')}) === 'true'"
        try:
            self.page.wait_for_function(f"stopped || {run}", polling=50)
        except TimeoutError:
            shown = self.page.locator("body").aria_snapshot()
            raise AssertionError(f"never {expression}\n{shown}") from None
        self.started()

    def put(self, name, data):
        self.page.evaluate(PUT, [name, base64.b64encode(data).decode()])

    def picture(self):
        url = self.page.evaluate("byId('picture').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))

    def control(self, name):
        return self.page.locator("#controls").get_by_role("button", name=name, exact=True).first

    def choice(self, name):
        return self.page.get_by_role("spinbutton", name=name, exact=True)

    def pick(self, *names):
        for name in names:
            control = self.control(name)
            self.until(MIRRORED)
            control.wait_for()
            self.until("not flow.stack.press_guard.ticks_left")
            touch = self.page.evaluate("navigator.maxTouchPoints")
            (control.tap if touch else control.click)()

    def activate(self, element):
        """As a screen reader does, with no pointer."""
        self.until(MIRRORED)
        element.evaluate("(it) => it.click()")

    def expect_heading(self, text):
        expect(self.page.get_by_role("heading")).to_contain_text(text)

    def expect_notice(self, text):
        expect(self.page.get_by_role("status")).to_contain_text(text)

    def until_ready(self):
        self.until("scene.is_game and not scene.held and (scene.match.ready() or scene.match.over)")

    def drag(self, *spots):
        """One finger, through these spots, and off."""
        session = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in zip(["touchStart"] + ["touchMove"] * len(spots), spots, strict=False):
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            session.send("Input.dispatchTouchEvent", touch)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def shoot(self):
        """Presses beside the best aim, drags to it and lets go. It waits for the landing."""
        self.until_ready()
        shots, (x, y) = self.python("scene.match.field.shots"), self.python(BEST_SPOT)
        self.drag((x - 40, y - 30), (x - 20, y), (x, y))
        self.until(
            f"not scene.is_game or (scene.match.field.shots > {shots} and not scene.match.flying)"
        )

    def stored(self):
        """Waits for the browser to have all that the game has saved."""
        self.page.evaluate("new Promise((done) => bubblePop.page.store.sync(done))")
        self.page.evaluate("new Promise((done) => bubblePop.page.store.sync(done))")

    def hide(self, hidden=True):
        """A browser with no window never hides a tab by itself."""
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def kept_offline(self, how_much):
        self.page.wait_for_selector(f"html[data-offline='{how_much}']", timeout=180_000)
