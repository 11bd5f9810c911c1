"""What comes in finds its place, and takes the place of nothing else."""

import pytest

import sheets
from samples import SQUARE, random_batch
from screen import Seen, names, problem, seen
from sheets import bare, rows, words, worksheet
from wordsearch import Grid, Puzzle
from wordsearch.page.moves import edits, work
from wordsearch.page.status import Splice
from wordsearch.puzzle.pairs import retaken

LIST = "\n".join(words(1))
RUSSIAN = "К;О;Т;Ж\nЖ;Ф;Ц;Ю\nЫ;Щ;Э;Б\n\nкот"


def puzzle(tab):
    return seen(tab)[1:3]


@pytest.mark.parametrize("hurry", [None, 0], ids=["at leisure", "while the first is opened"])
@pytest.mark.parametrize("order", [1, -1], ids=["grid first", "list first"])
@pytest.mark.parametrize("before", ["", SQUARE], ids=["blank page", "another puzzle"])
@pytest.mark.parametrize(
    ("way", "given"),
    [
        ("paste", LIST),
        ("paste", ", ".join(words(1))),
        ("open", LIST),
        ("open", sheets.photo_of_list(1)),
    ],
)
def test_a_grid_and_its_list_find_each_other(tab, hurry, order, before, way, given):
    if before:
        tab.paste(before)
    tab.hurry = hurry
    for action, content in [("paste", bare(1)), (way, given)][::order]:
        getattr(tab, action)(content)
    tab.device.run()
    assert (puzzle(tab), problem(tab)) == ((rows(1), words(1)), "")


@pytest.mark.parametrize("between", [" ", ", ", "\n", "\t"])
@pytest.mark.parametrize("caret", [len(bare(1)) - 1, 12], ids=["after the last row", "in a row"])
def test_a_list_pasted_in_the_box_is_not_glued_to_a_row(tab, between, caret):
    tab.paste(bare(1).rstrip())
    tab.paste_at(caret, between.join(words(1)))
    assert puzzle(tab) == (rows(1), words(1))
    assert tab["puzzle", "value"].startswith(bare(1))


def test_words_that_are_not_in_the_grid_do_not_split_a_row(tab):
    tab.paste(bare(1))
    tab.paste_at(30, "CAMEL\nKOALA\nGIRAFFE\n")
    assert (seen(tab).rows, tab["puzzle", "value"].startswith(bare(1))) == (rows(1), True)


def test_part_of_a_row_is_pasted_where_it_was_put(tab):
    tab.paste(bare(1)[:-6])
    tab.paste_at(len(bare(1)) - 6, bare(1)[-6:-1])
    assert puzzle(tab) == (rows(1), ())


def test_a_doubtful_list_is_asked_about(tab):
    tab.paste(worksheet(1))
    tab.paste("milk\neggs\nrice")
    assert (puzzle(tab), "most of them are not in this grid" in problem(tab)) == (
        (rows(1), words(1)),
        True,
    )
    tab.do("list-anyway")
    assert names(tab) == (*words(1), "milk", "eggs", "rice")
    tab.paste("bake\nrice\nmilk\nsoup")
    tab.do("open-anyway")
    assert seen(tab).rows == ("bake", "rice", "milk", "soup")


@pytest.mark.parametrize("content", [bare(1), "\n".join(rows(1)), "\n".join(rows(1)[:4])])
def test_the_same_rows_again_are_a_puzzle_and_no_list(tab, content):
    tab.paste(worksheet(1))
    tab.paste(content)
    assert seen(tab).words == ()


@pytest.mark.parametrize("caret", [0, 30, len(worksheet(1))])
def test_a_return_visit_is_solved_and_a_pasted_puzzle_is_not_spliced_into_it(memory, tab, caret):
    tab.paste(worksheet(1))
    tab.close()
    tab = memory.open_tab()
    assert (puzzle(tab), tab["root", "data-state"]) == ((rows(1), words(1)), "solved")
    tab.paste_at(caret, worksheet(2))
    assert tab["puzzle", "value"] == worksheet(2)


def test_typing_while_a_photo_is_read_loses_neither(memory, tab):
    tab.paste(worksheet(1))
    tab.hurry = 2
    tab.open(sheets.photo(2))
    assert tab["puzzle", "value"] == worksheet(1)
    tab.type("Note 1\n" + worksheet(1))
    memory.run()
    assert seen(tab).picture == sheets.photo(2)
    assert any("Note 1" in one.prose for one in memory.reachable())


def test_what_is_chosen_on_a_blank_page_is_for_the_puzzle_that_comes(tab):
    tab.do("language", value="es")
    tab.do("paths", value="wrap")
    tab.paste(bare(1))
    assert ("Spanish" in tab["word-note", "textContent"], tab["paths", "value"]) == (True, "wrap")
    tab.paste(bare(2))
    assert (tab["language", "value"], tab["paths", "value"]) == ("en", "straight")


def test_a_width_is_for_one_grid(tab):
    tab.paste("OWLXKZJVHENP\n\nowl\n")
    tab.do("width", value="4")
    assert seen(tab).rows == ("OWLX", "KZJV", "HENP")
    tab.type(f"{bare(1)}\nOWLXKZJVHENP\n\nowl\n")
    assert seen(tab).rows in (rows(1), ("OWLX", "KZJV", "HENP"))
    tab.type(f"{bare(1)}\n\nowl\n")
    assert (seen(tab).rows, tab["width", "value"]) == (rows(1), "")


def test_another_encoding_keeps_the_corrections_and_the_typing(tab):
    tab.open(RUSSIAN.encode("cp1251"))
    assert (tab["guessed", "hidden"], tab["encoding", "value"]) == (False, "Windows-1252")
    tab.do("put", "2 0 Z")
    tab.do("edit-list")
    tab.do("words", value=tab["words", "value"] + "дом")
    tab.type("Note 1 ж\n\n" + tab["puzzle", "value"])
    tab = tab.reload()
    tab.do("encoding", value="Windows-1251")
    assert tab["puzzle", "value"] == "Note 1 ж\n\n" + RUSSIAN
    assert (seen(tab).rows, set(names(tab))) == (("КОТЖ", "ЖФЦЮ", "ZЩЭБ"), {"кот", "дом"})


def test_a_file_that_fits_no_likely_encoding_is_asked_about(tab):
    tab.open("Ť;A;V;A\nK;Z;J;V\nH;E;N;P\n\nťava".encode("cp1250"))
    assert (seen(tab), tab["retry-choice", "hidden"]) == (Seen(), False)
    tab.do("retry-as", value="Windows-1250")
    assert tab["verdict", "textContent"] == "1 of 1 found"


def test_a_list_in_another_encoding_is_read_in_the_one_that_fits_the_grid(tab):
    tab.paste("Ż Ó Ł W X\nK Z J V P\nŁ Ą K A Q")
    tab.open("żółw\nłąka\nśnieg".encode("iso-8859-2"))
    assert names(tab)[:2] == ("żółw", "łąka")


def test_a_dictionary_gets_the_choice_of_encoding_and_outlasts_new_and_a_reload(tab):
    tab.open("2\nżółw/A\nłąka/B\n".encode("iso-8859-2"), use="dictionary")
    assert "read as Windows-1252" in tab["dictionary-name", "textContent"]
    tab.do("dictionary-encoding", value="ISO-8859-2")
    tab.paste(worksheet(1))
    tab.do("clear")
    tab = tab.reload()
    tab.paste("Ż Ó Ł W X\nK Z J V P\nŁ Ą K A Q")
    assert set(names(tab)) == {"żółw", "łąka"}


def test_offline_the_words_in_view_keep_the_name_of_their_dictionary(memory, tab):
    tab.paste(bare(1))
    with memory.failing("network"):
        tab.do("language", value="fr")
    assert ("English" in tab["word-note", "textContent"], tab["retry", "hidden"]) == (True, False)
    tab.do("retry")
    assert "French" in tab["word-note", "textContent"]


@pytest.mark.parametrize("before", ["", SQUARE])
def test_a_list_may_come_in_parts_and_among_strays(tab, before):
    first, second = ", ".join(words(1)[:2]), ", ".join(words(1)[2:])
    for content in filter(None, [before, first, "https://example.org/", second, bare(1)]):
        tab.paste(content)
    assert puzzle(tab) == (rows(1), words(1))


@pytest.mark.parametrize("is_cut", [True, False])
def test_the_text_pasted_back_is_the_same_puzzle(tab, is_cut):
    tab.open(sheets.photo(1))
    tab.do("put", "5 0 A")
    before, content = seen(tab), tab["puzzle", "value"]
    if is_cut:
        tab.type("")
    tab.paste_over(content)
    assert seen(tab) == before


@pytest.mark.parametrize(("reloads", "is_read"), [(1, True), (3, True), (4, False)])
def test_a_picture_outlasts_a_reload_while_it_is_read_but_not_for_ever(
    memory, tab, reloads, is_read
):
    memory.hangs = True
    tab.open(sheets.photo(1))
    assert memory.open_tab()["busy", "hidden"]  # it is left to its own tab
    for _ in range(reloads - 1):
        tab = tab.reload()
    memory.hangs = False
    assert seen(tab.reload()).picture == (sheets.photo(1) if is_read else b"")
    assert [key for key in (*memory.records, *memory.files) if "waiting" in key] == []


def test_a_stray_list_does_not_wait_past_the_next_change(tab):
    for content in SQUARE, LIST, worksheet(2), bare(1):
        tab.paste(content)
    assert puzzle(tab) == (rows(1), ())


def test_a_key_meant_for_the_last_answer_does_not_reach_the_next_puzzle(memory, tab):
    tab.paste(worksheet(1))
    tab.hurry = 0
    tab.apply(edits.example, bare(1))
    tab.do("put", "5 0 A")
    memory.run()
    assert puzzle(tab) == (rows(1), ())


@pytest.mark.parametrize("turns", range(6))
def test_a_cell_changed_while_a_list_is_read_is_kept(memory, tab, turns):
    tab.paste(bare(1))
    tab.hurry = turns
    tab.open(sheets.photo_of_list(1))
    tab.do("put", "5 0 A")
    memory.run()
    assert (seen(tab).rows[5][0], names(tab)) == ("A", words(1))


@pytest.mark.parametrize("turns", range(4, 20))
def test_a_picture_outlasts_a_reload_at_any_moment_once_it_is_held(tab, turns):
    tab.hurry = turns
    tab.open(sheets.photo(1))
    assert seen(tab.reload()).picture == sheets.photo(1)


@pytest.mark.parametrize("is_part_first", [False, True])
def test_a_part_of_the_same_grid_is_no_list_of_its_words(tab, is_part_first):
    rows = sheets.rows(1)
    whole, part = "\n".join(rows), "\n".join(row[2:8] for row in rows[1:])
    for text in (part, whole) if is_part_first else (whole, part):
        tab.paste(text)
    assert seen(tab)[1:3] == (tuple(text.split()), ())


@pytest.mark.parametrize(("number", "words"), [(1, sheets.words(1)), (3, ())])
def test_a_closer_photo_of_the_same_grid_keeps_its_list(tab, number, words):
    tab.open(sheets.photo(1))
    tab.open(closer := sheets.photo_of_grid(number))
    assert seen(tab)[1:] == (sheets.rows(number), words, closer)


def test_a_second_photo_of_the_whole_page_keeps_a_word_that_was_typed(tab):
    tab.open(sheets.photo(1))
    tab.do("edit-list")
    tab.do("words", value="\n".join([*sheets.words(1), "ZEBRA"]))
    tab.open(sheets.photo(1) + b" ")
    assert (seen(tab).words, seen(tab).picture[-1:]) == ((*sheets.words(1), "ZEBRA"), b" ")


def test_a_retake_keeps_corrections_and_is_one_step(tab):
    tab.open(sheets.photo(1))
    tab.do("put", "5 0 B")
    tab.do("drop", sheets.words(1)[0])
    corrected = seen(tab)
    for again in sheets.photo_of_grid(1), sheets.photo(1) + b" ":
        tab.open(again)
        assert seen(tab)[1:] == (corrected.rows, sheets.words(1)[1:], again)
        tab.do("undo")
        assert seen(tab) == corrected


def test_a_list_that_a_retake_keeps_is_no_change_of_the_user_s(tab):
    tab.open(sheets.photo(1))
    tab.do("put", "5 0 B")
    tab.open(sheets.photo_of_grid(1))
    tab.do("take-back")
    assert seen(tab.reload())[1:3] == (sheets.rows(1), sheets.words(1))


def test_a_corrected_letter_wins_over_what_a_retake_reads_there():
    first = sheets.found(1)
    grid = first.original.grid.with_cells({(5, 0): "W"})
    second = first._replace(original=first.original._replace(grid=grid))
    assert retaken(first.with_letter((5, 0), "U"), second).puzzle.grid.rows[5][0] == "U"


@pytest.mark.parametrize("is_cut_first", [False, True])
def test_the_ends_of_words_in_a_picture_that_is_cut_off_are_not_kept(is_cut_first):
    whole = sheets.found(1)
    first, *rest = whole.original.words
    cut = Puzzle(Grid(row[:7] for row in sheets.rows(1)), (first, rest[0][:2], "GNU"))
    pair = whole._replace(original=cut), whole
    kept = retaken(*(pair if is_cut_first else pair[::-1])).puzzle.words
    assert sorted(kept) == sorted([first, *rest, "GNU"])


def test_typing_over_a_text_that_is_kept_out_of_the_box_says_how_to_get_it_back(tab):
    long = worksheet(1) + "\n" * 5000 + "The end"
    tab.paste(long)
    assert tab["puzzle", "value"] == ""
    tab.type("a")
    assert tab.session.state.passing.remark.endswith("Undo brings back the long one.")
    tab.do("undo")
    assert tab.session.state.text == long


def test_a_book_that_grows_too_long_for_the_box_stays_in_it_while_the_user_types(memory, tab):
    tab.hurry = 12
    tab.open(sheets.book(1, 30))
    assert tab.session.state.reads_on
    lines = tab["puzzle", "value"].count("\n")
    tab.type("A note" + "\n" * (3990 - lines) + tab["puzzle", "value"])
    memory.run()
    assert tab["puzzle", "value"].startswith("A note") and tab["puzzle", "value"].count("\n") > 4000


def test_a_key_does_not_drop_a_paste_that_is_too_large_for_the_box(tab):
    text = random_batch(1000, 4)
    tab.apply(lambda state: edits.typed(work.arrive(state, Splice("", text, "")), "a"))
    assert tab.session.state.document.text == text
    tab.do("undo")
    assert tab["puzzle", "value"] == "a"
