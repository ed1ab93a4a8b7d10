"""Builds a folder that plays without Python, for the system that this runs on."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from bubble_pop.content import assets  # noqa: E402
from bubble_pop.language import catalogues  # noqa: E402

PACKAGE, PARTS = ROOT / "bubble_pop", ROOT / "scripts" / "app"
ICON = ROOT / "sprites" / "aero" / "icon.png"
WITH_DATA = ("font_fredoka_one", "fontpkg_nunito", "noto_cjk_sans_jp_bold", "budoux", "anyascii")
NOTICE = re.compile(r"licen[cs]e|copying|notice|^ofl|^lgpl", re.IGNORECASE)


def dependencies(wanted: Iterable[str]) -> dict[str, metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    for requirement in map(Requirement, wanted):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            one = found[requirement.name] = metadata.distribution(requirement.name)
            found |= dependencies(one.requires or ())
    return found


def copy_notices(folder: Path) -> None:
    """With each package's own description, which names its licence, authors and source."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["orca"]]
    for name, one in (
        dependencies(wanted) | {"pyinstaller": metadata.distribution("pyinstaller")}
    ).items():
        own = folder / f"{name}-{one.version}"
        own.mkdir(parents=True)
        (own / "ABOUT.txt").write_text(one.read_text("METADATA") or "", "utf-8")
        for file in one.files or ():
            if NOTICE.search(file.name) and not file.suffix.startswith(".py"):
                shutil.copyfile(str(file.locate()), own / "-".join(file.parts[-3:]))
    places = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    python = next(file for place in places for file in sorted(place.glob("LICENSE*.txt")))
    shutil.copyfile(python, folder / "python.txt")


def speech_library() -> list[tuple[str, str]]:
    """Prism adds their folder to its own path as it runs, so PyInstaller cannot find them."""
    return [
        (str(file.locate()), file.parent.as_posix())
        for file in metadata.files("prismatoid") or ()
        if file.parent.name == "_native"
    ]


def files(scratch: Path) -> list[tuple[str, str]]:
    """Each with its folder in the app, laid out as in the wheel."""
    for source in catalogues.FOLDER.glob("*.po"):
        (scratch / f"{source.stem}.mo").write_bytes(catalogues.compiled(source))
    return [
        *((str(ROOT / name), f"bubble_pop/_assets/{name}") for name in ("sprites", "sfx", "music")),
        (str(PACKAGE / "data"), "bubble_pop/data"),
        (str(PACKAGE / "bench" / "*.json"), "bubble_pop/bench"),
        (str(scratch / "*.mo"), "bubble_pop/locale"),
    ]


def site(folder: Path) -> list[tuple[str, str]]:
    """The game for browsers, which a hosting game hands to phones."""
    command = [sys.executable, str(ROOT / "scripts" / "build_site.py"), "--out", str(folder)]
    if not (shutil.which("node") and shutil.which("npm")):
        why = "Node and npm are needed to build it"
    elif subprocess.call(command, stdout=sys.stderr):
        why = "it could not be built (see above)"
    else:
        return [(str(folder), assets.INSTALLED_SITE)]
    print(f"The app will have no site, so phones cannot join its games: {why}.", file=sys.stderr)
    return []


def drop_other_locales(app: Path) -> None:
    """Babel's data for a thousand of them is 30 MB."""
    ours = {"root", *(code.partition("_")[0] for code in catalogues.available())}
    for file in app.glob("_internal/babel/locale-data/*.dat"):
        if file.stem.partition("_")[0] not in ours:
            file.unlink()


def build(out: Path) -> Path:
    modules = (file.relative_to(ROOT).with_suffix("").parts for file in PACKAGE.rglob("[a-z]*.py"))
    with tempfile.TemporaryDirectory() as scratch:
        plan = {
            "root": str(ROOT),
            "files": [*files(Path(scratch)), *site(Path(scratch, "site"))],
            "libraries": speech_library(),
            "packages": WITH_DATA,
            "modules": [".".join(parts) for parts in modules],  # commands are imported by name
            "icon": str(ICON) if sys.platform == "win32" else None,
        }
        places = "--distpath", str(out), "--workpath", scratch, str(PARTS / "bubble-pop.spec")
        command = [
            sys.executable,
            "-m",
            "PyInstaller",
            "--noconfirm",
            "--log-level",
            "WARN",
            *places,
        ]
        subprocess.run(command, env=os.environ | {"BUBBLE_POP_APP": json.dumps(plan)}, check=True)
    app = out / "Bubble Pop"
    drop_other_locales(app)
    copy_notices(app / "licences")
    if sys.platform == "linux":
        shutil.copyfile(ICON, app / "bubble-pop.png")
        for name in ("bubble-pop.desktop", "add-to-menu"):
            Path(shutil.copyfile(PARTS / name, app / name)).chmod(0o755)
    return app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist")
    print(build(parser.parse_args().out.resolve()))


if __name__ == "__main__":
    main()
