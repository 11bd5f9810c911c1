"""Check what a program printed against the right output."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ..language.dictionary import Dictionary
from ..rendering.wording import plural
from ..steps import Steps

_HEADER = re.compile(r"\s*words\s+found\s+grid\s*#?\s*(\d{1,9})\s*:?\s*", re.IGNORECASE)
_SHOWN = 20


def batch_faults(answers: Sequence[str], printed: str, words: Dictionary) -> Steps[list[str]]:
    """What is wrong with `printed`, given each grid's answer. Order and repeats are free."""
    faults: list[str] = []
    sections: dict[int, set[str]] = {}
    section = None
    for number, line in enumerate(printed.rstrip("\r\n").splitlines(), 1):
        if header := _HEADER.fullmatch(line):
            if int(header[1]) in sections:
                faults.append(f"Line {number} repeats the header of grid {int(header[1])}.")
            section = sections.setdefault(int(header[1]), set())
            if line != (wanted := f"Words Found Grid #{int(header[1])}:"):
                faults.append(f"Line {number} is “{line}”; the header should be “{wanted}”.")
        elif not line.strip():
            faults.append(f"Line {number} is blank.")
        elif section is None:
            faults.append(f"Line {number} comes before the first header: “{line[:60]}”.")
        else:
            section.add(line.strip())
            if line != line.strip():
                faults.append(f"Line {number} has a space before or after “{line.strip()[:60]}”.")
        if number % 5000 == 0:
            yield 0
    by_grid = []
    for number, answer in enumerate(answers, 1):
        right, got = set(answer.splitlines()[1:]), sections.pop(number, None)
        by_grid += [f"Grid {number} has no header."] if got is None else []
        by_grid += (f"Grid {number} {fault}" for fault in _word_faults(right, got or set(), words))
        yield number / len(answers)
    return by_grid + [f"There is no grid {number} in the puzzle." for number in sections] + faults


def _word_faults(right: set[str], got: set[str], words: Dictionary) -> Iterator[str]:
    def reason(word: str) -> str:
        if word.lower() in right:
            return "should be lower case"
        return "not in the grid" if word in words else "not in the dictionary"

    for kind, wrong in ("missing", sorted(right - got)), ("extra", sorted(got - right)):
        shown = [f"{w[:60]} ({reason(w)})" if kind == "extra" else w for w in wrong[:_SHOWN]]
        if wrong:
            more = ", …" if wrong[_SHOWN:] else "."
            yield f"has {plural(len(wrong), f'{kind} word')}: {', '.join(shown)}{more}"


def square_faults(answer: str, printed: str) -> list[str]:
    """Each cell or space in which `printed` differs. A lost final line end is no fault."""
    right, got = answer.splitlines(), printed.splitlines()
    faults = []
    if len(got) > len(right) and not got[0] and got[1 : len(right) + 1] == right:
        faults.append("There is a blank line before the grid.")
        del got[0]
    for number, (wanted, line) in enumerate(zip_longest(right, got), 1):
        if line is None:
            return [*faults, f"The output ends after {plural(len(got), 'line')} of {len(right)}."]
        if wanted is None:
            return [*faults, f"The output has {plural(len(got) - len(right), 'line')} too many."]
        if line != wanted:
            faults += _line_faults(number, wanted, line)
    return faults


def _line_faults(number: int, wanted: str, line: str) -> Iterator[str]:
    def named(char: str) -> str:
        return {" ": "a space", "\t": "a tab"}.get(char, f"“{char}”")

    # A row is cells, each followed by one space; an unused cell is a space itself.
    columns = [n for n, cell in enumerate(re.findall(r"(?:\S+| ) ", wanted), 1) for _ in cell]
    pairs = zip_longest(wanted.rstrip(" "), line.rstrip(" "), fillvalue=" ")
    wrong = [(at, want, char) for at, (want, char) in enumerate(pairs) if want != char]
    for at, want, char in wrong[:3]:
        where = f"column {columns[at]}" if at < len(columns) else "past the last column,"
        yield f"Row {number}, {where} has {named(char)} but should have {named(want)}."
    if wrong[3:]:
        yield f"Row {number} differs in {plural(len(wrong) - 3, 'more place')}."
    if not wrong:
        spaces = plural(abs(len(wanted) - len(line)), "trailing space")
        yield f"Row {number} " + (
            f"lacks {spaces}." if len(line) < len(wanted) else f"has {spaces} too many."
        )
