"""A picture or a PDF to puzzles. Its letters are set out as text, for the one reader."""

from collections.abc import Sequence
from typing import NamedTuple

from ...puzzle.grid import Grid
from ...sources.glyph import Glyph, Nearby
from ...sources.growth import lattices
from ...sources.picture import Scanner
from ...sources.picture.detection import Detector
from ...sources.picture.transcript import transcribed
from .sheet import Found, NoGridError, list_for, puzzles_among

__all__ = ["Found", "PageRead", "in_picture", "list_in_picture"]


class PageRead(NamedTuple):
    number: int
    """Counted from 1."""
    pages: int
    found: list[Found]
    """Its puzzles that no earlier page had."""


async def in_picture(
    scanner: Scanner,
    corners: Sequence[complex] = (),
    may_turn: bool = True,
    known: Sequence[Glyph] = (),
    page: int = 0,
) -> list[Found]:
    """The puzzles in the picture that `scanner` holds, of which some letters may be `known`."""
    detector, exact = Detector(scanner, corners), Nearby(known)
    seen = await detector.letters(may_turn)
    letters = [*known, *(one for one in seen if not any(exact.within(one.at, one.height * 0.8)))]
    inside = [one for one in letters if _is_within(one.at, corners)]
    grids = await scanner.run(lattices(inside))
    for lattice in grids:
        await detector.look_again(lattice)
    in_grids = {letter for lattice in grids for letter in lattice.letters.values()}
    if not grids:
        raise NoGridError
    taken = Nearby([*known, *in_grids])
    read = await transcribed(scanner, [one for one in inside if not (one.exact or one in in_grids)])
    text = [*known, *(one for one in read if not any(taken.within(one.at, one.height * 0.8)))]
    found = await scanner.run(
        puzzles_among(text, grids, complex(scanner.width, scanner.height), page)
    )
    return [one._replace(scan=one.scan._replace(turns=detector.turns)) for one in found]


def _is_within(point: complex, corners: Sequence[complex]) -> bool:
    edges = zip(corners, [*corners[1:], *corners[:1]], strict=True)
    return all(((point - a) / (b - a)).imag > -0.02 for a, b in edges if a != b)


async def list_in_picture(scanner: Scanner, grid: Grid) -> tuple[str, ...]:
    """The words in a picture of a list, for a grid that was read before."""
    return await scanner.run(
        list_for(await transcribed(scanner, await Detector(scanner).letters()), grid)
    )
