"""The long passages of a text that are plainly words, where seeking grids would only take time."""

import re
from collections import Counter, deque
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from itertools import compress, groupby, islice, pairwise
from operator import countOf

from ..language.letters import has_letters
from ..language.wordiness import wordiness
from ..steps import Steps, paced
from .rows import KINDS

Span = tuple[int, int]

_PASSAGE, _MARGIN = 120, 30  # lines in one, and at each end of it, where a grid may touch it
_NEAR, _FEW_WORDS = 8, 3  # lines of more words than a few are slow to cut, and have less margin
_WIDE = 5  # digits, which may be a row even with words beside them
_ALONE, _AMID_WORDS = 3, 6  # runs that show a grid, if they stand one under another
_FILLER, _NOISE = 0.25, -0.2  # wordiness for each letter: the most by chance, the least of words
_NO_WORD = -10  # and of a whole run
_LONGEST_WORD = 30  # letters
_SEEN = 400  # characters of a line
_LONG_LINE, _SAMPLE = 2000, 200  # characters of words in a row, and words that stand for them
_SHORT_WORD = 2.5  # letters, on average
_MOST = 0.8  # of a line, or of its words
_LETTERS, _RUN = re.compile("[am]+"), re.compile("[am.]{3,}")
_LONE = re.compile(r"a(?<![am]a)m*+(?:[ ,.]++am*+){3}(?![am])")  # four lone letters
_WORDS = re.compile(
    r"(?<![am])(?=[am]{2})"
    rf"(?:(?:a[ ,.]++){{0,3}}+[am]{{2,{_LONGEST_WORD}}}+(?:[ ,.]++|$)){{1,2000}}+"
)
"""Some thousands of words in a row, with no four lone letters among them."""


def far_from_grids(lines: Sequence[str], forced: Collection[int]) -> Steps[set[int]]:
    """The lines deep in a list, a table or prose. Those that are `forced` are rows."""
    numbers = list(compress(range(len(lines)), (yield from paced(map(has_letters, lines)))))
    if len(numbers) <= _PASSAGE:
        return set()
    signs = yield from paced(_signs(lines[number][:_SEEN] for number in numbers))
    near = [at for at, is_sign in enumerate(signs) if is_sign or numbers[at] in forced]
    far = set[int]()
    for above, below in pairwise([-1, *near, len(numbers)]):
        if below - above > _PASSAGE:
            passage = numbers[above + 1 : below]
            far.update(range(passage[_MARGIN], passage[-_MARGIN]))
            ends = *passage[_NEAR:_MARGIN], *passage[-_MARGIN:-_NEAR]
            far.update(number for number in ends if _is_crowded(lines[number]))
            yield 0
    return far.difference(forced)


def cut_short(numbers: Iterable[int], far: Container[int]) -> Iterator[int]:
    """Those of the lines whose paragraphs run on into the `far` ones."""
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        paragraph = [number for _, number in group]
        if any(number in far for number in (paragraph[0] - 1, *paragraph)):
            yield from paragraph


def _is_crowded(line: str) -> bool:
    return len(_LETTERS.findall(line[:_SEEN].translate(KINDS))) > _FEW_WORDS


def _signs(lines: Iterable[str]) -> Iterator[bool]:
    """Whether each line could be in a grid, by itself or with those above it."""
    above, depths = deque([""], _AMID_WORDS), dict[Span, int]()
    even = listed = 0  # how many lines in a row are as long, and how many are one word
    for line in lines:
        even = even + 1 if len(line) == len(above[-1]) and line.isalnum() else 0
        listed = listed + 1 if len(line) < _LONGEST_WORD and line.isalpha() else 0
        above.append(line)
        if even > _MARGIN or listed > _MARGIN:  # in a long list, some words line up by chance
            yield even > _MARGIN or (even > 0 and wordiness(line) < _NO_WORD)
        elif _LONE.search(kinds := line.translate(KINDS)):
            yield True
        else:
            spans = [run.span() for run in _RUN.finditer(kinds)]
            has_words, depths = bool(spans or depths), {s: depths.get(s, 0) + 1 for s in spans}
            is_noise = wordiness(line) < _NO_WORD * max(len(spans), 1)
            longest = max((end - start for start, end in spans), default=0)
            is_one_run = longest > max(_LONGEST_WORD, _MOST * len(line))
            yield not has_words or is_noise or is_one_run or _are_stacked(above, depths)


def _are_stacked(lines: Iterable[str], depths: Mapping[Span, int]) -> bool:
    """Whether the last lines end a stack of runs that are no words, labels or figures of a table.

    `depths` has each run of the last line, with how many lines have one in just that place.
    """
    needed = min(_ALONE + countOf(depths.values(), 1), _AMID_WORDS)
    for (start, end), depth in depths.items():
        if depth >= needed:
            stack = list(lines)[-needed:]
            runs = {line[start:end] for line in stack}
            are_figures = len(depths) > 1 and any(map(_is_figure, runs))
            is_filler = sum(map(wordiness, runs)) <= _FILLER * needed * (end - start)
            if len(runs) == needed and is_filler and not are_figures:
                return True
    return False


def _is_figure(run: str) -> bool:
    """Whether it is a small number, a price, a date or a code."""
    return len(run) < _WIDE if run.isdigit() else any(map(str.isdigit, run))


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
