"""The table of compiled libraries, and which of them a build has."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

FOLDER = Path(__file__).parent
TABLE = FOLDER / "libraries.toml"
COMPILED = re.compile(r"\.(so(\.\d+)*|dll|dylib|pyd)$", re.IGNORECASE)
EXTENSION = re.compile(r"(\.cpython-[^.]*\.so|\.abi3\.so|\.pyd)$")  # its package's own code


@dataclass(frozen=True)
class Library:
    name: str
    files: Sequence[str]
    texts: Sequence[str] = ()
    package: str = ""
    source: str = ""
    credit: str = ""

    def is_in(self, file: str) -> bool:
        return any(fnmatchcase(stem(file), pattern) for pattern in self.files)


ALL = [Library(name, **row) for name, row in tomllib.loads(TABLE.read_text("utf-8")).items()]


def stem(file: str) -> str:
    """The same on every system: `libSDL2-2-50d19f93.0.so.0` and `SDL2.dll` are both `sdl2`."""
    return re.split(r"[-.]", file.lower().removeprefix("lib"))[0]


def among(files: Sequence[str]) -> list[Library]:
    binaries = [file for file in files if COMPILED.search(file) or file.endswith((".wasm", ".ttf"))]
    return [library for library in ALL if any(map(library.is_in, binaries))]


def unlisted(files: Iterable[str]) -> list[str]:
    shared = (file for file in files if COMPILED.search(file) and not EXTENSION.search(file))
    return sorted(file for file in shared if not among([file]))


def text(name: str) -> str:
    return (FOLDER / "texts" / f"{name}.txt").read_text("utf-8")
