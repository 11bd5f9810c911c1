"""From glyphs to puzzles and their warnings, with no networks."""

import pytest

from glyphs import CORNER, OF_GLYPHS, PITCH, ROWS, WORDS, column, grid, items, line, puzzles
from wordsearch import solve
from wordsearch.answer.warnings import warnings
from wordsearch.puzzle.edges import resized
from wordsearch.reading import weights
from wordsearch.steps import finish

BELOW = CORNER + 1j * PITCH * len(ROWS)
CYRILLIC = ["ЖДЯ", "ЮЛБ", "ЩЦЗ"]
OTHER = ["HORSEQZXK", "JVGOATWBQ", "ZSHEEPKXJ", "QKXCAMELV", "WZJBVQKXZ", "XQZEBRAJK", "KJVWXZQBG"]
ANIMALS = ("HORSE", "GOAT", "SHEEP", "CAMEL", "ZEBRA")
SHEET = [(ROWS, WORDS)]


def wobbly(text):
    glyphs = line(text, BELOW, PITCH)
    return [one.scaled(1, (-1) ** n * 8) for n, one in enumerate(glyphs)]


# Each weight, the value that switches it off, a page, and what is on that page.
DECIDED = {
    "ALIGNED": (0, lambda: [grid(CYRILLIC, sure=0.92)], [(CYRILLIC, ())]),
    "ASTRAY": (1e9, lambda: [grid(), wobbly("2 7 1 9 3".replace(" ", "8")), column()], SHEET),
    "UNSURE": (0, lambda: [grid(), grid(["QXZJVKWQZ"], BELOW, sure=0.2), column()], SHEET),
    "NO_CELL": (0, lambda: [grid([f"I{row}I" for row in ROWS]), column()], SHEET),
    "OUTLINE": (
        0,
        lambda: [grid([ROWS[0], ROWS[1] + "Q", ROWS[2] + "Z", *ROWS[3:]]), column()],
        SHEET,
    ),
    "UNCLEAR": (0, lambda: [grid(), column(), line("QZX", 200 + 740j, sure=0.4)], SHEET),
    "SAME_SIZE": (1e9, lambda: [grid(), column(), line("ACME", 200 + 740j, 10, 13)], SHEET),
    "OTHER_SIZE": (0, lambda: [grid(), column(), line("ACME", 200 + 740j, 10, 13)], SHEET),
    "ALONE": (0, lambda: [grid(), line("MENU", 200 + 600j)], [(ROWS, ())]),
}


@pytest.mark.parametrize("name", sorted(OF_GLYPHS))
def test_each_weight_decides_a_page(monkeypatch, name):
    off, page, right = DECIDED[name]
    assert puzzles(*page()) == right
    monkeypatch.setattr(weights, name, off)
    try:
        assert puzzles(*page()) != right
    except ValueError as refusal:
        assert "unclear" in str(refusal)


@pytest.mark.parametrize("shift", [600, 640j])
def test_each_grid_has_the_list_that_stands_by_it(shift):
    absent = [("GALAXY", "NEBULA", "QUASAR"), ("BADGER", "WALRUS", "OTTER")]
    first = grid(), column(absent[0])
    second = grid(OTHER, CORNER + shift), column(absent[1], 200 + 560j + shift)
    assert puzzles(*first, *second) == [(ROWS, absent[0]), (OTHER, absent[1])]


def test_a_list_above_its_grid_is_not_taken_by_the_grid_before():
    second = column(ANIMALS, 200 + 760j), grid(OTHER, 200 + 1100j)
    assert puzzles(grid(), column(), *second) == [*SHEET, (OTHER, ANIMALS)]


def test_a_list_that_is_spaced_like_the_grid_is_no_second_grid():
    (item,) = items(grid(), column(corner=800 + 200j, step=34))
    assert (list(item.original.grid.rows), item.original.words) == SHEET[0]


def test_an_unsure_letter_is_doubtful_unless_a_word_settles_it():
    glyphs = grid()
    glyphs[1].options, glyphs[7].options = {"I": 0.6, "L": 0.4}, {"K": 0.9, "X": 0.1}
    (item,) = items(glyphs, column())
    assert list(item.original.grid.rows) == ROWS
    assert (item.scan.doubtful, item.scan.settled) == ({(0, 7)}, {(0, 1): "PLANET"})


def said(*parts, size=1400 + 1400j):
    (item,) = items(*parts, size=size)
    return " ".join(finish(warnings(solve(item.original), item))), item.original.grid.rows


def test_a_good_page_gets_no_warning_even_if_it_is_cropped_close():
    assert said(grid(), column())[0] == ""
    assert said(grid(corner=20 + 20j), column(corner=20 + 400j), size=360 + 600j)[0] == ""


def test_a_word_that_runs_off_the_frame_names_the_edge():
    cut = grid([row[:7] for row in ROWS])
    assert "cut off at the right." in said(cut, column(), size=465 + 1400j)[0]


def test_covered_cells_are_unknown_but_those_of_a_shape_are_holes():
    warning, rows = said(grid([*ROWS[:4], *(row[:7] for row in ROWS[4:])]), column())
    assert (rows[4], "6 cells could not be seen" in warning) == ("NIFROCK??", True)
    shape = [f"  {ROWS[0][2:7]}  ", f" {ROWS[1][1:8]} ", *ROWS[2:]]
    assert said(grid(shape)) == ("", tuple(shape))


def test_glare_on_the_outline_of_a_shape_shows_in_the_letters_beside_it():
    glyphs = grid([f"  {ROWS[0][2:7]}  ", f" {ROWS[1][1:8]} ", *ROWS[2:6], f"  {ROWS[6][2:7]}  "])
    for glyph in glyphs[0], glyphs[5]:
        glyph.real = 0.7
    warning, rows = said(glyphs)
    assert (rows[0], "1 cell could not be seen" in warning) == (" ?ANETQ  ", True)


def test_a_short_word_whose_size_was_misjudged_stays_in_its_column():
    small = line("MY", 200 + 740j, height=16.2)
    assert puzzles(grid(), column(), small) == [(ROWS, (*WORDS, "MY"))]


def test_the_headings_of_a_list_s_columns_are_no_words():
    left, right = ("BODIES", "PLANET", "MOON"), ("OTHERS", "ROCKET", "STARS")
    assert puzzles(grid(), column(left), column(right, 450 + 560j)) == [(ROWS, WORDS[:4])]
    assert puzzles(grid(), column(left)) == [(ROWS, left)]
    lower = column(("WORDS", *left[1:], "COMET")), column(right, 450 + 596j)
    assert "OTHERS" in puzzles(grid(), *lower)[0][1]


def test_a_list_in_short_columns_goes_to_the_grid_that_has_its_words_and_not_the_nearest():
    pairs = [("HORSE", "GOAT"), ("BADGER", "CAMEL"), ("SHEEP", "ZEBRA")]
    columns = [column(pair, 100 + 300 * at + 620j) for at, pair in enumerate(pairs)]
    (_, first), (_, second) = puzzles(
        column(corner=200 + 0j), grid(), *columns, grid(OTHER, 200 + 740j)
    )
    assert (first, second) == (WORDS, sum(pairs, ()))


def test_a_line_that_is_printed_again_and_again_is_no_grid():
    assert puzzles(grid([ROWS[0]] * 8)) == []


def test_a_web_address_under_the_list_is_no_word():
    assert puzzles(grid(), column([*WORDS, "www.quiz. com/stars"])) == SHEET


def test_a_list_that_is_not_in_the_grid_is_warned_of():
    assert "Most of the listed words" in said(grid(), column(ANIMALS))[0]


def test_an_edge_that_was_cut_off_comes_back_with_its_letters_and_corrections_move():
    (item,) = items(grid([f"I{row}I" for row in ROWS]), column())
    wider = resized(item := item.with_letter((0, 0), "B"), item.scan, "left", 1)
    assert wider.puzzle.grid.rows[0] == "IBLANETQKC"
    assert wider.scan.spots[0][0][0] == 2 * item.scan.spots[0][0][0] - item.scan.spots[0][1][0]
    assert resized(wider, wider.scan, "left", -1).puzzle == item.puzzle
    assert resized(item, item.scan, "bottom", 1).puzzle.grid.rows[-1] == "?" * 9
