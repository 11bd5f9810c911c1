"""Seeded grids, and how a result is printed."""

import random
import string
from collections.abc import Iterator, Mapping, Sequence

from wordsearch import english

from .. import drawn

LETTERS = {"uniform": string.ascii_lowercase, "English": "".join(english())}


def grids(count: int, side: int = 300, letters: str = "uniform") -> list[list[str]]:
    pick = random.Random(1).choices
    return [["".join(pick(LETTERS[letters], k=side)) for _ in range(side)] for _ in range(count)]


def batch(count: int, side: int = 300, letters: str = "uniform") -> str:
    parts = (f"{side} {side}\n" + "\n".join(rows) for rows in grids(count, side, letters))
    return "\n".join([str(count), *parts, ""])


def listed(count: int) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """Grids of 15 x 15, each with a list that has a piece of each row."""
    for grid in grids(count, 15, "English"):
        rows = [row.upper() for row in grid]
        yield rows, [row[n % 5 :][: 5 + n % 6] for n, row in enumerate(rows)]


def worksheets(count: int) -> Iterator[str]:
    """The same as HTML. The first has the style of all."""
    style = "td { width: 26px; height: 25px; font-size: 18px } li { line-height: 1.2 }"
    for number, (rows, words) in enumerate(listed(count)):
        html = drawn.sheet(rows, words, style)
        yield html[html.index("<section") if number else 0 :]


def report(title: str, figures: Mapping[str, float], unit: str = "ms") -> None:
    """Each figure, and its ratio to the first."""
    print(f"\n{title}")
    first = next(iter(figures.values()))
    for name, figure in figures.items():
        scaled = figure * {"ms": 1e3, "MB": 1e-6}[unit]
        print(f"  {name:<28}{scaled:>10,.1f} {unit}{figure / first:>9.2f}x", flush=True)
