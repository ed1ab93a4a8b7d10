import doctest
import re
from pathlib import Path

import pytest

from bubble_pop import bot, rules

ROOT = Path(__file__).parents[1]
PYTHON = ROOT / "docs" / "python.md"


def test_the_python_example_runs():
    result = doctest.testfile(str(PYTHON), module_relative=False)
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_public_surface_is_documented():
    assert [
        n for n in rules.__all__ + bot.__all__ if f"`{n}" not in PYTHON.read_text("utf-8")
    ] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=str)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
