"""Check what a program printed against the right output. Each cause is named once."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import Literal

from ..language.dictionary import Dictionary
from ..rendering.phrases import quoted
from ..steps import Steps
from ..translation import later, tr, trn

_HEADER = re.compile(r"\s*words\s+found\s+grid\s*#?\s*(\d{1,9})\s*:?\s*", re.IGNORECASE)
_SHOWN, _QUOTED = 20, 60  # words, and characters of a line
_HABITS: dict[str, Callable[[str], str]] = {
    later("The letters are parted by tabs, not spaces."): lambda line: line.replace("\t", " "),
    later("The letters have no space between them."): lambda line: "".join(f"{c} " for c in line),
    later("The letters are lower case."): str.upper,
    later("The letters are upper case."): str.lower,
    later("Unused cells have a sign, not a space."): lambda line: re.sub(r"[^\w\s]|_", " ", line),
    later("Every row starts with a space too many."): lambda line: line.removeprefix(" "),
}
"""What a program may do to every row, each with what undoes it."""
_BLANKS = {" ": later("a space"), "\t": later("a tab")}

Cause = Literal["repeat", "header", "blank", "early", "space", "case"]
_OF_ONE: dict[Cause, str] = {
    # Translators: these are about the output of a program that solves puzzles.
    "repeat": later("Line {line} repeats the header of grid {text}."),
    "header": later("Line {line} is “{text}”; the header should be “{wanted}”."),
    "blank": later("Line {line} is blank."),
    "early": later("Line {line} comes before the first header: “{text}”."),
    "space": later("Line {line} has a space before or after “{text}”."),
    "case": later("Line {line} should be lower case: “{text}”."),
}


def faults(answers: Sequence[str], printed: str, words: Dictionary | None) -> Steps[list[str]]:
    """What is wrong with `printed`, given each grid's answer. Grids with lists have no `words`."""
    if words is None:
        return square_faults("".join(answers), printed)
    return (yield from batch_faults(answers, printed, words))


def batch_faults(answers: Sequence[str], printed: str, words: Dictionary) -> Steps[list[str]]:
    """Any order and repeats are right."""
    causes: dict[Cause, list[tuple[int, dict[str, str]]]] = {}  # with each line, and its fields
    sections: dict[int, set[str]] = {}
    section = None
    for number, line in enumerate(printed.rstrip("\r\n").splitlines(), 1):
        found, word = dict[Cause, dict[str, str]](), line.strip()
        if header := _HEADER.fullmatch(line):
            if (grid := int(header[1])) in sections:
                found["repeat"] = {"text": str(grid)}
            section = sections.setdefault(grid, set())
            if line != _header(grid):
                found["header"] = {"text": line, "wanted": _header(grid)}
        elif not word:
            found["blank"] = {}
        elif section is None:
            found["early"] = {"text": line[:_QUOTED]}
        else:
            section.add(word.lower())
            if line != word:
                found["space"] = {"text": word[:_QUOTED]}
            if word != word.lower():
                found["case"] = {"text": word[:_QUOTED]}
        for cause, fields in found.items():
            causes.setdefault(cause, []).append((number, fields))
        if number % 5000 == 0:
            yield 0
    result = []
    for number, answer in enumerate(answers, 1):
        right, got = set(answer.splitlines()[1:]), sections.pop(number, None)
        if got is None:
            result.append(tr("Grid {grid} has no header.", grid=number))
        result += _word_faults(number, right, got or set(), words)
        yield number / len(answers)
    result += (tr("There is no grid {grid} in the puzzle.", grid=number) for number in sections)
    for cause, ((first, fields), *more) in causes.items():
        if more:
            result.append(_of_several(len(more) + 1, first)[cause])
        else:
            result.append(tr(_OF_ONE[cause], line=first, **fields))
    return result


def _header(grid: int) -> str:
    return f"Words Found Grid #{grid}:"


def _of_several(count: int, line: int) -> dict[Cause, str]:
    return {
        "repeat": trn(
            "{n} line repeats a header, from line {line} on.",
            "{n} lines repeat a header, from line {line} on.",
            count,
            line=line,
        ),
        "header": trn(
            "{n} line is a header unlike “{wanted}”, from line {line} on.",
            "{n} lines are headers unlike “{wanted}”, from line {line} on.",
            count,
            line=line,
            wanted=_header(1),
        ),
        "blank": trn(
            "{n} line is blank, from line {line} on.",
            "{n} lines are blank, from line {line} on.",
            count,
            line=line,
        ),
        "early": trn(
            "{n} line comes before the first header, from line {line} on.",
            "{n} lines come before the first header, from line {line} on.",
            count,
            line=line,
        ),
        "space": trn(
            "{n} line has a space before or after the word, from line {line} on.",
            "{n} lines have a space before or after the word, from line {line} on.",
            count,
            line=line,
        ),
        "case": trn(
            "{n} line should be lower case, from line {line} on.",
            "{n} lines should be lower case, from line {line} on.",
            count,
            line=line,
        ),
    }


def _word_faults(grid: int, right: set[str], got: set[str], words: Dictionary) -> Iterator[str]:
    def with_reason(word: str) -> str:
        reason = tr("not in the grid") if word in words else tr("not in the dictionary")
        return f"{word[:_QUOTED]} ({reason})"

    def listed(wrong: list[str], named: Callable[[str], str] = str) -> str:
        return ", ".join(map(named, wrong[:_SHOWN])) + (", …" if wrong[_SHOWN:] else ".")

    if missing := sorted(right - got):
        yield trn(
            "Grid {grid} has {n} missing word: {words}",
            "Grid {grid} has {n} missing words: {words}",
            len(missing),
            grid=grid,
            words=listed(missing),
        )
    if extra := sorted(got - right):
        yield trn(
            "Grid {grid} has {n} extra word: {words}",
            "Grid {grid} has {n} extra words: {words}",
            len(extra),
            grid=grid,
            words=listed(extra, with_reason),
        )


def square_faults(answer: str, printed: str) -> list[str]:
    """Each cell or space in which `printed` differs. A lost final line end is no fault."""
    right, got, result = answer.splitlines(), printed.splitlines(), []

    def wrong(lines: Sequence[str]) -> int:
        return sum(len(_cells(a, b)) for a, b in zip(right[:200], lines, strict=False))

    extra = min(range(min(max(len(got) - len(right), 0), 20) + 1), key=lambda n: wrong(got[n:]))
    if extra == 1:
        result.append(tr("One extra line comes before the grid."))
    elif extra:
        result.append(
            trn(
                "{n} extra line comes before the grid.",
                "{n} extra lines come before the grid.",
                extra,
            )
        )
    got = got[extra:]
    seen = 2 * max(map(len, right), default=0) + _QUOTED  # what lies further out is in no cell
    for habit, undone in _HABITS.items():
        changed = [undone(line[:seen]) + line[seen:] for line in got[: len(right)]]
        if 2 * wrong(changed) < wrong(got) > 2:
            result.append(tr(habit))
            got[: len(right)] = changed
    pairs = list(zip(right, got, strict=False))
    ends = [_spare(wanted, line) for wanted, line in pairs]
    every = len(pairs) > 1 and all(
        len(line) < len(wanted) and not line.endswith(" ") for wanted, line in pairs if wanted
    )
    if len(pairs) > 1 and (every or (ends[0] and len(set(ends)) == 1)):
        if every or ends[0] == -1:
            result.append(tr("Every row lacks its trailing space."))
        else:
            result.append(_ending(tr("Every row"), ends[0]))
        ends = [0] * len(pairs)
    for number, ((wanted, line), end) in enumerate(zip(pairs, ends, strict=True), 1):
        result += (_cell_fault(number, *fault) for fault in _cells(wanted, line))
        if end:
            result.append(_ending(tr("Row {row}", row=number), end))
    if len(got) < len(right):
        result.append(
            trn(
                "The output ends after {n} line of {total}.",
                "The output ends after {n} lines of {total}.",
                len(got),
                total=len(right),
            )
        )
    if len(got) > len(right):
        result.append(
            trn(
                "The output has {n} line too many.",
                "The output has {n} lines too many.",
                len(got) - len(right),
            )
        )
    return result


def _spare(wanted: str, line: str) -> int:
    """How many trailing spaces a line has too many or, if negative, too few."""
    is_spaces = (line[len(wanted) :] + wanted[len(line) :]).isspace()
    return len(line) - len(wanted) if is_spaces else 0


def _ending(rows: str, spare: int) -> str:
    if spare < 0:
        # Translators: {rows} is "Row 3" or "Every row", in the nominative.
        return trn(
            "{rows} lacks {n} trailing space.",
            "{rows} lacks {n} trailing spaces.",
            -spare,
            rows=rows,
        )
    # Translators: {rows} is "Row 3" or "Every row", in the nominative.
    return trn(
        "{rows} has {n} trailing space too many.",
        "{rows} has {n} trailing spaces too many.",
        spare,
        rows=rows,
    )


def _cell_fault(row: int, column: int | None, has: str, wanted: str) -> str:
    def named(char: str) -> str:
        return tr(_BLANKS[char]) if char in _BLANKS else quoted(char)

    if column:
        # Translators: {has} and {wanted} are each a letter in quotes, "a space" or "a tab".
        text = later("Row {row}, column {column} has {has} but should have {wanted}.")
    else:
        text = later("Row {row}, past the last column, has {has} but should have {wanted}.")
    return tr(text, row=row, column=column, has=named(has), wanted=named(wanted))


def _cells(wanted: str, line: str) -> list[tuple[int | None, str, str]]:
    """The column of each wrong character, that character, and the right one."""

    # A row is cells, each followed by one space; an unused cell is a space itself.
    columns = (
        [n for n, cell in enumerate(re.findall(r"(?:\S+| ) ", wanted), 1) for _ in cell]
        if line != wanted
        else []
    )
    pairs = zip_longest(wanted.rstrip(" "), line.rstrip(" ")[: len(wanted) + 3], fillvalue=" ")
    return [
        (columns[at] if at < len(columns) else None, char, want)
        for at, (want, char) in enumerate(pairs)
        if want != char
    ]
