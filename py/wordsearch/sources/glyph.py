"""A glyph is a letter with a place: what a PDF or a picture is made of."""

from bisect import bisect
from cmath import phase, rect
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

ACROSS = attrgetter("at.real")
_LONGEST_TILE = 3
_TILES = "QU CH LL RR IJ TH IN ER HE AN DD FF NG PH RH CS DZ GY LY NY SZ TY ZS LJ NJ".split()  # noqa: SIM905


class Glyph:
    """Two glyphs are the same only if they are one object."""

    __slots__ = (
        *("at", "height", "advance", "along", "ends_word"),
        *("_options", "text", "sure", "real", "ways_up", "exact"),
    )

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
        self.real = 1.0
        """The chance that it is a letter at all, and no speck."""
        self.ways_up: Sequence[float] = (1, 0, 0, 0)
        """The chance that it is turned by each number of quarters."""
        self.exact = exact
        """Whether it is a character of a file, and not a guess at a shape."""

    @property
    def options(self) -> Mapping[str, float]:
        """What it may be, each with its chance. The likeliest is `text`, and `sure` its chance."""
        return self._options

    @options.setter
    def options(self, options: Mapping[str, float]) -> None:
        self._options, self.text, self.sure = options, "", -1.0
        for text, chance in options.items():
            if chance > self.sure:
                self.text, self.sure = text, chance

    @property
    def clarity(self) -> float:
        """The chance that it is what it seems."""
        return self.real * self.sure

    def taken_as(self, options: Mapping[str, float]) -> "Glyph":
        other = Glyph(self.at, self.height, self.advance, 0, self.ends_word, options, self.exact)
        other.along, other.real, other.ways_up = self.along, self.real, self.ways_up
        return other

    def scaled(self, by: float, shift: complex = 0) -> "Glyph":
        other = self.taken_as(self.options)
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
        self._bands: list[tuple[list[float], list[Glyph]]] = []
        """From the top down, letters that are much on a level: where each is across, and itself."""
        self._tops, self._bottoms = list[float](), list[float]()
        ordered, start = sorted(self.letters, key=attrgetter("at.imag")), 0
        ys = [letter.at.imag for letter in ordered]
        while start < len(ys):
            stop = bisect(ys, ys[start] + ordered[start].height, start + 1)
            band = sorted(ordered[start:stop], key=ACROSS)
            self._bands.append((list(map(ACROSS, band)), band))
            self._tops.append(ys[start])
            self._bottoms.append(ys[stop - 1])
            start = stop

    def within(self, at: complex, reach: float) -> list[Glyph]:
        x, y, found = at.real, at.imag, []
        first, stop = bisect(self._bottoms, y - reach), bisect(self._tops, y + reach)
        for xs, band in self._bands[first:stop]:
            for letter in band[bisect(xs, x - reach) : bisect(xs, x + reach)]:
                if abs(letter.at - at) < reach:
                    found.append(letter)
        return found

    def has(self, glyph: Glyph) -> bool:
        """Whether one of them stands where `glyph` does."""
        return any(self.within(glyph.at, 0.8 * glyph.height))


def median(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[len(ordered) // 2]
