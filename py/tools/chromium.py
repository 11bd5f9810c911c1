"""Start Chromium and serve files to it, for the tests and the benchmark."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from wordsearch.site import Files
from wordsearch.site.server import server


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH or else Playwright's own: the browser, and not its headless shell."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, channel="chromium")


@contextmanager
def serving(files: Files) -> Iterator[str]:
    """The address of a server for `files`, which may be changed while it runs."""
    with server(files, port=0) as running:
        threading.Thread(target=running.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}/"
        running.shutdown()
