"""A picture to puzzles: look at it, choose its grids, and then read the text round them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...limits import PuzzleError
from ...puzzle.grid import Grid
from ...puzzle.item import Item
from ...sources.glyph import Glyph, Nearby, median
from ...sources.picture import Scanner
from ...sources.picture.alphabets import sure_of_shape
from ...sources.picture.detection import Detector
from ...sources.picture.second_look import look_again
from ...sources.picture.transcript import transcribed
from ...translation import tr
from .boards import Board, boards_among, outside
from .lattices import lattices_in
from .sheet import NoGridError, items_in, list_for

_PATCH = 5  # a packed lattice this many times smaller than another is not worth a second look
_SLACK = 0.02  # how far outside the corners a glyph may be, in lengths of the side
_CLEAR = 0.05  # the mean doubt of its cells, in a grid that was seen well
_BETTER = 1.3
_FAIR, _AMPLE = 25, 150  # the score of such a grid, if it is full and if it has holes


class _Look(NamedTuple):
    turns: int
    glyphs: list[Glyph]
    boards: list[Board]

    @property
    def score(self) -> float:
        return sum(board.scored.score for board in self.boards)


async def in_picture(
    scanner: Scanner,
    corners: Sequence[complex] = (),
    may_turn: bool = True,
    claimed: Sequence[Glyph] = (),
) -> list[Item]:
    """The puzzles in the scanner's picture, which a PDF may have `claimed` some glyphs of."""
    detector, looks = Detector(scanner, corners), list[_Look]()
    async for seen in detector.looks(may_turn and not corners):
        glyphs = await detector.with_known(seen, claimed)
        glyphs = [one for one in glyphs if _is_within(one.at, corners)]
        lattices = await scanner.run(lattices_in(glyphs))
        for lattice in lattices:
            if not lattice.is_packed or _PATCH * len(lattice.glyphs) > len(lattices[0].glyphs):
                await look_again(detector.crop, lattice)
        boards = await scanner.run(boards_among(glyphs, lattices))
        looks.append(_Look(detector.turns, glyphs, boards))
        if boards and all(map(_is_clear, boards)):
            break
    best = looks[0] if looks else None
    for look in looks:  # dice read as well any way up, so a turn must do clearly better
        if best and look.score > best.score * (1 if look.turns == best.turns else _BETTER):
            best = look
    if not best or not best.boards:
        await detector.turn_to(0)
        raise NoGridError
    await detector.turn_to(best.turns)
    closest = next(look for look in looks if look.turns == best.turns)
    glyphs = await _with_fine_print(detector, closest.glyphs, best.boards, corners)
    text = await _text(scanner, glyphs, best.boards)
    items = await scanner.run(items_in(best.boards, text, complex(scanner.width, scanner.height)))
    return [item.with_scan(turns=best.turns) for item in items]


def _is_clear(board: Board) -> bool:
    """Whether no other look at the picture is likely to do better."""
    doubt = sum(1 - sure_of_shape(one) for one in board.glyphs.values()) / len(board.glyphs)
    is_full = len(board.glyphs) == board.scored.grid.height * board.scored.grid.width
    return doubt < _CLEAR and board.scored.score > (_FAIR if is_full else _AMPLE)


async def _with_fine_print(
    detector: Detector, glyphs: Sequence[Glyph], boards: Sequence[Board], corners: Sequence[complex]
) -> list[Glyph]:
    known = Nearby(one for one in glyphs if one.exact)

    def is_wanted(glyph: Glyph) -> bool:
        return _is_within(glyph.at, corners) and not known.has(glyph)

    marks = outside(filter(is_wanted, detector.marks), boards)
    capital = median(one.height for one in boards[0].glyphs.values())
    fine = Nearby(filter(is_wanted, await detector.closer(marks, capital)))
    return [*fine.letters, *(one for one in glyphs if one.exact or not fine.has(one))]


async def _text(scanner: Scanner, glyphs: Sequence[Glyph], boards: Sequence[Board]) -> list[Glyph]:
    rest = outside(glyphs, boards)
    known = Nearby(one for one in rest if one.exact)
    read = await transcribed(scanner, [one for one in rest if not one.exact])
    return [*known.letters, *(one for one in outside(read, boards) if not known.has(one))]


def _is_within(point: complex, corners: Sequence[complex]) -> bool:
    edges = zip(corners, [*corners[1:], *corners[:1]], strict=True)
    return all(((point - a) / (b - a)).imag > -_SLACK for a, b in edges if a != b)


async def text_in_picture(scanner: Scanner) -> list[Glyph]:
    return await transcribed(scanner, await anext(Detector(scanner).looks(may_turn=True), []))


async def list_in_picture(scanner: Scanner, grid: Grid) -> tuple[str, ...]:
    """The words in a picture of a list, for a grid that was read before."""
    if not (words := await scanner.run(list_for(await text_in_picture(scanner), grid))):
        raise PuzzleError(tr("No words were found in this picture."))
    return words
