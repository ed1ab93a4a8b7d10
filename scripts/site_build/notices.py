"""The licences of what the site passes on."""

import re
import zipfile
from importlib import metadata

from site_build import packages

INSTALLED = (
    "babel",
    "budoux",
    "segno",
    "font-fredoka-one",
    "fontpkg-nunito",
    "noto-cjk-sans-jp-bold",
)
NOTICE = re.compile(r"(licen[cs]e|copying|notice|ofl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)
PYODIDE = (
    "Pyodide is under the Mozilla Public License 2.0. Its source, with the licences of CPython "
    "and of the libraries that are built into it, is at https://github.com/pyodide/pyodide"
)


def build() -> bytes:
    texts = {"Pyodide": PYODIDE}
    for wheel in packages.wheels():
        with zipfile.ZipFile(wheel) as archive:
            names = filter(NOTICE.search, archive.namelist())
            texts |= {name: archive.read(name).decode(errors="replace") for name in names}
    for package in map(metadata.distribution, INSTALLED):
        own = [file for file in package.files or () if NOTICE.search(file.name)]
        texts |= {f"{package.name}: {file.name}": file.read_text("utf-8") for file in own}
        if not own:  # its description names its licence
            texts[package.name] = package.read_text("METADATA") or ""
    return "".join(f"==== {name}\n\n{text}\n\n" for name, text in texts.items()).encode()
