"""The licences of what the site passes on, as one file."""

import json
import sys
from importlib import metadata
from pathlib import Path

from licences import gathering

from bubble_pop.backend.pygame import fonts
from site_build import packages, python

# Its libraries are all in one file, so a new version has to be looked through: see site.md.
LISTED_PYODIDE = "314.0.8"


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
    whole = "".join(f"==== {name}\n\n{text}\n\n" for name, text in texts.items())
    return whole.encode("utf-8-sig")  # or a host that names no charset garbles the authors' names
