"""Python for the page: Pyodide, and what the game needs of the standard library and of others."""

import io
import json
import pickle
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

import babel
import budoux
import segno

from bubble_pop.language import catalogues
from site_build import packages
from site_build.cache import ROOT, WEB, Files, files_in, under

PACKAGE = ROOT / "bubble_pop"
BABEL, BUDOUX = Path(babel.__file__).parent, Path(budoux.__file__).parent
LIBRARIES = (BABEL, BUDOUX, Path(segno.__file__).parent)  # besides the wheels
# Of Babel's tables, those for numbers, dates and the languages' own names.
OF_A_LOCALE = re.compile(r"locale_id|.*number.*|decimal_formats|date.*|months|days|eras|week_data")
NAMES = ("languages", "territories")
OF_ALL_LOCALES = ("parent_exceptions",)


def bundle(files: Files) -> bytes:
    """As web/js/python.js unpacks it."""
    index = json.dumps([[name, len(data)] for name, data in files.items()], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *files.values()])


def zipped(files: Files) -> bytes:
    """Not compressed, since the host does that better. Nor dated, so that a build repeats."""
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return out.getvalue()


def _babel_tables() -> Files:
    parts = {part for code in catalogues.available() for part in code.split("_")}
    codes = {"root", *catalogues.available(), *filter(str.islower, parts)}
    whole = pickle.loads((BABEL / "global.dat").read_bytes())
    tables = {"global.dat": {key: whole[key] for key in OF_ALL_LOCALES}}
    for name in sorted(f"locale-data/{code}.dat" for code in codes):
        whole = pickle.loads((BABEL / name).read_bytes())
        tables[name] = {key: value for key, value in whole.items() if OF_A_LOCALE.fullmatch(key)}
        for key in NAMES:
            tables[name][key] = {code: own for code, own in whole[key].items() if code in parts}
    return {f"babel/{name}": pickle.dumps(table, 4) for name, table in tables.items()}


def _library_data() -> Files:
    phrases = files_in(BUDOUX, "models/ja.json") | files_in(BUDOUX, "*.json")
    return _babel_tables() | under("budoux", phrases)


def _game_data() -> Files:
    sources = sorted(catalogues.FOLDER.glob("*.po"))
    words = {f"locale/{file.stem}.mo": catalogues.compiled(file) for file in sources}
    manifests = under("_assets", files_in(ROOT, "sprites/*/manifest.json"))
    return under("bubble_pop", files_in(PACKAGE, "data/**/*") | words | manifests)


def _compiled(data: Files) -> tuple[Files, Files]:
    """The standard library's modules, and the rest."""
    with tempfile.TemporaryDirectory() as work:
        source = Path(work, "source")
        for wheel in packages.wheels():
            shutil.unpack_archive(wheel, source, "zip")
        for folder in (PACKAGE, *LIBRARIES):
            data = data | under(folder.name, files_in(folder, "**/*.py"))
        data["segno/writers.py"] = b""  # which write files, and import half the library
        for name, content in data.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(content)
        packages.run("node", WEB / "compile.js", Path(__file__).with_name("in_pyodide.py"), work)
        return files_in(Path(work, "out", "standard")), files_in(Path(work, "out", "packages"))


def build(table: bytes) -> tuple[Files, bytes]:
    """What seldom changes; and the game itself, with the table of its baked files."""
    data = _library_data() | _game_data() | {"bubble_pop/_assets/site.json": table}
    standard, modules = _compiled(data)
    everything = modules | data
    game = {name: one for name, one in everything.items() if name.startswith("bubble_pop/")}
    libraries = {name: one for name, one in everything.items() if name not in game}
    runtime = {
        "pyodide.js": (packages.PYODIDE / "pyodide.mjs").read_bytes(),  # few hosts know .mjs
        "asm.js": (packages.PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (packages.PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "standard.bin": zipped(standard),
        "libraries.bin": bundle(libraries),
    }
    return runtime, bundle(game)


def lock() -> object:
    info = json.loads((packages.PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return {"info": info, "packages": {}}
