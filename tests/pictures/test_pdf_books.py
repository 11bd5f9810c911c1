"""Each puzzle of a book has its title, only keys are left out, and only lost puzzles are faults."""

import io

import pytest
from PIL import Image, ImageFilter
from test_pdfs import OTHER, image, scanned

from tools import drawn
from tools.drawn import ROWS, WORDS
from wordsearch import Grid, Puzzle, read_file, solve
from wordsearch.reading.glyphs.book import in_pdf
from wordsearch.sources.picture.native import NativeScanner
from wordsearch.steps import finish

GRIDS = [ROWS, OTHER, ROWS[::-1], OTHER[::-1]]
LONG = "Mrs. Patel's Class Spelling Words for the Third Week of Autumn"
RULED = "td { border: 1px solid }"
USED = {
    cell
    for word in solve(Puzzle(Grid(ROWS), WORDS)).words
    for match in word.matches
    for cell in match.cells
}


def puzzle(head="<h2>Night Sky</h2>", rows=ROWS, words=WORDS, word="", filler=""):
    cells = "".join(
        "<tr>"
        + "".join(
            f'<td style="{word if (r, c) in USED else filler}">{x}' for c, x in enumerate(row)
        )
        for r, row in enumerate(rows)
    )
    return f"<div>{head}<table>{cells}</table><ul>{''.join(f'<li>{w}' for w in words)}</ul></div>"


def html(*pages, style=""):
    head = drawn.sheet(style=style).partition("<section>")[0]
    return head + "".join(f"<section>{page}</section>" for page in pages)


def pages(data, start=0, earlier=()):
    async def read():
        return [page async for page in in_pdf(data, NativeScanner(), start, earlier)]

    return finish(read().__await__())


def titles(data):
    return list(read_file(data).titles())


def counts(data, *more):
    return [page.fault or len(page.items) for page in pages(data, *more)]


@pytest.mark.parametrize(
    ("head", "title"),
    [
        (f"<p>Name: ______ Date: ______</p><h1>{LONG}</h1>", LONG),
        ("<p>Name:</p><h2>Cities of the U.S.A.</h2><p>Find the words.", "Cities of the U.S.A."),
        ("<p style='float: right'>Nombre: ______</p><h2>Round 17</h2>", "Round 17"),
        ("<p>Oak Hill Primary</p><h2>100 Days of School</h2>", "100 Days of School"),
        ("<h2 style='letter-spacing: .6em'>WORD SEARCH</h2>", "WORD SEARCH"),
        ("<pre style='font-size: 22px'>W O R D  S E A R C H</pre>", "WORD SEARCH"),
        ("<small>Puzzle Corner Press</small><h2>Word Search</h2>", "Word Search"),
        ("<h1>Word Search</h1><h3>Fruit Bowl</h3>", "Fruit Bowl"),
        ("<p>5/26/25, 4:11 PM<span style='margin: 200px'>Puzzle Maker</span>", ""),
    ],
)
def test_the_title_of_a_sheet(browser, head, title):
    assert titles(drawn.pdf(browser, html(puzzle(head)))) == [title]


def test_the_title_of_a_picture(browser):
    head = "Name: ________ Date: ________<br>Oak Hill Primary<h2>100 Days of School</h2>"
    assert titles(drawn.screenshot(browser, html(puzzle(head)), 2)) == ["100 Days of School"]


@pytest.mark.parametrize("tag", ["small", "h2", "h1"])
def test_a_running_header_is_no_title(browser, tag):
    names = ["Fruit Bowl", "Night Sky", "Puzzle #12: Fruit", "Round 17"]
    heads = (
        f"<{tag}>{header}</{tag}><h2 style='margin-top: 70px'>{name}</h2>"
        for header, name in zip(["The Big Book", "Easy Ones"] * 2, names, strict=True)
    )
    assert titles(drawn.pdf(browser, html(*map(puzzle, heads, GRIDS)))) == names


@pytest.mark.parametrize("style", ["", "div { float: left; margin-right: 50px }"])
def test_two_puzzles_on_a_page(browser, style):
    names = [f"Round {number}" for number in range(1, 5)]
    four = list(map(puzzle, map("<h2>{}</h2>".format, names), GRIDS))
    two = (f"<h1>The Big Book</h1>{a}{b}<br clear=all>" for a, b in (four[:2], four[2:]))
    style += "body { zoom: .6 }"
    assert titles(drawn.pdf(browser, html(*two, style=style))) == names


@pytest.mark.parametrize("style", ["", RULED])
@pytest.mark.parametrize("head", ["<h2>Night Sky</h2>", "<h2 style='margin: 33px'>Round 61</h2>"])
def test_a_repeat_is_a_puzzle(browser, head, style):
    contents = "<p>Puzzles</p><p>Solutions</p>"
    again = f"<div style='margin-left: 13.4px'>{puzzle(head)}</div>"
    data = drawn.pdf(browser, html(contents, puzzle(), puzzle(rows=OTHER), again, style=style))
    assert counts(data) == [0, 1, 1, 1]


def test_a_repeat_after_its_key_is_a_puzzle(browser):
    key = puzzle("<h2>Answers</h2>")
    assert counts(drawn.pdf(browser, html(puzzle(), key, puzzle(), key))) == [1, 0, 1, 0]


KEYS = {
    "headed": puzzle("<h1>Night Sky</h1><p>Lösung</p>"),
    "no list": puzzle(words=()),
    "smaller": f"<div style='zoom: .7'>{puzzle()}</div>",
    "blanked": puzzle(filler="visibility: hidden"),
    "greyed": puzzle(filler="color: #aaa"),
    "bold": puzzle(word="font-weight: bold"),
    "coloured": puzzle(word="color: #c00"),
    "shaded": puzzle(word="background: #ffc; print-color-adjust: exact"),
    "ringed": puzzle(word="outline: 1px solid; outline-offset: -4px; border-radius: 50%"),
    "misprinted": puzzle(rows=["PLANETXXC", *ROWS[1:]], word="font-weight: bold"),
}


@pytest.mark.parametrize("key", KEYS)
def test_a_key_is_left_out(browser, key):
    data = drawn.pdf(browser, html(puzzle(), puzzle(rows=OTHER), KEYS[key]))
    assert counts(data) == [1, 1, 0]
    assert counts(data, 2, [page.items[0] for page in pages(data)[:2]]) == [0]


def test_a_scanned_book_keeps_its_repeat_and_not_its_key(browser):
    again = f"<div style='margin: 21.3px'>{puzzle()}</div>"
    data = drawn.pdf(browser, html(puzzle(), again, KEYS["bold"], style=RULED))
    assert counts(scanned(data)) == [1, 1, 0]


@pytest.mark.parametrize("after", ["</section><section>", ""])
def test_one_heading_serves_a_section_of_keys(browser, after):
    two = puzzle(), puzzle(rows=OTHER)
    data = drawn.pdf(browser, html(*two, f"<h1>Soluciones</h1>{after}{two[0]}", two[1]))
    first, second, *rest = pages(data)
    assert [(page.items, page.fault) for page in rest] == [([], "")] * len(rest)
    assert counts(data, first.pages - 1, first.items + second.items) == [0]


def test_a_scrap_of_a_key_is_no_puzzle(browser):
    scrap = puzzle("<h2>Round 1</h2>", ["PLANET", "O    Z", "K SUNM", "ROCKET"], ())
    assert counts(drawn.pdf(browser, html(puzzle(), "<h1>Answers</h1>", scrap))) == [1, 0, 0]


def art():
    return image(drawn.saved(Image.radial_gradient("L"), "PNG"))


def test_pages_that_hold_no_puzzle_are_no_faults(browser):
    themes = "Fruit", "Animals", "Night Sky", "Music", "Weather", "Sport", "Rivers", "Solutions"
    contents = "".join(f"<p>{name} {'.' * 60} {at}</p>" for at, name in enumerate(themes))
    rules = "<p>Each word runs in a straight line, and may be read in any direction.</p>" * 12
    notes = "<h2>Notes</h2>" + "<hr style='margin: 30px'>" * 20
    front = art(), f"<h1>Contents</h1>{contents}", f"<h1>How to play</h1>{rules}"
    data = drawn.pdf(browser, html(*front, puzzle(), "&nbsp;", "<h1>Solutions</h1>", notes, art()))
    assert counts(data) == [0, 0, 0, 1, 0, 0, 0, 0]


def test_nor_are_scanned_ones(browser):
    data = drawn.pdf(browser, html(puzzle(), "&nbsp;", "<h1>Solutions</h1>"))
    assert counts(scanned(data)) == [1, 0, 0]


@pytest.mark.parametrize("kind", ["blurred", "blurred, no list", "missing", "symbols"])
def test_a_puzzle_that_cannot_be_read_is_a_fault(browser, kind):
    only_grid = html(puzzle("", words=()))
    shot = Image.open(io.BytesIO(drawn.screenshot(browser, only_grid))).crop((0, 0, 500, 420))
    blurred = image(drawn.saved(shot.filter(ImageFilter.GaussianBlur(8)), "PNG"), "width: 500px")
    fruit = "APPLE", "PEAR", "PLUM", "MANGO", "LEMON", "CHERRY"
    lost = {
        "blurred": puzzle(f"<h2>Fruit Bowl</h2>{blurred}", [], fruit),
        "blurred, no list": f"<h2>Fruit Bowl Word Search</h2>{blurred}",
        "missing": puzzle(rows=[], words=fruit),
        "symbols": puzzle(rows=["□" * 9] * 9, words=()),
    }
    data = drawn.pdf(browser, html(puzzle(), lost[kind], puzzle(rows=OTHER)))
    fault = "Page 2 was not read. No grid of letters was found in this page."
    assert counts(data) == [1, fault, 1]


def test_a_grid_takes_its_title_from_the_facing_page_that_has_its_list(browser):
    listed = "".join(f"<li>{word}" for word in ("PLANET", "MOON", "STARS", "ROCKET", "COMET"))
    bare = drawn.sheet(words=()).replace("<h2>Night Sky</h2>", "<small>The Big Book</small>")
    pages = f"<section><h1>2. Far Away</h1><ul>{listed}</ul></section>{bare}"
    (item,) = read_file(drawn.pdf(browser, pages)).items
    assert (item.title, len(item.original.words)) == ("2. Far Away", 5)


def test_a_heading_only_a_little_larger_than_a_facing_list_is_no_word(browser):
    listed = "".join(f"<li>{word}" for word in WORDS)
    bare = drawn.sheet(words=()).replace("<h2>Night Sky</h2>", "")
    pages = f'<section><h2 style="font-size: 20px">School</h2><ul>{listed}</ul></section>{bare}'
    (item,) = read_file(drawn.pdf(browser, pages)).items
    assert (item.title, item.original.words) == ("School", WORDS)


@pytest.mark.parametrize("draw", [drawn.pdf, drawn.screenshot])
def test_a_list_between_a_puzzle_and_its_key_is_the_puzzles(browser, draw):
    key = puzzle("<h3>Answer key</h3>", words=())
    style = """td { width: 32px; height: 32px; font-size: 20px } h2, h3, table, ul { margin: 6px }
    div + div td { width: 20px; height: 20px; font-size: 13px }"""
    (item,) = read_file(draw(browser, html(puzzle() + key, style=style))).items
    assert set(item.original.words) == set(WORDS)


@pytest.mark.parametrize("indent", [60, 70, 80])
def test_a_title_between_two_grids_is_no_row_that_joins_them(browser, indent):
    both = (puzzle(f"<h2>Puzzle {n}</h2>", rows, ()) for n, rows in enumerate(GRIDS[:2], 1))
    style = f"""td {{ width: 30px; height: 30px; padding: 0; font-size: 18px }} ul {{ margin: 0 }}
    h2 {{ font-size: 22px; line-height: 30px; margin: 0 {indent}px }} table {{ margin: 0 }}"""
    items = read_file(drawn.pdf(browser, html("".join(both), style=style))).items
    assert [list(item.original.grid.rows) for item in items] == GRIDS[:2]
    assert [item.title for item in items] == ["Puzzle 1", "Puzzle 2"]


@pytest.mark.parametrize("size", [22, 24, 26])
def test_a_title_with_as_many_letters_as_a_row_does_not_join_two_grids(browser, size):
    both = (puzzle("<h2>Mountains</h2>", rows, ()) for rows in GRIDS[:2])
    style = f"""td {{ width: 26px; height: 30px; padding: 0; font-size: 20px }} ul {{ margin: 0 }}
    h2 {{ font-size: {size}px; line-height: 30px; margin: 0 }} table {{ margin: 0 }}"""
    items = read_file(drawn.pdf(browser, html("".join(both), style=style))).items
    assert [list(item.original.grid.rows) for item in items] == GRIDS[:2]


def test_a_title_left_at_the_foot_of_a_page_does_not_replace_the_one_over_the_grid(browser):
    assert titles(drawn.pdf(browser, html(puzzle() + "<h2>Deep Sea</h2>"))) == ["Night Sky"]


def test_a_key_at_the_foot_of_a_page_does_not_run_on_into_the_next_puzzle(browser):
    sheets = (puzzle(rows=rows) + puzzle("<h3>Answer key</h3>", rows, ()) for rows in GRIDS[:2])
    items = read_file(drawn.pdf(browser, html(*sheets))).items
    assert [(list(one.original.grid.rows), set(one.original.words)) for one in items] == [
        (rows, set(WORDS)) for rows in GRIDS[:2]
    ]


def test_two_copies_on_a_page_each_have_the_list_over_them(browser):
    style = "div { display: flex; flex-direction: column } table { order: 1; width: 0 }"
    style += " td { min-width: 32px; height: 32px; font-size: 20px }"
    items = read_file(drawn.pdf(browser, html(puzzle() * 2, style=style))).items
    assert [sorted(one.original.words) for one in items] == [sorted(WORDS)] * 2
