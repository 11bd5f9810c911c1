"""Find the lattices on a page by growing each from a seed, however the page is tilted or curled."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise, product

from ..puzzle.grid import Cell
from ..steps import Steps
from .glyph import Glyph, Nearby, median
from .lattice import AROUND, Lattice, Node
from .lines import Phrase, chains

_OFF = 0.31  # how far from its place a letter may stand, in cells
_REACH = 5  # capitals, within which a letter usually has its neighbours


def lattices(letters: Sequence[Glyph]) -> Steps[list[Lattice]]:
    """The grids on a page, largest first. No two share a letter."""
    nearby, tried, found = Nearby(letters), dict.fromkeys(letters, 0), []
    for letter in sorted(letters, key=lambda letter: -letter.ends_word * letter.sure):
        if tried[letter] < 2 and (seed := _seed(letter, nearby, _REACH)):
            found.append(grown := (yield from _grown(letter, seed, nearby)))
            is_whole = len(grown.letters) > 30 and grown.fill == 1
            for member in grown.letters.values():  # another seed may grow into what this one missed
                tried[member] += 1 + (is_whole)
            tried[letter] = 2
            if grown.squares and grown.is_packed:
                grown.peel()
            if grown.squares:
                grown.drop_labels()
            if grown.squares:
                grown.square_off()
        yield 0
    found += _by_order(letters)
    taken: set[Glyph] = set()
    best: list[Lattice] = []
    for lattice in sorted(found, key=lambda lattice: -lattice.squares):
        # Beside a real grid, a small or a packed one is a patch of its word list.
        alike = not best or (
            5 * lattice.squares > best[0].squares and lattice.is_packed <= best[0].is_packed
        )
        if (
            alike
            and lattice.is_grid
            and len(taken & set(lattice.letters.values())) < len(lattice.letters) / 10
        ):
            lattice.letters = {
                cell: one for cell, one in lattice.letters.items() if one not in taken
            }
            taken.update(lattice.letters.values())
            best.append(lattice)
    return best


def _seed(letter: Glyph, nearby: Nearby, reach: float) -> Node | None:
    """The steps to its right and lower neighbours, if it is amid a square of nine."""
    others = [
        o
        for o in nearby.within(letter.at, reach * letter.height)
        if o is not letter and o.is_sized(letter.height)
    ]
    gaps = [(other.at - letter.at) / letter.along for other in others]
    right = min((g for g in gaps if abs(g.imag) < 0.3 * g.real), key=abs, default=None)
    below = min(
        (g for g in gaps if abs(g.real) < 0.6 * g.imag),
        key=lambda g: abs(g) + abs(g.real),
        default=None,
    )
    if not right or not below:  # small letters may stand in large cells
        return _seed(letter, nearby, 2 * reach) if len(others) < 3 and reach == _REACH else None
    node = Node(letter.at, right * letter.along, below * letter.along)
    found = [_at(node._replace(at=node.moved(*step)), letter.height, nearby) for step in AROUND]
    return node if sum(map(bool, found)) >= 7 else None


def _at(node: Node, height: float, nearby: Nearby) -> Glyph | None:
    """The letter in a cell, if it has the cell to itself as a letter in a word would not."""
    there = []
    for letter in nearby.within(node.at, 0.7 * max(abs(node.across), abs(node.down))):
        rows, cols = map(abs, node.steps_to(letter.at))
        if rows < _OFF and cols < 0.58 and letter.is_sized(height, 1.5):
            there.append((cols, letter))
    if len(there) > 1:  # a pen's mark beside a letter is less sure than the letter
        there = [(cols, letter) for cols, letter in there if letter.sure > 0.6]
    if len(there) == 1 and there[0][0] < _OFF + 0.05 and there[0][1].is_sized(height):
        return there[0][1]
    return None


def _grown(first: Glyph, seed: Node, nearby: Nearby) -> Steps[Lattice]:
    """Outwards from one letter, always to the cell that has the most neighbours so far."""
    lattice, used = Lattice(), set[Glyph]()
    support: dict[Cell, int] = {}
    waiting: list[tuple[int, int, Cell]] = [(0, 0, (0, 0))]
    height = {(0, 0): first.height}
    while waiting:
        row, col = cell = heappop(waiting)[2]
        if cell in lattice.letters:
            continue
        node = lattice.node(cell) if used else seed
        if (letter := _at(node, height[cell], nearby)) and letter not in used:
            lattice.add(cell, letter, node)
            used.add(letter)
            for dr, dc in AROUND:
                other = row + dr, col + dc
                support[other] = support.get(other, 0) + 1
                height[other] = 0.75 * height[cell] + 0.25 * letter.height
                heappush(waiting, (-support[other], len(used), other))
            yield 0
    return lattice


def _by_order(letters: Sequence[Glyph]) -> Iterator[Lattice]:
    """Rows of as many lone letters, typed in a font whose columns do not line up."""
    stacks: list[list[Phrase]] = []
    rows = chains((one for one in letters if one.text.isalnum() or one.sure < 0.5), 3)
    for row in sorted(rows, key=lambda row: (row[0].at / row[0].along).imag):
        gaps = [abs(b.at - a.at) / (a.advance + b.advance) * 2 for a, b in pairwise(row)]
        if len(row) > 3 and min(gaps) > 1.03 and median(gaps) > 1.17:
            same = (stack for stack in stacks if len(stack[-1]) == len(row))
            if stack := next(
                (s for s in same if abs(s[-1][0].at - row[0].at) < 5 * row[0].height), None
            ):
                stack.append(row)
            else:
                stacks.append([row])
    for alike in stacks:
        width, gaps = len(alike[0]), [abs(b[0].at - a[0].at) for a, b in pairwise(alike)]
        if len(alike) > 2 and max(gaps) < 1.5 * median(gaps):
            lattice = Lattice()
            for (r, row), c in product(enumerate(alike), range(width)):
                across = (row[-1].at - row[0].at) / (width - 1)
                lattice.letters[r, c] = row[c]
                lattice.nodes[r, c] = Node(
                    row[c].at, across, across / abs(across) * 1j * median(gaps)
                )
            lattice.drop_labels()
            yield lattice
