"""A picture or a PDF to puzzles. Its letters are set out as text, for the one reader."""

from collections.abc import Sequence
from typing import NamedTuple

from ...puzzle.grid import Grid
from ...sources.growing import lattices
from ...sources.letter import Letter, Nearby
from ...sources.picture import Eyes
from ...sources.picture.seeing import Sight
from ...sources.picture.transcribing import transcribed
from .sheet import Found, NoGridError, list_for, puzzles_among

__all__ = ["Found", "PageRead", "in_picture", "list_in_picture"]


class PageRead(NamedTuple):
    number: int
    """Counted from 1."""
    pages: int
    found: list[Found]
    """Its puzzles that no earlier page had."""


async def in_picture(
    eyes: Eyes,
    corners: Sequence[complex] = (),
    may_turn: bool = True,
    known: Sequence[Letter] = (),
    page: int = 0,
) -> list[Found]:
    """The puzzles in the picture that `eyes` hold, of which some letters may be `known`."""
    sight, exact = Sight(eyes, corners), Nearby(known)
    seen = await sight.letters(may_turn)
    letters = [*known, *(one for one in seen if not any(exact.within(one.at, one.height * 0.8)))]
    inside = [one for one in letters if _is_within(one.at, corners)]
    grids = await eyes.run(lattices(inside))
    for lattice in grids:
        await sight.look_again(lattice)
    in_grids = {letter for lattice in grids for letter in lattice.letters.values()}
    if not grids:
        raise NoGridError
    taken = Nearby([*known, *in_grids])
    read = await transcribed(eyes, [one for one in inside if not (one.exact or one in in_grids)])
    text = [*known, *(one for one in read if not any(taken.within(one.at, one.height * 0.8)))]
    found = await eyes.run(puzzles_among(text, grids, complex(eyes.width, eyes.height), page))
    return [one._replace(scan=one.scan._replace(turns=sight.turns)) for one in found]


def _is_within(point: complex, corners: Sequence[complex]) -> bool:
    edges = zip(corners, [*corners[1:], *corners[:1]], strict=True)
    return all(((point - a) / (b - a)).imag > -0.02 for a, b in edges if a != b)


async def list_in_picture(eyes: Eyes, grid: Grid) -> tuple[str, ...]:
    """The words in a picture of a list, for a grid that was read before."""
    return await eyes.run(list_for(await transcribed(eyes, await Sight(eyes).letters()), grid))
