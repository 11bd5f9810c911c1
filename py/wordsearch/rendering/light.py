"""How to make a pictured grid plain: paper white and ink black, or a dark screen truly dark."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Literal, NamedTuple

from ..puzzle.scan import Scan, Spot
from .flat import Box, middle, sample

GLANCE = 160  # pixels along each side of the sample of the picture
_PATCHES = 12  # along each side of the map of the light
_WHITE = 255
_CELL, _LETTER = 0.4, 0.2  # how far each is taken to reach from its middle, in cells
_INK, _PAPER = 0.03, 0.7  # the shares of a cell that are darker than its ink, and than its paper
_GRAIN = 0.94  # paper that has this much of its usual light becomes white too
_SHADOW = 0.45  # what has less of the usual light than this is not paper in shade
_TINT = 0.6  # the least of one colour beside another, in paper that is only yellowed
_DEEPEN, _PALEST = 0.85, 0.55  # how much of the ink's light is taken away, and the most
_NIGHT = 70  # the lightest ground on which bright outlines are plain
_CLEAN = 245  # paper this light is a screen's or a scan's, and what is darker on it is meant

Colour = Sequence[float]


class Wash(NamedTuple):
    """A small square picture, to be stretched over the large one and blended with it."""

    blend: Literal["color-dodge", "color-burn", "multiply"]
    rgba: bytes


class Tone(NamedTuple):
    is_dark: bool = False
    """Whether the letters are lighter than their ground."""
    ground: str = "#fff"
    """Its colour, once it has been washed."""
    washes: Sequence[Wash] = ()


def tone_of(scan: Scan, box: Box, glance: bytes) -> Tone:
    """`glance` has the pixels of that part of the picture."""
    spots = sample(scan.spots).values()
    cells = {spot: _pixels(spot, _CELL, box, glance) for spot in spots}
    greys = [_greys(cell) for cell in cells.values()]
    letters = [_greys(_pixels(spot, _LETTER, box, glance)) for spot in spots]
    lights = (sum(one) / len(one) - _rank(cell) for one, cell in zip(letters, greys, strict=True))
    if _rank(lights) > 0:
        return _darkened(_usual([_rank(one) for one in cell] for cell in cells.values()))
    papers = {spot: [_rank(one, _PAPER) for one in cell] for spot, cell in cells.items()}
    if min(paper := _usual(papers.values())) >= _CLEAN:
        return Tone()
    ink = _rank(_rank(cell, _INK) for cell in greys)
    black = min(_DEEPEN * ink / max(_grey(paper), 1), _PALEST)
    evened = Wash("color-dodge", _rgba(_shade(papers, paper, box)))
    return Tone(washes=(evened, Wash("color-burn", _rgba([[_WHITE * (1 - black)] * 3]))))


def _darkened(ground: Colour) -> Tone:
    kept = min(_NIGHT / max(_grey(ground), 1), 1)
    washes = [Wash("multiply", _rgba([[_WHITE * kept] * 3]))] if kept < 1 else []
    return Tone(True, "#" + _rgba([[one * kept for one in ground]]).hex(), washes)


def _shade(papers: dict[Spot, list[float]], paper: Colour, box: Box) -> Iterable[Colour]:
    """The light that each patch lacks. Dodging with it divides by the colour of the paper."""
    tint = [max(one, _TINT * max(paper), 1) for one in paper]
    for row, col in product(range(_PATCHES), repeat=2):
        at = box.at(complex(col + 0.5, row + 0.5) / _PATCHES)
        near = sorted(papers, key=lambda spot: abs(middle(spot) - at))[:3]
        light = max(_rank(max(papers[spot]) for spot in near) / max(tint), _SHADOW)
        yield [_WHITE - min(one * light * _GRAIN, _WHITE) for one in tint]


def _pixels(spot: Spot, reach: float, box: Box, glance: bytes) -> list[bytes]:
    """The reds, the greens and the blues round the middle of a cell."""

    def span(start: float, end: float) -> range:
        first, last = (min(max(int(share * GLANCE), 0), GLANCE - 1) for share in (start, end))
        return range(first, last + 1, (last - first) // _PATCHES + 1)

    start, end = (box.share(middle(spot) + way * spot[2] * reach * (1 + 1j)) for way in (-1, 1))
    places = product(span(start.imag, end.imag), span(start.real, end.real))
    starts = [4 * (row * GLANCE + col) for row, col in places]
    return [bytes(glance[at + colour] for at in starts) for colour in range(3)]


def _greys(pixels: Sequence[bytes]) -> list[float]:
    return list(map(_grey, zip(*pixels, strict=True)))


def _grey(colour: Colour) -> float:
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue


def _usual(colours: Iterable[Colour]) -> Colour:
    return [_rank(values) for values in zip(*colours, strict=True)]


def _rank(values: Iterable[float], share: float = 0.5) -> float:
    """The value that this share of them are under."""
    ranked = sorted(values)
    return ranked[int(share * len(ranked))]


def _rgba(colours: Iterable[Colour]) -> bytes:
    return bytes(round(one) for colour in colours for one in (*colour, _WHITE))
