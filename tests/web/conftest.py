import shutil
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import sync_playwright

from shortfuse.tools.web import chromium, npm
from shortfuse.tools.web.server import Server
from shortfuse.tools.web.site import site_files, write_site
from support.browser import PHONE, Visit

VISITS_OPTIONS = ("saves", "before", "is_live", "seed", "rests_ms")
PATH = "some/where else/"


@pytest.fixture(scope="package")
def site():
    if not shutil.which("npm"):
        pytest.skip(f"NOT TESTED in a browser: {npm.HOW_TO_GET}")
    return site_files()


@contextmanager
def hosting(files, root):
    write_site(files, root / PATH)
    with Server(root, 0).in_background() as server:
        server.folder, server.url = root / PATH, server.address + PATH.replace(" ", "%20")
        yield server


@pytest.fixture(scope="package")
def host(site, tmp_path_factory):
    with hosting(site, tmp_path_factory.mktemp("host")) as server:
        yield server


@pytest.fixture
def own_host(site, tmp_path):
    """A host whose files the test may change."""
    with hosting(site, tmp_path / "host") as server:
        yield server


@pytest.fixture(scope="package")
def browser():
    if not chromium.find():
        pytest.skip(f"NOT TESTED in a browser: {chromium.HOW_TO_GET}")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser, host):
    """Return a function that opens the site in a browser that has never seen it."""
    visits = []

    def open_site(query="", *, url=host.url, device=PHONE, **options):
        own = {name: options.pop(name) for name in VISITS_OPTIONS if name in options}
        options = {
            "locale": "en-GB",
            "service_workers": "block",
            "reduced_motion": "reduce",
            **device,
            **options,
        }
        context = stack.enter_context(browser.new_context(**options))
        visits.append(Visit(context, url, query, **own))
        return visits[-1]

    with ExitStack() as stack:
        yield open_site
    assert [fault for each in visits for fault in each.faults] == []
