"""The glyphs of a picture or of a PDF's page to puzzles, by the stages that typed text takes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product, takewhile
from math import log
from typing import NamedTuple

from ..language.letters import plain
from ..limits import PuzzleError
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, Cell, Grid
from ..puzzle.item import Item
from ..puzzle.scan import UNITS, Scan, Spot
from ..search import present
from ..sources.glyph import Glyph, Nearby, median
from ..sources.lattice import Lattice, Node, neighbours
from ..sources.lines import WORD_GAP, Phrase, chains, in_reading_order, paragraphs, text_of
from ..sources.picture.spelling import spelled_grid, spelled_phrase
from ..steps import Steps, finish
from . import lists, weights
from .choice import best
from .cuts import cuts, gains
from .doubts import check_legible, doubtful, hidden
from .lattices import FEWEST
from .result import Located, heading
from .score import Scored, Scorer
from .settlement import Settler
from .word_list import entries_of

_BAND = 6  # grids whose tops are within this share of a page's height stand side by side
_RIM = 6  # a cell with fewer neighbours is on the outline
_SIDE = 0.6  # how far a cell reaches from its middle, in columns: to the rule beside it
_NEAR = 12  # capitals, within which a listed word has another


class NoGridError(PuzzleError):
    def __init__(self, kind: str = "picture") -> None:
        super().__init__(f"No grid of letters was found in this {kind}.")


class Cut(NamedTuple):
    """The part of a lattice that is a grid."""

    lattice: Lattice
    rows: range
    cols: range
    glyphs: Mapping[Cell, Glyph]
    """By their cells in the grid."""
    score: float
    is_close: bool
    """Whether another cut scored nearly as well."""

    def node(self, row: int, col: int) -> Node:
        cell = self.rows.start + row, self.cols.start + col
        return self.lattice.nodes.get(cell) or self.lattice.node(cell)


def cuts_among(glyphs: Sequence[Glyph], lattices: Sequence[Lattice]) -> Steps[list[Cut]]:
    """The grids, with the words round them as evidence."""
    nearby, phrases = Nearby(glyphs), {text_of(one): one for one in chains(glyphs, WORD_GAP)}
    offers, first = [], 0
    for lattice in lattices:
        own, gain = lattice.places, (yield from gains(lattice, nearby))
        words = [
            text for text, phrase in phrases.items() if own.isdisjoint(one.at for one in phrase)
        ]
        rows = lattice.extent[0]
        scorer = Scorer([""] * (first + len(rows)), {}, words)
        if scored := (yield from scorer.scored(cuts(lattice, gain, first - rows.start))):
            offers.append((scored[0], _cut(lattice, gain, scored, first - rows.start)))
        first += len(rows) + 1
    kept: dict[range, tuple[Scored, Cut]] = {}
    taken: list[Cut] = []
    for one, cut in sorted(offers, key=lambda offer: -offer[0].score):
        if one.score > weights.OUTLINE and 10 * len(outside(cut.glyphs.values(), taken)) > max(
            9 * len(cut.glyphs), 10 * FEWEST - 1
        ):
            taken.append(cut)
            is_list = any(_lists(one.grid, other.grid) for other, _ in kept.values())
            if _are_alike(cut.lattice, taken[0].lattice) and not is_list:
                kept[one.lines] = one, cut
    return [kept[one.lines][1] for one in (yield from best([one for one, _ in kept.values()]))]


def _cut(lattice: Lattice, gain: Mapping[Cell, float], scored: Sequence[Scored], first: int) -> Cut:
    one, *rivals = scored
    rows, cols = range(one.lines.start - first, one.lines.stop - first), one.columns
    cells = {cell: lattice.glyphs[cell] for cell in product(rows, cols) if cell in gain}
    for hole in set(product(rows, cols)) - cells.keys():  # a shape's outline can look like letters
        for cell in neighbours(hole, lattice.glyphs):
            if gain[cell] < -weights.UNSURE / 2 and len(neighbours(cell, lattice.glyphs)) < _RIM:
                cells.pop(cell, None)
    own = {(r - rows.start, c - cols.start): glyph for (r, c), glyph in cells.items()}
    is_close = False
    for rival in takewhile(lambda rival: one.score - rival.score < weights.CLOSE_GRID, rivals):
        others = {(line - first, col) for line, col in product(rival.lines, rival.columns)}
        disputed = [gain[cell] for cell in others ^ set(product(rows, cols)) if cell in gain]
        is_close |= bool(others & gain.keys() - cells.keys()) or sum(disputed) < -len(disputed)
    return Cut(lattice, rows, cols, own, one.score, is_close)


def _lists(grid: Grid, other: Grid) -> bool:
    """Whether the rows of one are words in the other."""
    rows = {plain("".join(row)) for row in grid.rows}
    is_same_size = (grid.height, grid.width) == (other.height, other.width)
    return not is_same_size and 2 * len(finish(present(other, rows))) > len(rows)


def _are_alike(lattice: Lattice, other: Lattice) -> bool:
    """Whether they are spaced alike, as the grids of a page are, and its lists are not."""
    (across, down), (wide, high) = lattice.pitch, other.pitch
    is_in_proportion = abs(log(across / down * high / wide)) < weights.SAME_SIZE
    return is_in_proportion and lattice.is_packed == other.is_packed


def outside(glyphs: Iterable[Glyph], grids: Sequence[Cut]) -> list[Glyph]:
    """The glyphs that stand in no cell."""
    nodes = {one: cut.node(*cell) for cut in grids for cell, one in cut.glyphs.items()}
    cells, reach = Nearby(nodes), max((max(cut.lattice.pitch) for cut in grids), default=0)

    def is_in_a_cell(glyph: Glyph) -> bool:
        steps = (nodes[one].steps_to(glyph.at) for one in cells.within(glyph.at, reach))
        return any(abs(rows) < 0.5 and abs(cols) < _SIDE for rows, cols in steps)

    return [one for one in glyphs if one not in nodes and not is_in_a_cell(one)]


class _Text(NamedTuple):
    """A line of the sheet."""

    text: str = ""
    cost: float = 0
    """What its look says against its being in the list."""


def items_in(grids: Sequence[Cut], text: Sequence[Glyph], size: complex) -> Steps[list[Item]]:
    """The puzzle of each grid. `text` has the glyphs outside them, and `size` is the page's."""
    grids = sorted(grids, key=lambda cut: _order(cut.node(0, 0).at, size))
    settlers, refusal = {}, None
    for at, cut in enumerate(grids):
        try:
            settlers[at] = Settler(*spelled_grid(cut.glyphs))
            check_legible(cut.glyphs, settlers[at].grid)
        except PuzzleError as error:
            refusal = refusal or error
            del settlers[at]
    if not settlers:
        raise refusal or NoGridError()
    blocks = list(paragraphs(chains(text, WORD_GAP)))
    lines, spans = list[_Text](), []
    for at, settler in settlers.items():
        cut = grids[at]
        own = [b for b in blocks if min(settlers, key=lambda n: _distance(b[0], grids[n])) == at]
        above = [
            b
            for b in own
            if all(cut.node(0, len(cut.cols) // 2).steps_to(g.at)[0] < -0.5 for g in b[-1])
        ]
        texts = yield from _lines([*above, *(b for b in own if b not in above)], settler)
        start = sum(len(block) + 1 for block in above)
        spans.append([(len(lines) + start + row, 0, 0) for row in range(len(cut.rows))])
        lines += [*texts[:start], *[_Text()] * (len(cut.rows) + 1), *texts[start:]]
    located = [
        Located(_grid(grids[at], settler.grid), span)
        for (at, settler), span in zip(settlers.items(), spans, strict=True)
    ]
    costs = {number: line.cost for number, line in enumerate(lines)}
    found = yield from lists.around(located, [line.text for line in lines], {}, [], costs)
    used = {item.line.number for one in found for item in one.items}
    items, start = [], 0
    for (at, settler), (grid, span, _), listed in zip(
        settlers.items(), located, found, strict=True
    ):
        cut, words = grids[at], entries_of(listed.items)
        end = max([span[-1][0], *(item.line.number for item in listed.items)])
        rest = {n: line.text for n, line in enumerate(lines) if line.text and n not in used}
        titles = [lines[n] for n in range(start, span[0][0]) if n in rest]
        title = next(filter(None, (heading(one.text) for one in titles)), "")
        puzzle = Puzzle(grid, words)
        unseen = yield from hidden(puzzle, settler.grid)
        beyond = _beyond(cut)
        dropped = {(r, c) for r, c in beyond if 0 <= r < grid.height and 0 <= c < grid.width}
        scan = Scan(
            page=0,
            turns=0,
            height=round(size.imag * UNITS / size.real),
            spots=_spots(cut, size),
            doubtful=doubtful(settler.grid, unseen if cut.lattice.by_order else ())
            | unseen
            | dropped,
            settled=settler.cells,
            snapped={word: read for word, read in settler.entries.items() if word in words},
            ignored=tuple(rest.values()),
            beyond=beyond,
            is_close=cut.is_close,
        )
        item = Item(
            0, puzzle._replace(grid=grid.with_cells(dict.fromkeys(unseen, "?"))), title, scan
        )
        items.append(item)
        start = end + 1
    kept: list[Item] = []
    for item in sorted(items, key=lambda one: one.original.grid.flat.count(HOLE)):
        if not any(repeats(item, other) for other in kept):
            kept.append(item)
    return [item for item in items if any(item is one for one in kept)]


def _order(corner: complex, size: complex) -> tuple[int, float]:
    return int(corner.imag / size.imag * _BAND), corner.real


def _distance(phrase: Phrase, cut: Cut) -> float:
    """Text under a grid is its own sooner than text above it."""
    at, start, end = (
        phrase[0].at,
        cut.node(0, 0).at,
        cut.node(len(cut.rows) - 1, len(cut.cols) - 1).at,
    )
    across = max(start.real - at.real, at.real - end.real, 0)
    return across + max(3 * (start.imag - at.imag), at.imag - end.imag, 0)


def repeats(item: Item, other: Item) -> bool:
    """Whether it is the other again, or its answer key. With a list of its own, it is neither."""
    (grid, words), (whole, listed) = item.original, other.original
    if (grid.height, grid.width) != (whole.height, whole.width) or not (item.scan and other.scan):
        return False
    unsure = item.scan.doubtful | other.scan.doubtful
    for row, col in product(range(grid.height), range(grid.width)):
        if grid.rows[row][col] not in (HOLE, whole.rows[row][col]) and (row, col) not in unsure:
            return False
    new = set(map(plain, words)) - set(map(plain, listed))
    return 2 * len(finish(present(grid, new))) <= len(words)


def _lines(blocks: Sequence[Sequence[Phrase]], settler: Settler) -> Steps[list[_Text]]:
    """The paragraphs, put right by the grid, with a blank line after each."""
    spelled = [[spelled_phrase(phrase, settler.alphabet) for phrase in block] for block in blocks]
    texts = iter((yield from settler.settled([phrase for block in spelled for phrase in block])))
    read = [[(phrase, *next(texts)) for phrase in block] for block in spelled]
    fitting = [phrase for block in read for phrase, _, fits in block if fits]
    size = median(map(_size, [one for one in fitting if one[3:]] or fitting)) if fitting else None
    near = Nearby(glyph for phrase in fitting for glyph in phrase)
    lines = []
    for block in read:
        for phrase, text, fits in block:
            cost = weights.UNCLEAR * (1 - sum(one.clarity for one in phrase) / len(phrase)) ** 2
            if size is not None:
                sizes = abs(_size(phrase) - size) // weights.SAME_SIZE
                cost += weights.OTHER_SIZE * max(sizes - 1 if fits else sizes, 0)
            if not block[2:] and not any(near.within(phrase[0].at, _NEAR * phrase[0].height)):
                cost += weights.ALONE
            lines.append(_Text(in_reading_order(text), cost))
        lines.append(_Text())
    return lines


def _size(phrase: Phrase) -> float:
    return log(median(one.height for one in phrase))


def _grid(cut: Cut, glyphs: Mapping[Cell, Glyph]) -> Grid:
    rows, cols = range(len(cut.rows)), range(len(cut.cols))
    return Grid([glyphs[r, c].text if (r, c) in glyphs else HOLE for c in cols] for r in rows)


def _spots(cut: Cut, size: complex) -> list[list[Spot]]:
    unit, least = UNITS / size.real, 1.75 * median(one.height for one in cut.glyphs.values())

    def spot(node: Node) -> Spot:
        side = max(min(abs(node.across), abs(node.down)), least)
        return round(node.at.real * unit), round(node.at.imag * unit), round(side * unit)

    return [[spot(cut.node(r, c)) for c in range(len(cut.cols))] for r in range(len(cut.rows))]


def _beyond(cut: Cut) -> dict[Cell, str]:
    """What was cut off the lattice, in case the user wants it back."""
    top, left = cut.rows.start, cut.cols.start
    cells = {(r - top, c - left): glyph for (r, c), glyph in cut.lattice.glyphs.items()}
    if len(cells) == len(cut.glyphs):
        return {}
    spelled = spelled_grid(cells)[0]
    return {cell: glyph.text for cell, glyph in spelled.items() if cell not in cut.glyphs}


def list_for(text: Sequence[Glyph], grid: Grid) -> Steps[tuple[str, ...]]:
    """The words on a page of their own."""
    cells = {
        (r, c): Glyph(0j, 1, 1, 0, 1, {cell: 1}, exact=True)
        for r, row in enumerate(grid.rows[:100])
        for c, cell in enumerate(row[:100])
        if cell != HOLE
    }
    blocks = list(paragraphs(chains(text, WORD_GAP)))
    lines = yield from _lines(blocks, Settler(*spelled_grid(cells)))
    costs = {number: line.cost for number, line in enumerate(lines)}
    return entries_of(
        (yield from lists.given([one.text for one in lines], [Located(grid, ())], costs)).items
    )
