"""A part of the picture at one scale, and what each network says of it."""

from cmath import phase
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple

from ..glyph import Glyph
from . import Question, Rows, Scanner

Frame = tuple[complex, complex]
"""A middle, and the step of a capital's height along the line."""

MOST_PIXELS = 4e6
NUDGES = ((0, 1), (-0.06, 0.93), (0.06j, 1.07), (0.06, 1.0), (-0.06j, 0.9))  # of place and of size
BATCH = 256  # places in one question
_BAND = 1e6  # and pixels, which is what bounds the memory that the finder takes
_BLOCK = 8  # pixels; the finder takes whole blocks
_CONTEXT = 80  # pixels that it is shown beyond a cut, which is as far as it looks
_REACH = 1.6  # capitals from a place to the corner of what is seen there


class Part(NamedTuple):
    """A rectangle of the picture."""

    origin: complex
    """Its top left corner."""
    along: complex
    """The direction of its top edge."""
    size: complex

    @property
    def area(self) -> float:
        return self.size.real * self.size.imag

    def scale_for(self, pixels: float) -> float:
        return sqrt(pixels / self.area)

    def around(self, glyphs: Sequence[Glyph], margin: complex) -> "Part":
        """As much of it as has the glyphs, with a margin across and down."""
        places = [(one.at - self.origin) / self.along for one in glyphs]
        xs, ys = [at.real for at in places], [at.imag for at in places]
        start, end = complex(min(xs), min(ys)) - margin, complex(max(xs), max(ys)) + margin
        start = complex(max(start.real, 0), max(start.imag, 0))
        end = complex(min(end.real, self.size.real), min(end.imag, self.size.imag))
        return Part(self.origin + start * self.along, self.along, end - start)


def shares(total: int, most: float) -> list[range]:
    """`total` things in runs of up to `most`: an even number, so that two workers end together."""
    count = 2 * ceil(total / most / 2) or 1
    cuts = {total * at // count for at in range(count + 1)}
    return [range(start, stop) for start, stop in pairwise(sorted(cuts))]


class Crop:
    """Letters and frames have the picture's own places. Only the latest crop can be asked."""

    def __init__(self, scanner: Scanner) -> None:
        self.scanner, self._origin, self._across = scanner, 0j, 1 + 0j
        self._width = self._height = 0

    async def look(self, part: Part, scale: float) -> None:
        origin, along, size = part
        self._origin, self._across = origin, along / scale
        self._width, self._height = (
            min(_BLOCK * ceil(side * scale / _BLOCK), 8000) for side in (size.real, size.imag)
        )
        await self.scanner.look(origin, self._across, self._width, self._height)

    def _band(self, top: float, bottom: float) -> range:
        start = min(max(floor(top), 0), self._height - 1)
        return range(start, min(max(ceil(bottom), start + 1), self._height))

    async def find(self, part: Part, scale: float) -> list[Glyph]:
        """Look at a part, and give its glyphs from the top down."""
        await self.look(part, scale)
        blocks = shares(self._height // _BLOCK, _BAND / self._width / _BLOCK)
        owns = [(_BLOCK * run.start, _BLOCK * run.stop) for run in blocks]
        bands = [self._band(top - _CONTEXT, bottom + _CONTEXT) for top, bottom in owns]
        answers = await self.scanner.ask("finder", [Question(band) for band in bands])
        unit, turn, found = abs(self._across), phase(self._across), []
        for (top, bottom), band, rows in zip(owns, bands, answers, strict=True):
            for x, y, heat, tall, advance, slope, ends in rows:
                if top <= band.start + y < bottom:
                    at = self._origin + complex(x, band.start + y) * self._across
                    found.append(
                        Glyph(at, tall * unit, advance * unit, slope + turn, ends, {"?": heat})
                    )
        return found

    async def ask(self, network: str, batches: Iterable[Sequence[Frame]]) -> list[Rows]:
        return await self.scanner.ask(network, [self._question(frames) for frames in batches])

    def _question(self, frames: Sequence[Frame]) -> Question:
        seen = [((at - self._origin) / self._across, step / self._across) for at, step in frames]
        ys, reach = [at.imag for at, _ in seen], _REACH * max(abs(step) for _, step in seen) + 1
        band = self._band(min(ys) - reach, max(ys) + reach)
        top = band.start
        return Question(
            band, [(at.real, at.imag - top, to.real, to.imag, -to.imag, to.real) for at, to in seen]
        )

    async def name(
        self, glyphs: Sequence[Glyph], nudges: Sequence[tuple[complex, float]] = NUDGES[:1]
    ) -> list[Glyph]:
        """Each glyph as the namer sees it, in the mean of a look from each nudge."""
        steps = [(one.at, one.along * one.height) for one in glyphs]
        frames = [(at + step * off, step * size) for at, step in steps for off, size in nudges]
        batches = (frames[run.start : run.stop] for run in shares(len(frames), BATCH))
        rows = list(chain.from_iterable(await self.ask("namer", batches)))
        named = []
        for glyph, at in zip(glyphs, range(0, len(rows), len(nudges)), strict=True):
            looks = rows[at : at + len(nudges)]
            named.append(glyph.taken_as(blended([(options_in(row), 1) for row in looks])))
            named[-1].ways_up = looks[0][-4:]
        return named


def options_in(row: Sequence[float]) -> dict[str, float]:
    return dict(zip(map(chr, map(int, row[:8])), row[8:16], strict=True))


def blended(opinions: Sequence[tuple[Mapping[str, float], float]]) -> Mapping[str, float]:
    """The mean of some options, each with its weight."""
    if len(opinions) == 1:
        return opinions[0][0]
    sums, total = dict[str, float](), 0.0
    for options, weight in opinions:
        total += weight
        for char, chance in options.items():
            sums[char] = sums.get(char, 0) + chance * weight
    return {char: chance / total for char, chance in sums.items()}
