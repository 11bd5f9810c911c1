import random

import pytest

import brute_force
from samples import BATCH, BATCH_ANSWER, SQUARE, SQUARE_ANSWER, random_batch
from wordsearch import Dictionary, Direction, Grid, Puzzle, english, read, solve, to_text

BLOCKS = Grid(["twttdad", "ghsadfb", "yaedcad", "utbrdtf", "abcdeth"])


@pytest.mark.parametrize("alphabet", ["ab", "abc ", "aqα1", "가나다", ["a", "b", "ab", " "]])
def test_seeded_grids_equal_brute_force(alphabet):
    """Hypothesis does more of this in tests/properties, but cannot run in Pyodide."""
    rng, letters = random.Random(1), [letter for letter in alphabet if letter != " "]
    for _ in range(40):
        width = rng.randint(1, 8)
        rows = [rng.choices(alphabet, k=width) for _ in range(rng.randint(1, 8))]
        words = tuple("".join(rng.choices(letters, k=length)) for length in range(1, 8))
        for word in solve(Puzzle(Grid(rows), words)).words:
            assert sorted(word.matches) == brute_force.occurrences(rows, word.text)


def test_english_equals_a_scan_of_every_string():
    grid = read(random_batch(1, 40)).puzzles[0].grid
    strings = {s for r in range(40) for c in range(40) for s in grid.strings_from(r, c)}
    assert solve(Puzzle(grid)).names == sorted(strings & set(english())) != []


@pytest.mark.parametrize(("text", "answer"), [(BATCH, BATCH_ANSWER), (SQUARE, SQUARE_ANSWER)])
def test_classic_samples(text, answer):
    assert to_text(map(solve, read(text).puzzles)) == answer


@pytest.mark.parametrize(
    ("rows", "word", "places", "loosely"),
    [
        (["AÑO", "ANO"], "año", [(0, 0)], False),
        (["AÑO", "ANO"], "ano", [(1, 0)], False),
        (["CAFÉ"], "cafe", [(0, 0)], True),
        (["CAFE"], "café", [(0, 0)], True),
        (["ΗΛΙΟΣ"], "ήλιος", [(0, 0)], True),
        (["STRASSE"], "Straße", [(0, 0)], False),
        (["STRAßE"], "strasse", [(0, 0)], False),
        (["LODZ"], "Łódź", [(0, 0)], True),
        (["KIRMIZI"], "kırmızı", [(0, 0)], True),
        ([["कि", "ता", "ब"]], "किताब", [(0, 0)], False),
        ([["क", "त", "ब"]], "किताब", [], False),
        ([["A", "T", "A", "CH"]], "chata", [(0, 3)], False),
        ([["CH", "A", "T"]], "hat", [], False),
        (["SEALION"], "Sea-lion!", [(0, 0)], False),
    ],
)
def test_match_rules(rows, word, places, loosely):
    (found,) = solve(Puzzle(Grid(rows), (word,))).words
    assert ([match.cell(0) for match in found.matches], found.accents_ignored) == (places, loosely)


def test_dictionary_words_keep_their_spelling():
    solution = solve(Puzzle(Grid(["STRASSE", "ETEXXXX"])), Dictionary(["Straße", "été"]))
    assert [(w.text, w.accents_ignored) for w in solution.words] == [
        ("straße", False),
        ("été", True),
    ]


def test_one_repeated_letter_is_counted_without_listing_its_places():
    words = tuple("a" * length for length in range(2, 20))
    solution = solve(Puzzle(Grid(["a" * 30] * 30), words))
    assert len(solution.words[0].matches) == 2 * 30 * 29 + 2 * 29 * 29


@pytest.mark.parametrize(
    ("row", "col", "length", "direction", "string"),
    [
        (3, 2, 3, 0, "bag"),
        (3, 2, 4, 1, "best"),
        (3, 4, 3, 2, "dab"),
        (4, 5, 3, 3, "ted"),
        (1, 2, 3, 4, "sad"),
        (1, 6, 3, 5, "bad"),
        (1, 1, 3, 6, "hat"),
        (0, 0, 5, 7, "there"),
    ],
)
def test_string(row, col, length, direction, string):
    assert BLOCKS.string(row, col, length, direction) == string


def test_string_stops_at_the_edge():
    with pytest.raises(IndexError):
        BLOCKS.string(0, 0, 2, Direction.W)


def test_strings_from():
    strings = ["twtt", "twttd", "twttda", "twttdad", "tgyu", "tgyua", "ther", "there"]
    assert BLOCKS.strings_from(0, 0) == strings


def test_dictionary_is_a_sorted_sequence():
    words = Dictionary(["pear", "Apple", "PEAR", "fig"])
    assert list(reversed(words)) == ["pear", "fig", "apple"]
    assert ["Fig" in words, "fi" in words, "zebra" in words] == [True, False, False]
    assert [words.has_prefix("pe"), words.has_prefix("pf")] == [True, False]
