"""Random puzzles: the letters, the list, and where the words lie."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from random import Random

from wordsearch.language.rude import rude_words
from wordsearch.language.word_lists import LANGUAGES, built_in, short_words

Cell = tuple[int, int]
SHAPES: dict[str, Callable[[float, float], bool]] = {  # x and y run from -1 to 1
    "rectangle": lambda x, y: True,
    "circle": lambda x, y: x * x + y * y <= 1.1,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.01,
    "heart": lambda x, y: abs(x) <= 1.01 - y and (y > -0.5 or abs(abs(x) - 0.5) < 1.2 + y),
}
_STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
_RAREST = "2"
_LONGEST = 11
_TRIES = 300


@dataclass
class Puzzle:
    language: str
    rows: list[list[str]]
    words: list[str] = field(default_factory=list)
    ends: dict[str, tuple[Cell, Cell]] = field(default_factory=dict)


@cache
def vocabulary(language: str, shortest: int = 3, longest: int = _LONGEST) -> list[str]:
    """Words that are not rude and, where that is known, not rare."""
    words = built_in(language)
    levels = dict(zip(words, words.levels or "0" * len(words), strict=True))
    if language == "en":
        levels |= {word: str(level) for word, level in short_words().items()}
    rude = set(rude_words((language,)))
    common = (word for word, level in levels.items() if level <= _RAREST and word not in rude)
    return [word.upper() for word in common if shortest <= len(word) <= longest]


def language(rng: Random) -> str:
    return rng.choice(["en", rng.choice([code for code in LANGUAGES if code != "en"])])


def puzzle(
    rng: Random, code: str, height: int, width: int, count: int, shape: str = "rectangle"
) -> Puzzle:
    """A grid with a list of up to `count` words, of which one may be absent."""
    cells = {
        (row, col): ""
        for row, col in product(range(height), range(width))
        if SHAPES[shape](2 * col / (width - 1) - 1, 2 * row / (height - 1) - 1)
    }
    pool = vocabulary(code, longest=min(height, width, _LONGEST))
    wanted = rng.sample(pool, count)
    if wanted and rng.random() < 0.2:
        wanted[0] = " ".join(rng.sample(vocabulary(code, longest=5), 2))
    if wanted and code == "en" and rng.random() < 0.25:
        wanted[-1] = rng.choice(vocabulary(code, shortest=2, longest=2))
    ends = {word: at for word in wanted if (at := _hide(rng, word.replace(" ", ""), cells))}
    words = list(ends)
    if words and rng.random() < 0.1:
        words.append(rng.choice([word for word in pool if word not in ends]))
    filler = "".join(rng.sample(pool, 60))
    filler = rng.choice([filler, "".join(sorted(set(filler)))])
    cells = {cell: letter or rng.choice(filler) for cell, letter in cells.items()}
    rows = [[cells.get((row, col), "") for col in range(width)] for row in range(height)]
    return Puzzle(code, rows, rng.choice([words, sorted(words)]), ends)


def _hide(rng: Random, word: str, cells: dict[Cell, str]) -> tuple[Cell, Cell] | None:
    for (row, col), (down, right) in zip(
        rng.choices(list(cells), k=_TRIES), rng.choices(_STEPS, k=_TRIES), strict=True
    ):
        path = {(row + at * down, col + at * right): letter for at, letter in enumerate(word)}
        if all(cells.get(cell) in ("", letter) for cell, letter in path.items()):
            cells.update(path)
            return (row, col), list(path)[-1]
    return None
