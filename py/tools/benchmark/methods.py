"""The methods to compare, and the clock. This file also runs as it is inside the page."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from time import perf_counter

from wordsearch import Dictionary, Grid, Puzzle, solve


def plain_method(rows: list[str], words: list[str]) -> list[str]:
    """One bisect for each cell, direction and length."""
    found, stride, count = set(), len(rows[0]) + 1, len(words)
    flat = " ".join(rows)
    for text in flat, flat[::-1]:
        for step in 1, stride - 1, stride, stride + 1:
            for start in range(len(text)):
                line = text[start : start + 19 * step : step].partition(" ")[0]
                for length in range(4, len(line) + 1):
                    at = bisect_left(words, string := line[:length])
                    if at < count and words[at] == string:
                        found.add(string)
    return sorted(found)


def our_method(rows: list[str], dictionary: Dictionary) -> list[str]:
    return solve(Puzzle(Grid(rows)), dictionary).names


def our_index(words: list[str]) -> Dictionary:
    dictionary = Dictionary.from_sorted(words)
    our_method(["warm"], dictionary)
    return dictionary


def race(
    entrants: Mapping[str, Callable[[int], object]], rounds: int, same: bool = True
) -> dict[str, float]:
    """Each entrant's median seconds. They take turns, and must agree if `same`."""
    times: dict[str, list[float]] = {name: [] for name in entrants}
    for turn in range(rounds):
        answers = []
        for name, entrant in entrants.items():
            start = perf_counter()
            answers.append(entrant(turn))
            times[name].append(perf_counter() - start)
        if same and not (answers[0] and answers.count(answers[0]) == len(answers)):
            raise AssertionError(f"The answers of {', '.join(entrants)} differ.")
    return {name: sorted(seconds)[rounds // 2] for name, seconds in times.items()}


def against_plain(grids: list[list[str]], words: list[str]) -> dict[str, float]:
    """Each turn has a grid of its own, so that nothing is remembered from the last."""
    index = our_index(words)
    entrants = {
        "ours": lambda turn: our_method(grids[turn], index),
        "plain": lambda turn: plain_method(grids[turn], words),
    }
    return race(entrants, len(grids))
