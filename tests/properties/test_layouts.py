import contextlib
import random

from hypothesis import given
from hypothesis import strategies as st

from wordsearch import Grid, PuzzleError, read, solve, to_json, to_text
from worksheets import misread

ALPHABETS = [
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnñopqrstuvwxyz",
    "АБВГДЕЖЗИКЛМНОПРСТ",
    "가나다라마바사아자차카타파하",
]
LISTS = [
    "\n".join,
    "\n\n".join,
    ", ".join,
    "\t".join,
    lambda words: "\n".join(f"{n}. {word}" for n, word in enumerate(words, 1)),
    lambda words: "\n".join(f"* {word}" for word in words),
    lambda words: "\n".join("   ".join(words[n : n + 3]) for n in range(0, len(words), 3)),
]


def planted(seed, alphabet, holes):
    """Random rows, and words that lie in them."""
    rng = random.Random(seed)
    height, width = rng.randint(5, 14), rng.randint(5, 14)
    rows = [rng.choices(alphabet, k=width) for _ in range(height)]
    for row in rows[1:-1] if holes else ():
        row[rng.randrange(width)] = " "
    grid = Grid(rows)
    runs = [s for r in range(height) for c in range(width) for s in grid.strings_from(r, c)]
    return grid, tuple(dict.fromkeys(rng.sample(runs, rng.randint(2, 9))))


@given(
    seed=st.integers(0, 10**6),
    alphabet=st.sampled_from(ALPHABETS),
    separator=st.sampled_from(["", " ", "  ", "\t", ",", ";", "|", " | ", "│"]),
    holes=st.booleans(),
    numbered=st.booleans(),
    between=st.sampled_from(["\n", "\n\n"]),
    lister=st.sampled_from(LISTS),
    above=st.booleans(),
    title=st.sampled_from(["", "My Puzzle\n\n", "Find them all, if you can!\n\n"]),
    heading=st.sampled_from(["", "Слова:\n", "Word bank\n---------\n"]),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_layout_reads_back(
    seed, alphabet, separator, holes, numbered, between, lister, above, title, heading, end
):
    grid, words = planted(seed, alphabet, holes)
    hole = "." if not separator else " " if separator.isspace() and separator != "\t" else ""
    rows = [separator.join(hole if cell == " " else cell for cell in row) for row in grid.rows]
    if numbered:
        rows = [f"{n:2}{separator or ' '}{row}" for n, row in enumerate(rows, 1)]
    parts = [between.join(rows), heading + lister(words)]
    text = title + "\n\n\n".join(parts[::-1] if above else parts)
    assert read(text.replace("\n", end)).puzzles == ((grid, words),)


SCRAPS = [
    *"\n\n\n\n    \t,;|.:-#*\"'(1230xAABCabÉßि्²½\u0301\u200b\x1b",
    "OWL",
    "A B C",
    "1 2",
    "4 4\n",
    "CH",
]


@given(
    st.one_of(st.text(), st.lists(st.sampled_from(SCRAPS), max_size=60).map("".join)),
    st.one_of(st.just(""), st.lists(st.sampled_from(SCRAPS)).map("".join)),
    st.one_of(st.none(), st.integers(1, 4)),
)
def test_any_text_gives_an_answer_or_our_own_error(text, words, width):
    with contextlib.suppress(PuzzleError):
        solutions = [solve(puzzle) for puzzle in read(text, words, width).puzzles]
        assert solutions
        assert (to_text(solutions) + to_json(solutions)).replace("\n", "").isprintable()


def test_generated_worksheets():
    wrong, tried = misread(range(400))["all"]
    assert wrong < tried / 100
