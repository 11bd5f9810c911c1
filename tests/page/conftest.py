"""The built site, under a sub-path, in Chromium with the real Pyodide."""

import pytest
from playwright.sync_api import expect

from tools.chromium import serving
from user import FOLDER, visit

expect.set_options(timeout=20_000)


@pytest.fixture
def hosted(site):
    """The files on the server, which a test may change."""
    return {FOLDER + name: data for name, data in site.items()}


@pytest.fixture
def address(hosted):
    with serving(hosted) as origin:
        yield origin + FOLDER


@pytest.fixture
def errors():
    """Console errors and requests that left the site. Any that remain fail the test."""
    seen = []
    yield seen
    assert seen == []


@pytest.fixture
def device(browser, address, errors):
    """Makes a browser profile with nothing stored in it."""

    def check(request):
        if not request.url.startswith((address, "blob:")):
            errors.append(f"A request left the site: {request.url}")

    def new(**options):
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        context.on("request", check)
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.on("console", lambda note: note.type == "error" and errors.append(note.text))
        return context

    yield new
    for context in browser.contexts:
        context.close()


@pytest.fixture
def page(device, address):
    return visit(device().new_page(), address)
