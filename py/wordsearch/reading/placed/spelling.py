"""From the shapes that the model saw to the letters of one alphabet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import takewhile
from math import log

from ...limits import PuzzleError
from ...puzzle.grid import Cell
from ...sources.glyph import Glyph
from ...sources.picture.alphabets import ALPHABETS, FOREIGN, IN_DIGITS, IN_LATIN, Alphabet

SURE = 0.9
"""A letter less sure than this may be put right by a word."""
_TELLING = "AabDdEeFfGghNnQqRrБбΔδΣσΛλΩωΘθΞξ"
_UNEXPLAINED = 0.15  # how much of the chance of other shapes counts against a letter


def _fit(letters: Iterable[Glyph], alphabet: Alphabet) -> float:
    return sum(log(sum(alphabet.options(one.options).values()) + 0.003) for one in letters)


def _spell(letter: Glyph, alphabet: Alphabet, case: Callable[[str], str], signs: bool) -> None:
    options = {
        c: p for c, p in alphabet.options(letter.options, case).items() if signs or c.isalnum()
    }
    total = sum(options.values())
    total += _UNEXPLAINED * max(1 - 3 * total, 0) ** 2 + 1e-9
    letter.options = {char: chance / total for char, chance in options.items()} or {letter.text: 0}


def _capitals(letters: Iterable[Glyph]) -> float:
    """How many more are capitals than not. Letters whose cases differ only in size say little."""
    return sum(
        (one.text.isupper() - one.text.islower()) * (1 if one.text in _TELLING else 0.1)
        for one in letters
    )


def spell_grid(cells: dict[Cell, Glyph], shaped: bool = False) -> Alphabet:
    """A grid has one alphabet and one case. Cells that hold no letter are taken out."""
    some = list(cells.values())[:: len(cells) // 100 + 1]
    seen = [one for one in cells.values() if not one.exact]
    if sum(one.options.get(FOREIGN, 0) for one in seen) > 0.3 * len(cells):
        raise PuzzleError(
            "This grid is in an alphabet that cannot be read from a picture: "
            "only Latin, Greek, Cyrillic and digits can. Type or paste it instead."
        )
    alphabet = max(ALPHABETS, key=lambda alphabet: _fit(some, alphabet))
    capitals = _capitals(some) >= 0
    for letter in seen:
        _spell(letter, alphabet, str.upper if capitals else str.lower, signs=False)
    for cell, letter in list(cells.items()):
        # The line round a shape can look like a letter.
        if not letter.text.isalnum() or (
            shaped and letter.sure < 0.7 and _neighbours(cell, cells) < 6 and not letter.exact
        ):
            del cells[cell]
    return alphabet


def _neighbours(cell: Cell, cells: Mapping[Cell, Glyph]) -> int:
    return sum((cell[0] + r, cell[1] + c) in cells for r in (-1, 0, 1) for c in (-1, 0, 1)) - 1


def spell_phrase(phrase: Sequence[Glyph], usual: Alphabet) -> None:
    """It is in the grid's alphabet unless it plainly is not, and in the case of most of it."""
    seen = [one for one in phrase if not one.exact]
    if usual is not IN_DIGITS:  # the numbers of a list stay numbers
        number = list(takewhile(lambda one: one.text.isdigit() or one.text in "lI", seen[:2]))
        is_closed = any(one.text in ".)" for one in seen[len(number) :][:1])
        if any(one.text.isdigit() for one in number) and (is_closed or number[-1].ends_word > 0.5):
            for letter in number:
                _spell(letter, IN_DIGITS, str, signs=False)
            seen = seen[len(number) :]
    alphabet = max(
        ALPHABETS, key=lambda other: _fit(seen, other) + (3 + len(seen) / 2) * (other is usual)
    )
    capitals = _capitals(one for one in seen[1:] or seen if one.text not in "Il") > 0
    before = None
    for letter in seen:
        starts = not before or before.ends_word > 0.5 or not before.text.isalpha()
        is_stroke = letter.text in "Il" and starts and not capitals
        case = str.upper if capitals or (starts and letter.text.isupper()) else str.lower
        strokes = {c: max(letter.options.get(c, 0), 0.2) for c in "Il"}
        _spell(letter, alphabet, case, signs=True)
        if is_stroke and alphabet is IN_LATIN:  # either may start a word
            letter.options = {c: p / sum(strokes.values()) for c, p in strokes.items()}
        before = letter
