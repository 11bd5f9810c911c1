"""Documents of several puzzles, and ones that take time."""

import pytest

import sheets
from samples import random_batch
from screen import pressed, seen
from sheets import rows


def test_each_puzzle_keeps_its_page_when_another_is_cut_from_the_text(tab):
    tab.open(sheets.book(1, 3))
    tab.do("step", "1")
    tab.do("put", "5 0 A")
    tab.do("pin-at", "0")
    whole, shown = tab["puzzle", "value"], seen(tab)
    first, _, rest = whole.partition("Puzzle 2")
    tab.type("Puzzle 2" + rest)
    assert (seen(tab)[1:], pressed(tab)) == (shown[1:], [shown.words[0]])
    assert (shown.picture, tab["grid-number", "value"]) == (b"page 1", "1")
    tab.type(f"Puzzle 2{rest}\n{first}")
    tab.do("grid-number", value="3")
    assert (seen(tab).rows, seen(tab).picture) == (rows(1), b"page 0")


@pytest.mark.parametrize("stop", ["cancel", "failure"])
def test_part_of_a_book_never_passes_for_the_whole(memory, tab, stop):
    memory.last_page = 6
    tab.open(sheets.book(1, 8))
    assert (tab["grid-count", "textContent"], tab["outputs", "hidden"]) == ("of 5 so far", True)
    if stop == "cancel":
        tab.do("cancel")
    else:
        with memory.failing("worker"):
            tab = tab.reload()
    assert "Only 5 of the 8 pages" in tab["notes", "innerHTML"]
    assert "Only 5 of the 8 pages" in tab["output-note", "textContent"]
    assert "Only 5 of" in memory.open_tab(tab.fragment)["notes", "innerHTML"]
    memory.last_page = None
    tab.do("read-on")
    assert (tab["grid-count", "textContent"], len(tab["output", "parts"])) == ("of 8", 8)


def test_a_book_goes_on_after_a_reload_and_undo_takes_none_of_it_back(memory, tab):
    memory.last_page = 2
    tab.open(sheets.book(1, 4))
    tab.do("put", "5 0 A")
    memory.last_page = None
    tab = tab.reload()
    assert (tab["grid-count", "textContent"], seen(tab).rows[5][0]) == ("of 4", "A")
    tab.do("undo")
    assert (tab["grid-count", "textContent"], seen(tab).rows) == ("of 4", rows(1))


def test_a_second_tab_reads_the_rest_of_a_book_once(memory, tab):
    memory.last_page = 2
    tab.open(sheets.book(1, 30))
    tab.do("cancel")
    memory.last_page = None
    second = memory.open_tab()
    assert [item.page for item in second.session.state.document.items] == list(range(1, 31))


def test_a_pdf_outlasts_a_reload_before_its_first_puzzle_is_read(memory, tab):
    memory.last_page = 0
    tab.open(sheets.book(1, 2))
    memory.last_page = None
    assert seen(tab.reload()).rows == rows(1)


def test_a_batch_has_no_output_until_it_has_all_of_it(memory, tab):
    tab.hurry = 1
    tab.paste(random_batch(9, 5))
    sizes = set()
    while tab["root", "data-state"] != "solved":
        sizes.add((tab["stage", "hidden"], len(tab["output", "parts"])))
        memory.run(turns=1)
    assert (sizes, len(tab["output", "parts"])) == ({(True, 0), (False, 0)}, 9)


def test_marking_the_corners_keeps_what_was_typed_in_the_text(tab):
    tab.open(sheets.photo(1))
    text = tab["puzzle", "value"]
    tab.type(text.replace(" ".join(rows(1)[5]), " ".join("A" + rows(1)[5][1:])) + "EMU\n")
    before = seen(tab)
    tab.mark_corners()
    assert (seen(tab), before.rows[5][0], before.words[-1]) == (before, "A", "EMU")


def test_undo_shows_the_puzzle_that_it_changes(tab):
    tab.open(sheets.book(1, 3))
    tab.do("put", "5 0 A")
    tab.do("step", "2")
    tab.do("undo")
    assert (seen(tab).rows, tab["grid-number", "value"]) == (rows(1), "1")
