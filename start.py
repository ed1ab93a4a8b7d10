"""Sets the game up in .venv, if need be, and runs it. A Python too old for the game can run this.

python3 start.py [OPTIONS]       plays; the options are the game's
python3 start.py test [OPTIONS]  runs the tests; the options are pytest's
python3 start.py app             builds a folder that plays without Python
python3 start.py web             builds the game as a static site, in build/web
python3 start.py play-web        builds that, serves it to this machine alone and opens it
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"
VERSIONS = ("3.13", "3.12", "3.11", "3.14", "3.15")  # the newest may have no wheels yet
PLACES = ("", "/opt/homebrew/bin/", "/usr/local/bin/")  # a Mac's PATH often lacks these
WANTED = {"player": ".", "site": ".[web]", "builder": ".[app]", "developer": ".[dev]"}


def works(python: list[str], code: str) -> bool:
    try:
        return subprocess.run([*python, "-c", code], capture_output=True).returncode == 0
    except OSError:
        return False


def find_python() -> list[str]:
    others = [[f"{place}python{version}"] for version in VERSIONS for place in PLACES]
    others += [["py", f"-{version}"] for version in VERSIONS]
    for python in ([sys.executable], *others):
        if works(python, NEW_ENOUGH):
            return python
    sys.exit(
        f"Bubble Pop needs Python 3.11 or later, and found only {sys.version.split()[0]}. "
        "Install one from python.org, and run this again."
    )


def must(*command: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit("Bubble Pop could not be set up: see above. It is safe to run this again.")


def set_up(role: str) -> None:
    ready, changed = VENV / f"{role}-ready", (ROOT / "pyproject.toml").stat().st_mtime
    if ready.exists() and ready.stat().st_mtime >= changed and Path(PYTHON).exists():
        return
    print("Setting Bubble Pop up. This takes a minute, the first time.", file=sys.stderr)
    if not works([PYTHON], f"import pip; {NEW_ENOUGH}"):  # also one that a failed try has left
        must(*find_python(), "-m", "venv", "--clear", str(VENV))
    must(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", WANTED[role])
    for done in {"player", role}:
        (VENV / f"{done}-ready").touch()


def play_web(options: list[str]) -> int:
    """Always on one port, since a browser keeps saves by address."""
    import webbrowser

    serve = [PYTHON, "-m", "bubble_pop", "serve", "--site", str(ROOT / "build" / "web"), *options]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        for line in server.stdout or ():
            if line.startswith("http"):
                print(f"Bubble Pop is at {line.strip()} until you press Ctrl+C.", flush=True)
                webbrowser.open(line.strip())
    return server.returncode


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["set-up"]:  # for the Makefile
        set_up(arguments[1])
        return 0
    if arguments[:1] == ["test"]:
        set_up("developer")
        # Many tests start the game afresh, and each would compile it where Python caches nothing.
        subprocess.call([PYTHON, "-m", "compileall", "-q", "bubble_pop", "scripts"], cwd=ROOT)
        count = min(4, (os.cpu_count() or 1) + 1)  # one more, since many tests wait for a disk
        workers = ["-n", str(count), "--dist", "worksteal"]
        pytest = ["-m", "pytest", "-q", *workers, *arguments[1:]]
        return subprocess.call([PYTHON, *pytest], cwd=ROOT)
    if arguments[:1] == ["app"]:
        set_up("builder")
        return subprocess.call([PYTHON, str(ROOT / "scripts" / "build_app.py"), *arguments[1:]])
    if arguments[:1] in (["web"], ["play-web"]):
        set_up("site")
        build = [PYTHON, str(ROOT / "scripts" / "build_site.py")]
        if arguments[0] == "web":
            return subprocess.call([*build, *arguments[1:]])
        return subprocess.call(build) or play_web(arguments[1:])
    set_up("player")
    return subprocess.call([PYTHON, "-m", "bubble_pop", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
