"""The table for spreadsheets."""

import pytest

from wordsearch import Grid, Puzzle, solve
from wordsearch.rendering import table
from wordsearch.steps import finish


def rows(grid, words, paths="straight"):
    solution = solve(Puzzle(Grid(grid), words), paths=paths)
    return [row for word in solution.words for row in table.rows(word)]


def test_a_row_for_each_occurrence_and_for_a_missing_word():
    assert rows(["SUN", "UQQ", "NQQ"], ("sun", "moon")) == [
        ("sun", 1, 1, "right", 1, 3),
        ("sun", 1, 1, "down", 3, 1),
        ("moon", "", "", "not found", "", ""),
    ]
    assert rows(["UNQS"], ("sun",), "wrap") == [("sun", 1, 4, "right", 1, 2)]


def test_occurrences_that_are_left_out_are_counted():
    *listed, last = rows(["AB" * 600], ("ab",))
    assert (len(listed), last[3]) == (1000, "and 199 more")


@pytest.mark.parametrize(
    ("text", "field"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+A", "-A", "@A", "＝A")),
        *((text, f"'{text}") for text in ("007", "1E5", "TRUE", "3/4", "MAR1", "5 pm", "#N/A")),
        *((text, text) for text in ("MARCH", "Week 3", "R2D2", "X-RAY", "cats, dogs", "")),
        ("\t =A", "'=A"),
        ("a\tb\r\n=c\u2028d", "a b =c d"),
        ('say "hi"', '"say ""hi"""'),
        ('"=A', '"\'""=A"'),
        ("a;=B", '"a;=B"'),
    ],
)
def test_a_cell_stays_one_cell_of_text(text, field):
    assert finish(table.copied([[text, 1]]))[0] == f"{field}\t1\n"


def test_html_marks_text_as_text():
    _, markup = finish(table.copied([["007", "=A", "<b>", 1]]))
    assert markup.count("mso-number-format") == 2
    assert all(f">{cell}</td>" in markup for cell in ("007", "'=A", "&lt;b&gt;", "1"))
