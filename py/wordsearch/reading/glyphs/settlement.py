"""The list and the grid put each other right, but only where one of them was unsure."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise, takewhile

from ...language.letters import exact, plain
from ...puzzle.grid import Cell
from ...sources.glyph import Glyph
from ...sources.lines import Phrase, spaces
from ...sources.picture.alphabets import IN_DIGITS, Alphabet
from ...steps import Steps
from .alignment import SLIP, SURE, Aligner, Fit, chances_of

_FAINT = 0.65  # a mark that is no likelier to be a letter, and is unlike any, is a speck
_UNSUPPORTED = 0.15  # the weight of an accent that only one of them shows; grids often have none


class Settler:
    def __init__(self, grid: Mapping[Cell, Glyph], alphabet: Alphabet) -> None:
        self.grid, self.alphabet, self._aligner = grid, alphabet, Aligner(grid)
        self.cells: dict[Cell, str] = {}
        """The cells that a word settled, with the word."""
        self.entries: dict[str, str] = {}
        """The entries that the grid put right, with what was read."""

    def settled(self, phrase: Phrase) -> Steps[tuple[str, bool]]:
        """The phrase as text, and whether much of it is in the grid."""
        gaps = dict(zip(phrase, spaces(phrase), strict=True))
        text, placed = "", 0
        for is_entry, group in groupby(self._unnumbered(phrase), _is_in_entry):
            letters = list(group)
            parts = self._parts(letters, gaps) if is_entry else [(letters, None)]
            for part, fit in parts:
                text += self._settle(part, fit, gaps) if fit else _text(_trimmed(part), gaps)
                if parts[1:] and all(fit for _, fit in parts):  # each is an entry
                    text += " "
                placed += len(part) * bool(fit)
            yield 0
        return text.strip(), 3 * placed > len(phrase)

    def _unnumbered(self, phrase: Phrase) -> Phrase:
        """Without the number of a list, whose full stop is easily missed."""
        signs = list(takewhile(lambda one: not (one.exact or one.text.isalpha()), phrase))
        is_number = self.alphabet is not IN_DIGITS and any(one.text.isdigit() for one in signs)
        return phrase[len(signs) :] if is_number else phrase

    def _fit(self, letters: Phrase) -> Fit | None:
        return self._aligner.fit([one for one in letters if one.text.isalnum() or one.sure < 0.8])

    def _parts(self, entry: Phrase, gaps: Mapping[Glyph, int]) -> list[tuple[Phrase, Fit | None]]:
        """The entry whole or word by word, whichever fits the grid better."""
        if entry[0].text in "oO0" and gaps[entry[0]] and entry[2:] and not gaps[entry[1]]:
            entry = entry[1:]  # a hollow bullet
        ends = [at + 1 for at, one in enumerate(entry[:-1]) if gaps[one]]
        words = [entry[start:end] for start, end in pairwise([0, *ends, len(entry)])]
        whole, each = self._fit(entry), [(word, self._fit(word)) for word in words if ends]
        odds = sum(fit.odds for _, fit in each if fit)
        if not ends or (whole and whole.odds > odds + 2 * bool(odds)):
            return [(entry, whole)]
        kept = [(word, fit) for word, fit in each if fit or not _is_bullet(word)]
        is_explained = all(fit or not w[2:] or not w[0].text.isalpha() for w, fit in kept)
        return kept if kept and is_explained else each

    def _settle(self, entry: Phrase, fit: Fit, gaps: Mapping[Glyph, int]) -> str:
        """The entry as the grid has it. The cells that were unsure become sure."""
        read = _text(entry, gaps).strip()
        texts = {one: "" if one.text.isalnum() or one.sure < 0.8 else one.text for one in entry}
        spaced, unsure = dict(gaps), {}
        for cell, letter, is_seen in fit.pairs:
            there = self.grid[cell]
            if not is_seen:  # what looked like a space was this letter's room
                own, spaced[entry[entry.index(letter) - 1]] = there.text, 0
            elif _are_agreed(letter, there):
                own = letter.text
            else:
                char, own = _agreed(letter, there)
                if there.sure < SURE or exact(char) != exact(there.text):
                    unsure[cell] = char
            is_small = letter.text.islower() or (not letter.text.isalpha() and read.islower())
            texts[letter] += own.lower() if is_small else _capital(own)
        is_sparse = 2 * sum(bool(gaps[one]) for one in entry) >= len(entry)  # as in F A R M
        word = "".join(texts[one] + " " * (spaced[one] and not is_sparse) for one in entry)
        word = " ".join(word.split())
        if exact(word) != exact(read):
            self.entries[word] = read
        for cell, char in unsure.items():
            self.cells[cell] = word
            self._aligner.settle(cell, char)
        return word + " " * gaps[entry[-1]]


def _trimmed(letters: Phrase) -> Phrase:
    """Without a speck at either end."""
    ends = letters[0], letters[-1]
    return [one for one in letters if one not in ends or one.real > _FAINT or one.sure > SURE]


def _is_bullet(word: Phrase) -> bool:
    is_unclear = not word[1:] or (not word[2:] and min(one.clarity for one in word) < SURE)
    return is_unclear and not word[0].exact and word[0].text.isalpha()


def _is_in_entry(letter: Glyph) -> bool:
    return letter.text not in ",/:()|;" or letter.sure < 0.8


def _text(letters: Sequence[Glyph], gaps: Mapping[Glyph, int]) -> str:
    return "".join(one.text + " " * gaps[one] for one in letters)


def _capital(char: str) -> str:
    return char.upper() if len(char.upper()) == 1 else char


def _are_agreed(listed: Glyph, cell: Glyph) -> bool:
    """Whether neither can put the other right."""
    if listed.exact and cell.exact:
        return True
    return min(listed.sure, cell.sure) >= SURE and listed.text.lower() == cell.text.lower()


def _agreed(listed: Glyph, cell: Glyph) -> tuple[str, str]:
    """What the cell is and what the listed letter is. Either may lack the other's accent."""
    own, there = chances_of(listed), chances_of(cell)
    base = max(
        sorted({*own, *there} - {""}),
        key=lambda char: (own.get(char, 0) + SLIP) * (there.get(char, 0) + SLIP),
    )

    def best(letter: Glyph, other: Glyph, alone: float) -> str:
        support = {exact(char): chance for char, chance in other.options.items()}
        forms = [char for char in letter.options if plain(char) == base]
        forms = forms or [char for char in other.options if plain(char) == base]
        return max(
            forms,
            key=lambda char: letter.options.get(char, 1) * (support.get(exact(char), 0) + alone),
        )

    char = best(cell, listed, _UNSUPPORTED)
    return char.lower() if cell.text.islower() else _capital(char), best(
        listed, cell, _UNSUPPORTED if plain(char) == exact(char) else SLIP
    )
