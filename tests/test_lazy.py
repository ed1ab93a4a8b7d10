"""A launch imports only what it shows, and a name that is put off stands in for the real one."""

import ast
import importlib
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import bubble_pop
from bubble_pop import lazy

PACKAGE = Path(bubble_pop.__file__).parent


def put_off(tree):
    """Each such name, with its module and the real thing."""
    for block in tree.body:
        if isinstance(block, ast.With) and "lazy.imports" in ast.unparse(block.items[0]):
            for line in block.body:
                for alias in line.names:
                    module = __import__(line.module, fromlist=[alias.name])
                    yield alias.asname or alias.name, (line.module, getattr(module, alias.name))


def harmless_places(tree):
    """Where any stand-in will do."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=func, args=[ast.Dict() as rows]) if "lazy.Table" in ast.unparse(
                func
            ):
                yield from rows.values
            case ast.Call(func=ast.Name("partial"), args=[func, *_]) | ast.Call(func=func):
                yield func
            case ast.Attribute(value=value, attr=name, ctx=ast.Load()) if name[:2] != "__":
                yield value
            case ast.arg(annotation=hint) | ast.AnnAssign(annotation=hint) if hint:
                yield from ast.walk(hint)
            case ast.FunctionDef(returns=hint) if hint:
                yield from ast.walk(hint)


def misuses(source):
    tree = ast.parse(source)
    names, harmless = dict(put_off(tree)), set(harmless_places(tree))
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    kinds = {call.args[1] for call in calls if getattr(call.func, "id", "") == "isinstance"}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in names and node not in harmless:
            module, real = names[node.id]
            if not (inspect.isfunction(real) or (node in kinds and real.__module__ == module)):
                yield f"{node.lineno}: {node.id}"


def test_no_stand_in_is_used_where_only_the_real_thing_would_do():
    sources = {file: file.read_text("utf-8") for file in PACKAGE.rglob("*.py")}
    sources = {file: text for file, text in sources.items() if "\nwith lazy.imports" in text}
    assert sources
    assert [f"{file}:{use}" for file, text in sources.items() for use in misuses(text)] == []


@pytest.mark.parametrize(
    "use",
    [
        "kind == DIFFICULTIES",
        "type(setup) is Setup",
        "class Other(Setup): ...",
        "match setup:\n case Setup(): ...",
        "Setup.mode = 1",
        "isinstance(board, Board)",  # which its module only passes on
    ],
)
def test_each_misuse_is_found(use):
    block = "with lazy.imports():\n from bubble_pop.rules.setup import DIFFICULTIES, Setup\n"
    assert list(misuses(f"{block} from bubble_pop.rules import Board\n{use}"))


@pytest.fixture
def unread(tmp_path, monkeypatch):
    """The name of a module of ours that nothing has imported."""
    (tmp_path / "unread.py").write_text("class Thing:\n    size = 3\n")
    monkeypatch.setattr(bubble_pop, "__path__", [*bubble_pop.__path__, str(tmp_path)])
    importlib.invalidate_caches()
    yield "bubble_pop.unread"
    del sys.modules["bubble_pop.unread"], bubble_pop.unread


def test_a_name_is_imported_by_its_first_use(unread):
    with lazy.imports():
        from bubble_pop.unread import Thing

    table = lazy.Table({"thing": Thing})
    assert not isinstance(1, Thing) and "thing" in table and list(table) == ["thing"]
    assert unread not in sys.modules
    assert isinstance(Thing(), Thing) and Thing.size == 3
    assert table["thing"] is sys.modules[unread].Thing


@pytest.mark.parametrize("warmed", [True, False])
def test_warming_imports_what_is_marked_for_it(unread, warmed):
    with lazy.imports(warmed):
        from bubble_pop.unread import Thing

    list(lazy.warm_up())
    assert (unread in sys.modules) == warmed
    assert Thing.size == 3


LAUNCH = """
import sys
from bubble_pop import cli, lazy
cli.set_environment()
from bubble_pop.backend.pygame import loop
def run(app):
    assert app.frame(0)
    app.stage.backend.work.wait()
    print(*sys.modules)
    list(lazy.warm_up())
    print(*sys.modules)
loop.run = run
cli.main(sys.argv[1:])
"""
NEVER_AT_FIRST = ("versus.match", "expedition.match", "soundfile")
NEVER_WARMED = ("view.boss", "storage.transfer", "your_data", "scenes.expedition", "pop.net")


@pytest.mark.parametrize(
    ("flags", "most", "absent"),
    [
        (["--seed", "tulip"], 200, ("modes.campaign", "scenes.menu", "my_levels")),
        ([], 200, ("scenes.match", "view.hud", "runner.computer")),
    ],
    ids=["into play", "to the home"],
)
def test_a_launch_imports_little(tmp_path, flags, most, absent):
    command = [sys.executable, "-c", LAUNCH, "--size", "360x480", "--data-dir", tmp_path, *flags]
    first, warmed = subprocess.check_output(command, text=True).splitlines()
    assert first.count("bubble_pop") <= most
    assert [name for name in (*absent, *NEVER_AT_FIRST) if name in first] == []
    assert [name for name in NEVER_WARMED if name in warmed] == []
    assert "flow.modes.versus" in warmed
