"""The main jobs in Firefox and in WebKit, through WebDriver: `python3 py/tools/dev.py engines`."""

import shutil
from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from samples import BATCH, BATCH_ANSWER, SQUARE, SQUARE_ANSWER
from tools import drawn
from tools.chromium import serving


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    from selenium.webdriver.webkitgtk.service import Service

    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), Service(shutil.which("WebKitWebDriver"))
    )


class Tab:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def shows(self, selector, expected, key="textContent"):
        def now(_=None):
            return self.driver.execute_script(
                "return document.querySelector(arguments[0])?.[arguments[1]]", selector, key
            )

        try:
            WebDriverWait(self.driver, 30, 0.1).until(lambda _: now() == expected)
        finally:
            assert now() == expected, self.find("#error").get_property("textContent")

    def open(self, address=""):
        self.driver.get("about:blank")
        self.driver.get(address or self.address)
        self.shows("html", "python", "className")

    def keys(self, letter):
        webdriver.ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(letter).key_up(
            Keys.CONTROL
        ).perform()

    def choose(self, path, content):
        path.write_bytes(content)
        self.find("#file").send_keys(str(path))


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
    tab.find("#puzzle").send_keys(SQUARE.replace("\n", Keys.ENTER))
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
    tab.find("#puzzle").send_keys("half a grid")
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
    tab.find("#puzzle").send_keys(SQUARE.replace("\n", Keys.ENTER))
    tab.shows("#verdict", "5 of 5 found")
    Select(tab.find("#speech")).select_by_value("de")
    tab.shows("#verdict", "5 von 5 gefunden")
    tab.open()
    tab.shows("html", "de", "lang")
    tab.shows("#clear", "Neu")
