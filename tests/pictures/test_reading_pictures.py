"""The real model, natively, on pictures and PDFs that Chromium draws."""

import base64
import io
import re

import pytest
from PIL import Image

from tools import drawn
from tools.drawn import ROWS, WORDS, sheet
from wordsearch import PuzzleError, read_file

GREEK = ["ΗΛΙΟΣΞΨ", "ΦΖΒΓΔΘΠ", "ΑΣΤΡΟΩΛ", "ΞΦΩΨΓΔΣ", "ΝΕΡΟΠΘΖ"]
RUSSIAN = ["солнцеж", "фыщэюбд", "звездаш", "йгчъьця", "лунапжф"]
SPANISH = ["AÑOXKZJ", "QÉWÜVBÇ", "CAMIÓNZ", "JKÄXØHW", "NIÑAŠGF"]
DIGITS = ["4071935", "8266418", "9350772", "1648293", "5527061"]
NARROW = ["FILLXQZKB", "SHUFFLEWJ", "VKLITTLEQ", "ZLIFTINGX", "MOPRCDYAB"]
PROSE = "Circle all of the words that you see. "
TYPED = "tr { display: block } td { display: inline; margin-right: .3em }"
SPECK = """tr { line-height: 1.9 }
body::after { content: "o"; position: fixed; inset: 166px 150px; font-size: 18px }"""
SHAPE = ["   STK   ", "  MOONQ  ", " XPLANET ", "VROCKETZJ", " BWJQHZY ", "  GKDFX  "]


def seen(data):
    puzzles = read_file(data).puzzles
    return [(list(puzzle.grid.rows), {word.upper() for word in puzzle.words}) for puzzle in puzzles]


@pytest.mark.parametrize(
    ("rows", "words", "style"),
    [
        (ROWS, WORDS, ""),
        (ROWS, WORDS, "td { border: 1px solid } html { background: #111; color: #eee }"),
        (ROWS, WORDS, "body { font-family: serif } tr:first-child { background: #fe0 }"),
        (ROWS, WORDS, "body { rotate: -20deg; scale: .7 }"),
        (ROWS, WORDS, "td { font-size: 13px; width: 56px; height: 56px }"),
        (ROWS, WORDS, TYPED),
        (ROWS, WORDS, TYPED + SPECK),
        (SHAPE, ("MOON", "PLANET", "ROCKET"), ""),
        (GREEK, ("ΗΛΙΟΣ", "ΑΣΤΡΟ", "ΝΕΡΟ"), ""),
        (RUSSIAN, ("солнце", "звезда", "луна"), ""),
        (SPANISH, ("AÑO", "CAMIÓN", "NIÑA"), ""),
        (DIGITS, ("40719", "26641", "50772"), ""),
        (NARROW, ("fill", "shuffle", "little", "lifting"), ""),
        (NARROW, ("fill", "shuffle", "little", "lifting"), "body { font-family: serif }"),
        (ROWS, WORDS, f"body {{ font-family: monospace }} p::before {{ content: '{PROSE}' }}"),
    ],
)
def test_screenshots(browser, rows, words, style):
    assert seen(drawn.screenshot(browser, sheet(rows, words, style))) == [
        (rows, {w.upper() for w in words})
    ]


@pytest.mark.parametrize("draw", [drawn.screenshot, drawn.pdf])
@pytest.mark.parametrize("columns", [range(1, 12), "ABCDEFGHIJK"])
def test_the_labels_of_rows_and_columns_are_no_cells(browser, draw, columns):
    rows = [row + row[1:3] for row in ROWS]
    labelled = [["", *columns], *([number, *row] for number, row in enumerate(rows, 1))]
    assert seen(draw(browser, sheet(labelled))) == [(rows, set(WORDS))]


def test_a_round_grid_keeps_its_rim(browser):
    rims = [4, 2, 1, 1, 0, 0, 0, 0, 1, 1, 2, 4]
    rows = [(row * 2)[rim : 12 - rim].center(12) for row, rim in zip(ROWS * 2, rims, strict=False)]
    style = "td { height: 40px }"
    assert seen(drawn.screenshot(browser, sheet(rows, (), style)))[0][0] == rows


def test_a_photo(browser):
    (puzzle,) = read_file(drawn.photo(browser)).puzzles
    assert (list(puzzle.grid.rows), puzzle.words) == (ROWS, WORDS)


@pytest.mark.parametrize(("turn", "kind"), [(90, "WEBP"), (180, "JPEG"), (270, "PNG")])
def test_a_picture_on_its_side(browser, turn, kind):
    image = (
        Image.open(io.BytesIO(drawn.screenshot(browser))).convert("RGB").rotate(turn, expand=True)
    )
    assert seen(drawn.saved(image, kind)) == [(ROWS, set(WORDS))]


def test_a_clear_misprint_stays_and_a_blotted_letter_is_settled(browser):
    rows = ["PLANFTQKC", *ROWS[1:]]
    blot = "tr:nth-child(5) td:nth-child(7) { filter: blur(4.5px) }"
    reading = read_file(drawn.screenshot(browser, sheet(rows, style=blot)))
    (puzzle,) = reading.puzzles
    assert (list(puzzle.grid.rows), set(puzzle.words)) == (rows, set(WORDS))
    assert reading.items[0].scan.settled == {(4, 6): "ROCKET"}


def test_the_ligatures_of_a_pdf_are_their_letters(browser):
    words = "fill", "shuffle", "little", "lifting"
    data = drawn.pdf(browser, sheet(NARROW, words, "li { font: 13px DejaVu Serif, serif }"))
    assert seen(data) == [(NARROW, {word.upper() for word in words})]


@pytest.mark.parametrize(
    "style",
    ["p { break-before: page }", "ul { columns: 1 } li:nth-child(6) { break-before: page }"],
)
def test_a_list_that_runs_on_to_the_next_page(browser, style):
    prose = (
        "<section>Each planet has a moon, and every rocket needs some fuel to get there.</section>"
    )
    data = drawn.pdf(browser, prose + sheet(style=style))
    assert seen(data) == [(ROWS, set(WORDS))]


def test_a_shadow_or_a_watermark_adds_no_letters_to_a_pdf(browser):
    twice = sheet(style="section { position: absolute } section ~ section { margin: 1px }")
    mark = '<div style="position: fixed; top: 200px; rotate: -35deg; font-size: 80px">SAMPLE</div>'
    assert seen(drawn.pdf(browser, twice + mark + twice)) == [(ROWS, set(WORDS))]


def test_a_title_close_above_the_grid_is_no_listed_word(browser):
    style = "h2, table { margin: 0 } h2 { text-transform: uppercase } p { display: none }"
    assert seen(drawn.pdf(browser, sheet(style=style))) == [(ROWS, set(WORDS))]


@pytest.mark.parametrize("draw", [drawn.screenshot, drawn.pdf])
@pytest.mark.parametrize("font", ["monospace", "serif", "sans-serif"])
@pytest.mark.parametrize("title", ["Space Trip", "WINTER FUN"])
def test_a_title_with_as_many_letters_as_a_row_is_no_row(browser, draw, font, title):
    rows = ["TESREETSA", "OWAMNIONM", "PHIESTROF", "HIENDEPOR", "DEDDILSOS", "EAONAMTUO"]
    words = ["STEERS", "LIDDED", "AMNION", "OUTMAN", "FORTS", "TWIN"]
    style = f"""h2, table {{ margin: 0 }} h2 {{ font: bold 26px {font}; margin-left: 10px }}
    td {{ width: 36px; height: 36px; font-size: 24px }}"""
    html = sheet(rows, words, style).replace("Night Sky", title)
    assert seen(draw(browser, html)) == [(rows, set(words))]


@pytest.mark.parametrize("title", ["FARM", "LOVE", "SCHOOL"])
def test_a_title_at_the_tip_of_a_shape_is_no_row(browser, title):
    letters = iter("".join(ROWS))
    rows = ["".join(next(letters) for _ in range(2 * n + 1)).center(13) for n in range(7)]
    style = """h2, table { margin: 0 auto; text-align: center } h2 { font-size: 24px }
    td { width: 32px; height: 32px; padding: 0; font-size: 20px }"""
    html = sheet(rows, (), style).replace("Night Sky", title)
    (item,) = read_file(drawn.pdf(browser, html)).items
    assert (item.title, list(item.original.grid.rows)) == (title, rows)


def test_a_book_with_a_bitmap_and_its_answer_pages(browser):
    other = [row[::-1] for row in ROWS]
    bitmap = drawn.screenshot(browser, re.sub("<h2>.*?</h2>|<p>.*</ul>", "", sheet(ROWS[::-1])), 2)
    image = f'<img width="520" src="data:image/png;base64,{base64.b64encode(bitmap).decode()}">'
    pages = "<section><h1>A Book</h1></section>", sheet(), sheet(other), sheet(grid=image)
    pages += (sheet(words=()),)
    assert seen(drawn.pdf(browser, "".join(pages))) == [
        (rows, set(WORDS)) for rows in (ROWS, other, ROWS[::-1])
    ]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda b: drawn.screenshot(b, "<p>" + "Some words, and no grid at all. " * 60), "No grid"),
        (lambda b: drawn.screenshot(b, sheet([], WORDS * 3)), "No grid"),
        (
            lambda b: drawn.screenshot(
                b, sheet(["אבגדהשצ", "טכלמסעפ", "קרשתאבג", "משלצטעא"] * 2, ())
            ),
            "alphabet",
        ),
        (lambda b: drawn.screenshot(b)[:2000], "damaged"),
        (lambda _: b'<?xml version="1.0"?>\n<svg cy="2" rx="3"/>', "save it as JPEG or PNG"),
        (lambda b: drawn.pdf(b, "<p>No grid</p>"), "No grid"),
        (lambda b: drawn.pdf(b)[:900], "damaged"),
        (
            lambda b: drawn.pdf(b).replace(
                b"/Root",
                b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%b)/U(%b)>>/Root"
                % (b"o" * 32, b"u" * 32),
            ),
            "locked",
        ),
        (lambda b: drawn.pdf(b, '<p style="break-after: page">a</p>' * 601), "limit is 600 pages"),
        (lambda _: drawn.saved(Image.new("1", (9000, 8000)), "PNG"), "limit is 64 megapixels"),
    ],
)
def test_refusals(browser, make, message):
    with pytest.raises(PuzzleError, match=message):
        read_file(make(browser))
