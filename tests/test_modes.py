"""Outside the rules, a mode is looked up in a table and never asked for."""

import ast
import dataclasses
from pathlib import Path

import pytest

import bubble_pop
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.modes.posters import LISTINGS
from bubble_pop.rules import modes
from bubble_pop.rules.match import Match
from bubble_pop.rules.setup import AnySetup
from bubble_pop.view import names

PACKAGE = Path(bubble_pop.__file__).parent


def family(base):
    return {base.__name__}.union(*map(family, base.__subclasses__()))


EVERY_MATCH = list(modes.MODES.values())  # or the families would lack those not yet imported
CLASSES = family(AnySetup) | family(Match)


def names_a_class(node):
    words = (getattr(part, "id", getattr(part, "attr", None)) for part in ast.walk(node))
    return not CLASSES.isdisjoint(words)


def is_a_mode(node):
    """`args.mode` is what was typed on the command line."""
    return getattr(node, "attr", "") == "mode" and ast.unparse(node) != "args.mode"


def is_a_type(node):
    is_call = isinstance(node, ast.Call) and ast.unparse(node.func) == "type"
    return is_call or getattr(node, "attr", "") == "__class__"


def asks(node):
    match node:
        case ast.Call(func=ast.Name("isinstance" | "issubclass"), args=[_, kinds]):
            return names_a_class(kinds)
        case ast.Call(func=func, args=[kind, _]) if ast.unparse(func) in ("cast", "typing.cast"):
            return names_a_class(kind)
        case ast.Call(func=ast.Name("hasattr"), args=[held, _]):
            return ast.unparse(held).endswith(("setup", "match"))
        case ast.MatchClass(cls=kind) | ast.MatchValue(value=kind):
            return names_a_class(kind)
        case ast.Match(subject=subject):
            return is_a_mode(subject)
        case ast.Compare(left=left, comparators=others):
            sides = [left, *others]
            if all(is_a_mode(side) and not names_a_class(side) for side in sides):
                return False  # whether two runs are of one mode, whichever it is
            if any(map(is_a_type, sides)):
                return names_a_class(node)
            return ast.unparse(left) != "args.mode" and any(map(is_a_mode, sides))
    return False


def questions(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if asks(node)]


def test_nothing_outside_the_rules_asks_which_mode_it_holds():
    files = [file for file in PACKAGE.rglob("*.py") if not file.is_relative_to(PACKAGE / "rules")]
    assert files
    assert [
        f"{file.relative_to(PACKAGE)}:{line}"
        for file in files
        for line in questions(file.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize(
    "source",
    [
        "isinstance(setup, Level)",
        "isinstance(match, int | rules.Endless)",
        "type(setup) is VersusSetup",
        "typing.cast(Campaign, match)",
        "hasattr(run.setup, 'rung')",
        "setup.mode == 'ladder'",
        "setup.mode in ('classic', 'campaign')",
        "setup.mode != Level.mode",
        "name == VersusSetup.mode",
        "match setup:\n case LadderSetup(): pass",
        "match setup.mode:\n case 'ladder': pass",
    ],
)
def test_each_way_of_asking_is_found(source):
    assert questions(source)


def test_every_mode_has_its_words_and_a_whole_record():
    assert list(MODES) == list(names.MODES) == list(modes.MODES) == list(LISTINGS)
    for name, mode in MODES.items():
        assert name == mode.name == modes.MODES[name].setup_type.mode
        assert None not in [getattr(mode, field.name) for field in dataclasses.fields(mode)]
        offered = {setup.mode for _label, setup in mode.offers("tulip", "normal")}
        assert offered == {mode.name}.intersection(modes.cabinet_modes())
