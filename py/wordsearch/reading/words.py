"""Tell a word list from the titles, headings and instructions around it, in any language."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from ..grid import Grid
from ..letters import exact
from ..limits import MAX_WORDS, check_words
from ..steps import Steps, paced
from .entries import Line
from .evidence import present
from .lines import has_letters, line_at

_UNDERLINE = re.compile(r"\s*[-=_~─═]{3,}\s*")
_DECORATED = re.compile(r"^#+ |^[-=*_~]{2}|___|://|www\.|©")
_NUMBER = re.compile(r"\b\d+\b")
_TOKEN = re.compile(r"\w+")


class Item(NamedTuple):
    """A line that may be part of the list."""

    line: Line
    entries: list[str]
    hits: int
    """How many of the entries are in the grid."""

    @property
    def style(self) -> tuple[bool, ...]:
        first = self.entries[0]
        return self.line.bulleted, first.isupper(), first.islower(), first.isdigit()


def word_list(
    texts: Iterable[tuple[int, str]], lines: Sequence[str], grid: Grid, forced: Container[int]
) -> Steps[list[Item]]:
    """The list among `texts`, which are parts of `lines`. A `forced` line is never left out."""
    digits = any(map(str.isdigit, grid.flat[:2000]))
    parsed, tokens = [], 0
    for number, text in texts:
        tokens += len(_TOKEN.split(text, maxsplit=5 * MAX_WORDS)) - 1
        check_words(tokens // 4)  # an early refusal, with room for phrases and numbering
        if has_letters(text):
            parsed.append(Line.parse(number, text, digits))
        yield 0
    phrases = yield from paced(text for line in parsed for text in line.phrases() if text)
    found = yield from present(grid, phrases)
    items = yield from _items(parsed, lines, found, forced)

    # A line with nothing in the grid holds missing words if it looks like the rest of the list.
    models = [item for item in items if item.hits] or items[1:] or items
    styles = {item.style for item in models}
    has_phrases = any(" " in entry for item in models for entry in item.entries)
    listed: list[Item] = []
    for at, item in enumerate(items):
        follows = listed and item.line.number - listed[-1].line.number <= 1
        if item.style not in styles and _NUMBER.search(" ".join(item.entries)):  # Page 2
            follows = False
        if (item.hits or follows or item.line.number in forced) or (
            item.style in styles and not _is_heading(items, at, found, has_phrases)
        ):
            listed.append(item)
    return listed


def _items(
    parsed: list[Line], lines: Sequence[str], found: Container[str], forced: Container[int]
) -> Steps[list[Item]]:
    """The lines that are neither prose nor an answer key."""
    whole = sum(" ".join(tokens) in found for line in parsed for tokens in line.fields)
    cuts = (len(line.entries(found, run_on=False)) > len(line.fields) for line in parsed)
    parted = sum((yield from paced(cuts)))
    run_on = parted >= whole and (parted > 0 or len(parsed) < 3)
    clues = sum((yield from paced(s.term in found and s.only_explains(found) for s in parsed)))
    explained = clues > 1 and 2 * clues > sum(bool(line.term) for line in parsed)
    decorated = (line for line in parsed if _DECORATED.search(line.text))
    plain = sum(any(e in found for e in line.entries(found, run_on)) for line in decorated) < 3
    items = []
    seen: set[str] = set()
    for line in parsed:
        if explained and line.only_explains(found):
            line = Line.parse(line.number, line.term, numbers_are_words=True)
        entries = line.entries(found, run_on)
        strong = [exact(entry) for entry in entries if entry in found and len(entry) > 2]
        # Beside other text, finding a letter or two proves nothing.
        hits = len(entries) if all(entry in found for entry in entries) else len(strong)
        item = Item(line, entries or [line.label or line.text], hits)
        repeats = (strong and seen.issuperset(strong)) or exact(line.term) in seen
        is_key = repeats and _NUMBER.search(line.text)
        if line.number in forced or (entries and not is_key and not _is_prose(item, lines, plain)):
            items.append(item)
            seen.update(strong)
        yield 0
    return items


def _is_prose(item: Item, lines: Sequence[str], plain: bool) -> bool:
    """`plain` says that the list's own lines have no blanks to fill in, or other decoration."""
    line, entries, hits = item
    tokens = [token for field in line.fields for token in field]
    ending = line.text.rstrip('*_"')[-1:]
    sentence = len(tokens) > len(line.fields) + 1 and ending in ".!?。"
    spaced_out = len(entries) > 2 and all(len(token) == 1 for token in tokens)
    if hits:
        return spaced_out or (sentence and 2 * hits <= len(entries))
    above, below = line_at(lines, line.number - 1), line_at(lines, line.number + 1)
    return any(
        (
            sentence or spaced_out,
            max(map(len, line.fields)) > 4,
            ending in "!?" and tokens[1:] and not line.text.isupper(),
            line.label and len(entries) < 3,  # Name: Sam
            _NUMBER.findall(" ".join(entries))[1:] and not all(map(str.isdigit, entries)),
            plain and _DECORATED.search(line.text),
            _UNDERLINE.fullmatch(below) and not has_letters(above),
        )
    )


def _is_heading(items: Sequence[Item], at: int, found: Container[str], phrases: bool) -> bool:
    """Whether a line in the style of the list, but not in the grid, stands over the list."""
    line, (entry, *more), _ = items[at]
    if line.bulleted or more:
        return False
    if " " in entry:
        if len(items) == 1:
            return not (entry.isupper() or entry.islower())
        partly_found = any(len(token) > 3 and token in found for token in entry.split())
        return not partly_found and not (phrases and at)
    if at or len(items) == 1:
        return False
    numbers = [item.line.number for item in items[:3]]
    set_apart = len(numbers) == 3 and numbers[1] - numbers[0] > numbers[2] - numbers[1]
    return set_apart or all(item.entries[1:] for item in items[1:3])
