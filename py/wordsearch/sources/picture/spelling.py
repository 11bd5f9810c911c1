"""From the shapes that the networks saw to the letters of one alphabet."""

from collections.abc import Iterable, Mapping, Sequence
from math import log

from ...puzzle.grid import UNKNOWN, Cell
from ..glyph import Glyph
from .alphabets import ALPHABETS, IN_DIGITS, IN_LATIN, Alphabet, Case

_TELLING = "AabDdEeFfGghNnQqRrБбΔδΣσΛλΩωΘθΞξ"  # the other letters' cases differ only in size
_UNEXPLAINED = 0.15  # how much of the chance of other shapes counts against a letter
_FOREIGN = 0.003  # the chance of a letter of another alphabet
_RARE = 0.7  # how sure a tile other than Qu is, so that it is marked, and a word may settle it
_SAMPLE = 100


def _fit(glyphs: Iterable[Glyph], alphabet: Alphabet) -> float:
    return sum(log(alphabet.fit(one.options) + _FOREIGN) for one in glyphs)


def _spelled(glyph: Glyph, alphabet: Alphabet, case: Case, signs: bool) -> Glyph:
    if glyph.exact:
        return glyph
    if glyph.text[1:]:
        parts = (_spelled(glyph.taken_as({part: 1}), alphabet, case, signs) for part in glyph.text)
        text = "".join(part.text for part in parts)
        rare = {text: _RARE} | dict.fromkeys(text, (1 - _RARE) / 2)
        return glyph.taken_as({text: glyph.sure} if text.upper() == "QU" else rare)
    options = alphabet.options(glyph.options, case)
    options = {c: p for c, p in options.items() if signs or c.isalnum() or c == UNKNOWN}
    total = sum(options.values())
    total += _UNEXPLAINED * max(1 - 3 * total, 0) ** 2 + 1e-9
    return glyph.taken_as({c: p / total for c, p in options.items()} or {UNKNOWN: 0})


def _capitals(glyphs: Iterable[Glyph]) -> float:
    """How many more are capitals than not."""
    return sum(
        (one.text.isupper() - one.text.islower()) * (1 if one.text in _TELLING else 0.1)
        for one in glyphs
    )


def spelled_grid(cells: Mapping[Cell, Glyph]) -> tuple[dict[Cell, Glyph], Alphabet]:
    """A grid has one alphabet and one case."""
    sample = _SAMPLE if not all(one.exact for one in cells.values()) else _SAMPLE // 10
    some = list(cells.values())[:: len(cells) // sample + 1]
    alphabet = max(ALPHABETS, key=lambda alphabet: _fit(some, alphabet))
    case = str.upper if _capitals(some) >= 0 else str.lower
    return {cell: _spelled(one, alphabet, case, False) for cell, one in cells.items()}, alphabet


def _numbers(phrase: Sequence[Glyph]) -> set[Glyph]:
    """The glyphs of the numbers among its words, such as those of a list or of a page."""
    tokens: list[list[Glyph]] = [[]]
    for glyph in phrase:
        if glyph.text.isalnum():
            tokens[-1].append(glyph)
        if glyph.ends_word > 0.5 or not glyph.text.isalnum():
            tokens.append([])
    texts = ("".join(one.text for one in token).strip("lIOo") for token in tokens)
    return {
        one for token, text in zip(tokens, texts, strict=True) if text.isdigit() for one in token
    }


def spelled_phrase(phrase: Sequence[Glyph], usual: Alphabet) -> list[Glyph]:
    """It is in the grid's alphabet unless it plainly is not, and in the case of most of it."""
    if all(one.exact for one in phrase):
        return list(phrase)
    numbers = _numbers(phrase) if usual is not IN_DIGITS else set()
    spelled, rest = list[Glyph](), [one for one in phrase if one not in numbers]
    habit = {usual: 3 + len(rest) / 2}
    alphabet = max(ALPHABETS, key=lambda other: _fit(rest, other) + habit.get(other, 0))
    capitals = _capitals(one for one in rest[1:] or rest if one.text not in "Il") > 0
    for glyph in phrase:
        starts = not spelled or spelled[-1].ends_word > 0.5 or not spelled[-1].text.isalpha()
        if glyph in numbers:
            spelled.append(_spelled(glyph, IN_DIGITS, str, False))
        elif starts and glyph.text in "Il" and not capitals and alphabet is IN_LATIN:
            strokes = {c: max(glyph.options.get(c, 0), 0.2) for c in "Il"}  # either starts words
            spelled.append(
                glyph.taken_as({c: p / sum(strokes.values()) for c, p in strokes.items()})
            )
        else:
            case = str.upper if capitals or (starts and glyph.text.isupper()) else str.lower
            spelled.append(_spelled(glyph, alphabet, case, True))
    return spelled
