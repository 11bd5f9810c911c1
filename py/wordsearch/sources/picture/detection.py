"""Look at a picture the right way up, and name its letters."""

from collections.abc import AsyncIterator, Sequence
from heapq import nlargest
from itertools import product

from ...limits import MAX_LETTERS, PuzzleError
from ...steps import Steps
from ...translation import number, tr
from ..glyph import Glyph, Nearby, median
from . import Scanner
from .alphabets import NAMED, NOTHING, looks_like
from .crop import Crop, Part
from .fine_print import fine_print
from .scouting import TINY, WARM, scouted

_FARTHER = 0.65, 0.4  # the scales of the last looks, for coarse grain and for large letters
_FAINT, _HOT = 0.33, 0.55  # the finder's heat: for any use, and for sure
_UPRIGHT = 0.6  # with this share of the votes for upright, no other way up is tried
_TURNED = 0.4  # with this share for another way, that is tried first; dice have none so large
_SHOWN = 0.92, 0.027, 0.027, 0.027  # how often the namer saw a letter at each turn, in training
_WIDE, _NARROW = "MWmwШЩЖЮЫшщжюы", "Iijlfrt1ιíì,.:'!()"
_PROSE = 0.05, 0.5  # the least and the most of its letters that end a word
_FALSE = 0.1  # the share of a PDF's glyphs that may be wrong before none is believed


class Detector:
    """A part of the picture, as the networks see it. Letters have the picture's own places."""

    def __init__(self, scanner: Scanner, corners: Sequence[complex] = ()) -> None:
        """`corners` are those of a grid, clockwise from its top left."""
        self._scanner, self.crop, self._corners, self.turns = scanner, Crop(scanner), corners, 0
        self._scouted = dict[int, tuple[float, list[Glyph]]]()
        """For each turn, the scale that suited it and all the marks that were found."""

    @property
    def _whole(self) -> Part:
        if not self._corners:
            return Part(0j, 1 + 0j, complex(self._scanner.width, self._scanner.height))
        a, b, c, d = self._corners
        along = (b - a + c - d) / (abs(b - a + c - d) or 1) or 1
        xs, ys = zip(
            *((p.real, p.imag) for p in (point / along for point in self._corners)), strict=True
        )
        size = complex(max(xs) - min(xs) + 8, max(ys) - min(ys) + 8)
        return Part((complex(min(xs), min(ys)) - size * 0.05) * along, along, size * 1.1)

    async def turn_to(self, turns: int) -> None:
        if turns != self.turns:
            await self._scanner.turn((turns - self.turns) % 4)
            self.turns = turns

    async def looks(self, may_turn: bool) -> AsyncIterator[list[Glyph]]:
        """The glyphs of the likeliest look at the picture and, while more are wanted, of others."""
        if not (glyphs := await self._first_look()):
            return
        scale, _ = self._scouted[self.turns]
        turns = _ways_up(glyphs) if may_turn else [0]
        for turn in turns:
            if turn != self.turns:
                await self.turn_to(turn)
                glyphs = await self._first_look()
            yield glyphs
        for farther, turn in product(_FARTHER, turns):
            await self.turn_to(turn)
            found = await self.crop.find(self._whole, scale * farther)
            yield await self._named([one for one in found if one.height * scale * farther > TINY])

    async def _first_look(self) -> list[Glyph]:
        _, found = self._scouted[self.turns] = await scouted(self.crop, self._whole)
        return await self._named(found)

    @property
    def marks(self) -> list[Glyph]:
        """All that the first look at this turn found, however faint."""
        return self._scouted[self.turns][1]

    async def closer(self, marks: Sequence[Glyph], capital: float) -> list[Glyph]:
        """The glyphs of any print among some of the `marks` that was too fine for that look."""
        scale, _ = self._scouted[self.turns]
        found = await fine_print(self.crop, self._whole, scale, marks, capital)
        return await self._named(found) if found else []

    async def _named(self, found: list[Glyph]) -> list[Glyph]:
        found = _within_limit(found)
        await self._scanner.run(_smoothed(found))
        glyphs = await self.crop.name(found)
        for glyph, mark in zip(glyphs, found, strict=True):
            glyph.real = min(mark.sure / _HOT, 1) * (1 - glyph.options.get(NOTHING, 0))
        real = sorted((one for one in glyphs if one.real > _FAINT), key=lambda one: -one.clarity)
        return await self._scanner.run(_once(real))

    async def with_known(self, seen: Sequence[Glyph], claimed: Sequence[Glyph]) -> list[Glyph]:
        """The glyphs that a PDF claims and that are drawn so, and those seen anywhere else."""
        asked = [one for one in claimed if one.text in NAMED]
        false = {
            one
            for one, named in zip(asked, await self.crop.name(asked), strict=True)
            if named.sure > _HOT and not looks_like(named.text, one.text)
        }
        if len(false) > _FALSE * len(asked):
            return list(seen)
        known = Nearby(one for one in claimed if one not in false)
        return [*known.letters, *(one for one in seen if not known.has(one))]


def _ways_up(glyphs: Sequence[Glyph]) -> list[int]:
    """The turns to try, in order. An o, or an n that may be a u, is no vote for upright."""
    votes = [0.0] * len(_SHOWN)
    for glyph in glyphs:
        odds = [glyph.ways_up[-turn] / shown for turn, shown in enumerate(_SHOWN)]
        for turn, odd in enumerate(odds):
            votes[turn] += odd / sum(odds)
    if votes[0] > _UPRIGHT * len(glyphs):
        return [0]
    votes[0] = _TURNED * len(glyphs)
    return sorted(range(len(votes)), key=lambda turn: -votes[turn])


def _within_limit(found: list[Glyph]) -> list[Glyph]:
    """Prose can spare its faintest letters, and a grid none. In a grid all end a word, or none."""
    if len(found) <= MAX_LETTERS:
        return found
    clearest = set(nlargest(MAX_LETTERS, found, key=lambda one: one.sure))
    ends = sum(one.ends_word > 0.5 for one in clearest) / MAX_LETTERS
    if min(one.sure for one in clearest) > WARM and not _PROSE[0] < ends < _PROSE[1]:
        most = number(MAX_LETTERS)
        raise PuzzleError(tr("This picture has too many letters: the limit is {most}.", most=most))
    return [one for one in found if one in clearest]


def _smoothed(letters: Sequence[Glyph]) -> Steps[None]:
    """Letters side by side have one size and one slope, which no single letter shows well."""
    nearby, smooth = Nearby(letters), []
    for letter in letters:
        near = [
            o
            for o in nearby.within(letter.at, 3 * letter.height)
            if o.is_sized(letter.height, 1.25)
        ]
        along = sum(other.along for other in near)
        smooth.append((median(other.height for other in near), along / abs(along)))
        yield 0
    for letter, (height, along) in zip(letters, smooth, strict=True):
        letter.height, letter.along = height, along


def _once(letters: Sequence[Glyph]) -> Steps[list[Glyph]]:
    """A wide letter may be found twice, or a part of it as another. The first in order stays."""

    def width(letter: Glyph) -> float:
        usual = 1.1 if letter.text in _WIDE else 0 if letter.text in _NARROW else 0.6
        return max(letter.advance, usual * letter.height)

    nearby, kept = Nearby(letters), dict[Glyph, None]()
    for letter in letters:
        others = (other for other in nearby.within(letter.at, letter.height) if other in kept)
        if not any(
            abs(other.at - letter.at) < 0.27 * (width(other) + width(letter)) for other in others
        ):
            kept[letter] = None
        yield 0
    return list(kept)
