"""Firefox and WebKit through WebDriver, for the tests and the benchmark. Both need a display."""

import shutil
from pathlib import Path
from typing import cast

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service
from selenium.webdriver.webkitgtk.webdriver import WebDriver as WebKit

PATIENCE = 30  # seconds


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or ""
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit() -> WebKit:
    return WebKit(Options(), Service(shutil.which("WebKitWebDriver")))


class Tab:
    def __init__(self, driver: WebDriver, address: str) -> None:
        self.driver, self.address = driver, address
        connection = cast(RemoteConnection, driver.command_executor)
        connection.client_config.timeout = PATIENCE  # a frozen page never replies

    def find(self, selector: str) -> WebElement:
        return self.driver.find_element("css selector", selector)

    def shows(self, selector: str, expected: object, key: str = "textContent") -> None:
        def now() -> object:
            return self.driver.execute_script(
                "return document.querySelector(arguments[0])?.[arguments[1]]", selector, key
            )

        try:
            WebDriverWait(self.driver, PATIENCE, 0.1).until(lambda _: now() == expected)
        except TimeoutException:
            error = self.find("#error").get_property("textContent")
            raise AssertionError(f"{selector} has {now()!r}, not {expected!r}. {error}") from None

    def open(self, address: str = "") -> None:
        self.driver.get("about:blank")
        self.driver.get(address or self.address)
        self.shows("html", "python", "className")

    def reload(self) -> None:
        self.driver.refresh()
        self.shows("html", "python", "className")

    def type(self, text: str) -> None:
        self.find("#puzzle").send_keys(text.replace("\n", Keys.ENTER))

    def keys(self, letter: str) -> None:
        chain = webdriver.ActionChains(self.driver)
        chain.key_down(Keys.CONTROL).send_keys(letter).key_up(Keys.CONTROL).perform()

    def choose(self, path: Path, content: bytes) -> None:
        path.write_bytes(content)
        self.find("#file").send_keys(str(path))
