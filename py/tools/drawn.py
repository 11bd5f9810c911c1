"""Worksheets that Chromium draws, for tests and the benchmark. The model never trains on these."""

import io
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageFilter
from playwright.sync_api import Browser

from wordsearch import Grid, Puzzle, solve, to_text

ROWS = ["PLANETQKC", "XMOONZJBO", "VRKWSUNDM", "EBGJQHZYE", "NIFROCKET", "UTWZJVQKA", "STARSXGBH"]
WORDS = ("PLANET", "MOON", "ORBIT", "SUN", "STARS", "COMET", "ROCKET", "VENUS", "GALAXY")
ANSWER = to_text([solve(Puzzle(Grid(ROWS), WORDS))])
TWELVE_MEGAPIXELS = 5.42
"""The scale of such a photo."""
_STYLE = """body { margin: 30px; font: 17px sans-serif } section { break-after: page }
table { border-collapse: collapse; margin: 20px 0 } ul { columns: 3; width: 460px; padding: 0 }
td { width: 46px; height: 46px; font-size: 26px; text-align: center }
li { display: block; line-height: 1.7 }"""


def sheet(
    rows: Sequence[str] = ROWS, words: Sequence[str] = WORDS, style: str = "", grid: str = ""
) -> str:
    cells = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    items = "".join(f"<li>{word}" for word in words)
    grid = grid or f"<table>{cells}</table>"
    body = f"<h2>Night Sky</h2>{grid}<p>Words to find:</p><ul>{items}</ul>"
    return f"<meta charset=utf-8><style>{_STYLE}{style}</style><section>{body}</section>"


def screenshot(browser: Browser, html: str = "", scale: float = 1) -> bytes:
    with browser.new_page(
        viewport={"width": 620, "height": 660}, device_scale_factor=scale
    ) as page:
        page.set_content(html or sheet())
        return page.screenshot()


def pdf(browser: Browser, html: str = "") -> bytes:
    with browser.new_page() as page:
        page.set_content(html or sheet())
        return page.pdf()


def photo(browser: Browser, html: str = "", scale: float = 2) -> bytes:
    """The sheet at a slant in poor light, stored on its side as a phone does, with EXIF data."""
    slant = "body { transform: perspective(900px) rotateX(16deg) rotate(6deg) scale(.86) }"
    light = (
        "html { height: 100%; background: linear-gradient(110deg, #e9e2d2, #a9a395); color: #222 }"
    )
    html = f"{html or sheet(style='td { border: 1px solid }')}<style>{slant}{light}</style>"
    image = Image.open(io.BytesIO(screenshot(browser, html, scale))).convert("RGB")
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret Camera"
    return saved(
        image.filter(ImageFilter.GaussianBlur(scale / 2)).rotate(90, expand=True), "JPEG", exif=exif
    )


def saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
