"""The licences of what the site passes on, as one page."""

import html
import json
import sys
from importlib import metadata
from pathlib import Path

from licences import gathering

from bubble_pop.backend.pygame import fonts
from site_build import packages, python

# Its libraries are all in one file, so a new version has to be looked through: see site.md.
LISTED_PYODIDE = "314.0.8"
HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Bubble Pop: licenses</title>
<style>
  body { font: 1rem/1.4 system-ui, sans-serif; max-width: 50rem; margin: auto; padding: 1rem }
  pre { font: inherit; white-space: pre-wrap }
  pre, summary { overflow-wrap: anywhere }
  summary { padding: 0.7rem 0; font-weight: bold; cursor: pointer }
</style>
<h1>Licenses</h1>
"""


def build(faces: list[str]) -> bytes:
    version = json.loads((packages.PYODIDE / "package.json").read_bytes())["version"]
    if version != LISTED_PYODIDE:
        sys.exit(f"The notices are for Pyodide {LISTED_PYODIDE}, not {version}: see {__file__}.")
    wheels = list(metadata.distributions(path=list(map(str, packages.wheels()))))
    installed = [
        *(Path(fonts.file(face) or "") for face in faces),
        *(folder / "__init__.py" for folder in python.LIBRARIES),
    ]
    in_wheels = [Path(file) for wheel in wheels for file in wheel.files or ()]
    texts = gathering.gather(
        [*wheels, *gathering.owners(installed)], [Path("pyodide.asm.wasm"), *installed, *in_wheels]
    )
    return (HEAD + "".join(_section(name, text) for name, text in texts.items())).encode()


def _section(name: str, text: str) -> str:
    words = f"<pre>{html.escape(text)}</pre>\n"
    if name == gathering.INDEX:
        return words
    return f"<details><summary>{html.escape(name)}</summary>{words}</details>\n"
