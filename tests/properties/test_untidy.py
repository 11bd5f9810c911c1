"""Long and untidy text is read rightly, with work that grows no faster than the text."""

import random
import string
import tracemalloc

import pytest

from wordsearch import Puzzle, PuzzleError, english, read, solve
from wordsearch.answer.faults import square_faults
from wordsearch.answer.rules import Rules
from wordsearch.limits import MAX_CELLS
from wordsearch.reading import grids, read_in_steps
from wordsearch.reading.passages import without_passages
from wordsearch.reading.score import Scorer
from wordsearch.steps import finish

ROWS = ["OWLXSEA", "KZJVNXP", "HENPUZQ", "SEALION", "TREXJVK", "QZWJKXV", "JVXQZKW"]
WORDS = ("OWL", "HEN", "SEA LION")
SPACED = "\n".join(map(" ".join, ROWS)) + "\n\n"
GRIDS = {
    "spaced": ROWS,
    "packed": ROWS,
    "amid words": ROWS,
    "Russian": ["СОВАЖЩЫ", "ЦХЪФЮЭЖ", "КУРИЦАЙ", "ЩЗХЪЁФЫ", "ЮБЬТЭЖД", "ЙЦЩШГНЪ", "ФЭЮЯЧЁЩ"],
    "digits": ["4821379", "9057162", "3318540", "7264918", "5190273", "8843651", "2076394"],
}
LAYOUTS = {"spaced": " ".join, "amid words": "garden  {}  window".format}
FORMS = {
    "list": "{0}",
    "pairs": "{0} {1}",
    "table": "{n},{0},{1},{k}.99",
    "prose": "The {0} of a {1} was, for all that, no {2}.",
    "log": "2024-03-01 12:{k:02}:07 INFO {0} took {k} ms",
}


def lines(count, form):
    rng = random.Random(count)
    return "".join(
        form.format(*rng.sample(english(), 3), n=n, k=rng.randrange(60)) + "\n"
        for n in range(1, count + 1)
    )


@pytest.mark.parametrize("form", ["table", "prose", "log"])
@pytest.mark.parametrize("name", GRIDS)
def test_a_grid_is_found_deep_in_other_text(name, form):
    grid = "\n".join(map(LAYOUTS.get(name, str), GRIDS[name]))
    puzzles = read(f"{lines(200, FORMS[form])}\n{grid}\n\n{lines(201, FORMS[form])}").puzzles
    assert [list(one.grid.rows) for one in puzzles] == [GRIDS[name]]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_rows_are_sought_only_at_the_ends_of_a_long_passage(monkeypatch, form):
    tried, rows_in = [], grids.rows_in
    monkeypatch.setattr(grids, "rows_in", lambda n, line: tried.append(line) or rows_in(n, line))
    assert list(read(SPACED + lines(1000, form)).puzzles[0].grid.rows) == ROWS
    assert len(list(filter(None, tried))) < 100


def test_a_tall_stack_is_not_weighed_again_for_each_of_its_rows(monkeypatch):
    weighed, of_rows = [], Scorer.of_rows
    monkeypatch.setattr(Scorer, "of_rows", lambda s, b: weighed.append(b.rows) or of_rows(s, b))

    def work(count):
        rng = random.Random(1)
        weighed.clear()
        read("\n".join(" ".join(map(str, rng.choices(range(20), k=9))) for _ in range(count)))
        return sum(map(len, weighed))

    assert work(600) < 4 * work(200)


@pytest.mark.parametrize("separator", [" ", ", ", ";", "\t"])
def test_a_list_on_one_line_is_read_whole_and_in_steps(separator):
    words = [word for word in random.Random(1).sample(english(), 6000) if word[5:]]
    text = SPACED + separator.join(["owl", "hen", *words])
    assert read(text).puzzles[0].words == ("owl", "hen", *words)
    short = SPACED + separator.join(["owl", "hen", *words[:10]])
    assert len(list(read_in_steps(text))) > len(list(read_in_steps(short))) + len(words) / 200


def test_a_grid_is_found_in_a_long_line_of_words():
    words = ", ".join(random.Random(1).sample(english(), 1000))
    line = f"{words}:   {' '.join(''.join(ROWS))}   {words}"
    assert list(read(line).puzzles[0].grid.rows) == ROWS


def test_the_start_of_a_long_list_is_no_part_of_a_shape():
    diamond = ["   O", "  KWJ", " HENLZ", "SEALION", " TRXJV", "  QZW", "   X"]
    grid, words = read("\n".join([*diamond, "", lines(200, "{0}")])).puzzles[0]
    assert (grid.height, len(words)) == (7, 200)


def test_a_line_of_too_many_cells_is_refused_at_once():
    with pytest.raises(PuzzleError, match="the limit is 1,000,000 cells"):
        read("a  b " * (MAX_CELLS // 2 + 1))


def test_a_grid_pays_only_for_the_listed_words_that_it_has():
    grid = read(SPACED).puzzles[0].grid

    def steps(count):
        puzzle = Puzzle(grid, (*WORDS, *(f"{word}ing" for word in english()[:count])))
        solution = solve(puzzle)
        assert [word.text for word in solution.found] == list(WORDS)
        assert len(solution.missing) == count
        return len(list(Rules().solving(puzzle)))

    assert steps(10_000) < 2 * steps(1000)


def test_a_long_line_of_output_takes_little_memory():
    printed = "abcde" * 400_000
    tracemalloc.start()
    faults = square_faults("A B \nC D \n", printed)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "The output ends after 1 line of 2." in faults
    assert peak < 6 * len(printed)


@pytest.mark.parametrize("hole", ". ")
def test_a_very_wide_row_with_holes_is_no_passage_of_words(hole):
    rng = random.Random(1)
    runs = ("".join(rng.choices(string.ascii_uppercase, k=rng.randint(2, 9))) for _ in range(600))
    row = hole.join(runs)
    assert finish(without_passages(row)) == row
