"""Draw every state of the page on a phone and a laptop, light and dark, on one sheet."""

import argparse
import io
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw

from tools.chromium import chromium, serving
from wordsearch.site import site_files

from .tour import DEVICES, LEGS, tour

_SCHEMES: tuple[Literal["light", "dark"], ...] = ("light", "dark")
_GAP, _TYPE = 40, 24  # pixels
_SETTLING = 250  # milliseconds


def sheet(rows: dict[str, list[Image.Image]]) -> Image.Image:
    width = max(sum(shot.width + _GAP for shot in shots) for shots in rows.values())
    height = _GAP + max(shot.height for shots in rows.values() for shot in shots)
    whole = Image.new("RGB", (width, height * len(rows)), "gray")
    for row, (name, shots) in enumerate(rows.items()):
        left, top = _GAP // 2, row * height
        ImageDraw.Draw(whole).text((left, top + _GAP - _TYPE * 1.3), name, font_size=_TYPE)
        for shot in shots:
            whole.paste(shot, (left, top + _GAP))
            left += shot.width + _GAP
    return whole


def main() -> None:
    parser = argparse.ArgumentParser("dev.py gallery", description=__doc__)
    parser.add_argument("--out", type=Path, default="gallery.png")
    parser.add_argument("--legs", nargs="*", choices=LEGS, default=list(LEGS))
    parser.add_argument("--devices", nargs="+", choices=DEVICES, default=list(DEVICES))
    parser.add_argument("--language", default="en", help="the browser's")
    parser.add_argument("--text", default="100%", help="the size of text, such as 200%%")
    options = parser.parse_args()
    rows: dict[str, list[Image.Image]] = {}
    with serving(site_files()) as address, chromium() as browser:
        for device in options.devices:
            with browser.new_context(locale=options.language, **DEVICES[device]) as context:
                page = context.new_page()
                for name in tour(page, address, options.legs):
                    page.evaluate("size => root.style.fontSize = size", options.text)
                    page.wait_for_timeout(_SETTLING)
                    for scheme in _SCHEMES:
                        page.emulate_media(color_scheme=scheme)
                        rows.setdefault(name, []).append(Image.open(io.BytesIO(page.screenshot())))
    sheet(rows).save(options.out)
    print(f"Drew {len(rows)} states in {options.out}.")


if __name__ == "__main__":
    main()
