"""A folder of files with their labels. A seed decides all that is in its file."""

import io
import json
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image
from playwright.sync_api import Browser

from .camera import photo
from .games import game
from .worksheets import worksheet

KINDS = {"worksheet": "png", "game": "png", "photo": "jpg", "pdf": "pdf", "spoiled": "jpg"}
_SCALES = {"worksheet": (0.9, 1, 1, 1.25, 2), "game": (1.5, 2, 3)}
_PAPER_SCALES = 1.4, 1.7, 2
_PAPER_HEIGHT = 1056
_BOARD = "() => { const b = board.getBoundingClientRect(); return [b.x, b.y, b.width, b.height] }"


def write(browser: Browser, seeds: Iterable[int], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    labels = [_sample(browser, seed, folder) for seed in seeds]
    (folder / "labels.json").write_text(json.dumps(labels, ensure_ascii=False), "utf-8")


def _sample(browser: Browser, seed: int, folder: Path) -> dict[str, Any]:
    rng, kind = Random(seed), list(KINDS)[seed % len(KINDS)]
    page = game(rng) if kind == "game" else worksheet(rng)
    with browser.new_page(
        viewport={"width": page.width, "height": 1 if kind in _SCALES else _PAPER_HEIGHT},
        device_scale_factor=(scale := rng.choice(_SCALES.get(kind, _PAPER_SCALES))),
    ) as tab:
        tab.set_content(page.html)
        if kind == "pdf":
            height = tab.evaluate("document.documentElement.scrollHeight") + 1
            data = tab.pdf(width=f"{page.width}px", height=f"{height}px", print_background=True)
        else:
            data = tab.screenshot(full_page=True)
        board = tuple(length * scale for length in tab.evaluate(_BOARD))
    if kind in ("photo", "spoiled"):
        data = photo(rng, Image.open(io.BytesIO(data)), board, spoiled=kind == "spoiled")
    name = f"{seed:04}-{kind}.{KINDS[kind]}"
    (folder / name).write_bytes(data)
    return {"name": name, "kind": kind, "rows": page.puzzle.rows, "words": page.puzzle.words}
