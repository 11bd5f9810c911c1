"""The same search with two Aho-Corasick libraries. As a script: DICTIONARY BATCH."""

import sys
from collections.abc import Callable

Search = Callable[[list[str]], list[str]]


def lines_of(rows: list[str]) -> str:
    """Every row, column and diagonal, both ways."""
    flat, stride = " ".join(rows), len(rows[0]) + 1
    steps = (1, stride - 1, stride, stride + 1)
    text = " ".join(flat[first::step] for step in steps for first in range(step))
    return f"{text} {text[::-1]}"


def pyahocorasick(words: list[str]) -> Search:
    import ahocorasick

    automaton = ahocorasick.Automaton()
    for word in words:
        automaton.add_word(word, word)
    automaton.make_automaton()
    return lambda rows: sorted({word for _, word in automaton.iter(lines_of(rows))})


def ahocorasick_rs(words: list[str]) -> Search:
    from ahocorasick_rs import AhoCorasick

    find = AhoCorasick(words).find_matches_as_strings
    return lambda rows: sorted(set(find(lines_of(rows), overlapping=True)))


if __name__ == "__main__":
    with open(sys.argv[1]) as dictionary, open(sys.argv[2]) as batch:  # noqa: PTH123
        search, tokens = pyahocorasick(dictionary.read().split()[1:]), iter(batch.read().split())
    for number in range(1, int(next(tokens)) + 1):
        height, _ = int(next(tokens)), next(tokens)
        found = search([next(tokens) for _ in range(height)])
        print("\n".join([f"Words Found Grid #{number}:", *found]))
