"""Rule out nearly every cell and direction without running Python code for each.

Five bits from each of four letters in a line make one code point, so a whole grid becomes a string
that `str.translate` looks up in a table. Large integers then combine the answers for all cells at
once. The sieve may pass a place where no word starts; it never drops one. See docs/search.md.
"""

from array import array
from collections.abc import Collection, Iterator, Sequence

from ..steps import Steps

SPAN = 4
SHORT, LONG = 1, 2
"""The bits of a verdict: a word of at most SPAN letters may start here; a longer one may."""

# What the table knows of four letters: they begin with a whole word, or are letters 1-4 or 2-5 of
# a longer one. For the same letters read backwards, each fact sits four bits higher.
_WHOLE, _FROM_FIRST, _FROM_SECOND = 1, 2, 4
# A letter's five bits. None is 1, as that could make a key a surrogate, which is not text.
_CODES = bytes(27 if byte & 31 == 1 else byte & 31 for byte in range(256))


class Sieve:
    def __init__(self) -> None:
        self._table = bytearray(32**SPAN)

    def admit(self, starts: Collection[str]) -> Steps[None]:
        """`starts` holds the first five letters of every word, or all of a shorter one."""
        table = self._table
        fours = "".join([start for start in starts if len(start) == 4])
        fives = "".join([start for start in starts if len(start) == 5])
        for text, size, skip, fact in (
            (fours, 4, 0, _WHOLE),
            (fives, 5, 0, _FROM_FIRST),
            (fives, 5, 1, _FROM_SECOND),
        ):
            a, b, c, d = (_lanes(text[skip + at :: size]) for at in range(SPAN))
            ahead, behind = a | b << 5 | c << 10 | d << 15, d | c << 5 | b << 10 | a << 15
            for keys, bit in (ahead, fact), (behind, fact << 4):
                yield 0
                for key in array("I", keys.to_bytes(len(text) // size * 4, "little")):
                    table[key] |= bit
        for word in [start for start in starts if 0 < len(start) < SPAN]:
            self._admit_short(word)
            yield 0

    def _admit_short(self, word: str) -> None:
        """Mark every key that begins with `word`, whatever letters follow it."""
        codes = list(enumerate(_codes(word)))
        ahead = sum(code << 5 * at for at, code in codes)
        behind = sum(code << 15 - 5 * at for at, code in codes)
        for keys, bit in (
            (slice(ahead, None, 32 ** len(word)), _WHOLE),
            (slice(behind, behind + 32 ** (SPAN - len(word))), _WHOLE << 4),
        ):
            facts = self._table[keys]
            marked = int.from_bytes(facts) | int.from_bytes(bytes([bit]) * len(facts))
            self._table[keys] = marked.to_bytes(len(facts))

    def verdicts(self, flat: str, steps: Sequence[int]) -> Iterator[tuple[int, bytes]]:
        """Each direction, with a verdict for each cell."""
        size = len(flat)
        margin = (SPAN - 1) * max(steps)  # room for a short word that runs backwards to the edge
        letters = _lanes(" " * margin + flat)
        shorts = int.from_bytes(bytes([SHORT]) * size)
        longs = int.from_bytes(bytes([LONG]) * size)
        for direction in range(4, 8):  # one look-up answers for a direction and its opposite
            step = steps[direction]
            pairs = letters | letters >> 32 * step - 5
            keys = (pairs | pairs >> 64 * step - 10).to_bytes(4 * (margin + size), "little")
            answers = keys.decode("utf-32-le").translate(self._table).encode("latin-1")
            facts = int.from_bytes(answers, "little")
            ahead, behind = facts >> 8 * margin, facts >> 8 * (margin - 3 * step) + 4
            for way, here, following in (
                (direction, ahead, ahead >> 8 * step + 1),
                (7 - direction, behind, behind << 8 * step - 1),
            ):
                yield way, (here & (shorts | following & longs)).to_bytes(size, "little")


def _codes(text: str) -> bytes:
    return text.encode("utf-32-le")[::4].translate(_CODES)


def _lanes(text: str) -> int:
    """An integer with 32 bits for each letter, holding that letter's code."""
    lanes = bytearray(4 * len(text))
    lanes[::4] = _codes(text)
    return int.from_bytes(lanes, "little")
