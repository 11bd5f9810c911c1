"""The user's PDF, with the outlines added."""

import io

import numpy as np
import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader
from pypdfium2 import raw

from inks import CELLS, LIST, PITCH, coloured, keys_of, outlined, rendered, texts, typeset, written
from tools import drawn
from tools.drawn import ROWS
from wordsearch import PuzzleError, read_file
from wordsearch.drawing.marked import marked
from wordsearch.steps import finish

SIDE = 2 * PITCH
LINK = "<</Type /Annot /Subtype /Link /Rect [9 9 99 30] /A <</S /URI /URI (x:a\\)b)>>>>"
FIELD = "<</Type /Annot /Subtype /Widget /FT /Tx /T (name) /V (Ann) /F 4 /Rect [9 40 99 60]>>"


def keyed(data, change=lambda item: item):
    return finish(marked(data, keys_of(data, change)))


def middles(corner=700j, turn=1, shift=0, first=150 + 600j):
    """Where `typeset` puts cells, in the pixels of a page with that top left corner."""

    def middle(cell):
        at = (first + PITCH * complex(cell[1], -cell[0])) * turn + shift - corner
        return 2 * at.conjugate()

    return middle


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize(
    ("matrix", "turn", "shift"), [("1 0 0 1 0 0", 1, 0), ("0 1 -1 0 700 0", 1j, 700)]
)
@pytest.mark.parametrize(
    ("boxes", "corner"),
    [
        ("/MediaBox [-40 25 650 760]", -40 + 760j),
        ("/MediaBox [0 0 700 900] /CropBox [30 100 560 680]", 30 + 680j),
    ],
)
def test_outlines_land_on_the_letters(rotate, matrix, turn, shift, boxes, corner):
    data = written(f"{matrix} cm {typeset()}", f"/Rotate {rotate} {boxes}")
    after = keyed(data)
    assert outlined(rendered(after), middles(corner, turn, shift), SIDE)
    assert (texts(after), pdfium.PdfDocument(after)[0].get_rotation()) == (texts(data), rotate)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "2 0 0 2 9 9 cm 0 0 1 1 re W n"),
        ("", "0 0 1 1 re W n " + "q .5 0 0 .5 0 0 cm " * 40),
        ("", "0 0 1 1 re W n q BI /W 3 /H 1 /BPC 8 /CS /G ID  Q \nEI"),
        ("Q Q", "3 0 0 3 0 0 cm q"),
        ("", "0 0 1 1 re W n q BT /F 1 Tf (a Q (Q) Q \\) Q) Tj ET % Q\n/Q MP"),
    ],
)
def test_content_that_leaves_the_graphics_state_changed(before, after):
    assert outlined(rendered(keyed(written(f"{before} {typeset()} {after}"))), middles(), SIDE)


@pytest.mark.parametrize("quarters", [1, 2])
def test_a_scan_that_lies_on_its_side(quarters):
    page = rendered(written(typeset())).rotate(90 * quarters)
    data = drawn.saved(page, "PDF", resolution=144)
    assert read_file(data).items[0].scan.turns == quarters
    assert outlined(rendered(keyed(data)).rotate(-90 * quarters), middles(), SIDE)


def test_two_grids_on_a_page():
    other = typeset([row[::-1] for row in ROWS], left=850)
    page = rendered(keyed(written(f"{typeset()}\n{other}", tree="/MediaBox [0 0 1400 700]")))
    mirrored = {word: [(row, 8 - col) for row, col in cells] for word, cells in CELLS.items()}
    assert outlined(page.crop((0, 0, 1400, 1400)), middles(), SIDE)
    assert outlined(page.crop((1400, 0, 2800, 1400)), middles(), SIDE, mirrored)


def test_all_else_is_kept():
    data = written(
        f"BT /Idle 9 Tf ET {typeset()}",
        "/Annots [6 0 R 7 0 R]",
        catalog="/AcroForm <</Fields [7 0 R]>> /Outlines 8 0 R",
        more=[LINK, FIELD, "<</First 9 0 R /Last 9 0 R>>", "<</Title (One) /Dest [3 0 R /Fit]>>"],
    )
    document = pdfium.PdfDocument(after := keyed(data))
    assert outlined(rendered(after), middles(), SIDE)
    assert raw.FPDF_DocumentHasValidCrossReferenceTable(document)
    assert document.get_metadata_value("Title") == "Night (sky)"
    assert [(b.get_title(), b.get_dest().get_index()) for b in document.get_toc()] == [("One", 0)]
    assert (document.get_formtype(), raw.FPDFPage_GetAnnotCount(document[0])) == (1, 2)
    assert "/Idle" in PdfReader(io.BytesIO(after)).pages[0]["/Resources"]["/Font"]
    changed = np.asarray(rendered(after)) != np.asarray(rendered(data))
    assert not changed[620:].any()


def test_the_content_is_not_rewritten_and_a_key_can_be_marked_again():
    data = written(content := typeset())
    (page,) = PdfReader(io.BytesIO(keyed(keyed(data)))).pages
    assert content.encode() in [stream.get_data() for stream in page["/Contents"]]
    assert list(page["/Resources"]["/XObject"]) == ["/Key0", "/Key1"]


def test_a_missing_page_keeps_its_number():
    data = written(typeset()).replace(b"/Count 1 /Kids [", b"/Count 2 /Kids [77 0 R ")
    assert outlined(rendered(keyed(data), 1), middles(), SIDE)


def test_a_name_that_is_not_utf_8_still_finds_its_font():
    data = written(f"{typeset()} BT /Id#e9 40 Tf 9 9 Td (Hello) Tj ET")
    data = data.replace(b"/Idle <</Type /Font", b"/Id#e9 <</Type /Font")
    assert (np.asarray(rendered(keyed(data))) == np.asarray(rendered(data)))[1200:].all()


def test_a_book_keeps_its_other_pages_and_pauses_at_each_puzzle(browser):
    other = drawn.sheet([row[::-1] for row in ROWS])
    data = drawn.pdf(browser, f"{drawn.sheet()}<section>A page between.</section>{other}")
    assert len(list(marked(data, keys_of(data)))) >= 2
    assert texts(after := keyed(data)) == texts(data)
    assert [len(coloured(rendered(after, n))) > 0 for n in range(3)] == [True, False, True]


def test_outlines_are_dark_in_black_and_white():
    data = written(typeset())
    before, after = (np.asarray(rendered(one).convert("L")) < 128 for one in (data, keyed(data)))
    assert (after & ~before).sum() > 2 * len(CELLS) * 4 * SIDE * 2
    assert (before & ~after).sum() < before.sum() / 100


def test_a_near_miss_is_dashed():
    def top_edge(word):
        ink = coloured(rendered(keyed(written(typeset()), lambda one: one.with_words((word,)))))
        return len({at.real for at in ink if at.imag < 190 and 360 <= at.real < 560}) / 200

    assert top_edge("PLANET") == 1
    assert 0.4 < top_edge("PLANED") < 0.85


def test_an_occurrence_that_is_off_is_left_out():
    data = written(typeset())
    off = frozenset(keys_of(data)[0].solution.words[0].matches)
    page = rendered(keyed(data, lambda item: item._replace(off=off)))
    assert outlined(page, middles(), SIDE, {word: CELLS[word] for word in LIST[1:]})


def test_a_corrected_letter_is_painted_over_the_old():
    def cell(data):
        return np.asarray(rendered(data).convert("L").crop((762, 542, 798, 578)))

    one, other = (written(typeset([*ROWS[:6], ROWS[6][:8] + last])) for last in "HX")
    fixed = [keyed(data, lambda item: item.with_letter((6, 8), "Ł")) for data in (one, other)]
    assert (cell(one) != cell(other)).any()
    assert (cell(fixed[0]) == cell(fixed[1])).all()
    assert cell(fixed[0]).min() == 0
    assert "Ł" in texts(fixed[0])[0]
    with pytest.raises(PuzzleError, match=r"“水” cannot be drawn.*\.svg"):
        keyed(one, lambda item: item.with_letter((6, 8), "水"))


def test_a_puzzle_with_no_place_gets_a_page_at_the_end():
    data = written(typeset())
    own, added = texts(after := keyed(data, lambda item: item.with_scan(spots=[])))
    assert (own, rendered(after)) == (texts(data)[0], rendered(data))
    assert "ROCKET 5, 4 →" in added
