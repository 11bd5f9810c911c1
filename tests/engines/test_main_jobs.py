"""The main jobs in Firefox and in WebKit, through WebDriver: `python3 py/tools/dev.py engines`."""

from contextlib import ExitStack

import pytest
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from samples import BATCH, BATCH_ANSWER, SQUARE, SQUARE_ANSWER
from tools import drawn
from tools.chromium import serving
from tools.engines import Tab, firefox, webkit

# Python asks for random bytes as it starts, so this throws from within its WebAssembly.
TRAP = """localStorage.loads = Number(localStorage.loads ?? 0) + 1;
if (localStorage.loads <= %d) crypto.getRandomValues = () => {
  throw new WebAssembly.RuntimeError("Out of bounds memory access");
};
"""


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as running:
        running.set_window_size(1280, 900)
        yield running


@pytest.fixture
def tab(driver, site):
    """The page, on a server that the test can stop."""
    with ExitStack() as server:
        tab = Tab(driver, server.enter_context(serving(site)))
        tab.go_offline = server.close
        tab.open()
        yield tab


def test_type_link_copy_and_paste(tab):
    tab.type(SQUARE)
    tab.shows("#output", SQUARE_ANSWER)
    tab.find("#share summary").click()
    tab.find("[data-do=copy-link]").click()
    tab.shows("#remark", "The link is copied.")
    tab.find("#clear").click()
    tab.keys("v")
    tab.open(tab.find("#puzzle").get_property("value"))
    tab.shows("#output", SQUARE_ANSWER)
    tab.find("#puzzle").click()
    for key in "ac":
        tab.keys(key)
    tab.find("#clear").click()
    tab.shows("#output", "")
    tab.keys("v")
    tab.shows("#output", SQUARE_ANSWER)


def test_a_draft_after_a_reload(tab):
    tab.type("half a grid")
    saved = "host.drafts.list().then(all => arguments[0](all[0]?.[2]))"
    WebDriverWait(tab.driver, 20, 0.1).until(
        lambda d: d.execute_async_script(saved) == "half a grid"
    )
    tab.driver.refresh()
    tab.shows("#puzzle", "half a grid", "value")


def test_a_photo_a_pdf_and_then_offline(tab, browser, tmp_path):
    tab.choose(tmp_path / "photo.jpg", photo := drawn.photo(browser))
    tab.shows("#output", drawn.ANSWER)
    tab.shows("#looks", False, "hidden")
    tab.find("#clear").click()
    tab.choose(tmp_path / "sheet.pdf", drawn.pdf(browser))
    tab.shows("#output", drawn.ANSWER)
    tab.shows("#looks", False, "hidden")
    tab.shows("#offline", False, "hidden")
    tab.go_offline()
    tab.open()
    tab.choose(tmp_path / "batch.txt", BATCH.encode())
    tab.shows("#output", BATCH_ANSWER)
    tab.choose(tmp_path / "again.jpg", photo)
    tab.shows("#output", drawn.ANSWER)


def test_another_language_is_spoken_and_remembered(tab):
    tab.type(SQUARE)
    tab.shows("#verdict", "5 of 5 found")
    Select(tab.find("#speech")).select_by_value("de")
    tab.shows("#verdict", "5 von 5 gefunden")
    tab.open()
    tab.shows("html", "de", "lang")
    tab.shows("#clear", "Neu")


@pytest.mark.parametrize(("traps", "state"), [(1, "ready"), (9, "error")])
def test_a_trap_while_python_starts_is_tried_again_once(driver, site, traps, state):
    (name,) = (name for name in site if name.endswith("rescue.js"))
    with serving(site | {name: (TRAP % traps).encode() + site[name]}) as address:
        driver.get(address)
        Tab(driver, address).shows(f"html[data-state={state}]", "HTML", "tagName")
        assert driver.execute_script("return localStorage.loads") == "2"
