"""Seeded grids, and how a result is printed."""

import random
import string
from collections.abc import Mapping

from wordsearch import english

LETTERS = {"uniform": string.ascii_lowercase, "English": "".join(english())}


def grids(count: int, side: int = 300, letters: str = "uniform") -> list[list[str]]:
    pick = random.Random(1).choices
    return [["".join(pick(LETTERS[letters], k=side)) for _ in range(side)] for _ in range(count)]


def batch(count: int, side: int = 300, letters: str = "uniform") -> str:
    parts = (f"{side} {side}\n" + "\n".join(rows) for rows in grids(count, side, letters))
    return "\n".join([str(count), *parts, ""])


def report(title: str, figures: Mapping[str, float], unit: str = "ms") -> None:
    """Each figure, and its ratio to the first."""
    print(f"\n{title}")
    first = next(iter(figures.values()))
    for name, figure in figures.items():
        scaled = figure * {"ms": 1e3, "MB": 1e-6}[unit]
        print(f"  {name:<28}{scaled:>10,.1f} {unit}{figure / first:>9.2f}x", flush=True)
