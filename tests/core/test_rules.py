"""Unknown cells, other spellings, slips, and what a teacher is told."""

import pytest

from wordsearch import Dictionary, Grid, Puzzle, read, read_dictionary, solve
from wordsearch.answer.suggestion import other_paths
from wordsearch.rendering.text import notices
from wordsearch.steps import finish


def said(rows, *words, paths="straight"):
    return list(notices(solve(Puzzle(Grid(rows), words), paths=paths)))


def test_an_unknown_cell_is_read_and_its_letter_named():
    (puzzle,) = read("P L A ? E T\nS U N X Q Z\nK J V W Y B\n\nPLANET").puzzles
    assert said(puzzle.grid.rows, *puzzle.words) == ["PLANET needs N at row 1, column 4"]


@pytest.mark.parametrize(
    ("row", "word", "miss"),
    [
        ("XPLAENTX", "PLANET", "row 1, column 2, right spells PLAENT: PLANET with NE swapped"),
        ("PLAXNET", "PLANET", "row 1, column 1, right spells PLAXNET: PLANET with an extra X"),
        ("ELEPANT", "ELEPHANT", "row 1, column 1, right spells ELEPANT: ELEPHANT without its H"),
        (
            "RECEIVE",
            "RECIEVE",
            "row 1, column 1, right spells RECEIVE: RECIEVE with IE swapped. "
            "The list is the likelier misprint",
        ),
        (
            "PLANET",
            "PLANIT",
            "row 1, column 5 has E; PLANIT needs I. The list is the likelier misprint",
        ),
    ],
)
def test_slips(row, word, miss):
    assert said([row], word) == [f"Not found: {word}", f"  Near miss: {miss}"]


def test_a_repetitive_grid_gives_a_floor():
    solution = solve(Puzzle(Grid(["a" * 9] * 9), ("a" * 14,)), paths="bend")
    assert (solution.is_floor, bool(solution.words[0].matches)) == (True, True)
    assert "floors" in list(notices(solution))[-1]


@pytest.mark.parametrize(
    ("rows", "words", "suggested"),
    [
        (["ipqsh", "netxa", "kvwjz", "gmdfy"], ("tan",), None),  # one short word may be chance
        (["etplan", "erwint", "kvwjzq", "gmdfyb"], ("planet", "winter"), "wrap"),
        (["sxoq", "ztjn", "mvpe", "kaly", "hgwe"], ("stone", "maple"), "bend"),
        (["eatse", "tseat", "aetse", "steat"], ("seats", "tease", "zebra"), None),
        (["qzjvexw", "monkayb", "hgfdplc", "tirsuxz"], ("monkey",), None),  # a misprint
    ],
)
def test_other_paths_are_suggested_only_beyond_chance(rows, words, suggested):
    suggestion = finish(other_paths(solve(Puzzle(Grid(rows), words))))
    assert (suggestion and suggestion.paths) == suggested


@pytest.mark.parametrize(
    ("rows", "word", "starts"),
    [
        (["KAESE", "KASEX"], "Käse", [0]),
        (["KASEX"], "Käse", [0]),
        (["KÄSEX", "KAESE"], "Käse", [0]),
        (["KIRX", "KİRX"], "kir", [1]),
        (["KIRX", "KİRX"], "kır", [0]),
        (["KIRX", "İZZZ"], "KİR", []),
    ],
)
def test_spelling(rows, word, starts):
    (found,) = solve(Puzzle(Grid(rows), (word,))).words
    assert [match.row for match in found.matches] == starts


def test_words_that_differ_by_an_accent_count_once():
    words = Dictionary(["côte", "côté", "cote", "élève", "élevé"])
    assert solve(Puzzle(Grid(["COTEX", "ELEVE"])), words).names == ["cote", "élevé"]


def test_a_hunspell_dictionary_loses_its_flags():
    text = "3\nmaison/S.() po:nom is:fem\nêtre/X\t12\njardin\n"
    assert list(read_dictionary(text)) == ["jardin", "maison", "être"]
