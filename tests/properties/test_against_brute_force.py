from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

import brute_force
from wordsearch import Dictionary, Grid, Puzzle, search, solve
from wordsearch.search import straight
from wordsearch.steps import finish


@st.composite
def puzzles(draw, alphabets=("ab", "abc ", "aqα1", "가나다", ["a", "b", "ab", "ba", " "])):
    alphabet = draw(st.sampled_from(alphabets))
    width = draw(st.integers(1, 8))
    row = st.lists(st.sampled_from(alphabet), min_size=width, max_size=width)
    word = st.lists(st.sampled_from([c for c in alphabet if c != " "]), min_size=1, max_size=7)
    words = st.lists(word.map("".join), min_size=1, max_size=8, unique=True)
    return draw(st.lists(row, min_size=1, max_size=8)), draw(words)


def solved(sieve, *arguments):
    """By the engine for many words, or by the one for few."""
    with patch.object(search, "_FEW", 0 if sieve else 10_000):
        return solve(*arguments)


@given(puzzles(), st.booleans())
def test_listed_words_equal_brute_force(puzzle, sieve):
    rows, words = puzzle
    solution = solved(sieve, Puzzle(Grid(rows), tuple(words)))
    used = set()
    for word in solution.words:
        expected = brute_force.occurrences(rows, word.text)
        assert sorted(word.matches) == expected
        assert len(word.matches) == len(expected)
        used.update(cell for match in word.matches for cell in match.cells)
    left = [c for r, row in enumerate(rows) for n, c in enumerate(row) if (r, n) not in used]
    assert solution.leftover == "".join(left).replace(" ", "")


@given(puzzles(), st.booleans())
def test_dictionary_words_equal_brute_force(puzzle, sieve):
    rows, words = puzzle
    solution = solved(sieve, Puzzle(Grid(rows)), Dictionary(words))
    assert solution.names == sorted(word for word in words if brute_force.occurrences(rows, word))


@given(puzzles(alphabets=("ab", "aaab ", "aáα")), st.integers(1, 30))
def test_the_sieve_finds_every_line_of_a_grid_however_its_work_is_sliced(puzzle, size):
    grid = Grid(puzzle[0])
    lines = " ".join(grid.lines(str)).split()
    words = Dictionary([*puzzle[1], *lines[::3], *(line[1:] for line in lines[1::3])])
    with patch.object(straight, "_SLICE", size), patch.object(search, "_FEW", 0):
        found = finish(search.find(grid, str, words)).matches
    expected = {word: brute_force.occurrences(puzzle[0], word) for word in words}
    assert {word: sorted(found.get(word, ())) for word in words} == expected


@given(puzzles(alphabets=("ab", "abc ")), st.integers(0, 8), st.sampled_from([0, 1000]))
def test_present_words_equal_brute_force(puzzle, few, small):
    rows, words = puzzle
    with patch.object(search, "_FEW", few), patch.object(search, "_SMALL", small):
        found = finish(search.present(Grid(rows), words))
    assert found == {word for word in words if brute_force.occurrences(rows, word)}


@given(puzzles(), st.booleans(), st.sets(st.integers(0, 7), min_size=1))
def test_limited_directions_equal_brute_force(puzzle, sieve, directions):
    rows, words = puzzle
    solution = solved(sieve, Puzzle(Grid(rows), tuple(words)), None, "straight", directions)
    used = set()
    for word in solution.words:
        expected = brute_force.occurrences(rows, word.text, directions)
        assert (sorted(word.matches), len(word.matches)) == (expected, len(expected))
        assert bool(word.barred) == bool(brute_force.occurrences(rows, word.text) and not expected)
        used.update(cell for match in word.matches for cell in match.cells)
    left = [c for r, row in enumerate(rows) for n, c in enumerate(row) if (r, n) not in used]
    assert solution.leftover == "".join(left).replace(" ", "")
    unlisted = solved(sieve, Puzzle(Grid(rows)), Dictionary(words), "straight", directions)
    assert unlisted.names == sorted(word.text for word in solution.found)


@given(puzzles(alphabets=("ab", "abc ")))
def test_near_misses_equal_brute_force(puzzle):
    rows, words = puzzle
    for word in solve(Puzzle(Grid(rows), tuple(words))).words:
        wanted = not word.matches and len(word.text) >= 5
        expected = brute_force.near_misses(rows, word.text) if wanted else set()
        got = {(miss.cell, miss.needs) for miss in word.near_misses if miss.is_one_letter}
        assert got <= expected
        assert bool(got) == bool(expected)


@pytest.mark.parametrize("paths", ["straight", "wrap", "snake", "bend"])
@given(puzzles(("abc", "abcd ?", "abcdef?", ["a", "b", "ab", "c", " "])))
def test_every_kind_of_path_equals_brute_force(paths, puzzle):
    rows = [row[:4] for row in puzzle[0][:4]]
    words = {word.replace("?", "a")[:5] for word in puzzle[1]}
    expected = {word: brute_force.cell_sets(rows, word, paths) for word in words}
    for word in solve(Puzzle(Grid(rows), tuple(words)), paths=paths).words:
        found = [frozenset(match.cells) for match in word.matches]
        assert (set(found), len(found), len(word.matches)) == (
            expected[word.text],
            len(set(found)),
            len(found),
        )
    unlisted = solve(Puzzle(Grid(rows)), Dictionary(words), paths)
    assert unlisted.names == sorted(word for word in words if expected[word])
