"""Pyodide and the wheels for it, from the registries, as web/ pins them."""

import shutil
import subprocess
import sys
from pathlib import Path

from site_build.cache import CACHE, WEB, digest

OLDEST_NODE = 20
PYODIDE = WEB / "node_modules" / "pyodide"
FOR_PYODIDE = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
NEEDS_NODE = (
    f"Building the site needs Node.js {OLDEST_NODE} or later, with npm. Install it from "
    "nodejs.org or with `sudo apt install nodejs npm`, and run this again."
)


def run(*command: str | Path) -> None:
    if subprocess.call(command, cwd=WEB):
        sys.exit("The site could not be built: see above. It is safe to run this again.")


def install_pyodide() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    version = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    if not npm or int(version[1:].partition(".")[0]) < OLDEST_NODE:
        sys.exit(NEEDS_NODE)
    installed = PYODIDE.parent / ".package-lock.json"
    if (
        not installed.exists()
        or installed.stat().st_mtime < (WEB / "package-lock.json").stat().st_mtime
    ):
        run(npm, "ci", "--silent", "--ignore-scripts", "--no-audit", "--no-fund")


def wheels() -> list[Path]:
    pins = WEB / "requirements.txt"
    folder = CACHE / f"wheels-{digest(pins.read_bytes())}"
    if not folder.exists():
        part = folder.with_suffix(".part")
        only_those = ("--no-deps", "--only-binary", ":all:", "--require-hashes", "-r", pins)
        run(sys.executable, "-m", "pip", "download", "-q", *FOR_PYODIDE, *only_those, "-d", part)
        part.rename(folder)
    return sorted(folder.glob("*.whl"))
