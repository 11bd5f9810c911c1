"""The long passages of a text that are plainly words, where seeking grids would only take time."""

import re
from collections import Counter, deque
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from itertools import compress, groupby, islice, pairwise
from operator import countOf, sub
from statistics import mode
from typing import NamedTuple

from ..language.letters import has_letters, plain
from ..language.wordiness import wordiness
from ..steps import Steps, paced
from .rows import KINDS

Span = tuple[int, int]

_PASSAGE, _MARGIN = 120, 30  # lines in one, and at each end of it, where a grid may touch it
_NEAR, _FEW_WORDS = 8, 3  # lines of more words than a few are slow to cut, and have less margin
_WIDE = 5  # digits, which may be a row even with words beside them
_ALONE, _SET_OFF, _AMID_WORDS = 3, 4, 6  # runs that show a grid, one under another
_OPENING = 6  # lines of a paragraph: a title or two, and so many rows
_FILLER, _NOISE = 0.25, -0.2  # wordiness for each letter: the most by chance, the least of words
_NO_WORD = -10  # and of a whole run
_LONGEST_WORD = 30  # letters
_SEEN = 400  # characters of a line
_LONG_LINE, _SAMPLE = 2000, 200  # characters of words in a row, and words that stand for them
_SHORT_WORD = 2.5  # letters, on average
_MOST = 0.8  # of a line, or of its words
_LETTERS, _RUN = re.compile("[am]+"), re.compile("[am.]{3,}")
_CELLS = re.compile(
    r"(?<![am])(?:am*+(?:[ ,.]++am*+){3}(?![am])|(a{4,}+)([ ,.]++)\1(?:\2\1){2,}+[ ,.]*+$)"
)
"""Four lone letters, or four rows that have lost their line breaks."""
_WORDS = re.compile(
    r"(?<![am])(?=[am]{2})"
    rf"(?:(?:a[ ,.]++){{0,3}}+[am]{{2,{_LONGEST_WORD}}}+(?:[ ,.]++|$)){{1,2000}}+"
)
"""Some thousands of words in a row, with no four lone letters among them."""


class Passages(NamedTuple):
    lines: set[int]
    """No grid is made of these alone, but one may reach into them."""
    far: set[int]
    """Those that are too deep for that."""


def passages_in(lines: Sequence[str], forced: Collection[int]) -> Steps[Passages]:
    """The lines of long lists, tables and prose. Those that are `forced` are rows."""
    numbers = list(compress(range(len(lines)), (yield from paced(map(has_letters, lines)))))
    within, far = set[int](), set[int]()
    if len(numbers) <= _PASSAGE:
        return Passages(within, far)
    signs = yield from paced(_signs((lines[n][:_SEEN] for n in numbers), _at_breaks(numbers)))
    near = [at for at, is_sign in enumerate(signs) if is_sign or numbers[at] in forced]
    for above, below in pairwise([-1, *near, len(numbers)]):
        if below - above > _PASSAGE:
            passage = numbers[above + 1 : below]
            within.update(passage[:-_AMID_WORDS] if below < len(numbers) else passage)
            far.update(range(passage[_MARGIN], passage[-_MARGIN]))
            ends = *passage[_NEAR:_MARGIN], *passage[-_MARGIN:-_NEAR]
            far.update(number for number in ends if _is_crowded(lines[number]))
            yield 0
    return Passages(within, far.difference(forced))


def cut_short(numbers: Iterable[int], far: Container[int]) -> Iterator[int]:
    """Those of the lines whose paragraphs run on into the `far` ones."""
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        paragraph = [number for _, number in group]
        if any(number in far for number in (paragraph[0] - 1, *paragraph)):
            yield from paragraph


def _is_crowded(line: str) -> bool:
    return len(_LETTERS.findall(line[:_SEEN].translate(KINDS))) > _FEW_WORDS


def _at_breaks(numbers: Sequence[int]) -> bytearray:
    """Whether each line ends a paragraph, or is among the first few of one."""
    gaps = list(map(sub, numbers[1:], numbers))
    usual, marks = mode(gaps), bytearray(len(numbers))
    for first in 0, *(at for at, gap in enumerate(gaps, 1) if gap != usual):
        for at in range(first - 1, min(first + _OPENING, len(numbers))):
            marks[at] = True
    return marks


def _signs(lines: Iterable[str], at_breaks: Iterable[int]) -> Iterator[bool]:
    """Whether each line could be in a grid, by itself or with those above it."""
    above, depths = deque([""], _AMID_WORDS), dict[Span, int]()
    even = listed = 0  # how many lines in a row are one run of one length, and how many one word
    for line, at_break in zip(lines, at_breaks, strict=True):
        even = even + 1 if len(line) == len(above[-1]) and line.isalnum() else 1
        listed = listed + 1 if len(line) < _LONGEST_WORD and line.isalpha() else 0
        above.append(line)
        if listed > _MARGIN:  # in a long list, a few words line up by chance
            needed, depths = _ALONE if at_break else _AMID_WORDS, {(0, len(line)): even}
            if _SET_OFF <= even < needed and wordiness(line) < _NO_WORD:
                needed = _SET_OFF
            yield even >= needed and _are_rows(list(above)[-needed:], at_break)
        elif even > _MARGIN or _CELLS.search(kinds := line.translate(KINDS)):
            yield True
        else:
            spans = [run.span() for run in _RUN.finditer(kinds)]
            has_words, depths = bool(spans or depths), {s: depths.get(s, 0) + 1 for s in spans}
            is_noise = wordiness(line) < _NO_WORD * max(len(spans), 1)
            longest = max((end - start for start, end in spans), default=0)
            is_odd = not has_words or is_noise or longest > max(_LONGEST_WORD, _MOST * len(line))
            yield is_odd or _is_shifted(line, above[-2]) or _are_stacked(above, depths, at_break)


def _is_shifted(line: str, above: str) -> bool:
    """Whether it is one run, set in and not in line with the one above, as in a shape."""
    indent, before = (len(text) - len(text.lstrip()) for text in (line, above))
    return indent not in (0, before) and line[indent:].isalnum()


def _are_stacked(lines: Iterable[str], depths: Mapping[Span, int], at_break: int) -> bool:
    """Whether the last lines end a stack of runs that are no words, labels or figures of a table.

    `depths` has each run of the last line, with how many lines have one in just that place.
    """
    needed = min(_ALONE + countOf(depths.values(), 1), _SET_OFF if at_break else _AMID_WORDS)
    for (start, end), depth in depths.items():
        if depth >= needed:
            runs = [line[start:end] for line in list(lines)[-needed:]]
            are_figures = len(depths) > 1 and any(_is_figure(run, at_break) for run in runs)
            if not are_figures and _are_rows(runs, at_break):
                return True
    return False


def _are_rows(runs: list[str], at_break: int) -> bool:
    """And not a sorted list. Where a paragraph starts or ends, even words may be rows."""
    if len(set(runs)) < len(runs) or _is_sorted(runs) or _is_sorted(runs[1:]):  # under a heading
        return False
    return bool(at_break) or sum(map(wordiness, runs)) <= _FILLER * sum(map(len, runs))


def _is_sorted(runs: list[str]) -> bool:
    return 2 * len({run[:1] for run in runs}) <= len(runs) and runs == sorted(runs, key=plain)


def _is_figure(run: str, at_break: int) -> bool:
    """Whether it is a small number, a price, a date or a code."""
    if run.isdigit():
        return len(run) < (_SET_OFF if at_break else _WIDE)
    return any(map(str.isdigit, run))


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
    """And not short cells, a row with holes, or rows of one length that lost their line breaks."""
    words = [text[slice(*word.span())] for word in islice(_LETTERS.finditer(kinds), _SAMPLE)]
    lengths, letters = Counter(map(len, words)), sum(map(len, words))
    if letters < _SHORT_WORD * len(words) or not kinds.strip("a."):
        return False
    is_even = max(lengths.values()) >= _MOST * len(words)
    return sum(map(wordiness, words)) > (_FILLER if is_even else _NOISE) * letters
