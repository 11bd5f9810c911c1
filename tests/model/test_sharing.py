"""What leaves the page: sheets, the table and the marked PDF."""

import re

import pytest

import sheets
from device import file_of
from samples import UNFIT
from screen import texts
from sheets import photo, worksheet
from wordsearch.page.moves import work
from wordsearch.page.views import paper

MESSAGE = "C A T M E E T\nM E A T T H E\nG A R D E N Q\nZ X Q J D O G\nZ Q X J V Z Q\n\nCAT\nDOG\n"


def printed(tab, what):
    tab.do("print", what)
    return tab.outlet.printed.pop()


def titles(pile):
    return texts("".join(pile), "<h2.*?>(.*?)</h2>")


def note(sheet):
    return texts(sheet, "<p>(.*?)</p>")[0]


@pytest.mark.parametrize("hints", [False, True])
def test_puzzle_key_or_both_whatever_the_hints(memory, hints):
    tab = memory.open_tab(hints=hints)
    tab.open(photo(1))
    puzzle, key = both = printed(tab, "both")
    assert titles(both) == ["Sheet 1", "Sheet 1: answer key"]
    assert (printed(tab, "puzzle"), printed(tab, "key")) == ([puzzle], [key])
    assert (puzzle.count("capsule"), key.count("capsule")) == (0, 5)
    assert set(re.findall(r"#\w+|opacity|<image", key)) == {"#000", "#fff"}
    assert paper.in_view(tab.session.state) == (puzzle if hints else key)


def test_a_book_is_printed_whole_with_its_keys_last_unless_one_is_chosen(tab):
    tab.open(sheets.book(1, 2))
    keys = ["Sheet 1: answer key", "Sheet 2: answer key"]
    assert titles(printed(tab, "both")) == ["Sheet 1", "Sheet 2", *keys]
    tab.do("step", "1")
    tab.do("scope", "one")
    assert titles(printed(tab, "key")) == keys[1:]
    tab.do("print-keys")
    assert titles(tab.outlet.printed.pop()) == keys
    tab.open(sheets.book(3, 2))
    assert len(printed(tab, "key")) == 2


def test_sheets_with_no_title_are_told_apart(tab):
    first, second = ("\n".join(map(" ".join, sheets.rows(n))) + "\n\nCAT, DOG\n" for n in (1, 2))
    tab.open_all(a=first, b=f"{second}\n{first}")
    assert titles(printed(tab, "puzzle")) == ["a", "b, puzzle 1", "b, puzzle 2"]


def test_a_key_is_the_same_however_the_answer_is_looked_at(tab):
    tab.paste(worksheet(1))
    before = printed(tab, "key")
    tab.do("source", "others")
    tab.do("filter", "direction", "1")
    assert printed(tab, "key") == before


@pytest.mark.parametrize("turns", range(1, 40, 3))
def test_an_edit_never_leaves_stale_sheets(memory, tab, turns):
    tab.open(sheets.book(1, 3))
    tab.hurry = turns
    tab.do("print", "puzzle")
    tab.hurry = None
    tab.do("put", "5 0 Ø")
    assert len(tab.outlet.printed) == 1
    assert not tab.outlet.held or "Ø" in tab.outlet.held[0]
    assert "Ø" in printed(tab, "puzzle")[0]


@pytest.mark.parametrize("action", ["cancel", "clear", "hints"])
def test_preparing_shows_its_progress_and_can_be_stopped(tab, action):
    tab.open(sheets.book(1, 9))
    tab.hurry = 12
    tab.do("print", "key")
    assert (tab["busy", "hidden"], "of 9" in tab["progress-text", "textContent"]) == (False, True)
    tab.hurry = None
    tab.do(action, checked=True)
    assert (tab["busy", "hidden"], tab.outlet.printed, tab.outlet.held) == (True, [], [])


def test_a_book_that_is_being_read_is_waited_for(memory, tab):
    tab.hurry = 1
    tab.open(sheets.book(1, 30))
    while not tab.session.state.total:
        memory.run(turns=1)
    assert tab.session.state.reads_on
    tab.hurry = None
    assert len(printed(tab, "key")) == 30


def test_a_book_that_was_stopped_does_not_pass_for_the_whole(memory, tab):
    memory.last_page = 6
    tab.open(sheets.book(1, 8))
    tab.do("print", "key")
    tab.do("cancel")
    assert (tab.outlet.printed, tab["scope-count", "textContent"]) == ([], "The 5 read so far")
    said = "Only 5 of the 8 pages had been read."
    assert all(said in note(key) for key in printed(tab, "key"))
    assert tab["remark", "textContent"] == said
    tab.do("copy-table")
    tab.do("save-pdf")
    assert tab.outlet.clipboard.splitlines()[-1] == said
    assert list(tab.outlet.saved) == ["mine answers to 5 of the 8 pages.pdf"]


def test_only_leftovers_that_are_a_message_are_printed(tab):
    tab.paste(MESSAGE)
    assert re.match(r"Hidden message: [A-Z ]+ GARDEN\. 2 of 2", note(*printed(tab, "key")))
    tab.paste(worksheet(1))
    assert note(*printed(tab, "key")) == "5 of 5 found. Places are row, column."


def test_with_no_list_a_key_has_the_likely_words_and_no_rude_one(tab):
    tab.paste("elephantq\nzqzqzqzqz\nqbullshit\n")
    tab.do("filter", "rude", checked=True)
    assert texts(*printed(tab, "key"), "<li.*?<bdi>(.*?)</bdi>")[0] == "elephant"
    tab.paste(UNFIT.partition("\n\n")[0])
    tab.do("copy-table")
    assert "shit" not in printed(tab, "key")[0] + tab.outlet.clipboard


def test_the_table_of_a_book_names_each_puzzle(tab):
    tab.open_all(**{"=a": photo(1), "b": sheets.book(2, 2)})
    tab.do("copy-table")
    header, *rows = (line.split("\t") for line in tab.outlet.clipboard.splitlines())
    assert (header[:5], len(rows)) == (["File", "Page", "Title", "Word", "Row"], 15)
    assert rows[0] == ["'=a", "", "Sheet 1", sheets.words(1)[0], "1", "1", "right", "1", "3"]
    assert rows[-1][:3] == ["b", "2", "Sheet 3"]
    tab.do("scope", "one")
    tab.do("copy-table")
    assert len(tab.outlet.clipboard.splitlines()) == 6


def test_hints_keep_the_table_back(memory):
    tab = memory.open_tab(hints=True)
    tab.paste(worksheet(1))
    tab.do("copy-table")
    assert (tab.outlet.is_copying, tab.outlet.clipboard) == (False, None)
    assert "Turn Hints only off" in tab["remark", "textContent"]


def test_the_pdf_that_is_saved_is_that_of_the_puzzle_in_view(tab):
    tab.open_all(**{"a": photo(1), "b.PDF": sheets.book(2, 2), "c.pdf": sheets.book(4, 1)})
    assert tab["save-pdf", "hidden"]
    tab.do("step", "1")
    assert (tab["save-pdf", "hidden"], tab["pdf-name", "textContent"]) == (False, "b.PDF")
    tab.do("save-pdf")
    data, keys = tab.outlet.saved["b answers.pdf"]
    assert (data, [key.item.title for key in keys]) == (sheets.book(2, 2), ["Sheet 2", "Sheet 3"])


def test_a_pdf_that_cannot_be_marked_says_why_and_can_be_tried_again(memory, tab):
    tab.apply(work.arrive, file_of(sheets.book(1, 1), "book.pdf"))
    with memory.failing("network"):
        tab.do("save-pdf")
    assert (tab["remark", "textContent"], tab["busy", "hidden"]) == ("The network failed.", True)
    tab.do("save-pdf")
    assert list(tab.outlet.saved) == ["book answers.pdf"]
