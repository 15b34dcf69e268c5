import os

import pytest

from tests.web.tab import Tab
from web import chromium
from web.builder import Page, build
from web.preview import serving

collect_ignore = ["stand_in"]  # it can be imported only inside a page

DESKTOP = {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    """The folder that the test server serves. Each site lies a level down, as on GitHub Pages."""
    return tmp_path_factory.mktemp("sites")


@pytest.fixture(scope="session")
def pygbag_site(sites):
    build(sites / "pygbag")
    return sites / "pygbag"


@pytest.fixture(scope="session")
def server(sites):
    if missing := chromium.what_is_missing():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    build(sites / "pyodide", Page.PYODIDE, chromium.RUNTIME)
    with serving(sites) as address:
        yield address


# Playwright keeps an event loop running, which would break `asyncio.run` in any later test.
@pytest.fixture(scope="module")
def browser(server):
    with chromium.chromium() as running:
        yield running


@pytest.fixture
def new_tab(browser, server):
    """Makes tabs. None may log an error or open a dialog, unless its test clears `complaints`."""
    tabs = []

    def make(site="pyodide", *, beside=None, device=DESKTOP):
        context = beside.page.context if beside else browser.new_context(**device)
        tabs.append(Tab(context.new_page(), f"{server}{site}/"))
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.page.context.close()
    assert [complaint for tab in tabs for complaint in tab.complaints] == []
