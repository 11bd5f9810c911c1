"""However a worksheet is mangled, it is read and solved, or refused with our own error.

python tests/properties/test_fuzzed_text.py FIRST_SEED COUNT      tries other seeds
"""

import random
import sys

import pytest

from wordsearch import PuzzleError, read, solve, to_json, to_text
from worksheets import worksheet

SCRAPS = [
    *"\n\t ,;|.-#?:\"'()[]/=_01Aaßİ́कि",
    "Qu",
    "CH",
    "R1 ",
    "(2, 3)",
    "4 4\n",
    "Answers\n",
    "-----",
]


def mangled(rng, text):
    """The text with one change, to a stretch of its lines or of its characters."""
    parts = text.splitlines(keepends=True) if rng.random() < 0.6 else list(text)
    start = rng.randrange(len(parts) + 1)
    stop = start + rng.choice([1, 1, 2, 5, 20])
    stretch, scrap = parts[start:stop], rng.choice(SCRAPS)
    old = rng.choice([*text[:500], " ", "\n"])
    parts[start:stop] = rng.choice(
        [
            [],
            stretch * 2,
            stretch[::-1],
            [*stretch, "\n", text],
            [scrap, *stretch],
            [scrap + part for part in stretch],
            [part.replace(old, scrap) for part in stretch],
            [part.replace("\n", scrap) for part in stretch],
            [part[: len(part) // 2] + "\n" for part in stretch],
            [part.swapcase() for part in stretch],
        ]
    )
    return "".join(parts)


def read_and_print(seed):
    rng = random.Random(seed)
    text = worksheet(seed).text
    for _ in range(rng.randint(1, 5)):
        text = mangled(rng, text)
    try:
        reading = read(text, width=rng.choice([None] * 9 + [5]))
    except PuzzleError:
        return
    solutions = [solve(puzzle) for puzzle in reading.puzzles]
    assert solutions
    assert len(list(reading.titles())) == len(solutions)
    assert reading.summary
    assert to_text(solutions)
    assert to_json(solutions)
    for number in range(len(solutions)):
        list(reading.places(number))


@pytest.mark.parametrize("seed", range(100))
def test_a_mangled_worksheet_gives_an_answer_or_our_own_error(seed):
    read_and_print(seed)


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for seed in range(first, first + count):
        try:
            read_and_print(seed)
        except Exception as error:
            print(seed, repr(error))
