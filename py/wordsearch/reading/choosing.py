"""Choose which blocks are the grids: the best one, and others that are plainly grids too."""

import re
from collections.abc import Sequence
from itertools import compress, zip_longest

from ..steps import Steps, paced
from .block import Block
from .lines import has_letters, line_at
from .mending import mended
from .rows import Row, packed, shaped
from .runs import blocks
from .trimming import announced

_PLACE = re.compile(r"\w\w.{0,20}\(\d+, ?\d+")  # in an answer key: OWL(3,2,S)


def chosen_blocks(lines: Sequence[str]) -> Steps[list[Block]]:
    """The blocks that are grids, from top to bottom."""
    chosen: list[Block] = []
    for block in (yield from _best((yield from blocks(lines)), lines)):
        if not chosen or block.first > chosen[-1].last:
            block = mended(block, lines)
            while chosen and chosen[-1].last >= block.first:  # it has taken that one in
                chosen.pop()
            chosen.append(block)
    return chosen


def _best(found: list[Block], lines: Sequence[str]) -> Steps[list[Block]]:
    verdicts = yield from paced(_is_table(block, lines) for block in found)
    tables = sorted(compress(found, verdicts), key=_score, reverse=True)
    streams = [block for block in found if block.is_stream and not _is_word(block, lines)]
    stream = max(streams, key=lambda block: block.size, default=None)
    if not tables:
        return [stream] if stream else _line_of_rows(lines)
    if tables[0].kind != "spaced":  # the best of them may yet be a list of words
        if stream and _outweighs(stream, tables[0]):
            return [stream]
        if tables[1:] and tables[1].holds(tables[0].rows):
            del tables[0]
    best, *others = tables
    chosen = [best]
    others.sort(key=lambda block: block.first)
    for block, below in zip_longest(others, others[1:], fillvalue=best):
        near = {best, chosen[-1], below}
        if _is_another_grid(block, best, lines) and (
            block.kind == "spaced" or not any(grid.holds(block.rows) for grid in near)
        ):
            chosen.append(block)
    return sorted(chosen, key=lambda block: block.first)


def _score(block: Block) -> tuple[int, int, int]:
    """Grids are large and nearly square, and a word list is never spaced out."""
    weight = 3 if block.kind == "spaced" and block.width > 2 else 1
    return weight * min(block.height, block.width), -abs(block.height - block.width), -block.first


def _is_word(stream: Block, lines: Sequence[str]) -> bool:
    in_text = any(has_letters(line_at(lines, n)) for n in (stream.first - 1, stream.last + 1))
    return stream.size < (9 if stream.kind == "packed" and in_text else 4)


def _outweighs(stream: Block, table: Block) -> bool:
    no_word = stream.kind == "spaced" or (stream.size > 45 and stream.first < table.first)
    return (no_word and stream.size > max(table.size, 24)) or stream.holds(table.rows)


def _neighbours(block: Block, lines: Sequence[str], reach: int = 1) -> list[Row]:
    """Lines of one word that continue the block's own spacing, as in a longer list."""
    gap = block.rows[1].number - block.first
    steps = range(gap, gap * reach + 1, gap)
    numbers = (n for step in steps for n in (block.first - step, block.last + step))
    near = ((n, line_at(lines, n).strip()) for n in numbers)
    return [row for n, line in near if line.isalpha() and (row := packed(n, line))]


def _is_table(block: Block, lines: Sequence[str]) -> bool:
    """Whether a block is more than an answer key, or some words of one length in a list."""
    if block.width < 5 and all(_PLACE.search(row.line) for row in block.rows):
        return False
    if block.is_stream or block.kind != "packed":
        return not block.is_stream
    if block.height > 3:  # such a run is chance only in the midst of a long list
        words = _neighbours(block, lines, reach=3)
        in_list = len(words) == 6
        words = [w for w in words if not any(w.letters in row.letters for row in block.rows)]
    else:
        in_list = bool(words := _neighbours(block, lines))
    return not in_list or block.height in announced(lines, block.first) or block.holds(words)


def _is_another_grid(block: Block, best: Block, lines: Sequence[str]) -> bool:
    side, as_wide = min(block.height, block.width), block.width == best.width
    if block.rows[0].letters.isdigit() != best.rows[0].letters.isdigit():
        return False
    if block.kind == "spaced":
        return as_wide or (block.width > 2 and isinstance(block.rows[0].cells, str))
    if block.kind == "shaped":
        return best.kind == "shaped" and side > 3
    words, rows = _neighbours(block, lines), [row.letters for row in block.rows]
    alone = not words or (rows != sorted(rows) and block.holds(words))  # sorted words share parts
    if best.kind == "packed" and as_wide and side > 2 and (alone or block.height == best.height):
        return True
    return side >= (4 if alone else 7) and 1000 * block.size >= best.size


def _line_of_rows(lines: Sequence[str]) -> list[Block]:
    """A line such as `OWLX KZJV HENP`, where each line break has become a space."""
    for number, line in enumerate(lines):
        rows = line.split(maxsplit=1001)
        if rows[2:] and len(set(map(len, rows))) == 1 and (row := shaped(number, line)):
            return [Block([row], "shaped")]
    return []
