"""The long passages of a text that are plainly words, where seeking grids would only take time."""

import re
from collections import Counter, deque
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise

from ..language.wordiness import wordiness
from ..steps import Steps, paced
from .rows import KINDS

_PASSAGE, _MARGIN = 120, 30  # lines in one, and at each end of it, where a grid may touch it
_STACKED = 4  # lines that show a grid, if their letters are no words
_FILLER, _NO_WORD = 0.25, -10  # wordiness: for each letter by chance, and of a whole word
_LONGEST_WORD = 30  # letters
_SEEN = 400  # characters of a line
_LONG_LINE = 2000  # characters of words in a row
_SHORT_WORD, _MOST = 3, 0.8  # letters; and the share of one length that makes rows of them
_RUN = re.compile("[am]{3,}")
_ROW = re.compile(rf"a(?<![am]a)(?:m*+(?:[ ,.]++am*+){{3}}(?![am])|a{{{_LONGEST_WORD}}})")
"""Four lone letters, or too many together for a word."""
_WORDS = re.compile(
    rf"(?<![am])(?:(?:a[ ,.]++){{0,3}}+[am]{{2,{_LONGEST_WORD}}}+(?:[ ,.]++|$)){{1,2000}}+"
)
"""Some thousands of words in a row, with no such row among them."""


def far_from_grids(lines: Sequence[str], forced: Container[int]) -> Steps[set[int]]:
    """The lines deep in a list, a table or prose. Those that are `forced` are rows."""
    numbers = [number for number, line in enumerate(lines) if line.strip()]
    if len(numbers) <= _PASSAGE:
        return set()
    signs = yield from paced(_signs(lines[number][:_SEEN] for number in numbers))
    near = [at for at, is_sign in enumerate(signs) if is_sign or numbers[at] in forced]
    far = set[int]()
    for above, below in pairwise([-1, *near, len(numbers)]):
        if below - above > _PASSAGE:
            far.update(numbers[above + 1 + _MARGIN : below - _MARGIN])
    return far


def _signs(lines: Iterable[str]) -> Iterator[bool]:
    """Whether each line could be in a grid, by itself or with those above it."""
    above, runs = deque([""], _STACKED), deque([set[tuple[int, int]]()], _STACKED)
    even = listed = 0  # how many lines in a row are as long, and how many are one word
    for line in lines:
        even = even + 1 if len(line) == len(above[-1]) and line.isalnum() else 0
        listed = listed + 1 if len(line) < _LONGEST_WORD and line.isalpha() else 0
        above.append(line)
        if even > _MARGIN or listed > _MARGIN:  # in a long list, some words line up by chance
            yield even > _MARGIN or (even > 0 and wordiness(line) < _NO_WORD)
        elif _ROW.search(kinds := line.translate(KINDS)):
            yield True
        else:
            runs.append({run.span() for run in _RUN.finditer(kinds)})
            yield (
                not (runs[-1] or runs[-2])
                or wordiness(line) < _NO_WORD * max(len(runs[-1]), 1)
                or any(_are_rows(above, *span) for span in set.intersection(*runs))
            )


def _are_rows(lines: Sequence[str], start: int, end: int) -> bool:
    """Whether runs that stand one under another are no words, labels, or numbers beside words."""
    runs = {line[start:end] for line in lines}
    if len(runs) < _STACKED or sum(map(wordiness, runs)) > _FILLER * _STACKED * (end - start):
        return False
    return not any(map(str.isdigit, runs)) or not any(map(str.isalpha, lines[-1]))


def without_passages(line: str) -> Steps[str]:
    """A very long line, with blanks for its long stretches of words."""
    parts, done = list[str](), 0
    for stretch in _WORDS.finditer(line.translate(KINDS)) if len(line) > _LONG_LINE else ():
        start, end = stretch.span()
        if end - start > _LONG_LINE and _are_words(line[start:end], stretch[0]):
            parts += line[done:start], " " * (end - start)
            done = end
        yield 0
    return "".join([*parts, line[done:]]).rstrip() if parts else line


def _are_words(text: str, kinds: str) -> bool:
    """Rows that have lost their line breaks are of one length, and cells are short."""
    lengths = Counter(map(len, re.findall("[am]+", kinds)))
    letters, count = kinds.count("a"), lengths.total()
    is_uneven = max(lengths.values()) < _MOST * count
    return letters > _SHORT_WORD * count and (is_uneven or wordiness(text) > _FILLER * letters)
