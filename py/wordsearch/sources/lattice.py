"""Find the letters that stand in rows and columns, however the page is tilted or curled."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise, product, takewhile
from typing import NamedTuple

from ..puzzle.grid import Cell
from ..steps import Steps
from .letter import Letter, Nearby, median
from .lines import Phrase, chains

_AROUND = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
_OFF = 0.31  # how far from its place a letter may stand, in cells
_STRAY = 0.085  # and how far they do on average, in a packed grid
_FEWEST = 6  # squares of four letters in a grid


class Node(NamedTuple):
    """A cell's middle, and the steps from there to the next column and row."""

    at: complex
    across: complex
    down: complex

    def moved(self, rows: float, cols: float) -> complex:
        return self.at + cols * self.across + rows * self.down

    def steps_to(self, point: complex) -> tuple[float, float]:
        """The rows and columns that lie between here and a point."""
        gap, area = point - self.at, (self.across.conjugate() * self.down).imag or 1e-9
        return (self.across.conjugate() * gap).imag / area, (
            gap.conjugate() * self.down
        ).imag / area


class Lattice:
    def __init__(self) -> None:
        self.letters: dict[Cell, Letter] = {}
        self.nodes: dict[Cell, Node] = {}
        self._strays: dict[Cell, float] = {}

    @property
    def squares(self) -> int:
        cells = self.letters
        return sum(
            (r + 1, c) in cells and (r, c + 1) in cells and (r + 1, c + 1) in cells
            for r, c in cells
        )

    @property
    def extent(self) -> tuple[range, range]:
        rows, cols = zip(*self.letters, strict=True)
        return range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)

    @property
    def fill(self) -> float:
        rows, cols = self.extent
        return len(self.letters) / len(rows) / len(cols)

    @property
    def is_packed(self) -> bool:
        """Whether its letters are as close as those of words."""
        pitch = median(abs(node.across) for node in self.nodes.values())
        return pitch < 1.25 * median(letter.advance for letter in self.letters.values())

    def _stray(self, cells: Sequence[Cell]) -> float:
        """How far from their columns some letters stand, on average."""
        return sum(self._strays.get(cell, 0) for cell in cells) / len(cells)

    def peel(self) -> None:
        """Drop the lines of text that a packed grid has grown into."""
        rows: dict[int, list[Cell]] = {}
        for cell in self.letters:
            rows.setdefault(cell[0], []).append(cell)
        most = max(_STRAY, 3 * min(self._stray(cells) for cells in rows.values() if cells[1:]))
        for order in sorted(rows), sorted(rows, reverse=True):
            for row in takewhile(lambda row: self._stray(rows[row]) > most, order):
                for cell in rows[row]:
                    self.letters.pop(cell, None)

    def square_off(self) -> None:
        """Drop the few letters that stick out of what is otherwise a full rectangle."""
        rows, cols = (Counter(cell[axis] for cell in self.letters) for axis in (0, 1))
        most = max(rows.values()), max(cols.values())
        core = [(r, c) for r, c in self.letters if 2 * rows[r] > most[0] and 2 * cols[c] > most[1]]
        spans = [max(side) - min(side) + 1 for side in zip(*core, strict=True)]
        if core and len(core) > 0.95 * max(spans[0] * spans[1], 0.9 * len(self.letters)):
            self.letters = {cell: self.letters[cell] for cell in core}

    @property
    def is_grid(self) -> bool:
        """Words line up by chance, but loosely, and end where they like."""
        if self.squares < max(_FEWEST, 0.42 * len(self.letters)):
            return False
        rows, cols = self.extent
        ragged = self.fill < 0.85 and sum(
            (row, cols[0]) in self.letters for row in rows
        ) > 0.9 * len(rows)
        if self.is_packed:
            return not ragged and self._stray(list(self.letters)) < _STRAY
        return not ragged or self.squares > 60

    def node(self, cell: Cell) -> Node:
        """Where a cell should be, as the cells round it say."""
        row, col = cell
        near = [other for dr, dc in _AROUND if (other := (row + dr, col + dc)) in self.nodes]
        near = near or [
            min(self.nodes, key=lambda other: abs(other[0] - row) + abs(other[1] - col))
        ]
        nodes = [self.nodes[other] for other in near]
        at = sum(node.moved(row - r, col - c) for node, (r, c) in zip(nodes, near, strict=True))
        across, down = sum(node.across for node in nodes), sum(node.down for node in nodes)
        return Node(at / len(near), across / len(near), down / len(near))

    def add(self, cell: Cell, letter: Letter, node: Node) -> None:
        """Letters are not all centred, so each moves the steps only a little."""
        (row, col), steps = cell, [node.across, node.down]
        for axis, (dr, dc) in enumerate(((0, 1), (1, 0))):
            for n in -2, -1, 1, 2:
                if other := self.letters.get((row + n * dr, col + n * dc)):
                    steps[axis] += ((other.at - letter.at) / n - steps[axis]) * 0.13 * abs(n)
        self._strays[cell] = abs(node.steps_to(letter.at)[1])
        self.letters[cell], self.nodes[cell] = letter, Node((3 * letter.at + node.at) / 4, *steps)


def lattices(letters: Sequence[Letter]) -> Steps[list[Lattice]]:
    """The grids on a page, largest first. No two share a letter."""
    nearby, tried, found = Nearby(letters), dict.fromkeys(letters, 0), []
    for letter in sorted(letters, key=lambda letter: -letter.ends_word * letter.sure):
        if tried[letter] < 2 and (seed := _seed(letter, nearby)):
            found.append(grown := (yield from _grown(letter, seed, nearby)))
            for member in grown.letters.values():
                tried[member] += 1
            tried[letter] = 2
            if grown.squares and grown.is_packed:
                grown.peel()
            if grown.squares:
                grown.square_off()
        yield 0
    found += _by_order(letters)
    taken: set[Letter] = set()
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


def _seed(letter: Letter, nearby: Nearby) -> Node | None:
    """The steps to its right and lower neighbours, if it is amid a square of nine."""
    others = [
        o
        for o in nearby.within(letter.at, 5 * letter.height)
        if o is not letter and o.is_sized(letter.height)
    ]
    gaps = [(other.at - letter.at) / letter.along for other in others]
    right = min((g for g in gaps if abs(g.imag) < 0.3 * g.real), key=abs, default=None)
    below = min(
        (g for g in gaps if abs(g.real) < 0.6 * g.imag),
        key=lambda g: abs(g) + abs(g.real),
        default=None,
    )
    if not right or not below:
        return None
    node = Node(letter.at, right * letter.along, below * letter.along)
    found = [_at(node._replace(at=node.moved(*step)), letter.height, nearby) for step in _AROUND]
    return node if sum(map(bool, found)) >= 7 else None


def _at(node: Node, height: float, nearby: Nearby) -> Letter | None:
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


def _grown(first: Letter, seed: Node, nearby: Nearby) -> Steps[Lattice]:
    """Outwards from one letter, always to the cell that has the most neighbours so far."""
    lattice, used = Lattice(), set[Letter]()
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
            for dr, dc in _AROUND:
                other = row + dr, col + dc
                support[other] = support.get(other, 0) + 1
                height[other] = 0.75 * height[cell] + 0.25 * letter.height
                heappush(waiting, (-support[other], len(used), other))
            yield 0
    return lattice


def _by_order(letters: Sequence[Letter]) -> Iterator[Lattice]:
    """Rows of as many lone letters, typed in a font whose columns do not line up."""
    stacks: list[list[Phrase]] = []
    for row in sorted(chains(letters, 3), key=lambda row: (row[0].at / row[0].along).imag):
        gaps = [abs(b.at - a.at) / (a.advance + b.advance) * 2 for a, b in pairwise(row)]
        if len(row) > 3 and min(gaps) > 1.15:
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
            yield lattice
