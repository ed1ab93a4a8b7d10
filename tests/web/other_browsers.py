"""Firefox and WebKit as Debian has them, which Playwright cannot drive."""

import itertools
import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from websockets.sync.client import connect

PATIENCE = 60  # seconds, for a busy machine
SIZE = 640, 480
WATCH = """() => {
  globalThis.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
}"""
FIREFOX_OFF = """
app.normandy.enabled app.shield.optoutstudies.enabled app.update.auto app.update.enabled
browser.newtabpage.enabled browser.region.update.enabled browser.search.update
browser.safebrowsing.blockedURIs.enabled browser.safebrowsing.downloads.enabled
browser.safebrowsing.malware.enabled browser.safebrowsing.phishing.enabled
browser.topsites.contile.enabled datareporting.healthreport.uploadEnabled
datareporting.policy.dataSubmissionEnabled datareporting.usage.uploadEnabled
dom.push.connection.enabled extensions.blocklist.enabled extensions.getAddons.cache.enabled
extensions.systemAddon.update.enabled extensions.update.enabled media.gmp-manager.updateEnabled
network.captive-portal-service.enabled network.connectivity-service.enabled
network.proxy.allow_bypass network.proxy.failover_direct
security.remote_settings.crlite_filters.enabled security.remote_settings.intermediates.enabled
toolkit.telemetry.enabled toolkit.telemetry.unified
""".split()  # noqa: SIM905
FIREFOX_PREFS = dict.fromkeys(FIREFOX_OFF, False) | {
    "browser.region.network.url": "",
    "browser.startup.page": 0,
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # nor over HTTPS
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def program(name, package):
    found = shutil.which(name)
    assert found, f"This needs {name}: sudo apt install {package}"
    return found


def eventually(answer, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := answer()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return found


@contextmanager
def running(*command, **settings):
    with subprocess.Popen(command, text=True, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def dead_port():
    """Ours, and not listening. As a proxy, it keeps a browser from all but loopback."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def at_home(folder):
    """An environment with none of the user's settings, proxies or desktop services."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"} | {
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
    }


class Page:
    """As much of Playwright's as `Tab` and the tour use. A browser adds `_go`, `_call`, `_act`."""

    def goto(self, address):
        self._go(address)
        self.evaluate(WATCH)  # well before Python starts

    def evaluate(self, source, argument=None):
        """An expression, or a function to call."""
        function = f"""async () => {{
          try {{
            const it = ({source});
            const value = await (typeof it === "function" ? it({json.dumps(argument)}) : it);
            return JSON.stringify({{ value }});
          }} catch (error) {{
            return JSON.stringify({{ error: `${{error}}` }});
          }}
        }}"""
        answer = json.loads(self._call(function))
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def wait_for_function(self, source, polling=None):
        return eventually(lambda: self.evaluate(source), source)

    def inner_text(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act([{"type": "pointer", "id": "mouse", "actions": steps}])

    def press(self, key):
        steps = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self._act([{"type": "key", "id": "keyboard", "actions": steps}])


class Firefox(Page):
    """By WebDriver BiDi."""

    def __init__(self, line):
        self._line, self._numbers = line, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        viewport = {"width": SIZE[0], "height": SIZE[1]}
        self._ask("browsingContext.setViewport", **self._tab, viewport=viewport)

    def _ask(self, method, **params):
        self._line.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        answer = json.loads(self._line.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def _go(self, address):
        self._ask("browsingContext.navigate", **self._tab, url=address, wait="complete")

    def _call(self, function):
        how = {"functionDeclaration": function, "target": self._tab, "awaitPromise": True}
        return self._ask("script.callFunction", **how)["result"]["value"]

    def _act(self, actions):
        self._ask("input.performActions", **self._tab, actions=actions)


@contextmanager
def firefox(folder):
    command = [program("firefox-esr", "firefox-esr"), "--headless", "--no-remote"]
    command += ["--profile", folder, "--remote-debugging-port", "0"]
    # Without this, a release build ignores the pref for its settings server.
    env = at_home(folder) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    with dead_port() as port, (log := folder / "log").open("w") as out:
        prefs = FIREFOX_PREFS | {"network.proxy.type": 1}
        for kind in ("http", "ssl"):
            prefs |= {f"network.proxy.{kind}": "127.0.0.1", f"network.proxy.{kind}_port": port}
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in prefs.items())
        (folder / "user.js").write_text("".join(lines))
        with running(*command, env=env, stdout=out, stderr=out):
            found = eventually(lambda: re.search(r"(ws://[\d.:]+)\n", log.read_text()), log)
            with connect(f"{found[1]}/session", max_size=None, proxy=None) as line:
                yield Firefox(line)


class WebKit(Page):
    """By classic WebDriver."""

    def __init__(self, port, proxy):
        self._port, self._session = port, ""
        eventually(self._is_up, "WebKitWebDriver")
        through = {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}
        wanted = {"proxy": through | {"noProxy": ["127.0.0.1"]}}
        wanted["timeouts"] = {"script": PATIENCE * 1000}
        begun = self._ask("POST", "/session", capabilities={"alwaysMatch": wanted})
        self._session = f"/session/{begun['sessionId']}"

    def _is_up(self):
        with suppress(ConnectionRefusedError):
            return self._ask("GET", "/status")

    def _ask(self, method, path, **body):
        line = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        line.request(method, self._session + path, json.dumps(body) if body else None)
        response = line.getresponse()
        value = json.load(response)["value"]
        line.close()
        assert response.status == 200, value
        return value

    def _go(self, address):
        self._ask("POST", "/url", url=address)

    def _call(self, function):
        return self._ask("POST", "/execute/sync", script=f"return ({function})()", args=[])

    def _act(self, actions):
        self._ask("POST", "/actions", actions=actions)

    def close(self):
        self._ask("DELETE", "")


@contextmanager
def webkit(folder):
    driver = program("WebKitWebDriver", "webkit2gtk-driver")
    xvfb = program("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp"
    with dead_port() as port:
        pass  # which leaves it free for the driver
    with (
        dead_port() as proxy,
        (folder / "log").open("w") as out,
        running(*xvfb, "-screen", "0", "1024x768x24", stdout=subprocess.PIPE, stderr=out) as screen,
    ):
        env = at_home(folder) | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        env |= {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
        with running(driver, f"--port={port}", "--host=127.0.0.1", env=env, stdout=out, stderr=out):
            page = WebKit(port, f"127.0.0.1:{proxy}")
            try:
                yield page
            finally:
                page.close()
