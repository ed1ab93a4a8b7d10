"""Gathers the notices for what a build ships, and refuses a build in which anything has none."""

import re
from collections.abc import Iterable, Sequence
from importlib import metadata
from importlib.metadata import Distribution
from pathlib import Path

from fontTools.ttLib import TTFont

from licences import libraries
from licences.libraries import Library

Texts = dict[str, str]  # by their paths
NOTICE = re.compile(r"licen[cs]e|copying|notice|^ofl|^lgpl", re.IGNORECASE)
FIELDS = ("Name", "Version", "Author", "Author-email", "License-Expression", "Home-page")
FONT_FIELDS = (4, 0, 7, 13, 14)  # its name, copyright, trademark, licence and licence's address
INDEX = "README.txt"
OPENING = """\
Bubble Pop is made with the work of others, which is listed here with its notices. Where a notice
points to /usr/share/common-licenses, the licence that applies is among the files named with it.
"""


class NoNotice(SystemExit):
    def __init__(self, names: Iterable[str]) -> None:
        where = libraries.TABLE.relative_to(libraries.FOLDER.parents[1]).as_posix()
        super().__init__(f"There is no licence notice for {', '.join(names)}: see {where}.")


def owners(files: Iterable[Path]) -> list[Distribution]:
    """The installed packages that these files are from."""
    shipped = {file.resolve() for file in files}

    def owns(package: Distribution) -> bool:
        folder = Path(str(package.locate_file(""))).resolve()
        return any(folder / file in shipped for file in package.files or ())

    return list(filter(owns, metadata.distributions()))


def _folder(package: Distribution) -> str:
    return f"{package.name.lower().replace('_', '-')}-{package.version}"


def _of_package(package: Distribution) -> Texts:
    found = {
        "-".join(file.parts[-3:]): file.read_binary().decode(errors="replace")
        for file in package.files or ()
        if not file.suffix.startswith(".py")
        and (NOTICE.search(file.name) or file.parts[1:2] == ("licenses",))
    }
    if not found:
        raise NoNotice([package.name])
    fields = ((key, package.metadata.get_all(key, [])) for key in (*FIELDS, "Project-URL"))
    about = "".join(f"{key}: {value}\n" for key, values in fields for value in values)
    return {
        f"{_folder(package)}/{name}": text for name, text in {"ABOUT.txt": about, **found}.items()
    }


def _of_font(file: Path) -> str:
    """From the font itself: Noto's package names no author, and Fredoka One's another font's."""
    with TTFont(file, lazy=True) as font:
        return "\n".join(filter(None, map(font["name"].getDebugName, FONT_FIELDS))) + "\n"


def _entry(library: Library, texts: Texts) -> str:
    places = [f"libraries/{name}.txt" for name in library.texts] or [
        path
        for path, text in texts.items()
        if path.startswith(f"{library.package}-")
        and not path.endswith("/ABOUT.txt")
        and library.name.lower() in text.lower()
    ]
    if not places:
        raise NoNotice([library.name])
    lines = (library.name, library.credit, *places, library.source and f"Source: {library.source}")
    return "\n    ".join(filter(None, lines))


def gather(packages: Sequence[Distribution], files: Sequence[Path]) -> Texts:
    """An index comes first. Of the files, only the fonts are opened."""
    names = [file.name for file in files]
    if unlisted := libraries.unlisted(names):
        raise NoNotice(unlisted)
    packages, compiled = sorted(packages, key=_folder), libraries.among(names)
    fonts = sorted({file for file in files if file.suffix in (".ttf", ".otf")})
    texts = {path: text for package in packages for path, text in _of_package(package).items()}
    sections = {
        "Fonts": [_of_font(file).rstrip().replace("\n", "\n    ") for file in fonts],
        "Python packages": [
            f"{one.name}\n    {_folder(one)}/\n"
            f"    Source: https://pypi.org/project/{one.name}/{one.version}/"
            for one in packages
        ],
        "Libraries": [_entry(library, texts) for library in compiled],
    }
    index = "".join(f"\n{name.upper()}\n\n" + "\n".join(sections[name]) + "\n" for name in sections)
    kept = sorted({name for library in compiled for name in library.texts})
    texts |= {f"libraries/{name}.txt": libraries.text(name) for name in kept}
    return {INDEX: OPENING + index} | texts
