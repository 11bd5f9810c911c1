"""A part of the picture at one scale, and what each network says of it."""

from cmath import phase
from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from ..glyph import Glyph
from . import Rows, Scanner

Frame = tuple[complex, complex]
"""A middle, and the step of a capital's height along the line."""

MOST_PIXELS = 4e6
NUDGES = ((0, 1), (-0.06, 0.93), (0.06j, 1.07), (0.06, 1.0), (-0.06j, 0.9))  # of place and of size
_MOST_LETTERS = 6000
_BATCH = 512


class Crop:
    """Letters and frames have the picture's own places. Only the latest crop can be asked."""

    def __init__(self, scanner: Scanner) -> None:
        self.scanner, self._origin, self._across = scanner, 0j, 1 + 0j

    async def look(self, origin: complex, along: complex, size: complex, scale: float) -> None:
        """Take its top left corner, the direction of its top edge, and its size."""
        self._origin, self._across = origin, along / scale
        width, height = (min(8 * ceil(side * scale / 8), 8000) for side in (size.real, size.imag))
        await self.scanner.look(origin, self._across, width, height)

    async def find(self) -> list[Glyph]:
        rows = sorted(await self.scanner.ask("finder"), key=lambda row: -row[2])[:_MOST_LETTERS]
        unit, turn = abs(self._across), phase(self._across)
        return [
            Glyph(
                self._origin + complex(x, y) * self._across,
                tall * unit,
                advance * unit,
                slope + turn,
                ends,
                {"?": heat},
            )
            for x, y, heat, tall, advance, slope, ends in rows
        ]

    async def ask(self, network: str, frames: Iterable[Frame]) -> Rows:
        seen = (((at - self._origin) / self._across, step / self._across) for at, step in frames)
        places = [(at.real, at.imag, to.real, to.imag, -to.imag, to.real) for at, to in seen]
        return await self.scanner.ask(network, places)

    async def name(
        self, glyphs: Sequence[Glyph], nudges: Sequence[tuple[complex, float]] = NUDGES[:1]
    ) -> list[Glyph]:
        """Each glyph as the namer sees it, in the mean of a look from each nudge."""
        steps = [(one.at, one.along * one.height) for one in glyphs]
        frames = [(at + step * off, step * size) for at, step in steps for off, size in nudges]
        rows: list[Sequence[float]] = []
        for at in range(0, len(frames), _BATCH):
            rows += await self.ask("namer", frames[at : at + _BATCH])
        named = []
        for glyph, at in zip(glyphs, range(0, len(rows), len(nudges)), strict=True):
            looks = rows[at : at + len(nudges)]
            named.append(glyph.taken_as(blended((options_in(row), 1) for row in looks)))
            named[-1].ways_up = looks[0][-4:]
        return named


def options_in(row: Sequence[float]) -> dict[str, float]:
    return {chr(int(code)): chance for code, chance in zip(row[:8], row[8:16], strict=True)}


def blended(opinions: Iterable[tuple[Mapping[str, float], float]]) -> dict[str, float]:
    """The mean of some options, each with its weight."""
    sums, total = dict[str, float](), 0.0
    for options, weight in opinions:
        total += weight
        for char, chance in options.items():
            sums[char] = sums.get(char, 0) + chance * weight
    return {char: chance / total for char, chance in sums.items()}
