"""Read text a line at a time, since narrow letters stand too close to be found one by one."""

from bisect import bisect, bisect_left
from cmath import phase
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from ...steps import Steps
from ..glyph import Glyph, Nearby, median
from ..lines import Phrase, chains
from . import Rows, Scanner
from .alphabets import NOTHING
from .crop import BATCH, MOST_PIXELS, Crop, Frame, Part, blended, options_in, shares

_WIDEST = 4  # capitals; the widest gap in a line
_MARGIN = 2  # capitals that are read beyond each end of it, where letters may have been missed
_STEPS = 16  # at which the reader says something, in each square
_CAPITAL = 16  # pixels, at which it reads
_SURE = 0.9
_SPECK = 0.1  # the clarity of a mark that both networks doubt, and that any letter would fit
_IN_A_WORD = 0.6  # capitals; the widest gap between its letters
_WIDTHS = 0.35, 0.9  # capitals, of a narrow letter and a wide one
_SEEN, _GUESSED = (
    0.85,
    0.5,
)  # how sure the namer must be of a lost letter, and how far it is trusted
_STEP, _HEAT, _ADVANCE = 16, 17, 18  # in a row, after its options


async def transcribed(scanner: Scanner, letters: Sequence[Glyph]) -> list[Glyph]:
    """The lines in which `letters` stand, read afresh. A clear one stays if that misses it."""
    lines = sorted(filter(_is_print, chains(letters, _WIDEST)), key=len, reverse=True)
    strips = [list(_squares(line)) for line in lines]
    squares = [square for strip in strips for square in strip]
    if not squares:
        return []
    xs, ys = zip(*((at.real, at.imag) for at, _ in squares), strict=True)
    heights = sorted(abs(step) for _, step in squares)
    origin = complex(min(xs), min(ys)) - heights[-1] * (1.5 + 1.5j)
    part = Part(origin, 1, complex(max(xs), max(ys)) + heights[-1] * (1.5 + 1.5j) - origin)
    scale = min(_CAPITAL / heights[len(heights) // 4], part.scale_for(MOST_PIXELS))
    await (crop := Crop(scanner)).look(part, scale)
    ends = list(accumulate(map(len, strips)))
    read = await scanner.run(_letters(await _said(crop, squares, ends), squares, ends))
    unsure = [one for one in read if one.sure < _SURE]
    for letter, named in zip(unsure, await crop.name(unsure), strict=True):
        options = {char: chance for char, chance in named.options.items() if char != NOTHING}
        letter.options = blended([(letter.options, 1), (options, 1)])
    read = [one for one in read if one.clarity > _SPECK]
    nearby = Nearby(read)
    clear = (one for line in lines for one in line if one.real * one.sure > 0.8)
    read += [one for one in clear if not any(nearby.within(one.at, 0.6 * one.height))]
    return read + await _lost_ends(crop, read)


async def _said(crop: Crop, squares: Sequence[Frame], ends: Sequence[int]) -> Rows:
    """What the reader says of the squares, which it is asked in batches of whole lines."""
    stops = {ends[bisect_left(ends, run.stop)] for run in shares(len(squares), BATCH)}
    cuts = [0, *sorted(stops)]
    answers = await crop.ask("reader", (squares[start:stop] for start, stop in pairwise(cuts)))
    return [
        (*row[:_STEP], row[_STEP] + start * _STEPS, *row[_HEAT:])
        for start, rows in zip(cuts, answers, strict=False)
        for row in rows
    ]


async def _lost_ends(crop: Crop, letters: Sequence[Glyph]) -> list[Glyph]:
    """What the namer sees just after each word. It counts only if the grid bears it out."""
    lasts = [word[-1] for word in chains(letters, _IN_A_WORD) if word[2:]]
    places = [
        one.scaled(1, one.along * (one.advance + width * one.height) / 2)
        for one in lasts
        for width in _WIDTHS
    ]
    named, nearby, ends = await crop.name(places), Nearby(letters), []
    for at in range(0, len(named), len(_WIDTHS)):
        ways = zip(named[at : at + len(_WIDTHS)], _WIDTHS, strict=True)
        end, width = max(ways, key=lambda way: way[0].sure if way[0].text.isalpha() else 0)
        is_free = not any(nearby.within(end.at, width * end.height / 2))
        if end.text.isalpha() and end.sure > _SEEN and is_free:
            end.advance, end.real = width * end.height, _GUESSED
            end.options = {char: chance * _GUESSED for char, chance in end.options.items()}
            ends.append(end)
    return ends


def _is_print(line: Phrase) -> bool:
    """A drawing or a coarse cloth has marks in lines too, but few that are much like letters."""
    return sum(one.real * one.sure**2 for one in line) > max(0.9, len(line) / 5)


def _squares(line: Phrase) -> Iterator[Frame]:
    """Squares two capitals wide, side by side along the line, however it curls."""
    along = line[-1].at - line[0].at + sum(one.along * one.height for one in line[:6])
    along /= abs(along)
    points = [one.at / along for one in line]
    x, xs = points[0].real - _MARGIN * line[0].height, [point.real for point in points]
    while x < xs[-1] + (_MARGIN - 0.3) * line[-1].height:
        start = max(min(bisect(xs, x + line[0].height) - 4, len(line) - 8), 0)
        height = median(one.height for one in line[start : start + 8])
        near = points[start : start + 8]
        yield complex(x + height, sum(near).imag / len(near)) * along, along * height
        x += 2 * height


def _runs(rows: Rows) -> list[Rows]:
    """The steps that speak of each letter: they are closer than two letters could be."""
    runs: list[list[Sequence[float]]] = []
    for row in rows:
        last = max(runs[-1], key=lambda row: row[_HEAT]) if runs else None
        if last and row[_STEP] - last[_STEP] < max(
            (row[_ADVANCE] + last[_ADVANCE]) * _STEPS / 8, 1.5 * (row[0] == last[0])
        ):
            runs[-1].append(row)
        else:
            runs.append([row])
    return list(runs)


def _letters(rows: Rows, squares: Sequence[Frame], ends: Sequence[int]) -> Steps[list[Glyph]]:
    """`ends` are those of the lines. Where two lines overlap, the first stands."""
    lines = {}
    for run in _runs(rows):
        if (heat := sum(row[_HEAT] for row in run)) > 0.45:
            advance, ends_word = max(run, key=lambda row: row[_HEAT])[_ADVANCE:]
            step = sum(row[_STEP] * row[_HEAT] for row in run) / heat
            square, part = divmod((step + 0.5) / _STEPS, 1)
            at, along = squares[int(square)]
            options = blended([(options_in(row), row[_HEAT]) for row in run])
            at, height = at + along * (2 * part - 1), abs(along)
            letter = Glyph(at, height, advance * height, phase(along), ends_word, options)
            letter.real, lines[letter] = min(heat, 1), bisect(ends, square)
            yield 0
    nearby = Nearby(lines)
    return [
        one
        for one, line in lines.items()
        if all(lines[other] >= line for other in nearby.within(one.at, 0.6 * one.height))
    ]
