"""A tour of the page's states, which the gallery draws and the tests hold to axe-core."""

import random
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from playwright.sync_api import Browser, Page, Route

from tools import drawn
from wordsearch.language.word_lists import english

Stops = Iterator[str]
"""Takes the page from state to state, and names each."""

_TOUCH = {"has_touch": True, "is_mobile": True}
DEVICES: dict[str, dict[str, Any]] = {
    "phone": {"viewport": {"width": 390, "height": 750}, **_TOUCH},
    "sideways": {"viewport": {"width": 800, "height": 370}, **_TOUCH},
    "laptop": {"viewport": {"width": 1280, "height": 750}},
}

_BOGGLE = "D G H I\nK L P S\nY E U T\nE O R N\n"
_FILLWORD = "A P P L E C\nN A B R E H\nA N A R Y O\nM E L N A R\nO N E G S E\nP O T A T O\n"
_SPANISH = "VENTANAXQK\nZCABALLOWJ\nMARIPOSAKX\nQWESCUELAZ\nNARANJAKYW\nKCORAZONWX\n"
_BLOT = "tr:nth-child(4) td:nth-child(4), tr:nth-child(6) td:nth-child(3) { filter: blur(4px) }"
_FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"


def worksheet(side: int, seed: int = 1) -> str:
    """With a word or two in each row, and one that is in none."""
    chance = random.Random(seed)
    words = chance.sample([word for word in english() if 4 < len(word) <= side // 2], 2 * side + 1)
    rows = []
    for first, second in zip(words[1::2], words[2::2], strict=True):
        filler = chance.choices("bdfgjkmpqvwxz", k=side - len(first) - len(second))
        rows.append(" ".join([*first, *filler, *second[::-1]]))
    return "\n".join([f"Round {seed}", "", *rows, "", *words, ""]).upper()


@cache
def pictures(browser: Browser) -> tuple[bytes, bytes]:
    """A photo with blots on it, and a picture with no grid."""
    blotted = drawn.sheet(style=f"td {{ border: 1px solid }} {_BLOT}")
    return drawn.photo(browser, blotted), drawn.screenshot(browser, "<h1>Milk, eggs and bread</h1>")


def _reaches(page: Page, state: str = "solved") -> None:
    page.wait_for_selector(f"html[data-state={state}]", state="attached", timeout=120_000)


def _open(page: Page, content: str | bytes, state: str = "solved") -> None:
    if page.is_visible("#clear"):
        page.click("#clear")
    data = content.encode() if isinstance(content, str) else content
    page.set_input_files("#file", {"name": "mine", "mimeType": "", "buffer": data})
    _reaches(page, state)


def _example(page: Page, name: str) -> None:
    if page.is_visible("#clear"):
        page.click("#clear")
    page.click(f"[data-example={name}]")
    _reaches(page)


def _choose(page: Page, word: str) -> None:
    page.locator(".word", has=page.get_by_text(word, exact=True)).click()


def arriving(page: Page, address: str) -> Stops:
    held: list[Route] = []
    page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page.goto(address)
    page.wait_for_selector("#loading")
    yield "loading"
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    _reaches(page, "ready")
    yield "start"


def solving(page: Page) -> Stops:
    _example(page, "seaside")
    page.wait_for_selector("#message")
    yield "solved"
    _choose(page, "SHELL")
    yield "a chosen word"
    page.click("#cell-1-1")
    yield "a chosen cell"
    page.click("#hints")
    _choose(page, "CORAL")
    yield "hints only"
    page.click("#hints")
    _example(page, "misprint")
    _choose(page, "PLANET")
    yield "a misprint"
    page.click("#cell-0-4")
    yield "the cell of a misprint"
    page.click("#cell-mends button")
    page.click("#edit-list")
    yield "the list in its editor"
    _open(page, worksheet(16))
    yield "a long list"
    page.click("#sift")
    page.click("#filter-sorted")
    page.click(".word.missing")
    yield "sorted, with a missing word chosen"


def playing(page: Page) -> Stops:
    _open(page, _SPANISH)
    page.wait_for_selector("#take-offer")
    page.click("#sift")
    yield "no list, and an offer"
    for name, board in ("Boggle", _BOGGLE), ("words that fill the grid", _FILLWORD):
        _open(page, board)
        page.click("#take-offer")
        page.wait_for_selector("#word-list:not(.plain)")
        _reaches(page)
        yield name


def photographing(page: Page) -> Stops:
    assert page.context.browser
    photo, no_grid = pictures(page.context.browser)
    _open(page, photo)
    yield "a photo"
    _choose(page, "ROCKET")
    yield "a word on a photo"
    page.click("#check-letters")
    yield "a doubtful letter"
    page.click("#picture-help [data-do=mark]")
    page.wait_for_selector("#marking[open]")
    yield "marking corners"
    page.keyboard.press("Escape")
    _open(page, no_grid, "error")
    yield "a refused picture"


def proofing(page: Page) -> Stops:
    _open(page, "\n\n".join(worksheet(12, seed) for seed in (1, 2, 3)))
    page.locator("#report-line", has_text=re.compile(r"\d")).click()
    yield "a book's report"
    page.click("#findings button")
    yield "a puzzle's flaws"
    page.click("#share summary")
    yield "sharing"
    page.keyboard.press("Escape")


def asking(page: Page) -> Stops:
    _example(page, "misprint")
    page.click("#cell-1-0")
    for name in "help", "rules", "tools":
        page.click(f"#open-{name}")
        page.locator("dialog[open] details").evaluate_all("all => all.map(one => one.open = true)")
        yield name
        page.keyboard.press("Escape")
    for summary in "#leftover-count", "#summary", "#drafts summary":
        page.click(summary)
    yield "the text, and how it was read"


def failing(page: Page) -> Stops:
    _open(page, "OWLXKZJVHENP\n\nowl", "error")
    yield "an error"
    _open(page, worksheet(120))
    yield "a large grid"
    page.evaluate(f"() => {{ {_FULL} }}")
    _open(page, worksheet(12))
    page.wait_for_selector("#unsaved")
    yield "drafts are off"


LEGS: dict[str, Callable[[Page], Stops]] = {
    leg.__name__: leg for leg in (solving, playing, photographing, proofing, asking, failing)
}


def tour(page: Page, address: str, legs: list[str]) -> Stops:
    yield from arriving(page, address)
    for name in legs:
        yield from LEGS[name](page)
