"""Overruling the reader about a picture."""

import sheets
from screen import notes, seen
from sheets import WIDTH, rows, words


def test_rows_and_columns_come_and_go_and_the_rest_of_a_book_stays(memory, tab):
    tab.open(sheets.book(1, 3))
    tab.do("put", "5 1 A")
    for edge in "left -1", "top 1":
        tab.do("resize", edge)
    changed = ("?" * (WIDTH - 1), *(row[1:] for row in rows(1)[:5]), "A" + rows(1)[5][2:])
    for where in tab, memory.open_tab(tab.fragment):
        assert (seen(where).rows, seen(where).words) == (changed, words(1))
    assert "8 cells could not be seen" in notes(tab)
    tab = tab.reload()
    for edge in "top -1", "left 1":
        tab.do("resize", edge)
    assert (seen(tab).rows[:5], notes(tab)) == (rows(1)[:5], "")
    tab.do("step", "1")
    assert (seen(tab).rows, seen(tab).words) == (rows(2), words(2))
    for _ in range(5):
        tab.do("undo")
    tab.do("grid-number", value="1")
    assert seen(tab).rows == rows(1)


def test_a_line_that_was_left_out_joins_the_list_after_a_reload_too(tab):
    tab.open(sheets.photo(1))
    tab = tab.reload()
    tab.do("restore", "0")
    assert seen(tab).words == (*words(1), "GNU", "EMU")


def test_a_page_that_was_not_read_is_named_for_good(memory, tab):
    memory.bad_page = 1
    tab.open(sheets.book(1, 4))
    for where in tab.reload(), memory.open_tab(tab.fragment):
        assert "page 2 could not be read" in where["report-line", "textContent"]
        assert "Page 2 was not read" in where["findings", "innerHTML"]
        assert where["grid-count", "textContent"] == "of 3"
