"""Blank the row and column labels round a grid, which would otherwise look like its cells."""

import re
from collections.abc import Sequence
from itertools import groupby

from ..steps import Steps

_LABEL = re.compile(r"[\W_]*(\d{1,4}|[A-Za-z])[.):]?(?![^\W_])")
_NAME = re.compile(r"(?i)(?<!\w)(?:[#rcl]|(?:row|col|line) ?)(?=\d)")  # R00, Row 1, #1
# What a program puts before cells: LaTeX's options, an array's name, Markdown's fence.
_OPTIONS = re.compile(r"(?:\[\w{0,3}\]){1,3}(?=\w)|^\W*(?:\w+ )?\w+(?: =|\":) ?(?=\[)|^```\w*$")
_MARGIN = 20  # characters within which a label starts
_WORDS = re.compile(r"(?=[^\W\d_]{2})")
_TOKEN = re.compile(r"[^\W_]+")
_LAST = re.compile(r"(?<![^\W_])\d++(?=[\W_]*+$)")
_LETTER = re.compile(r"[^\W\d_]")
_COUNTING = re.compile(r"[\W_]*(?:[a-zA-Z][\W_]+)?(0?[01]|[aA])[\W_]*(0?[12]|[bB])")


def _value(label: str) -> int:
    return int(label) if label.isdecimal() else ord(label.upper()[0])


def _counts(line: str) -> bool:
    """Whether a line is 1 2 3, A B C, or 1234567890123."""
    if not (start := _COUNTING.match(line)):
        return False
    tokens = _TOKEN.findall(_WORDS.split(line, maxsplit=1)[0], start.start(1)) or ["0"]
    values = list(map(_value, tokens if tokens[1:] else tokens[0]))
    return len(values) > 2 and all((n - values[0] - at) % 10 == 0 for at, n in enumerate(values))


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _beyond_ruler(line: str) -> str:
    ruler = _WORDS.split(line, maxsplit=1)[0]
    return _TOKEN.sub(_blank, ruler) + line[len(ruler) :]


def unlabelled(lines: Sequence[str]) -> Steps[list[str]]:
    result = [_OPTIONS.sub(_blank, s) if "]" in s or "`" in s else s for s in lines]
    texts, lettered, rulers, labels = list[tuple[int, str]](), [], set(), []
    for number, line in enumerate(lines):
        if line.isalpha() or _TOKEN.search(line):
            is_named = not line.isalpha() and _NAME.search(line, 0, _MARGIN)
            bare = _NAME.sub(_blank, line) if is_named else line
            if _counts(bare):
                rulers.add(len(texts))
            elif label := _LABEL.match(bare):
                labels.append((len(texts), label))
            texts.append((number, bare))
            lettered.append(bare.isalpha() or bool(_LETTER.search(bare)))
        yield 0
    for _, group in groupby(labels, lambda label: _value(label[1][1]) - label[0]):
        run = list(group)
        yield 0
        around = rulers & {run[0][0] - 1, run[-1][0] + 1}
        numbered = run[0][1][1].isdecimal() and all(lettered[at] for at, _ in run)
        if run[1:] and _value(run[0][1][1]) in (0, 1, ord("A")) and (around or numbered):
            for at, label in run:
                number, line = texts[at]
                rest = line[label.end() :]
                last = _LAST.search(rest) if label[1].isdecimal() and lettered[at] else None
                if last and last[0] == label[1]:  # the row has its label at both ends
                    rest = rest[: last.start()] + rest[last.end() :]
                result[number] = line[: label.start(1)].ljust(label.end()) + rest
                yield 0
            for at in around:
                result[texts[at][0]] = _beyond_ruler(texts[at][1])
    for at in rulers:
        if not lettered[at] and all(lettered[max(at - 1, 0) : at] + lettered[at + 1 : at + 2]):
            result[texts[at][0]] = ""
    return result
