"""A glyph is a letter with a place: what a PDF or a picture is made of."""

from cmath import phase, rect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy

_LONGEST_TILE = 3
_TILES = "QU CH LL RR IJ TH IN ER HE AN DD FF NG PH RH CS DZ GY LY NY SZ TY ZS LJ NJ".split()  # noqa: SIM905


class Glyph:
    """Two glyphs are the same only if they are one object."""

    def __init__(
        self,
        at: complex,
        height: float,
        advance: float,
        slope: float,
        ends_word: float,
        options: Mapping[str, float],
        exact: bool = False,
    ) -> None:
        self.at = at
        """Its middle across, and half a capital above its baseline. The y axis points down."""
        self.height, self.advance = height, advance
        """A capital's height, and the room that this letter takes along its line."""
        self.along = rect(1, slope)
        """The direction of its line."""
        self.ends_word = ends_word
        self.options = options
        """What it may be, each with its chance."""
        self.real = 1.0
        """The chance that it is a letter at all, and no speck."""
        self.ways_up: Sequence[float] = (1, 0, 0, 0)
        """The chance that it is turned by each number of quarters."""
        self.exact = exact
        """Whether it is a character of a file, and not a guess at a shape."""

    @property
    def text(self) -> str:
        return max(self.options, key=self.options.__getitem__)

    @property
    def sure(self) -> float:
        return self.options[self.text]

    @property
    def clarity(self) -> float:
        """The chance that it is what it seems."""
        return self.real * self.sure

    def taken_as(self, options: Mapping[str, float]) -> "Glyph":
        other = copy(self)
        other.options = options
        return other

    def scaled(self, by: float, shift: complex = 0) -> "Glyph":
        other = copy(self)
        other.at, other.height, other.advance = (
            self.at * by + shift,
            self.height * by,
            self.advance * by,
        )
        return other

    def is_sized(self, height: float, within: float = 1.35) -> bool:
        return 1 / within < self.height / height < within


def joined(parts: Sequence[Glyph]) -> Glyph:
    """Glyphs that stand side by side, as one."""
    first, last = parts[0], parts[-1]
    start = first.at - first.along * first.advance / 2
    width = abs(last.at + last.along * last.advance / 2 - start)
    options = {"".join(one.text for one in parts): min(one.sure for one in parts)}
    middle = start + first.along * width / 2
    return Glyph(middle, first.height, width, phase(first.along), 1, options, first.exact)


def is_tile(glyph: Glyph) -> bool:
    """Whether it could be one cell. Two shapes in a picture are more often one, found twice."""
    if glyph.exact:
        return glyph.text.isalpha() and len(glyph.text) <= _LONGEST_TILE
    return glyph.text.upper() in _TILES or glyph.text == "lJ"


class Nearby:
    """Finds the letters round a point without looking at them all."""

    def __init__(self, letters: Iterable[Glyph]) -> None:
        self.letters = list(letters)
        heights = sorted(letter.height for letter in self.letters)
        self._side = 2.5 * heights[len(heights) // 2] if heights else 1
        self._squares: dict[tuple[int, int], list[Glyph]] = {}
        for letter in self.letters:
            square = int(letter.at.real // self._side), int(letter.at.imag // self._side)
            self._squares.setdefault(square, []).append(letter)

    def within(self, at: complex, reach: float) -> Iterator[Glyph]:
        side = self._side
        across, down = (
            range(int((v - reach) // side), int((v + reach) // side) + 1)
            for v in (at.real, at.imag)
        )
        if len(across) * len(down) > len(self._squares):
            return (letter for letter in self.letters if abs(letter.at - at) < reach)
        return (
            letter
            for x in across
            for y in down
            for letter in self._squares.get((x, y), ())
            if abs(letter.at - at) < reach
        )

    def has(self, glyph: Glyph) -> bool:
        """Whether one of them stands where `glyph` does."""
        return any(self.within(glyph.at, 0.8 * glyph.height))


def median(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[len(ordered) // 2]
