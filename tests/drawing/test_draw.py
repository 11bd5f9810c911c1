"""`wordsearch.draw`"""

import base64
import io
import re
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image

from inks import CELLS, LIST, coloured, opened, outlined, rendered, texts, typeset, written
from samples import WORKSHEET, random_batch
from tools import drawn
from tools.drawn import ROWS
from wordsearch import Grid, Puzzle, PuzzleError, draw, read, read_file, solve
from wordsearch.language.word_lists import built_in

PLAIN = solve(Puzzle(Grid(ROWS), LIST))


def key(reading, kind):
    return draw(map(solve, reading.puzzles), kind, reading)


def shown(browser, data, kind):
    if kind == "png":
        return opened(data)
    size = {name: int(ElementTree.fromstring(data).get(name)) for name in ("width", "height")}
    with browser.new_page(viewport=size) as page:
        address = f"data:image/svg+xml;base64,{base64.b64encode(data).decode()}"
        page.set_content(f'<body style="margin: 0"><img src="{address}">')
        return opened(page.screenshot())


def on_the_board(cell):
    return 64 * complex(cell[1] + 1.5, cell[0] + 1.5)


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_the_clean_grid(browser, kind):
    image = shown(browser, draw([PLAIN], kind), kind)
    assert outlined(image, on_the_board, 64)
    dark = np.asarray(image.convert("L"))[144:176, 272:304] < 128  # the O of MOON
    assert dark.any() and abs(np.argwhere(dark).mean(axis=0) - 15.5).max() < 2


@pytest.mark.parametrize("kind", ["svg", "png"])
@pytest.mark.parametrize("form", ["exif", "turned", "pdf"])
def test_on_the_users_picture_the_right_way_up(browser, kind, form):
    upright = rendered(data := written(f"0 1 -1 0 700 0 cm {typeset()}")).rotate(-90)
    (exif := Image.Exif()).update({0x0112: 6, 0x010F: "Secret Camera"})
    if form != "pdf":
        data = drawn.saved(upright.rotate(90), "JPEG", exif=exif if form == "exif" else b"")
    image = shown(browser, key(read_file(data), kind), kind).resize(upright.size)
    assert outlined(image, lambda cell: complex(300 + 60 * cell[1], 200 + 60 * cell[0]), 60)
    words = [np.asarray(one.convert("L"))[640:730, 290:400] for one in (image, upright)]
    assert np.corrcoef(words[0].flat, words[1].flat)[0, 1] > 0.8


def test_a_photo_becomes_a_page_without_its_camera_data(browser):
    reading = read_file(drawn.photo(browser, scale=1.5))
    assert len(texts(data := key(reading, "pdf"))) == 1
    assert len(coloured(rendered(data))) > 5000
    embedded = base64.b64decode(re.search(rb'base64,([^"]+)', key(reading, "svg"))[1])
    assert b"Secret" not in data + embedded


def test_a_key_fills_a4_and_fits_letter_in_black_and_white():
    data = key(read(WORKSHEET), "pdf")
    (text,) = texts(data)
    for part in "Space", "P L A N F T", "MOON 2, 1 →", "PLANET nearly at 1, 1", "COMET not found":
        assert part in text
    assert "1 2 3 4 5 6" in text and "message" not in text
    assert list(map(round, pdfium.PdfDocument(data)[0].get_size())) == [595, 842]
    ys, xs = np.nonzero(np.asarray(rendered(data).convert("L")) < 128)
    assert (np.ptp(xs) / 2 > 440, len(coloured(rendered(data)))) == (True, 0)
    assert ys.min() / 2 > 43


def test_a_long_list_runs_on_and_loses_no_word():
    words = tuple(f"{a}{b}{c}QQQQQ" for a in "ABCDEFGH" for b in "ABCDEFGH" for c in "ABCDEFGH")
    pages = texts(data := draw([solve(Puzzle(Grid(ROWS), words))], "pdf"))
    assert pages[1:] and tuple(re.findall(r"\w+QQQQQ", " ".join(pages))) == words
    assert np.asarray(rendered(data))[2 * (842 - 43) :].min() == 255


def test_leftovers_are_shown_only_as_a_message():
    puzzle = Puzzle(Grid(["PLANET", "WELLDO", "NEFRIE", "NDMOON"]), ("PLANET", "MOON"))
    assert "Hidden message: WELL DONE FRIEND" in texts(draw([solve(puzzle)], "pdf"))[0]


@pytest.mark.parametrize(
    ("language", "rude", "polite"), [("en", "bastard", "teacher"), ("es", "mierda", "tiempo")]
)
def test_with_no_list_a_rude_word_is_left_out(language, rude, polite):
    puzzle = Puzzle(Grid([rude, polite]))
    solution = solve(puzzle, built_in(language))
    assert rude in [word.text for word in solution.found]
    assert f"{polite} 2, 1" in (text := texts(draw([solution], "pdf"))[0].lower())
    assert f"{rude} 1, 1" not in text
    listed = solve(Puzzle(puzzle.grid, (rude,)))
    assert f"{rude} 1, 1" in texts(draw([listed], "pdf"))[0].lower()


def test_with_no_list_only_likely_words_are_drawn():
    rows = read(random_batch(1, 20)).puzzles[0].grid.rows
    solution = solve(Puzzle(Grid(["elephants" + rows[0][9:], *rows[1:]])))
    assert len(solution.words) > 10
    assert re.findall(r"([a-z]+) \d+, ", texts(draw([solution], "pdf"))[0]) == ["elephants", "tend"]
    assert draw([solution], "svg").count(b"<path") == 2 * 2  # a capsule and a ring for each


@pytest.mark.parametrize(("paths", "word"), [("bend", "OWLS"), ("wrap", "WXO")])
def test_a_word_that_turns_or_wraps_is_ringed_where_it_lies(paths, word):
    solution = solve(Puzzle(Grid(["OWX", "ZLS"]), (word,)), paths=paths)
    ink = coloured(opened(draw([solution], "png")))
    cells = [(row, col) for row in range(2) for col in range(3)]
    ringed = [cell for cell in cells if abs(ink - on_the_board(cell)).min() < 0.4 * 64]
    assert ringed == sorted(next(iter(solution.words[0].matches)).cells)


def test_accents_greek_and_cyrillic_have_their_own_shapes_and_text():
    rows = ["ŻÓŁĆŘŮ", "ΓΩΣΆΨΞ", "ЖЯЁЇЩЮ"]
    data = draw([solution := solve(Puzzle(Grid(rows), tuple(rows)))], "pdf")
    assert all(row in texts(data)[0] and " ".join(row) in texts(data)[0] for row in rows)
    assert b"/FontFile2" in data
    image = opened(draw([solve(Puzzle(solution.grid, ("QQQ",)))], "png"))
    corners = [(64 * col, 64 * row) for row in range(1, 4) for col in range(1, 7)]
    assert len({image.crop((x, y, x + 64, y + 64)).tobytes() for x, y in corners}) == 18


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_a_letter_that_cannot_be_drawn_points_to_svg(kind):
    solution = solve(Puzzle(Grid(["ねこ", "いぬ"]), ("ねこ",)))
    with pytest.raises(PuzzleError, match=r"“ね” cannot be drawn.*\.svg"):
        draw([solution], kind)
    assert ">ね<" in draw([solution], "svg").decode()


def test_text_stays_text():
    solution = solve(Puzzle(Grid([["<b>", "&"], [")", "\\"]]), ("A) Tj (🎃",)))
    svg = ElementTree.fromstring(draw([solution], "svg"))
    assert list(svg.itertext())[-4:] == ["<b>", "&", ")", "\\"]
    assert "A) Tj ( not found" in texts(draw([solution], "pdf"))[0]


def test_a_solution_with_other_letters_than_were_read_shows_them():
    reading = read_file(written(typeset()))
    mended = Puzzle(reading.puzzles[0].grid.with_cells({(6, 8): "Ω"}), LIST)
    assert "Ω" in texts(draw([solve(mended)], "pdf", reading))[0]


def test_several_grids_make_a_sheet():
    sheet = Image.open(io.BytesIO(draw([PLAIN] * 3, "png")))
    step = 1.03 * 64 * 10.5
    second = sheet.crop((round(step), 0, sheet.width, 544)).convert("RGB")
    assert outlined(second, on_the_board, 64, CELLS)
    assert sheet.height > 2 * 544


@pytest.mark.parametrize(
    ("solutions", "kind", "error"),
    [
        ([PLAIN] * 17, "svg", r"the limit is 16\. Draw a \.pdf"),
        ([solve(Puzzle(Grid(["AB"] * 201), ("AB",)))], "pdf", "200 cells a side"),
        ([solve(Puzzle(Grid(["A" * 80] * 80), ("AAA",)))], "png", "10,000 outlines"),
        ([PLAIN], "jpg", "one of svg, png, pdf"),
        ([], "pdf", "must be a solution"),
    ],
)
def test_refusals(solutions, kind, error):
    with pytest.raises(ValueError, match=error):
        draw(solutions, kind)


def test_threads_may_draw_while_others_read():
    data = written(typeset())
    with ThreadPoolExecutor(4) as pool:
        keys = list(pool.map(lambda _: key(read_file(data), "pdf"), range(8)))
    assert len({rendered(one).tobytes() for one in keys}) == 1
