"""How much of a picture is looked at, and which way up."""

import io

import pytest
from PIL import Image

from tools import drawn
from tools.drawn import ROWS, WORDS, sheet
from wordsearch import read_file
from wordsearch.sources.glyph import Glyph
from wordsearch.sources.picture import detection
from wordsearch.sources.picture.crop import NUDGES, Part
from wordsearch.sources.picture.fine_print import fine_print
from wordsearch.sources.picture.native import NativeScanner
from wordsearch.sources.picture.scouting import scouted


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


def test_a_close_look_takes_in_print_that_was_seen_only_faintly():
    def mark(at, heat):
        return Glyph(at, 15, 9, 0, 0, {"?": heat})

    grid = [mark(complex(1800 + 30 * x, 200 + 30 * y), 0.9) for x in range(9) for y in range(9)]
    faint, parts = mark(1500 + 900j, 0.4), []

    class Finder:
        async def find(self, part, scale):
            parts.append(part)
            return [*grid, faint]

    with pytest.raises(StopIteration):
        scouted(Finder(), whole := Part(0j, 1, 2560 + 1440j)).send(None)
    start, end = parts[-1].origin, parts[-1].origin + parts[-1].size
    assert start.real < faint.at.real < end.real
    assert start.imag < faint.at.imag < end.imag
    assert parts[-1].area < whole.area / 2


@pytest.mark.parametrize("size", [8, 9])
def test_a_list_in_print_too_fine_for_the_scale_of_its_grid_is_read_whole(browser, size):
    style = f"td {{ font-size: 28px }} ul {{ font-size: {size}px; margin-top: 60px }}"
    page = Image.open(io.BytesIO(drawn.screenshot(browser, sheet(style=style), 1.5)))
    table = Image.new("RGB", (3000, 4000), "sienna")
    table.paste(page, (700, 1500))
    (puzzle,) = read_file(drawn.saved(table, "JPEG")).puzzles
    assert (list(puzzle.grid.rows), sorted(puzzle.words)) == (ROWS, sorted(WORDS))


@pytest.mark.parametrize(("clear", "kept"), [(2, 0), (20, 40)])
def test_a_closer_look_that_finds_only_grain_is_not_used(clear, kept):
    def marks(count, heat):
        return [Glyph(complex(500 + 9 * at, 500), 12, 9, 0, 0, {"?": heat}) for at in range(count)]

    class Closer:
        async def find(self, part, scale):
            return marks(clear, 0.9) + marks(40 - clear, 0.3)

    looking = fine_print(Closer(), Part(0j, 1, 2000 + 2000j), 0.5, marks(12, 0.3), 20)
    with pytest.raises(StopIteration) as end:
        looking.send(None)
    assert len(end.value.value) == kept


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
