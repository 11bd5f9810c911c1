"""Check what a program printed against the right output. Each cause is named once."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from ..language.dictionary import Dictionary
from ..rendering.phrases import plural
from ..steps import Steps

_HEADER = re.compile(r"\s*words\s+found\s+grid\s*#?\s*(\d{1,9})\s*:?\s*", re.IGNORECASE)
_SHOWN = 20
_HABITS: dict[str, Callable[[str], str]] = {
    "The letters are parted by tabs, not spaces.": lambda line: line.replace("\t", " "),
    "The letters have no space between them.": lambda line: "".join(f"{char} " for char in line),
    "The letters are lower case.": str.upper,
    "The letters are upper case.": str.lower,
    "Unused cells have a sign, not a space.": lambda line: re.sub(r"[^\w\s]|_", " ", line),
    "Every row starts with a space too many.": lambda line: line.removeprefix(" "),
}
"""What a program may do to every row, each with what undoes it."""


def faults(answers: Sequence[str], printed: str, words: Dictionary | None) -> Steps[list[str]]:
    """What is wrong with `printed`, given each grid's answer. Grids with lists have no `words`."""
    if words is None:
        return square_faults("".join(answers), printed)
    return (yield from batch_faults(answers, printed, words))


def batch_faults(answers: Sequence[str], printed: str, words: Dictionary) -> Steps[list[str]]:
    """Any order and repeats are right."""
    causes: dict[str, list[tuple[int, str]]] = {}  # each with its lines, and how to say it of one
    sections: dict[int, set[str]] = {}
    section = None
    for number, line in enumerate(printed.rstrip("\r\n").splitlines(), 1):
        found, word = [], line.strip()
        if header := _HEADER.fullmatch(line):
            grid = int(header[1])
            found += [("repeat a header", f"repeats the header of grid {grid}")] * (
                grid in sections
            )
            section, wanted = sections.setdefault(grid, set()), f"Words Found Grid #{grid}:"
            found += [
                (
                    "are headers unlike “Words Found Grid #1:”",
                    f"is “{line}”; the header should be “{wanted}”",
                )
            ] * (line != wanted)
        elif not word:
            found.append(("are blank", "is blank"))
        elif section is None:
            found.append(
                ("come before the first header", f"comes before the first header: “{line[:60]}”")
            )
        else:
            section.add(word.lower())
            found += [
                (
                    "have a space before or after the word",
                    f"has a space before or after “{word[:60]}”",
                )
            ] * (line != word)
            found += [("should be lower case", f"should be lower case: “{word[:60]}”")] * (
                word != word.lower()
            )
        for cause, wording in found:
            causes.setdefault(cause, []).append((number, wording))
        if number % 5000 == 0:
            yield 0
    result = []
    for number, answer in enumerate(answers, 1):
        right, got = set(answer.splitlines()[1:]), sections.pop(number, None)
        result += [f"Grid {number} has no header."] if got is None else []
        result += (f"Grid {number} {fault}" for fault in _word_faults(right, got or set(), words))
        yield number / len(answers)
    result += (f"There is no grid {number} in the puzzle." for number in sections)
    for cause, ((first, wording), *more) in causes.items():
        result.append(
            f"{len(more) + 1:,} lines {cause}, from line {first} on."
            if more
            else f"Line {first} {wording}."
        )
    return result


def _word_faults(right: set[str], got: set[str], words: Dictionary) -> Iterator[str]:
    def with_reason(word: str) -> str:
        return f"{word[:60]} ({'not in the grid' if word in words else 'not in the dictionary'})"

    for kind, wrong in ("missing", sorted(right - got)), ("extra", sorted(got - right)):
        shown = [with_reason(word) if kind == "extra" else word for word in wrong[:_SHOWN]]
        if wrong:
            more = ", …" if wrong[_SHOWN:] else "."
            yield f"has {plural(len(wrong), f'{kind} word')}: {', '.join(shown)}{more}"


def square_faults(answer: str, printed: str) -> list[str]:
    """Each cell or space in which `printed` differs. A lost final line end is no fault."""
    right, got, result = answer.splitlines(), printed.splitlines(), []

    def wrong(lines: Sequence[str]) -> int:
        return sum(len(_cells(a, b)) for a, b in zip(right[:200], lines, strict=False))

    extra = min(range(min(max(len(got) - len(right), 0), 20) + 1), key=lambda n: wrong(got[n:]))
    if extra:
        result.append(
            f"{extra} extra lines come before the grid."
            if extra > 1
            else "One extra line comes before the grid."
        )
        got = got[extra:]
    for habit, undone in _HABITS.items():
        if 2 * wrong(changed := list(map(undone, got))) < wrong(got) > 2:
            result.append(habit)
            got = changed
    pairs = list(zip(right, got, strict=False))
    ends = [_ending(wanted, line) for wanted, line in pairs]
    every = len(pairs) > 1 and all(
        len(line) < len(wanted) and not line.endswith(" ") for wanted, line in pairs if wanted
    )
    if len(pairs) > 1 and (every or (ends[0] and len(set(ends)) == 1)):
        lacking = every or ends[0] == "lacks 1 trailing space"
        result.append(f"Every row {'lacks its trailing space' if lacking else ends[0]}.")
        ends = [""] * len(pairs)
    for number, ((wanted, line), end) in enumerate(zip(pairs, ends, strict=True), 1):
        result += (f"Row {number}, {fault}." for fault in _cells(wanted, line))
        result += [f"Row {number} {end}."] * bool(end)
    if len(got) < len(right):
        result.append(f"The output ends after {plural(len(got), 'line')} of {len(right)}.")
    if len(got) > len(right):
        result.append(f"The output has {plural(len(got) - len(right), 'line')} too many.")
    return result


def _ending(wanted: str, line: str) -> str:
    spaces = plural(abs(len(wanted) - len(line)), "trailing space")
    if len(line) < len(wanted):
        return f"lacks {spaces}" * (not wanted[len(line) :].strip())
    return f"has {spaces} too many" * (line[len(wanted) :].isspace())


def _cells(wanted: str, line: str) -> list[str]:
    def named(char: str) -> str:
        return {" ": "a space", "\t": "a tab"}.get(char, f"“{char}”")

    # A row is cells, each followed by one space; an unused cell is a space itself.
    columns = (
        [n for n, cell in enumerate(re.findall(r"(?:\S+| ) ", wanted), 1) for _ in cell]
        if line != wanted
        else []
    )
    pairs = zip_longest(wanted.rstrip(" "), line.rstrip(" ")[: len(wanted) + 3], fillvalue=" ")
    return [
        (f"column {columns[at]}" if at < len(columns) else "past the last column,")
        + f" has {named(char)} but should have {named(want)}"
        for at, (want, char) in enumerate(pairs)
        if want != char
    ]
