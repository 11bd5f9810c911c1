"""The generator of trial pages, and their scorer."""

import json
from random import Random

from tools.trial import samples, scores
from tools.trial.worksheets import worksheet

LABEL = {"rows": ["CAT", ["É", "Qu", ""]], "words": ["ice cream", "Cat"]}


def read(grid, words=("ICE-CREAM", "cat"), **more):
    return {"grid": grid, "listed": True, "words": [{"word": word} for word in words], **more}


def test_a_seed_gives_the_same_labels_and_picture_whatever_comes_before(browser, tmp_path):
    samples.write(browser, [5], alone := tmp_path / "alone")
    samples.write(browser, [3, 5], both := tmp_path / "both")
    [label], [other, again] = (json.loads((f / "labels.json").read_bytes()) for f in (alone, both))
    assert label == again and label["rows"] != other["rows"]
    assert (alone / label["name"]).read_bytes() == (both / label["name"]).read_bytes()


def test_hidden_words_start_and_end_where_they_are_marked():
    for seed in range(10):
        puzzle = worksheet(Random(seed)).puzzle
        assert puzzle.ends and all(map(any, puzzle.rows))
        for word, ends in puzzle.ends.items():
            assert [puzzle.rows[row][col].upper() for row, col in ends] == [word[0], word[-1]]


def test_case_and_punctuation_are_ignored_and_an_unknown_cell_is_a_hole():
    counts, faults = scores.grade(LABEL, read(["cat", ["é", "QU", "?"]]))
    assert (counts["whole"], faults) == (1, "")


def test_the_figures_for_four_answers():
    answers = [
        read(["CAT", ["É", "QU", None]], warnings=["Blurred."]),
        read(["CAT", ["E", "QU", None]], doubtful=[{"row": 2, "col": 1}]),
        read(["CAI", ["É", "QU", None]], words=["cat", "dog"]),
        read(["CAT"], warnings=["Cut off."]),
    ]
    grades = [scores.grade(LABEL, answer) for answer in answers]
    assert grades[2][1] == "cells: i for t at (1, 3); missed: icecream; extra: dog"
    total = sum((counts for counts, _ in grades[1:]), grades[0][0])
    figures = [line.split()[-2] for line in scores.table({"photo": total}).splitlines()[2:]]
    assert " ".join(figures) == "75% 25% 25% 50% 25% 100% 86.7% 50% 5.6% 87.5% 12.5%"
