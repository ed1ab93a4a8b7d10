"""Opening the site as each measurement does."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page

PATIENCE = 120_000  # milliseconds, for a busy machine


@contextmanager
def new_device(browser: Browser, **looks: Any) -> Iterator[BrowserContext]:
    """With an empty cache, and no service worker to copy the site in the background."""
    with browser.new_context(service_workers="block", **looks) as context:
        context.set_default_timeout(PATIENCE)
        yield context


def to_title(page: Page, address: str) -> Page:
    page.goto(address)
    page.wait_for_function("byId('cover').hidden || stopped")
    assert not page.evaluate("stopped"), page.inner_text("#cover")
    return page
