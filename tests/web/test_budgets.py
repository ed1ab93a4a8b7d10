"""The site's budgets for sizes. Its times are for scripts/measure_site.py alone."""

import pytest
from site_measure import downloads, heap

pytestmark = pytest.mark.web


def test_the_downloads_are_within_their_budgets(browser, site):
    figures = list(downloads.figures(browser, site))
    assert len(figures) == 5
    # Far less would mean that some files have gone uncounted.
    assert [one for one in figures if not one.most / 10 < one.value <= one.most] == []


@pytest.mark.timeout(400)
def test_the_heap_is_within_its_budget_and_flat(browser, site):
    assert [figure for figure in heap.figures(browser, site) if figure.met is False] == []
