"""Puzzles that follow one another with no page breaks are read whole, wherever a page ends."""

import random
import string

import pytest
from test_pdf_books import pages

from tools import drawn
from wordsearch import english, read_file

SIDE, COUNT = 10, 9
STYLE = """<style>td { width: 30px; height: 30px; padding: 0; font: 18px sans-serif }
ul { columns: 2; list-style: none; font: 15px sans-serif }
div > ul { columns: 1; line-height: 22px; margin: 0; padding-left: 16px }</style>"""
BESIDE = "<div style='display: flex'>{grid}{list}</div>"


def puzzles(seed):
    rng, words = random.Random(seed), [word.upper() for word in english() if 4 < len(word) < 9]
    for _ in range(COUNT):
        listed = rng.sample(words, SIDE)
        rows = [word + "".join(rng.choices(string.ascii_uppercase, k=SIDE)) for word in listed]
        yield [row[:SIDE] for row in rows], set(listed)


def book(browser, seed, layout, style=""):
    html = f"{STYLE}<style>{style}</style><div style='height: {seed * 45}px'></div>"
    for number, (rows, words) in enumerate(puzzles(seed), 1):
        grid = "".join("<tr><td>" + "<td>".join(row) for row in rows)
        listed = "".join(f"<li>{word}" for word in sorted(words))
        body = layout.format(grid=f"<table>{grid}</table>", list=f"<ul>{listed}</ul>")
        html += f"<h2>Puzzle {number}</h2>{body}"
    return drawn.pdf(browser, html)


def seen(items):
    return [(list(item.original.grid.rows), set(item.original.words)) for item in items]


@pytest.mark.parametrize(
    "layout", ["{grid}{list}", "{list}{grid}", BESIDE], ids=["under", "over", "beside"]
)
@pytest.mark.parametrize("seed", range(8))
def test_each_puzzle_has_all_its_rows_and_its_own_list(browser, seed, layout):
    assert seen(read_file(book(browser, seed, layout)).items) == list(puzzles(seed))


@pytest.mark.parametrize("layout", ["{grid}{list}", "{list}{grid}"])
def test_reading_may_go_on_from_any_page(browser, layout):
    whole = pages(data := book(browser, 3, layout))
    assert not any(page.fault for page in whole)
    for start in range(1, len(whole)):
        earlier = [item for page in whole[:start] for item in page.items]
        rest = [item for page in pages(data, start, earlier) for item in page.items]
        assert seen(earlier + rest) == list(puzzles(3))


@pytest.mark.parametrize("footer", ["'- 1' counter(page) ' -'", "counter(page) ' / 19'"])
@pytest.mark.parametrize("seed", range(3))
def test_a_spaced_page_number_is_no_row_of_a_grid(browser, seed, footer):
    page = f"@page {{ margin: 60px; @bottom-center {{ content: {footer} }} }}"
    data = book(browser, seed, "{grid}{list}", page)
    assert seen(read_file(data).items) == list(puzzles(seed))


def test_one_word_that_the_break_parts_from_its_list_goes_back_to_it(browser):
    page = "ul { columns: auto } ul:not(:last-child) li:last-child { break-before: page }"
    assert seen(read_file(book(browser, 0, "{grid}{list}", page)).items) == list(puzzles(0))
