"""Builds a folder that plays without Python, for the system that this runs on."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

import PyInstaller
from licences import gathering

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from bubble_pop.content import assets  # noqa: E402
from bubble_pop.language import catalogues  # noqa: E402

PACKAGE, PARTS = ROOT / "bubble_pop", ROOT / "scripts" / "app"
ICON = ROOT / "sprites" / "aero" / "icon.png"
WITH_DATA = ("font_fredoka_one", "fontpkg_nunito", "noto_cjk_sans_jp_bold", "budoux", "anyascii")


def add_notices(app: Path, shipped: list[Path]) -> None:
    """An app that lacks one is not left to be handed on."""
    try:
        packages = gathering.owners([*shipped, Path(PyInstaller.__file__)])  # for its bootloader
        texts = gathering.gather(packages, shipped)
    except gathering.NoNotice:
        shutil.rmtree(app)
        raise
    for name, text in texts.items():
        (file := app / "licences" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8", newline="")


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
            "shipped": str(listing := Path(scratch, "shipped.json")),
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
        shipped = [Path(file) for file in json.loads(listing.read_text("utf-8"))]
    app = out / "Bubble Pop"
    drop_other_locales(app)
    add_notices(app, shipped)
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
