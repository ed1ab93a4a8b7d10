"""Runs in Pyodide: finds the modules that the game can import, and compiles them into /work/out.

A page starts twice as quickly from compiled modules, and needs a fifth of the standard library.
"""

import ast
import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE, OUT = Path("/work/source"), Path("/work/out")
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # a header that names no source
# The desktop's alone, and imported late: for other alphabets, translators' files and a data folder.
NOT_NEEDED = ("anyascii", "babel.messages", "platformdirs", "bubble_pop.backend.pygame")
# What the standard library and numpy import late, when the game calls on them.
LATE = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "idna", "latin_1", "punycode")),
    *(
        f"encodings.utf_{kind}"
        for kind in ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")
    ),
    *("_strptime", "copy", "locale", "numpy._core._methods", "numpy._core._exceptions"),
    *("numpy._core.arrayprint", "traceback", "warnings"),
)


def imported_by(file: str) -> list[str]:
    """Anywhere in it, with the names that might be modules."""
    found = []
    for node in ast.walk(ast.parse(Path(file).read_bytes())):
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found += [f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [name for name in found if not name.startswith(NOT_NEEDED)]


def import_all(name: str, seen: set[str]) -> None:
    parent, _dot, last = name.rpartition(".")
    if name in seen or (name not in sys.modules and hasattr(sys.modules.get(parent), last)):
        return
    seen.add(name)
    module = importlib.import_module(name)
    for other in imported_by(module.__file__ or "") if name.startswith("bubble_pop") else ():
        import_all(other, seen)


def use_every_language() -> None:
    """Babel imports what its tables hold as it reads them."""
    from bubble_pop.language import catalogues, dates, words

    for code in catalogues.available():
        assert not catalogues.speak(code)
        assert catalogues.own_name(code) and dates.day("2026-01-02") and words.number(1.5)


def drop_signatures(tree: ast.AST) -> None:
    """The types in each would be compiled into a function of their own, which nothing calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def keep(file: Path, standard: zipfile.Path) -> None:
    is_standard = not file.is_relative_to(SOURCE)
    name = file.relative_to(standard.root.filename or "" if is_standard else SOURCE)
    data = (standard / str(name)).read_bytes() if is_standard else file.read_bytes()
    if name.suffix == ".py":
        tree = ast.parse(data)
        if name.parts[0] == "bubble_pop":  # a library may read its own
            drop_signatures(tree)
        data = UNCHECKED + marshal.dumps(compile(tree, str(name), "exec", optimize=2))
        name = name.with_suffix(".pyc")
    out = OUT / ("standard" if is_standard else "packages") / name
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(data)


def main() -> None:
    standard = zipfile.Path(next(path for path in sys.path if path.endswith(".zip")))
    sys.path.insert(0, str(SOURCE))
    for name in ("bubble_pop.page.game", *LATE):
        import_all(name, set())
    use_every_language()
    for module in list(sys.modules.values()):
        if (spec := getattr(module, "__spec__", None)) and spec.has_location:
            keep(Path(spec.origin), standard)


main()
