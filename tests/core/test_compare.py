import re

import pytest

from samples import BATCH, BATCH_ANSWER, SQUARE_ANSWER
from wordsearch import english, read, solve
from wordsearch.answer.faults import batch_faults, square_faults
from wordsearch.rendering.text import answer
from wordsearch.steps import finish


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("\n", "\r\n", []),
        ("cats\npart", "part\ncats\npart", []),
        ("\nwing\n", "\nwing", []),
        ("part\n", "", ["Grid 1 has 1 missing word: part."]),
        ("letter", "letter\nhouse", ["Grid 2 has 1 extra word: house (not in the grid)."]),
        ("letter", "letter\nabcd", ["Grid 2 has 1 extra word: abcd (not in the dictionary)."]),
        ("cats", "cats\nCATS", ["Line 3 should be lower case: “CATS”."]),
        ("cats", "cats ", ["Line 2 has a space before or after “cats”."]),
        ("t\n", "t \n", ["Line 3 has a space before or after “part”."]),
        ("ing\n", "ing \n", ["2 lines have a space before or after the word, from line 7 on."]),
        ("trap\n", "trap\n\n", ["Line 5 is blank."]),
        (
            "#1:",
            "#1",
            ["Line 1 is “Words Found Grid #1”; the header should be “Words Found Grid #1:”."],
        ),
        (
            "#2",
            "#3",
            [
                "Grid 2 has no header.",
                "Grid 2 has 3 missing words: letter, swing, wing.",
                "There is no grid 3 in the puzzle.",
            ],
        ),
    ],
)
def test_batch(old, new, faults):
    answers = [answer(solve(puzzle), n) for n, puzzle in enumerate(read(BATCH).puzzles, 1)]
    assert finish(batch_faults(answers, BATCH_ANSWER.replace(old, new), english())) == faults


@pytest.mark.parametrize(
    ("printed", "faults"),
    [
        (SQUARE_ANSWER.replace("\n", "\r\n"), []),
        (SQUARE_ANSWER[:-1], []),
        (SQUARE_ANSWER.replace("Q \n", "Q\n"), ["Row 1 lacks 1 trailing space."]),
        (SQUARE_ANSWER.replace("U \n", "U   \n"), ["Row 2 has 2 trailing spaces too many."]),
        (SQUARE_ANSWER.replace("W", " "), ["Row 3, column 4 has a space but should have “W”."]),
        (
            SQUARE_ANSWER.replace("T   ", "T A "),
            ["Row 1, column 2 has “A” but should have a space."],
        ),
        ("\n" + SQUARE_ANSWER, ["One extra line comes before the grid."]),
        (SQUARE_ANSWER.replace(" \n", "\n"), ["Every row lacks its trailing space."]),
        (re.sub(" +\n", "\n", SQUARE_ANSWER), ["Every row lacks its trailing space."]),
        (
            "Answer:\n" + SQUARE_ANSWER.lower(),
            ["One extra line comes before the grid.", "The letters are lower case."],
        ),
        (
            SQUARE_ANSWER.replace("T         Q ", "X         Y"),
            [
                "Row 1, column 1 has “X” but should have “T”.",
                "Row 1, column 6 has “Y” but should have “Q”.",
                "Row 1 lacks 1 trailing space.",
            ],
        ),
        (SQUARE_ANSWER + "\n", ["The output has 1 line too many."]),
        (SQUARE_ANSWER[:26], ["The output ends after 2 lines of 6."]),
    ],
)
def test_square(printed, faults):
    assert square_faults(SQUARE_ANSWER, printed) == faults
