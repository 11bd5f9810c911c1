"""Boards, patterns, themed lists, unknown cells, and the offer of other paths."""

import json

import pytest

from samples import BOGGLE, FILLWORD, FRUIT
from wordsearch import Dictionary, Direction, Grid, Puzzle, built_in, read, solve, to_json
from wordsearch.answer.games import game_of
from wordsearch.answer.suggestion import other_paths
from wordsearch.rendering.text import notices
from wordsearch.steps import finish

ANIMALS = "T I G E R X\nQ Z H J K V\nM O U S E B\nW P F Y D L\n\n"
ROWS = ["D", "G", "H", "I"], ["K", "Qu", "P", "S"], ["Y", "E", "U", "T"], ["E", "O", "R", "N"]


def solved(text, **rules):
    (puzzle,) = read(text).puzzles
    return solve(puzzle, **rules)


def counts(solution):
    return [(word.text, len(word.matches)) for word in solution.words]


@pytest.mark.parametrize("between_rows", ["", " ", "\n", " / ", "/", ", "])
@pytest.mark.parametrize("between_tiles", ["", " "])
def test_a_board_is_read_however_it_is_typed(between_rows, between_tiles):
    text = (between_rows or between_tiles).join(map(between_tiles.join, ROWS))
    assert read(text).puzzles == (Puzzle(Grid(ROWS)),)


def test_a_board_whose_rows_look_like_words_is_still_one():
    assert read("SERS\nPATG\nLINE\nSERS").puzzles[0].grid.height == 4


@pytest.mark.parametrize(("shortest", "least"), [(0, 4), (3, 3), (6, 6)])
@pytest.mark.parametrize("dictionary", [None, "es"])
def test_the_shortest_word(shortest, least, dictionary):
    words = dictionary and built_in(dictionary, shortest or 4)
    grid = BOGGLE if not dictionary else "C A M I\nS O L N\nM A R O\nP E T S"
    found = solved(grid, dictionary=words, paths="bend", min_length=shortest)
    assert min(map(len, found.names)) == least


def test_the_shortest_word_limits_the_user_s_dictionary_too():
    own = Dictionary(["ti", "tiger", "mouse", "use"])
    assert solved(ANIMALS, dictionary=own).names == ["mouse", "ti", "tiger", "use"]
    assert solved(ANIMALS, dictionary=own, min_length=4).names == ["mouse", "tiger"]


@pytest.mark.parametrize(
    ("rows", "paths", "cells"),
    [
        (["QIT", "ZKE"], "bend", [4]),
        ([["Qu", "I", "T"], "ZKE"], "bend", [4]),
        (["QIT", "UKE"], "bend", [5]),
        (["QITE", "ZKXJ"], "straight", []),
        (["QIT".ljust(30, "X"), "ZKE".ljust(30, "X")], "bend", []),
    ],
)
def test_a_bare_q_stands_for_qu_only_on_a_board_and_only_if_it_must(rows, paths, cells):
    (word,) = solve(Puzzle(Grid(rows), ("QUITE",)), paths=paths).words
    assert [match.length for match in word.matches] == cells


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (BOGGLE, ("bend", 3, False)),
        ("T A Qu I / E R S T / N O L E / D I M A", ("bend", 3, False)),
        ("RSCLS / DEIAE / GNTRP / IAESO / LMIDC", ("bend", 3, False)),
        (ANIMALS, None),
        (BOGGLE + "\nSURELY", None),
        ("\n".join(["Q Z J V K W X B Y G F D"] * 12), None),
    ],
)
def test_only_a_small_grid_with_few_straight_words_looks_like_boggle(text, game):
    assert finish(game_of(solved(text))) == game


@pytest.mark.parametrize(
    ("entries", "wanted"),
    [
        ("T____\nM____", [("TIGER", 1), ("MOUSE", 1)]),
        ("T????\nM????\nZ????", [("TIGER", 1), ("MOUSE", 1), ("Z????", 0)]),
        ("T____ M____", [("TIGER", 1), ("MOUSE", 1)]),
        ("MOUSE\nT _ _ _ _", [("MOUSE", 1), ("TIGER", 1)]),
        ("Find: t____, M_U_E, cat", [("tiger", 1), ("MOUSE", 1), ("cat", 0)]),
        ("1. T____\n2. T____\n3. U__ (3)", [("TIGER", 1), ("T____", 0), ("USE", 1)]),
        ("TIGER\nT____", [("TIGER", 1), ("T____", 0)]),
        ("____ TIGER\n____ MOUSE", [("TIGER", 1), ("MOUSE", 1)]),
        ("TIGER ____\nMOUSE____", [("TIGER", 1), ("MOUSE", 1)]),
    ],
)
def test_an_entry_with_blanks_is_a_pattern(entries, wanted):
    assert counts(solved(ANIMALS + entries)) == wanted


def test_a_pattern_says_what_it_was_taken_as_and_what_else_fits():
    solution = solved("T I G E R X\nQ Z H J K V\nT A B L E B\n\nT____")
    assert list(notices(solution)) == ["T____ is taken as TABLE, though tiger would fit too"]
    assert json.loads(to_json([solution]))["puzzles"][0]["words"][0]["pattern"] == "T____"
    assert solution.leftover == "TIGERXQZHJKVB"


def test_words_fill_the_grid_round_those_that_are_listed_and_only_where_they_may_run():
    assert solved(FILLWORD, paths="snake", cover=True).names == FRUIT
    known = solved(FILLWORD + "\nRANGE\nZEBRA", paths="snake", cover=True)
    assert {("RANGE", 1), ("ZEBRA", 0), ("apple", 1)} <= set(counts(known))
    assert "Not found: ZEBRA" in notices(known)
    across = solved(FILLWORD, paths="snake", cover=True, directions=[Direction.E])
    assert across.names == ["apple", "potato"]


def test_a_long_themed_list_names_its_hits_and_not_the_rest():
    absent = [f"{a}{b}ANT" for a in "BCDFG" for b in "AEIOU"]
    solution = solve(Puzzle(read(ANIMALS).puzzles[0].grid, (*absent, "TIGER")))
    assert list(notices(solution)) == [
        "Of the 26 listed, these are in the grid: TIGER",
        "Not found: 25 more, which --json lists",
    ]


def test_words_that_need_different_letters_in_one_cell_are_named():
    solution = solved("M O ? S E\nX Z Q J K\n\nMOUSE\nMOOSE")
    said = (
        "The unknown cell at row 1, column 3 cannot suit every word: "
        "MOUSE needs U and MOOSE needs O."
    )
    assert said in notices(solution)
    assert json.loads(to_json([solution]))["puzzles"][0]["warnings"] == [said]
    assert "suit" not in " ".join(notices(solved("M O ? S E\nX Z Q J K\n\nMOUSE\nUSE")))


def test_a_whole_occurrence_wins_even_if_it_lacks_its_accent():
    (word,) = solved("C A F ? X\nC A F E Z\n\nCAFÉ").words
    assert ([match.row for match in word.matches], word.accents_ignored) == ([1], True)


@pytest.mark.parametrize(("more", "paths"), [((), "snake"), (("TIGER",), "bend")])
def test_an_offer_of_other_paths_loses_no_word(more, paths):
    rows = ["GIRAXZTQ", "QJZFVIJZ", "ZXEFGKQV", "KVWEQZJX", "JQRXKVQZ", "DOLPZJXK", "QZJHINVQ"]
    puzzle = Puzzle(Grid(rows), ("GIRAFFE", "DOLPHIN", *more))
    assert finish(other_paths(solve(puzzle))) == (paths, 2, 2)
    assert all(word.matches for word in solve(puzzle, paths=paths).words)


@pytest.mark.parametrize("run", ["China India Egypt Kenya Ghana", "IRAQ FIJI CUBA MALI"])
def test_a_run_of_words_of_one_length_in_a_list_is_no_second_grid(run):
    words = ["Tiger", "Brazil", *run.split(), "Norway", "Mouse"]
    assert [puzzle.words for puzzle in read(ANIMALS + "\n".join(words)).puzzles] == [tuple(words)]
