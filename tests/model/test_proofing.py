"""Several files as one book, its report, and the mends."""

import html
import re

import pytest

import sheets
from samples import SOUND, UNFIT
from screen import problem, seen, texts
from sheets import photo, rows, worksheet
from wordsearch.page.views import paper

LACKING = worksheet(7) + "GNU - a clue to ung\n"


def buttons(tab, element, action):
    pattern = rf'data-do="{action}" data-arg="(.*?)"'
    return list(map(html.unescape, re.findall(pattern, tab[element, "innerHTML"])))


def where(tab):
    return tab["title", "textContent"], tab["whence", "textContent"]


def open_check(tab):
    tab.do("flawed", "0")


def test_several_files_are_one_book_and_one_that_fails_stops_no_other(tab):
    tab.open_all(junk="Dear parents", a=worksheet(1), b=photo(2), empty="", c=sheets.book(5, 2))
    assert (tab["grid-count", "textContent"], len(tab["output", "parts"])) == ("of 4", 4)
    assert (
        tab["report-line", "textContent"] == "No flaws in 4 puzzles, and 2 files could not be read"
    )
    assert texts(tab["findings", "innerHTML"], "<b>(.*?)</b>") == ["junk", "empty"]
    tab = tab.reload()
    shown = []
    for _ in range(4):
        shown.append((*where(tab), seen(tab).rows, seen(tab).picture))
        tab.do("step", "1")
    assert shown == [
        ("Sheet 1", "a", rows(1), b""),
        ("Sheet 2", "b", rows(2), photo(2)),
        ("Sheet 5", "c, page 1", rows(5), b"page 0"),
        ("Sheet 6", "c, page 2", rows(6), b"page 1"),
    ]


def test_a_file_whose_encoding_was_guessed_says_so_beside_its_puzzle(tab):
    tab.open_all(a=worksheet(1), b=("Été\n" + worksheet(2)).encode("cp1252"))
    assert "Windows-1252" not in tab["notes", "innerHTML"]
    tab = tab.reload()
    tab.do("step", "1")
    assert "b was read as Windows-1252" in tab["notes", "innerHTML"]


def test_a_line_that_was_left_out_of_a_list_is_named_even_after_a_reload(tab):
    tab.open_all(a=worksheet(1), b=SOUND + "The bird that has no wings.\n")
    assert (
        "“The bird that has no wings.” (b, “Birds”)" in tab.reload()["report-scope", "textContent"]
    )


@pytest.mark.parametrize("order", ["abc", "bac", "cab", "cba", "acb", "bca"])
def test_a_list_in_another_file_is_its_grid_s(tab, order):
    files = {"a": SOUND.replace("OWL\nHEN\n", ""), "b": "OWL\nHEN\nEMU", "c": worksheet(1)}
    tab.open_all(**{f"{at}": files[name] for at, name in enumerate(order)})
    assert tab["report-line", "textContent"] == "1 of 2 needs attention"
    assert "EMU is not in the grid" in tab["findings", "innerHTML"]


def test_files_of_which_none_is_a_puzzle_change_nothing(tab):
    tab.paste(worksheet(1))
    tab.open_all(a="Dear parents", b=sheets.photo_of_list(1))
    assert "No puzzle could be read. a: There is no grid" in problem(tab)
    assert seen(tab).rows == rows(1)


@pytest.mark.parametrize("stop", ["reload", "cancel"])
def test_the_first_puzzle_is_shown_while_the_rest_wait_and_none_is_lost(memory, tab, stop):
    memory.hangs = True
    tab.open_all(a=worksheet(1), b=photo(2), c=worksheet(3))
    assert (seen(tab).rows, tab["report-line", "textContent"].endswith("so far")) == (rows(1), True)
    memory.hangs = False
    if stop == "reload":
        tab = tab.reload()
    else:
        tab.do("cancel")
        assert "Only 1 of the 3 files" in tab["notes", "innerHTML"]
        tab.do("read-on")
    assert tab["report-line", "textContent"] == "No flaws in 3 puzzles"


def test_a_whole_book_leaves_no_files_of_its_parts(memory, tab):
    tab.open(sheets.book(1, 9))
    assert len(memory.files) == 2


def test_reading_one_picture_of_a_book_again_leaves_the_others(tab):
    tab.open_all(a=worksheet(1), b=photo(2), c=photo(3))
    tab.do("put", "5 0 A")
    tab.do("step", "1")
    tab.mark_corners()
    assert (where(tab), seen(tab).picture) == (("Sheet 2", "b"), photo(2))
    tab.do("step", "1")
    assert (where(tab), seen(tab).picture) == (("Sheet 3", "c"), photo(3))
    tab.do("grid-number", value="1")
    assert (where(tab), seen(tab).rows[5][0]) == (("Sheet 1", "a"), "A")


def test_the_report_leads_to_each_flaw_and_follows_the_mends(tab):
    tab.open_all(a=worksheet(1), b=LACKING, c=worksheet(2), d=photo(1))
    assert tab["report-line", "textContent"] == "2 of 4 need attention"
    assert buttons(tab, "findings", "flawed") == ["1", "3"]
    tab.do("flawed", "1")
    place, _ = buttons(tab, "flaws", "mend")
    for _ in range(2):
        tab.do("mend", place)
    assert tab["remark", "textContent"].startswith("GNU now starts at row")
    assert (tab["verdict", "textContent"], tab["report-line", "textContent"]) == (
        "6 of 6 found",
        "1 of 4 needs attention",
    )
    tab.do("next-flawed")
    assert "It repeats an earlier puzzle: a" in tab["flaws", "innerHTML"]
    tab.do("mend", "afresh")
    assert tab["report-line", "textContent"] == "No flaws in 4 puzzles"
    tab.do("undo")
    tab.do("undo")
    assert tab["report-line", "textContent"] == "2 of 4 need attention"


def test_a_changed_letter_is_painted_on_the_picture_and_on_the_saved_one(tab):
    tab.open(photo(1))
    tab.do("put", "5 0 A")
    state = (tab := tab.reload()).session.state
    for markup in tab["photo", "innerHTML"], paper.saved(state, state.answer)[0]:
        assert texts(markup, "<text.*?>(.*?)</text>") == ["A"]
        x, y, side = state.scan.spots[5][0]
        at = re.search(r'<text x="(\d+)" y="(\d+)"', markup)
        assert abs(complex(int(at[1]) - x, int(at[2]) - y)) < side / 2


def test_with_hints_only_the_report_gives_no_word_away(tab):
    tab.do("hints", checked=True)
    tab.open_all(a=worksheet(1), b=UNFIT)
    assert texts(tab["findings", "innerHTML"], "<li>(.*?)</li>") == [
        "The flaws give answers away. Turn Hints only off to see and mend them."
    ]


def test_one_puzzle_is_checked_only_when_the_user_asks(tab):
    tab.paste(UNFIT)
    assert (tab["check-line", "textContent"], tab["flaws", "innerHTML"]) == (
        "Check this puzzle",
        "",
    )
    assert tab["book", "hidden"]
    open_check(tab)
    assert tab["check-line", "textContent"] == "2 flaws in this puzzle"
    for _ in range(2):
        tab.do("mend", buttons(tab, "flaws", "mend")[0])
    assert tab["check-verdict", "textContent"] == "No flaws were found."
    assert tab["check-scope", "textContent"] == "Rude words were sought in English."


def test_a_check_that_fails_says_so_and_never_passes_a_puzzle(memory, tab):
    tab.paste(UNFIT)
    with memory.failing("network"):
        open_check(tab)
    assert tab["check-verdict", "textContent"] == "It could not be checked. The network failed."
    tab.do("proof-again")
    assert tab["check-line", "textContent"] == "2 flaws in this puzzle"


def test_directions_count_in_the_answer_the_check_and_the_link(memory, tab):
    tab.paste(worksheet(1))
    open_check(tab)
    tab.do("direction", "4", checked=False)
    assert tab["verdict", "textContent"] == "0 of 5 found"
    assert tab["flaws", "innerHTML"].count("<li") == 5
    assert memory.open_tab(tab.fragment)["verdict", "textContent"] == "0 of 5 found"
    tab.do("any-direction")
    assert tab["verdict", "textContent"] == "5 of 5 found"


def test_a_rude_word_is_kept_back_with_a_word_about_it(tab):
    tab.paste("S H I T W\nK X V W Y\nM O O N Q\nJ K Z V X\n")
    assert "shit" not in tab["word-list", "innerHTML"]
    assert (tab["rude-choice", "hidden"], tab["rude-count", "textContent"]) == (
        False,
        "Show 1 rude word",
    )
    tab.do("filter", "rude", checked=True)
    assert "shit" in tab["word-list", "innerHTML"]
