"""Part a grid from what touches it and has its shape: numbers, titles and words."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from ..letters import is_letter
from .block import Block
from .lines import has_letters, line_at
from .rows import Row, case, packed

_SIZE_LINE = re.compile(r"\D{0,12}?\d{1,7}(?:\s*[x×X*,\s]\s*\d{1,7}){0,2}\W*")
_MIXED = (False, False)  # see `case`
_OPENING = re.compile(r"\W*(?P<label>\w+)(?P<gap>\W*)\w*(?P<next_gap>\W*)")


def sizes(*lines: str) -> list[int]:
    """The numbers in those of `lines` that are size headers, such as `20 15` or `5x5`."""
    headers = [line for line in lines if len(line) < 60 and _SIZE_LINE.fullmatch(line)]
    return [int(number) for number in re.findall(r"\d+", " ".join(headers))]


def announced(lines: Sequence[str], first: int) -> list[int]:
    """The sizes just above line `first`."""
    return sizes(*[line for line in lines[max(0, first - 5) : first] if line.strip()][-2:])


def without_labels(rows: list[Row]) -> list[Row]:
    """Spaced rows without row and column numbers, a size header or a spaced-out title."""
    header = rows[0] if rows[2:] and rows[0].cells[1:] and _counts(rows[0].cells[1:]) else None
    body = _unframed(rows[1:] if header else rows)
    rows = _unlabelled(body, header) or _unframed(rows)
    if len(rows) > 3 and len({len(row.cells) for row in rows[1:-1]}) == 1:
        height, width = len(rows) - 1, len(rows[1].cells)
        title = abs(len(rows[0].cells) - width) > 2 and height == width
        if title or sorted(sizes(rows[0].line)) == sorted([height, width]):
            rows = rows[1:]
        if len(rows[-1].cells) == 1 < width - 1 and rows[-1].offsets[0] <= rows[-2].offsets[0]:
            rows = rows[:-1]  # the number of words, or a word of one letter
    return rows


def _unframed(rows: list[Row]) -> list[Row]:
    """Without first and last rows of signs alone, or of numbers round a grid of letters."""
    kept = [at for at, row in enumerate(rows) if any(map(str.isalpha, row.letters))]
    if 2 * len(kept) < len(rows) or len(kept) < 2:
        kept = [at for at, row in enumerate(rows) if any(map(is_letter, row.cells))]
    return rows[kept[0] : kept[-1] + 1] if kept else []


def _unlabelled(rows: list[Row], header: Row | None) -> list[Row] | None:
    """The rows without the labels that count them, or None if those may be cells."""
    heads = [head for row in rows if (head := _OPENING.match(row.line))]
    labels = [head["label"] for head in heads]
    if not 1 < len(labels) == len(rows) or not _counts(labels):
        return None
    rows = [
        row.part(row.offsets[0] == head.start("label"), len(row.cells))
        for row, head in zip(rows, heads, strict=True)
    ]
    if all(
        row.cells[1:] and row.cells[-1] == label for row, label in zip(rows, labels, strict=True)
    ):
        rows = [row.part(0, len(row.cells) - 1) for row in rows]
    numbered = labels[0].isdigit() and all(any(map(str.isalpha, row.letters)) for row in rows)
    set_off = all(head["gap"] != head["next_gap"] for head in heads)
    headed = header and len(header.cells) == max(len(row.cells) for row in rows)
    return rows if (numbered or set_off or headed) and all(row.cells for row in rows) else None


def _counts(labels: Sequence[str]) -> bool:
    """Whether labels go A, B, C or 1, 2, 3, perhaps from 0 or 2, or in last digits only."""
    if all(label.isdecimal() and len(label) < 8 for label in labels):
        start = int(labels[0])
        return start <= 2 and all(int(s) in (n, n % 10) for n, s in enumerate(labels, start))
    return ascii_lowercase.find("".join(labels).lower()) in (0, 1)


def without_words(rows: list[Row], lines: Sequence[str]) -> list[Row]:
    """Packed rows without a title or words that happen to be as wide as the grid."""
    rows = _unframed(rows)
    if len(rows) < 3:
        return rows
    unlike = case(rows[0]) != case(rows[1]) == case(rows[2]) == case(rows[-1]) != _MIXED
    autocorrected = len(rows) == len(rows[0].cells) and rows[1].letters.islower()
    if unlike and rows[3:] and not autocorrected:
        rows = rows[1:]
    width, heights = len(rows[0].cells), announced(lines, rows[0].number)
    if width in heights:
        heights.remove(width)
        height = heights[-1] if heights else 0
        repeated = {row.letters for row in rows[height:]} & {row.letters for row in rows[:height]}
        if 1 < height < len(rows) and (len(rows) != width or repeated):
            return rows[:height]
    for height in [height for height in (*heights, width) if 1 < height < len(rows)]:
        for grid, rest in (rows[:height], rows[height:]), (rows[-height:], rows[:-height]):
            one_case = len(set(map(case, grid))) == 1 and case(grid[0]) != _MIXED
            if (one_case and case(rest[0]) != case(grid[0])) or Block(grid, "packed").holds(rest):
                return grid
    return _without_touching_words(rows, lines)


def _without_touching_words(rows: list[Row], lines: Sequence[str]) -> list[Row]:
    """Without the words at which a list meets the grid: they are in the rest of it."""
    for at, outward in (0, -1), (-1, 1):
        while len(rows) > 5 and len(set((edge := rows[at]).cells)) > 3:
            rest = rows[1:] if at == 0 else rows[:-1]
            goes_on = has_letters(line_at(lines, edge.number + outward))
            runs_on = edge.has_margin and not any(row.has_margin for row in rest)
            copied = any(row.cells == edge.cells for row in rest)
            held = (goes_on or runs_on) and Block(rest, "packed").holds([edge])
            if not (held or (runs_on and copied)):
                break
            rows = rest
    return rows


def without_last_words(rows: list[Row]) -> list[Row]:
    """The rows of a shape without the words that follow it at once."""
    margin = min(row.offsets[0] for row in rows)
    last_indented = max((at for at, row in enumerate(rows) if row.offsets[0] > margin), default=1)
    for at in range(max(2, last_indented + 1), min(len(rows), last_indented + 40)):
        if len(rows[at].cells) > 2 and Block(rows[:at], "shaped").holds(rows[at : at + 1]):
            return rows[:at]
    return rows


def with_edge(rows: list[Row], lines: Sequence[str]) -> list[Row]:
    """Packed rows with a first or last one that lost or gained a letter, so that it is named."""
    height, width = len(rows), len(rows[0].cells)
    if height in (1, width) or height in announced(lines, rows[0].number):
        return rows
    for number, outward in (rows[0].number - 1, -1), (rows[-1].number + 1, 1):
        edge = packed(number, line) if has_letters(line := line_at(lines, number)) else None
        if edge and abs(len(edge.cells) - width) == 1 and case(edge) == case(rows[0]):
            belongs = height == width - 1 > 3 or not has_letters(line_at(lines, number + outward))
            if belongs and not Block(rows, "packed").holds([edge]):
                return sorted([*rows, edge])
    return rows
