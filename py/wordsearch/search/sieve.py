"""Rule out nearly every place in a text without running Python code for each.

Five bits from each of four letters make one code point, so a whole text becomes a string that
`str.translate` looks up in a table. Large integers then combine the answers for all places at once.
The sieve may pass a place where no word starts; it never drops one. See docs/search.md.
"""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from itertools import accumulate

from ..steps import Steps

SPAN = 4
SHORT, FIVE, LONG = SPAN, SPAN + 1, SPAN + 2
"""The kinds of word: those of at most four letters, of five, and of six or more."""

# What the table knows of four letters, each fact a bit: they start a word that is not short, end
# one of five letters, are letters 3-6 of a long one, or begin with a short one. Of the same letters
# read backwards, it knows the same in the mirror image of these bits.
_STARTS, _ENDS_FIVE, _ENDS_SIX, _WHOLE = range(4)
_MIRROR = 7
# A letter's five bits. None is 1, as that could make a key a surrogate, which is not text.
_CODES = bytes(27 if byte & 31 == 1 else byte & 31 for byte in range(256))
_BREAK_AT = [bytes(b" \n"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class Sieve:
    def __init__(self) -> None:
        self._table = bytearray(32**SPAN)

    def admit(self, starts: Mapping[int, Sequence[str]]) -> Steps[None]:
        """`starts` holds by length the first six letters of each word, or all of a shorter one."""
        table = self._table
        for length, skip, fact in (
            (SHORT, 0, _WHOLE),
            (FIVE, 0, _STARTS),
            (FIVE, 1, _ENDS_FIVE),
            (LONG, 0, _STARTS),
            (LONG, 2, _ENDS_SIX),
        ):
            text = "".join(starts.get(length, ()))
            a, b, c, d = (_lanes(text[skip + at :: length]) for at in range(SPAN))
            ahead, behind = a | b << 5 | c << 10 | d << 15, d | c << 5 | b << 10 | a << 15
            for keys, bit in (ahead, 1 << fact), (behind, 1 << _MIRROR - fact):
                yield 0
                for key in array("I", keys.to_bytes(len(text) // length * 4, "little")):
                    table[key] |= bit
        for length in range(1, SPAN):
            for word in starts.get(length, ()):
                self._admit_short(word)
                yield 0

    def _admit_short(self, word: str) -> None:
        """Mark every key that begins with `word`, whatever letters follow it."""
        codes = list(enumerate(_codes(word)))
        ahead = sum(code << 5 * at for at, code in codes)
        behind = sum(code << 15 - 5 * at for at, code in codes)
        for keys, bit in (
            (slice(ahead, None, 32 ** len(word)), 1 << _WHOLE),
            (slice(behind, behind + 32 ** (SPAN - len(word))), 1 << _MIRROR - _WHOLE),
        ):
            facts = self._table[keys]
            marked = int.from_bytes(facts) | int.from_bytes(bytes([bit]) * len(facts))
            self._table[keys] = marked.to_bytes(len(facts))

    def passed(self, text: str) -> Iterator[tuple[int, list[int], list[int]]]:
        """For each kind of word, where one may start in `text`, and where in its reverse.

        Neither finds a word that starts fewer than SPAN characters from the end.
        """
        letters = _lanes(text)
        pairs = letters | letters >> 32 - 5
        keys = (pairs | pairs >> 64 - 10).to_bytes(4 * len(text), "little")
        answers = keys.decode("utf-32-le").translate(self._table).encode("latin-1")
        facts = int.from_bytes(answers, "little")

        def joined(skip: int) -> bytes:
            """Each fact, ANDed with the one that is `skip` bits up and as many letters on."""
            return (facts & facts >> 9 * skip).to_bytes(len(text), "little")

        for length, flags, ahead, behind in (
            (SHORT, answers, _WHOLE, _MIRROR - _WHOLE),
            (FIVE, joined(1), _STARTS, _MIRROR - _ENDS_FIVE),
            (LONG, joined(2), _STARTS, _MIRROR - _ENDS_SIX),
        ):
            yield length, _having(ahead, flags), _having(behind, flags[-length::-1])


def _having(bit: int, flags: bytes) -> list[int]:
    """The index of each byte that has a bit. Each ends a line, and a file finds those fastest."""
    lines = BytesIO(flags.translate(_BREAK_AT[bit]) + b" ")
    return list(accumulate(map(len, lines), initial=-1))[1:-1]


def _codes(text: str) -> bytes:
    return text.encode("utf-32-le")[::4].translate(_CODES)


def _lanes(text: str) -> int:
    """An integer with 32 bits for each letter, holding that letter's code."""
    lanes = bytearray(4 * len(text))
    lanes[::4] = _codes(text)
    return int.from_bytes(lanes, "little")
