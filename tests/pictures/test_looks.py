"""How much of a picture is looked at, and which way up."""

import io

import pytest
from PIL import Image

from tools import drawn
from tools.drawn import ROWS, WORDS, sheet
from wordsearch import read_file
from wordsearch.sources.glyph import Glyph
from wordsearch.sources.picture import detection
from wordsearch.sources.picture.crop import NUDGES
from wordsearch.sources.picture.native import NativeScanner


@pytest.fixture
def pixels(monkeypatch):
    """Those of each look that is taken."""
    taken, look = [], NativeScanner.look

    def counted(scanner, origin, across, width, height):
        taken.append(width * height)
        return look(scanner, origin, across, width, height)

    monkeypatch.setattr(NativeScanner, "look", counted)
    return taken


@pytest.mark.parametrize("style", ["", "ul { font-size: 12px; margin-top: 110px }"])
def test_the_table_under_a_page_is_not_looked_at_closely(browser, pixels, style):
    page = Image.open(io.BytesIO(drawn.screenshot(browser, sheet(style=style), 2)))
    table = Image.new("RGB", (3000, 4000), "sienna")
    table.paste(page, (700, 1500))
    (puzzle,) = read_file(drawn.saved(table, "JPEG")).puzzles
    assert (list(puzzle.grid.rows), puzzle.words) == (ROWS, WORDS)
    assert max(pixels) < 1.5e6


def test_a_few_large_letters_are_not_sought_among_tiny_ones(browser, pixels):
    rows = ["TEAS", "RNOL", "DPIG", "MKEW"]
    style = "td { font-size: 70px; width: 120px; height: 120px } h2, p { display: none }"
    (puzzle,) = read_file(drawn.screenshot(browser, sheet(rows, (), style))).puzzles
    assert list(puzzle.grid.rows) == rows
    assert max(pixels) < 1.5e6


def seen_as(*ways_up):
    glyph = Glyph(0j, 10, 8, 0, 0, {"n": 1})
    glyph.ways_up = ways_up
    return glyph


def test_letters_that_read_either_way_up_do_not_outvote_those_that_are_upside_down():
    either, upright, upturned = seen_as(0.97, 0, 0.03, 0), seen_as(1, 0, 0, 0), seen_as(0, 0, 1, 0)
    assert detection._ways_up([either] * 17 + [upturned] * 3)[0] == 2
    assert detection._ways_up([either] * 10 + [upright] * 10) == [0]


def test_dice_are_read_any_way_up_and_only_the_best_way_is_named_with_care(browser, monkeypatch):
    asked, ask = [], NativeScanner.ask

    def counted(scanner, network, questions):
        asked.append(sum(len(one.places) for one in questions))
        return ask(scanner, network, questions)

    monkeypatch.setattr(NativeScanner, "ask", counted)
    rows = ["TEAR", "RGKA", "FPEG", "AKET"]
    style = "td { font-size: 50px; width: 90px; height: 90px } h2, p { display: none }"
    style += "".join(f"td:nth-child({n}) {{ rotate: {90 * n}deg }}" for n in range(1, 4))
    (puzzle,) = read_file(drawn.screenshot(browser, sheet(rows, (), style))).puzzles
    assert list(puzzle.grid.rows) == rows
    assert max(asked) <= 16 * len(NUDGES)
