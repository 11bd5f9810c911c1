"""A PDF is read as it is drawn."""

import base64
import io
from concurrent.futures import ThreadPoolExecutor

import pypdfium2 as pdfium
import pytest
from PIL import ImageFilter

from tools import drawn
from tools.drawn import ROWS, WORDS, sheet
from wordsearch import read_file

SHEET = [(ROWS, WORDS)]
OTHER = [row[::-1] for row in ROWS]
TALL = [*ROWS, *(row[3:] + row[:3] for row in ROWS[1:3])]


def seen(data):
    return [(list(puzzle.grid.rows), puzzle.words) for puzzle in read_file(data).puzzles]


def image(png, style="width: 620px"):
    return f'<img style="{style}" src="data:image/png;base64,{base64.b64encode(png).decode()}">'


def edited(data, change):
    change(document := pdfium.PdfDocument(data))
    document.save(file := io.BytesIO())
    return file.getvalue()


def scanned(data, blurred=None):
    pages = [page.render(2).to_pil() for page in pdfium.PdfDocument(data)]
    if blurred is not None:
        pages[blurred] = pages[blurred].filter(ImageFilter.GaussianBlur(12))
    return drawn.saved(pages[0], "PDF", save_all=True, append_images=pages[1:], resolution=144)


@pytest.mark.parametrize(
    "more",
    [
        "<style>table::after { content: 'Q W E R T Y U I O'; color: white }</style>",
        "<style>td { scale: .6 1 }</style>",
        "<style>td:first-child::before { content: 'Z'; position: absolute; margin-left: -44px;"
        " opacity: 0 }</style>",
    ],
)
def test_text_that_is_unseen_or_condensed_changes_nothing(browser, more):
    assert seen(drawn.pdf(browser, sheet() + more)) == SHEET


def test_a_letter_that_was_whited_out_gives_way_to_the_one_drawn_over_it(browser):
    patch = "content: 'P'; position: absolute; inset: 0; line-height: 48px; background: white"
    style = f"td {{ position: relative }} tr:first-child td:first-child::after {{ {patch} }}"
    assert seen(drawn.pdf(browser, sheet(["X" + ROWS[0][1:], *ROWS[1:]], style=style))) == SHEET


def test_the_text_under_a_scan_is_not_believed(browser):
    cover = image(
        drawn.screenshot(browser, scale=2), "position: absolute; top: 0; left: 0; width: 620px"
    )
    assert (
        seen(drawn.pdf(browser, sheet(OTHER, style="section { break-after: auto }") + cover))
        == SHEET
    )


def test_cells_of_two_letters_unknown_cells_and_hebrew(browser):
    rows = [["CH", *ROWS[0][1:]], ["X", "?", *ROWS[1][2:]], *map(list, ROWS[2:])]
    assert list(map(list, seen(drawn.pdf(browser, sheet(rows)))[0][0])) == rows
    hebrew = ["שלוםאבג", "דהזחטיכ", "ספריםלמ", "נעצקרתא"]
    assert seen(drawn.pdf(browser, sheet(hebrew, ["שלום", "ספרים"]))) == [
        (hebrew, ("שלום", "ספרים"))
    ]


@pytest.mark.parametrize("copy", [bytes, scanned])
def test_a_grid_and_its_list_run_on_to_other_pages(browser, copy):
    style = (
        "h2 { margin-top: 590px } tr:nth-child(6), ul { break-before: page } p { display: none }"
    )
    assert seen(copy(drawn.pdf(browser, sheet(TALL, style=style)))) == [(TALL, WORDS)]


@pytest.mark.parametrize("last", [1, 2])
def test_a_row_or_two_on_the_next_page_are_the_rest_of_the_grid(browser, last):
    style = f"h2 {{ margin-top: 490px }} tr:nth-last-child({last}) {{ break-before: page }}"
    rows = [*TALL, OTHER[1]]
    assert seen(drawn.pdf(browser, sheet(rows, style=style))) == [(rows, WORDS)]


def test_a_key_that_shows_only_the_answers_is_no_puzzle(browser):
    key = ["        C", "        O", "    SUN M", "        E", "   ROCKET"]
    assert seen(drawn.pdf(browser, sheet() + sheet(key, ()))) == SHEET


def test_a_watermark_behind_a_row_makes_no_holes(browser):
    mark = "position: absolute; top: 215px; left: 90px; font-size: 31px; color: #ddd"
    assert seen(drawn.pdf(browser, f'<div style="{mark}">www.example.com</div>{sheet()}')) == SHEET


def test_a_scan_on_the_first_page_of_a_typeset_book_is_a_puzzle(browser):
    scan = f"<section>{image(drawn.screenshot(browser, scale=2))}</section>"
    others = OTHER, ROWS[::-1], OTHER[::-1]
    data = drawn.pdf(browser, scan + "".join(map(sheet, others)))
    assert seen(data) == [(rows, WORDS) for rows in (ROWS, *others)]


def test_the_same_grid_with_another_list_is_another_puzzle(browser):
    lists = WORDS[:4], WORDS[4:]
    data = drawn.pdf(browser, "".join(sheet(words=words) for words in lists))
    assert seen(data) == [(ROWS, words) for words in lists]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: scanned(data, blurred=1),
        lambda data: edited(data, lambda pdf: pdf[1].set_cropbox(900, 900, 1000, 1000)),
    ],
)
def test_a_bad_page_is_named_and_the_rest_are_read(browser, spoil):
    reading = read_file(spoil(drawn.pdf(browser, sheet() + sheet(ROWS[::-1]) + sheet(OTHER))))
    assert [list(puzzle.grid.rows) for puzzle in reading.puzzles] == [ROWS, OTHER]
    assert [fault.said[:20] for fault in reading.unread] == ["Page 2 was not read."]


def test_a_grid_of_over_ten_thousand_letters_is_whole(browser):
    rows = [("".join(ROWS) * 4)[n % 61 :][:110] for n in range(110)]
    text = "\n".join(map(" ".join, rows))
    assert seen(drawn.pdf(browser, f'<pre style="font: 5px/8px monospace">{text}')) == [(rows, ())]


def test_several_threads_may_read_at_once(browser):
    files = [drawn.pdf(browser), drawn.screenshot(browser), drawn.pdf(browser, sheet(OTHER))] * 4
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(seen, files)) == [SHEET, SHEET, [(OTHER, WORDS)]] * 4
