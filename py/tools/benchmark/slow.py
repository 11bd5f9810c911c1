"""First visits over a line of 4 Mbit/s, to a host that gzips its files and lets them be cached."""

import gzip
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from time import perf_counter, sleep

from playwright.sync_api import Browser, Page

from wordsearch.site import Files, site_files

from .. import drawn
from ..chromium import chromium
from .inputs import report, worksheets

_RATE = 4e6 / 8  # bytes a second
_PACKET = 16_000  # bytes
_WAIT = 120_000  # milliseconds


@contextmanager
def slowly_serving(files: Files) -> Iterator[str]:
    packed = {name: gzip.compress(data) for name, data in files.items()}
    line = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path[1:] or "index.html"
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            with suppress(ConnectionError):
                for at in range(0, len(packed[name]), _PACKET):
                    packet = packed[name][at : at + _PACKET]
                    with line:
                        sleep(len(packet) / _RATE)
                    self.wfile.write(packet)

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def _first_visit(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_page(has_touch=True, is_mobile=True) as page:
        page.goto(url, wait_until="domcontentloaded")
        yield page


def _answered(page: Page, start: float) -> float:
    page.wait_for_selector("#stage", timeout=_WAIT)
    return perf_counter() - start


def _example(browser: Browser, url: str) -> float:
    start = perf_counter()
    with _first_visit(browser, url) as page:
        page.click("[data-example=seaside]")
        return _answered(page, start)


def _photo(browser: Browser, url: str, photo: bytes, state: str, aiming: int) -> float:
    with _first_visit(browser, url) as page:
        page.wait_for_selector(f"html[data-state={state}]", state="attached", timeout=_WAIT)
        with page.expect_file_chooser() as camera:
            page.click("#shutter")
        page.wait_for_timeout(1000 * aiming)
        start = perf_counter()
        camera.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo})
        return _answered(page, start)


def main() -> None:
    with slowly_serving(site_files()) as url, chromium() as browser:
        report("A first visit at 4 Mbit/s", {"to an example's answer": _example(browser, url)})
        photo = drawn.photo(browser, next(worksheets(1)), drawn.TWELVE_MEGAPIXELS)
        for state in "ready", "loading":
            report(
                f"From choosing a photo to its answer, if the page was {state} at the first tap",
                {f"{n} s of aiming": _photo(browser, url, photo, state, n) for n in (0, 5, 15)},
            )
