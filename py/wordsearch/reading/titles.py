"""Which of the lines over a grid is its title, whatever kind of file they came from."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..language.clues import clue_in
from ..language.headings import (
    ASIDE,
    COMMAND,
    FIELD,
    GENERIC,
    GRAMMAR,
    KEY_HEADING,
    LIST_HEADING,
    RULES,
    says_only,
    wording,
)

STAMP = re.compile(
    r"(?i)://|\bwww\.|\w\.(?:com|org|net|edu|co\.uk)\b|©|\d[./-]\d+,? +\d\d?:\d\d|:\d\d\s?[ap]m\b"
)
"""An address or a time. What shares its line is a header or a footer."""
LARGE = 0.25  # the logarithm of a heading's size against the list's
_STEP = 0.12  # and of the least difference in size that is meant
_LONGEST, _WIDEST = 20, 300  # words in a title, and characters in its line
_SENTENCE = 4  # the fewest words in one
_LOOKED_AT = 20  # lines over a typed grid
_SPACED = re.compile(r"(?<!\S)\S(?: {1,4}\S(?!\S)){3,}")
_BLANK = re.compile(r"(?:_{2}|\.{4}|…{2})[_.…/ ]*")
_NUMBERED = re.compile(r"[^\W\d]+ \d+\b")
_OF_A_FILE = re.compile(r'^(?:```\w*|sep=.?|\w+: \d{4}-\d\d-\d\d|"([^"]*)"[",;]*)$')
"""What an export puts over a table, or round a cell."""
_ORNAMENTS = " ,;#*=-~_|•·"


class Caption(NamedTuple):
    text: str
    size: float = 0
    """The logarithm of its print's size against the list's."""


def captions(paragraph: Sequence[str], size: float = 0) -> list[Caption]:
    """The parts of its lines that could be a title."""
    lines = list[str]()
    for line in paragraph:
        line = _SPACED.sub(_closed_up, _OF_A_FILE.sub(r"\1", line.strip()[:_WIDEST]))
        if lines and _runs_on(lines[-1], line, size):
            lines[-1] += " " + line
        else:
            lines.append(line)
    parts = (part for line in lines if not STAMP.search(line) for part in _parts(line))
    return [Caption(part.rstrip(": "), size) for part in parts if _is_title(part)]


def _closed_up(spaced: re.Match[str]) -> str:
    return " ".join(word.replace(" ", "") for word in spaced[0].split("  "))


def _runs_on(line: str, after: str, size: float) -> bool:
    if says_only(after, KEY_HEADING) or STAMP.search(after) or not (line and after[:1].isalnum()):
        return False
    if size > LARGE:
        return bool(captions([line]) and captions([after]))
    words = line.split()
    is_open = (line[-1].isalpha() or line[-1] == ",") and (words[_SENTENCE:] or not _is_title(line))
    return bool(is_open and (after[0].islower() or GRAMMAR.fullmatch(words[-1])))


def _parts(line: str) -> Iterator[str]:
    """Its columns, without the labels of what is to be filled in."""
    for column in re.split(r"\t| {3,}|(?<=_) ", re.sub(r" +_", "_", _BLANK.sub("__ ", line))):
        words = column.split()
        if column.endswith(("_", ":")):
            label = list(takewhile(lambda word: says_only(word, FIELD), reversed(words)))
            words = words[: -len(label)] if label or column.endswith("_") else words
        yield " ".join(words).strip(_ORNAMENTS)


def _is_title(text: str) -> bool:
    words = wording(text)
    if (clue := clue_in(text)) and clue.is_sure and clue.body.strip():
        return False
    if says_only(text, GENERIC, KEY_HEADING) or says_only(text, KEY_HEADING):
        return not ASIDE.search(words)
    words = GENERIC.sub("", words).strip()
    is_sentence = text.endswith((".", "!", "?")) or _is_lower(text)
    signs = sum(bool(kind.search(words)) for kind in (COMMAND, RULES))
    signs += bool(LIST_HEADING.search(COMMAND.sub("", words)))
    is_order = COMMAND.match(words) and (signs > 1 or text.endswith((".", "?")) or _is_prose(text))
    return not (
        is_order
        or (signs > 1 and is_sentence)
        or says_only(text, LIST_HEADING, COMMAND, RULES)
        or (says_only(text, FIELD) and not _NUMBERED.match(words))
        or (":" in text and says_only(text.partition(":")[0], FIELD) and not _NUMBERED.match(words))
        or ASIDE.search(words)
        or text.endswith(":")
        or text.split()[_LONGEST:]
        or not re.search(r"[^\W\d_]{2}|^No\b", re.sub(r"\d+ \w\w \d+", "", text))
    )


def _is_lower(text: str) -> bool:
    """Whether it is set as a sentence is, with few capitals."""
    words = text.split()
    return len(words) >= _SENTENCE and 2 * sum(map(str.islower, words)) > len(words)


def _is_prose(text: str) -> bool:
    return text.endswith((".", "!")) and _is_lower(text)


def titles(offers: Sequence[Sequence[Caption]], running: Container[str] = ()) -> Iterator[str]:
    """The best caption of each puzzle, or the first of equals. Other pages have the `running`."""
    counts = Counter(text for own in offers for text in {one.text for one in own})

    def rank(caption: Caption) -> tuple[bool, bool, bool, int, bool]:
        text, is_numbered = caption.text, bool(re.search(r"\d", caption.text))
        is_label = _NUMBERED.match(GENERIC.sub("puzzle", wording(text)))
        is_small = caption.size < -_STEP and not is_label
        return (
            is_small or (_is_prose(text) and caption.size < LARGE),
            text in running or counts[text] > 1,
            says_only(text, GENERIC) and not is_numbered,
            -round(caption.size / _STEP),
            not is_label,
        )

    for own in offers:
        keys = [one.text for one in own if says_only(one.text, KEY_HEADING, GENERIC)]
        best = min((one for one in own if one.text not in keys), key=rank, default=Caption(""))
        yield " - ".join(filter(None, [best.text, *keys[:1]]))


def in_text(lines: Mapping[int, str], places: Sequence[range], has_keys: bool) -> Iterator[str]:
    """The title of the puzzle at each place, among the numbered lines that no puzzle has."""
    end = places[-1].stop  # what follows the last puzzle is a footer, wherever else it stands
    footers = {text for n, text in lines.items() if n >= end and places[1:] and not has_keys}
    offers = []
    for start, place in zip([0, *(one.stop for one in places)], places, strict=False):
        blocks = [list[str]()]
        for number in range(max(start, place.start - _LOOKED_AT), place.start):
            if number in lines and lines[number] not in footers:
                blocks[-1].append(lines[number])
            else:
                blocks.append([])
        if start and any(blocks[1:]):
            del blocks[0]  # it hangs from the puzzle before
        nearest_first = reversed(blocks) if places[1:] else blocks
        offers.append([one for block in nearest_first for one in captions(block)])
    return titles(offers)
