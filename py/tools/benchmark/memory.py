"""Peak memory at the limits on pictures and PDFs. It asks Linux for the figures."""

import io
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from PIL import Image
from playwright.sync_api import Browser

from wordsearch.limits import MAX_PAGES
from wordsearch.site import site_files

from .. import drawn
from ..chromium import chromium, serving
from .browser import visit
from .inputs import worksheets

COMMAND = "import wordsearch.cli as c; c.main(); print(open('/proc/self/status').read())"


def _files(browser: Browser) -> Iterator[tuple[str, bytes]]:
    yield "screenshot", drawn.screenshot(browser, next(worksheets(1)), 1.5)
    yield "12-megapixel photo", drawn.photo(browser, next(worksheets(1)), drawn.TWELVE_MEGAPIXELS)
    image = Image.open(io.BytesIO(drawn.screenshot(browser, scale=3))).resize((7740, 8260))
    for kind, mode in ("JPEG", "RGB"), ("PNG", "RGBA"), ("WEBP", "RGB"):
        yield f"{kind} of 64 megapixels", drawn.saved(image.convert(mode), kind)
    yield f"PDF of {MAX_PAGES} puzzles", drawn.pdf(browser, "".join(worksheets(MAX_PAGES)))


def _peak(status: str) -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1024


def main() -> None:
    print("\nAt the limits")
    with tempfile.TemporaryDirectory() as folder, serving(site_files()) as url, chromium() as tabs:
        for name, data in _files(tabs):
            (path := Path(folder) / "file").write_bytes(data)
            start, command = perf_counter(), [sys.executable, "-c", COMMAND, "solve", str(path)]
            status = subprocess.run(command, capture_output=True, check=True, text=True).stdout
            print(
                f"  {name}: command {_peak(status)} MiB in {perf_counter() - start:.1f} s", end=""
            )

            page, start = visit(tabs, url), perf_counter()
            page.set_input_files("#file", path)
            page.wait_for_selector("html[data-state=solved]", timeout=300_000)
            seconds = perf_counter() - start
            processes = tabs.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
            ids = (one["id"] for one in processes["processInfo"] if one["type"] == "renderer")
            peak = max(_peak(Path(f"/proc/{number}/status").read_text()) for number in ids)
            print(f", page {peak} MiB in {seconds:.1f} s", flush=True)
            page.close()
