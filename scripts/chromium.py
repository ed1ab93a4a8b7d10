"""The built site on loopback, and Chromium to open it: for its tests and for measuring it."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

SITE = Path(__file__).resolve().parents[1] / "build" / "web"
# Only loopback, whose other name here stands for a plain http page on a home network.
HOME_NETWORK = "laptop.test"
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-first-run", "--disable-gpu", "--no-proxy-server"),
]
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


def flags(reachable: str = "127.0.0.1") -> list[str]:
    names = f"MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE {reachable}"
    return [*FLAGS, f"--host-resolver-rules={names}"]


def program() -> str:
    return shutil.which("chromium") or sys.exit("This needs chromium on the PATH.")


@contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program(), args=flags())


@contextmanager
def serving(site: Path = SITE, port: int = 0) -> Iterator[str]:
    """Gives the page's address."""
    serve = [sys.executable, "-m", "bubble_pop", "serve", "--port", str(port), "--site", str(site)]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            found = filter(None, (re.search(r"http://[\d.:]+", line) for line in server.stdout))
            yield next(found)[0] + "/"
        finally:
            server.terminate()
