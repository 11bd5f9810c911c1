"""Every way in which one line could be entries of a word list."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ..language.headings import PLACE, WHERE
from ..language.letters import has_letters, plain
from ..language.patterns import is_pattern
from ..steps import Steps
from . import weights
from .rows import DELIMITERS

STYLES = ("fields", "spaces", "clues", "marked")
"""`OWL, SEA LION`; `OWL SEA LION`; `OWL - a bird`; `Find OWL and HEN`."""


_NUMBER = (
    r"\d{1,6}[.)](?!\d)|\d{1,3}[-–](?=[^\W\d]{3})|#\d+(?=\s)|(?:[a-z]|[ivx]+|[IVX]+)[.)](?=\s)"
)
_MARKER = rf"(?:{_NUMBER}|\[[ xX]?\]|o(?=\t|  )|^o(?= \w\w)|[^\w\s&'\"#]+(?=\s)|__+)"
_BULLET = re.compile(rf"\s*{_MARKER}")
_BREAK = re.compile(
    rf"[{DELIMITERS}•·]|\s\s+|(?<!\S){_MARKER}|\(\d+\)|/(?![\w/]*\.\w)|\"\w+\"\s*:(?=.)"
)
_LABEL = re.compile(
    r"[^,\t\"]*?(?:[:：](?!//|(?<=\d:)\d)| = |[?!] (?=.*,))|(?i:find|look for) (?=\w+(?: \w+)?,)"
)
_LENGTHS = re.compile(r"([^\W\d_][^\d()]*)\((\d+(?:[,\- ]+\d+)+)\)")
_CLUE = re.compile(r"[:：(→]|\s[-–—=]+>?\s")
_WORD = re.compile(r"[^\W\d]{2,}")
_FILE = re.compile(r"\w\.[a-z]{2}[a-z\d]{0,2}\b")
_ADDRESS = re.compile(r"(?i)\bwww\.[^,;\t]*")
_AND = re.compile(r"(?:^|\s)(?:and|or|y|et|und|en|e|и)\s")
_QUOTED = re.compile(r"(?<!\w)(?:\*\*|[\"'“‘«„`])(\w[\w '’-]+?)(?:\*\*|[\"'”’»“`])(?!\w)(?!\s*:.)")
_QUOTES = set("\"'“”‘«»„`*")
_CAPITALS = re.compile(r"\b[^\W\d_a-zà-ÿа-я]{2,}(?: [^\W\d_a-zà-ÿа-я]{2,})*\b")
_WRAPPING = re.compile(r"^[\W_]+|[^\w\u0300-\u1cff]+$|_+$")
_NUMBERED = re.compile(r"(^|\s\s)(\d+)\s")
_WIDEST = 10_000  # characters that are parsed at once
_PIECE = re.compile(
    "|".join(f".{{1,{_WIDEST}}}{end}" for end in (f"(?:[{DELIMITERS}]|$)", r"\s(?=\d|\W)", r"\s"))
    + r"|\S+"
)
"""It ends between two entries, as far as that can be told."""


class Line(NamedTuple):
    """A line that is not part of a grid, or the text beside a row."""

    number: int
    text: str
    """Of a very long line, only the start."""
    label: str
    """What stands before a colon."""
    fields: list[str]
    """The rest, cut at commas, tabs, bullets and the like."""
    bulleted: bool
    has_blanks: bool = False
    """Whether any field is a pattern."""
    cost: float = 0
    height: int = 1
    """How many lines it stands for: deep in a column of words, each is only a field."""

    @classmethod
    def parsing(cls, number: int, text: str, numbers_are_words: bool) -> Steps["Line"]:
        """`parse`, a piece at a time."""
        first, *rest = _PIECE.findall(text.strip()) if len(text) > _WIDEST else [text]
        line = cls.parse(number, first, numbers_are_words)
        for piece in rest:
            yield 0
            line.fields.extend(cls.parse(number, piece, numbers_are_words).fields)
        return line

    @classmethod
    def parse(cls, number: int, text: str, numbers_are_words: bool) -> "Line":
        if (text := text.strip(" \t,;")).isalpha():
            return cls(number, text, "", [text], False)
        text = _LENGTHS.sub(_without_lengths, text) if ")" in text else text
        if ("_" in text or "?" in text) and (blanks := _with_blanks(text)):
            label = text[: text.rfind(":") + 1]
            return cls(number, text, label, blanks, bool(_BULLET.match(text.strip("_?"))), True)
        if text[:1] == '"' == text[-1] and text.count('"') == 2:  # one cell of a spreadsheet
            text = text.replace('"', "")
        label = found[0] if (found := _LABEL.match(text)) else ""
        rest = _ADDRESS.sub("", text[len(label) :])
        if not numbers_are_words:
            rest = _NUMBERED.sub(r"\1\2. ", rest)
            if PLACE.search(text) and (word := _WORD.search(rest)):
                keep = 0 if label else word.end()
                rest = rest[:keep] + WHERE.sub("\t", rest[keep:])
        *fields, last = _BREAK.split(rest)
        fields += _AND.split(last) if "," in rest else [last]
        fields = list(map(_bare, fields))
        if not _QUOTES.isdisjoint("".join(fields)):  # words are quoted in a sentence
            fields = list(map(_bare, _QUOTED.findall(rest))) or fields
        kept = [f for f in fields if has_letters(f) and not _FILE.search(f)]
        kept = [field for field in kept if numbers_are_words or not field.isdigit()]
        bulleted = bool(_BULLET.match(label or rest))
        return cls(number, text, label, kept, bulleted, any(map(is_pattern, kept)))

    def below(self, other: "Line") -> int:
        """How many lines it stands under the end of another."""
        return self.number - (other.number + other.height - 1)

    @property
    def term(self) -> str:
        """What a clue may be explaining."""
        return _term(self.text[bullet.end() if (bullet := _BULLET.match(self.text)) else 0 :])

    @property
    def marked(self) -> Iterator[str]:
        """The fields, with only the capitals of any that is part of a sentence."""
        return chain.from_iterable(map(_capitals, self.fields))

    def parts(self) -> Iterator[str]:
        """Everything on the line that could be an entry, but for `phrases`."""
        yield from self.fields
        if not self.text.isalnum():
            yield self.term
            for field in self.fields:
                if not field.isalnum():
                    yield from (*_capitals(field), *field.split())

    def phrases(self, found: Container[str]) -> Iterator[str]:
        """The runs of words that could be in the grid in one piece, as each of them is in it."""
        for field in self.fields:
            words = field.split()
            for start in range(len(words) - 1):
                for end in range(start + 2, _reach(words, start, found) + 1):
                    yield " ".join(words[start:end])

    def entries(self, style: str, found: Container[str]) -> Iterable[str]:
        if self.has_blanks:
            return self.fields
        if style == "spaces" and not self.bulleted:
            return (entry for field in self.fields for entry in _parted(field.split(), found))
        if style == "fields" and self.fields[1:]:
            return (entry for field in self.fields for entry in _mended(field, found))
        if style == "clues" and self.fields[1:] and all(map(_term, self.fields)):
            return map(_term, self.fields)
        if style == "clues" and (term := self.term):
            return [term]
        return self.marked if style == "marked" else self.fields


def _capitals(field: str) -> list[str]:
    if field.isupper() or field.islower() or field[1:].islower():
        return [field]
    return list(filter(str.isupper, _CAPITALS.findall(field))) or [field]


def _reach(words: list[str], start: int, found: Container[str]) -> int:
    """Where a phrase in the grid must end."""
    end, stop = start, min(start + weights.LONGEST_PHRASE, len(words))
    while end < stop and ((form := plain(words[end])) in found or not form):
        end += 1
    return end


def _with_blanks(text: str) -> list[str]:
    """The entries of a line that has patterns, and otherwise only words."""
    rest = re.sub(rf"^.*:|(?<!\S)(?:{_NUMBER}|[-•·*](?=\s))|\(\d+\)|\"", "", text)
    fields = [field.strip() for field in re.split(rf"[{DELIMITERS}]|\s\s+", rest)]
    entries = list[str]()
    for field in filter(None, fields):
        is_several = not is_pattern(field) and any(map(is_pattern, field.split()))
        entries += field.split() if is_several else [field]
    is_plain = all(is_pattern(one) or one.replace(" ", "").isalpha() for one in entries)
    return entries if is_plain and any(map(is_pattern, entries)) else []


def _without_lengths(found: re.Match[str]) -> str:
    """`Pine marten (4,6)` gives the lengths of its words, and no row and column."""
    lengths = list(map(int, re.findall(r"\d{1,3}", found[2])))
    words = re.findall(r"[^\s-]+", found[1])[-len(lengths) :]
    return f"{found[1]}({sum(lengths)})" if [len(plain(w)) for w in words] == lengths else found[0]


def _term(text: str) -> str:
    term, *clue = _CLUE.split(text, maxsplit=1)
    return _bare(term) if clue and has_letters(clue[0]) else ""


def _bare(text: str) -> str:
    return text if text[:1].isalnum() and text[-1].isalnum() else _WRAPPING.sub("", text)


def _mended(field: str, found: Container[str]) -> list[str]:
    """The field, or its words if they are found only apart, as when a comma was left out."""
    words = field.split()
    is_apart = words[1:] and all(plain(w) in found for w in words) and plain(field) not in found
    return words if is_apart else [field]


def _parted(tokens: list[str], found: Container[str]) -> Iterator[str]:
    """The words one by one, but for those that the grid has in one piece, as SEA LION."""
    start = 0
    while start < len(tokens):
        entry, size = tokens[start], 1
        for end in range(_reach(tokens, start, found), start + 1, -1):
            words = tokens[start:end]
            sure = sum(map(len, words)) >= weights.SURE_PHRASE or min(map(len, words)) < 3
            if plain("".join(words)) in found and (sure or words == tokens):
                entry, size = " ".join(words), len(words)
                break
        if entry.isalnum() or has_letters(entry := _bare(entry)):
            yield entry
        start += size
