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


def anchors(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=str)
def test_links_lead_to_a_file_and_its_heading(page):
    links = re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_a_link_to_a_missing_heading_is_caught():
    links = ["#python", "python.md#python", "#perl", "../README.md#python", "perl.md"]
    assert [link for link in links if leads_somewhere(PYTHON, link)] == links[:2]


def test_the_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    pages = [page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md")]
    assert [page for page in pages if f"({page})" not in readme] == []
