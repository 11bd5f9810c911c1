"""Chain letters into lines of text, and lines into paragraphs."""

from cmath import phase, rect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count, pairwise
from math import inf
from operator import sub
from unicodedata import bidirectional

from .glyph import ACROSS, Glyph, Nearby, median

Phrase = list[Glyph]
WORD_GAP = 1.15
"""In capitals. A wider gap parts the columns of a list."""
SPACE = 0.2  # the narrowest that parts two words
_AHEAD = 0.05  # the least step from a letter to the next
_EVEN = 1.33  # how much the steps of a typewriter's letters may seem to differ
_ENDED = 0.85  # what the network's opinion and the gap must come to, to end a word


def gap(a: Glyph, b: Glyph) -> float:
    """The room between two letters, in heights of a capital."""
    return (((b.at - a.at) / a.along).real - (a.advance + b.advance) / 2) / a.height


def chains(letters: Iterable[Glyph], widest: float) -> list[Phrase]:
    """Each run of letters along a line with no gap of more than `widest` capitals."""
    letters = list(letters)
    lines, rest = ruled(letters)
    following = {a: b for line in lines for a, b in pairwise(line) if gap(a, b) < widest}
    following |= _nearest(rest, widest)
    led = set(following.values())
    phrases = [[letter] for letter in letters if letter not in led]
    for phrase in phrases:
        letter = phrase[0]
        while letter in following:
            phrase.append(letter := following[letter])
    return phrases


def ruled(letters: Sequence[Glyph], least: float = _AHEAD) -> tuple[list[Phrase], Sequence[Glyph]]:
    """The typeset lines that have their level to themselves, and the other letters.

    Such a line has one baseline and one size, so there is no doubt which letter follows which.
    Each is more than `least` capitals on from the last.
    """
    levels = defaultdict[tuple[float, float], Phrase](list)
    for letter in letters:
        if not letter.exact or letter.along != 1:
            return [], letters
        levels[letter.at.imag, letter.height].append(letter)
    order, lines, rest = sorted(levels), [], set[Glyph]()
    ys = [-inf, *(y for y, _ in order), inf]
    for above, (y, height), below in zip(ys, order, ys[2:], strict=False):
        line = sorted(levels[y, height], key=ACROSS)
        xs = list(map(ACROSS, line))
        is_in_turn = min(map(sub, xs[1:], xs), default=inf) > least * height
        if is_in_turn and min(y - above, below - y) > height:
            lines.append(line)
        else:
            rest.update(line)
    return lines, [letter for letter in letters if letter in rest]


def _nearest(letters: Sequence[Glyph], widest: float) -> dict[Glyph, Glyph]:
    """The letter that follows each. The closest pairs are joined first."""
    nearby, links = Nearby(letters), list[tuple[float, int, Glyph, Glyph]]()
    for letter in nearby.letters:
        at, unit, reach = letter.at, letter.along * letter.height, (widest + 1.4) / 2
        for other in nearby.within(at + unit * reach, letter.height * reach * 1.05):
            step = (other.at - at) / unit
            if (
                (ahead := step.real) > _AHEAD
                and (aside := abs(step.imag)) < 0.33 + 0.06 * ahead
                and other.is_sized(letter.height, 1.5)
                and gap(letter, other) < widest
            ):
                links.append((ahead + aside, len(links), letter, other))
    following: dict[Glyph, Glyph] = {}
    led = set()
    for _, _, letter, other in sorted(links):
        if letter not in following and other not in led:
            following[letter] = other
            led.add(other)
    return following


def parted(phrase: Phrase, widest: float) -> list[Phrase]:
    """Its parts between the gaps of more than `widest` capitals."""
    parts = [phrase[:1]]
    for before, glyph in pairwise(phrase):
        if gap(before, glyph) > widest:
            parts.append([])
        parts[-1].append(glyph)
    return parts


def spacing(phrase: Sequence[Glyph]) -> tuple[float, list[float]]:
    """The usual gap between its letters, and how much wider than that each gap is."""
    gaps = [gap(a, b) for a, b in pairwise(phrase)]
    usual = sorted(gaps)[len(gaps) // 3] if len(gaps) > 2 else 0
    return usual, [room - usual for room in gaps]


def spaces(phrase: Phrase) -> list[int]:
    """How many spaces follow each letter: two for a gap that is wider than between words."""
    usual, gaps = spacing(phrase)
    ends = [
        room > SPACE if one.exact or usual > 0.75 * SPACE else one.ends_word + 2 * room > _ENDED
        for one, room in zip(phrase, gaps, strict=False)
    ]
    if not any(ends):
        return [0] * len(phrase)
    pairs = zip(pairwise(phrase), gaps, strict=True)
    steps = sorted(abs(b.at - a.at) for (a, b), room in pairs if room < 1.5 * SPACE)
    is_typed = len(steps) > 5 and steps[-1 - len(steps) // 6] < _EVEN * steps[len(steps) // 6]
    double = WORD_GAP if is_typed else 3.1 * SPACE  # a typewriter's one space is a letter wide
    counts = (
        0 if not is_end else 2 if room > double else 1
        for is_end, room in zip(ends, gaps, strict=True)
    )
    return [*counts, 0]


def in_reading_order(text: str) -> str:
    """A line as it is typed, from its letters as they stand from left to right."""
    is_reversed = 2 * sum(bidirectional(char) in ("R", "AL") for char in text) > len(
        text.replace(" ", "")
    )
    return text[::-1] if is_reversed else text


def text_of(phrase: Phrase) -> str:
    return "".join(one.text + " " * n for one, n in zip(phrase, spaces(phrase), strict=True))


def paragraphs(phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    """The phrases that stand close under one another, column by column."""
    boxes, along = [], rect(1, phase(sum(one.along for phrase in phrases for one in phrase)))
    for phrase in phrases:
        start, end = phrase[0].at / along, phrase[-1].at / along
        height = median(letter.height for letter in phrase)
        boxes.append((start.imag, start.real - height, end.real + height, height, phrase))
    columns: list[list[tuple[float, float, float, float, Phrase]]] = []
    for box in sorted(boxes, key=lambda box: box[:2]):
        y, left, right, height, _ = box
        above = (
            column
            for column in reversed(columns[-60:])
            if 0.5 * height < y - column[-1][0] < 4 * height
            and left < column[-1][2]
            and column[-1][1] < right
            and 0.8 < height / column[-1][3] < 1.25
        )
        if column := max(above, key=lambda column: column[-1][0], default=None):
            column.append(box)
        else:
            columns.append([box])
    # Columns that start at much the same height are read from left to right.
    tops = [column[0] for column in columns]
    bands = accumulate((b[0] - a[0] > 1.5 * b[3] for a, b in pairwise(tops)), initial=0)
    for _, _, at in sorted(zip(bands, (top[1] for top in tops), count())):
        yield [box[4] for box in columns[at]]
