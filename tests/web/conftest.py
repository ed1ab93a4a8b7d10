from urllib.parse import urlsplit

import chromium
import pytest
from playwright.sync_api import expect

from tests.web.tab import Tab

PATIENCE = 60_000  # milliseconds, for a busy machine
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site():
    assert (chromium.SITE / "index.html").exists(), "Build the site first, with `make web`."
    with chromium.serving() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium.launched() as launched:
        yield launched


@pytest.fixture
def device(browser):
    """Gives a way to open tabs that share their storage. None may throw, or ask another host."""
    contexts, tabs, asked = [], [], set()

    def device(phone=False, offline=False, **settings):
        looks = chromium.PHONE if phone else {"viewport": {"width": 640, "height": 480}}
        workers = "allow" if offline else "block"
        contexts.append(context := browser.new_context(service_workers=workers, **looks | settings))
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: asked.add(urlsplit(request.url).hostname))

        def new_tab():
            tabs.append(Tab(context.new_page()))
            return tabs[-1]

        return new_tab

    yield device
    for context in contexts:
        context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
    assert asked <= {"127.0.0.1", chromium.HOME_NETWORK, None}


@pytest.fixture
def laptop(device, site):
    return device()().open(site)


@pytest.fixture
def phone(device, site):
    return device(phone=True)().open(site)
