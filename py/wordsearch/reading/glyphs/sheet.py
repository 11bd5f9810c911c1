"""Set the text of a page out in lines round its boards, and have `lists` give each its words."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from ...language.letters import exact, plain
from ...limits import PuzzleError
from ...puzzle.grid import HOLE, Grid
from ...puzzle.item import Item
from ...search import present
from ...sources.glyph import Glyph, Nearby, median
from ...sources.lines import (
    WORD_GAP,
    Phrase,
    chains,
    in_reading_order,
    paragraphs,
    text_of,
)
from ...sources.picture.alphabets import sure_of_shape
from ...sources.picture.spelling import spelled_grid, spelled_phrase
from ...steps import Steps
from ...translation import later, tr
from .. import lists, weights
from ..keys import is_key, is_reduced, is_scrap
from ..result import Located
from ..titles import LARGE, STAMP, Caption, captions, titles
from ..word_list import entries_of
from .boards import Board
from .scans import check_legible, grid_of, item_of
from .settlement import Settler

_BAND = 6  # grids whose tops are within this share of a page's height stand side by side
_NEAR = 12  # capitals, within which a listed word has another
_COLUMN = 36  # capitals, within which the next column of a list starts
_LARGEST = 100  # rows and columns of a grid that are used to put a list right
_TELLING = 4  # letters; a shorter word may be in any grid
_TITLE_GAP = 3  # capitals between the words of a title, if it is spaced out
_LARGER = 0.1  # the logarithm of a typeset heading's size against its list's, at the least
_BODY = 0.7  # the usual height of a list's print, against that of its grid
_NO_GRID = {
    "picture": later("No grid of letters was found in this picture."),
    "page": later("No grid of letters was found in this page."),
    "PDF": later("No grid of letters was found in this PDF."),
}

Paragraph = Sequence[Phrase]


class NoGridError(PuzzleError):
    def __init__(self, kind: str = "picture") -> None:
        super().__init__(tr(_NO_GRID[kind]))


class Setting(NamedTuple):
    """All that could be a puzzle's title, and how far down the page it stands."""

    captions: Sequence[Caption]
    top: float
    bottom: float
    """Those are its grid's first row and its last."""
    listed: Sequence[float]
    """Each letter of its list."""


class _Text(NamedTuple):
    """A line of the sheet."""

    text: str = ""
    cost: float = 0
    """What its look says against its being in the list."""
    glyphs: Sequence[Glyph] = ()


def items_in(boards: Sequence[Board], text: Sequence[Glyph], size: complex) -> Steps[list[Item]]:
    """The puzzle of each board. `text` has the glyphs outside them, and `size` is the page's."""
    return [item for item, _ in (yield from with_settings(boards, text, size))]


def with_settings(
    boards: Sequence[Board], text: Sequence[Glyph], size: complex
) -> Steps[list[tuple[Item, Setting]]]:
    """The same, each with what is round it."""
    grids = _legible(sorted(boards, key=lambda one: _order(one.node(0, 0).at, size)))
    owned = yield from _shared_out(list(paragraphs(chains(text, WORD_GAP))), grids)
    lines, located = list[_Text](), []
    for (board, settler), own in zip(grids, owned, strict=True):
        above = [paragraph for paragraph in own if _is_above(paragraph, board)]
        texts = yield from _lines([*above, *(one for one in own if one not in above)], settler)
        top, grid = sum(len(paragraph) + 1 for paragraph in above), grid_of(board, settler)
        located.append(Located(grid, [(len(lines) + top + r, 0, 0) for r in range(grid.height)]))
        lines += [*texts[:top], *[_Text()] * (grid.height + 1), *texts[top:]]
    costs = {number: line.cost for number, line in enumerate(lines)}
    found = yield from lists.around(located, [line.text for line in lines], {}, [], costs)
    used = {item.line.number for one in found for item in one.items}
    ignored = tuple(line.text for n, line in enumerate(lines) if line.text and n not in used)
    offers, items, settings = _captions(lines, used, grids), [], []
    for (board, settler), listed, offer, title in zip(
        grids, found, offers, titles(offers), strict=True
    ):
        item = yield from item_of(board, settler, entries_of(listed.items), size)
        items.append(item._replace(title=title, aside=listed.aside).with_scan(ignored=ignored))
        rows = [one.at.imag for one in board.glyphs.values()]
        words = [one.at.imag for entry in listed.items for one in lines[entry.line.number].glyphs]
        settings.append(Setting(offer, min(rows), max(rows), words))
    return [(items[at], settings[at]) for at in sorted(_puzzles_among(items))]


def _shared_out(
    blocks: Sequence[Paragraph], grids: Sequence[tuple[Board, Settler]]
) -> Steps[list[list[Paragraph]]]:
    """Each goes to the grid that has its words, or else to the nearest grid or such list."""
    if len(grids) == 1:
        return [list(blocks)]
    owners, letters = dict[int, int](), [grid_of(*one) for one in grids]
    for number, block in enumerate(blocks):
        words = {plain(word) for phrase in block for word in text_of(phrase).split()}
        words, counts = {word for word in words if len(word) >= _TELLING}, []
        for grid in letters:
            counts.append(len((yield from present(grid, words))))
        if 2 * (most := max(counts)) >= len(words) and counts.count(most) == 1:
            owners[number] = counts.index(most)
    owned = [list[Paragraph]() for _ in grids]
    for number, block in enumerate(blocks):
        at = block[0][0].at
        near = [(_distance(at, board), owner) for owner, (board, _) in enumerate(grids)]
        for other, owner in owners.items():
            gap = at - blocks[other][0][0].at
            near.append((abs(gap.imag) + abs(gap.real) / 2, owner))
        owned[owners.get(number, min(near)[1])].append(block)
    return owned


def _captions(
    lines: Sequence[_Text], used: set[int], grids: Sequence[tuple[Board, Settler]]
) -> list[list[Caption]]:
    """Those of each grid: what stands over it, the nearest first, and then other large print."""
    boards, alphabet = [board for board, _ in grids], grids[0][1].alphabet
    heights = [one.height for number in used for one in lines[number].glyphs]
    body = median(heights or (_BODY * one.height for one in boards[0].glyphs.values()))
    spare = (one for n, line in enumerate(lines) if n not in used for one in line.glyphs)
    phrases = [one for one in chains(spare, _TITLE_GAP) if one[1:]]
    texts = {one[0]: in_reading_order(text_of(spelled_phrase(one, alphabet))) for one in phrases}
    stamps = [first for first, text in texts.items() if STAMP.search(text)]
    phrases = [one for one in phrases if not any(_is_level(one[0], other) for other in stamps)]
    over, beside = ([list[Caption]() for _ in boards] for _ in range(2))
    for block in reversed(list(paragraphs(phrases))):
        middle, size = block[0][len(block[0]) // 2].at, _size(block[0]) - log(body)
        places = [(not _is_above(block[:1], one), _distance(middle, one)) for one in boards]
        if not min(places)[0] or size > LARGE:
            offers = beside if min(places)[0] else over
            offers[places.index(min(places))] += captions([texts[one[0]] for one in block], size)
    return [a + b for a, b in zip(over, beside, strict=True)]


def _is_level(glyph: Glyph, other: Glyph) -> bool:
    """Whether they are parts of one line, however far apart."""
    return abs((glyph.at - other.at).imag) < other.height and glyph.is_sized(other.height)


def _legible(boards: Sequence[Board]) -> list[tuple[Board, Settler]]:
    grids, refusal = [], None
    for board in boards:
        settler = Settler(*spelled_grid(board.glyphs))
        try:
            check_legible(board.glyphs, settler.grid)
            grids.append((board, settler))
        except PuzzleError as error:
            refusal = refusal or error
    if not grids:
        raise refusal or NoGridError()
    return grids


def _puzzles_among(items: Sequence[Item]) -> list[int]:
    kept: list[int] = []
    for at in sorted(range(len(items)), key=lambda at: items[at].original.grid.flat.count(HOLE)):
        one, others = items[at], (items[other] for other in kept)
        if not any(is_key(one, it) or is_reduced(one, it) or is_scrap(one) for it in others):
            kept.append(at)
    return kept


def _order(corner: complex, size: complex) -> tuple[int, float]:
    return int(corner.imag / size.imag * _BAND), corner.real


def _distance(at: complex, board: Board) -> float:
    """Text under a grid is its own sooner than text above it."""
    grid = board.scored.grid
    start, end = board.node(0, 0).at, board.node(grid.height - 1, grid.width - 1).at
    across = max(start.real - at.real, at.real - end.real, 0)
    return across + max(3 * (start.imag - at.imag), at.imag - end.imag, 0)


def _is_above(paragraph: Paragraph, board: Board) -> bool:
    top = board.node(0, board.scored.grid.width // 2)
    return all(top.steps_to(glyph.at)[0] < -0.5 for glyph in paragraph[-1])


def _lines(blocks: Sequence[Paragraph], settler: Settler) -> Steps[list[_Text]]:
    """The paragraphs, put right by the grid, with a blank line after each."""
    phrases = [phrase for block in blocks for phrase in block]
    read = []
    for phrase in phrases:
        read.append((yield from settler.settled(spelled_phrase(phrase, settler.alphabet))))
    fitting = [phrase for phrase, (_, fits) in zip(phrases, read, strict=True) if fits]
    size = median(map(_size, [one for one in fitting if one[3:]] or fitting)) if fitting else None
    near, lines, texts = Nearby(glyph for phrase in fitting for glyph in phrase), [], iter(read)
    placed = set(map(id, fitting))
    letters = set("".join(map(plain, {one.text for one in settler.grid.values()})))
    heads = _heads([block for block in blocks if set(map(id, block)) & placed], placed)
    for block in blocks:
        is_column = _is_in_a_row(block[0], fitting)
        for phrase, (text, fits) in zip(block, texts, strict=False):
            cost = weights.UNCLEAR * (1 - sum(map(sure_of_shape, phrase)) / len(phrase)) ** 2
            if size is not None:
                steps = abs(_size(phrase) - size) // weights.SAME_SIZE
                leeway = 1 if fits or not phrase[3:] else 0  # a short word is hard to size
                if phrase[0].exact and _size(phrase) - size > _LARGER:
                    steps = max(steps, 1)
                cost += weights.OTHER_SIZE * max(steps - leeway, 0)
            if is_column:
                cost -= weights.FOLLOWS if phrase is block[0] else 0
            elif not block[2:] and not any(near.within(phrase[0].at, _NEAR * phrase[0].height)):
                cost += weights.ALONE
            if id(phrase) in heads or letters.isdisjoint(plain(text)):  # or in another alphabet
                cost += weights.PROSE
            # A lone letter is a label, a bullet or a piece of a border.
            lines.append(_Text(in_reading_order(text) if exact(text)[1:] else "", cost, phrase))
        lines.append(_Text())
    return lines


def _is_in_a_row(phrase: Phrase, fitting: Sequence[Phrase]) -> bool:
    """Whether it stands level with a listed word, as the next column of a list does."""
    first, others = phrase[0], (one[0] for one in fitting if one is not phrase)
    return any(
        _is_level(one, first) and abs(one.at - first.at) < _COLUMN * first.height for one in others
    )


def _heads(columns: Sequence[Paragraph], placed: set[int]) -> set[int]:
    """The first line of each column of a list, if they stand level and none is in the grid."""
    heads = {id(column[0]) for column in columns}
    is_headed = columns[1:] and all(
        column[2:] and id(column[1]) in placed and _is_level(column[0][0], columns[0][0][0])
        for column in columns
    )
    return heads if is_headed and heads.isdisjoint(placed) else set()


def _size(phrase: Phrase) -> float:
    return log(median(one.height for one in phrase))


def title_in(text: Sequence[Glyph]) -> str:
    """What is in large print on a typeset page that has only a list."""
    phrases = chains(text, _TITLE_GAP)
    body = median(map(_size, phrases))
    large = ((text_of(one), size) for one in phrases if (size := _size(one) - body) > _LARGER)
    return next(titles([[one for line, size in large for one in captions([line], size)]]))


def list_for(text: Sequence[Glyph], grid: Grid) -> Steps[tuple[str, ...]]:
    """The words on a page of their own."""
    cells = {
        (r, c): Glyph(0j, 1, 1, 0, 1, {cell: 1}, exact=True)
        for r, row in enumerate(grid.rows[:_LARGEST])
        for c, cell in enumerate(row[:_LARGEST])
        if cell != HOLE
    }
    blocks = list(paragraphs(chains(text, WORD_GAP)))
    lines = yield from _lines(blocks, Settler(*spelled_grid(cells)))
    costs = {number: line.cost for number, line in enumerate(lines)}
    listed = yield from lists.given([one.text for one in lines], [Located(grid, ())], costs)
    return entries_of(listed.items)
