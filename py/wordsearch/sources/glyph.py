"""A letter with a place: what a PDF or a picture is made of."""

from cmath import rect
from collections.abc import Iterable, Iterator, Mapping


class Glyph:
    """Two letters are the same only if they are one object."""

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
        self.exact = exact
        """Whether it is a character of a file, and not a guess at a shape."""

    @property
    def text(self) -> str:
        return max(self.options, key=self.options.__getitem__)

    @property
    def sure(self) -> float:
        return self.options[self.text]

    def scale(self, by: float) -> None:
        self.at, self.height, self.advance = self.at * by, self.height * by, self.advance * by

    def is_sized(self, height: float, within: float = 1.35) -> bool:
        return 1 / within < self.height / height < within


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


def median(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[len(ordered) // 2]
