"""Cut one line of a word list into entries, using what is known to be in the grid."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from .lines import has_letters
from .rows import DELIMITERS

LONGEST_PHRASE = 5  # in words, for a phrase that shares its line and only spaces set it apart

_MARKER = r"(?:\d{1,6}[.)](?!\d)|\[[ xX]?\]|[a-z][.)](?=\s)|[^\w\s&'\"]+(?=\s))"
_BULLET = re.compile(rf"\s*{_MARKER}")
_BREAK = re.compile(rf"[{DELIMITERS}•·]|\s\s+|(?<!\S){_MARKER}|\(\d+\)")
_CLUE = re.compile(r"[:：(]|\s[-–—=]\s")
_WRAPPING = " \"'“”‘’«»*_`()[]{}-–•☐□"


class Line(NamedTuple):
    """A line that is not part of a grid, or the text beside a row."""

    number: int
    text: str
    label: str
    """What stands before a colon."""
    fields: list[list[str]]
    """The rest, cut at commas, tabs and the like, and then at single spaces."""
    bulleted: bool

    @classmethod
    def parse(cls, number: int, text: str, numbers_are_words: bool) -> "Line":
        text = text.strip(' \t,;"')
        label, rest = ["", *re.split("[:：]| = ", text, maxsplit=1)][-2:]
        if not numbers_are_words:
            rest = re.sub(r"^\s*(\d+)\s", r"\1. ", rest)
        fields = [field.strip(_WRAPPING) for field in _BREAK.split(rest.removesuffix("."))]
        kept = [f for f in fields if has_letters(f) and (numbers_are_words or not f.isdigit())]
        return cls(number, text, _bare(label), [f.split() for f in kept], bool(_BULLET.match(rest)))

    @property
    def term(self) -> str:
        """What a clue may be explaining: `OWL: a bird`, `OWL - a bird`, `OWL (a bird)`."""
        term, *clue = _CLUE.split(_bare(self.text), maxsplit=1)
        return term.strip(_WRAPPING) if clue and has_letters(clue[0]) else ""

    def only_explains(self, found: Container[str]) -> bool:
        """Whether the line has a term, and nothing else that is in the grid."""
        term, fields = self.term, (" ".join(tokens) for tokens in self.fields)
        return bool(term) and not any(field in found and field != term for field in fields)

    def phrases(self) -> Iterator[str]:
        """Everything on the line that could be an entry."""
        yield from (self.label, self.term)
        for tokens in self.fields:
            yield " ".join(tokens)
            for start in range(len(tokens)):
                for end in range(start + 1, min(start + LONGEST_PHRASE, len(tokens)) + 1):
                    yield " ".join(tokens[start:end])

    def entries(self, found: Container[str], run_on: bool) -> list[str]:
        """`run_on` says that single spaces part the entries elsewhere in this list."""
        entries = [entry for tokens in self.fields for entry in _cut(tokens, found, run_on)]
        clue = self.label in found and entries and not any(entry in found for entry in entries)
        return [self.label] if clue else entries


def _bare(text: str) -> str:
    return text[bullet.end() if (bullet := _BULLET.match(text)) else 0 :].strip(_WRAPPING)


def _cut(tokens: list[str], found: Container[str], run_on: bool) -> list[str]:
    """SEA LION is one entry and END FREEDOM LOVE is three: the grid has them that way."""
    if (whole := " ".join(tokens)) in found:
        return [whole]
    pieces: list[str] = []
    start = 0
    while start < len(tokens):
        ends = range(min(start + LONGEST_PHRASE, len(tokens)), start, -1)
        end = next((end for end in ends if " ".join(tokens[start:end]) in found), start + 1)
        pieces.append(" ".join(tokens[start:end]))
        start = end
    hits = [piece for piece in pieces if piece in found]
    if hits and all(map(str.isupper, hits)) and len(hits) * 2 >= len(pieces):  # DOG and PIG
        pieces = [piece for piece in pieces if piece in found or not piece.islower()]
    if len(hits) == len(pieces):
        return pieces
    lengths = [len(hit) for hit in hits if len(hit) > 2]  # shorter ones turn up by chance
    misses = len(pieces) - len(hits)
    likely = len(lengths) > misses or (run_on and sum(n - 2 for n in lengths) >= misses)
    one_case = len({piece[0].islower() for piece in pieces}) == 1  # unlike a title or a sentence
    return list(filter(has_letters, pieces)) if likely and one_case else [whole]
